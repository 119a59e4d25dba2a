/* Tournament reports, dropped in or pasted. */
#include "desk/pages/pages.h"
#include "formats/reports/event.h"

enum {
    EVENTS_SHOWN = 50,
    DIFFERENCES_SHOWN = 100,
};

static bool reports_form(struct visit *visit)
{
    add_tabs(visit, report_tabs);
    add_drop(
        visit, "Drop in reports, or a whole folder",
        "TRF, PGN, Excel, CSV, cross tables or saved web pages. Sending one twice does no harm.",
        add_report_fields);
    begin_more(visit, "Or paste rows from a spreadsheet", (const char *const[]){"rows", NULL});
    FIELD(visit, "rows", "With their header, such as: date, white, black, result", FIELD_PROSE);
    end_more(visit);
    begin_more(visit, "More choices",
               (const char *const[]){"received", "adopt-ratings", "appeal", "cause", NULL});
    FIELD(visit, "received", "Received on", FIELD_DATE,
          .hint = "If it may have missed its deadline");
    add_way_field(visit, WAY_ADOPT_RATINGS, NULL);
    if (typed(visit, "appeal"))
        add_grounds(visit, true);
    end_more(visit);
    return true;
}

/* The field that holds for the upload. Where rows were pasted, the common fields are theirs. */
static const char *own_or_common(struct visit *visit, const char *name, const struct upload *upload)
{
    const char *own = upload_field(visit, name, upload);
    return typed_raw(visit, own) || typed_raw(visit, "rows") ? own : name;
}

/* `upload` is NULL for what holds for the whole batch. */
static struct report_options typed_options(struct visit *visit, const struct upload *upload)
{
    struct book *book = visit->office.book;
    const char *ids = typed(visit, own_or_common(visit, "ids", upload));
    const char *whose = typed(visit, own_or_common(visit, "whose", upload));
    return (struct report_options){
        .player = whose ? completed_id(visit, whose) : NULL,
        .dialect = typed_dialect(visit, upload),
        .event = typed(visit, own_or_common(visit, "name", upload)),
        .class = typed(visit, own_or_common(visit, "class", upload)),
        .start = typed_day(visit, own_or_common(visit, "start", upload)),
        .end = typed_day(visit, own_or_common(visit, "end", upload)),
        .system = (enum event_system)typed_choice(visit, own_or_common(visit, "system", upload),
                                                  system_names, SYSTEM_COUNT, SYSTEM_UNSTATED),
        .book_ids = text_equal(text_or(ids, book_default(book, "ids")), "book"),
        .clubs = typed(visit, own_or_common(visit, "clubs", upload)) ||
                 text_equal(book_default(book, "clubs"), "yes")};
}

static void add_count(struct visit *visit, const char *label, size_t count)
{
    if (count > 0)
        add_tile(&visit->body, label, (int64_t)count);
}

static void add_imported_events(struct visit *visit, const struct import_account *account)
{
    if (account->events.count == 0)
        return;
    begin_table(visit, "Event|Played|#Players|#New games|Rated in");
    for (size_t i = 0; i < MIN(account->events.count, EVENTS_SHOWN); i++) {
        const struct imported_event *event = &account->events.items[i];
        ADD(visit, "<tr><td>");
        if (visit->office.dry_run)
            ADD(visit, "%s", event->head->name);
        else
            add_event_link(visit, event->head);
        ADD(visit, event->is_new ? " " : " <span class=tag>already in the book</span>");
        ADD(visit, "<td class=quiet>%s<td class=n>%u<td class=n>%zu<td>%s",
            dates_words(visit, event->head->start, event->head->end), event->head->entrants,
            event->added.played, text_or(event->period, ""));
    }
    end_table(visit);
    if (account->events.count > EVENTS_SHOWN)
        ADD(visit, "<p class=hint>And %zu more.</p>", account->events.count - EVENTS_SHOWN);
}

static void add_account(struct visit *visit, const struct import_account *account)
{
    ADD(visit, "<dl class=\"card tiles\">");
    add_tile(&visit->body, "New games", (int64_t)account->added.played);
    add_count(visit, "Events", account->events.count);
    add_count(visit, "New players", account->new_players);
    add_count(visit, "Ratings adopted", account->adopted_ratings);
    add_count(visit, "Forfeits", account->added.forfeits);
    add_count(visit, "Byes", account->added.byes);
    add_count(visit, "Unfinished", account->added.unfinished);
    add_count(visit, "Not rated", account->added.unrated);
    add_count(visit, "Games known already", account->added.known);
    add_count(visit, "Files known already", account->known_files);
    ADD(visit, "</dl>");
    add_imported_events(visit, account);
    if (account->differences.count == 0)
        return;
    ADD(visit, "<h3>What differs from the book</h3><ul class=\"card lines\">");
    for (size_t i = 0; i < MIN(account->differences.count, DIFFERENCES_SHOWN); i++)
        ADD(visit, "<li>%s", account->differences.items[i]);
    ADD(visit, "</ul>");
}

bool import_and_tell(struct visit *visit, struct report_files files)
{
    struct amendment amendment = amendment_new(&visit->office, AMEND_IMPORT);
    struct amendment_account account;
    amendment.import = (struct import_request){.files = files,
                                               .reading = typed_options(visit, NULL),
                                               .matching = typed_answers(visit),
                                               .received = typed_day(visit, "received"),
                                               .finished = typed_day(visit, "finished"),
                                               .late = typed(visit, "late"),
                                               .already_rated = typed(visit, "already-rated"),
                                               .replace = typed(visit, "replace"),
                                               .add_only = typed(visit, "add-only"),
                                               .adopt_ratings = typed(visit, "adopt-ratings"),
                                               .distinct = typed(visit, "distinct")};
    if (amendment.import.late && amendment.import.already_rated)
        return FAIL(&visit->err, "late games are either rated now or kept as history; untick one");
    if (amendment.import.replace && amendment.import.add_only)
        return FAIL(&visit->err, "an event is either replaced or only added to; untick one");
    bool done = submit_amendment(visit, &amendment, &account);
    add_questions(visit, &amendment.import.matching);
    if (!done)
        return false;
    add_account(visit, &account.import);
    return account.held || add_consequences(visit);
}

static bool run_reports(struct visit *visit)
{
    struct report_files files = {0};
    for (size_t i = 0; i < visit->uploads.count; i++) {
        const struct upload *upload = &visit->uploads.items[i];
        if (visit->uploads.count > 1 && !has_report_name(&visit->office, upload->name))
            continue;
        struct report_options *own = NEW(visit->arena, struct report_options);
        *own = typed_options(visit, upload);
        PUSH(visit->arena, &files,
             (struct report_file){.path = upload_path(visit, upload), .reading = own});
    }
    const char *rows = typed_raw(visit, "rows");
    if (rows)
        PUSH(visit->arena, &files,
             (struct report_file){.path = text_as_file(visit, "pasted rows", rows)});
    if (files.count == 0)
        return FAIL(
            &visit->err,
            visit->uploads.count > 0
                ? "none of these is named as a report is; drop one in alone to have it read even so"
                : "drop in a report, or paste some rows");
    return !failed(&visit->err) && import_and_tell(visit, files);
}

void after_import(struct visit *visit)
{
    after_correction(visit, visit->route->page, "Add more");
}

const struct route report_routes[] = {
    {"reports", SECTION_REPORTS, "Add reports",
     "You will see what was understood before anything goes into the book.", 0, "import",
     run_reports, "Put them in the book", reports_form, after_import},
    {0},
};
