/* What the methods share that rate event after event, each from what the one before left.
 *
 * An event is rated in two moves. `plan` works out what takes the whole field, such as an
 * iteration. `settle` then takes one player from before the event to after it. An explanation
 * settles the player's events again, from the same plans. */
#ifndef RATEBOOK_RATING_CHAIN_H
#define RATEBOOK_RATING_CHAIN_H

#include "rating/chain/logistic.h"
#include "rating/guests.h"
#include "rating/tell_games.h"

struct chain {
    /* Sets the field's plan and what its seats count at. `before` has each entrant's standing. It
     * may mark the field as unrated. */
    void (*plan)(const struct rater *rater, struct field *field,
                 const struct standing *const *before);
    /* For a member who has a game that counts, in an event that is rated. */
    void (*settle)(struct run *run, const struct seat *seat, const struct standing *before);
};

/* The rate_period, rate and stand_in of a method that has a chain. */
bool chain_rate_period(struct rater *rater, struct error *err);
void chain_rate(struct run *run);
void chain_stand_in(const struct rater *rater, const struct field *field, const struct cut *cut,
                    struct event *copy);

/* The rest also serves a method that is chained game by game. */

/* The player's standing for the period so far, begun from the previous one if need be. */
struct standing *chain_standing(struct run *run);

/* Adds the games of one event to that standing, and returns their audit row. */
struct event_audit *chain_count(struct run *run, const struct seat *seat,
                                const struct tally *tally);

/* A carried rating in the unit of audit rows, and as a whole number. */
int32_t carried_to_e2(int32_t rating_e4);
int32_t carried_to_whole(int32_t rating_e4);

/* The first step of an explanation: the rating with which the player began the period. */
void tell_chain_start(const struct run *run);

void tell_chain_order(struct teller *teller);

/* The totals of a table that has a figure after the rating, and then what each game gives. */
void tell_sum(const struct run *run, int32_t games, int32_t half_points, struct shown sum);

/* A row of a table of games, with the opponent's rating in full. */
void tell_game_at(const struct run *run, const struct seat *seat, const struct side *side,
                  double opponent, const char *const *cells);

/* The last step of an event: what its audit row says that it did to the rating. */
void tell_event_change(const struct run *run, const struct seat *seat);

/* Carries a taken-over rating with its fraction, and keeps the method's own figures. */
void chain_take_over(const struct taken_standing *taken, const struct standing *previous,
                     struct standing *standing);

static inline bool seats_guest(const struct period_input *input, const struct seat *seat)
{
    return is_guest(input->rules, &input->participants[seat_entrant(seat)->participant]);
}

/* Whether the game counts for a member: a guest with no rating makes it count for nobody. */
static inline bool side_counts(const struct side *side)
{
    return side_is_played(side) && !seat_is_taken_out(side->opponent);
}

bool seat_has_counted_game(const struct seat *seat);

/* The table of a seat that has none. */
void tell_idle(const struct run *run, const struct seat *seat);

/* The row of a game that does not count. */
void tell_not_counted(const struct run *run, const struct seat *seat, const struct side *side);

/* A guest's audit row, which has only the rating that their seat counts at. */
void record_guest(const struct seat *seat);

static inline size_t seat_index(const struct seat *seat)
{
    return (size_t)(seat - seat->field->seats);
}

#endif
