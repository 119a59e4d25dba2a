/* An event with its figures of today, whether or not they are published. */
#ifndef RATEBOOK_OFFICE_AS_IT_STANDS_H
#define RATEBOOK_OFFICE_AS_IT_STANDS_H

#include "office/lookup/crosstable.h"

/* Where the open periods cannot be rated, the table lacks their figures and the notes say why. */
bool draw_as_it_stands(struct office *office, const struct event_head *head,
                       struct crosstable *table);

#endif
