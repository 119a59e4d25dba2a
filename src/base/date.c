#include "base/date.h"

#include <string.h>

#include "base/arena.h"

int days_in_month(int year, int month)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return lengths[month - 1] + (month == 2 && leap);
}

/* Both conversions count years from March 4801 BC, so that the leap day comes last. */
day day_of(int year, int month, int day_of_month)
{
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day_of_month < 1 ||
        day_of_month > days_in_month(year, month))
        return NO_DAY;
    int years = year + 4800 - (month <= 2);
    int months = (month + 9) % 12;
    return day_of_month + (153 * months + 2) / 5 + 365 * years + years / 4 - years / 100 +
           years / 400 - 32045;
}

struct date date_of(day when)
{
    uint32_t days = (uint32_t)when + 32044;
    uint32_t centuries = (4 * days + 3) / 146097;
    days -= 146097 * centuries / 4;
    uint32_t years = (4 * days + 3) / 1461;
    days -= 1461 * years / 4;
    uint32_t months = (5 * days + 2) / 153;
    return (struct date){.year = (int)(100 * centuries + years + months / 10) - 4800,
                         .month = (int)((months + 2) % 12 + 1),
                         .day = (int)(days - (153 * months + 2) / 5 + 1)};
}

day day_add_months(day when, int months)
{
    if (months == 0)
        return when;
    struct date date = date_of(when);
    int total = date.year * 12 + date.month - 1 + months;
    if (total < 12)
        return day_of(1, 1, 1);
    if (total >= 10000 * 12)
        return LAST_DAY;
    int year = total / 12;
    int month = total % 12 + 1;
    return day_of(year, month, MIN(date.day, days_in_month(year, month)));
}

int day_of_week(day when)
{
    return when % 7;
}

static int read_digits(const char *text, int count)
{
    int number = 0;
    for (int i = 0; i < count; i++) {
        if (text[i] < '0' || text[i] > '9')
            return -1;
        number = number * 10 + (text[i] - '0');
    }
    return number;
}

day day_parse(const char *text)
{
    if (strlen(text) != 10 || text[4] != '-' || text[7] != '-')
        return NO_DAY;
    return day_of(read_digits(text, 4), read_digits(text + 5, 2), read_digits(text + 8, 2));
}

static void write_digits(char *text, int count, int number)
{
    for (int i = count - 1; i >= 0; i--, number /= 10)
        text[i] = (char)('0' + number % 10);
}

struct day_text day_text(day when)
{
    if (when == NO_DAY)
        return (struct day_text){""};
    struct day_text result = {"0000-00-00"};
    struct date date = date_of(when);
    write_digits(result.text, 4, date.year);
    write_digits(result.text + 5, 2, date.month);
    write_digits(result.text + 8, 2, date.day);
    return result;
}
