#include "cli/import.h"

#include "base/number.h"
#include "base/text.h"
#include "cli/amend.h"
#include "cli/dialect.h"
#include "cli/file_options.h"

enum {
    EVENTS_SHOWN = 30
};

const struct option_spec event_options[] = {
    {"event", "NAME", "the event's name"},
    {"start", "DATE", "its first day"},
    {"end", "DATE", "its last day"},
    {"system", "swiss|round-robin|match|team|scheveningen|knockout|card", "how it was played"},
    {"class", "CLASS", "its class, under rules that have them"},
    {0},
};

const struct option_spec report_reading_options[] = {
    {"finished", "DATE", "when the new results that have no date finished"},
    {"ids", "fide|book", "what a TRF's ID field holds; fide by default"},
    {"clubs", NULL, "a TRF's federation field holds clubs"},
    {"no-clubs", NULL, "it holds federations, whatever `settings` says"},
    {"player", "NAME", "whose games they are, in a log that names only opponents"},
    {"for", "FILE:OPTION=VALUE", "give an option to one file: b.csv:encoding=cp1253"},
    {"distinct", NULL, "an event that looks like one sent before is another"},
    {0},
};

enum event_system option_system(struct call *call)
{
    enum event_system system = SYSTEM_UNSTATED;
    const char *text = option_text(call, "system");
    if (text && !system_parse(text, &system))
        option_choice(call, "system", system_names, SYSTEM_COUNT, SYSTEM_UNSTATED);
    return system;
}

static bool book_says(struct call *call, const char *name, const char *value)
{
    return call->office->book && text_equal(book_default(call->office->book, name), value);
}

/* The last of the two counts, so that one file's can overrule the batch's. */
static bool option_clubs(struct call *call)
{
    for (size_t i = call->options.count; i-- > 0;)
        if (text_ends_with(call->options.items[i].name, "clubs"))
            return text_equal(call->options.items[i].name, "clubs");
    return book_says(call, "clubs", "yes");
}

static const char *option_name(struct call *call, const char *name)
{
    const char *text = option_text(call, name);
    return text ? text_printable(call->office->arena, text, false) : NULL;
}

static struct report_options call_reading(struct call *call)
{
    static const char *const id_kinds[] = {"fide", "book"};
    struct report_options reading = {.dialect = call_dialect(call),
                                     .event = option_name(call, "event"),
                                     .player = option_name(call, "player"),
                                     .class = option_text(call, "class"),
                                     .start = option_day(call, "start"),
                                     .end = option_day(call, "end"),
                                     .system = option_system(call),
                                     .book_ids =
                                         option_choice(call, "ids", id_kinds, COUNT_OF(id_kinds),
                                                       book_says(call, "ids", "book")),
                                     .clubs = option_clubs(call)};
    reading.dialect.among_others = true;
    if (reading.end && reading.end < reading.start)
        (void)FAIL_USAGE(call->office->err, "--end is before --start; check both dates");
    return reading;
}

struct import_request call_import_request(struct call *call)
{
    struct import_request request = {.reading = call_reading(call),
                                     .finished = option_day(call, "finished"),
                                     .distinct = option_given(call, "distinct")};
    for (size_t i = 0; i < call->operands.count; i++)
        PUSH(call->office->arena, &request.files, (struct report_file){.path = operand(call, i)});
    apply_file_options(call, call_reading, &request.files);
    return request;
}

static void print_events(struct call *call, const struct import_account *account)
{
    static const struct column columns[] = {
        {"number", "No.", COLUMN_NUMBER},      {"event", "Event", 0},
        {"new", "", COLUMN_OPTIONAL},          {"start", "Start", 0},
        {"players", "Players", COLUMN_NUMBER}, {"games", "New games", COLUMN_NUMBER},
        {"forfeits", NULL, COLUMN_NUMBER},     {"byes", NULL, COLUMN_NUMBER},
        {"unfinished", NULL, COLUMN_NUMBER},   {"known", NULL, COLUMN_NUMBER},
        {"period", "Period", COLUMN_OPTIONAL},
    };
    if (call->format == FORMAT_TABLE &&
        (account->events.count == 0 || account->events.count > EVENTS_SHOWN))
        return;
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < account->events.count; i++) {
        const struct imported_event *event = &account->events.items[i];
        table_number(table, event->head->number);
        table_text(table, event->head->name);
        table_flag(table, call->format == FORMAT_TABLE ? !event->is_new : event->is_new, "(known)");
        table_day(table, event->head->start);
        size_t counts[] = {event->head->entrants, event->added.played,     event->added.forfeits,
                           event->added.byes,     event->added.unfinished, event->added.known};
        for (size_t c = 0; c < COUNT_OF(counts); c++)
            table_number(table, (int64_t)counts[c]);
        table_text(table, event->period);
    }
    table_end(table);
    call_caption(call, "\n");
}

