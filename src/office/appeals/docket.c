#include "office/appeals/docket.h"

#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/rewind.h"
#include "office/corrections/amendment_json.h"
#include "office/intake.h"
#include "office/periods/viewpoint.h"

enum {
    MOST_EVIDENCE_BYTES = 100 * 1024 * 1024
};

bool find_appeal(struct office *office, const char *number, bool must_be_open,
                 struct appeal *appeal)
{
    int64_t wanted;
    if (!number_parse(number, 0, &wanted) || wanted < 1 || wanted > INT32_MAX)
        return FAIL_USAGE(office->err, "\"%s\" is not an appeal's number", number) ||
               OFFER(office->err, WAY_APPEALS, NULL, "list the appeals");
    struct appeals found = appeals_read(office->book, (uint32_t)wanted, false, office->arena);
    if (found.count == 0)
        return FAIL(office->err, "there is no appeal %s", number) ||
               OFFER(office->err, WAY_APPEALS, NULL, "list the appeals");
    *appeal = found.items[0];
    if (must_be_open && appeal->state != APPEAL_OPEN)
        return FAIL(office->err,
                    "appeal %u has been %s; open a new one, or make the correction without it",
                    appeal->number, appeal->state == APPEAL_WITHDRAWN ? "withdrawn" : "decided");
    office->list = list_with_key(office->book, appeal->list);
    return office->list && appeal_edition(office, appeal);
}

struct edition *appeal_edition(struct office *office, const struct appeal *appeal)
{
    const struct list *list = list_with_key(office->book, appeal->list);
    for (size_t i = 0; list && i < list->editions.count; i++)
        if (list->editions.items[i]->key == appeal->edition)
            return list->editions.items[i];
    (void)(FAIL_FINAL(office->err, "the edition of appeal %u is missing", appeal->number) ||
           OFFER(office->err, WAY_VERIFY, NULL, "check the book"));
    return NULL;
}

static bool pack_file(struct office *office, struct intake *intake, const char *path,
                      struct packed_file *packed)
{
    if (system_path_info(path).size > MOST_EVIDENCE_BYTES ||
        system_path_info(path).kind == PATH_DEVICE)
        return FAIL(office->err, "%s: an appeal keeps only plain files of up to %d MB", path,
                    MOST_EVIDENCE_BYTES / 1024 / 1024);
    if (!intake_open(intake, path))
        return false;
    intake_close(intake, packed);
    return !failed(office->err);
}

static uint32_t add_file(struct office *office, uint32_t appeal, enum appeal_item_kind kind,
                         const char *path, const struct packed_file *packed)
{
    struct appeal_item item = {
        .kind = kind,
        .content = document_add_file(office->book,
                                     kind == ITEM_REPORT ? ROLE_REPORT : ROLE_EVIDENCE, packed)};
    const char *name = text_printable(office->arena, office_file_name(office, path), false);
    item.title = document_add_text(office->book, ROLE_FILE_NAME, name);
    appeal_item_store(office->book, appeal, item);
    return item.content;
}

static bool drop_item(struct office *office, const struct appeal *appeal, uint32_t number)
{
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    if (number > items.count || items.items[number - 1].kind == ITEM_DROPPED)
        return FAIL(office->err, "appeal %u has no item %u", appeal->number, number) ||
               OFFER(office->err, WAY_SHOW_APPEAL, number_text(appeal->number, 0).text,
                     "see its items");
    if (items.items[number - 1].kind == ITEM_REPORT)
        return FAIL(
            office->err,
            "item %u is a file that a held import reads; drop that correction, which follows it",
            number);
    items.items[number - 1].kind = ITEM_DROPPED;
    return appeal_item_store(office->book, appeal->number, items.items[number - 1]);
}

