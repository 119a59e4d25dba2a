/* US Chess's method, by Glickman and Doan. The steps are numbered as in docs/rules/us-chess.md. */
#ifndef RATEBOOK_RATING_US_CHESS_H
#define RATEBOOK_RATING_US_CHESS_H

#include "rating/chain/chain.h"

/* The bonus's B, for events that begin on or after a day. */
struct us_bonus_step {
    day from; /* NO_DAY in the last */
    int32_t b;
};

/* A piece of the conversion of FIDE ratings: slope × rating + offset. */
struct us_conversion {
    int32_t up_to; /* 0 in the last */
    int32_t slope_e4;
    int32_t offset;
};

struct us_settings {
    int32_t scale;
    int32_t established_above;
    int32_t lowest;
    struct {
        int32_t most;
        int32_t most_above;
        int32_t base_e4;
        int32_t weight_e9;
        int32_t centre;
    } effective;
    struct {
        int32_t above_games;
        int32_t k_numerator;
    } standard;
    struct {
        int32_t least_games;
        int32_t root_games;
        int32_t most_meetings;
        int32_t most_meetings_at_least_games;
        struct setting_list steps; /* of struct us_bonus_step, latest first */
    } bonus;
    struct {
        const char *class; /* NULL on a list that has no such rule */
        int32_t shortest_seconds;
        int32_t longest_seconds;
        int32_t above;
        int32_t base_e4;
        int32_t slope_e6;
        int32_t least_e4;
    } dual;
    struct {
        int32_t margin;
        int32_t highest;
        int32_t tolerance_e9;
        int32_t estimate_games;
    } special;
    struct {
        int32_t win;
        int32_t draw;
        int32_t event;
        int32_t event_games;
        int32_t highest; /* 0 on a list without this floor */
    } earned;
    struct {
        int32_t below;
        int32_t step; /* likewise */
        int32_t lowest;
        int32_t highest;
    } peak;
    struct {
        int32_t per_year;
        int32_t year_days_e2;
        int32_t least_age;
        int32_t highest;
        int32_t unknown;
        int32_t games[SOURCE_COUNT];
        struct setting_list fide; /* of struct us_conversion */
    } start;
};

/* The method's own figures of a standing. MARK_ESTABLISHED is for a rating that was taken over
 * with no count of games, and `peak` is the highest established rating. */
enum {
    US_WINS,
    US_DRAWS,
    US_EVENTS, /* those with enough games to raise the earned floor */
    US_FLOOR,  /* set by the office */
    US_RECORD, /* 1 if every game was won, -1 if every game was lost */
};

/* The opponents' figures that a player is rated against. */
enum us_pass {
    US_ESTIMATE, /* step 3: their R0 */
    US_FIRST,    /* step 4: that, or what step 3 gave */
    US_SECOND,   /* step 5: what step 4 gave */
    US_PASSES
};

/* An entrant, as the section's rating has them. */
struct us_player {
    int32_t old_games; /* N; INT32_MAX if it is only known to be enough */
    int32_t record;
    int32_t games; /* m */
    int32_t half_points;
    int32_t most_meetings;  /* with one opponent */
    double effective_games; /* N′ */
    struct strength figures[US_PASSES];
};

struct us_plan {
    const struct us_settings *settings;
    struct us_player *players; /* for each entrant */
};

/* What a formula gives. */
struct us_result {
    double rating;
    double expected; /* these two are 0 under the special formula */
    double k;
};

double us_effective_games(const struct us_settings *settings, double r0, int32_t old_games,
                          struct teller *teller);

/* Rates the seat's player against the figures of a pass. `run` is NULL unless that is told. */
struct us_result us_rate(const struct seat *seat, enum us_pass pass, const struct run *run);

void us_plan_section(const struct rater *rater, struct field *field,
                     const struct standing *const *before);
void us_settle(struct run *run, const struct seat *seat, const struct standing *before);

void us_describe(const struct rules *rules, struct teller *teller);
/* The special formula in words. */
void tell_us_special(const struct us_settings *settings, struct teller *teller);

static inline bool us_is_established(const struct us_settings *settings,
                                     const struct standing *standing)
{
    return standing->marks & MARK_ESTABLISHED || standing->games > settings->established_above;
}

static inline struct us_player *us_player_of(const struct seat *seat)
{
    return &((const struct us_plan *)seat->field->plan)->players[seat_index(seat)];
}

static inline const struct us_settings *us_settings_of(const struct seat *seat)
{
    return ((const struct us_plan *)seat->field->plan)->settings;
}

#endif
