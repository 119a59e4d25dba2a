/* Where the rating of a list goes on, or begins. */
#ifndef RATEBOOK_OFFICE_FIRST_OPEN_H
#define RATEBOOK_OFFICE_FIRST_OPEN_H

#include "office/periods/viewpoint.h"

/* The earliest day by which any played game of the list is rated; LAST_DAY if there is none. */
day first_rating_day(const struct viewpoint *view);

/* The first open period, or with no edition yet the first with games. False if there is none. */
bool first_open_period(const struct viewpoint *view, struct period *period);

#endif
