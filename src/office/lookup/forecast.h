/* The open periods as they would close today. Nothing is stored. */
#ifndef RATEBOOK_OFFICE_FORECAST_H
#define RATEBOOK_OFFICE_FORECAST_H

#include "office/lookup/ranking.h"

struct forecast {
    struct viewpoint view;              /* with the periods' unsaved editions */
    struct edition *published;          /* the latest that is stored, or NULL */
    VECTOR(struct calculation) periods; /* oldest first */
};

/* Rates each open period of the office's list that begins on or before `until`. */
bool forecast_until(struct office *office, day until, struct forecast *forecast);

/* The last period after this one, and no later than today's, that has a game; else this one. */
struct period last_period_played(const struct viewpoint *view, struct period period);

/* The period that a forecast runs to: the last played, and at least the first open one. False, with
 * a message, if the list has neither edition nor game. */
bool forecast_horizon(const struct viewpoint *view, struct period *period);

/* The list that the forecast's last period would give, with its changes and games counted from the
 * published list. Unless `all`, it has only the players who played or whose rating would move. */
struct ranking forecast_ranking(const struct forecast *forecast, const struct list_filter *filter,
                                bool all);

#endif
