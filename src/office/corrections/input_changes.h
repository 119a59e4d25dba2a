/* How the input of one period differs, for each player, between two of its editions. */
#ifndef RATEBOOK_OFFICE_INPUT_CHANGES_H
#define RATEBOOK_OFFICE_INPUT_CHANGES_H

#include "base/arena.h"
#include "rating/period_input.h"

/* How what a player brings to an event differs; the later, the more it tells. */
enum start_change {
    START_SAME,
    START_RECORD, /* the same rating, but other games behind it, or another deviation or source */
    START_RATING,
};

/* Each event is NULL if there is none such. */
struct input_change {
    VECTOR(const struct event *) own_games; /* the events in which their games differ */
    const struct event *own_start;          /* one that they enter with another rating */
    const struct event *head;               /* one with another start, system or class */
    const struct event *other_games;        /* one in which other people's games differ */
    const struct event *with_opponent;      /* where they met `opponent` */
    uint32_t opponent;
    enum start_change opponents_change;
};

/* By player, up to `last_player`. */
const struct input_change *input_changes(const struct period_input *before,
                                         const struct period_input *after, uint32_t last_player,
                                         struct arena *arena);

#endif
