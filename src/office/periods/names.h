/* The period or edition that the officer names. Each fails with a message if there is none. */
#ifndef RATEBOOK_OFFICE_PERIOD_NAMES_H
#define RATEBOOK_OFFICE_PERIOD_NAMES_H

#include "office/office.h"

/* "2002": a period of the list's calendar. */
bool find_period(struct office *office, const char *name, struct period *period);

/* "2002.1"; "2002", its latest edition; or NULL, the latest of all. */
struct edition *find_edition(struct office *office, const char *name);

/* The edition that was valid on one day, as the book stood on another. Either may be NO_DAY: the
 * latest, and as it stands. */
struct edition *find_edition_on(struct office *office, day valid_on, day known_on);

#endif
