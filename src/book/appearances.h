/* Which events have ever named each player. */
#ifndef RATEBOOK_BOOK_APPEARANCES_H
#define RATEBOOK_BOOK_APPEARANCES_H

#include "book/events.h"

/* For a caller that will ask about so many players. */
struct appearances *appearances_new(struct book *book, size_t players, struct arena *arena);

/* In order, with those of records that were merged into the player. */
struct event_numbers appearances_of(struct appearances *appearances, uint32_t player);

#endif
