/* BLAKE2b digests, and the encoding of rows that they cover. */
#ifndef RATEBOOK_BOOK_DIGEST_H
#define RATEBOOK_BOOK_DIGEST_H

#include "book/db.h"

enum {
    DIGEST_BYTES = 32
};

struct digest {
    uint8_t bytes[DIGEST_BYTES];
};

struct digest_text {
    char text[2 * DIGEST_BYTES + 1];
};

bool digest_equal(struct digest a, struct digest b);
struct digest_text digest_text(struct digest digest);
/* Its first bytes, as a positive number. */
int64_t digest_number(struct digest digest);
/* A stored digest; all zeros if the column holds anything else. */
struct digest digest_column(struct query *query, int column);
#define DIGEST(digest) BLOB((digest).bytes, DIGEST_BYTES)

struct hasher *hasher_new(struct arena *arena);
void hasher_add_bytes(struct hasher *hasher, const void *bytes, size_t size);

/* Encoding 1. A row is its values and then a zero byte, less any NULLs at its end. A value starts
 * with a base-128 number whose lowest two bits say what it is: 1, an integer, zigzagged in the
 * other bits; 2, a text and 3, a blob, with the size in the other bits and then the bytes; 4 is
 * NULL. */
void hasher_add_row(struct hasher *hasher, const struct value *row, size_t count);
/* The same for a row of integers. */
void hasher_add_integers(struct hasher *hasher, const int32_t *row, size_t count);
#define HASH_ROW(hasher, ...)                                   \
    hasher_add_row(hasher, (const struct value[]){__VA_ARGS__}, \
                   sizeof((const struct value[]){__VA_ARGS__}) / sizeof(struct value))

/* The digest of what was added. The hasher then starts afresh. */
struct digest hasher_finish(struct hasher *hasher);

#endif
