/* The commands that look players up in the register. */
#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "cli/call.h"
#include "office/identity/matching.h"
#include "office/people/details.h"
#include "office/people/upkeep.h"

enum {
    ROWS_ON_A_SCREEN = 50,
    ROWS_IN_A_FILE = 1000,
    DETAIL_COLUMNS = 9,
};

/* `players find` prints the first DETAIL_COLUMNS, and `players show` all. */
static const struct column player_columns[] = {
    {"id", "ID", 0},
    {"name", "Name", 0},
    {"federation", "Fed", COLUMN_OPTIONAL},
    {"sex", "Sex", COLUMN_OPTIONAL},
    {"birth", "Born", COLUMN_OPTIONAL},
    {"club", "Club", COLUMN_OPTIONAL},
    {"title", "Title", COLUMN_OPTIONAL},
    {"fide_id", "FIDE ID", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"rating", "Rating", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"retired", NULL, 0},
    {"other_ids", NULL, 0},
    {"spellings", NULL, 0},
    {"outside_ratings", NULL, 0},
};

static size_t most_rows(struct call *call)
{
    int32_t top = option_number(call, "top", 1, INT32_MAX);
    return top ? (size_t)top : call->format == FORMAT_TABLE ? ROWS_ON_A_SCREEN : ROWS_IN_A_FILE;
}

static void add_details(struct table *table, struct office *office, uint32_t player,
                        struct edition *edition)
{
    struct person person = person_of_player(office->book, player);
    table_text(table, person.id);
    table_text(table, person.name);
    table_text(table, person.federation);
    table_text(table, arena_copy(office->arena, &person.sex, 1));
    table_text(table, birth_text(office->arena, &person));
    table_text(table, person.club);
    table_text(table, person.title);
    table_nonzero(table, person.fide_id);
    table_nonzero(table, listing_in(office->book, edition, player).rating);
}

static bool run_find(struct call *call)
{
    struct office *office = call->office;
    size_t most = most_rows(call);
    if (failed(office->err))
        return false;
    struct buffer text = {.arena = office->arena};
    for (size_t i = 0; i < call->operands.count; i++)
        buffer_format(&text, "%s%s", i > 0 ? " " : "", operand(call, i));
    struct search_result found = search_players(office, buffer_text(&text), most);
    struct edition *edition = latest_edition(office, office->list);
    if (found.players.count > 0 || call->format != FORMAT_TABLE) {
        struct table *table = call_table(call, player_columns, DETAIL_COLUMNS);
        for (size_t i = 0; i < found.players.count; i++)
            add_details(table, office, found.players.items[i], edition);
        table_end(table);
    }
    if (found.players.count == 0)
        note(office->notes, "no player fits; try fewer letters of the surname");
    if (found.more)
        note(office->notes, "more than these %zu fit; give more of the name, or a higher --top",
             most);
    return true;
}

static void show_line(struct call *call, const char *heading, const char *text)
{
    if (!text_empty(text))
        call_caption(call, "%-16s %s\n", heading, text);
}

static void show_ratings(struct call *call, uint32_t player)
{
    struct office *office = call->office;
    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count; i++) {
        struct edition *edition = latest_edition(office, lists->items[i]);
        struct listing listing = listing_in(office->book, edition, player);
        if (!edition || !listing.status)
            continue;
        show_line(call, "Rating",
                  arena_format(office->arena, "%s after %d game%s%s (%s list, %s)",
                               listing.rating ? number_text(listing.rating, 0).text : "none",
                               listing.games, plural((uint64_t)listing.games),
                               listing.inactive ? ", inactive" : "", lists->items[i]->name,
                               edition->name));
    }
    struct event_heads events = events_of_player(office->book, player, NO_DAY, LAST_DAY,
                                                 journal_now(office->book), office->arena);
    const struct event_head *last = NULL;
    size_t count = 0;
    for (size_t i = 0; i < events.count; i++) {
        count += !events.items[i].withdrawn;
        if (!events.items[i].withdrawn && (!last || events.items[i].start >= last->start))
            last = &events.items[i];
    }
    if (last)
        show_line(call, "Events",
                  arena_format(office->arena, "%zu; the latest is %s, %s", count, last->name,
                               day_text(last->start).text));
}

