/* The lists of words in config/words/. A line is "heading: word, word, ...", and # begins a line of
 * comment. */
#ifndef RATEBOOK_BASE_WORD_LIST_H
#define RATEBOOK_BASE_WORD_LIST_H

#include "base/arena.h"

struct word_line {
    const char *heading;
    const char **items;
    size_t count;
    size_t capacity;
};

struct word_lines {
    struct word_line *items;
    size_t count;
    size_t capacity;
};

/* The lines of an embedded file, with the blanks around each word taken off. */
struct word_lines word_list(const char *path, struct arena *arena);

#endif
