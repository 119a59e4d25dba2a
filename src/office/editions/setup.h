/* Making a list, and changing its rules and its federation. */
#ifndef RATEBOOK_OFFICE_SETUP_H
#define RATEBOOK_OFFICE_SETUP_H

#include "office/office.h"

/* Adds a list and makes it the office's. A NULL name is "standard", and a NULL federation is the
 * book's, or else that of the rules. */
bool setup_list(struct office *office, const char *name, const char *federation,
                const struct rules *rules);

/* Says who the list's own players are. It was always so, as far as closed periods go. */
bool setup_federation(struct office *office, const char *federation);

/* Rates by these rules from a period on, named in the old calendar or the new, and gives the first
 * period that they hold for. For a closed period, it is a correction. */
bool adopt_rules(struct office *office, const struct rules *rules, const char *from,
                 struct period *first);

#endif
