/* Files with a row for each player: registers, rating lists and outside ratings, as sheets or as
 * FIDE's text or XML. */
#ifndef RATEBOOK_FORMATS_LISTS_ROSTER_H
#define RATEBOOK_FORMATS_LISTS_ROSTER_H

#include "base/chess.h"
#include "formats/person.h"
#include "formats/text/input.h"
#include "rating/rules.h"

/* Which decides the columns that are needed and those that are ignored. */
enum roster_purpose {
    ROSTER_PLAYERS,  /* needs a name */
    ROSTER_TAKEOVER, /* needs a name and a rating column */
    ROSTER_OUTSIDE,  /* needs an ID (book or FIDE) and a rating column */
    ROSTER_COMPARE,  /* needs an ID or a name, and a rating column */
};

/* Which of the three ratings of FIDE's combined list is wanted. */
enum pace {
    PACE_STANDARD,
    PACE_RAPID,
    PACE_BLITZ,
};

enum {
    NOT_GIVEN = -1
};

enum roster_layout {
    LAYOUT_SHEET,
    LAYOUT_FIDE_LIST,
    LAYOUT_NATIONAL_LIST, /* ICCF's, or Swiss-Manager's columns */
};

/* A FIDE list's ID is person.fide_id; only one that Ratebook wrote has a person.id. */
struct roster_row {
    struct person person;
    int32_t rating;      /* 0 if unrated */
    int32_t games;       /* in all, or NOT_GIVEN, as in FIDE's lists, which count one period's */
    int32_t peak;        /* or 0 */
    int32_t k;           /* or 0 */
    day last_game;       /* or NO_DAY */
    int32_t half_points; /* or NOT_GIVEN; given together with the next */
    int32_t opponents_average_e2; /* in hundredths, or 0 */
    int32_t deviation_e4;         /* in ten-thousandths, or 0 */
    bool inactive;                /* as the list flags it */
    int32_t fraction_e4;          /* these four are as in struct taken_standing */
    day joined;
    int32_t full;
    int32_t floor;
    enum roster_layout layout;
    enum source source;
    day date; /* the row's own, else the month that heads a FIDE list's ratings, else NO_DAY */
};

struct roster_options {
    struct dialect dialect;
    enum roster_purpose purpose;
    enum pace pace;
    day valid_from; /* of a list that is taken over: nobody that it rates is born later */
    struct taken_columns takes; /* for a takeover */
};

/* Given each good row, whose texts last only for the call. False stops the reading. */
typedef bool roster_visitor(void *context, const struct roster_row *row);

/* Streams the rows to `visit`. It reports every fault that it finds, and is true if none. */
bool roster_read(struct input *input, const struct roster_options *options, roster_visitor *visit,
                 void *context, struct reading *reading);

#endif
