/* The names under which reports still know an event that has been renamed. */
#ifndef RATEBOOK_BOOK_FORMER_NAMES_H
#define RATEBOOK_BOOK_FORMER_NAMES_H

#include "book/events.h"

bool former_name_add(struct book *book, uint32_t event, const char *name);

/* As events_named(), and those that once had the name. */
struct event_heads events_ever_named(struct book *book, const char *name, struct arena *arena);

#endif