bool appeal_record(struct office *office, struct appeal *appeal,
                   const struct appeal_details *details)
{
    appeal->filed = details->filed ? details->filed : appeal->filed;
    appeal->fee_paid = (appeal->fee_paid || details->fee_paid) && !details->fee_unpaid;
    if (details->club)
        appeal->club = document_add_text(office->book, ROLE_APPEAL_TEXT, details->club);
    if (details->claim)
        appeal->claim = document_add_text(office->book, ROLE_APPEAL_TEXT, details->claim);
    if (!appeal_store(office->book, appeal) ||
        (details->dropped_item && !drop_item(office, appeal, details->dropped_item)))
        return false;
    struct intake *intake = intake_new(office, true);
    for (size_t i = 0; i < details->evidence.count; i++) {
        struct packed_file packed;
        if (pack_file(office, intake, details->evidence.items[i], &packed))
            add_file(office, appeal->number, ITEM_EVIDENCE, details->evidence.items[i], &packed);
    }
    intake_free(intake);
    return !failed(office->err);
}

/* The files that a held import reads: its reports, and then any answers to --match. */
struct held_files {
    struct report_files files;
    struct packed_file *packed;
};

static bool pack_held_files(struct office *office, struct intake *intake,
                            const struct import_request *import, struct held_files *held)
{
    if (!import_list_files(office, &import->files, &held->files))
        return false;
    if (import->matching.answers_file)
        PUSH(office->arena, &held->files,
             (struct report_file){.path = import->matching.answers_file});
    held->packed = NEW_ARRAY(office->arena, struct packed_file, held->files.count);
    for (size_t i = 0; i < held->files.count; i++)
        pack_file(office, intake, held->files.items[i].path, &held->packed[i]);
    return !failed(office->err);
}

/* Stores the files with the appeal, and has the import read them from there. */
static void store_held_files(struct office *office, const struct appeal *appeal,
                             const struct held_files *held, struct import_request *import)
{
    for (size_t i = 0; i < held->files.count; i++) {
        struct report_file *file = &held->files.items[i];
        file->document =
            add_file(office, appeal->number, ITEM_REPORT, file->path, &held->packed[i]);
        file->path = office_file_name(office, file->path);
    }
    import->files = held->files;
    if (import->matching.answers_file)
        import->matching.answers_document = import->files.items[--import->files.count].document;
}

static bool came_later(struct office *office, const struct amendment *amendment, uint32_t as_of)
{
    struct event_head head;
    struct stored_event event = {0};
    return !event_head_read(office->book, amendment->event, as_of, &head, office->arena) ||
           (amendment->game && event_read(office->book, &head, as_of, &event, office->arena) &&
            amendment->game > event.games.count);
}

bool appeal_begin_trial(struct office *office, const struct appeal *appeal,
                        const struct claims *claims)
{
    const struct edition *edition = appeal_edition(office, appeal);
    if (!edition)
        return false;
    struct event_numbers kept = {0};
    for (size_t i = 0; i < claims->count; i++) {
        const struct amendment *amendment = &claims->items[i].amendment;
        if (amendment->event && came_later(office, amendment, edition->entry))
            PUSH(office->arena, &kept, amendment->event);
    }
    return book_begin_rehearsal(office->book) &&
           book_rewind(office->book, edition->entry, edition->period.last, kept);
}

/* What is said while changes are only tried out would tell of things that do not happen. */
static bool try_out(struct office *office, const struct appeal *appeal, struct amendment amendment,
                    const struct held_files *files, struct amendment_account *account)
{
    struct messages unsaid = {0};
    struct office trial = *office;
    struct claims claims = {0};
    struct journal_entry entry = *journal_current(office->book);
    entry.reason = "a trial";
    trial.notes = &unsaid;
    amendment.import.matching.ask = NULL; /* answers at a prompt would be lost with the trial */
    if (!appeal_claims(office, appeal, &claims))
        return false;
    PUSH(office->arena, &claims, (struct claim){.amendment = amendment});
    struct claims earlier = {.items = claims.items, .count = claims.count - 1};
    bool tried = appeal_begin_trial(office, appeal, &claims) &&
                 claims_apply(&trial, &earlier, true) && journal_begin(office->book, entry);
    if (tried)
        store_held_files(office, appeal, files, &amendment.import);
    tried = tried && amendment_apply(&trial, &amendment, account);
    messages_free(&unsaid);
    return tried && book_undo_rehearsal(office->book);
}

