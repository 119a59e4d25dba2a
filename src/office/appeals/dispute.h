/* One player's published figures beside their recomputation, from the book or from a bundle. */
#ifndef RATEBOOK_OFFICE_DISPUTE_H
#define RATEBOOK_OFFICE_DISPUTE_H

#include "formats/bundle.h"
#include "office/office.h"

struct dispute {
    struct bundle bundle; /* the inputs, and what was published */
    bool taken_over;
    const struct explanation *explanation;
    const struct standing *recomputed; /* or NULL */
    VECTOR(const char *) differences;  /* "rating is 1700, but comes out as 1705" */
};

bool dispute_from_book(struct office *office, struct edition *edition, uint32_t player,
                       struct dispute *dispute);

/* It needs no book. */
bool dispute_from_file(struct office *office, const char *path, struct dispute *dispute);

#endif
