/* Erasing a person. A stored file or text that mentions them goes whole, since its digest would fit
 * no edited copy. */
#include "base/map.h"
#include "base/text.h"
#include "book/appeals.h"
#include "book/documents.h"
#include "book/journal.h"
#include "office/people/traces.h"
#include "office/people/upkeep.h"

struct erasure {
    struct office *office;
    struct player_keys records;
    struct traces *traces;
    struct texts ids;
    struct map events;    /* that they entered */
    struct map documents; /* that are theirs, whatever they say */
    struct map entries;   /* of the journal, all of whose documents are */
    struct erasure_account *account;
};

static void mark(struct map *set, uint32_t key)
{
    *map_at(set, &key, sizeof key) = 1;
}

static bool is_marked(const struct map *set, uint32_t key)
{
    return map_get(set, &key, sizeof key) != 0;
}

/* A report may have them under any name, so each one of their events goes. */
static void mark_reports(struct erasure *erasure)
{
    struct book *book = erasure->office->book;
    struct arena *arena = erasure->office->arena;
    for (size_t i = 0; i < erasure->records.count; i++) {
        uint32_t record = erasure->records.items[i];
        struct event_numbers events = events_shared(book, record, record, arena);
        for (size_t e = 0; e < events.count; e++) {
            struct event_reports reports = event_reports_read(book, events.items[e], arena);
            mark(&erasure->events, events.items[e]);
            for (size_t r = 0; r < reports.count; r++)
                mark(&erasure->documents, reports.items[r].file);
        }
    }
}

/* The entries that follow a decision repeat its command line, and the reasons of its claims. */
static void mark_applied_claims(struct erasure *erasure, const struct appeal *step)
{
    struct office *office = erasure->office;
    const char *line = journal_get(office->book, step->entry, office->arena).command_line;
    for (uint32_t entry = step->entry + 1;
         line && step->applied &&
         text_equal(journal_get(office->book, entry, office->arena).command_line, line);
         entry++)
        mark(&erasure->entries, entry);
}

/* Their own appeals are about them throughout, and evidence may be a scan that nothing can read. */
static void mark_appeals(struct erasure *erasure)
{
    struct book *book = erasure->office->book;
    struct arena *arena = erasure->office->arena;
    struct appeals steps = appeals_read(book, 0, true, arena);
    for (size_t i = 0; i < steps.count; i++) {
        const struct appeal *step = &steps.items[i];
        if (player_survivor(book, step->player, journal_now(book)) != erasure->records.items[0])
            continue;
        mark(&erasure->entries, step->entry);
        mark_applied_claims(erasure, step);
        struct appeal_items items = appeal_items_read(book, step->number, arena);
        for (size_t n = 0; n < items.count; n++) {
            mark(&erasure->entries, items.items[n].entry);
            mark(&erasure->documents, items.items[n].content);
            mark(&erasure->documents, items.items[n].title);
        }
    }
}

static void gather_ids(struct erasure *erasure)
{
    struct book *book = erasure->office->book;
    struct arena *arena = erasure->office->arena;
    for (size_t i = 0; i < erasure->records.count; i++) {
        struct texts ids = register_former_ids(book, erasure->records.items[i], arena);
        PUSH(arena, &ids, player_label(book, erasure->records.items[i])->id);
        for (size_t n = 0; n < ids.count; n++)
            PUSH(arena, &erasure->ids, arena_format(arena, " %s ", ids.items[n]));
    }
}

/* An edit of their record may hold a name, a date or an ID that the record has since lost. */
static bool edits_them(const struct erasure *erasure, uint32_t entry, struct arena *scratch)
{
    struct journal_entry found = journal_get(erasure->office->book, entry, scratch);
    if (!found.command_line || (!text_equal(found.command, "players edit") &&
                                !text_equal(found.command, "correct player")))
        return false;
    const char *line = arena_format(scratch, "%s ", found.command_line);
    for (size_t i = 0; i < erasure->ids.count; i++)
        if (strstr(line, erasure->ids.items[i]))
            return true;
    return false;
}

static void erase_if_theirs(struct erasure *erasure, const struct document_head *head)
{
    struct book *book = erasure->office->book;
    struct arena scratch = {0};
    const char *text = document_text(book, head->document, &scratch);
    enum reach reach =
        head->role == ROLE_REPORT || head->role == ROLE_OFFICER ? REACH_FULL_NAME : REACH_ANY_NAME;
    bool theirs = is_marked(&erasure->documents, head->document) ||
                  (head->role != ROLE_OFFICER && is_marked(&erasure->entries, head->entry)) ||
                  (text ? text_has_traces(erasure->traces, text, reach)
                        : file_has_traces(erasure->traces, book, head->document, reach)) ||
                  (head->role == ROLE_COMMAND_LINE && edits_them(erasure, head->entry, &scratch));
    if (theirs && document_erase(book, head->document))
        ++*(text ? &erasure->account->texts : &erasure->account->files);
    arena_free(&scratch);
}

static const char *rename_event(void *context, uint32_t event, const char *name)
{
    struct erasure *erasure = context;
    enum reach reach = is_marked(&erasure->events, event) ? REACH_ANY_NAME : REACH_FULL_NAME;
    if (!text_has_traces(erasure->traces, name, reach))
        return NULL;
    const char *rest = text_without_traces(erasure->traces, name);
    if (text_equal(rest, name))
        return NULL;
    erasure->account->event_names++;
    return rest;
}

static void clean_own_entry(struct erasure *erasure)
{
    struct office *office = erasure->office;
    struct journal_entry *entry = journal_current(office->book);
    entry->command_line = arena_format(office->arena, "%s %s", entry->command,
                                       player_label(office->book, erasure->records.items[0])->id);
    if (entry->reason && text_has_traces(erasure->traces, entry->reason, REACH_ANY_NAME))
        entry->reason = NULL;
    if (entry->officer && text_has_traces(erasure->traces, entry->officer, REACH_FULL_NAME))
        entry->officer = NULL;
}

bool erase_player(struct office *office, uint32_t player, struct erasure_account *account)
{
    struct book *book = office->book;
    struct erasure erasure = {.office = office,
                              .records =
                                  player_records(book, player, journal_now(book), office->arena),
                              .events.arena = office->arena,
                              .documents.arena = office->arena,
                              .entries.arena = office->arena,
                              .account = account};
    *account = (struct erasure_account){.records = erasure.records.count};
    erasure.traces = traces_of(book, &erasure.records, office->arena);
    gather_ids(&erasure);
    mark_reports(&erasure);
    mark_appeals(&erasure);
    clean_own_entry(&erasure);
    struct document_heads documents = documents_kept(book, office->arena);
    for (size_t i = 0; i < documents.count && !failed(office->err); i++) {
        progress_show(office->progress, "Erasing", (int64_t)i, (int64_t)documents.count);
        erase_if_theirs(&erasure, &documents.items[i]);
    }
    register_rename_events(book, rename_event, &erasure);
    for (size_t i = 0; i < erasure.records.count; i++)
        register_erase(book, erasure.records.items[i]);
    book_compact_on_commit(book);
    return !failed(office->err);
}
