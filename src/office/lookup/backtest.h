/* How well rule sets would have predicted the book's own games. Nothing is stored. */
#ifndef RATEBOOK_OFFICE_BACKTEST_H
#define RATEBOOK_OFFICE_BACKTEST_H

#include "office/office.h"

enum {
    BACKTEST_BANDS = 7,
    BACKTEST_MOST_RULES = 32,
};

/* The least rating difference of each band. */
extern const int32_t backtest_bands[BACKTEST_BANDS];

/* Games at one range of rating differences, from the side of the higher-rated player. */
struct band {
    size_t games;
    double expected; /* both are sums over the games */
    double scored;
};

struct contender_rules {
    const char *label;
    const struct rules *rules; /* NULL for the list's own, through all their versions */

    /* What the backtest finds. */
    double brier;
    double log_loss;
    double margin; /* two standard errors of the difference from the first's Brier score */
    struct band bands[BACKTEST_BANDS];
    double first_mean; /* of all ratings, before the rated periods and after them */
    double last_mean;
    double same_players_drift; /* the mean change of those who are rated at both times */
};

struct backtest {
    VECTOR(struct contender_rules) contenders;
    size_t played;   /* games in all */
    size_t compared; /* those that every contender can predict */
    day first_day;   /* of those */
    day last_day;
};

/* Rates the list under each contender, from its taken-over lists, and scores their predictions.
 * Fails if there is no game that all can predict. */
bool backtest_run(struct office *office, struct backtest *backtest);

#endif