static void show_on_screen(struct call *call, uint32_t player, struct player_file *file,
                           bool retired)
{
    struct person person = person_of_player(call->office->book, player);
    show_line(call, "ID", person.id);
    show_line(call, "Name", person.name);
    show_line(call, "Federation", person.federation);
    show_line(call, "Sex", arena_copy(call->office->arena, &person.sex, 1));
    show_line(call, "Born", birth_text(call->office->arena, &person));
    show_line(call, "Club", person.club);
    show_line(call, "Title", person.title);
    show_line(call, "FIDE ID", person.fide_id ? number_text(person.fide_id, 0).text : NULL);
    show_line(call, "Other IDs", buffer_text(&file->ids));
    show_line(call, "Also spelt", buffer_text(&file->spellings));
    show_line(call, "Status", retired ? "retired" : NULL);
    struct book *book = call->office->book;
    show_line(call, "Member",
              player_profile(book, player, moment_now(book)).member ? "whatever the federation"
                                                                    : NULL);
    show_ratings(call, player);
    show_line(call, "Outside ratings", buffer_text(&file->outside));
}

static bool run_show(struct call *call)
{
    struct office *office = call->office;
    uint32_t player = find_player(office, operand(call, 0));
    if (!player)
        return false;
    struct player_file file = read_player_file(office, player);
    bool retired = player_profile(office->book, player, moment_now(office->book)).retired;
    if (call->format == FORMAT_TABLE) {
        show_on_screen(call, player, &file, retired);
        return true;
    }
    struct table *table = TABLE(call, player_columns);
    add_details(table, office, player, latest_edition(office, office->list));
    table_flag(table, retired, NULL);
    table_text(table, buffer_text(&file.ids));
    table_text(table, buffer_text(&file.spellings));
    table_text(table, buffer_text(&file.outside));
    table_end(table);
    return true;
}

static bool run_duplicates(struct call *call)
{
    static const struct column columns[] = {{"id", "From", 0},
                                            {"name", "Name", 0},
                                            {"other_id", "Into", 0},
                                            {"other_name", "Name", 0},
                                            {"evidence", "Evidence", 0}};
    struct office *office = call->office;
    size_t most = most_rows(call);
    if (failed(office->err))
        return false;
    struct likely_pairs pairs = find_duplicates(office, most + 1);
    if (pairs.count == 0 && call->format == FORMAT_TABLE) {
        call_caption(call, "No two players look like one person.\n");
        return true;
    }
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < MIN(pairs.count, most); i++) {
        struct person from = person_of_player(office->book, pairs.items[i].from);
        struct person into = person_of_player(office->book, pairs.items[i].into);
        table_text(table, from.id);
        table_text(table, from.name);
        table_text(table, into.id);
        table_text(table, into.name);
        table_text(table, person_evidence(office->arena, likeness_text(pairs.items[i].likeness),
                                          &from, &into));
    }
    table_end(table);
    call_caption(call, "\n`ratebook players merge FROM INTO` makes two records one.\n");
    if (pairs.count > most)
        note(office->notes, "these are the %zu likeliest pairs; a higher --top shows more", most);
    return true;
}

static const struct option_spec top_options[] = {
    {"top", "N", "at most N rows; by default 50, or 1000 in CSV and JSON"},
    {0},
};

const struct command player_commands[] = {
    {
        .name = "players find",
        .operands = "TEXT...",
        .summary = "Look players up by ID or by a part of the name",
        .details = "Case, accents and the order of words do not matter, and Latin letters find a "
                   "Greek or Cyrillic name. An empty TEXT lists everyone.",
        .example = "players find papadop g",
        .traits = READS_BOOK | ONE_LIST | ANY_LIST | PRINTS_ROWS,
        .options = {top_options},
        .run = run_find,
    },
    {
        .name = "players show",
        .operands = "PLAYER",
        .summary = "Print all that the register has on a player",
        .example = "players show 1071",
        .traits = READS_BOOK | ONE_LIST | ANY_LIST | PRINTS_ROWS,
        .run = run_show,
    },
    {
        .name = "players duplicates",
        .operands = "",
        .summary = "List pairs of records that may be one person",
        .details = "The likeliest come first. Two who played in one event, or whose FIDE IDs or "
                   "births differ, are left out.",
        .example = "players duplicates",
        .traits = READS_BOOK | PRINTS_ROWS,
        .options = {top_options},
        .run = run_duplicates,
    },
    {0},
};
