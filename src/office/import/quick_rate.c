#include "office/import/quick_rate.h"

#include "book/journal.h"
#include "book/standings.h"
#include "office/editions/publish.h"
#include "office/periods/status.h"

/* A report gives no count of games, so its rated players are taken as long established. */
enum {
    ASSUMED_GAMES = 100
};

/* Each player's rating in the earliest event that gives one. */
static struct taken_rows report_ratings(struct office *office)
{
    uint32_t now = journal_now(office->book);
    size_t players = (size_t)players_last_key(office->book) + 1;
    day *starts = NEW_ARRAY(office->arena, day, players);
    int32_t *ratings = NEW_ARRAY(office->arena, int32_t, players);
    struct event_heads heads =
        events_between(office->book, office->list->key, NO_DAY, LAST_DAY, now, office->arena);
    struct stored_event event = {0};
    for (size_t i = 0; i < heads.count; i++) {
        event_read(office->book, &heads.items[i], now, &event, office->arena);
        for (size_t e = 0; e < event.entrants.count; e++) {
            const struct stored_entrant *entrant = &event.entrants.items[e];
            int32_t rating = entrant->national_rating ? entrant->national_rating : entrant->rating;
            if (rating &&
                (!ratings[entrant->player] || event.head.start < starts[entrant->player])) {
                ratings[entrant->player] = rating;
                starts[entrant->player] = event.head.start;
            }
        }
    }
    struct taken_rows rows = {0};
    for (uint32_t player = 1; player < players; player++)
        if (ratings[player] > 0)
            PUSH(office->arena, &rows,
                 (struct taken_row){
                     player,
                     {.rating = ratings[player], .games = ASSUMED_GAMES, .half_points = -1}});
    return rows;
}

static int compare_results(const void *left, const void *right)
{
    const struct quick_result *a = left;
    const struct quick_result *b = right;
    if (a->before != b->before)
        return COMPARE(b->before, a->before);
    return a->after != b->after ? COMPARE(b->after, a->after) : COMPARE(a->player, b->player);
}

static void add_audit(struct quick_result *result, const struct event_audit *audit)
{
    result->games += audit->games;
    result->half_points += audit->half_points;
    result->expected_e2 += audit->expected_e2;
    result->change_e2 += audit->change_e2;
    result->performance_sum_e2 += (int64_t)audit->performance_e2 * audit->games;
    result->performance_games += audit->performance_e2 != 0 ? audit->games : 0;
}

static void gather_results(struct office *office, struct quick_rating *rating)
{
    struct book *book = office->book;
    const struct editions *editions = &office->list->editions;
    struct standings *first = edition_standings(book, editions->items[0]);
    struct standings *last = edition_standings(book, editions->items[editions->count - 1]);
    for (uint32_t player = 1; player <= players_last_key(book); player++) {
        const struct standing *before = standing_of(first, player);
        const struct standing *after = standing_of(last, player);
        PUSH(office->arena, &rating->results,
             (struct quick_result){.player = player,
                                   .before = before ? before->rating : 0,
                                   .after = after ? after->rating : 0});
    }
    for (size_t i = 0; i < editions->count; i++) {
        struct audit_rows audits = edition_audits(book, editions->items[i], 0, office->arena);
        for (size_t a = 0; a < audits.count && rating->results.items; a++)
            add_audit(&rating->results.items[audits.items[a].player - 1], &audits.items[a].figures);
    }
    SORT(&rating->results, compare_results);
}

/* A close offers to correct an event's class, but there is no book to do that in. */
static void offer_class_as_option(struct messages *messages)
{
    for (size_t i = 0; i < MIN(messages->count, MESSAGES_KEPT); i++)
        for (size_t w = 0; w < messages->items[i].ways.count; w++) {
            struct way_out *way = &messages->items[i].ways.items[w];
            if (way->way == WAY_CORRECT_CLASS)
                *way = (struct way_out){WAY_CLASS, NULL, way->action};
        }
}

/* Takes the reports' ratings over as the list before the first game, and closes all after it. */
static bool rate_periods(struct office *office, const struct import_request *request,
                         struct quick_rating *rating)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    struct open_periods open = open_periods(&view);
    if (open.count == 0)
        return FAIL(office->err, "%s: there are no games to rate", request->files.items[0].path);
    struct period before = viewpoint_period(&view, open.items[0].period.first - 1);
    struct taken_rows taken = report_ratings(office);
    if (taken.count == 0)
        note(office->notes, "the reports give no ratings, so everyone starts as a newcomer; in a "
                            "CSV they are the columns white_rating and black_rating");
    if (!taken_add(office->book, journal_now(office->book), taken.items, taken.count) ||
        !publish_takeover(office, &before, NO_DAY))
        return false;
    struct close_request close = {
        .period = open.items[open.count - 1].period, .early = true, .anyway = true};
    if (close_periods(office, &close, &rating->periods))
        return true;
    offer_class_as_option(&office->err->messages);
    return false;
}

bool quick_rate(struct office *office, const struct rules *rules, struct import_request request,
                struct quick_rating *rating)
{
    *rating = (struct quick_rating){0};
    request.matching.doubtful_are_new = true;
    request.undated_at_end = true;
    request.reading.fallback_date = office->today;
    request.reading.names_from_file = true;
    office->bookless = true;
    office->book = book_open(NULL, BOOK_CREATE, office->err);
    if (!office->book || !journal_begin(office->book, (struct journal_entry){.command = "rate"}))
        return false;
    office->list = list_add(office->book, "standard", NULL, rules);
    if (!office->list || !import_reports(office, &request, &rating->account))
        return false;
    if (!rate_periods(office, &request, rating))
        return false;
    gather_results(office, rating);
    return !failed(office->err);
}
