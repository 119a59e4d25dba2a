#include "base/ratio.h"

#include <math.h>

/* `b` is above zero. */
static int64_t common_divisor(int64_t a, int64_t b)
{
    for (a = a < 0 ? -a : a; a > 1;) {
        int64_t rest = b % a;
        b = a;
        a = rest;
    }
    return a == 1 ? 1 : b;
}

struct ratio ratio_add(struct ratio a, struct ratio b)
{
    int64_t common = common_divisor(a.denominator, b.denominator);
    int64_t a_times = b.denominator / common;
    int64_t b_times = a.denominator / common;
    return ratio_of(a.numerator * a_times + b.numerator * b_times, a.denominator * a_times);
}

struct ratio ratio_sub(struct ratio a, struct ratio b)
{
    return ratio_add(a, ratio_of(-b.numerator, b.denominator));
}

struct ratio ratio_mul(struct ratio a, struct ratio b)
{
    int64_t first = common_divisor(a.numerator, b.denominator);
    int64_t second = common_divisor(b.numerator, a.denominator);
    return ratio_of(a.numerator / first * (b.numerator / second),
                    a.denominator / second * (b.denominator / first));
}

int ratio_compare(struct ratio a, struct ratio b)
{
    int64_t difference = ratio_sub(a, b).numerator;
    return (difference > 0) - (difference < 0);
}

/* The whole part is scaled apart from the remainder, which keeps the products small. */
static int64_t round_down(struct ratio value, int64_t scale)
{
    int64_t whole = value.numerator / value.denominator;
    int64_t rest = value.numerator % value.denominator;
    if (rest < 0) {
        whole--;
        rest += value.denominator;
    }
    return whole * scale + rest * scale / value.denominator;
}

int64_t ratio_round_half_up(struct ratio value, int64_t scale)
{
    int64_t halves = round_down(value, 2 * scale);
    return (halves + (halves > 0)) / 2;
}

int64_t ratio_round_half_away(struct ratio value, int64_t scale)
{
    if (value.numerator >= 0)
        return ratio_round_half_up(value, scale);
    return -ratio_round_half_up(ratio_of(-value.numerator, value.denominator), scale);
}

int64_t ratio_root_half_up(struct ratio value, int64_t scale)
{
    int64_t square = round_down(value, 4 * scale * scale);
    int64_t halves = (int64_t)sqrt((double)square) + 1;
    while (halves * halves > square)
        halves--;
    return (halves + 1) / 2;
}

bool ratio_is_exact(struct ratio value, int64_t scale)
{
    return value.numerator % value.denominator * scale % value.denominator == 0;
}
