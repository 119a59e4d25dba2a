/* Whether a game's rate of play is one that a list rates. */
#ifndef RATEBOOK_RATING_CLOCKS_H
#define RATEBOOK_RATING_CLOCKS_H

#include "rating/period_input.h"
#include "rating/rules.h"
#include "rating/setting.h"

enum unequal_clocks {
    UNEQUAL_RATED = 1,
    UNEQUAL_NOT_RATED = 2,
};

/* Rules that have these leave out the games that are outside their time control. */
struct clock_rules {
    int32_t unequal;            /* enum unequal_clocks; 0 only where the file has no such rules */
    struct setting_list longer; /* the shortest times from certain ratings on */
};
extern const struct setting clock_settings[];

enum clock_fault {
    CLOCK_FITS, /* or is not stated, or is overruled */
    CLOCK_TOO_FAST,
    CLOCK_TOO_SLOW,
    CLOCK_UNEQUAL,
};

/* A player's time for 60 moves in a game with these terms; 0 if it is not stated. */
static inline int32_t clock_of(struct game_terms terms, int32_t event_seconds)
{
    return terms.clock_seconds ? terms.clock_seconds : event_seconds;
}

/* The least time that a game needs if its higher rated player has `rating`; or 0. */
int32_t clock_shortest(const struct rules *rules, int32_t rating);

/* How the game stands to the rules' time control, whether or not they enforce it. */
enum clock_fault clock_fault(const struct rules *rules, struct game_terms terms,
                             int32_t event_seconds, int32_t rating);

#endif
