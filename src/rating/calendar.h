/* Rating periods: their names, limits, deadlines and the validity of their lists. */
#ifndef RATEBOOK_RATING_CALENDAR_H
#define RATEBOOK_RATING_CALENDAR_H

#include "base/date.h"

enum period_length {
    PERIOD_YEAR,
    PERIOD_HALF_YEAR,
    PERIOD_QUARTER,
    PERIOD_MONTH,
    PERIOD_WEEK, /* ISO 8601 */
};

/* Which date puts a game in its period. */
enum rate_by {
    RATE_BY_EVENT_END,
    RATE_BY_GAME_DATE,   /* a game without one takes the event's end */
    RATE_BY_GAME_FINISH, /* every game must have one */
};

/* A distance from the day after a period's last: whole months first, then days. */
struct lapse {
    int months;
    int days;
};

struct calendar {
    enum period_length length;
    enum rate_by rate_by;
    struct lapse valid_from;
    struct lapse reports_due;
    /* These are 0 where the rules have no such thing. */
    int32_t closing_days;    /* an event that ends in a period's last so many goes into the next */
    int32_t long_event_days; /* an event of more is rated by its games' dates */
    int32_t most_lists;      /* a report that is in time for none of so many is not rated */
};

enum {
    MOST_CLOSING_DAYS = 6
};

/* Whether the event is rated period by period, though the rules rate others whole. */
static inline bool calendar_splits(const struct calendar *calendar, day start, day end)
{
    return calendar->rate_by == RATE_BY_EVENT_END && calendar->long_event_days &&
           end - start >= calendar->long_event_days;
}

/* A change of rules can cut a period short, so `first` and `last` may lie within its name's. */
struct period {
    enum period_length length;
    day first;
    day last;
    char name[12]; /* 2002, 2001-H1, 2024-Q3, 2025-10 or 2025-W07 */
};

struct period period_containing(enum period_length length, day when);

/* Reads a period's name, of any length and in any letter case. */
bool period_parse(const char *name, struct period *period);

/* How many periods later the one that holds `to` is than the one that holds `from`. */
int periods_between(enum period_length length, day from, day to);

/* The day that lies `lapse` after the period. */
day period_after(const struct period *period, struct lapse lapse);

/* The first and last day on which the period's list is valid. */
day period_valid_from(const struct calendar *calendar, const struct period *period);
day period_valid_until(const struct calendar *calendar, const struct period *period);

/* The last day on which a report is in time for the period. */
day period_reports_due(const struct calendar *calendar, const struct period *period);

#endif
