/* Cuts a rated period of chained rules down to one player's events. */
#include "rating/method.h"

struct cutter {
    const struct period_input *whole;
    struct arena *arena;
    uint32_t *numbers; /* for each participant of the whole: their new index, plus one */
    VECTOR(struct participant) participants;
};

static uint32_t keep(struct cutter *cutter, uint32_t participant)
{
    if (cutter->numbers[participant] == 0) {
        PUSH(cutter->arena, &cutter->participants, cutter->whole->participants[participant]);
        cutter->numbers[participant] = (uint32_t)cutter->participants.count;
    }
    return cutter->numbers[participant] - 1;
}

struct period_input *rater_cut(const struct rater *rater, uint32_t participant, struct arena *arena)
{
    const struct period_input *whole = rater->input;
    bool *held = NEW_ARRAY(arena, bool, whole->event_count);
    for (const struct seat *seat = rater->first_seats[participant]; seat; seat = seat->next)
        held[seat->field - rater->fields] = true;
    struct cutter cutter = {
        whole, arena, NEW_ARRAY(arena, uint32_t, whole->participant_count), {0}};
    keep(&cutter, participant);
    VECTOR(struct event) events = {0};
    for (size_t i = 0; i < whole->event_count; i++) {
        if (!held[i])
            continue;
        struct event copy = whole->events[i];
        copy.entrants =
            arena_copy(arena, copy.entrants, copy.entrant_count * sizeof *copy.entrants);
        whole->rules->method->stand_in(rater, &rater->fields[i], &(struct cut){held, arena}, &copy);
        for (size_t j = 0; j < copy.entrant_count; j++)
            copy.entrants[j].participant = keep(&cutter, copy.entrants[j].participant);
        PUSH(arena, &events, copy);
    }
    struct period_input *input = arena_copy(arena, whole, sizeof *whole);
    input->participants = cutter.participants.items;
    input->participant_count = cutter.participants.count;
    input->events = events.items;
    input->event_count = events.count;
    return input;
}
