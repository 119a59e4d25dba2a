#include "book/method_state.h"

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

struct value state_of(const struct standing *standing, struct buffer *run)
{
    int count = OWN_FIGURES;
    while (count > 0 && standing->own[count - 1] == 0)
        count--;
    if (count == 0 && standing->pool_count == 0)
        return NO_VALUE;
    run->size = 0;
    varint_add(run, count);
    for (int i = 0; i < count; i++)
        varint_add(run, standing->own[i]);
    for (uint32_t i = 0; i < standing->pool_count; i++) {
        varint_add(run, standing->pool[i].period_last);
        varint_add(run, standing->pool[i].games);
        varint_add(run, standing->pool[i].half_points);
        varint_add(run, standing->pool[i].opponents_sum_e2);
    }
    return BLOB(run->bytes, run->size);
}

struct run_reader {
    const uint8_t *at;
    const uint8_t *end;
    bool sound;
};

static int64_t next_number(struct run_reader *run)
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

static int32_t next_figure(struct run_reader *run)
{
    int64_t number = next_number(run);
    run->sound &= number >= INT32_MIN && number <= INT32_MAX;
    return run->sound ? (int32_t)number : 0;
}

bool state_read(struct value state, struct standing *standing, struct arena *arena)
{
    if (state.type != VALUE_BLOB || state.size == 0)
        return state.type == VALUE_NULL;
    struct run_reader run = {state.bytes, (const uint8_t *)state.bytes + state.size, true};
    int32_t count = next_figure(&run);
    if (count < 0 || count > OWN_FIGURES)
        return false;
    for (int32_t i = 0; i < count; i++)
        standing->own[i] = next_figure(&run);
    VECTOR(struct pooled_games) pool = {0};
    while (run.sound && run.at < run.end) {
        struct pooled_games item = {.period_last = next_figure(&run)};
        item.games = next_figure(&run);
        item.half_points = next_figure(&run);
        item.opponents_sum_e2 = next_number(&run);
        PUSH(arena, &pool, item);
    }
    standing->pool = pool.items;
    standing->pool_count = (uint32_t)pool.count;
    return run.sound;
}
