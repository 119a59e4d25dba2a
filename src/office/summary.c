#include "office/summary.h"

#include "base/text.h"

/* Keeps the movers whose change, times `sign`, is largest. */
static void rank_mover(struct mover *movers, struct mover mover, int sign)
{
    size_t at = MOVERS_SHOWN;
    while (at > 0 && mover.change * sign > movers[at - 1].change * sign)
        at--;
    if (at == MOVERS_SHOWN)
        return;
    memmove(&movers[at + 1], &movers[at], (MOVERS_SHOWN - 1 - at) * sizeof *movers);
    movers[at] = mover;
}

static void count_remark(struct office *office, struct summary *summary, const char *text)
{
    size_t i = 0;
    while (i < summary->remarks.count && !text_equal(summary->remarks.items[i].text, text))
        i++;
    if (i == summary->remarks.count)
        PUSH(office->arena, &summary->remarks, (struct remark){arena_text(office->arena, text), 0});
    summary->remarks.items[i].players++;
}

static void add_player(struct office *office, struct summary *summary,
                       const struct participant *participant, const struct player_outcome *outcome)
{
    summary->players++;
    summary->foreigners += participant->foreign;
    if (outcome->remark)
        count_remark(office, summary, outcome->remark);
    if (!outcome->changed)
        return;
    const struct standing *now = &outcome->standing;
    int32_t before = participant->previous ? participant->previous->rating : 0;
    summary->counted_players += now->period_games > 0;
    summary->new_ratings += before == 0 && now->rating > 0;
    summary->lost_ratings += before > 0 && now->rating == 0;
    if (before > 0 && now->rating > 0) {
        struct mover mover = {participant->player, now->rating, now->rating - before};
        rank_mover(summary->gains, mover, 1);
        rank_mover(summary->losses, mover, -1);
    }
}

static void add_event(struct office *office, struct summary *summary, const struct event *event,
                      const struct event_outcome *outcome)
{
    summary->events++;
    for (size_t i = 0; i < event->game_count; i++) {
        summary->games += result_is_played(event->games[i].result);
        summary->forfeits += result_is_forfeit(event->games[i].result);
        summary->unfinished += event->games[i].result == RESULT_UNFINISHED;
    }
    for (size_t i = 0; i < event->entrant_count; i++)
        summary->report_ratings += event->entrants[i].report_rating > 0;
    if (outcome->unrated)
        PUSH(office->arena, &summary->unrated_events,
             arena_format(office->arena, "event %u, %s, is not rated: %s", event->number,
                          event->name, outcome->unrated));
}

struct summary summarise(struct office *office, const struct edition *edition,
                         const struct calculation *calculation)
{
    struct summary summary = {.edition = edition};
    const struct period_input *input = calculation->input;
    for (size_t i = 0; i < input->participant_count; i++)
        add_player(office, &summary, &input->participants[i], &calculation->outcome.players[i]);
    for (size_t i = 0; i < input->event_count; i++)
        add_event(office, &summary, &input->events[i], &calculation->outcome.events[i]);
    return summary;
}
