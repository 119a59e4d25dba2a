#include "office/editions/publish.h"

#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "book/players.h"
#include "book/standings.h"
#include "office/corrections/grounds.h"
#include "office/periods/period_events.h"

enum {
    MOST_PERIODS_AT_ONCE = 10000
};

struct edition *publish(struct viewpoint *view, const struct calculation *calculation,
                        day published)
{
    struct edition *calculated = calculation->edition;
    calculated->published = published;
    struct edition *like[LIKE_EDITIONS] = {viewpoint_edition(view, calculated->period.last),
                                           viewpoint_before(view, calculated->period.first)};
    struct edition *edition =
        edition_store(view->office->book, calculated, calculation->rows.audits, like);
    if (edition)
        viewpoint_put(view, edition);
    return edition;
}

/* Fails if a correction has put an edition out of date. */
static bool require_up_to_date(const struct viewpoint *view)
{
    const struct edition *stale = viewpoint_first_stale(view);
    const char *borrowed =
        viewpoint_rules(view, viewpoint_first_open_day(view))->rules->borrows_from;
    struct list *lender = borrowed ? list_named(view->office->book, borrowed) : NULL;
    if (!stale && lender) {
        struct viewpoint lending = viewpoint_now(view->office, lender);
        stale = viewpoint_first_stale(&lending);
    }
    return !stale ||
           FAIL(view->office->err,
                "a correction has put the %s list's edition %s out of date, and nothing can be "
                "built on it",
                stale->list->name, stale->name) ||
           OFFER(view->office->err, WAY_REPUBLISH, NULL, "first bring it up to date");
}

day first_rating_day(const struct viewpoint *view)
{
    struct office *office = view->office;
    struct event_heads heads =
        events_between(office->book, view->list->key, NO_DAY, LAST_DAY, view->as_of, office->arena);
    struct stored_event event = {0};
    day first = LAST_DAY;
    for (size_t i = 0; i < heads.count; i++) {
        if (heads.items[i].first_day >= first)
            continue;
        event_read(office->book, &heads.items[i], view->as_of, &event, office->arena);
        for (size_t g = 0; g < event.games.count; g++) {
            day when = viewpoint_rating_day(view, &event.head, &event.games.items[g]);
            if (when != NO_DAY && result_is_played(event.games.items[g].game.result))
                first = MIN(first, when);
        }
    }
    return first;
}

bool first_open_period(const struct viewpoint *view, struct period *period)
{
    day first = view->editions.count > 0 ? viewpoint_first_open_day(view) : first_rating_day(view);
    *period = viewpoint_period(view, MIN(first, LAST_DAY));
    return first < LAST_DAY;
}

bool check_published(const struct viewpoint *view, day published, const struct edition *previous)
{
    struct office *office = view->office;
    if (published == NO_DAY)
        return true;
    if (published > office->today)
        (void)FAIL(office->err, "a list cannot have come out on %s, which is in the future",
                   day_text(published).text);
    else if (previous && published < previous->published)
        (void)FAIL(office->err, "edition %s came out on %s, so one built on it cannot be dated %s",
                   previous->name, day_text(previous->published).text, day_text(published).text);
    else
        return true;
    return OFFER(office->err, WAY_PUBLISHED, NULL, "give another date");
}

static bool may_close(const struct viewpoint *view, const struct close_request *request,
                      struct period *first)
{
    struct office *office = view->office;
    const struct period *last = &request->period;
    if (last->first < viewpoint_first_open_day(view))
        return FAIL(office->err, "%s is closed already", last->name) ||
               OFFER(office->err, WAY_REPUBLISH, NULL, "publish any corrections") ||
               OFFER(office->err, WAY_REOPEN, last->name, "take back a mistaken close");
    if (last->last >= office->today && !request->early)
        return FAIL(office->err, "%s does not end until %s", last->name,
                    day_text(last->last).text) ||
               OFFER(office->err, WAY_EARLY, NULL, "close it even so");
    if (!first_open_period(view, first) || first->first > last->first)
        *first = *last;
    if ((last->first - first->first) / (last->last - last->first + 1) > MOST_PERIODS_AT_ONCE)
        return FAIL(office->err, "that is over %d periods from %s; is a date mistyped?",
                    MOST_PERIODS_AT_ONCE, first->name);
    return check_published(view, request->published, viewpoint_before(view, LAST_DAY)) &&
           require_up_to_date(view);
}

