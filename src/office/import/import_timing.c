/* In which period a new result is rated: finish dates, late reports and closed periods. */
#include "base/number.h"
#include "book/journal.h"
#include "office/changes/grounds.h"
#include "office/changes/receipt.h"
#include "office/import/importer.h"

static void delay(struct importer *importer, struct stored_game *game, day until)
{
    game->not_before = MAX(until, game->game.date);
    if (!game_counts(&game->game))
        return;
    importer->late_from =
        importer->late_games++ > 0 ? MIN(importer->late_from, game->not_before) : game->not_before;
    importer->late_until = MAX(importer->late_until, game->not_before);
}

struct delivery import_delivery(const struct importer *importer,
                                const struct stored_event *replaced)
{
    const struct import_request *request = importer->request;
    if (!replaced)
        return (struct delivery){request->received, NO_DAY, request->already_rated};
    struct delivery delivery = {replaced->head.received, event_late_until(replaced), true};
    size_t played = 0;
    for (size_t i = 0; i < replaced->games.count; i++) {
        const struct stored_game *game = &replaced->games.items[i];
        if (!result_is_played(game->game.result))
            continue;
        played++;
        delivery.already_rated &= (game->marks & GAME_ALREADY_RATED) != 0;
    }
    delivery.already_rated = request->already_rated || (played > 0 && delivery.already_rated);
    return delivery;
}

/* Whether a game of this day is a correction of its own, closed period. */
static bool corrects(const struct importer *importer, day when)
{
    return when < viewpoint_first_open_day(&importer->view) && !importer->request->late &&
           has_grounds(importer->office) && !viewpoint_is_taken_over(&importer->view, when);
}

/* How far a game of the day `when` is put off. A correction is not, whenever its report came. One
 * that is too late to be rated at all disturbs no closed period. */
static day earliest_day(const struct importer *importer, const struct event_head *head,
                        const struct delivery *delivery, struct game *game, day when)
{
    const struct import_request *request = importer->request;
    day until = when;
    if (delivery->received && (request->replace || !corrects(importer, when)))
        until = first_day_in_time(&importer->view, when, delivery->received);
    bool missed = misses_last_list(&importer->view, head, game, when, until);
    if (missed && game->terms.exclusion == EXCLUSION_NONE)
        game->terms.exclusion = EXCLUSION_TOO_LATE;
    if (request->late || (missed && !request->replace))
        until = MAX(until, viewpoint_first_open_day(&importer->view));
    return MAX(until, delivery->not_before);
}

enum timing import_time_game(struct importer *importer, const struct event_head *head,
                             const struct delivery *delivery, struct stored_game *game)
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
    if (delivery->already_rated && (when < first_open || first_open == NO_DAY)) {
        game->marks |= GAME_ALREADY_RATED;
        importer->history_games += result_is_played(result);
        return TIMING_SETTLED;
    }
    if (game->game.date == NO_DAY && result_is_played(result) && !request->undated_at_end &&
        viewpoint_rules(view, MAX(when, first_open))->rules->calendar.rate_by ==
            RATE_BY_GAME_FINISH)
        return TIMING_UNDATED;

    day earliest = earliest_day(importer, head, delivery, &game->game, when);
    if (earliest > when)
        delay(importer, game, earliest);
    bool allowed =
        earliest >= first_open || !result_is_played(result) || corrects(importer, earliest);
    return allowed ? TIMING_SETTLED : TIMING_CLOSED;
}

bool import_claims_own_periods(const struct importer *importer, bool known_file)
{
    const struct import_request *request = importer->request;
    if (!has_grounds(importer->office) || request->late || request->replace)
        return false;
    return journal_current(importer->office->book)->cause == CAUSE_OMITTED ||
           (known_file && !request->adopt_ratings);
}

void import_refuse_timing(struct importer *importer, const struct event_head *head,
                          enum timing timing, struct place place, size_t games,
                          const struct stored_game *example)
{
    const struct viewpoint *view = &importer->view;
    struct error *err = importer->office->err;
    if (timing == TIMING_UNDATED) {
        (void)(FAIL_AT(
                   err, place,
                   "%s: no finish date is given for %zu new result%s, and these rules rate a game "
                   "in the period in which it finished",
                   head->name, games, plural(games)) ||
               OFFER(err, WAY_FINISHED, NULL, "give the day"));
        return;
    }
    day when = viewpoint_rating_day(view, head, example);
    bool taken = viewpoint_is_taken_over(view, when);
    const char *them = games == 1 ? "it" : "them";
    (void)(FAIL_AT(err, place, "%s: %zu new game%s would fall in %s, which %s", head->name, games,
                   plural(games), viewpoint_period(view, when).name,
                   taken ? "a taken-over list covers" : "is closed") ||
           OFFER(err, WAY_LATE, NULL, "rate %s in %s", them,
                 viewpoint_period(view, viewpoint_first_open_day(view)).name) ||
           OFFER(err, WAY_ALREADY_RATED, NULL, "keep %s as history that a list has counted",
                 them) ||
           (taken ? OFFER(err, WAY_CORRECT_RATING, NULL, "put that list right")
                  : OFFER(err, WAY_GROUNDS, NULL, "correct that period")));
}

void import_note_timing(struct importer *importer)
{
    struct messages *notes = importer->office->notes;
    if (importer->late_games > 0) {
        struct period from = viewpoint_period(&importer->view, importer->late_from);
        struct period until = viewpoint_period(&importer->view, importer->late_until);
        bool one = from.last == until.last;
        note(notes, "%zu game%s came late, and will be rated in %s%s%s", importer->late_games,
             plural(importer->late_games), from.name, one ? "" : " to ", one ? "" : until.name);
    }
    size_t claimed = importer->account->claimed_games;
    if (claimed > 0)
        note(notes, "%zu game%s that came late %s", claimed, plural(claimed),
             claimed == 1 ? "is now rated in its own period" : "are now rated in their own period");
    if (importer->history_games > 0)
        note(notes, "%zu game%s kept as history, and will not be rated", importer->history_games,
             importer->history_games == 1 ? " is" : "s are");
    else if (importer->request->already_rated)
        note(notes, "nothing was kept as history, since no new game falls in a closed period");
    if (importer->redated_games > 0)
        note(notes,
             "the book has %zu of the games under another date, with the same players and round; "
             "a rematch needs a round of its own, or none",
             importer->redated_games);
    if (importer->kept_corrections > 0)
        note(notes, "%zu result%s that you corrected earlier stay%s as corrected",
             importer->kept_corrections, plural(importer->kept_corrections),
             importer->kept_corrections == 1 ? "s" : "");
}
