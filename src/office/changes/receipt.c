#include "office/changes/receipt.h"

static day due_day(const struct viewpoint *view, const struct period *period)
{
    return period_reports_due(&viewpoint_rules(view, period->last)->rules->calendar, period);
}

day first_day_in_time(const struct viewpoint *view, day when, day received)
{
    struct period period = viewpoint_period(view, when);
    if (due_day(view, &period) >= received)
        return when;
    /* No deadline is two years after its period. */
    period = viewpoint_period(view, MAX(period.last + 1, received - 3 * 366));
    while (due_day(view, &period) < received)
        period = viewpoint_period(view, period.last + 1);
    return period.first;
}

bool misses_last_list(const struct viewpoint *view, const struct event_head *head,
                      const struct game *game, day when, day until)
{
    const struct calendar *calendar = &viewpoint_rules(view, when)->rules->calendar;
    /* The lists are counted from its end, also where the closing date has put it off. */
    day ended = MIN(when, MAX(head->end, game->date));
    return calendar->most_lists && until > when &&
           periods_between(calendar->length, ended, until) >= calendar->most_lists;
}

bool game_retime(const struct viewpoint *view, const struct event_head *head,
                 struct stored_game *game, day received)
{
    struct stored_game retimed = *game;
    retimed.not_before = NO_DAY;
    day when = viewpoint_rating_day(view, head, &retimed);
    if (game->marks & GAME_SETTLED || game->game.result == RESULT_UNFINISHED || when == NO_DAY ||
        viewpoint_is_taken_over(view, when))
        return false;
    day until = first_day_in_time(view, when, received);
    retimed.not_before = until > when ? MAX(until, game->game.date) : NO_DAY;
    uint8_t *exclusion = &retimed.game.terms.exclusion;
    if (*exclusion == EXCLUSION_NONE || *exclusion == EXCLUSION_TOO_LATE)
        *exclusion = misses_last_list(view, head, &game->game, when, until) ? EXCLUSION_TOO_LATE
                                                                            : EXCLUSION_NONE;
    if (retimed.not_before == game->not_before && *exclusion == game->game.terms.exclusion)
        return false;
    *game = retimed;
    game->changed = true;
    return true;
}

void event_retime(const struct viewpoint *view, struct stored_event *event, day received)
{
    event->head.received = received;
    for (size_t i = 0; i < event->games.count; i++)
        game_retime(view, &event->head, &event->games.items[i], received);
}
