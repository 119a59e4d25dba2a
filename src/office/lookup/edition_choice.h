/* Which edition is meant, and what has become of it. */
#ifndef RATEBOOK_OFFICE_EDITION_CHOICE_H
#define RATEBOOK_OFFICE_EDITION_CHOICE_H

#include "office/periods/viewpoint.h"

/* The edition named, or else the one valid on a day, or else the latest; as it was known on another
 * day. Each may be NULL or NO_DAY. NULL, with a message, if there is none. */
struct edition *choose_edition(struct office *office, const char *name, day valid_on, day known_on);

/* Notes that the edition has since been withdrawn, superseded or put out of date, if it has. */
void note_fate(struct office *office, const struct edition *edition);

/* Says so if a correction has put this edition, or an earlier one, out of date. Takes NULL. */
void note_out_of_date(const struct viewpoint *view, const struct edition *edition);

/* The events with a part in the edition, as they were then. */
struct event_heads events_counted(struct office *office, const struct edition *edition);

#endif
