/* The Irish Chess Union's method, as its own program calculates it. The steps are numbered as in
 * docs/rules/icu.md. */
#ifndef RATEBOOK_RATING_ICU_H
#define RATEBOOK_RATING_ICU_H

#include "rating/chain/chain.h"

struct icu_settings {
    int32_t scale;
    int32_t full_from_games;
    int32_t lowest_listed;
    bool enters_from_outside;
    bool joins_with_first_event;
    struct {
        int32_t top_from;
        int32_t top;
        int32_t junior_age;
        int32_t junior;
        int32_t new_member_years;
        int32_t new_member;
        int32_t otherwise;
        int32_t year_days;
        int32_t taken_months;
    } k;
    struct {
        int32_t margin;
        int32_t tolerance_e4;
        int32_t most_sweeps;
    } performance;
    struct {
        int32_t least_k;
        int32_t least_games;
        int32_t least_change;
        int32_t threshold;
        int32_t threshold_games;
        int32_t threshold_per_game;
        int32_t junior_factor_e2;
        int32_t ceiling;
    } bonus;

    /* Worded from the above. */
    const char *unsettled;
};

/* The method's own figures of a standing. A full rating has MARK_ESTABLISHED. */
enum {
    ICU_JOINED,
    ICU_TAKEN_K, /* as a taken-over list gave it */
    ICU_TAKEN_K_UNTIL,
};

/* An entrant's `age`. */
enum {
    ICU_JUNIOR = 1,
    ICU_ADULT = 2,
};

enum icu_kind {
    ICU_UNRATED,
    ICU_PROVISIONAL,
    ICU_FULL,
    ICU_FOREIGN,
};

/* The moments at which a player's figure is read. */
enum icu_stage {
    ICU_PERFORMED, /* after step 1 */
    ICU_RAISED,    /* after step 3 */
    ICU_RENEWED,   /* after the player's turn in step 4 */
    ICU_STAGES
};

/* An entrant, as the event's rating has them. */
struct icu_player {
    enum icu_kind kind;
    int32_t rating;
    int32_t old_games; /* a provisional player's */
    int32_t games;
    int32_t half_points;
    int32_t k;
    int32_t bonus;
    bool has_performance;
    bool has_figure;
    double performance;
    double figure; /* as the last sweep read it */
    double first_performance;
    double change; /* C */
    double expected;
    struct strength stages[ICU_STAGES];
};

struct icu_plan {
    const struct icu_settings *settings;
    struct icu_player *players; /* for each entrant */
    bool has_bonuses;
    int32_t sweeps; /* of the last iteration */
};

/* Whether fewer than `years` lie between two days, as the ICU counts them. */
bool icu_within_years(const struct icu_settings *settings, day from, day to, int32_t years);

/* A full player's K in the seat's event. */
int32_t icu_k(const struct icu_settings *settings, const struct seat *seat,
              const struct standing *before, int32_t rating, struct teller *teller);

/* The steps for one player, from the plan of the seat's event. `run` is NULL unless they are told.
 * A performance is false if no opponent has a figure. */
bool icu_performance(const struct seat *seat, const struct run *run, double *performance);
/* Steps 2 and 4: the expected score, against the figures of step 1 or of the player's turn. */
double icu_expected(const struct seat *seat, bool again, const struct run *run);
double icu_change(const struct seat *seat, double expected, const struct run *run,
                  const char *step);
int32_t icu_bonus(const struct seat *seat, double change, struct teller *teller);

void icu_plan_event(const struct rater *rater, struct field *field,
                    const struct standing *const *before);
void icu_settle(struct run *run, const struct seat *seat, const struct standing *before);

void icu_describe(const struct rules *rules, struct teller *teller);
/* Step 2 in words. */
void tell_icu_change(const struct icu_settings *settings, struct teller *teller);

static inline struct icu_player *icu_player_of(const struct seat *seat)
{
    return &((const struct icu_plan *)seat->field->plan)->players[seat_index(seat)];
}

static inline const struct icu_settings *icu_settings_of(const struct seat *seat)
{
    return ((const struct icu_plan *)seat->field->plan)->settings;
}

#endif
