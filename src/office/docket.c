#include "office/docket.h"

#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "office/amendment_json.h"
#include "office/intake.h"

enum {
    MOST_EVIDENCE_BYTES = 100 * 1024 * 1024
};

bool find_appeal(struct office *office, const char *number, bool must_be_open,
                 struct appeal *appeal)
{
    int64_t wanted;
    if (!number_parse(number, 0, &wanted) || wanted < 1 || wanted > INT32_MAX)
        return FAIL_USAGE(office->err,
                          "\"%s\" is not an appeal's number; see `ratebook appeal list`", number);
    struct appeals found = appeals_read(office->book, (uint32_t)wanted, false, office->arena);
    if (found.count == 0)
        return FAIL(office->err, "there is no appeal %s; see `ratebook appeal list`", number);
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
    (void)FAIL_FINAL(office->err, "the edition of appeal %u is missing; run `ratebook verify`",
                     appeal->number);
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
    item.title =
        document_add_text(office->book, ROLE_FILE_NAME, text_printable(office->arena, path, false));
    appeal_item_store(office->book, appeal, item);
    return item.content;
}

static bool drop_item(struct office *office, const struct appeal *appeal, uint32_t number)
{
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    if (number > items.count || items.items[number - 1].kind == ITEM_DROPPED)
        return FAIL(office->err, "appeal %u has no item %u; see `ratebook appeal show %u`",
                    appeal->number, number, appeal->number);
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

static void add_reports(struct office *office, const struct appeal *appeal,
                        struct report_files *files, const struct packed_file *packed)
{
    for (size_t i = 0; i < files->count; i++)
        files->items[i].document =
            add_file(office, appeal->number, ITEM_REPORT, files->items[i].path, &packed[i]);
}

/* What is said while changes are only tried out would tell of things that do not happen. */
static bool try_out(struct office *office, const struct appeal *appeal, struct amendment *held,
                    const struct packed_file *packed, struct amendment_account *account)
{
    struct messages unsaid = {0};
    struct office trial = *office;
    struct claims earlier = {0};
    struct journal_entry entry = *journal_current(office->book);
    entry.reason = "a trial";
    trial.notes = &unsaid;
    held->import.matching.ask = NULL; /* answers at a prompt would be lost with the trial */
    bool tried = book_begin_rehearsal(office->book) && appeal_claims(&trial, appeal, &earlier) &&
                 claims_apply(&trial, earlier.items, earlier.count, true) &&
                 journal_begin(office->book, entry);
    add_reports(office, appeal, &held->import.files, packed);
    tried = tried && amendment_apply(&trial, held, account);
    messages_free(&unsaid);
    return tried && book_undo_rehearsal(office->book);
}

bool appeal_hold(struct office *office, const struct appeal *appeal,
                 const struct amendment *amendment, struct amendment_account *account)
{
    if (journal_current(office->book)->cause == CAUSE_NONE)
        return FAIL(office->err,
                    "an appeal's verdict rests on whose error it was; give --cause (omitted, "
                    "software, rule-reading, data-entry, organiser or other)");
    struct amendment held = *amendment;
    held.import.files = (struct report_files){0};
    if (!import_list_files(office, &amendment->import.files, &held.import.files))
        return false;
    struct intake *intake = intake_new(office, true);
    struct packed_file *packed =
        NEW_ARRAY(office->arena, struct packed_file, held.import.files.count);
    for (size_t i = 0; i < held.import.files.count; i++)
        pack_file(office, intake, held.import.files.items[i].path, &packed[i]);
    if (!failed(office->err) && try_out(office, appeal, &held, packed, account)) {
        add_reports(office, appeal, &held.import.files, packed);
        struct appeal_item item = {.kind = ITEM_CORRECTION};
        item.content = document_add_text(office->book, ROLE_APPEAL_TEXT,
                                         amendment_to_json(&held, office->arena));
        item.title = document_add_text(office->book, ROLE_APPEAL_TEXT, account->description);
        appeal_item_store(office->book, appeal->number, item);
    }
    intake_free(intake);
    return !failed(office->err);
}

bool appeal_claims(struct office *office, const struct appeal *appeal, struct claims *claims)
{
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    for (size_t i = 0; i < items.count; i++) {
        if (items.items[i].kind != ITEM_CORRECTION)
            continue;
        struct journal_entry entry = journal_get(office->book, items.items[i].entry, office->arena);
        struct claim claim = {.cause = entry.cause,
                              .reason = arena_format(office->arena, "appeal %u%s%s", appeal->number,
                                                     entry.reason ? ": " : "",
                                                     text_or(entry.reason, ""))};
        const char *json = document_text(office->book, items.items[i].content, office->arena);
        if (!json || !amendment_from_json(json, &claim.amendment, office->arena))
            return FAIL(office->err,
                        "a correction held for appeal %u has been erased; `ratebook appeal amend "
                        "%u --drop %u` "
                        "takes it off",
                        appeal->number, appeal->number, items.items[i].number);
        PUSH(office->arena, claims, claim);
    }
    return !failed(office->err);
}

bool claims_apply(struct office *office, const struct claim *claims, size_t count,
                  bool with_organisers)
{
    struct journal_entry entry = *journal_current(office->book);
    for (size_t i = 0; i < count; i++) {
        struct amendment_account account;
        entry.cause = claims[i].cause;
        entry.reason = claims[i].reason;
        if ((with_organisers || entry.cause != CAUSE_ORGANISER) &&
            !(journal_begin(office->book, entry) &&
              amendment_apply(office, &claims[i].amendment, &account)))
            return false;
    }
    return true;
}
