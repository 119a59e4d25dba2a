/* Why a player's rating differs between two editions. */
#ifndef RATEBOOK_OFFICE_CAUSES_H
#define RATEBOOK_OFFICE_CAUSES_H

#include "office/office.h"

/* Compares what the two editions were calculated from. NULL on failure. */
struct causes *causes_between(struct office *office, struct edition *before, struct edition *after);

/* The corrections of the player's own games and details, or else the earlier rating or the opponent
 * through which one reached them. Between two periods, it is the games played. */
const char *cause_for(struct causes *causes, uint32_t player);

#endif
