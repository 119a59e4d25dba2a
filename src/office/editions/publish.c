#include "office/editions/publish.h"

#include "base/number.h"
#include "office/changes/grounds.h"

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

bool require_up_to_date(const struct viewpoint *view)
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
    return outdate_borrowers(office, office->list, withdrawn->items[0]->valid_from);
}
