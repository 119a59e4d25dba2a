#include "rating/standing.h"

#include <string.h>

#define STANDING(field) offsetof(struct standing, field)
#define AUDIT(field) offsetof(struct event_audit, field)

const struct figure standing_figures[STANDING_FIGURES] = {
    {"period_last", STANDING(period_last), 0, true},
    {"rating", STANDING(rating), 0, false},
    {"games", STANDING(games), 0, false},
    {"peak", STANDING(peak), 0, false},
    {"last_game", STANDING(last_game), 0, true},
    {"marks", STANDING(marks), 0, false},
    {"before", STANDING(before), 0, false},
    {"period_games", STANDING(period_games), 0, false},
    {"ro", STANDING(ro), 0, false},
    {"k", STANDING(k_e4), 4, false},
    {"sum_delta", STANDING(sum_delta_e2), 2, false},
    {"rn", STANDING(rn_e4), 4, false},
    {"own_1", STANDING(own[0]), 0, false},
    {"own_2", STANDING(own[1]), 0, false},
    {"fine_rating", STANDING(fine_rating_e4), 4, false},
    {"deviation", STANDING(deviation_e4), 4, false},
    {"own_3", STANDING(own[2]), 0, false},
    {"own_4", STANDING(own[3]), 0, false},
    {"own_5", STANDING(own[4]), 0, false},
};

const struct figure audit_figures[AUDIT_FIGURES] = {
    {"games", AUDIT(games), 0, false},
    {"half_points", AUDIT(half_points), 0, false},
    {"rc", AUDIT(rc_e2), 2, false},
    {"expected", AUDIT(expected_e2), 2, false},
    {"performance", AUDIT(performance_e2), 2, false},
    {"change", AUDIT(change_e2), 2, false},
    {"before", AUDIT(before_e4), 4, false},
    {"after", AUDIT(after_e4), 4, false},
    {"age", AUDIT(age), 0, false},
    {"turn", AUDIT(turn), 0, false},
};

const struct figure *figure_differing(const struct figure *figures, size_t count, const void *a,
                                      const void *b)
{
    for (size_t i = 0; i < count; i++)
        if (figure_get(&figures[i], a) != figure_get(&figures[i], b))
            return &figures[i];
    return NULL;
}

static bool pools_equal(const struct pooled_games *a, const struct pooled_games *b)
{
    return a->period_last == b->period_last && a->games == b->games &&
           a->half_points == b->half_points && a->opponents_sum_e2 == b->opponents_sum_e2;
}

bool standing_equal(const struct standing *a, const struct standing *b)
{
    if (a == b || !a || !b)
        return a == b;
    _Static_assert(offsetof(struct standing, pool_count) == STANDING_FIGURES * sizeof(int32_t),
                   "the figures come first, with nothing between them");
    if (a->pool_count != b->pool_count || memcmp(a, b, offsetof(struct standing, pool_count)) != 0)
        return false;
    for (uint32_t i = 0; i < a->pool_count; i++)
        if (!pools_equal(&a->pool[i], &b->pool[i]))
            return false;
    return true;
}
