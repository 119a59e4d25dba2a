#include "rating/clocks.h"

struct clock_band {
    int32_t from_rating;
    int32_t shortest_seconds;
};

static const struct setting band_settings[] = {
    {"from_rating", offsetof(struct clock_band, from_rating), AS_RATING},
    {"shortest_seconds", offsetof(struct clock_band, shortest_seconds), AS_WHOLE(1, UINT16_MAX)},
    {0},
};

static const struct setting band_item = {AS_GROUP(band_settings)};

static const char *const unequal_names[] = {NULL, "rated", "not_rated"};

const struct setting clock_settings[] = {
    {"unequal", offsetof(struct clock_rules, unequal), AS_CHOICE(unequal_names)},
    {"longer", offsetof(struct clock_rules, longer), AS_LIST(struct clock_band, band_item, 1, 50),
     OR_NONE},
    {0},
};

int32_t clock_shortest(const struct rules *rules, int32_t rating)
{
    int32_t seconds = rules->shortest_seconds;
    for (size_t i = 0; rules->clocks && i < rules->clocks->longer.count; i++) {
        const struct clock_band *band = (const struct clock_band *)rules->clocks->longer.items + i;
        if (rating >= band->from_rating)
            seconds = MAX(seconds, band->shortest_seconds);
    }
    return seconds;
}

enum clock_fault clock_fault(const struct rules *rules, struct game_terms terms,
                             int32_t event_seconds, int32_t rating)
{
    int32_t seconds = clock_of(terms, event_seconds);
    if (seconds == 0 || terms.traits & TRAIT_RATED_ANYWAY)
        return CLOCK_FITS;
    if (seconds < clock_shortest(rules, rating))
        return CLOCK_TOO_FAST;
    if (rules->longest_seconds && seconds > rules->longest_seconds)
        return CLOCK_TOO_SLOW;
    return terms.traits & TRAIT_UNEQUAL_CLOCKS && rules->clocks &&
                   rules->clocks->unequal == UNEQUAL_NOT_RATED
               ? CLOCK_UNEQUAL
               : CLOCK_FITS;
}
