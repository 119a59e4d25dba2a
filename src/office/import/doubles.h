/* The same event sent again, under another name or in another format. */
#ifndef RATEBOOK_OFFICE_DOUBLES_H
#define RATEBOOK_OFFICE_DOUBLES_H

#include "office/office.h"

/* How many played games two events have in common, by players and result. */
size_t shared_games(const struct stored_event *one, const struct stored_event *other,
                    struct arena *arena);

/* Compares a stored event with the list's others whose numbers are under `below`. A likeness that
 * cannot be chance is an error, and a small one is a note. */
void check_not_duplicate(struct office *office, const struct stored_event *event,
                         struct place place, uint32_t below);

#endif
