/* `events` and `event`. */
#include "book/journal.h"
#include "cli/call.h"

static const struct column event_columns[] = {
    {"number", "No", COLUMN_NUMBER},
    {"event", "Event", 0},
    {"start", "Start", 0},
    {"end", "End", 0},
    {"system", "System", COLUMN_OPTIONAL},
    {"players", "Players", COLUMN_NUMBER},
    {"games", "Games", COLUMN_NUMBER},
    {"forfeits", "Forfeits", COLUMN_NUMBER},
};

static bool run_events(struct call *call)
{
    struct office *office = call->office;
    struct event_heads heads = events_between(office->book, office->list->key, NO_DAY, LAST_DAY,
                                              journal_now(office->book), office->arena);
    struct table *table = TABLE(call, event_columns);
    for (size_t i = 0; i < heads.count; i++) {
        const struct event_head *head = &heads.items[i];
        if (head->withdrawn)
            continue;
        table_number(table, head->number);
        table_text(table, head->name);
        table_day(table, head->start);
        table_day(table, head->end);
        table_text(table, system_names[head->system]);
        table_number(table, head->entrants);
        table_number(table, head->played);
        table_number(table, head->forfeits);
    }
    table_end(table);
    return true;
}

const struct command event_commands[] = {
    {.name = "events",
     .summary = "List the events",
     .example = "events",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .run = run_events},
    {0},
};