void add_count(struct buffer *list, size_t count, const char *noun, const char *rest)
{
    if (count > 0)
        buffer_format(list, "%s%zu %s%s%s", list->size > 0 ? ", " : "", count, noun, plural(count),
                      rest);
}

static size_t events_added_to(const struct import_account *account)
{
    size_t count = 0;
    for (size_t i = 0; i < account->events.count; i++)
        count += account->events.items[i].added.played > 0;
    return count;
}

static void print_account(struct call *call, const struct import_account *account)
{
    const struct game_counts *added = &account->added;
    for (size_t i = 0; i < account->differences.count; i++)
        call_caption(call, "%s\n%s", account->differences.items[i],
                     i + 1 == account->differences.count ? "\n" : "");
    print_events(call, account);
    struct buffer list = {.arena = call->office->arena};
    add_count(&list, account->differences.count, "difference", "");
    add_count(&list, account->new_players, "new player", "");
    add_count(&list, account->adopted_ratings, "rating", " adopted");
    const char *games =
        added->played == 0
            ? "no new games"
            : arena_format(list.arena, "%zu new game%s in %zu event%s", added->played,
                           plural(added->played), events_added_to(account),
                           plural(events_added_to(account)));
    call_caption(call, "Read %zu file%s: %s%s%s.\n", account->files, plural(account->files), games,
                 list.size > 0 ? ", " : "", buffer_text(&list));
    list.size = 0;
    add_count(&list, added->forfeits, "forfeit", "");
    add_count(&list, added->byes, "bye", "");
    add_count(&list, added->unfinished, "unfinished game", "");
    add_count(&list, added->unrated, "game", " marked or left out");
    if (list.size > 0)
        call_caption(call, "Kept but not rated: %s.\n", buffer_text(&list));
    list.size = 0;
    add_count(&list, account->known_files, "file", "");
    add_count(&list, added->known, "game", "");
    if (list.size > 0)
        call_caption(call, "Passed over, as already in the book: %s.\n", buffer_text(&list));
}

static bool run_import(struct call *call)
{
    struct import_request request = call_import_request(call);
    request.matching = call_match_options(call);
    request.received = option_day(call, "received");
    request.late = option_given(call, "late");
    request.already_rated = option_given(call, "already-rated");
    request.replace = option_given(call, "replace");
    request.add_only = option_given(call, "add-only");
    request.adopt_ratings = option_given(call, "adopt-ratings");
    if (request.late && request.already_rated)
        return FAIL_USAGE(call->office->err, "--late and --already-rated contradict each other");
    if (request.replace && request.add_only)
        return FAIL_USAGE(call->office->err, "--replace and --add-only contradict each other");
    struct amendment amendment = amendment_new(call->office, AMEND_IMPORT);
    struct amendment_account account;
    amendment.import = request;
    if (!call_amend(call, &amendment, &account))
        return false;
    if (!option_given(call, "appeal"))
        print_account(call, &account.import);
    return true;
}

const struct command import_commands[] = {
    {.name = "import",
     .operands = "FILE...",
     .summary = "Add tournament reports: TRF, PGN, cross tables or sheets of games",
     .details =
         "All of them go in, or none. A folder or a zip stands for the reports in it, and - for "
         "standard input. Games that the book has are passed over, so a growing file can be "
         "imported again. --event, --start, --end, --system and --class supply or override "
         "a report's own.",
     .example = "import reports/2002 --received 2003-01-15",
     .traits = WRITES_BOOK | ONE_LIST | PRINTS_ROWS | TAKES_GROUNDS,
     .options = {(const struct option_spec[]){
                     {"received", "DATE",
                      "when they came; after a deadline, games are rated later"},
                     {"late", NULL, "rate games of closed periods in the first open one"},
                     {"already-rated", NULL, "keep games of closed periods as history only"},
                     {"replace", NULL, "take the place of what the book has of these events"},
                     {"add-only", NULL, "keep games that the book has and a report has lost"},
                     {"adopt-ratings", NULL, "keep the reports' ratings for players who have none"},
                     {0}},
                 event_options, report_reading_options, dialect_options, match_option_specs,
                 appeal_option},
     .run = run_import},
    {0},
};
