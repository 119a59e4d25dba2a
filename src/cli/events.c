/* `events` and `event`. */
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "book/documents.h"
#include "cli/list.h"
#include "formats/reports/trf_write.h"
#include "office/intake.h"
#include "office/lookup/as_it_stands.h"
#include "office/lookup/encounters.h"
#include "office/lookup/event_report.h"
#include "office/periods/names.h"
#include "present/crosstable_rows.h"

static const struct column event_columns[] = {
    {"number", "No", COLUMN_NUMBER},
    {"event", "Event", 0},
    {"start", "Start", 0},
    {"end", "End", 0},
    {"system", "System", COLUMN_OPTIONAL},
    {"players", "Players", COLUMN_NUMBER},
    {"games", "Games", COLUMN_NUMBER},
    {"forfeits", "Forfeits", COLUMN_NUMBER},
    {"class", "Class", COLUMN_OPTIONAL},
    {"withdrawn", "", COLUMN_OPTIONAL},
};

static bool run_events(struct call *call)
{
    struct office *office = call->office;
    struct period period = {.first = NO_DAY, .last = LAST_DAY};
    if (operand(call, 0) && !find_period(office, operand(call, 0), &period))
        return false;
    struct viewpoint view = viewpoint_now(office, office->list);
    struct event_heads heads = events_in_period(&view, &period, office->arena);
    bool withdrawn_too = option_given(call, "withdrawn");
    struct table *table = TABLE(call, event_columns);
    for (size_t i = 0; i < heads.count; i++) {
        const struct event_head *head = &heads.items[i];
        if (head->withdrawn && !withdrawn_too)
            continue;
        table_number(table, head->number);
        table_text(table, head->name);
        table_day(table, head->start);
        table_day(table, head->end);
        table_text(table, system_names[head->system]);
        table_number(table, head->entrants);
        table_number(table, head->played);
        table_number(table, head->forfeits);
        table_text(table, head->class);
        table_flag(table, head->withdrawn, "withdrawn");
    }
    table_end(table);
    return true;
}

static const char *report_name(struct office *office, const struct event_report *report)
{
    return text_or(document_text(office->book, report->file_name, office->arena), "(erased)");
}

static bool write_original(struct call *call, const struct event_head *head)
{
    struct office *office = call->office;
    struct event_reports reports = event_reports_read(office->book, head->number, office->arena);
    size_t number = (size_t)option_number(call, "report", 1, INT32_MAX);
    if (option_given(call, "format"))
        return FAIL_USAGE(office->err, "an original is written as it came; leave out --format");
    if (failed(office->err))
        return false;
    if (number > reports.count || reports.count == 0)
        return FAIL(office->err, "event %u has %zu report%s; `ratebook event %u` lists them",
                    head->number, reports.count, plural(reports.count), head->number);
    if (number == 0 && reports.count > 1)
        note(office->notes, "this is the latest of %zu reports; --report N gives an earlier one",
             reports.count);
    const struct event_report *report = &reports.items[(number ? number : reports.count) - 1];
    if (system_is_terminal(call->out))
        return FAIL_USAGE(office->err,
                          "an original may hold any bytes; add -o FILE (it came as %s)",
                          report_name(office, report));
    return document_write_file(office->book, report->file, call->out) ||
           FAIL(office->err,
                "the report was erased with a player's details, or is damaged; `ratebook event %u "
                "--format trf` writes its games",
                head->number);
}

static bool write_trf(struct call *call, const struct event_head *head,
                      const struct crosstable *table, bool book_ids)
{
    struct office *office = call->office;
    struct report report = event_as_report(office, head, table);
    struct trf_style style = {book_ids, list_federation(office->list, UINT32_MAX)};
    struct reading reading = office_reading(office);
    if (table->rounds == 0 && report.events->game_count > 0)
        note(office->notes, "a TRF needs rounds, so the games are numbered in the order played");
    return trf_write(call->out, &report, style, &reading);
}

