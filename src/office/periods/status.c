#include "office/periods/status.h"

#include "base/map.h"

struct tally {
    const struct viewpoint *view;
    struct open_periods periods;
    struct map indexes;           /* by a period's last day: its index plus one */
    VECTOR(uint32_t) last_events; /* for each period: the event last counted in it */
};

static size_t period_index(struct tally *tally, day when)
{
    struct arena *arena = tally->view->office->arena;
    struct period period = viewpoint_period(tally->view, when);
    uint32_t *index = map_at(&tally->indexes, &period.last, sizeof period.last);
    if (*index == 0) {
        PUSH(arena, &tally->periods, (struct open_period){.period = period});
        PUSH(arena, &tally->last_events, 0);
        *index = (uint32_t)tally->periods.count;
    }
    return *index - 1;
}

static void count_event(struct tally *tally, const struct stored_event *event, day first_open)
{
    day last_day = NO_DAY;
    size_t index = 0;
    for (size_t i = 0; i < event->games.count; i++) {
        day when = viewpoint_rating_day(tally->view, &event->head, &event->games.items[i]);
        if (when == NO_DAY || when < first_open)
            continue;
        index = when == last_day ? index : period_index(tally, when);
        last_day = when;
        struct open_period *open = &tally->periods.items[index];
        open->events += tally->last_events.items[index] != event->head.number;
        tally->last_events.items[index] = event->head.number;
        open->games += result_is_played(event->games.items[i].game.result);
        open->unfinished += event->games.items[i].game.result == RESULT_UNFINISHED;
    }
}

static int compare_periods(const void *a, const void *b)
{
    return COMPARE(((const struct open_period *)a)->period.last,
                   ((const struct open_period *)b)->period.last);
}

struct open_periods open_periods(const struct viewpoint *view)
{
    struct office *office = view->office;
    struct tally tally = {.view = view, .indexes.arena = office->arena};
    day first_open = viewpoint_first_open_day(view);
    if (first_open != NO_DAY && first_open <= LAST_DAY)
        period_index(&tally, first_open);
    struct event_heads heads = events_between(office->book, view->list->key, first_open, LAST_DAY,
                                              view->as_of, office->arena);
    struct stored_event event = {0};
    for (size_t i = 0; i < heads.count; i++)
        if (event_read_games(office->book, &heads.items[i], view->as_of, &event, office->arena))
            count_event(&tally, &event, first_open);
    SORT(&tally.periods, compare_periods);
    return tally.periods;
}

enum next_step next_step(const struct viewpoint *view, const struct open_periods *open)
{
    if (viewpoint_first_stale(view))
        return STEP_REPUBLISH;
    if (open->count == 0)
        return STEP_BEGIN;
    if (open->items[0].games == 0 && open->count == 1)
        return STEP_IMPORT;
    return open->items[0].period.last >= view->office->today ? STEP_FORECAST : STEP_CLOSE;
}

const struct open_period *period_to_close(const struct viewpoint *view,
                                          const struct open_periods *open)
{
    const struct open_period *chosen = open->items;
    day today = view->office->today;
    for (const struct open_period *p = chosen; p < open->items + open->count; p++) {
        const struct calendar *calendar = &viewpoint_rules(view, p->period.last)->rules->calendar;
        if (p->period.last < today &&
            (chosen->games == 0 || period_reports_due(calendar, &p->period) < today))
            chosen = p;
    }
    return chosen;
}
