/* The method of the Greek Chess Federation (ΕΣΟ). Paragraph numbers are those of its regulation. */
#ifndef RATEBOOK_RATING_ESO_H
#define RATEBOOK_RATING_ESO_H

#include "rating/method.h"
#include "rating/tables.h"

struct eso_settings {
    int32_t rated_above;
    int32_t difference_cap; /* 0: none */
    int32_t rated_percent;
    int32_t half_point_bonus_e2;
    int32_t first_rating_games;
    int32_t first_rating_least_e2;
    int32_t most_gain; /* 0: no limit */
    int32_t rounding_step;
    bool report_rates_foreigners;
    bool admits_newcomers;
    bool round_robin_zero_counts;
    struct setting_list k_bands;
    bool last_k_for_good;
    struct tables tables;

    /* Worded from the above. */
    const char *too_few_rated;
    const char *too_few_games;
    const char *too_low;
    const char *rating_lost;
};

/* What one event gives a player. */
struct eso_result {
    struct tally tally;
    int64_t rnc_e2; /* an unrated player's */
};

/* A member's Ro for the whole period: from the list, or a newcomer's from outside; or none. */
struct counted_rating eso_period_rating(const struct eso_settings *settings,
                                        const struct participant *participant);
bool eso_is_foreigner(const struct eso_settings *settings, const struct participant *participant);

/* Β.2.γβ: a rating brought to within the cap of Ro. */
int32_t eso_within_cap(const struct eso_settings *settings, int32_t rating, int32_t ro);

bool eso_may_be_round_robin(const struct event *event);
bool eso_seat(const struct period_input *input, struct field *field, struct arena *arena,
              struct error *err);
struct eso_result eso_rate_event(const struct run *run, const struct seat *seat);
void eso_rate(struct run *run);
void eso_describe(const struct rules *rules, struct teller *teller);

/* Β.3.ββ: K for this rating, given the player's past. */
int32_t eso_k(const struct eso_settings *settings, int32_t rating, const struct standing *past,
              struct teller *teller);

#endif
