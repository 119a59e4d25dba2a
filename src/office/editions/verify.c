#include "office/editions/verify.h"

#include <ctype.h>

#include "base/system.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/editions/upgrades.h"
#include "office/periods/comparison.h"
#include "office/periods/period_events.h"

enum {
    SHORTEST_DIGEST_DIGITS = 12,
    DIFFERENCES_SHOWN = 5, /* for each edition */
};

/* The journal is checked on a second thread, through a connection of its own. */
struct journal_check {
    struct book *book;
    struct error err;
    struct messages findings;
};

static void check_journal(void *context)
{
    struct journal_check *check = context;
    journal_verify(check->book, &check->findings);
}

static void report(struct error *err, const struct messages *findings, size_t most)
{
    for (size_t i = 0; i < MIN(findings->count, most); i++)
        error_pass(err, FAILURE_REFUSED, &findings->items[i]);
    if (findings->count > most)
        (void)FAIL(err, "  and %zu more such differences", findings->count - most);
}

static bool blames_software(struct office *office, uint32_t entry)
{
    return journal_get(office->book, entry, office->arena).cause == CAUSE_SOFTWARE;
}

/* The first entry since the edition to own up to an error of the software in it; or 0. */
static uint32_t admitted_by(struct office *office, const struct edition *edition)
{
    struct corrections since =
        corrections_since(office->book, edition->list, edition->entry, office->arena);
    for (size_t i = 0; i < since.count; i++)
        if (since.items[i].first_day <= edition->period.last &&
            blames_software(office, since.items[i].entry))
            return since.items[i].entry;
    return 0;
}

/* Why it is no news that the edition does not recompute; or NULL. */
static const char *known_reason(struct office *office, const struct edition *edition)
{
    uint32_t admitted = admitted_by(office, edition);
    for (size_t i = 0; admitted && i < edition->list->editions.count; i++) {
        const struct edition *later = edition->list->editions.items[i];
        if (later->key > edition->key && later->period.last == edition->period.last)
            return arena_format(office->arena, "%s superseded it for a software error",
                                later->name);
    }
    if (!edition_predates_mend(edition))
        return NULL;
    if (edition->withdrawn_by)
        return "an earlier release calculated it, and it is withdrawn";
    return admitted && edition->checked_by >= admitted
               ? "an earlier release calculated it, and its figures hold with today's facts"
               : NULL;
}

static const char *edition_label(struct office *office, const struct edition *edition)
{
    if (book_lists(office->book)->count == 1)
        return arena_format(office->arena, "edition %s", edition->name);
    return arena_format(office->arena, "edition %s of the %s list", edition->name,
                        edition->list->name);
}

static void check_edition(struct office *office, const struct viewpoint *view,
                          struct edition *edition, struct verify_account *account)
{
    struct arena scratch = {0};
    struct messages differences = {0};
    const char *label = edition_label(office, edition);
    struct edition_rows stored = edition_rows_read(office->book, edition, &scratch);
    bool intact = digest_equal(edition_rows_digest(&stored), edition->rows_digest);
    account->altered += !intact;
    if (!intact)
        (void)FAIL(office->err, "%s: its published figures have been altered", label);

    struct calculation again;
    if (calculate(view, &edition->period, &again, &scratch))
        compare_rows(office->book, again.edition->rule_version.rules, &stored, &again.rows,
                     arena_format(&scratch, "%s: ", label), &differences);
    else
        (void)FAIL(office->err, "%s cannot be recomputed", label);
    const char *known = intact && differences.count > 0 ? known_reason(office, edition) : NULL;
    if (known)
        note(office->notes, "%s does not recompute, which is known: %s", label, known);
    else
        report(office->err, &differences, DIFFERENCES_SHOWN);
    if (!known && intact && differences.count > 0 && edition_predates_mend(edition))
        (void)FAIL(office->err, "%s is from an earlier release, and may differ since %s", label,
                   edition->rule_version.rules->mended.what);
    messages_free(&differences);
    arena_free(&scratch);
    standings_trim(office->book);
}

