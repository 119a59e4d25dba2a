#include "rating/chain/chain.h"

#include <string.h>

int32_t carried_to_e2(int32_t rating_e4)
{
    return (int32_t)ratio_round_half_away(ratio_of(rating_e4, 100), 1);
}

int32_t carried_to_whole(int32_t rating_e4)
{
    return (int32_t)ratio_round_half_away(ratio_of(rating_e4, 10000), 1);
}

struct standing *chain_standing(struct run *run)
{
    struct standing *standing = &run->outcome->standing;
    if (run->outcome->changed)
        return standing;
    run_new_standing(run, &(struct tally){0});
    standing->ro = run->previous->rating;
    standing->fine_rating_e4 = run->previous->fine_rating_e4;
    memcpy(standing->own, run->previous->own, sizeof standing->own);
    return standing;
}

struct event_audit *chain_count(struct run *run, const struct seat *seat, const struct tally *tally)
{
    struct standing *standing = chain_standing(run);
    standing->games = stored_figure(standing->games + tally->games);
    standing->period_games = stored_figure(standing->period_games + tally->games);
    standing->last_game = MAX(standing->last_game, tally->last_game);
    if (tally->expected_e2)
        standing->sum_delta_e2 = stored_figure(standing->sum_delta_e2 + tally_delta_e2(tally));
    return seat_record(seat, tally);
}

void chain_take_over(const struct taken_standing *taken, const struct standing *previous,
                     struct standing *standing)
{
    standing->fine_rating_e4 =
        taken ? taken->rating * 10000 + taken->fraction_e4 : previous->fine_rating_e4;
    memcpy(standing->own, previous->own, sizeof standing->own);
}

void tell_chain_start(const struct run *run)
{
    struct counted_rating origin = {.origin = ORIGIN_PREVIOUS_LIST};
    if (run->previous->rating)
        tell_figure(run->teller, NULL, "Ro", shown_short(run->previous->fine_rating_e4, 4),
                    "as carried from %s", origin_text(run, NULL, origin));
    else
        tell(run->teller, NULL, "The player came to the period with no rating on this list.");
}

void tell_chain_order(struct teller *teller)
{
    tell(teller, NULL,
         "Events are rated one after another, each from the ratings that the earlier ones "
         "left.");
}

void tell_game_at(const struct run *run, const struct seat *seat, const struct side *side,
                  double opponent, const char *const *cells)
{
    tell_game(run, seat, side, cells, NULL)->cells[GAMES_RATING_COLUMN] =
        arena_text(run->arena, shown_real(opponent, 2).text);
}

void tell_not_counted(const struct run *run, const struct seat *seat, const struct side *side)
{
    tell_uncounted(run, seat, side,
                   side_is_played(side) ? SAY(run->teller, "a foreigner with no rating") : NULL,
                   NULL);
}

void tell_sum(const struct run *run, int32_t games, int32_t half_points, struct shown sum)
{
    tell_totals(run, &(struct tally){.games = games, .half_points = half_points},
                CELLS("", "", sum.text));
}

void record_guest(const struct seat *seat)
{
    struct event_audit *audit = seat_audit(seat);
    audit->before_e4 = audit->after_e4 = seat->counts_at.rating * 10000;
    audit->turn = seat->field->event->turn;
}

void tell_event_change(const struct run *run, const struct seat *seat)
{
    const struct event_audit *audit = seat_audit(seat);
    if (audit->before_e4)
        tell_formula(run->teller, NULL, PHRASE("Change"), shown_signed(audit->change_e2, 2),
                     "%s - %s", shown_short(carried_to_e2(audit->after_e4), 2).text,
                     shown_operand(shown_short(carried_to_e2(audit->before_e4), 2)).text);
}

/* By last day, first day, turn and number. */
static int compare_fields(const void *left, const void *right)
{
    const struct event *a = (*(struct field *const *)left)->event;
    const struct event *b = (*(struct field *const *)right)->event;
    if (a->end != b->end)
        return COMPARE(a->end, b->end);
    if (a->start != b->start)
        return COMPARE(a->start, b->start);
    return a->turn != b->turn ? COMPARE(a->turn, b->turn) : COMPARE(a->number, b->number);
}

