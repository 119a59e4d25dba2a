#include "office/lookup/as_it_stands.h"

#include "office/lookup/edition_choice.h"

bool draw_as_it_stands(struct office *office, const struct event_head *head,
                       struct crosstable *table)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    if (!crosstable_draw(&view, head, NULL, table, office->arena))
        return false;
    const struct editions *editions = &table->editions;
    note_out_of_date(&view, table->last_open_day || editions->count == 0
                                ? viewpoint_before(&view, table->last_open_day)
                                : editions->items[editions->count - 1]);
    if (table->last_open_day == NO_DAY)
        return true;
    struct forecast forecast;
    day until = MIN(table->last_open_day, day_add_months(office->today, 12));
    if (forecast_until(office, until, &forecast))
        return crosstable_draw(&forecast.view, head, &forecast, table, office->arena);
    if (office->err->final)
        return false;
    struct message obstacle = office->err->messages.items[0];
    obstacle.cause =
        arena_format(office->arena, "the open period cannot be rated yet: %s", obstacle.cause);
    messages_add(office->notes, &obstacle);
    error_clear(office->err);
    return true;
}
