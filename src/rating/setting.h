/* How a method declares its settings. rules/ reads a rule file against such a table, and fills the
 * method's struct. */
#ifndef RATEBOOK_RATING_SETTING_H
#define RATEBOOK_RATING_SETTING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum setting_kind {
    SETTING_NUMBER, /* int32_t, scaled by `decimals` */
    SETTING_FLAG,   /* bool: yes or no */
    SETTING_CHOICE, /* an enum: the index of one of `words` */
    SETTING_TEXT,   /* const char * */
    SETTING_DAY,    /* day */
    SETTING_GROUP,  /* a struct, laid out by `members` */
    SETTING_LIST,   /* struct setting_list, each item as `members[0]` says */
};

struct setting_list {
    const void *items;
    size_t count;
};

/* A table of settings ends with one that has no key. */
struct setting {
    const char *key;
    size_t offset;
    enum setting_kind kind;
    int decimals;
    int32_t least; /* a number's limits, scaled; or those of a list's length */
    int32_t most;
    const char *const *words;
    size_t word_count;
    const struct setting *members;
    size_t item_size;
    bool may_be_none; /* "none" leaves it zeroed */
    /* What a missing key stands for; NULL if it must be given. A setting that is added to a method
     * needs one that keeps the old behaviour, since books hold rule files without it. */
    const char *otherwise;
    /* What is wrong with the value as a whole, as "what is wrong; what to do"; or NULL. */
    const char *(*fault)(const void *value);
};

/* The middle of a declaration: {"floor", offsetof(...), AS_WHOLE(0, 4000)}. */
#define AS_DECIMAL(places, low, high) \
    .kind = SETTING_NUMBER, .decimals = (places), .least = (low), .most = (high)
#define AS_WHOLE(low, high) AS_DECIMAL(0, low, high)
#define AS_RATING AS_WHOLE(1, HIGHEST_RATING)
#define AS_FLAG .kind = SETTING_FLAG
#define AS_CHOICE(names) .kind = SETTING_CHOICE, .words = (names), .word_count = COUNT_OF(names)
#define AS_TEXT .kind = SETTING_TEXT
#define AS_DAY .kind = SETTING_DAY
#define AS_GROUP(table) .kind = SETTING_GROUP, .members = (table)
#define AS_LIST(type, item, low, high)                                                   \
    .kind = SETTING_LIST, .members = &(item), .item_size = sizeof(type), .least = (low), \
    .most = (high)
#define OR_NONE .may_be_none = true
#define OR_ABSENT .may_be_none = true, .otherwise = "none"

#endif
