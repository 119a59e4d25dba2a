#include "rating/tables.h"

#include "base/chess.h"

/* One entry for each hundredth from 0.50 to 0.99. */
enum {
    TABLE_ENTRIES = 50
};

static const char *fault_of_order(const void *value)
{
    const struct setting_list *table = value;
    const int32_t *entries = table->items;
    for (size_t i = 1; i < table->count; i++)
        if (entries[i] <= entries[i - 1])
            return "each figure must be above the one before it; look for a slip in the table";
    return NULL;
}

static const struct setting difference_item = {AS_WHOLE(0, TABLE_WIDEST_DIFFERENCE)};
#define AS_TABLE \
    AS_LIST(int32_t, difference_item, TABLE_ENTRIES, TABLE_ENTRIES), .fault = fault_of_order

const struct setting tables_settings[] = {
    {"dp", offsetof(struct tables, dp), AS_TABLE},
    {"dp_of_full_score", offsetof(struct tables, dp_of_full_score),
     AS_WHOLE(1, TABLE_WIDEST_DIFFERENCE)},
    {"expected_score", offsetof(struct tables, largest_differences), AS_TABLE},
    {0},
};

void tables_complete(struct tables *tables)
{
    const int32_t *largest = tables->largest_differences.items;
    int entry = 0;
    for (int32_t difference = 0; difference <= TABLE_WIDEST_DIFFERENCE + 1; difference++) {
        entry += entry < TABLE_ENTRIES && difference > largest[entry];
        tables->expected_e2[difference] = (uint8_t)(50 + entry);
    }
}

int32_t tables_expected_against(const struct tables *tables, const char *name, int32_t rating,
                                struct ratio rc, struct teller *teller, const char *paragraph)
{
    struct ratio difference = ratio_sub(ratio_whole(rating), rc);
    int64_t rounded = ratio_round_half_away(difference, 1);
    int32_t expected_e2 = tables_expected_e2(tables, rounded);
    TELL_FORMULA(teller, paragraph, "D", shown_ratio(difference), "%s - Rc = %d - %s", name, rating,
                 shown_operand(shown_ratio(rc)).text);
    TELL_FIGURE(teller, paragraph, "P", shown_fixed(expected_e2, 2),
                "the table's expected score for a difference of %s", shown_signed(rounded, 0).text);
    if (teller && !ratio_is_exact(difference, 1))
        tell_assumed(teller, "D is rounded to a whole number, halves away from zero, before it is "
                             "looked up.");
    return expected_e2;
}

int32_t tables_fraction_e2(int64_t half_points, int64_t games)
{
    return (int32_t)ratio_round_half_up(ratio_of(half_points, 2 * games), 100);
}

int32_t tables_dp(const struct tables *tables, int32_t fraction_e2)
{
    const int32_t *dp = tables->dp.items;
    int32_t entry = fraction_e2 < 50 ? 50 - fraction_e2 : fraction_e2 - 50;
    int32_t difference = entry == TABLE_ENTRIES ? tables->dp_of_full_score : dp[entry];
    return fraction_e2 < 50 ? -difference : difference;
}

int32_t tables_dp_of_score(const struct tables *tables, int64_t half_points, int64_t games,
                           struct teller *teller, const char *paragraph)
{
    int32_t fraction_e2 = tables_fraction_e2(half_points, games);
    int32_t dp = tables_dp(tables, fraction_e2);
    if (teller) {
        struct shown fraction = shown_fixed(fraction_e2, 2);
        fraction.rounded = !ratio_is_exact(ratio_of(half_points, 2 * games), 100);
        tell_formula(teller, paragraph, "p", fraction, "%s / %s", shown_points(half_points).text,
                     shown_whole(games).text);
        if (fraction.rounded)
            tell_assumed(teller, "p is rounded to hundredths, halves up, before it is used.");
        tell_figure(teller, paragraph, "dp", shown_signed(dp, 0),
                    "the table's difference for a score of %s", fraction.text);
    }
    return dp;
}

static const struct setting k_band_settings[] = {
    {"up_to", offsetof(struct k_band, up_to), AS_RATING, OR_ABSENT},
    {"k", offsetof(struct k_band, k), AS_K},
    {0},
};
const struct setting k_band_item = {AS_GROUP(k_band_settings)};

const char *k_bands_fault(const void *bands)
{
    const struct setting_list *list = bands;
    const struct k_band *items = list->items;
    if (items[list->count - 1].up_to)
        return "the last band must take all higher ratings; leave out its up_to, or add a band "
               "without one";
    for (size_t i = 0; i + 1 < list->count; i++)
        if (items[i].up_to <= (i ? items[i - 1].up_to : 0))
            return "the bands are out of order; give each but the last an up_to above the one "
                   "before it";
    return NULL;
}

const struct k_band *k_band_of(const struct setting_list *bands, int32_t rating)
{
    const struct k_band *band = bands->items;
    while (band->up_to && rating > band->up_to)
        band++;
    return band;
}

const char *k_band_text(const struct setting_list *bands, const struct k_band *band,
                        const struct teller *teller)
{
    if (band == bands->items)
        return band->up_to ? SAY(teller, "ratings up to %d", band->up_to)
                           : SAY(teller, "any rating");
    if (!band->up_to)
        return SAY(teller, "ratings above %d", band[-1].up_to);
    return SAY(teller, "ratings above %d and up to %d", band[-1].up_to, band->up_to);
}
