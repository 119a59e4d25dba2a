/* `forecast`. */
#include "office/lookup/forecast.h"

#include "base/number.h"
#include "cli/explain.h"
#include "cli/list.h"
#include "office/identity/matching.h"
#include "present/list_formats.h"

static bool forecast_everyone(struct call *call, const struct period *last)
{
    struct office *office = call->office;
    struct list_filter filter = option_filter(call);
    struct forecast forecast;
    if (failed(office->err) || !forecast_until(office, last->first, &forecast))
        return false;
    bool all = option_given(call, "all");
    struct ranking ranking = forecast_ranking(&forecast, &filter, all);
    const char *first = forecast.periods.items[0].edition->period.name;
    if (forecast.periods.count > 1)
        note(office->notes,
             "%zu periods are open, from %s to %s; the changes and games are those of them all",
             forecast.periods.count, first, last->name);
    call_caption(call, "Forecast for %s, from the games received so far; not a published list\n",
                 last->name);
    caption_filter(call, &filter);
    call_caption(call, "\n");
    list_write(call->out, call->format, office, viewpoint_before(&forecast.view, LAST_DAY),
               &ranking, office->arena);
    call_caption(call, "\n%zu player%s%s\n", ranking.count, plural(ranking.count),
                 all ? "" : " with new figures; --all shows the whole list");
    return true;
}

/* Explains the last open period in which the player has an event, or else the last of all. */
static bool forecast_player(struct call *call, const struct period *last)
{
    struct office *office = call->office;
    uint32_t player = find_player(office, operand(call, 0));
    struct forecast earlier;
    struct player_calculation found;
    if (!player || !forecast_until(office, last->first - 1, &earlier) ||
        !calculate_player(&earlier.view, last, player, &found, office->arena))
        return false;
    for (size_t i = earlier.periods.count; found.input->event_count == 0 && i-- > 0;) {
        struct player_calculation other;
        if (!calculate_player(&earlier.view, &earlier.periods.items[i].edition->period, player,
                              &other, office->arena))
            return false;
        found = other.input->event_count > 0 ? other : found;
    }
    const struct period *period = &found.input->period;
    if (earlier.periods.count > 0 && period->first > earlier.periods.items[0].edition->period.first)
        note(office->notes, "the lists from %s on, which this builds on, are forecasts too",
             earlier.periods.items[0].edition->period.name);
    call_caption(call,
                 "Forecast for %s, from the games received so far; not a published rating\n\n",
                 period->name);
    print_explanation(call, found.explanation);
    return true;
}

static bool run_forecast(struct call *call)
{
    struct viewpoint view = viewpoint_now(call->office, call->office->list);
    struct period last;
    if (!forecast_horizon(&view, &last))
        return false;
    note_out_of_date(&view, viewpoint_before(&view, LAST_DAY));
    return operand(call, 0) ? forecast_player(call, &last) : forecast_everyone(call, &last);
}

static const struct option_spec forecast_options[] = {
    {"all", NULL, "the whole list, and not only those with new figures"},
    {0},
};

const struct command forecast_commands[] = {
    {.name = "forecast",
     .operands = "[PLAYER]",
     .summary = "Show the open period as it stands, or explain it for one player",
     .details = "It rates every open period up to the last that has a game, but none after "
                "today's, just as `close` would. Changes are from the latest published list. "
                "Nothing is written to the book.",
     .example = "forecast Papadopoulos",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {forecast_options, filter_options},
     .run = run_forecast},
    {0},
};
