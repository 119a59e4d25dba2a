/* editions, log and verify. */
#include "book/journal.h"

#include "base/number.h"
#include "base/text.h"
#include "book/editions.h"
#include "cli/call.h"
#include "office/editions/verify.h"
#include "office/periods/names.h"
#include "office/periods/viewpoint.h"

enum {
    SHORT_DIGEST_DIGITS = 16,
    DAY_SECONDS = 24 * 60 * 60,
};

/* An aligned table has room only for its start, which `verify --digest` takes too. */
static void table_digest(struct call *call, struct table *table, struct digest digest)
{
    struct digest_text hex = digest_text(digest);
    if (call->format == FORMAT_TABLE)
        hex.text[SHORT_DIGEST_DIGITS] = '\0';
    table_text(table, hex.text);
}

static bool run_editions(struct call *call)
{
    static const struct column columns[] = {
        {"edition", "Edition", 0},
        {"published", "Published", 0},
        {"valid_from", "Valid from", 0},
        {"players", "Players", COLUMN_NUMBER},
        {"digest", "Digest", 0},
        {"state", "State", 0},
        {"taken_over", "", COLUMN_OPTIONAL},
        {"rules", NULL, 0},
        {"entry", NULL, COLUMN_NUMBER},
    };
    struct office *office = call->office;
    struct editions all = editions_by_period(office->list->editions, office->arena);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < all.count; i++) {
        const struct edition *edition = all.items[i];
        table_text(table, edition->name);
        table_day(table, edition->published);
        table_day(table, edition->valid_from);
        table_number(table, edition->players);
        table_digest(call, table, edition_digest(office->book, edition));
        table_text(table, edition_state(office->book, edition));
        table_flag(table, edition->taken_over, "taken over");
        table_text(table, edition->rule_version.rules->name);
        table_number(table, edition->entry);
    }
    table_end(table);
    return true;
}

/* "player 1017; event 3" */
static const char *subjects_text(struct office *office, const struct journal_entry *entry)
{
    struct buffer text = {.arena = office->arena};
    for (size_t i = 0; i < entry->subjects.count; i++) {
        const struct subject *subject = &entry->subjects.items[i];
        buffer_add_text(&text, text.size > 0 ? "; " : "");
        if (subject->kind == SUBJECT_PLAYER)
            buffer_format(&text, "player %s", player_label(office->book, subject->key)->id);
        else
            buffer_format(&text, "%s %u", subject->kind == SUBJECT_EVENT ? "event" : "appeal",
                          subject->key);
    }
    return buffer_text(&text);
}

static bool run_log(struct call *call)
{
    static const struct column columns[] = {
        {"entry", "No.", COLUMN_NUMBER},
        {"time", "Time (UTC)", 0},
        {"officer", "Officer", 0},
        {"command", "Command", 0},
        {"cause", "Cause", COLUMN_OPTIONAL},
        {"reason", "Reason", COLUMN_OPTIONAL},
        {"digest", NULL, 0},
        {"about", NULL, 0},
    };
    struct office *office = call->office;
    uint32_t now = journal_now(office->book);
    uint32_t last = (uint32_t)option_number(call, "last", 1, INT32_MAX);
    if (failed(office->err))
        return false;
    struct journal_entries entries =
        journal_read(office->book, last && last < now ? now - last + 1 : 1, now, office->arena);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < entries.count; i++) {
        const struct journal_entry *entry = &entries.items[i];
        int seconds = (int)(entry->time % DAY_SECONDS);
        table_number(table, entry->number);
        table_text(table, arena_format(
                              office->arena, "%s %02d:%02d:%02d",
                              day_text(day_of(1970, 1, 1) + (day)(entry->time / DAY_SECONDS)).text,
                              seconds / 3600, seconds / 60 % 60, seconds % 60));
        table_text(table, text_or(entry->officer, "(erased)"));
        table_text(table, text_or(entry->command_line, entry->command));
        table_text(table, cause_names[entry->cause]);
        table_text(table, entry->reason);
        table_digest(call, table, entry->digest);
        table_text(table, subjects_text(office, entry));
    }
    table_end(table);
    return true;
}

static bool run_verify(struct call *call)
{
    struct office *office = call->office;
    struct verify_request request = {.digest = option_text(call, "digest")};
    if (operand(call, 0) || option_given(call, "list"))
        request.list = office->list;
    if (operand(call, 0))
        request.edition = find_edition(office, operand(call, 0));
    struct verify_account account;
    if (failed(office->err) || !verify_book(office, &request, &account))
        return false;
    call_caption(call,
                 "The book is sound: %zu edition%s recomputed, and all %u journal entries match "
                 "their digests.\n",
                 account.editions, plural(account.editions), account.entries);
    if (account.digest_of)
        call_caption(call, "The digest is that of %s: the book up to then is as it was.\n",
                     account.digest_of);
    return true;
}

const struct command journal_commands[] = {
    {.name = "editions",
     .summary = "List every edition that was ever published",
     .example = "editions",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .run = run_editions},
    {.name = "log",
     .summary = "Show the journal: who changed what, when and why",
     .example = "log --last 10",
     .traits = READS_BOOK | PRINTS_ROWS,
     .options = {(const struct option_spec[]){{"last", "N", "only the last N entries"}, {0}}},
     .run = run_log},
    {.name = "verify",
     .operands = "[EDITION]",
     .summary = "Recompute the editions, and check the journal",
     .details = "It exits 1, naming each place, if anything differs from what was stored.",
     .example = "verify",
     .traits = READS_BOOK | ONE_LIST | ANY_LIST,
     .options = {(const struct option_spec[]){
         {"digest", "HEX", "also check the book against the digest printed on a list"}, {0}}},
     .run = run_verify},
    {0},
};
