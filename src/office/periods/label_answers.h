/* What chained rules ask of labels: how old a player was at an event, and how the names of events
 * with the same dates sort. A label can be changed or erased, so an edition keeps the answers in
 * its audit rows, and is recomputed from those. */
#ifndef RATEBOOK_OFFICE_LABEL_ANSWERS_H
#define RATEBOOK_OFFICE_LABEL_ANSWERS_H

#include "office/periods/viewpoint.h"

/* Gives each entrant their `age` and each event its `turn`, as far as the rules ask for them. */
void answer_from_labels(const struct viewpoint *view, struct period_input *input);

#endif
