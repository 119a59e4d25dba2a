/* How a correction is put into words, which must fit whether it is applied or only claimed. */
#ifndef RATEBOOK_OFFICE_AMEND_WORDS_H
#define RATEBOOK_OFFICE_AMEND_WORDS_H

#include "base/text.h"
#include "office/office.h"

/* Adds a clause such as "its class is open, not master", after a colon or another clause. "Not ..."
 * is left out if there was no other before, and an empty `new` is "none". */
void tell_change(struct buffer *told, const char *lead, const char *old, const char *new);
/* The same for numbers, where 0 is "none". */
void tell_new_number(struct buffer *told, const char *lead, int32_t old, int32_t new);

/* Says that the book is as the correction would have it, and is true. */
bool note_no_change(struct office *office);

#endif
