/* status: what is open, and what to do next. */
#include "office/periods/status.h"
#include "base/number.h"
#include "base/text.h"
#include "book/players.h"
#include "cli/notices.h"
#include "office/appeals/docket.h"
#include "office/editions/upgrades.h"

static const struct column columns[] = {
    {"list", NULL, 0},
    {"period", "Period", 0},
    {"state", "State", 0},
    {"events", "Events", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"games", "Games", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"unfinished", "Unfinished", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"reports_due", "Reports due", COLUMN_OPTIONAL},
};

static void add_rows(struct table *table, const struct viewpoint *view,
                     const struct open_periods *open)
{
    const struct edition *stale = viewpoint_first_stale(view);
    for (size_t i = 0; i < view->editions.count; i++) {
        const struct edition *edition = view->editions.items[i];
        bool outdated = stale && edition->period.last >= stale->period.last;
        if (!outdated && i + 1 < view->editions.count)
            continue;
        table_text(table, view->list->name);
        table_text(table, edition->period.name);
        table_text(table, arena_format(view->office->arena, "%s %s",
                                       edition->taken_over && !outdated ? "taken over as"
                                       : outdated                       ? "out of date:"
                                                                        : "published as",
                                       edition->name));
        for (int blank = 0; blank < 4; blank++)
            table_blank(table);
    }
    for (size_t i = 0; i < open->count; i++) {
        const struct open_period *p = &open->items[i];
        table_text(table, view->list->name);
        table_text(table, p->period.name);
        table_text(table, p->period.last < view->office->today    ? "open, and has ended"
                          : p->period.first > view->office->today ? "open, in the future"
                                                                  : "open");
        table_number(table, (int64_t)p->events);
        table_number(table, (int64_t)p->games);
        table_nonzero(table, (int64_t)p->unfinished);
        table_day(table, period_reports_due(&viewpoint_rules(view, p->period.last)->rules->calendar,
                                            &p->period));
    }
}

static const char *next_step_words(const struct viewpoint *view, const struct open_periods *open)
{
    struct office *office = view->office;
    const char *list = list_option(office, view->list);
    enum next_step step = next_step(view, open);
    if (step == STEP_REPUBLISH)
        return arena_format(office->arena, "`ratebook republish%s` brings the editions up to date",
                            list);
    if (step == STEP_BEGIN)
        return "`ratebook takeover` loads your last list, or `ratebook import` your reports";
    const struct open_period *first = &open->items[0];
    if (step == STEP_IMPORT)
        return arena_format(office->arena, "`ratebook import%s FILE` adds the reports of %s", list,
                            first->period.name);
    if (step == STEP_FORECAST)
        return arena_format(office->arena, "`ratebook forecast%s` shows %s as it stands", list,
                            first->period.name);
    return arena_format(office->arena, "once all its reports are in, `ratebook close %s%s`",
                        first->period.name, list);
}

static void print_numbers(struct call *call, const char *lead, struct buffer *numbers,
                          const char *rest)
{
    if (numbers->size > 0)
        call_caption(call, "%s: %s%s.\n", lead, buffer_text(numbers), rest);
}

static void print_appeals(struct call *call, const struct list *list)
{
    struct office *office = call->office;
    struct appeals appeals = appeals_read(office->book, 0, false, office->arena);
    struct buffer open = {.arena = office->arena};
    struct buffer waiting = {.arena = office->arena};
    for (size_t i = 0; i < appeals.count; i++) {
        const struct appeal *appeal = &appeals.items[i];
        struct buffer *numbers = appeal->state == APPEAL_OPEN ? &open : &waiting;
        if (appeal->list == list->key &&
            (numbers == &open || appeal_awaits_edition(office, appeal)))
            buffer_format(numbers, "%s%u", numbers->size > 0 ? ", " : "", appeal->number);
    }
    print_numbers(call, "Open appeals", &open, "; see `ratebook appeal list`");
    print_numbers(call, "Appeals decided, but not yet republished", &waiting, "");
}

static bool run_status(struct call *call)
{
    struct office *office = call->office;
    const struct lists *lists = book_lists(office->book);
    uint32_t players = players_last_key(office->book);
    call_caption(call, "%s: %u player%s\n", book_path(office->book), players, plural(players));
    struct table *table = call->format == FORMAT_TABLE ? NULL : TABLE(call, columns);
    for (size_t i = 0; i < lists->count; i++) {
        if (option_given(call, "list") && lists->items[i] != office->list)
            continue;
        struct viewpoint view = viewpoint_now(office, lists->items[i]);
        struct open_periods open = open_periods(&view);
        const char *federation = list_federation(view.list, view.as_of);
        call_caption(call, "\nThe %s list, under %s%s%s\n", view.list->name,
                     viewpoint_rules(&view, viewpoint_first_open_day(&view))->rules->name,
                     federation ? ", for " : "", text_or(federation, ""));
        if (open.count > 0) {
            struct table *rows = table ? table : TABLE(call, columns);
            add_rows(rows, &view, &open);
            if (!table)
                table_end(rows);
        }
        print_appeals(call, view.list);
        note_upgrades(&view);
        call_caption(call, "Next: %s.\n", next_step_words(&view, &open));
    }
    if (table)
        table_end(table);
    return true;
}

const struct command status_commands[] = {
    {.name = "status",
     .summary = "Show what is open, and what to do next",
     .example = "status",
     .traits = READS_BOOK | ONE_LIST | ANY_LIST | PRINTS_ROWS,
     .run = run_status},
    {0},
};
