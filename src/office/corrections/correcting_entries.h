/* Which journal entries made the corrections that lie between two editions of a period. */
#ifndef RATEBOOK_OFFICE_CORRECTING_ENTRIES_H
#define RATEBOOK_OFFICE_CORRECTING_ENTRIES_H

#include "office/office.h"

struct correcting_entries *correcting_entries_between(struct office *office,
                                                      const struct edition *before,
                                                      const struct edition *after);

/* Each gives the last such entry, or 0. */

/* That changed the player's games in the event; else anything in it; else a merger. */
uint32_t last_change_in_event(const struct correcting_entries *entries, uint32_t event,
                              uint32_t player);
/* That changed the event's dates, system or class. */
uint32_t last_change_of_head(const struct correcting_entries *entries, uint32_t event);
/* That changed the player's details, ratings from elsewhere or records. */
uint32_t last_change_of_player(const struct correcting_entries *entries, uint32_t player);
/* That names neither an event nor a player. */
uint32_t last_change_of_list(const struct correcting_entries *entries);

/* Whether the entry merged two records, or parted them. */
bool change_is_merger(const struct correcting_entries *entries, uint32_t entry);

#endif
