#include "book/method_state.h"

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

bool state_read(struct value state, struct standing *standing, struct arena *arena)
{
    if (state.type == VALUE_NULL)
        return true;
    struct varint_reader run = varints_of(state);
    int32_t count = varint_next32(&run);
    if (count < 0 || count > OWN_FIGURES)
        return false;
    for (int32_t i = 0; i < count; i++)
        standing->own[i] = varint_next32(&run);
    VECTOR(struct pooled_games) pool = {0};
    while (varints_remain(&run)) {
        struct pooled_games item = {.period_last = varint_next32(&run)};
        item.games = varint_next32(&run);
        item.half_points = varint_next32(&run);
        item.opponents_sum_e2 = varint_next(&run);
        PUSH(arena, &pool, item);
    }
    standing->pool = pool.items;
    standing->pool_count = (uint32_t)pool.count;
    return run.sound;
}
