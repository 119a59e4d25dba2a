#include "rating/calendar.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

static const int months_in[] = {
    [PERIOD_YEAR] = 12,
    [PERIOD_HALF_YEAR] = 6,
    [PERIOD_QUARTER] = 3,
    [PERIOD_MONTH] = 1,
};

static void name_period(struct period *period, int year, int number)
{
    static const char *const marks[] = {
        [PERIOD_HALF_YEAR] = "H",
        [PERIOD_QUARTER] = "Q",
        [PERIOD_MONTH] = "",
        [PERIOD_WEEK] = "W",
    };
    unsigned digits = (unsigned)year % 10000;
    if (period->length == PERIOD_YEAR)
        snprintf(period->name, sizeof period->name, "%04u", digits);
    else
        snprintf(period->name, sizeof period->name,
                 period->length >= PERIOD_MONTH ? "%04u-%.1s%02u" : "%04u-%.1s%u", digits,
                 marks[period->length], (unsigned)number % 100);
}

/* A week belongs to the year of its Thursday. */
static struct period week_containing(day when)
{
    day monday = when - day_of_week(when);
    struct period week = {PERIOD_WEEK, monday, MIN(monday + 6, LAST_DAY), ""};
    int year = date_of(monday + 3).year;
    name_period(&week, year, (monday + 3 - day_of(year, 1, 1)) / 7 + 1);
    return week;
}

struct period period_containing(enum period_length length, day when)
{
    when = MIN(MAX(when, day_of(1, 1, 1)), LAST_DAY);
    if (length == PERIOD_WEEK)
        return week_containing(when);
    struct date date = date_of(when);
    int months = months_in[length];
    int number = (date.month - 1) / months + 1;
    int last_month = number * months;
    struct period period = {length, day_of(date.year, last_month - months + 1, 1),
                            day_of(date.year, last_month, days_in_month(date.year, last_month)),
                            ""};
    name_period(&period, date.year, number);
    return period;
}

/* Tries each period of the name's year, so that only what period_containing writes is a name. */
bool period_parse(const char *name, struct period *period)
{
    long year = strtol(name, NULL, 10);
    if (year < 1 || year > 9999)
        return false;
    for (enum period_length length = PERIOD_YEAR; length <= PERIOD_WEEK; length++)
        for (day when = day_of((int)year, 1, 1); when <= day_of((int)year, 12, 31);) {
            struct period candidate = period_containing(length, when);
            if (text_equal_nocase(candidate.name, name)) {
                *period = candidate;
                return true;
            }
            when = candidate.last + 1;
        }
    return false;
}

static int period_serial(enum period_length length, day when)
{
    if (length == PERIOD_WEEK)
        return when / 7;
    struct date date = date_of(when);
    return (date.year * 12 + date.month - 1) / months_in[length];
}

int periods_between(enum period_length length, day from, day to)
{
    return period_serial(length, to) - period_serial(length, from);
}

day period_after(const struct period *period, struct lapse lapse)
{
    day when = day_add_months(period->last + 1, lapse.months) + lapse.days;
    return MIN(when, LAST_DAY);
}

day period_valid_from(const struct calendar *calendar, const struct period *period)
{
    return period_after(period, calendar->valid_from);
}

day period_valid_until(const struct calendar *calendar, const struct period *period)
{
    struct period next = period_containing(calendar->length, period->last + 1);
    return period_valid_from(calendar, &next) - 1;
}

day period_reports_due(const struct calendar *calendar, const struct period *period)
{
    return period_after(period, calendar->reports_due);
}
