#include "office/identity/same_event.h"

#include "base/map.h"

enum {
    LONGEST_PAUSE_DAYS = 270 /* after a longer one, the same name is next year's tournament */
};

enum {
    ENTERED = 1,
    PLAYED_ROUND_ONE = 2,
};

/* A day of later rounds on which one game is of round 1 has a postponed game, or a slip. */
static bool opens_with_round_one(const struct game_list *games, day first, struct arena *scratch)
{
    struct map counts = {.arena = scratch};
    uint32_t busiest = 0;
    for (const struct game *game = games->items; game < games->items + games->count; game++) {
        if (game->date > first || game->round == 0)
            continue;
        uint32_t count = ++*map_at(&counts, &game->round, sizeof game->round);
        busiest = MAX(busiest, count);
    }
    return 2 * map_get(&counts, &(uint16_t){1}, sizeof(uint16_t)) > busiest;
}

/* A later game of round 1 is of the same event if it was postponed, or is a return game. */
static bool rounds_begin_again(const struct stretch *earlier, const struct stretch *later,
                               struct arena *scratch)
{
    struct game_list next = later->games(later->source, scratch);
    if (!opens_with_round_one(&next, later->first, scratch))
        return false;
    struct game_list known = earlier->games(earlier->source, scratch);
    struct map players = {.arena = scratch};
    struct map pairs = {.arena = scratch};
    bool beyond_round_one = earlier->last_round > 1;
    for (const struct game *game = known.items; game < known.items + known.count; game++) {
        uint32_t pair[] = {game->white, game->black};
        for (size_t side = 0; side < 2; side++)
            if (pair[side])
                *map_at(&players, &pair[side], sizeof pair[side]) |=
                    ENTERED | (game->round == 1 && game->black ? PLAYED_ROUND_ONE : 0);
        if (!beyond_round_one)
            *map_at(&pairs, pair, sizeof pair) = 1;
    }
    for (const struct game *game = next.items; game < next.items + next.count; game++) {
        uint32_t reversed[] = {game->black, game->white};
        if (game->round != 1 || game->date > later->first || result_is_bye(game->result) ||
            map_get(&pairs, reversed, sizeof reversed))
            continue;
        uint32_t seen = map_get(&players, &game->white, sizeof game->white) |
                        map_get(&players, &game->black, sizeof game->black);
        if (seen & PLAYED_ROUND_ONE || (!seen && beyond_round_one))
            return true;
    }
    return false;
}

bool stretches_are_one(const struct stretch *one, const struct stretch *other, bool endless)
{
    const struct stretch *earlier = one->first <= other->first ? one : other;
    const struct stretch *later = earlier == one ? other : one;
    if (endless || later->first <= earlier->last)
        return true;
    if (later->first - earlier->last > LONGEST_PAUSE_DAYS)
        return false;
    if (later->first_round != 1 || earlier->last_round == 0)
        return true;
    struct arena scratch = {0};
    bool again = rounds_begin_again(earlier, later, &scratch);
    arena_free(&scratch);
    return !again;
}
