/* What the day on which a report came means for its games. */
#ifndef RATEBOOK_OFFICE_RECEIPT_H
#define RATEBOOK_OFFICE_RECEIPT_H

#include "office/periods/viewpoint.h"

/* `when` if a report of that day is in time for its period, and else the first day of the first
 * period whose deadline it meets. */
day first_day_in_time(const struct viewpoint *view, day when, day received);

/* Whether a game that is due on `when`, and put off to `until`, has missed the last list that the
 * rules let rate it. */
bool misses_last_list(const struct viewpoint *view, const struct event_head *head,
                      const struct game *game, day when, day until);

/* Puts a stored game where a report of that day puts it; with NO_DAY, in its own period. One that
 * a taken-over list covers, or that is settled, stays. True if that changed it. */
bool game_retime(const struct viewpoint *view, const struct event_head *head,
                 struct stored_game *game, day received);

/* The same for all of an event's, whose date of receipt it becomes. */
void event_retime(const struct viewpoint *view, struct stored_event *event, day received);

#endif
