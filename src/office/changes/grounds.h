/* The gate for changes to closed periods: they need a cause and a reason, and they put the editions
 * from then on out of date. `what` completes "... changes 2002, which is closed". */
#ifndef RATEBOOK_OFFICE_GROUNDS_H
#define RATEBOOK_OFFICE_GROUNDS_H

#include "office/office.h"

/* Whether the open journal entry has a cause and a reason. */
bool has_grounds(struct office *office);

/* Notes a change that bears on the list from change.first_day. Nothing is needed, or noted, if no
 * closed period ends on or after that day. */
bool outdate_list(struct office *office, struct list *list, struct correction change,
                  const char *what);

/* Notes a change that bears on every period in which a player appears, in every list. Call it
 * before a merger is stored, and after one is undone. */
bool outdate_player(struct office *office, uint32_t player, const char *what);

/* For a change, already stored, that rarely reaches closed periods, such as an outside rating: it
 * recomputes those of every list from `first_day`, and notes the first that comes out otherwise. */
bool outdate_if_changed(struct office *office, day first_day, uint32_t player, const char *what);

/* After a list's editions from `valid_from` on have come or gone: notes it in the lists that borrow
 * its ratings. It needs no grounds. */
bool outdate_borrowers(struct office *office, const struct list *lender, day valid_from);

#endif
