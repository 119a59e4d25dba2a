/* What an edition records: a standing for each player, and an audit row for each player and event.
 * A suffix gives the unit: _e2 is hundredths, _e4 ten-thousandths. What does not apply is 0. */
#ifndef RATEBOOK_RATING_STANDING_H
#define RATEBOOK_RATING_STANDING_H

#include <stddef.h>
#include <stdint.h>

#include "base/date.h"

/* No method publishes a rating above this, or below 1. */
enum {
    RATING_CEILING = 99999
};

enum {
    OWN_FIGURES = 5
};

/* Games carried forward towards a rating. */
struct pooled_games {
    day period_last; /* of the period in which they were played */
    int32_t games;
    int32_t half_points;
    int64_t opponents_sum_e2;
};

enum standing_mark {
    MARK_TAKEN_OVER = 1, /* the row came from a list published elsewhere, or under another method */
    MARK_ESTABLISHED = 2,       /* has the games that a lower K needs, whatever `games` says */
    MARK_TOP_K = 4,             /* has earned the lowest K for good, whatever `peak` says */
    MARK_OFF_LIST = 8,          /* left off a taken-over list, but keeps the rating */
    MARK_HAS_PLAYED = 16,       /* has had a first event */
    MARK_INACTIVE = 32,         /* a taken-over list said so, and there has been no game since */
    MARK_PAST_JUNIOR_K = 64,    /* has outgrown a junior's K, whatever `peak` says */
    MARK_GAMES_NOT_GIVEN = 128, /* `games` is from before a taken-over list that gave none */
};

/* A standing is written when something happens to the player, and later editions share it until
 * something happens again. */
struct standing {
    day period_last; /* the last day of the period that wrote it */

    /* All that later periods need. */
    int32_t rating; /* as published; 0 is unrated */
    int32_t games;
    int32_t peak;
    day last_game;
    int32_t marks;          /* enum standing_mark */
    int32_t fine_rating_e4; /* under a method that carries more than its lists print */
    int32_t deviation_e4;
    int32_t own[OWN_FIGURES]; /* only the method knows what these are */

    /* The audit of the period that wrote it. */
    int32_t before; /* the rating on the previous list */
    int32_t period_games;
    int32_t ro;
    int32_t k_e4;         /* the K used; in a taken-over row, the K that the list gave */
    int32_t sum_delta_e2; /* ΣΔW */
    int32_t rn_e4;        /* before it is rounded, capped or floored */

    uint32_t pool_count;
    const struct pooled_games *pool; /* oldest first */
};

/* One player's counted games in one event and period. */
struct event_audit {
    int32_t games;
    int32_t half_points;
    int32_t rc_e2;
    int32_t expected_e2;    /* a rated player's; ΔW is the score less this */
    int32_t performance_e2; /* an unrated player's: Rnc */
    int32_t change_e2;      /* the event's share of a rated player's change */
    /* Where the rules are chained: */
    int32_t before_e4; /* the rating with which the player came to the event */
    int32_t after_e4;
    int32_t age; /* these two keep what labels said: see struct entrant and struct event */
    int32_t turn;
};

/* Whether an edition has this row. */
static inline bool audit_is_kept(const struct event_audit *audit)
{
    return audit->games > 0 || audit->before_e4 != 0;
}

/* The int32_t figures of each struct, in the order that books and digests keep them. */
struct figure {
    const char *name; /* "k" */
    size_t offset;
    int decimals;
    bool is_day;
};

enum {
    STANDING_FIGURES = 19,
    AUDIT_FIGURES = 10,
};
extern const struct figure standing_figures[STANDING_FIGURES];
extern const struct figure audit_figures[AUDIT_FIGURES];

/* How a method names one of its own figures. */
#define OWN_FIGURE(index, title, places, day) \
    [index] = {title, offsetof(struct standing, own[index]), places, day}

static inline int32_t figure_get(const struct figure *figure, const void *row)
{
    return *(const int32_t *)((const char *)row + figure->offset);
}

static inline void figure_set(const struct figure *figure, void *row, int32_t value)
{
    *(int32_t *)((char *)row + figure->offset) = value;
}

/* The first of `count` figures in which two rows differ, or NULL. */
const struct figure *figure_differing(const struct figure *figures, size_t count, const void *a,
                                      const void *b);

/* NULL is no standing, and equals only NULL. */
bool standing_equal(const struct standing *a, const struct standing *b);

#endif
