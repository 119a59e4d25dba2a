/* Tournament reports (TRF, PGN, sheets of games) as plain structs. */
#ifndef RATEBOOK_FORMATS_REPORTS_REPORT_H
#define RATEBOOK_FORMATS_REPORTS_REPORT_H

#include "base/chess.h"
#include "formats/person.h"
#include "formats/text/input.h"

struct report_entrant {
    uint32_t person;         /* index into the report's people */
    int32_t rating;          /* as the report gives it, or 0 */
    int32_t national_rating; /* where it gives that of the book's federation apart; or 0 */
    bool rating_is_fide;
    const char *team; /* or NULL */
};

/* Players are entrants of the event, counted from 1; 0 is nobody. */
struct report_game {
    uint32_t white;
    uint32_t black;
    uint32_t white_replaced; /* who began the game, if someone else finished it */
    uint32_t black_replaced;
    day date; /* when it finished, if the report says */
    uint32_t line;
    uint16_t round;    /* 0 if the report gives none */
    uint16_t subround; /* differs between the rounds 1.11 and 1.12; 0 for plain 1 */
    uint8_t result;    /* enum result; scoring byes are games with no black */
    struct game_terms terms;
};

struct report_event {
    const char *name;
    const char *class; /* folded to lower case, or NULL; the rules say which exist */
    day start;         /* both always set, and start <= end */
    day end;
    bool start_stated; /* by the report or an option, rather than worked out from the games */
    bool end_stated;
    enum event_system system;
    int32_t seconds_each;     /* a player's time for 60 moves, where the report is clear; else 0 */
    const char *const *notes; /* by enum event_note, NULL for those it lacks; or NULL for none */
    uint32_t line;
    struct report_entrant *entrants; /* a TRF's are in the order of its start numbers */
    size_t entrant_count;
    struct report_game *games; /* in the file's order; a TRF's by round */
    size_t game_count;
};

struct report {
    const char *file;
    /* It describes all of one event, as a TRF or a cross table does: each of its people is an
     * entry, and a game that it lacks was not played. */
    bool whole;
    /* It may gather the games of many years under one name, as a PGN may, and what its games say of
     * their event's start and system may vary. */
    bool collection;
    bool ids_assumed;      /* its field for FIDE IDs often holds other numbers, as a TRF's does */
    struct person *people; /* one for each entry, or else for each distinct ID or spelling */
    size_t person_count;
    /* A reader gives either the one event that the file states, or rows for identify_events(). */
    struct report_rows *rows;
    struct report_event *events; /* no two have the same name and start */
    size_t event_count;
};

struct report_options {
    struct dialect dialect;
    /* These supply or override the report's own. */
    const char *event;
    const char *class;
    day start;
    day end;
    enum event_system system;
    /* Stands for the start and end of an event with no date at all. It is not put on games. */
    day fallback_date;
    const char *player;     /* whose games they are, in a log that names only the opponents */
    bool names_from_file;   /* an event with no name takes the file's */
    bool book_ids;          /* a TRF's ID field holds book IDs, not FIDE's */
    bool clubs;             /* a TRF's federation field holds clubs */
    const char *national;   /* the book's federation: its TRF26 records give book IDs; or NULL */
    bool pgn_date_is_start; /* as in correspondence chess: it is not when the game finished */
    bool long_events;       /* and there, an event may pause for years */
};

/* Reads a report of any format, told by its content, as a stream. It reports every fault that it
 * finds, and is true if it found none. */
bool report_read(struct input *input, const struct report_options *options, struct report *report,
                 struct reading *reading);

/* Reads a result in any usual spelling, or as result_name() gives it. */
bool result_parse(const char *text, enum result *result);

/* Reads "swiss", "Round Robin", ... */
bool system_parse(const char *text, enum event_system *system);

#endif
