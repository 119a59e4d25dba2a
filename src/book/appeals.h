/* The docket of appeals. */
#ifndef RATEBOOK_BOOK_APPEALS_H
#define RATEBOOK_BOOK_APPEALS_H

#include "book/book.h"
#include "rating/appeal.h"

/* Books store the numbers of these two. */
enum appeal_state {
    APPEAL_OPEN = 0,
    APPEAL_UPHELD = 1,
    APPEAL_REJECTED = 2,
    APPEAL_WITHDRAWN = 3,
    APPEAL_STATES
};

enum appeal_item_kind {
    ITEM_DROPPED = 0,
    ITEM_EVIDENCE = 1,   /* a file, and its name */
    ITEM_CORRECTION = 2, /* a held correction, and its description */
    ITEM_REPORT = 3,     /* a file that a held import reads, and its name */
};

struct appeal {
    uint32_t number;
    uint32_t entry; /* of its latest step */
    uint32_t list;
    uint32_t edition;
    uint32_t player;
    day filed;
    bool fee_paid;
    uint32_t club; /* documents, as are `ground` and `reasoning` */
    uint32_t claim;
    enum appeal_state state;
    /* Set by the decision. */
    int32_t published;
    int32_t corrected;
    enum verdict recommended;
    uint32_t ground;
    uint32_t reasoning;
    bool applied;
    bool refunded;
};

struct appeals {
    struct appeal *items;
    size_t count;
    size_t capacity;
};

/* One appeal, or with 0 all, by number: as they stand or, with `every_step`, each version. */
struct appeals appeals_read(struct book *book, uint32_t number, bool every_step,
                            struct arena *arena);

/* Stores the appeal's next version. One with the number 0 is new, and gets its number. */
bool appeal_store(struct book *book, struct appeal *appeal);

struct appeal_item {
    uint32_t number; /* from 1 within its appeal */
    uint32_t entry;  /* a held correction has the cause and reason of this entry */
    enum appeal_item_kind kind;
    uint32_t content; /* documents */
    uint32_t title;
};

struct appeal_items {
    struct appeal_item *items;
    size_t count;
    size_t capacity;
};

struct appeal_items appeal_items_read(struct book *book, uint32_t appeal, struct arena *arena);

/* Stores an item's next version, or with the number 0 a new item. Within a journal entry, items
 * come in the order of their numbers. */
bool appeal_item_store(struct book *book, uint32_t appeal, struct appeal_item item);

#endif
