#include "office/lookup/statistics.h"

#include <stdlib.h>

#include "base/ratio.h"

const int32_t activity_bands[ACTIVITY_BANDS] = {0, 1, 5, 10, 20};

/* Keeps the largest changes, and among equals the higher-ranked. */
static void consider(struct standouts *standouts, const struct ranked_player *player)
{
    size_t at = MIN(standouts->count, STANDOUTS);
    standouts->count++;
    for (; at > 0 && abs(standouts->players[at - 1]->listing.change) < abs(player->listing.change);
         at--)
        if (at < STANDOUTS)
            standouts->players[at] = standouts->players[at - 1];
    if (at < STANDOUTS)
        standouts->players[at] = player;
}

struct statistics ranking_statistics(const struct ranking *ranking)
{
    struct statistics s = {.players = ranking->count};
    int64_t sum = 0;
    for (size_t i = 0; i < ranking->count; i++) {
        const struct listing *listing = &ranking->items[i].listing;
        size_t band = ACTIVITY_BANDS - 1;
        while (band > 0 && activity_bands[band] > listing->period_games)
            band--;
        s.by_activity[band]++;
        s.inactive += listing->inactive;
        if (listing->rating <= 0)
            continue;
        s.rated++;
        sum += listing->rating;
        s.by_rating[MIN(listing->rating / RATING_BAND, RATING_BANDS - 1)]++;
        if (!listing->has_change)
            consider(&s.newcomers, &ranking->items[i]);
        else if (listing->change != 0)
            consider(listing->change > 0 ? &s.gains : &s.losses, &ranking->items[i]);
    }
    if (s.rated > 0) {
        s.mean_e1 = ratio_round_half_up(ratio_of(sum, (int64_t)s.rated), 10);
        s.median_e1 = 5LL * (ranking->items[(s.rated - 1) / 2].listing.rating +
                             ranking->items[s.rated / 2].listing.rating);
    }
    return s;
}
