#include "office/periods/period_events.h"

#include "base/system.h"

static struct period_scope scope_of(const struct viewpoint *view, const struct period *period)
{
    return (struct period_scope){view->list->key, view->as_of, view->schedule, period->first,
                                 period->last};
}

struct period_events period_events_of(const struct viewpoint *view, const struct period *period,
                                      const struct event_heads *heads, struct arena *arena)
{
    struct period_scope scope = scope_of(view, period);
    return period_events_read(view->office->book, &scope, heads, arena);
}

struct scout {
    struct book *book; /* a second connection */
    struct error err;
    /* Its errand. All of this belongs to the task until that has been waited for. */
    struct task *task;
    struct period_scope scope;
    struct arena arena;
    struct period_events events;
};

struct scout *scout_new(struct office *office)
{
    if (!periods_all_committed(office->book))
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
    error_clear(&scout->err);
}

static void run_errand(void *context)
{
    struct scout *scout = context;
    scout->events = period_events_read(scout->book, &scout->scope, NULL, &scout->arena);
}

static void send_scout(struct scout *scout, const struct viewpoint *view, struct period period)
{
    const struct period_scope *sent = &scout->scope;
    if (sent->list == view->list->key && sent->as_of == view->as_of &&
        sent->first == period.first && sent->last == period.last)
        return;
    recall(scout);
    arena_free(&scout->arena);
    scout->scope = scope_of(view, &period);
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
        return period_events_of(view, period, NULL, arena);

    recall(scout);
    if (failed(&scout->err))
        error_pass(view->office->err, FAILURE_FINAL, &scout->err.messages.items[0]);
    struct period_events events = scout->events;
    arena_adopt(arena, &scout->arena);
    scout->scope.list = 0;
    if (period->last < view->run_until)
        send_scout(scout, view, viewpoint_period(view, period->last + 1));
    return events;
}
