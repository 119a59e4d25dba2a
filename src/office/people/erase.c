/* Erasing a person. A stored file or text that mentions them goes whole, since its digest would fit
 * no edited copy. */
#include "base/map.h"
#include "base/text.h"
#include "book/appeals.h"
#include "book/documents.h"
#include "book/journal.h"
#include "book/labels.h"
#include "office/people/traces.h"
#include "office/people/upkeep.h"

struct erasure {
    struct office *office;
    struct player_keys records;
    struct traces *traces;
    struct map players;   /* the same records */
    struct map appeals;   /* that they made */
    struct map edits;     /* entries that changed their record */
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
        mark(&erasure->appeals, step->number);
        struct appeal_items items = appeal_items_read(book, step->number, arena);
        for (size_t n = 0; n < items.count; n++) {
            mark(&erasure->entries, items.items[n].entry);
            mark(&erasure->documents, items.items[n].content);
            mark(&erasure->documents, items.items[n].title);
        }
    }
}

static bool is_about_them(const struct erasure *erasure, const struct journal_entry *entry,
                          enum subject_kind kind)
{
    const struct map *theirs = kind == SUBJECT_APPEAL ? &erasure->appeals : &erasure->players;
    for (size_t i = 0; i < entry->subjects.count; i++)
        if (entry->subjects.items[i].kind == kind &&
            is_marked(theirs, entry->subjects.items[i].key))
            return true;
    return false;
}

/* An edit of their record may hold a name, a date or an ID that the record has since lost. */
static void mark_entries(struct erasure *erasure)
{
    struct arena scratch = {0};
    struct journal_entries entries = journal_read(erasure->office->book, 1, UINT32_MAX, &scratch);
    for (size_t i = 0; i < erasure->records.count; i++)
        mark(&erasure->players, erasure->records.items[i]);
    for (size_t i = 0; i < entries.count; i++) {
        const struct journal_entry *entry = &entries.items[i];
        if (is_about_them(erasure, entry, SUBJECT_APPEAL))
            mark(&erasure->entries, entry->number);
        if (is_about_them(erasure, entry, SUBJECT_PLAYER) &&
            (text_equal(entry->command, "players edit") ||
             text_equal(entry->command, "correct player")))
            mark(&erasure->edits, entry->number);
    }
    arena_free(&scratch);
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
                  (head->role == ROLE_COMMAND_LINE && is_marked(&erasure->edits, head->entry));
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
    const char *rest = text_without_traces(erasure->traces, name, ERASED_NAME);
    if (text_equal(rest, name))
        return NULL;
    erasure->account->event_names++;
    return rest;
}

static const char *reword(void *context, const char *text)
{
    struct erasure *erasure = context;
    if (!text_has_traces(erasure->traces, text, REACH_FULL_NAME))
        return NULL;
    erasure->account->texts++;
    return text_without_traces(erasure->traces, text, ERASED_NAME);
}

static void name_place(void *context, const char *place, const char *owner, const char *text)
{
    struct erasure *erasure = context;
    if (text_has_traces(erasure->traces, text, REACH_FULL_NAME))
        note(erasure->office->notes,
             "the name may still stand in %s %s, which an erasure does not change", place, owner);
}

static void clean_own_entry(struct erasure *erasure)
{
    struct office *office = erasure->office;
    struct journal_entry *entry = journal_current(office->book);
    struct buffer line = {.arena = office->arena};
    buffer_add_text(&line, entry->command);
    for (size_t i = erasure->records.count; i-- > 0;)
        buffer_format(&line, " %s", player_label(office->book, erasure->records.items[i])->id);
    entry->command_line = buffer_text(&line);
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
                              .players.arena = office->arena,
                              .appeals.arena = office->arena,
                              .edits.arena = office->arena,
                              .events.arena = office->arena,
                              .documents.arena = office->arena,
                              .entries.arena = office->arena,
                              .account = account};
    *account = (struct erasure_account){.records = erasure.records.count};
    erasure.traces = traces_of(book, &erasure.records, office->arena);
    mark_reports(&erasure);
    mark_appeals(&erasure);
    mark_entries(&erasure);
    clean_own_entry(&erasure);
    struct document_heads documents = documents_kept(book, office->arena);
    for (size_t i = 0; i < documents.count && !failed(office->err); i++) {
        progress_show(office->progress, "Erasing", (int64_t)i, (int64_t)documents.count);
        erase_if_theirs(&erasure, &documents.items[i]);
    }
    register_rename_events(book, rename_event, &erasure);
    for (size_t i = 0; i < erasure.records.count; i++)
        register_erase(book, erasure.records.items[i]);
    labels_reword(book, reword, &erasure);
    labels_visit_lasting(book, name_place, &erasure);
    book_compact_on_commit(book);
    return !failed(office->err);
}
