#include "office/periods/names.h"

#include "base/text.h"
#include "office/periods/viewpoint.h"

bool find_period(struct office *office, const char *name, struct period *period)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    struct period named;
    bool readable = period_parse(name, &named);
    for (size_t i = view.schedule.count; readable && i-- > 0;) {
        *period = viewpoint_period(&view, MAX(named.first, view.schedule.items[i].first_day));
        if (text_equal(period->name, named.name))
            return true;
    }
    struct period example = viewpoint_period(&view, readable ? named.last : office->today);
    if (!readable)
        return FAIL_USAGE(office->err, "\"%s\" is not a period; this list's are named like %s",
                          name, example.name);
    return FAIL(office->err, "%s is not a period of this list; its periods are named like %s",
                named.name, example.name);
}

static struct edition *find_revision(struct office *office, const char *name)
{
    const struct editions *all = &office->list->editions;
    for (size_t i = 0; i < all->count; i++)
        if (text_equal_nocase(all->items[i]->name, name))
            return all->items[i];
    (void)(FAIL(office->err, "there is no edition %s", name) ||
           OFFER(office->err, WAY_EDITIONS, NULL, "list them"));
    return NULL;
}

struct edition *find_edition(struct office *office, const char *name)
{
    if (name && strchr(name, '.'))
        return find_revision(office, name);
    if (!name)
        return find_edition_on(office, NO_DAY, NO_DAY);
    struct period period;
    if (!find_period(office, name, &period))
        return NULL;
    struct viewpoint view = viewpoint_now(office, office->list);
    struct edition *edition = viewpoint_edition(&view, period.last);
    if (!edition && period.first >= viewpoint_first_open_day(&view))
        (void)(FAIL(office->err, "%s is not closed yet", period.name) ||
               OFFER(office->err, WAY_FORECAST, NULL, "see it as it stands") ||
               OFFER(office->err, WAY_CLOSE, period.name, "publish it"));
    else if (!edition)
        (void)(FAIL(office->err, "the book has no list for %s", period.name) ||
               OFFER(office->err, WAY_EDITIONS, NULL, "see what it has"));
    return edition;
}

struct edition *find_edition_on(struct office *office, day valid_on, day known_on)
{
    const struct editions *all = &office->list->editions;
    struct edition *best = NULL;
    for (size_t i = 0; i < all->count; i++) {
        struct edition *e = all->items[i];
        bool known =
            known_on ? e->published <= known_on && (!e->withdrawn_by || e->withdrawn_on > known_on)
                     : !e->withdrawn_by;
        if (known && (!valid_on || e->valid_from <= valid_on) &&
            (!best || e->period.last >= best->period.last))
            best = e;
    }
    if (!best && !valid_on && !known_on)
        (void)(FAIL(office->err, "no list has been published yet") ||
               OFFER(office->err, WAY_STATUS, NULL, "see what to do"));
    else if (!best)
        (void)(FAIL(office->err, "no list%s%s had been published by %s",
                    valid_on ? " valid on " : "", day_text(valid_on).text,
                    day_text(known_on ? known_on : office->today).text) ||
               OFFER(office->err, WAY_EDITIONS, NULL, "list the editions"));
    return best;
}
