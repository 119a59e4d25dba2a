#include "base/real.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

_Static_assert(FLT_EVAL_METHOD == 0, "each operation must round to a double; try -mfpmath=sse");

/* A number to twice a double's precision. */
struct sum {
    double high;
    double low;
};

/* The high part has 32 bits, so that its small multiples are exact. */
static const struct sum LN_2 = {0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

enum {
    STEPS = 32,
    BEYOND_ANY_DOUBLE = 750, /* as an exponent of e */
    MOST_FACTORS = 64,
};

/* 2 to the power of i / STEPS. */
static const struct sum powers_of_two[STEPS] = {
    {0x1.0000000000000p+0, 0},
    {0x1.059b0d3158574p+0, 0x1.d73e2a475b465p-55},
    {0x1.0b5586cf9890fp+0, 0x1.8a62e4adc610bp-54},
    {0x1.11301d0125b51p+0, -0x1.6c51039449b3ap-54},
    {0x1.172b83c7d517bp+0, -0x1.19041b9d78a76p-55},
    {0x1.1d4873168b9aap+0, 0x1.e016e00a2643cp-54},
    {0x1.2387a6e756238p+0, 0x1.9b07eb6c70573p-54},
    {0x1.29e9df51fdee1p+0, 0x1.612e8afad1255p-55},
    {0x1.306fe0a31b715p+0, 0x1.6f46ad23182e4p-55},
    {0x1.371a7373aa9cbp+0, -0x1.63aeabf42eae2p-54},
    {0x1.3dea64c123422p+0, 0x1.ada0911f09ebcp-55},
    {0x1.44e086061892dp+0, 0x1.89b7a04ef80d0p-59},
    {0x1.4bfdad5362a27p+0, 0x1.d4397afec42e2p-56},
    {0x1.5342b569d4f82p+0, -0x1.07abe1db13cadp-55},
    {0x1.5ab07dd485429p+0, 0x1.6324c054647adp-54},
    {0x1.6247eb03a5585p+0, -0x1.383c17e40b497p-54},
    {0x1.6a09e667f3bcdp+0, -0x1.bdd3413b26456p-54},
    {0x1.71f75e8ec5f74p+0, -0x1.16e4786887a99p-55},
    {0x1.7a11473eb0187p+0, -0x1.41577ee04992fp-55},
    {0x1.82589994cce13p+0, -0x1.d4c1dd41532d8p-54},
    {0x1.8ace5422aa0dbp+0, 0x1.6e9f156864b27p-54},
    {0x1.93737b0cdc5e5p+0, -0x1.75fc781b57ebcp-57},
    {0x1.9c49182a3f090p+0, 0x1.c7c46b071f2bep-56},
    {0x1.a5503b23e255dp+0, -0x1.d2f6edb8d41e1p-54},
    {0x1.ae89f995ad3adp+0, 0x1.7a1cd345dcc81p-54},
    {0x1.b7f76f2fb5e47p+0, -0x1.5584f7e54ac3bp-56},
    {0x1.c199bdd85529cp+0, 0x1.11065895048ddp-55},
    {0x1.cb720dcef9069p+0, 0x1.503cbd1e949dbp-56},
    {0x1.d5818dcfba487p+0, 0x1.2ed02d75b3707p-55},
    {0x1.dfc97337b9b5fp+0, -0x1.1a5cd4f184b5cp-54},
    {0x1.ea4afa2a490dap+0, -0x1.e9c23179c2893p-54},
    {0x1.f50765b6e4540p+0, 0x1.9d3e12dd8a18bp-54},
};

/* x = steps × ln 2 / STEPS + r, and r is small enough for seven terms of Taylor's series. */
double real_exp(double x)
{
    if (!(fabs(x) < BEYOND_ANY_DOUBLE))
        return x < 0 ? 0 : x * HUGE_VAL;
    int steps = (int)(x * (STEPS / LN_2.high) + (x < 0 ? -0.5 : 0.5));
    double r = (x - steps * (LN_2.high / STEPS)) - steps * (LN_2.low / STEPS);
    double tail = 1.0 / 24 + r * (1.0 / 120 + r * (1.0 / 720 + r * (1.0 / 5040)));
    double growth = r + r * r * (0.5 + r * (1.0 / 6 + r * tail));
    int step = (steps % STEPS + STEPS) % STEPS;
    struct sum power = powers_of_two[step];
    return ldexp(power.high + (power.low + power.high * growth), (steps - step) / STEPS);
}

/* x = 2^twos × (1 + f), and with s = f / (2 + f), ln(1 + f) = 2 × (s + s³/3 + s⁵/5 + ...). Since
 * 2s = f - sf, that is f less a small correction. */
double real_log(double x)
{
    if (!(x > 0 && x <= DBL_MAX))
        return x == 0 ? -HUGE_VAL : x < 0 ? NAN : x;
    int twos;
    double fraction = frexp(x, &twos);
    if (fraction * fraction < 0.5) {
        fraction *= 2;
        twos--;
    }
    double f = fraction - 1;
    double s = f / (2 + f);
    double series = 0;
    for (int odd = 23; odd > 1; odd -= 2)
        series = (series + 2.0 / odd) * (s * s);
    double half_square = f * f / 2;
    double correction = half_square - s * (half_square + series);
    struct sum total = {twos * LN_2.high + f, 0};
    total.low = (twos * LN_2.high - total.high) + f;
    return total.high + (total.low + twos * LN_2.low - correction);
}

double real_pow(double base, double exponent)
{
    if (!(fabs(exponent) <= MOST_FACTORS) || exponent != (int)exponent)
        return real_exp(exponent * real_log(base));
    double power = 1;
    for (int factors = abs((int)exponent); factors > 0; factors--)
        power *= base;
    return exponent < 0 ? 1 / power : power;
}
