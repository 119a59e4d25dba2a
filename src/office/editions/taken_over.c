/* The edition of a list that was published elsewhere. */
#include "base/number.h"
#include "office/changes/grounds.h"
#include "office/editions/publish.h"
#include "office/periods/first_open.h"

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
    return edition && outdate_borrowers(office, office->list, edition->valid_from) ? edition : NULL;
}
