#include "office/corrections/culprits.h"

#include "base/map.h"
#include "base/text.h"
#include "book/players.h"

/* What a correction is about. Either is 0 for none; these stand in for a player, and with a
 * merger its entry may stand in for the event. */
struct subject {
    uint32_t event;
    uint32_t player;
};
enum {
    THE_HEAD = INT32_MAX,
    A_MERGER = INT32_MAX - 1,
};

struct culprits {
    struct book *book;
    struct map entries; /* by subject */
};

static void blame(struct culprits *c, uint32_t entry, uint32_t event, uint32_t player)
{
    *map_at(&c->entries, &(struct subject){event, player}, sizeof(struct subject)) = entry;
}

static uint32_t blamed(const struct culprits *c, uint32_t event, uint32_t player)
{
    return map_get(&c->entries, &(struct subject){event, player}, sizeof(struct subject));
}

/* Who played a game, and with what result; zeroed if the event lacks it or is withdrawn. */
struct pairing {
    uint32_t players[2];
    uint32_t result;
    struct game_terms terms;
    int32_t clock_seconds;
    day not_before;
};

static struct pairing pairing_of(struct book *book, const struct stored_event *event, size_t index,
                                 uint32_t as_of)
{
    if (event->head.withdrawn || index >= event->games.count)
        return (struct pairing){0};
    const struct game *game = &event->games.items[index].game;
    if (!result_is_played(game->result))
        return (struct pairing){0};
    return (struct pairing){
        {player_survivor(book, event->entrants.items[game->white - 1].player, as_of),
         player_survivor(book, event->entrants.items[game->black - 1].player, as_of)},
        game->result,
        game->terms,
        event->head.clock_seconds,
        event->games.items[index].not_before};
}

/* Compares the event just before the entry with what that made of it. */
static void blame_in_event(struct culprits *c, uint32_t entry, uint32_t number)
{
    struct arena scratch = {0};
    struct stored_event versions[2] = {0};
    for (uint32_t i = 0; i < 2; i++) {
        struct event_head head;
        if (event_head_read(c->book, number, entry - 1 + i, &head, &scratch))
            event_read(c->book, &head, entry - 1 + i, &versions[i], &scratch);
    }
    const struct event_head *old = &versions[0].head;
    const struct event_head *new = &versions[1].head;
    if (old->start != new->start || old->end != new->end || old->system != new->system ||
        !text_equal(old->class, new->class))
        blame(c, entry, number, THE_HEAD);
    for (size_t i = 0; i < versions[1].games.count; i++) {
        struct pairing was = pairing_of(c->book, &versions[0], i, entry);
        struct pairing is = pairing_of(c->book, &versions[1], i, entry);
        for (size_t side = 0; side < 2 && memcmp(&was, &is, sizeof was) != 0; side++) {
            blame(c, entry, number, was.players[side]);
            blame(c, entry, number, is.players[side]);
        }
    }
    arena_free(&scratch);
}

static void blame_merger(struct culprits *c, uint32_t entry, uint32_t record)
{
    uint32_t was = player_survivor(c->book, record, entry - 1);
    uint32_t is = player_survivor(c->book, record, entry);
    if (was == is)
        return;
    blame(c, entry, 0, was);
    blame(c, entry, 0, is);
    blame(c, entry, 0, A_MERGER);
    blame(c, entry, entry, A_MERGER);
}

struct culprits *culprits_between(struct office *office, const struct edition *before,
                                  const struct edition *after)
{
    struct culprits *c = NEW(office->arena, struct culprits);
    *c = (struct culprits){office->book, {.arena = office->arena}};
    struct corrections since = corrections_since(office->book, before->list,
                                                 MIN(before->entry, after->entry), office->arena);
    for (size_t i = 0; i < since.count; i++) {
        struct correction correction = since.items[i];
        if (correction.entry > MAX(before->entry, after->entry) ||
            correction.first_day > before->period.last)
            continue;
        blame(c, correction.entry, correction.event, correction.player);
        if (correction.event)
            blame_in_event(c, correction.entry, correction.event);
        else if (correction.player)
            blame_merger(c, correction.entry, correction.player);
    }
    return c;
}

uint32_t culprit_in_event(const struct culprits *culprits, uint32_t event, uint32_t player)
{
    uint32_t entry = blamed(culprits, event, player);
    entry = entry ? entry : blamed(culprits, event, 0);
    return entry ? entry : blamed(culprits, 0, A_MERGER);
}

uint32_t culprit_of_head(const struct culprits *culprits, uint32_t event)
{
    return blamed(culprits, event, THE_HEAD);
}

uint32_t culprit_of_player(const struct culprits *culprits, uint32_t player)
{
    return blamed(culprits, 0, player);
}

bool culprit_is_merger(const struct culprits *culprits, uint32_t entry)
{
    return blamed(culprits, entry, A_MERGER) != 0;
}

uint32_t culprit_of_list(const struct culprits *culprits)
{
    return blamed(culprits, 0, 0);
}
