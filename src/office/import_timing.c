/* In which period a new result is rated: finish dates, late reports and closed periods. */
#include "base/number.h"
#include "office/grounds.h"
#include "office/importer.h"

static day due_day(const struct viewpoint *view, const struct period *period)
{
    return period_reports_due(&viewpoint_rules(view, period->last)->rules->calendar, period);
}

/* The first day of the first period, from that of `when` on, whose deadline the report met. */
static day first_day_in_time(const struct viewpoint *view, day when, day received)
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

/* Whether a list that was taken over has counted the games of this day. */
static bool is_taken_over(const struct viewpoint *view, day when)
{
    for (size_t i = 0; i < view->editions.count; i++)
        if (view->editions.items[i]->period.last >= when)
            return view->editions.items[i]->taken_over;
    return false;
}

static void delay(struct importer *importer, struct stored_game *game, day until)
{
    game->not_before = MAX(until, game->game.date);
    importer->late_games += result_is_played(game->game.result);
    importer->late_until = MAX(importer->late_until, game->not_before);
}

enum timing import_time_game(struct importer *importer, const struct event_head *head,
                             struct stored_game *game)
{
    const struct import_request *request = importer->request;
    const struct viewpoint *view = &importer->view;
    enum result result = game->game.result;
    if (result == RESULT_UNFINISHED)
        return TIMING_SETTLED;
    if (game->game.date == NO_DAY && request->finished) {
        game->game.date = request->finished;
        game->marks |= GAME_DATED_BY_OFFICER;
    }
    day when = viewpoint_rating_day(view, head, game);
    day first_open = viewpoint_first_open_day(view);
    if (request->already_rated && (when < first_open || first_open == NO_DAY)) {
        game->marks |= GAME_ALREADY_RATED;
        importer->history_games += result_is_played(result);
        return TIMING_SETTLED;
    }
    if (game->game.date == NO_DAY && result_is_played(result) && !request->undated_at_end &&
        viewpoint_rules(view, MAX(when, first_open))->rules->calendar.rate_by ==
            RATE_BY_GAME_FINISH)
        return TIMING_UNDATED;
    if (when < first_open && !request->late && has_grounds(importer->office) &&
        !is_taken_over(view, when))
        return TIMING_SETTLED;

    day earliest = request->received ? first_day_in_time(view, when, request->received) : when;
    if (request->late)
        earliest = MAX(earliest, first_open);
    if (earliest > when)
        delay(importer, game, earliest);
    return earliest < first_open && result_is_played(result) ? TIMING_CLOSED : TIMING_SETTLED;
}

void import_refuse_timing(struct importer *importer, const struct draft *draft, enum timing timing,
                          struct place place, size_t games, const struct stored_game *example)
{
    const struct viewpoint *view = &importer->view;
    const struct event_head *head = &draft->edit.event.head;
    struct error *err = importer->office->err;
    if (timing == TIMING_UNDATED) {
        (void)FAIL_AT(
            err, place,
            "%s: no finish date is given for %zu new result%s, and these rules rate a game "
            "in the period in which it finished; give the day with --finished",
            head->name, games, plural(games));
        return;
    }
    day when = viewpoint_rating_day(view, head, example);
    bool taken = is_taken_over(view, when);
    (void)FAIL_AT(err, place,
                  "%s: %zu new game%s would fall in %s, which %s; use --late to rate them in %s, "
                  "--already-rated to keep them as history that a list has counted, or %s",
                  head->name, games, plural(games), viewpoint_period(view, when).name,
                  taken ? "a taken-over list covers" : "is closed",
                  viewpoint_period(view, viewpoint_first_open_day(view)).name,
                  taken ? "`correct rating` with --cause and --reason if that list is wrong"
                        : "--cause with --reason to correct their own period");
}

void import_note_timing(struct importer *importer)
{
    struct messages *notes = importer->office->notes;
    if (importer->late_games > 0)
        note(notes, "%zu game%s came late, and will be rated in %s", importer->late_games,
             plural(importer->late_games),
             viewpoint_period(&importer->view, importer->late_until).name);
    if (importer->request->already_rated)
        note(notes,
             "%zu game%s stored as already rated; any in open periods will be rated as usual",
             importer->history_games, importer->history_games == 1 ? " is" : "s are");
    if (importer->kept_corrections > 0)
        note(notes, "%zu result%s that you corrected earlier stay%s as corrected",
             importer->kept_corrections, plural(importer->kept_corrections),
             importer->kept_corrections == 1 ? "s" : "");
}