bool appeal_hold(struct office *office, const struct appeal *appeal,
                 const struct amendment *amendment, struct amendment_account *account)
{
    if (journal_current(office->book)->cause == CAUSE_NONE)
        return FAIL(office->err, "an appeal's verdict rests on whose error it was") ||
               OFFER(office->err, WAY_CAUSE, NULL, "say whose");
    struct intake *intake = intake_new(office, true);
    struct held_files files = {0};
    bool tried = pack_held_files(office, intake, &amendment->import, &files) &&
                 try_out(office, appeal, *amendment, &files, account);
    /* A claim that changes nothing would still win the appeal by its cause. */
    if (tried && account->changed) {
        account->held = true;
        struct amendment held = *amendment;
        store_held_files(office, appeal, &files, &held.import);
        struct appeal_item item = {.kind = ITEM_CORRECTION};
        item.content = document_add_text(office->book, ROLE_APPEAL_TEXT,
                                         amendment_to_json(&held, office->arena));
        item.title = document_add_text(office->book, ROLE_APPEAL_TEXT, account->description);
        appeal_item_store(office->book, appeal->number, item);
    }
    intake_free(intake);
    return !failed(office->err);
}

static bool refuse_claim(struct office *office, const struct claim *claim, const char *why)
{
    return FAIL(office->err,
                "the correction held as item %u of appeal %u %s; it can be entered anew if it is "
                "still wanted",
                claim->item, claim->appeal, why) ||
           OFFER(office->err, WAY_DROP_ITEM,
                 arena_format(office->arena, "%u %u", claim->appeal, claim->item), "take it off");
}

bool appeal_claims(struct office *office, const struct appeal *appeal, struct claims *claims)
{
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    for (size_t i = 0; i < items.count; i++) {
        if (items.items[i].kind != ITEM_CORRECTION)
            continue;
        struct journal_entry entry = journal_get(office->book, items.items[i].entry, office->arena);
        struct claim claim = {.appeal = appeal->number,
                              .item = items.items[i].number,
                              .cause = entry.cause,
                              .reason = arena_format(office->arena, "appeal %u%s%s", appeal->number,
                                                     entry.reason ? ": " : "",
                                                     text_or(entry.reason, ""))};
        const char *json = document_text(office->book, items.items[i].content, office->arena);
        if (!json || !amendment_from_json(json, &claim.amendment, office->arena))
            return refuse_claim(office, &claim, "has been erased");
        PUSH(office->arena, claims, claim);
    }
    return !failed(office->err);
}

bool claims_apply(struct office *office, struct claims *claims, bool with_organisers)
{
    struct journal_entry entry = *journal_current(office->book);
    for (size_t i = 0; i < claims->count; i++) {
        struct claim *claim = &claims->items[i];
        struct amendment_account account;
        if (claim->cause == CAUSE_ORGANISER && !with_organisers)
            continue;
        entry.cause = claim->cause;
        entry.reason = claim->reason;
        if (!journal_begin(office->book, entry) ||
            !amendment_apply(office, &claim->amendment, &account))
            return refuse_claim(office, claim, "no longer fits the book");
        claim->received = account.received;
    }
    return true;
}

bool appeal_awaits_edition(struct office *office, const struct appeal *appeal)
{
    const struct edition *appealed = appeal->applied ? appeal_edition(office, appeal) : NULL;
    if (!appealed)
        return false;
    struct viewpoint view = viewpoint_now(office, appealed->list);
    const struct edition *latest = viewpoint_edition(&view, appealed->period.last);
    const struct edition *stale = viewpoint_first_stale(&view);
    return latest && stale && stale->period.last <= latest->period.last &&
           latest->checked_by < appeal->entry;
}
