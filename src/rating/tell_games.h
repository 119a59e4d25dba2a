/* The parts of an explanation that all methods tell alike: an event's heading and its table of
 * games. As in teller.h, the macros do nothing unless the run is being explained. */
#ifndef RATEBOOK_RATING_TELL_GAMES_H
#define RATEBOOK_RATING_TELL_GAMES_H

#include "rating/method.h"

enum {
    GAMES_RATING_COLUMN = 3
};

/* Starts the section of the seat's event. */
#define TELL_EVENT(run, seat) IF_TOLD((run)->teller, tell_event(run, seat))
void tell_event(const struct run *run, const struct seat *seat);

/* Where a rating comes from: "the 2001 list". `seat` is the holder's; it may be NULL for the
 * player's own rating, if that holds for the whole period. */
const char *origin_text(const struct run *run, const struct seat *seat,
                        struct counted_rating rating);

/* Starts the seat's table, with these columns after the opponent's rating. It says once where
 * ratings usually come from, and a row has a note only for another origin. */
#define TELL_GAMES(run, ...) IF_TOLD((run)->teller, tell_games(run, __VA_ARGS__))
void tell_games(const struct run *run, const struct seat *seat, const char *paragraph,
                const char *const *columns);

/* A row of that table. `cells` and `note` may be NULL. */
#define TELL_GAME(run, ...) IF_TOLD((run)->teller, (void)tell_game(run, __VA_ARGS__))
struct explanation_row *tell_game(const struct run *run, const struct seat *seat,
                                  const struct side *side, const char *const *cells,
                                  const char *note);

/* A row for a game that does not count. With no `reason`, it is that the game was not played. */
#define TELL_UNCOUNTED(run, ...) IF_TOLD((run)->teller, tell_uncounted(run, __VA_ARGS__))
void tell_uncounted(const struct run *run, const struct seat *seat, const struct side *side,
                    const char *reason, const char *paragraph);

/* The table's last row; `cells` start at the column of ratings. */
#define TELL_TOTALS(run, ...) IF_TOLD((run)->teller, tell_totals(run, __VA_ARGS__))
void tell_totals(const struct run *run, const struct tally *tally, const char *const *cells);

/* A row about the seat's holder, in any table. */
struct explanation_row *tell_player_row(const struct run *run, const struct seat *seat,
                                        const char *first, const char *const *cells);

/* Rc for a tally that has games. */
#define TELL_MEAN(run, ...) IF_TOLD((run)->teller, tell_mean(run, __VA_ARGS__))
void tell_mean(const struct run *run, const struct tally *tally, const char *paragraph);

/* Says that the period leaves the player as they were. */
#define TELL_NO_GAMES(run) IF_TOLD((run)->teller, tell_no_games(run))
void tell_no_games(const struct run *run);

#endif
