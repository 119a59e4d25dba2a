/* A list in figures: its ratings, its activity, its newcomers and its largest movers. */
#ifndef RATEBOOK_OFFICE_STATISTICS_H
#define RATEBOOK_OFFICE_STATISTICS_H

#include "office/lookup/ranking.h"

enum {
    RATING_BAND = 100, /* points */
    RATING_BANDS = HIGHEST_RATING / RATING_BAND + 1,
    ACTIVITY_BANDS = 5,
    STANDOUTS = 5,
};

/* The fewest games in the period of each band. */
extern const int32_t activity_bands[ACTIVITY_BANDS];

struct standouts {
    const struct ranked_player *players[STANDOUTS]; /* the most notable first; NULL if fewer */
    size_t count;                                   /* of all who qualify */
};

struct statistics {
    size_t players;
    size_t rated;
    size_t inactive;
    int64_t mean_e1; /* these two are 0 if nobody is rated */
    int64_t median_e1;
    size_t by_rating[RATING_BANDS];
    size_t by_activity[ACTIVITY_BANDS];
    struct standouts newcomers; /* with a first rating, the highest first */
    struct standouts gains;
    struct standouts losses;
};

/* It points into the ranking. */
struct statistics ranking_statistics(const struct ranking *ranking);

#endif
