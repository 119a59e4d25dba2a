#include "book/varints.h"

enum {
    LOW_BITS = 7,
    MORE = 1 << LOW_BITS,
    LONGEST_VARINT_BYTES = 10,
};

void varint_add(struct buffer *run, int64_t number)
{
    uint8_t bytes[LONGEST_VARINT_BYTES];
    size_t size = 0;
    uint64_t rest = (uint64_t)number << 1 ^ (number < 0 ? UINT64_MAX : 0);
    for (; rest >= MORE; rest >>= LOW_BITS)
        bytes[size++] = (uint8_t)(rest | MORE);
    bytes[size++] = (uint8_t)rest;
    buffer_add(run, (const char *)bytes, size);
}

struct varint_reader varints_of(struct value blob)
{
    if (blob.type != VALUE_BLOB || blob.size == 0)
        return (struct varint_reader){0};
    return (struct varint_reader){blob.bytes, (const uint8_t *)blob.bytes + blob.size, true};
}

int64_t varint_next(struct varint_reader *run)
{
    uint64_t bits = 0;
    for (int shift = 0; run->at < run->end && shift < 64; shift += LOW_BITS) {
        uint8_t byte = *run->at++;
        bits |= (uint64_t)(byte % MORE) << shift;
        if (byte < MORE)
            return bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
    }
    run->sound = false;
    return 0;
}

int32_t varint_next32(struct varint_reader *run)
{
    int64_t number = varint_next(run);
    run->sound &= number >= INT32_MIN && number <= INT32_MAX;
    return run->sound ? (int32_t)number : 0;
}
