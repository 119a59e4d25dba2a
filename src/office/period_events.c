#include "office/period_events.h"

#include "base/system.h"

/* A replacement report may have dropped entrants, so those who remain are numbered anew. */
static const uint32_t *take_entrants(const struct stored_event *stored, struct period_event *taken,
                                     struct arena *arena)
{
    struct event *event = &taken->event;
    uint32_t *numbers = NEW_ARRAY(arena, uint32_t, stored->entrants.count + 1);
    uint32_t *records = NEW_ARRAY(arena, uint32_t, stored->entrants.count);
    event->entrants = NEW_ARRAY(arena, struct entrant, stored->entrants.count);
    for (size_t i = 0; i < stored->entrants.count; i++) {
        if (stored->entrants.items[i].player == 0)
            continue;
        records[event->entrant_count] = stored->entrants.items[i].player;
        event->entrants[event->entrant_count].report_rating = stored->entrants.items[i].rating;
        numbers[i + 1] = (uint32_t)++event->entrant_count;
    }
    taken->records = records;
    return numbers;
}

static struct period_event take_event(const struct stored_event *stored, struct arena *arena)
{
    const struct event_head *head = &stored->head;
    struct period_event taken = {
        .event = {.number = head->number,
                  .name = head->name,
                  .class = head->class,
                  .start = head->start,
                  .end = head->end,
                  .system = head->system,
                  .games = NEW_ARRAY(arena, struct game, stored->games.count),
                  .game_count = stored->games.count}};
    const uint32_t *numbers = take_entrants(stored, &taken, arena);
    for (size_t i = 0; i < stored->games.count; i++) {
        struct game *game = &taken.event.games[i];
        *game = stored->games.items[i].game;
        game->white = numbers[game->white];
        game->black = numbers[game->black];
        game->white_replaced = numbers[game->white_replaced];
        game->black_replaced = numbers[game->black_replaced];
    }
    return taken;
}

static void keep_period_games(const struct viewpoint *view, const struct period *period,
                              struct stored_event *stored)
{
    size_t kept = 0;
    for (size_t i = 0; i < stored->games.count; i++) {
        day when = viewpoint_rating_day(view, &stored->head, &stored->games.items[i]);
        if (when >= period->first && when <= period->last)
            stored->games.items[kept++] = stored->games.items[i];
    }
    stored->games.count = kept;
}

struct period_events period_events_read(struct book *book, const struct viewpoint *view,
                                        const struct period *period, struct event_heads heads,
                                        struct arena *arena)
{
    bool whole = viewpoint_rules(view, period->last)->rules->calendar.rate_by == RATE_BY_EVENT_END;
    struct period_events events = {0};
    struct stored_event stored = {0};
    for (size_t i = 0; i < heads.count; i++) {
        const struct event_head *head = &heads.items[i];
        if (head->list != view->list->key || head->withdrawn ||
            (whole && head->end > period->last) ||
            !event_read(book, head, view->as_of, &stored, arena))
            continue;
        keep_period_games(view, period, &stored);
        if (stored.games.count > 0)
            PUSH(arena, &events, take_event(&stored, arena));
    }
    return events;
}

static struct period_events read_all(struct book *book, const struct viewpoint *view,
                                     const struct period *period, struct arena *arena)
{
    struct event_heads heads =
        events_between(book, view->list->key, period->first, period->last, view->as_of, arena);
    return period_events_read(book, view, period, heads, arena);
}

struct scout {
    struct book *book; /* a second connection */
    struct error err;
    /* Its errand. All of this belongs to the task until that has been waited for. */
    struct task *task;
    struct viewpoint view;
    struct period period;
    struct arena arena;
    struct period_events events;
};

struct scout *scout_new(struct office *office)
{
    struct scout *scout = NEW(office->arena, struct scout);
    scout->book = book_open_beside(office->book, &scout->err);
    return scout->book ? scout : NULL;
}

static void recall(struct scout *scout)
{
    task_wait(scout->task);
    scout->task = NULL;
}

void scout_free(struct scout *scout)
{
    if (!scout)
        return;
    recall(scout);
    book_close(scout->book);
    arena_free(&scout->arena);
    error_clear(&scout->err);
}

static void run_errand(void *context)
{
    struct scout *scout = context;
    scout->events = read_all(scout->book, &scout->view, &scout->period, &scout->arena);
}

static void send_scout(struct scout *scout, const struct viewpoint *view, struct period period)
{
    if (scout->view.list == view->list && scout->view.as_of == view->as_of &&
        scout->period.first == period.first && scout->period.last == period.last)
        return;
    recall(scout);
    arena_free(&scout->arena);
    scout->view = *view;
    scout->period = period;
    scout->task = task_start(run_errand, scout);
}

struct period_events period_events_all(const struct viewpoint *view, const struct period *period,
                                       void (*meanwhile)(void *context), void *context,
                                       struct arena *arena)
{
    struct scout *scout = view->scout;
    if (scout)
        send_scout(scout, view, *period);
    meanwhile(context);
    if (!scout)
        return read_all(view->office->book, view, period, arena);

    recall(scout);
    if (failed(&scout->err))
        (void)FAIL_FINAL(view->office->err, "%s", scout->err.messages.lines[0]);
    struct period_events events = scout->events;
    arena_adopt(arena, &scout->arena);
    scout->view.list = NULL;
    if (period->last < view->scout_until)
        send_scout(scout, view, viewpoint_period(view, period->last + 1));
    return events;
}
