/* Elo's method game by game, as FIDE has it today and as clubs use it. Paragraph numbers are those
 * of FIDE's handbook B.02, for standard chess. */
#ifndef RATEBOOK_RATING_ELO_H
#define RATEBOOK_RATING_ELO_H

#include "rating/clocks.h"
#include "rating/method.h"
#include "rating/tables.h"

enum elo_handbook {
    HANDBOOK_NONE,
    HANDBOOK_STANDARD,
    HANDBOOK_RAPID_AND_BLITZ, /* it numbers the paragraphs otherwise */
};

/* A rule that the file turns off is all zeroes. */
struct elo_settings {
    enum elo_handbook handbook;
    int32_t lowest_rating;
    int32_t starting_rating;
    int32_t outside_least;
    int32_t difference_cap;
    bool matches_need_ratings;
    bool matches_end_when_won;
    struct clock_rules clocks;
    int32_t inactive_months;
    struct {
        int32_t from_rating;
        day events_from;
    } uncapped;
    struct {
        int32_t difference;
        int32_t rating_above;
        day events_from;
    } mismatch;
    struct {
        const char *list;
        int32_t k;
    } borrowed;
    struct {
        bool from_taken_list;
        int32_t top_peak;
        int32_t top;
        int32_t junior_peak;
        int32_t junior_age;
        int32_t junior;
        int32_t novice_games;
        int32_t novice;
        struct setting_list bands;
        int32_t most_times_games;
    } k;
    struct {
        int32_t games;
        int32_t pool_months;
        bool drops_first_zero;
        int32_t added_draws;
        int32_t added_opponent;
        int32_t highest;
    } first;
    struct tables tables;

    /* Worded from the above. */
    const char *too_few_games;
    const char *too_low;
    const char *rating_lost;
};

/* The paragraph as the rule set's handbook numbers it; NULL with no handbook or no teller. */
const char *elo_cite(const struct elo_settings *settings, const char *paragraph,
                     struct teller *teller);

/* A player as one list has them, which is all that K goes by. */
struct elo_listed {
    const struct standing *standing;
    day list_last; /* the last day of that list's period */
    day valid_from;
    int birth_year;
};

/* The standing's marks, and those that the K of a taken-over list implies for a junior. */
int32_t elo_marks(const struct elo_settings *settings, const struct standing *standing,
                  int birth_year);

/* 8.3.3, before the limit on K times the games. */
int32_t elo_k(const struct elo_settings *settings, struct elo_listed listed, struct teller *teller);

/* What a player who is not on the list enters with, from outside or as everyone does; or none. */
struct counted_rating elo_entry_rating(const struct elo_settings *settings,
                                       const struct participant *participant);

bool elo_seat(const struct period_input *input, struct field *field, struct arena *arena,
              struct error *err);

/* barred.c: finds the games of a seated event that count for neither side, and tells one. */
void elo_bar_games(const struct rules *rules, struct field *field, struct arena *arena);
bool elo_is_barred(const struct seat *seat, const struct side *side);
void elo_tell_barred(const struct run *run, const struct seat *seat, const struct side *side);

/* 8.3.1: the difference that the player's expected score goes by. */
int32_t elo_difference(const struct elo_settings *settings, int32_t own, int32_t opponent,
                       day event_start);

/* The games of one event that count for a player rated `own`, or unrated if that is 0. */
struct tally elo_count_games(const struct run *run, const struct seat *seat, int32_t own);

void elo_rate(struct run *run);
void elo_rate_unrated(struct run *run);
void elo_describe(const struct rules *rules, struct teller *teller);

#endif
