/* The expected score by Elo's curve itself, with no table: 1 / (1 + 10^((y - x) / scale)). */
#ifndef RATEBOOK_RATING_LOGISTIC_H
#define RATEBOOK_RATING_LOGISTIC_H

#include <math.h>

#include "base/real.h"
#include "rating/setting.h"
#include "rating/standing.h"

#define AS_SCALE AS_WHOLE(100, 2000)

/* A rating with 10^(rating / scale), so that a game costs a division and not a power. */
struct strength {
    double rating;
    double power;
};

static inline struct strength strength_of(double rating, int32_t scale)
{
    const double widest_exponent = 300; /* that a double holds */
    return (struct strength){
        rating, real_pow(10, fmax(-widest_exponent, fmin(rating / scale, widest_exponent)))};
}

static inline double logistic_expected(struct strength own, struct strength opponent)
{
    return own.power / (own.power + opponent.power);
}

/* The rating that a standing carries, which its list rounds. */
static inline double carried_rating(const struct standing *standing)
{
    return standing->fine_rating_e4 / 1e4;
}

static inline double logistic_expected_of(const struct standing *own,
                                          const struct standing *opponent, int32_t scale)
{
    return logistic_expected(strength_of(carried_rating(own), scale),
                             strength_of(carried_rating(opponent), scale));
}

/* A rating as a standing carries it: to four decimals, and no further from 0 than a list allows. */
static inline int32_t carried_e4(double rating)
{
    return (int32_t)llround(fmax(-RATING_CEILING, fmin(rating, RATING_CEILING)) * 1e4);
}

#endif
