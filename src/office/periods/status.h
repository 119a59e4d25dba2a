/* What is waiting in a list. */
#ifndef RATEBOOK_OFFICE_STATUS_H
#define RATEBOOK_OFFICE_STATUS_H

#include "office/periods/viewpoint.h"

struct open_period {
    struct period period;
    size_t events;
    size_t games; /* played */
    size_t unfinished;
};

struct open_periods {
    struct open_period *items;
    size_t count;
    size_t capacity;
};

/* The first open period, if the list has an edition, and every open one with games; in order. */
struct open_periods open_periods(const struct viewpoint *view);

enum next_step {
    STEP_REPUBLISH,
    STEP_BEGIN,    /* take a list over, or import the first reports */
    STEP_IMPORT,   /* this and the next two are about the first open period */
    STEP_FORECAST, /* it has games, and has not ended */
    STEP_CLOSE,
};

enum next_step next_step(const struct viewpoint *view, const struct open_periods *open);

/* Of at least one open period, the one to close up to: the last whose reports were due by today, or
 * else the first that has ended with games, or else the first. */
const struct open_period *period_to_close(const struct viewpoint *view,
                                          const struct open_periods *open);

#endif
