/* Rating lists in the layouts that other programs load. */
#ifndef RATEBOOK_FORMATS_LISTS_ROSTER_WRITE_H
#define RATEBOOK_FORMATS_LISTS_ROSTER_WRITE_H

#include <stdio.h>

#include "base/text.h"
#include "formats/person.h"

/* A figure that is not known is 0. */
struct listed_person {
    struct person person;
    int32_t rating;
    int32_t fide_rating;
    int32_t games;
    int32_t period_games;
    int32_t k;
    int32_t deviation;
    bool inactive;
};

struct list_layout {
    const char *name;
    size_t longest_id; /* in characters; 0 if there is no limit */
    /* Each adds one line to `line`, without its end. `header` may be NULL. */
    void (*header)(struct buffer *line, day valid_from);
    void (*row)(struct buffer *line, const struct listed_person *row);
    /* What the player has that the program has no room for, or NULL. It may be NULL itself. */
    const char *(*misfit)(const struct person *person);
};

/* "fide-txt", "vega" or "iccf"; NULL for any other name. */
const struct list_layout *list_layout_named(const char *name);

#endif
