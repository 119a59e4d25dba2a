/* Which journal entries made the corrections that lie between two editions of a period. */
#ifndef RATEBOOK_OFFICE_CULPRITS_H
#define RATEBOOK_OFFICE_CULPRITS_H

#include "office/office.h"

struct culprits *culprits_between(struct office *office, const struct edition *before,
                                  const struct edition *after);

/* Each gives the last such entry, or 0. */

/* That changed the player's games in the event; else anything in it; else a merger. */
uint32_t culprit_in_event(const struct culprits *culprits, uint32_t event, uint32_t player);
/* That changed the event's dates, system or class. */
uint32_t culprit_of_head(const struct culprits *culprits, uint32_t event);
/* That changed the player's details, ratings from elsewhere or records. */
uint32_t culprit_of_player(const struct culprits *culprits, uint32_t player);
/* That names neither an event nor a player. */
uint32_t culprit_of_list(const struct culprits *culprits);

/* Whether the entry merged two records, or parted them. */
bool culprit_is_merger(const struct culprits *culprits, uint32_t entry);

#endif
