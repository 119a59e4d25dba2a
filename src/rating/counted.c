#include "rating/counted.h"

#include "rating/method.h"

const int32_t *counted_ratings(const struct period_input *input, struct event *event,
                               struct arena *arena, struct error *err)
{
    const struct method *method = input->rules->method;
    struct period_input alone = *input;
    alone.events = event;
    alone.event_count = 1;
    struct seat **first_seats = NEW_ARRAY(arena, struct seat *, input->participant_count);
    struct field *field = fields_new(&alone, method->rates_substitutes, first_seats, arena);
    if (!method->seat(&alone, field, arena, err))
        return NULL;
    int32_t *ratings = NEW_ARRAY(arena, int32_t, event->entrant_count);
    for (size_t i = 0; i < event->entrant_count; i++)
        ratings[i] = field->seats[i].counts_at.rating;
    return ratings;
}
