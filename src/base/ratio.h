/* Exact fractions, and the roundings that turn them back into whole numbers.
 *
 * Nothing here checks for overflow. Sums keep the least common denominator and products cancel
 * first, so the means and percentages of a rating period stay far within 64 bits. */
#ifndef RATEBOOK_BASE_RATIO_H
#define RATEBOOK_BASE_RATIO_H

#include <stdbool.h>
#include <stdint.h>

struct ratio {
    int64_t numerator;
    int64_t denominator; /* above zero */
};

static inline struct ratio ratio_of(int64_t numerator, int64_t denominator)
{
    return (struct ratio){numerator, denominator};
}

static inline struct ratio ratio_whole(int64_t number)
{
    return ratio_of(number, 1);
}

struct ratio ratio_add(struct ratio a, struct ratio b);
struct ratio ratio_sub(struct ratio a, struct ratio b);
struct ratio ratio_mul(struct ratio a, struct ratio b);

/* -1, 0 or 1 as `a` is below, at or above `b`. */
int ratio_compare(struct ratio a, struct ratio b);

/* Each gives the value times `scale` as a whole number: 23/40 with a scale of 100 is 58. */
int64_t ratio_round_half_up(struct ratio value, int64_t scale);   /* -2.5 is -2 */
int64_t ratio_round_half_away(struct ratio value, int64_t scale); /* -2.5 is -3 */
/* The same for the square root of a value that is not negative. */
int64_t ratio_root_half_up(struct ratio value, int64_t scale);

/* Whether the value times `scale` is whole. */
bool ratio_is_exact(struct ratio value, int64_t scale);

#endif
