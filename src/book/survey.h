/* What is worked out from an edition's standings: whom its list shows, and how. */
#ifndef RATEBOOK_BOOK_SURVEY_H
#define RATEBOOK_BOOK_SURVEY_H

#include "book/editions.h"

/* How the edition's list shows a player. All zero for a NULL standing. */
struct listing edition_listing(struct book *book, const struct edition *edition, uint32_t player,
                               const struct standing *standing);

/* How a list can differ from what a standing's rating and marks say. Books store these numbers. */
enum listing_turn {
    TURN_LISTED = 1,  /* listed though unrated or left off, or else not listed */
    TURN_UNRATED = 2, /* the rating is kept, and the list shows none */
};

struct survey {
    struct book *book;
    struct edition *edition;
    struct arena arena;       /* the caller frees it */
    struct edition_rows rows; /* the caller adds the audits, and survey_listings() the leaders */
    uint32_t players;         /* on the list */
    int32_t *ratings;         /* by player: as listed, or 0 */
    uint8_t *turns;           /* by player: enum listing_turn */
};

/* Reads all that survey_listings() needs of an edition, stored or only calculated. */
struct survey survey_begin(struct book *book, struct edition *edition);
/* It reads nothing from the book's file, so it can run on a second thread. */
void survey_listings(struct survey *survey);

#endif
