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

#endif
