/* What a period's calculation did, in the few figures that an officer looks over. */
#ifndef RATEBOOK_OFFICE_SUMMARY_H
#define RATEBOOK_OFFICE_SUMMARY_H

#include "book/players.h"
#include "office/periods/calculation.h"

enum {
    MOVERS_SHOWN = 5
};

struct mover {
    uint32_t player; /* 0 where there are fewer */
    int32_t rating;
    int32_t change;
};

struct remark {
    const char *text; /* follows "players who": "stay unrated: fewer than 9 games" */
    size_t players;
};

struct unrated_events {
    const char **items; /* "event 3, Spring Open, is not rated: ..." */
    size_t count;
    size_t capacity;
};

struct summary {
    const struct edition *edition;
    size_t events;
    size_t games;    /* played */
    size_t left_out; /* of those: by a mark, their clock or the like */
    size_t forfeits;
    size_t unfinished;
    size_t players; /* named in the events */
    size_t foreigners;
    struct player_keys guests; /* foreigners who played, and are left off the list; each once */
    size_t rated_players;      /* who had a rating in the book, on the list or from outside */
    size_t report_ratings;
    size_t counted_players; /* with a game that counted */
    size_t new_ratings;
    size_t lost_ratings;
    struct mover gains[MOVERS_SHOWN];
    struct mover losses[MOVERS_SHOWN];
    VECTOR(struct remark) remarks;
    struct unrated_events unrated_events;
};

struct summaries {
    struct summary *items;
    size_t count;
    size_t capacity;
};

/* It lives in the office's arena, and needs nothing more of the calculation. */
struct summary summarise(struct office *office, const struct edition *edition,
                         const struct calculation *calculation);

/* Several periods as one, with the last edition and no movers. A player counts once for each. */
struct summary summaries_total(struct office *office, const struct summaries *summaries);

#endif