/* An edition is checked as of its own entry, and as of the last republish that confirmed it. */
static void check_list(struct office *office, struct list *list, const struct edition *only,
                       struct verify_account *account)
{
    struct viewpoint view = {0};
    struct read_ahead *ahead = read_ahead_new(office);
    for (int confirmed = 0; confirmed <= 1; confirmed++) {
        for (size_t i = 0; i < list->editions.count && !office->err->final; i++) {
            struct edition *edition = list->editions.items[i];
            if ((only && edition != only) || (confirmed && edition->checked_by == edition->entry))
                continue;
            progress_show(office->progress, confirmed ? "Verifying again" : "Verifying", (int64_t)i,
                          (int64_t)list->editions.count);
            uint32_t as_of = confirmed ? edition->checked_by : edition->entry;
            if (view.as_of != as_of)
                view = viewpoint_at(office, list, as_of);
            const struct edition *next =
                i + 1 < list->editions.count ? list->editions.items[i + 1] : NULL;
            view.ahead = ahead;
            view.run_until = !only && next && (confirmed ? next->checked_by : next->entry) == as_of
                                 ? next->period.last
                                 : NO_DAY;
            check_edition(office, &view, edition, account);
            account->editions += !confirmed;
        }
    }
    read_ahead_free(ahead);
}

static const char *find_digest(struct office *office, const char *wanted)
{
    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count; i++)
        for (size_t e = 0; e < lists->items[i]->editions.count; e++) {
            const struct edition *edition = lists->items[i]->editions.items[e];
            if (text_starts_with(digest_text(edition_digest(office->book, edition)).text, wanted))
                return edition_label(office, edition);
        }
    struct journal_entries entries = journal_read(office->book, 1, UINT32_MAX, office->arena);
    for (size_t i = 0; i < entries.count; i++)
        if (text_starts_with(digest_text(entries.items[i].digest).text, wanted))
            return arena_format(office->arena, "journal entry %u", entries.items[i].number);
    return NULL;
}

static bool check_digest(struct office *office, const char *given, struct verify_account *account)
{
    struct buffer hex = {.arena = office->arena};
    for (const char *at = given; *at; at++)
        if (*at != ' ')
            buffer_format(&hex, "%c", tolower((unsigned char)*at));
    const char *wanted = buffer_text(&hex);
    if (hex.size < SHORTEST_DIGEST_DIGITS || wanted[strspn(wanted, "0123456789abcdef")] != '\0')
        return FAIL_USAGE(office->err, "that is no digest") ||
               OFFER(office->err, WAY_DIGEST, NULL,
                     "give the one printed on a list, or at least its first %d hexadecimal digits",
                     SHORTEST_DIGEST_DIGITS);
    account->digest_of = find_digest(office, wanted);
    return account->digest_of ||
           FAIL(office->err,
                "no edition of this book has the digest %s: either it is mistyped, or this is not "
                "the book that the list came from, or its journal has been rewritten",
                wanted);
}

bool verify_book(struct office *office, const struct verify_request *request,
                 struct verify_account *account)
{
    *account = (struct verify_account){.entries = journal_now(office->book)};
    if (request->digest && !check_digest(office, request->digest, account))
        return false;
    struct journal_check check = {0};
    check.book = book_open_beside(office->book, &check.err);
    struct task *task = check.book ? task_start(check_journal, &check) : NULL;

    const struct lists *lists = book_lists(office->book);
    for (size_t i = 0; i < lists->count; i++)
        if (request->digest || !request->list || request->list == lists->items[i])
            check_list(office, lists->items[i], request->digest ? NULL : request->edition, account);
    players_load_labels(office->book);

    if (!check.book)
        journal_verify(office->book, &check.findings);
    task_wait(task);
    book_close(check.book);
    bool final = office->err->final;
    office->err->final = false; /* the journal's findings may say what the damage is */
    report(office->err, &check.findings, MESSAGES_KEPT);
    if (!final)
        report(office->err, &check.err.messages, MESSAGES_KEPT);
    if (failed(office->err) && !final && !failed(&check.err) &&
        account->altered + check.findings.count == 0)
        (void)(FAIL(office->err, "no stored fact or figure has been altered, so this may be an "
                                 "error of the release that published them") ||
               OFFER(office->err, WAY_REPUBLISH_SOFTWARE, NULL, "bring out corrected editions"));
    messages_free(&check.findings);
    error_clear(&check.err);
    return !failed(office->err);
}
