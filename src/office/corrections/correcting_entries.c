#include "office/corrections/correcting_entries.h"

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

struct correcting_entries {
    struct book *book;
    struct map entries; /* by subject */
};

static void blame(struct correcting_entries *c, uint32_t entry, uint32_t event, uint32_t player)
{
    *map_at(&c->entries, &(struct subject){event, player}, sizeof(struct subject)) = entry;
}

static uint32_t blamed(const struct correcting_entries *c, uint32_t event, uint32_t player)
{
    return map_get(&c->entries, &(struct subject){event, player}, sizeof(struct subject));
}

/* Who played a game, and with what result; zeroed if the event lacks it or is withdrawn. */
struct game_gist {
    uint32_t players[2];
    uint32_t result;
    struct game_terms terms;
    int32_t clock_seconds;
    day not_before;
};

static struct game_gist gist_of(struct book *book, const struct stored_event *event, size_t index,
                                uint32_t as_of)
{
    if (event->head.withdrawn || index >= event->games.count)
        return (struct game_gist){0};
    const struct game *game = &event->games.items[index].game;
    if (!result_is_played(game->result))
        return (struct game_gist){0};
    return (struct game_gist){
        {player_survivor(book, event->entrants.items[game->white - 1].player, as_of),
         player_survivor(book, event->entrants.items[game->black - 1].player, as_of)},
        game->result,
        game->terms,
        event->head.clock_seconds,
        event->games.items[index].not_before};
}

/* Compares the event just before the entry with what that made of it. */
static void blame_in_event(struct correcting_entries *c, uint32_t entry, uint32_t number)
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
        struct game_gist was = gist_of(c->book, &versions[0], i, entry);
        struct game_gist is = gist_of(c->book, &versions[1], i, entry);
        for (size_t side = 0; side < 2 && memcmp(&was, &is, sizeof was) != 0; side++) {
            blame(c, entry, number, was.players[side]);
            blame(c, entry, number, is.players[side]);
        }
    }
    arena_free(&scratch);
}

static void blame_merger(struct correcting_entries *c, uint32_t entry, uint32_t record)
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

struct correcting_entries *correcting_entries_between(struct office *office,
                                                      const struct edition *before,
                                                      const struct edition *after)
{
    struct correcting_entries *c = NEW(office->arena, struct correcting_entries);
    *c = (struct correcting_entries){office->book, {.arena = office->arena}};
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

uint32_t last_change_in_event(const struct correcting_entries *entries, uint32_t event,
                              uint32_t player)
{
    uint32_t entry = blamed(entries, event, player);
    entry = entry ? entry : blamed(entries, event, 0);
    return entry ? entry : blamed(entries, 0, A_MERGER);
}

uint32_t last_change_of_head(const struct correcting_entries *entries, uint32_t event)
{
    return blamed(entries, event, THE_HEAD);
}

uint32_t last_change_of_player(const struct correcting_entries *entries, uint32_t player)
{
    return blamed(entries, 0, player);
}

bool change_is_merger(const struct correcting_entries *entries, uint32_t entry)
{
    return blamed(entries, entry, A_MERGER) != 0;
}

uint32_t last_change_of_list(const struct correcting_entries *entries)
{
    return blamed(entries, 0, 0);
}
