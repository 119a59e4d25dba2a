/* The same event sent again, under another name or in another format. */
#ifndef RATEBOOK_OFFICE_DOUBLES_H
#define RATEBOOK_OFFICE_DOUBLES_H

#include "office/office.h"

/* Compares a stored event with the list's others whose numbers are under `below`. A likeness that
 * cannot be chance is an error, and a small one is a note. */
void check_not_duplicate(struct office *office, const struct stored_event *event,
                         struct place place, uint32_t below);

#endif
