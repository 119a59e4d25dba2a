/* A made-up federation: its people, and the Swiss events that they play. One plan always gives the
 * same people and the same games, whatever they are then written as. */
#ifndef RATEBOOK_BENCH_WORLD_H
#define RATEBOOK_BENCH_WORLD_H

#include "base/arena.h"
#include "base/date.h"

enum {
    ROUNDS = 7,
    FIRST_ID = 1000001,
    FIRST_FIDE_ID = 880000001,
    NOBODY = -1,
};

struct plan {
    int seed;
    int players;
    int games;
    int months;        /* over which the events' starts are spread, from January */
    int year;          /* of that January */
    int event_players; /* on average; an event has up to a quarter more or fewer */
    int event_days;
    int event_names; /* how many different ones; 0 gives each event its own */
    int clans;       /* if not 0, half the people share this many surnames */
    int terse;       /* 1: IDs from 1, short event names, and nobody keener than anyone else */
};

/* SplitMix64, which gives the same numbers on every machine. */
struct dice {
    uint64_t state;
};

/* From 0 to `limit` - 1. */
static inline int roll(struct dice *dice, int limit)
{
    uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return (int)((bits ^ (bits >> 31)) % (uint64_t)limit);
}

/* The same, with 0 three times as likely as the average and the last hardly ever. */
static inline int roll_low(struct dice *dice, int limit)
{
    int lowest = roll(dice, limit);
    for (int i = 1; i < 3; i++) {
        int number = roll(dice, limit);
        lowest = MIN(lowest, number);
    }
    return lowest;
}

#define PICK(dice, array) ((array)[roll(dice, (int)COUNT_OF(array))])

struct person {
    const char *name; /* no two are the same */
    const char *federation;
    const char *title;
    int id;
    int fide_id;
    int birth_year;
    int town;
    int rating;
    int strength; /* near the rating; it decides the results */
    int games;
    int last_event;
    char sex;
};

/* The plan's people, in order of ID. */
struct person *make_people(const struct plan *plan, struct arena *arena);

/* A made-up place, different for each number. */
struct town {
    char name[64];
};
struct town town_of(int number);

struct pairing {
    int opponent; /* an index of the event's entrants, or NOBODY */
    int half_points;
    bool white;
};

struct entrant {
    const struct person *person;
    int half_points;
    int whites;
    struct pairing rounds[ROUNDS];
};

struct event {
    int number; /* from 1 */
    const char *name;
    day days[ROUNDS];
    struct entrant *entrants;
    int count;
};

typedef void event_writer(const struct event *event);

/* Hands each event to `write`, month by month. A month's last event stops at its share of the
 * plan's games. */
void play_events(const struct plan *plan, struct person *people, event_writer *write);

#endif
