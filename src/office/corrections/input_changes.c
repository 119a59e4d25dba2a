#include "office/corrections/input_changes.h"

#include "base/text.h"
#include "rating/clocks.h"
#include "rating/rate.h"

enum {
    PLAYERS_IN_A_GAME = 4 /* with those who were replaced */
};

/* One player's part in the event at hand. */
struct part {
    bool present;
    int32_t rating;
    uint64_t record; /* a fingerprint of the rest that they bring to it */
    uint64_t games;  /* the sum of a fingerprint of each */
};

struct side {
    const struct period_input *input;
    const struct event_outcome *outcomes; /* only under chained rules */
    const struct event *next;
    const struct event *event; /* the one at hand; NULL if only the other side has it */
    struct part *parts;        /* by player */
};

static uint64_t fingerprint(const int64_t *figures, size_t count)
{
    uint64_t print = 0;
    for (size_t i = 0; i < count; i++) {
        print = (print + (uint64_t)figures[i] + 1) * 0x9e3779b97f4a7c15U;
        print ^= print >> 32;
    }
    return print;
}

/* 0 for entrant 0. */
static uint32_t player_of(const struct side *side, uint32_t entrant)
{
    return entrant
               ? side->input->participants[side->event->entrants[entrant - 1].participant].player
               : 0;
}

static int32_t best_outside(const struct outside_ratings *outside)
{
    for (size_t source = 0; outside && source < SOURCE_COUNT; source++)
        if (outside->rating[source])
            return outside->rating[source];
    return 0;
}

static struct part starting_part(const struct period_input *input, const struct entrant *entrant)
{
    static const struct standing none;
    const struct participant *participant = &input->participants[entrant->participant];
    const struct standing *own =
        input->rules->uses_start_list ? entrant->at_start : participant->previous;
    own = own ? own : &none;
    int32_t first_outside = best_outside(participant->outside_at_first_event);
    int32_t sources[] = {own->rating, entrant->borrowed_rating,
                         participant->foreign ? 0 : first_outside, best_outside(entrant->outside),
                         participant->foreign ? entrant->report_rating : 0};
    size_t source = 0;
    while (source + 1 < COUNT_OF(sources) && sources[source] == 0)
        source++;
    int64_t state = 0;
    for (size_t i = 0; own->fine_rating_e4 && i < OWN_FIGURES; i++)
        state += own->own[i];
    int64_t record[] = {(int64_t)source,     participant->foreign, own->games,
                        own->fine_rating_e4, own->deviation_e4,    state,
                        own->last_game,      first_outside,        best_outside(entrant->outside)};
    return (struct part){true, sources[source], fingerprint(record, COUNT_OF(record)), 0};
}

/* Under chained rules, what a player brings to an event is known only once the period is rated.
 * Where they end up stands for the rest of it, and for what befell them between their games. */
static struct part chained_part(const struct side *side, uint32_t entrant)
{
    const struct event_audit *audit =
        &side->outcomes[side->event - side->input->events].audits[entrant];
    int64_t record[] = {audit->before_e4, audit->after_e4, audit->age};
    return (struct part){true, (audit->before_e4 + 5000) / 10000,
                         fingerprint(record, COUNT_OF(record)), 0};
}

static void fill_parts(struct side *side)
{
    const struct event *event = side->event;
    for (uint32_t n = 1; n <= event->entrant_count; n++)
        side->parts[player_of(side, n)] = side->outcomes
                                              ? chained_part(side, n - 1)
                                              : starting_part(side->input, &event->entrants[n - 1]);
    for (const struct game *game = event->games; game < event->games + event->game_count; game++) {
        int64_t figures[] = {player_of(side, game->white),
                             player_of(side, game->black),
                             player_of(side, game->white_replaced),
                             player_of(side, game->black_replaced),
                             game->result,
                             clock_of(game->terms, event->clock_seconds),
                             game->terms.traits & (TRAIT_UNEQUAL_CLOCKS | TRAIT_RATED_ANYWAY),
                             side->outcomes ? game->date : NO_DAY};
        for (size_t i = 0; game_counts(game) && i < PLAYERS_IN_A_GAME; i++)
            side->parts[figures[i]].games += fingerprint(figures, COUNT_OF(figures));
    }
}

