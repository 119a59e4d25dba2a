#include "book/digest.h"

#include <sodium.h>
#include <stdalign.h>

enum {
    PENDING_BYTES = 2048,
    LONGEST_NUMBER_BYTES = 10,
};

enum tag {
    TAG_END_OF_ROW,
    TAG_INTEGER,
    TAG_TEXT,
    TAG_BLOB,
    TAG_NULL,
};

struct hasher {
    crypto_generichash_state state;
    size_t pending_size;
    uint8_t pending[PENDING_BYTES];
};

bool digest_equal(struct digest a, struct digest b)
{
    return memcmp(a.bytes, b.bytes, DIGEST_BYTES) == 0;
}

struct digest_text digest_text(struct digest digest)
{
    struct digest_text hex;
    sodium_bin2hex(hex.text, sizeof hex.text, digest.bytes, DIGEST_BYTES);
    return hex;
}

int64_t digest_number(struct digest digest)
{
    int64_t number = 1;
    for (size_t i = 0; i < sizeof number - 1; i++)
        number = number << 8 | digest.bytes[i];
    return number;
}

struct digest digest_column(struct query *query, int column)
{
    struct digest digest = {{0}};
    struct value value = db_value(query, column);
    if (value.type == VALUE_BLOB && value.size == DIGEST_BYTES)
        memcpy(digest.bytes, value.bytes, DIGEST_BYTES);
    return digest;
}

struct hasher *hasher_new(struct arena *arena)
{
    char *room = arena_alloc(arena, sizeof(struct hasher) + alignof(struct hasher), 1);
    struct hasher *hasher = (void *)(room + -(uintptr_t)room % alignof(struct hasher));
    crypto_generichash_init(&hasher->state, NULL, 0, DIGEST_BYTES);
    return hasher;
}

static void flush(struct hasher *hasher)
{
    crypto_generichash_update(&hasher->state, hasher->pending, hasher->pending_size);
    hasher->pending_size = 0;
}

void hasher_add_bytes(struct hasher *hasher, const void *bytes, size_t size)
{
    flush(hasher);
    if (size > 0)
        crypto_generichash_update(&hasher->state, bytes, size);
}

/* Where to write a row of `count` numbers. */
static uint8_t *room_for(struct hasher *hasher, size_t count)
{
    if (hasher->pending_size + (count + 1) * LONGEST_NUMBER_BYTES > PENDING_BYTES)
        flush(hasher);
    return hasher->pending + hasher->pending_size;
}

static uint8_t *put_number(uint8_t *at, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at++ = (uint8_t)number;
    return at;
}

/* No figure of a book needs more than 61 bits. One that does is encoded as if it were NULL. */
static uint8_t *put_integer(uint8_t *at, int64_t integer)
{
    uint64_t zigzag = (uint64_t)integer << 1 ^ (integer < 0 ? UINT64_MAX : 0);
    return put_number(at, zigzag >> 62 ? TAG_NULL : zigzag << 2 | TAG_INTEGER);
}

static void end_at(struct hasher *hasher, const uint8_t *end)
{
    hasher->pending_size = (size_t)(end - hasher->pending);
}

void hasher_add_row(struct hasher *hasher, const struct value *row, size_t count)
{
    while (count > 0 && row[count - 1].type == VALUE_NULL)
        count--;
    uint8_t *at = room_for(hasher, count);
    for (const struct value *value = row; value < row + count; value++) {
        if (value->type == VALUE_INTEGER) {
            at = put_integer(at, value->integer);
        } else if (value->type == VALUE_NULL) {
            at = put_number(at, TAG_NULL);
        } else {
            enum tag tag = value->type == VALUE_TEXT ? TAG_TEXT : TAG_BLOB;
            end_at(hasher, put_number(at, (uint64_t)value->size << 2 | tag));
            hasher_add_bytes(hasher, value->bytes, value->size);
            at = hasher->pending;
        }
    }
    end_at(hasher, put_number(at, TAG_END_OF_ROW));
}

void hasher_add_integers(struct hasher *hasher, const int32_t *row, size_t count)
{
    uint8_t *at = room_for(hasher, count);
    for (size_t i = 0; i < count; i++)
        at = put_integer(at, row[i]);
    end_at(hasher, put_number(at, TAG_END_OF_ROW));
}

struct digest hasher_finish(struct hasher *hasher)
{
    struct digest digest;
    flush(hasher);
    crypto_generichash_final(&hasher->state, digest.bytes, DIGEST_BYTES);
    crypto_generichash_init(&hasher->state, NULL, 0, DIGEST_BYTES);
    return digest;
}
