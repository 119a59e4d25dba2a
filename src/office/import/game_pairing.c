#include "office/import/game_pairing.h"

#include "base/map.h"

/* What a game must have, or lack, to take part in a pass. */
enum needs {
    ANY_GAME,
    NO_ROUND,
    NO_DATE,
    NO_ROUND_IN_TIME, /* and not dated after the event as the book had it */
    NO_SLOT,          /* no round, and no date that tells it from a rematch */
};

enum slot {
    SLOT_ROUND_OR_DATE,
    SLOT_DATE,
    SLOT_NONE,
};

enum likeness {
    SAME_COLOURS_AND_RESULT,
    SAME_RESULT,
    SAME_PLAYERS,
};

/* The surest pairs are made first. The later passes serve reports that differ in what they say of a
 * game: one gives its round and the other only its date, or one has it unfinished, so undated. */
static const struct pass {
    enum slot slot;
    enum needs known;
    enum needs reported;
} passes[] = {
    {SLOT_ROUND_OR_DATE, ANY_GAME, ANY_GAME}, {SLOT_DATE, NO_ROUND, ANY_GAME},
    {SLOT_DATE, ANY_GAME, NO_ROUND},          {SLOT_NONE, NO_SLOT, ANY_GAME},
    {SLOT_NONE, ANY_GAME, NO_SLOT},           {SLOT_NONE, NO_DATE, NO_ROUND_IN_TIME},
    {SLOT_NONE, NO_ROUND, NO_DATE},
};

struct game_key {
    uint32_t players[2];
    int32_t slot;
    uint32_t outcome;
};

struct pairing {
    struct game *known; /* without the dates that the officer supplied */
    size_t known_count;
    day known_end;
    bool *taken;
    uint32_t *next; /* by number: the next known game with the same key */
    const struct game *reported;
    size_t count;
    uint32_t *pairs;
    size_t paired;
};

enum result result_as_in(const struct game *game, const struct game *like)
{
    return game->white == like->white ? game->result : result_reversed(game->result);
}

static bool takes_part(const struct pairing *p, const struct game *game, enum needs needs,
                       enum slot slot)
{
    if (slot == SLOT_DATE && game->date == NO_DAY)
        return false;
    switch (needs) {
    case NO_ROUND:
        return game->round == 0;
    case NO_DATE:
        return game->date == NO_DAY;
    case NO_ROUND_IN_TIME:
        return game->round == 0 && game->date <= p->known_end;
    case NO_SLOT:
        return game->round == 0 && (game->date == NO_DAY || game->result == RESULT_UNFINISHED);
    default:
        return true;
    }
}

static struct game_key key_of(const struct game *game, enum slot slot, enum likeness likeness)
{
    bool swap = likeness != SAME_COLOURS_AND_RESULT && game->white > game->black;
    struct game_key key = {
        .players = {swap ? game->black : game->white, swap ? game->white : game->black}};
    if (slot != SLOT_NONE)
        key.slot = slot == SLOT_ROUND_OR_DATE && game->round ? -game->round : game->date;
    if (likeness != SAME_PLAYERS)
        key.outcome = swap ? result_reversed(game->result) : game->result;
    return key;
}

static void make_pairs(struct pairing *p, const struct pass *pass, enum likeness likeness)
{
    struct arena scratch = {0};
    struct map first = {.arena = &scratch};
    for (uint32_t number = (uint32_t)p->known_count; number > 0; number--) {
        const struct game *game = &p->known[number - 1];
        if (p->taken[number] || !takes_part(p, game, pass->known, pass->slot))
            continue;
        struct game_key key = key_of(game, pass->slot, likeness);
        uint32_t *head = map_at(&first, &key, sizeof key);
        p->next[number] = *head;
        *head = number;
    }
    for (size_t i = 0; i < p->count && first.count > 0; i++) {
        if (p->pairs[i] || !takes_part(p, &p->reported[i], pass->reported, pass->slot))
            continue;
        struct game_key key = key_of(&p->reported[i], pass->slot, likeness);
        uint32_t number = map_get(&first, &key, sizeof key);
        if (number == 0)
            continue;
        *map_at(&first, &key, sizeof key) = p->next[number];
        p->pairs[i] = number;
        p->taken[number] = true;
        p->paired++;
    }
    arena_free(&scratch);
}

const uint32_t *pair_games(const struct stored_event *event, day known_end,
                           const struct game *reported, size_t count, struct arena *arena)
{
    size_t known_count = event->games.count;
    struct pairing p = {.known = NEW_ARRAY(arena, struct game, known_count),
                        .known_count = known_count,
                        .known_end = known_end,
                        .taken = NEW_ARRAY(arena, bool, known_count + 1),
                        .next = NEW_ARRAY(arena, uint32_t, known_count + 1),
                        .reported = reported,
                        .count = count,
                        .pairs = NEW_ARRAY(arena, uint32_t, count)};
    for (size_t i = 0; i < known_count; i++) {
        p.known[i] = event->games.items[i].game;
        if (event->games.items[i].marks & GAME_DATED_BY_OFFICER)
            p.known[i].date = NO_DAY;
    }
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        for (int likeness = SAME_COLOURS_AND_RESULT; likeness <= SAME_PLAYERS; likeness++)
            if (p.paired < MIN(count, known_count))
                make_pairs(&p, &passes[i], (enum likeness)likeness);
    return p.pairs;
}
