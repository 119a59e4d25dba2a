#include "office/periods/period_events.h"

#include "base/map.h"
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

/* Some of an event's games. */
struct selection {
    const struct game **items;
    size_t count;
    size_t capacity;
};

static struct period_event take_event(const struct event_head *head,
                                      const struct stored_event *stored,
                                      const struct selection *games, struct arena *arena)
{
    struct period_event taken = {.event = {.number = head->number,
                                           .name = head->name,
                                           .class = head->class,
                                           .start = head->start,
                                           .end = head->end,
                                           .system = head->system,
                                           .clock_seconds = head->clock_seconds,
                                           .games = NEW_ARRAY(arena, struct game, games->count),
                                           .game_count = games->count}};
    const uint32_t *numbers = take_entrants(stored, &taken, arena);
    for (size_t i = 0; i < games->count; i++) {
        struct game *game = &taken.event.games[i];
        *game = *games->items[i];
        game->white = numbers[game->white];
        game->black = numbers[game->black];
        game->white_replaced = numbers[game->white_replaced];
        game->black_replaced = numbers[game->black_replaced];
    }
    return taken;
}

/* Keeps the events that last for several periods, such as ladders, so that a run of periods reads
 * each version of them once. Empty when zeroed. */
struct shelf {
    struct arena arena;
    struct map places;                  /* by an event's number: its index */
    VECTOR(struct stored_event) events; /* the first serves for each that is not kept */
    struct selection selection;
};

/* Valid until the next call, but for the texts in its head. It has no games if the book failed. */
static const struct stored_event *fetch(struct shelf *shelf, struct book *book,
                                        const struct event_head *head, uint32_t as_of, bool keep)
{
    if (shelf->events.count == 0) {
        shelf->places.arena = &shelf->arena;
        PUSH(&shelf->arena, &shelf->events, (struct stored_event){0});
    }
    uint32_t place = map_get(&shelf->places, &head->number, sizeof head->number);
    if (place == 0 && keep) {
        place = (uint32_t)shelf->events.count;
        PUSH(&shelf->arena, &shelf->events, (struct stored_event){0});
        *map_at(&shelf->places, &head->number, sizeof head->number) = place;
    }
    struct stored_event *event = &shelf->events.items[place];
    if (event->head.number != head->number || event->head.entry != head->entry)
        event_read(book, head, as_of, event, &shelf->arena);
    return event;
}

static struct period_events read_heads(struct book *book, const struct viewpoint *view,
                                       const struct period *period, struct event_heads heads,
                                       struct shelf *shelf, struct arena *arena)
{
    const struct calendar *calendar = &viewpoint_rules(view, period->last)->rules->calendar;
    day far_off = period->last + (period->last - period->first);
    struct period_events events = {0};
    struct selection *games = &shelf->selection;
    for (size_t i = 0; i < heads.count; i++) {
        const struct event_head *head = &heads.items[i];
        bool whole = calendar->rate_by == RATE_BY_EVENT_END &&
                     !calendar_splits(calendar, head->start, head->end);
        if (head->list != view->list->key || head->withdrawn || (whole && head->end > period->last))
            continue;
        const struct stored_event *stored =
            fetch(shelf, book, head, view->as_of, head->last_day > far_off);
        games->count = 0;
        for (size_t g = 0; g < stored->games.count; g++) {
            day when = viewpoint_rating_day(view, head, &stored->games.items[g]);
            if (when >= period->first && when <= period->last)
                PUSH(&shelf->arena, games, &stored->games.items[g].game);
        }
        if (games->count > 0)
            PUSH(arena, &events, take_event(head, stored, games, arena));
    }
    return events;
}

struct period_events period_events_read(struct book *book, const struct viewpoint *view,
                                        const struct period *period, struct event_heads heads,
                                        struct arena *arena)
{
    struct shelf shelf = {0};
    struct period_events events = read_heads(book, view, period, heads, &shelf, arena);
    arena_free(&shelf.arena);
    return events;
}

static struct event_heads all_heads(struct book *book, const struct viewpoint *view,
                                    const struct period *period, struct arena *arena)
{
    return events_between(book, view->list->key, period->first, period->last, view->as_of, arena);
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
    struct shelf shelf;
};

struct scout *scout_new(struct office *office)
{
    if (!events_all_committed(office->book))
        return NULL;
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
    arena_free(&scout->shelf.arena);
    error_clear(&scout->err);
}

static void run_errand(void *context)
{
    struct scout *scout = context;
    struct event_heads heads = all_heads(scout->book, &scout->view, &scout->period, &scout->arena);
    scout->events =
        read_heads(scout->book, &scout->view, &scout->period, heads, &scout->shelf, &scout->arena);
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
    if (!scout) {
        struct book *book = view->office->book;
        return period_events_read(book, view, period, all_heads(book, view, period, arena), arena);
    }

    recall(scout);
    if (failed(&scout->err))
        error_pass(view->office->err, FAILURE_FINAL, &scout->err.messages.items[0]);
    struct period_events events = scout->events;
    arena_adopt(arena, &scout->arena);
    scout->view.list = NULL;
    if (period->last < view->run_until)
        send_scout(scout, view, viewpoint_period(view, period->last + 1));
    return events;
}
