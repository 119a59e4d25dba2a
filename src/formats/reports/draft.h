/* A report put together from games that come one by one, in any order, as in a CSV or a PGN. */
#ifndef RATEBOOK_FORMATS_REPORTS_DRAFT_H
#define RATEBOOK_FORMATS_REPORTS_DRAFT_H

#include "base/map.h"
#include "formats/reports/report.h"
#include "formats/text/dates.h"
#include "formats/text/field.h"

/* What one game says about its event; 0 where it is silent. Texts are indexes. */
struct event_clues {
    uint32_t name;
    uint32_t class;
    uint32_t site; /* only where there is no date to go by */
    written_date start;
    written_date end;
    written_date date; /* some day of the event; only where `start` is not given */
    int16_t year;      /* only where there is no whole date */
    uint8_t system;
    bool date_is_start;
};

/* The games that give the same clues. An event is made of one or more parts. */
struct event_part {
    struct event_clues clues;
    uint32_t line;
    int32_t seconds_each;
    uint16_t first_round;
    uint16_t last_round;
};

struct game_extra {
    uint32_t part;
    int16_t ratings[2]; /* White's and Black's */
};

struct draft {
    struct lines *lines;
    const struct report_options *options;
    struct report *report;

    struct map name_numbers;
    struct map label_numbers;
    VECTOR(const char *) texts;
    struct map part_numbers;
    VECTOR(struct event_part) parts;
    /* Each distinct way in which a player is named, counted from 1. */
    struct map mention_numbers;
    VECTOR(struct person) mentions;
    /* Until the draft is finished, the players of a game are mentions. */
    VECTOR(struct report_game) games;
    VECTOR(struct game_extra) extras; /* one for each game */
    struct event_sources *sources;    /* one for each event, once they are settled */
    struct buffer key;
};

void draft_start(struct draft *draft, struct lines *lines, const struct report_options *options,
                 struct report *report);

/* Each gives an index into `texts`, the same whatever the case of ASCII letters, and 0 for "". The
 * first is for an event's name, the second for its class or site. */
uint32_t draft_name(struct draft *draft, const char *text);
uint32_t draft_label(struct draft *draft, const char *text);

/* The number of the mention with this person's IDs and name. Its texts are copied. */
uint32_t draft_mention(struct draft *draft, const struct person *person);

/* Whether a player's name stands for a bye. */
bool draft_is_bye(const char *name);

struct draft_game {
    struct event_clues clues;
    struct report_game game; /* its date is a written_date; against a bye, one side is 0 */
    int32_t ratings[2];      /* White's and Black's */
    int32_t seconds_each;
};

void draft_add(struct draft *draft, const struct draft_game *entry);

/* Fills the report, reading dates in the given order. */
void draft_finish(struct draft *draft, enum date_order order);

/* The steps of finishing. */

/* Makes the report's people, and returns each mention's index among them. */
const uint32_t *draft_settle_people(struct draft *draft);

/* Makes the report's events, with only the names and dates that the file states, and returns each
 * part's index among them. */
const uint32_t *draft_settle_events(struct draft *draft, enum date_order order);

/* Completes the events once they have their games: dates, and names that tell them apart. */
void draft_complete_events(struct draft *draft);

#endif
