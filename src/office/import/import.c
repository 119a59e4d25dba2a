/* An import from start to end: read, identify, merge in memory, and only then store. */
#include "base/system.h"
#include "book/players.h"
#include "book/standings.h"
#include "office/import/doubles.h"
#include "office/import/importer.h"
#include "office/intake.h"
#include "office/people/outside.h"

static bool identify_people(struct importer *importer, struct intake *intake)
{
    struct task *compressing = intake_catch_up(intake);
    struct office *office = importer->office;
    struct matcher *matcher = matcher_new(office, &importer->request->matching);
    for (size_t i = 0; matcher && i < importer->reports.count; i++) {
        struct received_report *received = &importer->reports.items[i];
        progress_show(office->progress, "Matching", (int64_t)i, (int64_t)importer->reports.count);
        received->players = matcher_identify(matcher, &received->report);
    }
    task_wait(compressing);
    return matcher && matcher_finish(matcher, &importer->account->new_players) &&
           !failed(office->err);
}

/* Keeps the report's own bytes, the first time that it adds something to an event. */
static void link_report(struct importer *importer, struct received_report *received, uint32_t event)
{
    struct office *office = importer->office;
    if (received->file == 0) {
        received->file = received->source.document
                             ? received->source.document
                             : document_add_file(office->book, ROLE_REPORT, &received->packed);
        received->file_name =
            document_add_text(office->book, ROLE_FILE_NAME, received->report.file);
    }
    PUSH(office->arena, &importer->links,
         (struct event_report){
             .event = event, .file = received->file, .file_name = received->file_name});
}

static bool merge_reports(struct importer *importer)
{
    struct office *office = importer->office;
    importer->entrant_of =
        NEW_ARRAY(office->arena, uint32_t, (size_t)players_last_key(office->book) + 1);
    for (size_t i = 0; i < importer->reports.count; i++) {
        struct received_report *received = &importer->reports.items[i];
        received->first_new_event = importer->next_event;
        for (size_t e = 0; e < received->report.event_count && !office->err->final; e++) {
            struct arrival arrival = {received, &received->report.events[e]};
            struct draft *draft = import_find_event(importer, arrival);
            bool linked = draft && draft->last_report == received;
            if (!draft || !import_merge(importer, draft, arrival))
                continue;
            import_check_arrival(importer, arrival);
            if (!linked)
                link_report(importer, received, draft->edit.event.head.number);
        }
    }
    return !failed(office->err);
}

static int compare_drafts(const void *a, const void *b)
{
    return COMPARE((*(struct draft *const *)a)->edit.event.head.number,
                   (*(struct draft *const *)b)->edit.event.head.number);
}

static void account_for(struct importer *importer, const struct draft *draft)
{
    struct arena *arena = importer->office->arena;
    struct game_counts *total = &importer->account->added;
    total->played += draft->added.played;
    total->forfeits += draft->added.forfeits;
    total->byes += draft->added.byes;
    total->unfinished += draft->added.unfinished;
    total->unrated += draft->added.unrated;
    total->known += draft->added.known;
    struct imported_event event = {&draft->edit.event.head, draft->edit.before.head.number == 0,
                                   draft->added, NULL};
    if (draft->last_rating_day) {
        struct period first = viewpoint_period(&importer->view, draft->first_rating_day);
        struct period last = viewpoint_period(&importer->view, draft->last_rating_day);
        event.period = first.last == last.last
                           ? arena_text(arena, last.name)
                           : arena_format(arena, "%s to %s", first.name, last.name);
    }
    PUSH(arena, &importer->account->events, event);
}

