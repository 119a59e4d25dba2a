/* The tables that the methods of Elo's family share: P, dp and bands of K. */
#ifndef RATEBOOK_RATING_TABLES_H
#define RATEBOOK_RATING_TABLES_H

#include "rating/setting.h"
#include "rating/teller.h"

enum {
    TABLE_WIDEST_DIFFERENCE = 2000
};

struct tables {
    struct setting_list dp; /* of int32_t, for p from 0.50 to 0.99 */
    int32_t dp_of_full_score;
    struct setting_list largest_differences;          /* of int32_t, for P from 0.50 to 0.99 */
    uint8_t expected_e2[TABLE_WIDEST_DIFFERENCE + 2]; /* by difference; tables_complete fills it */
};

extern const struct setting tables_settings[];
void tables_complete(struct tables *tables);

/* P, in hundredths, for a player who is `difference` above the opponent. */
static inline int32_t tables_expected_e2(const struct tables *tables, int64_t difference)
{
    int64_t distance = difference < 0 ? -difference : difference;
    int32_t higher = tables->expected_e2[MIN(distance, TABLE_WIDEST_DIFFERENCE + 1)];
    return difference < 0 ? 100 - higher : higher;
}

/* P for a rating, called `name`, against a mean Rc: the difference is rounded first. */
int32_t tables_expected_against(const struct tables *tables, const char *name, int32_t rating,
                                struct ratio rc, struct teller *teller, const char *paragraph);

/* The score fraction p in hundredths, as dp is entered. */
int32_t tables_fraction_e2(int64_t half_points, int64_t games);
int32_t tables_dp(const struct tables *tables, int32_t fraction_e2);

/* dp for a score, with both steps told. */
int32_t tables_dp_of_score(const struct tables *tables, int64_t half_points, int64_t games,
                           struct teller *teller, const char *paragraph);

struct k_band {
    int32_t up_to; /* 0 in the last band */
    int32_t k;
};

enum {
    HIGHEST_K = 1000
};

extern const struct setting k_band_item;
const char *k_bands_fault(const void *bands);
#define AS_K AS_WHOLE(1, HIGHEST_K)
#define AS_K_BANDS AS_LIST(struct k_band, k_band_item, 1, 50), .fault = k_bands_fault

const struct k_band *k_band_of(const struct setting_list *bands, int32_t rating);
/* "ratings above 1400 and up to 1800". */
const char *k_band_text(const struct setting_list *bands, const struct k_band *band,
                        const struct teller *teller);

#endif
