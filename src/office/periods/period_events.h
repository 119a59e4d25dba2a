/* The events of a period as the book has them, before anything is known of their players. */
#ifndef RATEBOOK_OFFICE_PERIOD_EVENTS_H
#define RATEBOOK_OFFICE_PERIOD_EVENTS_H

#include "book/periods.h"
#include "office/periods/viewpoint.h"

/* Those of `heads` that have games to rate in the period, with only these games. */
struct period_events period_events_of(const struct viewpoint *view, const struct period *period,
                                      const struct event_heads *heads, struct arena *arena);

/* The same for all the list's events. It takes them from the viewpoint's read-ahead if there is
 * one, and does `meanwhile` while it waits. */
struct period_events period_events_all(const struct viewpoint *view, const struct period *period,
                                       void (*meanwhile)(void *context), void *context,
                                       struct arena *arena);

/* A read-ahead reads each period on a second thread while the one before is rated and stored. It
 * sees only committed events, so there is none once the command has stored one. NULL if none can be
 * had, which costs only time. */
struct read_ahead *read_ahead_new(struct office *office);
/* Before the commit. Takes NULL. */
void read_ahead_free(struct read_ahead *ahead);

#endif
