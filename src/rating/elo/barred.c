/* Elo: the played games that count for neither side, by their clock (1) or in a match (6.2). */
#include <stdlib.h>

#include "rating/elo/elo.h"
#include "rating/tell_games.h"

/* An event's plan, where it has one, is a byte for each game: an enum clock_fault, or this. */
enum {
    MATCH_DECIDED = UINT8_MAX
};

static int32_t higher_rating(const struct field *field, const struct game *game)
{
    return MAX(field_seat(field, game->white)->counts_at.rating,
               field_seat(field, game->black)->counts_at.rating);
}

static void bar(struct field *field, const struct game *game, uint8_t why, struct arena *arena)
{
    if (!field->plan)
        field->plan = NEW_ARRAY(arena, uint8_t, field->event->game_count);
    uint8_t *reason = (uint8_t *)field->plan + (game - field->event->games);
    field->barred_games += *reason == 0;
    *reason = why;
}

static void bar_by_clock(const struct rules *rules, struct field *field, struct arena *arena)
{
    const struct event *event = field->event;
    for (size_t i = 0; i < event->game_count; i++) {
        const struct game *game = &event->games[i];
        if (!clock_of(game->terms, event->clock_seconds) || !game_counts(game))
            continue;
        enum clock_fault fault =
            clock_fault(rules, game->terms, event->clock_seconds, higher_rating(field, game));
        if (fault != CLOCK_FITS)
            bar(field, game, (uint8_t)fault, arena);
    }
}

static int compare_pairs(const struct game *a, const struct game *b)
{
    int order = COMPARE(MIN(a->white, a->black), MIN(b->white, b->black));
    return order ? order : COMPARE(MAX(a->white, a->black), MAX(b->white, b->black));
}

static int compare_turns(const void *left, const void *right)
{
    const struct game *a = *(const struct game *const *)left;
    const struct game *b = *(const struct game *const *)right;
    int order = compare_pairs(a, b);
    order = order ? order : COMPARE(a->round, b->round);
    return order ? order : COMPARE(a->date, b->date);
}

/* A match is over as many games as it has. Those of one round and day are played as one. */
static void bar_after_decision(struct field *field, const struct game **games, size_t count,
                               struct arena *arena)
{
    int64_t lead = 0; /* in half points */
    bool decided = false;
    for (size_t i = 0; i < count; i++) {
        const struct game *game = games[i];
        if (i > 0 && compare_turns(&games[i - 1], &games[i]) != 0)
            decided |= llabs(lead) > 2 * (int64_t)(count - i);
        if (decided && game_counts(game) && !(game->terms.traits & TRAIT_RATED_ANYWAY))
            bar(field, game, MATCH_DECIDED, arena);
        bool white = game->white < game->black;
        lead += result_half_points(game->result, white) - result_half_points(game->result, !white);
    }
}

/* The games of each pair of players are a match. */
static void bar_in_matches(struct field *field, struct arena *arena)
{
    const struct event *event = field->event;
    VECTOR(const struct game *) games = {0};
    for (size_t i = 0; i < event->game_count; i++)
        PUSH(arena, &games, &event->games[i]);
    SORT(&games, compare_turns);
    for (size_t first = 0, end = 0; first < games.count; first = end) {
        while (end < games.count && compare_pairs(games.items[first], games.items[end]) == 0)
            end++;
        bar_after_decision(field, games.items + first, end - first, arena);
    }
}

void elo_bar_games(const struct rules *rules, struct field *field, struct arena *arena)
{
    const struct elo_settings *settings = rules->settings;
    const struct event *event = field->event;
    if (settings->matches_end_when_won && event->system == SYSTEM_MATCH && !event->in_part)
        bar_in_matches(field, arena);
    if (rules->clocks)
        bar_by_clock(rules, field, arena);
}

static uint8_t reason_for(const struct seat *seat, const struct side *side)
{
    const uint8_t *reasons = seat->field->plan;
    return reasons ? reasons[side->game - seat->field->event->games] : 0;
}

bool elo_is_barred(const struct seat *seat, const struct side *side)
{
    return reason_for(seat, side) != 0;
}

static struct shown shown_minutes(int32_t seconds)
{
    return shown_short(ratio_round_half_up(ratio_of(seconds, 60), 100), 2);
}

void elo_tell_barred(const struct run *run, const struct seat *seat, const struct side *side)
{
    const struct rules *rules = run->input->rules;
    struct teller *teller = run->teller;
    const struct game *game = side->game;
    struct shown minutes = shown_minutes(clock_of(game->terms, seat->field->event->clock_seconds));
    const char *why = SAY(teller, "the clocks were unequal");
    const char *paragraph = "1.1";
    switch (reason_for(seat, side)) {
    case MATCH_DECIDED:
        why = SAY(teller, "the match was already won");
        paragraph = "6.2";
        break;
    case CLOCK_TOO_FAST:
        why = SAY(teller, "the time control gives %s minutes for 60 moves, and %s are needed",
                  minutes.text,
                  shown_minutes(clock_shortest(rules, higher_rating(seat->field, game))).text);
        break;
    case CLOCK_TOO_SLOW:
        why = SAY(teller, "the time control gives %s minutes for 60 moves, too many for this list",
                  minutes.text);
        break;
    default:
        paragraph = "1.2";
    }
    tell_uncounted(run, seat, side, why, elo_cite(rules->settings, paragraph, teller));
}
