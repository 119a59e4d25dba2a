/* The rated players whom a list that is being taken over leaves out, or gives no rating. */
#ifndef RATEBOOK_OFFICE_OMISSIONS_H
#define RATEBOOK_OFFICE_OMISSIONS_H

#include "book/standings.h"
#include "office/periods/viewpoint.h"

/* What it means that a list leaves someone out. */
enum omitted {
    OMITTED_UNSAID,
    OMITTED_DROP, /* as the rules have it; under most they lose the rating */
    OMITTED_KEEP, /* nothing: they stay on the list as they were */
    OMITTED_CHOICES
};
extern const char *const omitted_names[OMITTED_CHOICES];

/* Notes who loses a rating by these rows, or adds the rows that keep them. Unless told what is
 * meant, it refuses a list whose omissions would cost over a fifth of the rated players theirs. */
bool settle_omissions(const struct viewpoint *view, const struct period *period,
                      enum omitted meaning, const char *file, struct taken_rows *rows);

#endif
