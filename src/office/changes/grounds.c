#include "office/changes/grounds.h"

#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/periods/calculation.h"

bool has_grounds(struct office *office)
{
    const struct journal_entry *entry = journal_current(office->book);
    return entry && entry->cause != CAUSE_NONE && !text_empty(entry->reason);
}

bool outdate_list(struct office *office, struct list *list, struct correction change,
                  const char *what)
{
    struct viewpoint view = viewpoint_now(office, list);
    if (change.first_day >= viewpoint_first_open_day(&view))
        return true;
    if (has_grounds(office))
        return correction_add(office->book, list, change);
    const struct edition *edition = viewpoint_edition(&view, change.first_day);
    return FAIL(office->err, "%s changes %s, which is closed", what,
                edition ? edition->period.name : "a period that is over") ||
           OFFER(office->err, WAY_GROUNDS, NULL, "say whose error it was and why");
}

static day first_appearance(const struct viewpoint *view, const struct event_heads *events,
                            uint32_t player)
{
    struct book *book = view->office->book;
    day first = LAST_DAY;
    for (size_t i = 0; i < events->count; i++)
        if (events->items[i].list == view->list->key && !events->items[i].withdrawn)
            first = MIN(first, events->items[i].first_day);
    struct player_keys records = player_records(book, player, view->as_of, view->office->arena);
    for (size_t i = 0; i < view->editions.count; i++) {
        const struct edition *edition = view->editions.items[i];
        for (size_t r = 0; edition->taken_over && r < records.count; r++)
            if (taken_read(book, edition->closed_by, records.items[r], view->as_of,
                           view->office->arena)
                    .count > 0)
                first = MIN(first, edition->period.first);
    }
    return first;
}

bool outdate_player(struct office *office, uint32_t player, const char *what)
{
    struct event_heads events = events_of_player(office->book, player, NO_DAY, LAST_DAY,
                                                 journal_now(office->book), office->arena);
    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count; i++) {
        struct viewpoint view = viewpoint_now(office, lists->items[i]);
        struct correction change = {.first_day = first_appearance(&view, &events, player),
                                    .player = player};
        if (!outdate_list(office, lists->items[i], change, what))
            return false;
    }
    return true;
}

/* Editions that are out of date already will be recomputed anyway, and are not looked at. */
static const struct edition *first_changed(const struct viewpoint *view, day first_day)
{
    const struct edition *stale = viewpoint_first_stale(view);
    for (size_t i = 0; i < view->editions.count && view->editions.items[i] != stale; i++) {
        const struct edition *edition = view->editions.items[i];
        if (edition->period.last < first_day || edition->taken_over)
            continue;
        if (!edition_recomputes(view, edition))
            return edition;
    }
    return NULL;
}

bool outdate_if_changed(struct office *office, day first_day, uint32_t player, const char *what)
{
    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count && !failed(office->err); i++) {
        struct viewpoint view = viewpoint_now(office, lists->items[i]);
        const struct edition *changed = first_changed(&view, first_day);
        const struct edition *stale = viewpoint_first_stale(&view);
        if (!changed && stale && has_grounds(office)) /* for `diff` to name as a cause */
            changed = stale;
        if (changed)
            outdate_list(office, lists->items[i],
                         (struct correction){.first_day = changed->period.first, .player = player},
                         what);
    }
    return !failed(office->err);
}

bool outdate_borrowers(struct office *office, const struct list *lender, day valid_from)
{
    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count; i++) {
        struct viewpoint view = viewpoint_now(office, lists->items[i]);
        bool borrows = false;
        for (size_t v = 0; v < view.schedule.count; v++)
            borrows |= view.list != lender &&
                       text_equal_nocase(text_or(view.schedule.items[v].rules->borrows_from, ""),
                                         lender->name);
        const struct edition *changed = borrows ? first_changed(&view, valid_from) : NULL;
        if (changed)
            correction_add(office->book, view.list,
                           (struct correction){.first_day = changed->period.first});
    }
    return !failed(office->err);
}
