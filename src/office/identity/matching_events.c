/* What a report's events say about its people: who meets whom, and whom the book already has in
 * them. Most reports raise no such question, so nothing is worked out until one is asked. */
#include "office/identity/matching_internal.h"

enum {
    /* A file of the latest results says nothing of when its event began. */
    LONGEST_PAUSE_DAYS = 90
};

struct appearance {
    uint32_t event;
    uint32_t entrant; /* from 1 */
    uint32_t next;    /* the person's next, counted from 1 */
};

/* The entrants that the book has for an event of the report. */
struct known_entrants {
    struct map places; /* by player, counted from 1 */
    VECTOR(struct stored_entrant) entrants;
};

struct meetings {
    struct matcher *matcher;
    const struct report *report;
    struct arena *arena;
    uint32_t *first; /* by person */
    VECTOR(struct appearance) appearances;
    struct known_entrants **known; /* by event */
};

struct meetings *meetings_new(struct matcher *matcher, const struct report *report,
                              struct arena *arena)
{
    struct meetings *meetings = NEW(arena, struct meetings);
    *meetings = (struct meetings){.matcher = matcher, .report = report, .arena = arena};
    return meetings;
}

static const struct appearance *appearance_at(const struct meetings *meetings, uint32_t at)
{
    return at ? &meetings->appearances.items[at - 1] : NULL;
}

/* A person's appearances run from the last event to the first. */
static const struct appearance *first_appearance(struct meetings *meetings, uint32_t person)
{
    const struct report *report = meetings->report;
    if (!meetings->first) {
        meetings->first = NEW_ARRAY(meetings->arena, uint32_t, report->person_count);
        meetings->known = NEW_ARRAY(meetings->arena, struct known_entrants *, report->event_count);
        for (uint32_t e = 0; e < report->event_count; e++) {
            for (uint32_t i = 0; i < report->events[e].entrant_count; i++) {
                uint32_t *first = &meetings->first[report->events[e].entrants[i].person];
                PUSH(meetings->arena, &meetings->appearances,
                     (struct appearance){e, i + 1, *first});
                *first = (uint32_t)meetings->appearances.count;
            }
        }
    }
    return appearance_at(meetings, meetings->first[person]);
}

static bool entrants_meet(const struct report_event *event, uint32_t one, uint32_t other,
                          bool or_at_once)
{
    uint8_t rounds[UINT8_MAX + 1] = {0};
    for (const struct report_game *game = event->games; game < event->games + event->game_count;
         game++) {
        uint8_t players = (uint8_t)((game->white == one || game->black == one) |
                                    (game->white == other || game->black == other) << 1);
        if (or_at_once && game->round > 0 && game->round <= UINT8_MAX)
            players = rounds[game->round] |= players;
        if (players == 3)
            return true;
    }
    return false;
}

bool people_meet(struct meetings *meetings, uint32_t one, uint32_t other, bool or_at_once)
{
    const struct appearance *a = first_appearance(meetings, one);
    const struct appearance *b = first_appearance(meetings, other);
    while (a && b) {
        if (a->event == b->event &&
            entrants_meet(&meetings->report->events[a->event], a->entrant, b->entrant, or_at_once))
            return true;
        if (a->event >= b->event)
            a = appearance_at(meetings, a->next);
        else
            b = appearance_at(meetings, b->next);
    }
    return false;
}

static bool is_same_event(const struct office *office, const struct event_head *head,
                          const struct report_event *event)
{
    if (office->list && head->list != office->list->key)
        return false;
    return head->start == event->start || (!event->start_stated && event->start > head->start &&
                                           event->start <= head->end + LONGEST_PAUSE_DAYS);
}

static void add_entrants(struct meetings *meetings, struct known_entrants *known,
                         const struct stored_event *stored)
{
    struct matcher *matcher = meetings->matcher;
    for (size_t i = 0; i < stored->entrants.count; i++) {
        struct stored_entrant entrant = stored->entrants.items[i];
        uint32_t *players[] = {&entrant.first_player, &entrant.player};
        for (size_t p = 0; p < COUNT_OF(players); p++) {
            *players[p] = player_survivor(matcher->office->book, *players[p], matcher->as_of);
            *map_at(&known->places, players[p], sizeof(uint32_t)) =
                (uint32_t)known->entrants.count + 1;
        }
        PUSH(meetings->arena, &known->entrants, entrant);
    }
}

/* A TRF with the same name and start but mostly other players is of another section. */
static bool is_other_section(const struct report_event *event, const struct known_entrants *known,
                             const uint32_t *keys)
{
    size_t identified = 0;
    size_t shared = 0;
    for (size_t i = 0; i < event->entrant_count; i++) {
        uint32_t player = keys[event->entrants[i].person];
        identified += player != 0;
        shared += player != 0 && map_get(&known->places, &player, sizeof player) != 0;
    }
    return 2 * shared < identified;
}

static const struct known_entrants *known_entrants(struct meetings *meetings, uint32_t number,
                                                   const uint32_t *keys)
{
    if (meetings->known[number])
        return meetings->known[number];
    struct office *office = meetings->matcher->office;
    const struct report_event *event = &meetings->report->events[number];
    struct known_entrants *known = meetings->known[number] =
        NEW(meetings->arena, struct known_entrants);
    known->places.arena = meetings->arena;
    struct event_heads heads = events_named(office->book, event->name, meetings->arena);
    struct stored_event stored = {0};
    for (size_t i = 0; i < heads.count; i++) {
        if (!is_same_event(office, &heads.items[i], event) ||
            !event_read(office->book, &heads.items[i], meetings->matcher->as_of, &stored,
                        meetings->arena))
            continue;
        add_entrants(meetings, known, &stored);
        if (!meetings->report->whole)
            continue;
        if (!is_other_section(event, known, keys))
            break;
        *known = (struct known_entrants){.places.arena = meetings->arena};
    }
    return known;
}

int entrant_fit(struct meetings *meetings, uint32_t person, uint32_t player, const uint32_t *keys)
{
    enum {
        ENTERED = 1,
        STILL_ENTERED = 1,
        SAME_NUMBER = 2,
        SAME_RATING = 4,
    };
    int best = 0;
    for (const struct appearance *a = first_appearance(meetings, person); a;
         a = appearance_at(meetings, a->next)) {
        const struct known_entrants *known = known_entrants(meetings, a->event, keys);
        uint32_t place = map_get(&known->places, &player, sizeof player);
        if (place == 0 || place > known->entrants.count)
            continue;
        const struct stored_entrant *entrant = &known->entrants.items[place - 1];
        int32_t rating = meetings->report->events[a->event].entrants[a->entrant - 1].rating;
        int fit = ENTERED + (entrant->player == player ? STILL_ENTERED : 0) +
                  (place == a->entrant ? SAME_NUMBER : 0) +
                  (entrant->rating == rating ? SAME_RATING : 0);
        best = MAX(best, fit);
    }
    return best;
}
