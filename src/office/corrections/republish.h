/* Carrying corrections through the closed periods. */
#ifndef RATEBOOK_OFFICE_REPUBLISH_H
#define RATEBOOK_OFFICE_REPUBLISH_H

#include "book/moves.h"
#include "office/periods/calculation.h"

/* The rating that the edition lists for a player, or for whom they were then merged into; or 0. */
int32_t rating_on_list(struct office *office, struct edition *edition, uint32_t player);

/* The ratings that differ between two editions, stored or only calculated. `before` may be NULL. */
struct moves moves_between(struct office *office, struct edition *before, struct edition *after);

/* The largest difference first; a rating that comes or goes counts as the largest. */
void sort_moves(struct moves *moves);

struct republished {
    struct edition *old; /* NULL for a period that had no edition */
    struct edition *new; /* NULL if the old one is confirmed */
    struct moves moves;
};

struct republish_account {
    struct republished *items;
    size_t count;
    size_t capacity;
};

struct republish_request {
    struct list *list; /* NULL for all */
    day published;     /* NO_DAY is today */
};

/* Puts editions out of date without a correction: the list's from the edition `from` on or, where
 * that is NULL and the open entry blames the software, all. A NULL list is every list. */
bool doubt_editions(struct office *office, struct list *list, const char *from);

/* Recomputes every edition that is out of date, in order, and publishes those that change. */
bool republish(struct office *office, const struct republish_request *request,
               struct republish_account *account);

/* The period's edition as a republish would make it. NULL on failure. It is not stored, but a list
 * that lends it ratings is republished, so this is for a rehearsal. */
struct edition *edition_as_it_would_be(struct office *office, struct list *list,
                                       const struct period *period);

#endif