/* The fields in the order that they are rated. Each player's seats are linked likewise. */
static struct field **put_in_order(struct rater *rater)
{
    const struct period_input *input = rater->input;
    struct field **order = NEW_ARRAY(rater->arena, struct field *, input->event_count);
    for (size_t i = 0; i < input->event_count; i++)
        order[i] = &rater->fields[i];
    sort_items(order, input->event_count, sizeof *order, compare_fields);
    for (size_t i = 0; i < input->participant_count; i++)
        rater->first_seats[i] = NULL;
    for (size_t i = input->event_count; i-- > 0;)
        for (size_t j = 0; j < order[i]->event->entrant_count; j++) {
            struct seat *seat = &order[i]->seats[j];
            struct seat **first = &rater->first_seats[seat_entrant(seat)->participant];
            seat->next = *first;
            *first = seat;
        }
    return order;
}

static const struct standing *standing_before(const struct run *run, const struct seat *seat)
{
    if (seat_entrant(seat)->at_start)
        return seat_entrant(seat)->at_start;
    return run->outcome->changed ? &run->outcome->standing : run->previous;
}

bool seat_has_counted_game(const struct seat *seat)
{
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (side_counts(&side))
            return true;
    }
    return false;
}

void tell_idle(const struct run *run, const struct seat *seat)
{
    tell_games(run, seat, NULL, NULL);
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        tell_not_counted(run, seat, &side);
    }
}

/* Takes the player through one event. */
static void pass_through(struct run *run, const struct seat *seat)
{
    if (is_guest(run->input->rules, run->player)) {
        record_guest(seat);
        return;
    }
    const struct field *field = seat->field;
    const struct standing before = *standing_before(run, seat);
    struct event_audit *audit = seat_audit(seat);
    if (seat_entrant(seat)->at_start)
        *run->outcome = (struct player_outcome){.changed = true, .standing = before};
    *audit =
        (struct event_audit){.before_e4 = before.fine_rating_e4, .after_e4 = before.fine_rating_e4};
    TELL_EVENT(run, seat);
    if (field->unrated)
        TELL(run->teller, NULL,
             "The event is not rated: its figures do not settle in the sweeps that the rules "
             "allow.");
    else if (seat_has_counted_game(seat))
        run->input->rules->method->chain->settle(run, seat, &before);
    else
        IF_TOLD(run->teller, tell_idle(run, seat));
    audit->age = seat_entrant(seat)->age;
    audit->turn = field->event->turn;
}

static struct run seat_run(const struct rater *rater, const struct seat *seat)
{
    uint32_t participant = seat_entrant(seat)->participant;
    return rater_run(rater, participant, &rater->outcomes[participant]);
}

bool chain_rate_period(struct rater *rater, struct error *err)
{
    (void)err;
    struct field **order = put_in_order(rater);
    VECTOR(const struct standing *) before = {0};
    for (size_t i = 0; i < rater->input->event_count; i++) {
        struct field *field = order[i];
        before.count = 0;
        for (size_t j = 0; j < field->event->entrant_count; j++) {
            struct run run = seat_run(rater, &field->seats[j]);
            PUSH(rater->arena, &before, standing_before(&run, &field->seats[j]));
        }
        rater->input->rules->method->chain->plan(rater, field, before.items);
        for (size_t j = 0; j < field->event->entrant_count; j++) {
            struct run run = seat_run(rater, &field->seats[j]);
            pass_through(&run, &field->seats[j]);
        }
    }
    for (size_t i = 0; i < rater->input->participant_count; i++) {
        struct run run = rater_run(rater, i, &rater->outcomes[i]);
        if (is_guest(rater->input->rules, run.player))
            pass_guest(&run, NULL, NULL);
    }
    return true;
}

void chain_rate(struct run *run)
{
    IF_TOLD(run->teller, tell_chain_start(run));
    if (run->seats)
        IF_TOLD(run->teller, tell_chain_order(run->teller));
    else
        TELL_NO_GAMES(run);
    for (const struct seat *seat = run->seats; seat; seat = seat->next)
        pass_through(run, seat);
}

void chain_stand_in(const struct rater *rater, const struct field *field, const struct cut *cut,
                    struct event *copy)
{
    for (size_t i = 0; i < copy->entrant_count; i++) {
        struct player_outcome *outcome = NEW(cut->arena, struct player_outcome);
        struct run run = rater_run(rater, field->event->entrants[i].participant, outcome);
        bool left_out = false;
        for (const struct seat *seat = run.seats; seat->field != field; seat = seat->next) {
            pass_through(&run, seat);
            left_out |= !cut->held[seat->field - rater->fields];
        }
        if (left_out && outcome->changed)
            copy->entrants[i].at_start = &outcome->standing;
    }
}
