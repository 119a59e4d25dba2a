#include "office/periods/first_open.h"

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
