/* The listed ratings in which two editions differ. */
#ifndef RATEBOOK_BOOK_MOVES_H
#define RATEBOOK_BOOK_MOVES_H

#include "book/editions.h"

/* 0 if the list does not show them with one. */
int32_t rating_as_listed(struct book *book, const struct edition *edition, uint32_t player,
                         const struct standing *standing);

/* A listed rating that differs between two editions; 0 is none. */
struct move {
    uint32_t player;
    int32_t before;
    int32_t after;
};

/* By player. */
struct moves {
    struct move *items;
    size_t count;
    size_t capacity;
};

/* Either edition may be NULL, or only calculated. */
struct moves edition_moves(struct book *book, struct edition *before, struct edition *after,
                           struct arena *arena);

#endif
