/* A run of numbers in a blob. Each has its sign in the lowest bit and is written seven bits to a
 * byte, the low ones first. For the files of book/ only. */
#ifndef RATEBOOK_BOOK_VARINTS_H
#define RATEBOOK_BOOK_VARINTS_H

#include "base/text.h"
#include "book/db.h"

void varint_add(struct buffer *run, int64_t number);

struct varint_reader {
    const uint8_t *at;
    const uint8_t *end;
    bool sound; /* false once a number was missing or did not fit; it is then read as 0 */
};

struct varint_reader varints_of(struct value blob);
int64_t varint_next(struct varint_reader *run);
int32_t varint_next32(struct varint_reader *run);

static inline bool varints_remain(const struct varint_reader *run)
{
    return run->sound && run->at < run->end;
}

#endif
