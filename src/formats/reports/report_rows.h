/* Games as they come one by one in a sheet or a PGN, each with what it says of its event. Which of
 * them make one event is for office/identity/ to say. */
#ifndef RATEBOOK_FORMATS_REPORTS_REPORT_ROWS_H
#define RATEBOOK_FORMATS_REPORTS_REPORT_ROWS_H

#include "formats/reports/report.h"
#include "formats/text/dates.h"

/* What one game says about its event; 0 where it is silent. Texts are indexes, and dates are days
 * once the file has been read. */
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

/* The games that give the same clues. */
struct event_part {
    struct event_clues clues;
    uint32_t line;
    uint16_t first_round; /* of those that have one */
    uint16_t last_round;
};

struct game_extra {
    uint32_t part;
    int16_t ratings[2]; /* White's and Black's */
};

struct report_rows {
    VECTOR(const char *) texts; /* the first is NULL */
    VECTOR(struct event_part) parts;
    VECTOR(struct report_game) games; /* their players are the report's people, counted from 1 */
    VECTOR(struct game_extra) extras; /* one for each game */
};

#endif