/* The federation that most of the book's players have, or "XXX". */
static const char *commonest_federation(struct office *office)
{
    struct map counts = {.arena = office->arena};
    const char *best = "XXX";
    uint32_t most = 0;
    players_load_profiles(office->book);
    for (uint32_t player = 1; player <= players_last_key(office->book); player++) {
        const char *code =
            player_profile(office->book, player, moment_now(office->book)).federation;
        uint32_t count = text_empty(code) ? 0 : ++*map_at(&counts, code, strlen(code));
        best = count > most ? code : best;
        most = MAX(most, count);
    }
    return best;
}

/* Why nobody was rated, with each way out. */
static void say_why_unrated(const struct viewpoint *view, const struct summary *total,
                            struct messages *messages)
{
    const char *games =
        total->games == 1
            ? "the one game can't be rated"
            : arena_format(view->office->arena, "none of the %zu games can be rated", total->games);
    bool foreign = total->foreigners > total->players * 3 / 4;
    if (foreign) {
        note(messages, "%s: %s players are foreigners, since the book's federation is %s", games,
             total->foreigners == total->players ? "all the" : "most",
             list_federation(view->list, view->as_of));
        offer(messages, WAY_SET_FEDERATION, commonest_federation(view->office),
              "give the right one");
    } else if (total->report_ratings == 0) {
        note(messages, "%s: too few players have a rating, and the reports give none to start from",
             games);
        offer(messages, WAY_TAKEOVER, NULL, "take over a list");
        offer(messages, WAY_IMPORT_OUTSIDE, NULL, "load some ratings");
    }
    if (total->report_ratings > 0 && (!foreign || total->rated_players == 0)) {
        note(messages, "%s: too few players have a rating in the book",
             foreign ? "then, too" : games);
        offer(messages, WAY_TAKEOVER, NULL, "take over a list first");
        offer(messages, WAY_ADOPT_RATINGS, NULL,
              "import the reports again, to start from their ratings");
    }
}

/* Refuses a first list that would be empty although games were played. Where the list has players,
 * such a period is published with a note. */
static bool check_someone_rated(const struct viewpoint *view, const struct summaries *summaries)
{
    struct office *office = view->office;
    struct summary total = summaries_total(office, summaries);
    bool empty = total.edition->players == 0;
    if (total.games == 0 || total.counted_players > 0 || (!empty && total.rated_players > 0))
        return true;
    say_why_unrated(view, &total, empty ? &office->err->messages : office->notes);
    if (!empty) {
        offer(office->notes, WAY_REOPEN, NULL, "before either, take this close back");
        return true;
    }
    if (total.unrated_events.count > 0)
        (void)FAIL(office->err, "%s", total.unrated_events.items[0]);
    return FAIL(office->err, "the list would be empty") ||
           OFFER(office->err, WAY_ANYWAY, NULL, "publish it even so");
}

bool mention_unsettled(const struct calculation *calculation, struct messages *messages)
{
    bool any = false;
    for (size_t i = 0; calculation->input && i < calculation->input->event_count; i++) {
        const struct event *event = &calculation->input->events[i];
        if (!calculation->outcome.events[i].unsettled)
            continue;
        note(messages, "event %u, %s, can't be rated in %s: %s", event->number, event->name,
             calculation->edition->period.name, calculation->outcome.events[i].unrated);
        offer(messages, WAY_ADOPT_RULES, NULL, "raise most_sweeps in the rule file and adopt it");
        offer(messages, WAY_IMPORT_OUTSIDE, NULL, "give some of its newcomers an estimate");
        any = true;
    }
    return any;
}

