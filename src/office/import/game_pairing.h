/* Which games of a later report are games that the book has. */
#ifndef RATEBOOK_OFFICE_GAME_PAIRING_H
#define RATEBOOK_OFFICE_GAME_PAIRING_H

#include "book/events.h"

/* For each reported game, the number of the event's game that it is, or 0. A game is known by its
 * players, its round or else its date, and its turn among such games. The reported games must
 * already name the event's own entrants. `known_end` is its end before this report. */
const uint32_t *pair_games(const struct stored_event *event, day known_end,
                           const struct game *reported, size_t count, struct arena *arena);

/* The result of `game` as it reads with the colours of `like`, which has the same players. */
enum result result_as_in(const struct game *game, const struct game *like);

#endif
