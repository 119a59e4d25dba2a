/* Corrections, each as a plain description that can be applied now or held for an appeal. */
#ifndef RATEBOOK_OFFICE_AMENDMENT_H
#define RATEBOOK_OFFICE_AMENDMENT_H

#include "office/import/import.h"

/* Held claims store these numbers. */
enum amendment_kind {
    AMEND_RESULT = 1, /* event, game, result; perhaps date, rated */
    AMEND_EVENT = 2,  /* event; any of name, start, end, system, class, rated, clock, received */
    AMEND_WITHDRAWAL = 3, /* event, undo */
    AMEND_ENTRANT = 4,    /* event, player, right_player */
    AMEND_PROFILE = 5,    /* player; federation or birth_year, perhaps with the whole date */
    AMEND_TAKEN = 6,   /* player, period, rating; any of games, peak, k, floor, full, date joined */
    AMEND_OUTSIDE = 7, /* player, source, date, rating */
    AMEND_RULES = 8,   /* rules, period */
    AMEND_IMPORT = 9,  /* import */
};

/* What is not given is NULL, NO_DAY or 0; where 0 is a value, NOT_SET. */
enum {
    NOT_SET = -1,
    NO_FLOOR = -1,
};

/* The officer's word on whether games are rated. Held claims store these numbers. */
enum ruling {
    RULING_UNSAID = 0,
    RULING_YES = 1,
    RULING_NO = 2,
    RULING_AUTO = 3, /* as the report and the rules have it */
    RULING_COUNT
};

struct amendment {
    enum amendment_kind kind;
    uint32_t list;
    uint32_t event;
    uint32_t game;
    uint32_t player;
    uint32_t right_player;
    enum result result;
    day date;
    day start;
    day end;
    int32_t system; /* enum event_system, or NOT_SET */
    enum source source;
    int32_t rating;
    int32_t games; /* or NOT_SET, as are the next three */
    int32_t peak;
    int32_t k;
    int32_t birth_year;
    int32_t fraction_e4; /* of `rating` */
    int32_t floor;       /* NO_FLOOR takes it away */
    int32_t full;        /* as in struct taken_standing */
    enum ruling rated;
    int32_t clock_seconds; /* NOT_SET takes it away */
    day received;
    bool undo;
    const char *name;
    const char *class;      /* "" takes it away */
    const char *federation; /* likewise */
    const char *period;
    const char *rules; /* the YAML */
    struct import_request import;
};

struct amendment amendment_new(const struct office *office, enum amendment_kind kind);

struct amendment_account {
    const char *description; /* "Spring Open, round 3: A - B ended 0-1, not 1-0" */
    bool changed;            /* false if the book had it so already */
    bool held;               /* for an appeal */
    day received;            /* of the report that it is about; NO_DAY if that was in time */
    struct import_account import;
};

/* Applies it in its own list, within the open journal entry. Changing nothing is no fault. */
bool amendment_apply(struct office *office, const struct amendment *amendment,
                     struct amendment_account *account);

#endif
