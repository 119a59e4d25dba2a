/* Refusals and notes on a page, with each way out as a button, a field or a link. */
#ifndef RATEBOOK_DESK_MESSAGES_H
#define RATEBOOK_DESK_MESSAGES_H

#include "desk/forms.h"

enum message_style {
    MESSAGES_NOTES = 0,
    MESSAGES_REFUSALS = 1,
    MESSAGES_SETBACKS = 2,
    MESSAGES_IN_FORM = 4, /* with one of those: a way out may add to the job's form */
};

void add_messages(struct visit *visit, const struct messages *messages, unsigned style);

/* Shows the ways out that were taken earlier and have no field yet, so that they can be undone. */
void add_choices_made(struct visit *visit);

/* The fields that a way out fills, before any message offers it; with an upload, for that alone. */
void add_way_field(struct visit *visit, enum way way, const struct upload *upload);

/* The name of a field that holds for one upload alone; with NULL, the name itself. */
const char *upload_field(struct visit *visit, const char *name, const struct upload *upload);

#endif
