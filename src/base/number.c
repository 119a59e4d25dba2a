#include "base/number.h"

#include <string.h>

enum {
    MOST_DIGITS = 19
};

static const int64_t LARGEST_BEFORE_A_DIGIT = 99999999999999999;

bool number_parse(const char *text, int decimals, int64_t *scaled)
{
    bool negative = *text == '-';
    text += negative || *text == '+';
    int64_t value = 0;
    bool point = false;
    bool digits = false;
    for (; *text; text++) {
        if (*text == '.' && !point) {
            point = true;
            continue;
        }
        if (*text < '0' || *text > '9' || value > LARGEST_BEFORE_A_DIGIT)
            return false;
        digits = true;
        if (point && decimals == 0) {
            if (*text != '0')
                return false;
            continue;
        }
        value = value * 10 + (*text - '0');
        decimals -= point;
    }
    for (; decimals > 0; decimals--) {
        if (value > LARGEST_BEFORE_A_DIGIT)
            return false;
        value *= 10;
    }
    *scaled = negative ? -value : value;
    return digits;
}

static struct number_text spell(int64_t scaled, int decimals, bool plus)
{
    uint64_t rest = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    int digits = 1;
    for (uint64_t power = 10; digits < MOST_DIGITS && (power <= rest || digits <= decimals);
         power *= 10)
        digits++;
    struct number_text result = {{scaled < 0 ? '-' : '+'}};
    char *at = result.text + (scaled < 0 || (plus && scaled > 0)) + digits + (decimals > 0);
    for (int place = 0; place < digits; place++, rest /= 10) {
        if (place == decimals && place > 0)
            *--at = '.';
        *--at = (char)('0' + rest % 10);
    }
    return result;
}

struct number_text number_text(int64_t scaled, int decimals)
{
    return spell(scaled, decimals, false);
}

struct number_text number_short(int64_t scaled, int decimals)
{
    for (; decimals > 0 && scaled % 10 == 0; decimals--)
        scaled /= 10;
    return spell(scaled, decimals, false);
}

struct number_text number_signed(int64_t scaled, int decimals)
{
    return spell(scaled, decimals, true);
}

struct number_text number_or_none(int64_t number)
{
    return number != 0 ? number_text(number, 0) : (struct number_text){"none"};
}
