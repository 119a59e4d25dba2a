/* A stream of bytes for a reader, wherever they come from. */
#ifndef RATEBOOK_FORMATS_TEXT_INPUT_H
#define RATEBOOK_FORMATS_TEXT_INPUT_H

#include "base/error.h"

struct input {
    const char *name; /* for messages */
    /* Fills up to `capacity` bytes and returns how many. It returns 0 at the end, and also after a
     * failure, which it has then added to the error that the reader was given. */
    size_t (*read)(void *context, char *bytes, size_t capacity);
    void *context;
    uint64_t size; /* in bytes, where known beforehand, so that a huge file is refused unread */
};

/* An input over bytes that outlive it. */
struct input input_from_memory(struct arena *arena, const char *name, const char *bytes,
                               size_t size);

enum date_order {
    DATE_ORDER_UNSTATED,
    DATE_ORDER_YMD,
    DATE_ORDER_DMY,
    DATE_ORDER_MDY,
};

/* What the officer says about how a file is written. */
struct dialect {
    const char *encoding; /* an iconv name; NULL is UTF-8 */
    bool among_others;    /* it is one of a batch, so an encoding should be given for it alone */
    const char *sheet;    /* the name or number of a workbook's; NULL is the one that fits */
    enum date_order date_order;
    const char *const *columns; /* "rating=Elo", ... */
    size_t column_count;
};

/* Where a reader puts what it makes, remarks on and refuses. */
struct reading {
    struct arena *arena;
    struct messages *notes;
    struct error *err;
};

#endif
