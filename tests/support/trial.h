/* A period of made-up players, built in memory and rated without a book. */
#ifndef RATEBOOK_TESTS_TRIAL_H
#define RATEBOOK_TESTS_TRIAL_H

#include "formats/bundle.h"
#include "rating/rate.h"
#include "support/check.h"

enum {
    TRIAL_MOST_PLAYERS = 1000,
    TRIAL_MOST_EVENTS = 8,
};

/* Players are numbered from 0, and player 7 is "Made-up 7" with the ID "7". */
struct trial {
    struct period_input input;
    struct standing *standings; /* each player's previous one, which a test may change */
    struct event *event;        /* the one that games are added to */
    size_t game_capacity;
    struct period_outcome outcome;
};

/* A built-in rule file with the one occurrence of `from` replaced; NULL changes nothing. */
const char *rules_text_edited(const char *name, const char *from, const char *to);
const struct rules *rules_edited(const char *name, const char *from, const char *to);
const struct rules *rules_named(const char *name);
struct period period_named(const char *name);

struct trial *trial_new(const struct rules *rules, const char *period);

/* Someone with 100 games, whose last was at the end of the previous period; 0 is someone new. */
uint32_t trial_player(struct trial *trial, int32_t rating);

/* Starts an event of the period's last day, whose start list is the previous list. */
struct event *trial_event(struct trial *trial, enum event_system system);

/* The player's entry in the current event, which is made if need be; and its number. */
struct entrant *trial_entrant(struct trial *trial, uint32_t player);
uint32_t trial_entrant_number(struct trial *trial, uint32_t player);

struct game *trial_game(struct trial *trial, uint32_t white, uint32_t black, enum result result);

/* A game against a new opponent of this rating for each of the `scores`: "1", "=" or "0". */
void trial_scores(struct trial *trial, uint32_t player, int32_t opponents, const char *scores);
/* Likewise, for so many of each. */
void trial_record(struct trial *trial, uint32_t player, int32_t opponents, int wins, int draws,
                  int losses);

/* Outside ratings of these sources, all dated 2000-01-01. */
const struct outside_ratings *outside_of(int32_t fide, int32_t national, int32_t estimate);

/* Rates the period and returns the player's standing after it, which is zeroed if there is none.
 * It also asserts that the explanation, and a bundle that is read back, give the same figures. */
const struct standing *trial_rate(struct trial *trial, uint32_t player);

/* These follow trial_rate. */
const struct event_audit *trial_audit(const struct trial *trial, size_t event, uint32_t player);
struct listing trial_listing(const struct trial *trial, uint32_t player);
const struct explanation *trial_explanation(const struct trial *trial, uint32_t player);
const char *trial_bundle(const struct trial *trial, uint32_t player);

/* An explanation's text, with each run of spaces and line ends as one space. */
const char *explanation_words(const struct explanation *explanation);
const char *trial_words(const struct trial *trial, uint32_t player);

/* Goes on to a later period, with the standings as rated and no events. */
void trial_advance(struct trial *trial, const char *period);

/* Reads a bundle's text; false leaves the reasons in `err`. */
bool bundle_from_text(const char *text, struct bundle *bundle, struct error *err);
/* Whether rating the bundle gives its published figures. */
bool bundle_reproduces(const struct bundle *bundle);

#endif