static void print_periods(struct call *call, const struct crosstable *table)
{
    const struct editions *editions = &table->editions;
    size_t closed = 0;
    while (closed < editions->count && editions->items[closed]->key != 0)
        closed++;
    if (closed == 1)
        call_caption(call, "Rated in edition %s\n", editions->items[0]->name);
    if (closed > 1)
        call_caption(call, "Rated in %zu editions, from %s to %s\n", closed,
                     editions->items[0]->name, editions->items[closed - 1]->name);
    if (closed < editions->count)
        call_caption(call, "%s is still open: its figures are as they stand, and not published\n",
                     editions->items[closed]->period.name);
}

static void print_heading(struct call *call, const struct event_head *head,
                          const struct crosstable *table)
{
    call_caption(call, "Event %u: %s%s\n", head->number, head->name,
                 head->withdrawn ? " (withdrawn, and not rated)" : "");
    call_caption(call, "%s to %s%s%s", day_text(head->start).text, day_text(head->end).text,
                 head->system ? ", " : "", system_names[head->system]);
    if (head->class)
        call_caption(call, ", class %s", head->class);
    call_caption(call, "\n%u player%s, %u game%s, %u forfeit%s\n", head->entrants,
                 plural(head->entrants), head->played, plural(head->played), head->forfeits,
                 plural(head->forfeits));
    print_periods(call, table);
    call_caption(call, "\n");
}

static void print_reports(struct call *call, const struct event_head *head)
{
    struct office *office = call->office;
    struct event_reports reports = event_reports_read(office->book, head->number, office->arena);
    call_caption(call, "\n");
    for (size_t i = 0; i < reports.count; i++)
        call_caption(call, "Report %zu: %s (journal entry %u)\n", i + 1,
                     report_name(office, &reports.items[i]), reports.items[i].entry);
}

static bool run_event(struct call *call)
{
    static const char *const ids[] = {"fide", "book"};
    struct office *office = call->office;
    bool book_ids = option_choice(call, "ids", ids, COUNT_OF(ids), 0) == 1;
    struct event_head head;
    if (failed(office->err) || !find_event(office, operand(call, 0), &head))
        return false;
    if (option_given(call, "original") || option_given(call, "report"))
        return write_original(call, &head);
    struct crosstable table;
    if (!draw_as_it_stands(office, &head, &table))
        return false;
    if (text_equal(option_text(call, "format"), "trf"))
        return write_trf(call, &head, &table, book_ids);
    print_heading(call, &head, &table);
    crosstable_write(call->out, call->format, office->book, &table, office->arena);
    print_reports(call, &head);
    return true;
}

static const struct option_spec events_options[] = {
    {"withdrawn", NULL, "the withdrawn events too"},
    {0},
};

static const struct option_spec event_options[] = {
    {"original", NULL, "write the event's latest report, byte for byte as it was received"},
    {"report", "N", "write that report instead, counted from the first"},
    {"ids", "fide|book", "what the ID field of a TRF holds; fide by default"},
    {0},
};

const struct command event_commands[] = {
    {.name = "events",
     .operands = "[PERIOD]",
     .summary = "List the events, or those with games rated in one period",
     .example = "events 2002",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {events_options},
     .run = run_events},
    {.name = "event",
     .operands = "EVENT",
     .summary = "Show an event's crosstable with the rating changes",
     .details = "EVENT is a number from `events`, or a name. A game reads 12w1: the opponent's "
                "place, the colour (? if unknown) and the score, with + and - for forfeits. While "
                "the period is "
                "open, the changes are as they stand. --format trf writes the event as TRF16, with "
                "all corrections.",
     .example = "event \"Spring Open\"",
     .traits = READS_BOOK | ONE_LIST | ANY_LIST | PRINTS_ROWS,
     .formats = "trf",
     .options = {event_options},
     .run = run_event},
    {0},
};
