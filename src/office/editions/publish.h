/* Bringing editions out, and taking them back. close.c and taken_over.c have their parts of it. */
#ifndef RATEBOOK_OFFICE_PUBLISH_H
#define RATEBOOK_OFFICE_PUBLISH_H

#include "office/editions/summary.h"

struct close_request {
    struct period period;
    bool early;    /* even if the period has not ended */
    bool anyway;   /* even if nobody can be rated */
    day published; /* NO_DAY is today */
};

/* Closes every open period up to the one asked for, and sums each up. */
bool close_periods(struct office *office, const struct close_request *request,
                   struct summaries *summaries);

/* Refuses a takeover of the period unless it comes after every edition. */
bool takeover_allowed(struct office *office, const struct period *period);

/* The period whose list is valid on that day, for `takeover --valid-from`. */
struct period period_valid_on(struct office *office, day when);

/* Publishes the rows that the open journal entry has stored with taken_add(). A `published` of
 * NO_DAY is the day from which the list is valid, or today if that is sooner. NULL on failure. */
struct edition *publish_takeover(struct office *office, const struct period *period, day published);

/* Withdraws every edition of the period and of later ones, and gives the latest of each. */
bool reopen_periods(struct office *office, const struct period *period, struct editions *withdrawn);

/* Fails if a correction has put an edition out of date, of this list or the one it borrows from. */
bool require_up_to_date(const struct viewpoint *view);

/* Stores a calculation as its period's next edition, and puts that into the viewpoint. */
struct edition *publish(struct viewpoint *view, const struct calculation *calculation,
                        day published);

/* Names each event that is not rated because its iteration does not converge, with the ways out.
 * Gives whether there is one. */
bool mention_unsettled(const struct calculation *calculation, struct messages *messages);

/* Refuses a day of publication that is in the future, or before that of `previous`, which may be
 * NULL. NO_DAY passes. */
bool check_published(const struct viewpoint *view, day published, const struct edition *previous);

#endif
