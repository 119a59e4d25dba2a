#include "office/import/doubles.h"

#include "base/map.h"
#include "book/journal.h"

enum {
    /* Two events are doubles if they share this much of the smaller's games, and this many. */
    DOUBLE_PERCENT = 80,
    DOUBLE_LEAST_GAMES = 6,
    DOUBLE_LEAST_PLAYERS = 4,
    DOUBLE_SAMPLES = 2,
};

/* Who scored what against whom, whatever the colours. */
struct encounter {
    uint32_t players[2];
    uint32_t half_points;
};

static struct encounter encounter_of(const struct stored_event *event, const struct game *game)
{
    uint32_t white = event->entrants.items[game->white - 1].player;
    uint32_t black = event->entrants.items[game->black - 1].player;
    return (struct encounter){{MIN(white, black), MAX(white, black)},
                              (uint32_t)result_half_points(game->result, white < black)};
}

size_t shared_games(const struct stored_event *one, const struct stored_event *other,
                    struct arena *arena)
{
    struct map counts = {.arena = arena};
    size_t shared = 0;
    for (const struct stored_event *event = one; event; event = event == one ? other : NULL) {
        for (size_t i = 0; i < event->games.count; i++) {
            if (!result_is_played(event->games.items[i].game.result))
                continue;
            struct encounter key = encounter_of(event, &event->games.items[i].game);
            uint32_t *count = map_at(&counts, &key, sizeof key);
            if (event == one)
                ++*count;
            else if (*count > 0)
                --*count, shared++;
        }
    }
    return shared;
}

/* Whether it has refused or mentioned `event` as a double of the event `number`. */
static bool compare_events(struct office *office, const struct stored_event *event,
                           struct place place, uint32_t number, struct arena *arena)
{
    uint32_t now = journal_now(office->book);
    struct event_head head;
    struct stored_event other = {0};
    if (!event_head_read(office->book, number, now, &head, arena) || head.withdrawn ||
        head.list != event->head.list || head.start > event->head.end ||
        head.end < event->head.start || !event_read(office->book, &head, now, &other, arena))
        return false;
    size_t shared = shared_games(event, &other, arena);
    bool large = shared >= DOUBLE_LEAST_GAMES && head.entrants >= DOUBLE_LEAST_PLAYERS;
    if (shared * 100 < (size_t)DOUBLE_PERCENT * (large ? MIN(head.played, event->head.played)
                                                       : MAX(head.played, event->head.played)))
        return false;
    if (large)
        (void)FAIL_AT(office->err, place,
                      "%s looks like event %u, %s, sent again: the dates overlap and %zu games are "
                      "the same; to add to that event give its --event and --start %s, or if this "
                      "is another add --distinct",
                      event->head.name, number, head.name, shared, day_text(head.start).text);
    else
        note_at(office->notes, place,
                "%s has the same dates and games as event %u, %s; if it is a duplicate, `ratebook "
                "withdraw %u` takes it out",
                event->head.name, number, head.name, event->head.number);
    return true;
}

/* Only events that have both players of a sampled game are compared. */
void check_not_duplicate(struct office *office, const struct stored_event *event,
                         struct place place, uint32_t below)
{
    struct arena scratch = {0};
    bool found = false;
    for (size_t sample = 0, i = 0; sample < DOUBLE_SAMPLES && !found; sample++) {
        i = MAX(i, sample * event->games.count / DOUBLE_SAMPLES);
        while (i < event->games.count && !result_is_played(event->games.items[i].game.result))
            i++;
        if (i == event->games.count)
            break;
        struct encounter pair = encounter_of(event, &event->games.items[i++].game);
        struct event_numbers others =
            events_shared(office->book, pair.players[0], pair.players[1], &scratch);
        for (size_t k = 0; k < others.count && !found; k++)
            found = others.items[k] < below && others.items[k] != event->head.number &&
                    compare_events(office, event, place, others.items[k], &scratch);
    }
    arena_free(&scratch);
}