static bool store_drafts(struct importer *importer)
{
    struct office *office = importer->office;
    VECTOR(struct stored_event *) changed = {0};
    SORT(&importer->drafts, compare_drafts);
    for (size_t i = 0; i < importer->drafts.count; i++) {
        struct draft *draft = importer->drafts.items[i];
        if (!draft->last_report)
            continue;
        account_for(importer, draft);
        if (event_edit_changes_anything(&draft->edit) &&
            event_edit_admit(&importer->view, &draft->edit, draft->place.file))
            PUSH(office->arena, &changed, &draft->edit.event);
    }
    if (failed(office->err) ||
        !events_store(office->book, changed.items, changed.count, office->progress) ||
        !event_reports_add(office->book, &importer->links))
        return false;
    for (size_t i = 0; i < importer->drafts.count && !importer->request->distinct; i++) {
        const struct draft *draft = importer->drafts.items[i];
        /* Two events of one file are two by its author's word. */
        uint32_t below = draft->last_report ? MIN(draft->last_report->first_new_event,
                                                  draft->edit.event.head.number)
                                            : 0;
        if (below > 1 && draft->edit.before.head.number == 0)
            check_not_duplicate(office, &draft->edit.event, draft->place, below);
    }
    return !failed(office->err);
}

/* `earliest` is by player: the index, plus one, of the rating offered for them. */
static void offer_ratings(struct importer *importer, const struct stored_event *event,
                          uint32_t *earliest, struct outside_rows *offers)
{
    struct office *office = importer->office;
    uint32_t as_of = importer->view.as_of;
    struct standings *listed =
        edition_standings(office->book, viewpoint_before(&importer->view, event->head.end));
    for (size_t i = 0; i < event->entrants.count; i++) {
        const struct stored_entrant *entrant = &event->entrants.items[i];
        if (entrant->player == 0 || entrant->rating == 0)
            continue;
        uint32_t player = player_survivor(office->book, entrant->player, as_of);
        const struct standing *standing = standing_of(listed, player);
        struct outside_rows history =
            outside_history(office->book, player, office->list->key, as_of, office->arena);
        struct outside_ratings held;
        if ((standing && standing->rating > 0) || outside_on(&history, event->head.start, &held))
            continue;
        struct outside_rating offer = {player, SOURCE_FIDE, event->head.start, office->list->key,
                                       entrant->rating};
        if (earliest[player] == 0) {
            PUSH(office->arena, offers, offer);
            earliest[player] = (uint32_t)offers->count;
        } else if (offer.date < offers->items[earliest[player] - 1].date) {
            offers->items[earliest[player] - 1] = offer;
        }
    }
}

/* Also from files that the list had already: a close may have sent the officer back for them. */
static bool adopt_ratings(struct importer *importer)
{
    struct office *office = importer->office;
    struct outside_rows offers = {0};
    uint32_t *earliest =
        NEW_ARRAY(office->arena, uint32_t, (size_t)players_last_key(office->book) + 1);
    for (size_t i = 0; i < importer->drafts.count; i++)
        if (importer->drafts.items[i]->last_report)
            offer_ratings(importer, &importer->drafts.items[i]->edit.event, earliest, &offers);
    struct stored_event known = {0};
    for (size_t i = 0; i < importer->known_events.count; i++)
        if (event_read(office->book, &importer->known_events.items[i], importer->view.as_of, &known,
                       office->arena))
            offer_ratings(importer, &known, earliest, &offers);
    return outside_store(office, offers.items, offers.count, &importer->account->adopted_ratings);
}

bool import_reports(struct office *office, const struct import_request *request,
                    struct import_account *account)
{
    *account = (struct import_account){0};
    struct importer importer = {.office = office,
                                .request = request,
                                .account = account,
                                .view = viewpoint_now(office, office->list),
                                .names.arena = office->arena,
                                .next_event = event_next_number(office->book)};
    struct intake *intake = intake_new(office, true);
    bool merged = import_read_files(&importer, intake) && identify_people(&importer, intake) &&
                  merge_reports(&importer);
    intake_free(intake);
    if (!merged || !store_drafts(&importer) ||
        (request->adopt_ratings && !adopt_ratings(&importer)))
        return false;
    import_note_timing(&importer);
    return true;
}
