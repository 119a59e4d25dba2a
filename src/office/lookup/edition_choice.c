#include "office/lookup/edition_choice.h"

#include "book/editions.h"
#include "office/periods/names.h"

/* The edition of the same period that stood on a day. */
static struct edition *as_known_on(struct office *office, const struct edition *latest, day known)
{
    const struct editions *all = &office->list->editions;
    for (size_t i = all->count; i-- > 0;) {
        struct edition *edition = all->items[i];
        if (edition->period.last == latest->period.last && edition->published <= known &&
            (!edition->withdrawn_by || edition->withdrawn_on > known))
            return edition;
    }
    (void)(FAIL(office->err, "no list for %s had been published by %s", latest->period.name,
                day_text(known).text) ||
           OFFER(office->err, WAY_EDITIONS, NULL, "list the editions"));
    return NULL;
}

struct edition *choose_edition(struct office *office, const char *name, day valid_on, day known_on)
{
    struct edition *edition =
        name ? find_edition(office, name) : find_edition_on(office, valid_on, known_on);
    if (edition && valid_on > edition->valid_until)
        note(office->notes, "no list is valid on %s; this is the last before it, valid until %s",
             day_text(valid_on).text, day_text(edition->valid_until).text);
    return edition && name && known_on ? as_known_on(office, edition, known_on) : edition;
}

void note_out_of_date(const struct viewpoint *view, const struct edition *edition)
{
    const struct edition *stale = edition ? viewpoint_first_stale(view) : NULL;
    if (!stale || stale->period.last > edition->period.last)
        return;
    struct office *office = view->office;
    note(office->notes, "a correction has put the editions from %s on out of date", stale->name);
    offer(office->notes, WAY_REPUBLISH, NULL, "bring out new ones");
}

void note_fate(struct office *office, const struct edition *edition)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    const struct edition *latest = viewpoint_edition(&view, edition->period.last);
    if (edition->withdrawn_by) {
        note(office->notes, "edition %s was withdrawn on %s", edition->name,
             day_text(edition->withdrawn_on).text);
    } else if (latest && latest != edition) {
        note(office->notes, "edition %s is superseded by %s", edition->name, latest->name);
        offer(office->notes, WAY_DIFF,
              arena_format(office->arena, "%s %s", edition->name, latest->name), "see how");
    } else {
        note_out_of_date(&view, edition);
    }
}

struct event_heads events_counted(struct office *office, const struct edition *edition)
{
    struct event_heads events = {0};
    struct audit_rows audits = edition_audits(office->book, edition, 0, office->arena);
    for (size_t i = 0; i < audits.count; i++) {
        struct event_head head;
        if ((i == 0 || audits.items[i].event != audits.items[i - 1].event) &&
            event_head_read(office->book, audits.items[i].event, edition->entry, &head,
                            office->arena))
            PUSH(office->arena, &events, head);
    }
    return events;
}