static bool close_period(struct viewpoint *view, const struct period *period,
                         const struct close_request *request, struct summaries *summaries)
{
    struct office *office = view->office;
    struct arena scratch = {0};
    struct calculation calculation;
    bool ready = calculate(view, period, &calculation, &scratch);
    if (ready && !request->anyway && mention_unsettled(&calculation, &office->err->messages))
        ready = OFFER(office->err, WAY_ANYWAY, NULL, "publish the list without it");
    day published = request->published ? request->published : office->today;
    const struct edition *edition = ready ? publish(view, &calculation, published) : NULL;
    if (edition)
        PUSH(office->arena, summaries, summarise(office, edition, &calculation));
    arena_free(&scratch);
    standings_trim(office->book);
    return edition != NULL;
}

bool close_periods(struct office *office, const struct close_request *request,
                   struct summaries *summaries)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    struct period first;
    if (!may_close(&view, request, &first))
        return false;
    view.scout = scout_new(office);
    view.run_until = request->period.last;
    bool closed = true;
    for (day next = first.first; closed && next <= request->period.last;) {
        progress_show(office->progress, "Closing", next - first.first,
                      request->period.last - first.first);
        struct period period = viewpoint_period(&view, next);
        closed = close_period(&view, &period, request, summaries);
        next = period.last + 1;
    }
    scout_free(view.scout);
    return closed && (request->anyway || check_someone_rated(&view, summaries)) &&
           touch_borrowers(office, office->list, summaries->items[0].edition->valid_from);
}

bool takeover_allowed(struct office *office, const struct period *period)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    if (period->first >= viewpoint_first_open_day(&view))
        return require_up_to_date(&view);
    return FAIL(office->err,
                "the book already has a list for %s, and lists are taken over oldest first",
                viewpoint_before(&view, LAST_DAY)->period.name) ||
           OFFER(office->err, WAY_CORRECT_RATING, NULL, "put one figure right") ||
           OFFER(office->err, WAY_REOPEN, NULL, "take a list back");
}

struct period period_valid_on(struct office *office, day when)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    struct period period = viewpoint_period(&view, when);
    while (period.first > day_of(2, 1, 1) &&
           period_valid_from(&viewpoint_rules(&view, period.last)->rules->calendar, &period) > when)
        period = viewpoint_period(&view, period.first - 1);
    return period;
}

/* A takeover closes every period up to its own, so games that wait there will never be rated. */
static void mention_waiting_games(const struct viewpoint *view, const struct period *period)
{
    struct office *office = view->office;
    struct period first;
    if (!first_open_period(view, &first) || first.first > period->last)
        return;
    struct period_request request = {.view = view, .period = first, .player = EVERYONE};
    request.period.last = period->last;
    const struct period_input *input = period_load(&request, office->arena);
    if (input && input->event_count > 0)
        note(office->notes,
             "the book has %zu event%s with games up to %s, such as %s; they now count as rated by "
             "this list",
             input->event_count, plural(input->event_count), period->name, input->events[0].name);
}

struct edition *publish_takeover(struct office *office, const struct period *period, day published)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    if (!check_published(&view, published, viewpoint_before(&view, LAST_DAY)))
        return NULL;
    if (!office->bookless)
        mention_waiting_games(&view, period);
    struct arena scratch = {0};
    struct calculation calculation;
    struct edition *edition = NULL;
    if (calculate_takeover(&view, period, &calculation, &scratch))
        edition =
            publish(&view, &calculation,
                    published ? published : MIN(calculation.edition->valid_from, office->today));
    arena_free(&scratch);
    return edition && touch_borrowers(office, office->list, edition->valid_from) ? edition : NULL;
}

bool reopen_periods(struct office *office, const struct period *period, struct editions *withdrawn)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    if (!viewpoint_edition(&view, period->last))
        return FAIL(office->err, "%s is not closed", period->name) ||
               OFFER(office->err, WAY_EDITIONS, NULL, "see what is");
    for (size_t i = 0; i < view.editions.count; i++)
        if (view.editions.items[i]->period.last >= period->last)
            PUSH(office->arena, withdrawn, view.editions.items[i]);
    const struct editions *all = &office->list->editions;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->period.last >= period->last && !all->items[i]->withdrawn_by)
            edition_withdraw(office->book, all->items[i], office->today);
    return touch_borrowers(office, office->list, withdrawn->items[0]->valid_from);
}
