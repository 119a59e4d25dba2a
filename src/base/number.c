#include "base/number.h"

#include <string.h>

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
    char reversed[sizeof(struct number_text)];
    int length = 0;
    uint64_t rest = scaled < 0 ? -(uint64_t)scaled : (uint64_t)scaled;
    for (int place = 0; rest > 0 || place <= decimals; place++, rest /= 10) {
        if (place == decimals && place > 0)
            reversed[length++] = '.';
        reversed[length++] = (char)('0' + rest % 10);
    }
    if (scaled < 0 || (plus && scaled > 0))
        reversed[length++] = scaled < 0 ? '-' : '+';
    struct number_text result = {""};
    for (int i = 0; i < length; i++)
        result.text[i] = reversed[length - 1 - i];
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
