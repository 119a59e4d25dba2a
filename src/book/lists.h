/* The book's lists, each with every version of its rules and every edition. */
#ifndef RATEBOOK_BOOK_LISTS_H
#define RATEBOOK_BOOK_LISTS_H

#include "book/book.h"
#include "book/digest.h"
#include "rating/rules.h"

struct rule_version {
    day first_day;
    uint32_t entry;
    const struct rules *rules;
};

/* The rules in force, by first day. The first hold from the beginning. */
struct schedule {
    struct rule_version *items;
    size_t count;
    size_t capacity;
};

struct list_version {
    uint32_t entry;
    const char *federation;
};

struct edition {
    uint32_t key; /* 0 while it is only calculated */
    uint32_t entry;
    struct list *list;
    struct period period;
    int32_t revision;
    char name[24];      /* "2002.1" */
    uint32_t closed_by; /* the entry of the close or takeover that it revises */
    bool taken_over;
    struct rule_version rule_version;
    int32_t engine;
    day published;
    day valid_from;
    day valid_until;
    uint32_t players; /* on the list */
    struct edition *base;
    uint32_t own_rows;
    struct digest rows_digest;
    uint32_t checked_by;           /* its own entry, or that of the last republish to confirm it */
    struct edition *superseded_by; /* the next of its period, or NULL */
    uint32_t withdrawn_by;         /* or 0 */
    day withdrawn_on;
    struct standings *standings; /* see edition_standings() */
};

struct editions {
    struct edition **items;
    size_t count;
    size_t capacity;
};

struct list {
    uint32_t key;
    const char *name;
    VECTOR(struct list_version) versions;
    VECTOR(struct rule_version) rule_versions; /* by first day, then entry */
    struct editions editions;                  /* in the order of their making */
};

struct lists {
    struct list **items;
    size_t count;
    size_t capacity;
};

const struct lists *book_lists(struct book *book);
/* In any letter case; NULL if there is none. */
struct list *list_named(struct book *book, const char *name);
/* The list that a stored row names. If there is none the book is damaged, and it is NULL. */
struct list *list_with_key(struct book *book, uint32_t key);

struct list *list_add(struct book *book, const char *name, const char *federation,
                      const struct rules *rules);
bool list_set_federation(struct book *book, struct list *list, const char *federation);
bool list_adopt_rules(struct book *book, struct list *list, day first_day,
                      const struct rules *rules);

/* A copy in the order of the periods, and within each in that of their making. */
struct editions editions_by_period(struct editions editions, struct arena *arena);

struct schedule list_schedule(const struct list *list, uint32_t as_of, struct arena *arena);

/* NULL if nobody is a foreigner. */
const char *list_federation(const struct list *list, uint32_t as_of);

/* An option of `import` that the book keeps, or NULL. */
const char *book_default(struct book *book, const char *name);
bool book_set_default(struct book *book, const char *name, const char *value);

/* A change to something that closed periods have read. */
struct correction {
    uint32_t entry;
    day first_day;   /* the earliest that it can bear on */
    uint32_t event;  /* or 0 */
    uint32_t player; /* or 0 */
};

struct corrections {
    struct correction *items;
    size_t count;
    size_t capacity;
};

bool correction_add(struct book *book, const struct list *list, struct correction correction);
/* Those of later entries than `entry`, oldest first. */
struct corrections corrections_since(struct book *book, const struct list *list, uint32_t entry,
                                     struct arena *arena);

#endif
