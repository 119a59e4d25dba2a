/* The book as it stood at an earlier entry, for a rehearsal to build on. */
#ifndef RATEBOOK_BOOK_REWIND_H
#define RATEBOOK_BOOK_REWIND_H

#include "book/events.h"

/* Takes out what the entries after `as_of` did to the periods up to `last_day`, but for the events
 * in `kept`. It must come first in a rehearsal, whose undoing brings it all back. */
bool book_rewind(struct book *book, uint32_t as_of, day last_day, struct event_numbers kept);

#endif
