/* Whom the officer means on an edition that may be older than a merger. */
#ifndef RATEBOOK_OFFICE_LISTED_PLAYER_H
#define RATEBOOK_OFFICE_LISTED_PLAYER_H

#include "office/office.h"

/* Like find_player(), but where the edition has the player's records apart, the one that the text
 * names. 0 after a failure. */
uint32_t find_player_on(struct office *office, struct edition *edition, const char *text);

#endif
