#include "office/lookup/forecast.h"

#include "book/standings.h"
#include "office/periods/first_open.h"
#include "office/periods/period_events.h"

bool forecast_until(struct office *office, day until, struct forecast *forecast)
{
    *forecast = (struct forecast){.view = viewpoint_now(office, office->list)};
    struct viewpoint *view = &forecast->view;
    forecast->published = viewpoint_before(view, LAST_DAY);
    struct period period;
    view->ahead = read_ahead_new(office);
    view->run_until = until;
    while (first_open_period(view, &period) && period.first <= until) {
        struct calculation calculation;
        if (!calculate(view, &period, &calculation, office->arena))
            break;
        viewpoint_put(view, calculation.edition);
        PUSH(office->arena, &forecast->periods, calculation);
    }
    read_ahead_free(view->ahead);
    view->ahead = NULL;
    return !failed(office->err);
}

struct period last_period_played(const struct viewpoint *view, struct period period)
{
    struct office *office = view->office;
    day limit = viewpoint_period(view, office->today).last;
    struct event_heads heads = events_between(office->book, view->list->key, period.last + 1, limit,
                                              view->as_of, office->arena);
    struct stored_event event = {0};
    for (size_t i = heads.count; i-- > 0;) {
        if (MIN(heads.items[i].last_day + MOST_CLOSING_DAYS, limit) <= period.last)
            continue;
        event_read(office->book, &heads.items[i], view->as_of, &event, office->arena);
        for (size_t g = 0; g < event.games.count; g++) {
            day when = viewpoint_rating_day(view, &heads.items[i], &event.games.items[g]);
            if (when > period.last && when <= limit)
                period = viewpoint_period(view, when);
        }
    }
    return period;
}

bool forecast_horizon(const struct viewpoint *view, struct period *period)
{
    struct office *office = view->office;
    if (!first_open_period(view, period))
        return FAIL(office->err, "the list has no games yet") ||
               OFFER(office->err, WAY_IMPORT, NULL, "load reports");
    *period = last_period_played(view, *period);
    return true;
}

static int32_t games_in(const struct forecast *forecast, uint32_t player)
{
    int32_t games = 0;
    for (size_t i = 0; i < forecast->periods.count; i++) {
        const struct calculation *calculation = &forecast->periods.items[i];
        const struct standing *standing = calculation->rows.standings[player];
        if (standing && standing->period_last == calculation->edition->period.last)
            games += standing->period_games;
    }
    return games;
}

struct ranking forecast_ranking(const struct forecast *forecast, const struct list_filter *filter,
                                bool all)
{
    struct office *office = forecast->view.office;
    struct list_filter whole = *filter;
    whole.top = 0;
    struct ranking ranking =
        rank_players(office, viewpoint_before(&forecast->view, LAST_DAY), &whole, office->arena);
    struct standings *published = edition_standings(office->book, forecast->published);
    size_t kept = 0;
    for (size_t i = 0; i < ranking.count && (filter->top == 0 || kept < filter->top); i++) {
        struct ranked_player row = ranking.items[i];
        const struct standing *standing = standing_of(published, row.player);
        int32_t before = standing ? standing->rating : 0;
        row.listing.has_change = before && row.listing.rating;
        row.listing.change = row.listing.has_change ? row.listing.rating - before : 0;
        row.listing.period_games = games_in(forecast, row.player);
        if (all || row.listing.period_games > 0 || row.listing.rating != before)
            ranking.items[kept++] = row;
    }
    ranking.count = kept;
    return ranking;
}