static enum start_change start_change_of(const struct side sides[2], uint32_t player)
{
    const struct part *a = &sides[0].parts[player];
    const struct part *b = &sides[1].parts[player];
    if (!a->present || !b->present)
        return START_SAME;
    return a->rating != b->rating   ? START_RATING
           : a->record != b->record ? START_RECORD
                                    : START_SAME;
}

static void note_opponent(const struct side sides[2], const struct event *event,
                          struct input_change *change, uint32_t opponent)
{
    enum start_change found = start_change_of(sides, opponent);
    if (found <= change->opponents_change)
        return;
    change->opponents_change = found;
    change->opponent = opponent;
    change->with_opponent = event;
}

/* Whether anyone's games differ. */
static bool note_own_games(const struct side sides[2], struct input_change *changes,
                           struct arena *arena)
{
    bool any = false;
    for (const struct side *side = sides; side < sides + 2; side++) {
        for (uint32_t n = 1; side->event && n <= side->event->entrant_count; n++) {
            uint32_t player = player_of(side, n);
            bool seen = side > sides && sides[0].parts[player].present;
            if (seen || sides[0].parts[player].games == sides[1].parts[player].games)
                continue;
            PUSH(arena, &changes[player].own_games, side->event);
            any = true;
        }
    }
    return any;
}

/* For an event that both sides have. */
static void note_surroundings(const struct side sides[2], bool games_differ,
                              struct input_change *changes)
{
    const struct side *later = &sides[1];
    const struct event *old = sides[0].event;
    const struct event *event = later->event;
    bool head_differs = old->start != event->start || old->end != event->end ||
                        old->system != event->system || !text_equal(old->class, event->class);
    for (uint32_t n = 1; n <= event->entrant_count; n++) {
        uint32_t player = player_of(later, n);
        if (start_change_of(sides, player) == START_RATING)
            changes[player].own_start = event;
        if (head_differs)
            changes[player].head = event;
        if (games_differ)
            changes[player].other_games = event;
    }
    for (const struct game *game = event->games; game < event->games + event->game_count; game++) {
        if (!game_counts(game))
            continue;
        uint32_t white = player_of(later, game->white);
        uint32_t black = player_of(later, game->black);
        note_opponent(sides, event, &changes[white], black);
        note_opponent(sides, event, &changes[black], white);
    }
}

static uint32_t next_number(const struct side *side)
{
    return side->next && side->next < side->input->events + side->input->event_count
               ? side->next->number
               : UINT32_MAX;
}

/* Leaves the event at hand, and enters the one of that number if it is this side's next. */
static void move_to(struct side *side, uint32_t number)
{
    for (uint32_t n = 1; side->event && n <= side->event->entrant_count; n++)
        side->parts[player_of(side, n)] = (struct part){0};
    side->event = next_number(side) == number ? side->next++ : NULL;
    if (side->event)
        fill_parts(side);
}

static struct side new_side(const struct period_input *input, size_t players, struct arena *arena)
{
    struct side side = {
        .input = input, .next = input->events, .parts = NEW_ARRAY(arena, struct part, players)};
    struct error none = {0}; /* such rules refuse no period */
    if (input->rules->chained)
        side.outcomes = rater_outcome(rater_new(input, arena, &none)).events;
    return side;
}

const struct input_change *input_changes(const struct period_input *before,
                                         const struct period_input *after, uint32_t last_player,
                                         struct arena *arena)
{
    size_t count = (size_t)last_player + 1;
    struct input_change *changes = NEW_ARRAY(arena, struct input_change, count);
    struct side sides[] = {new_side(before, count, arena), new_side(after, count, arena)};
    for (;;) {
        uint32_t number = MIN(next_number(&sides[0]), next_number(&sides[1]));
        if (number == UINT32_MAX)
            return changes;
        move_to(&sides[0], number);
        move_to(&sides[1], number);
        bool games_differ = note_own_games(sides, changes, arena);
        if (sides[0].event && sides[1].event)
            note_surroundings(sides, games_differ, changes);
    }
}
