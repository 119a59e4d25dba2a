/* Days of the Gregorian calendar. */
#ifndef RATEBOOK_BASE_DATE_H
#define RATEBOOK_BASE_DATE_H

#include <stdbool.h>
#include <stdint.h>

/* A Julian day number, which SQLite's date() reads as it is. Days subtract and compare. */
typedef int32_t day;

enum {
    NO_DAY = 0,
    LAST_DAY = 5373484, /* 9999-12-31 */
};

struct date {
    int year;
    int month; /* 1 to 12 */
    int day;   /* 1 to 31 */
};

/* The day, or NO_DAY if there is no such date in the years 1 to 9999. */
day day_of(int year, int month, int day_of_month);
struct date date_of(day when);
int days_in_month(int year, int month);

/* The same day of the month, or the month's last: 29 February plus 60 months is 28 February. */
day day_add_months(day when, int months);

/* 0 for Monday to 6 for Sunday. */
int day_of_week(day when);

/* Reads exactly YYYY-MM-DD; anything else is NO_DAY. */
day day_parse(const char *text);

/* YYYY-MM-DD, or "" for NO_DAY. Use it within one expression: day_text(d).text. */
struct day_text {
    char text[11];
};
struct day_text day_text(day when);

#endif
