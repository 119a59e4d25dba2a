/* The open periods as they would close today. Nothing is stored. */
#ifndef RATEBOOK_OFFICE_FORECAST_H
#define RATEBOOK_OFFICE_FORECAST_H

#include "office/ranking.h"

struct forecast {
    struct viewpoint view;              /* with the periods' unsaved editions */
    struct edition *published;          /* the latest that is stored, or NULL */
    VECTOR(struct calculation) periods; /* oldest first */
};

/* Rates each open period of the office's list that begins on or before `until`. */
bool forecast_until(struct office *office, day until, struct forecast *forecast);

#endif
