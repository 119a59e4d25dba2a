/* Why a player's rating differs between two editions. */
#ifndef RATEBOOK_OFFICE_CAUSES_H
#define RATEBOOK_OFFICE_CAUSES_H

#include "office/office.h"

/* Causes for the public are in the office's language, and cite a correction by its kind alone. */
struct public_names {
    const char *(*player)(void *context, uint32_t player);
    const char *(*event)(void *context, uint32_t event);
    void *context;
};

/* Compares what the two editions were calculated from. `names` is NULL for the officer. The result
 * and its texts live in `arena`; NULL on failure. */
struct causes *causes_between(struct office *office, struct edition *before, struct edition *after,
                              const struct public_names *names, struct arena *arena);

/* The corrections of the player's own games and details, or else the earlier rating or the opponent
 * through which one reached them. Between two periods, it is the games played. */
const char *cause_for(struct causes *causes, uint32_t player);

/* "an error in data entry", for the public. */
const char *cause_words(const struct language *language, enum cause cause);

#endif
