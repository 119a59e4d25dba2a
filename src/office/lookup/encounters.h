/* The events of a period, and the games of a player. */
#ifndef RATEBOOK_OFFICE_ENCOUNTERS_H
#define RATEBOOK_OFFICE_ENCOUNTERS_H

#include "office/lookup/crosstable.h"

/* The events within the period or with games rated in it; withdrawn ones as if they stood. */
struct event_heads events_in_period(const struct viewpoint *view, const struct period *period,
                                    struct arena *arena);

/* Whom an entrant stands for after any merger; 0 for entrant 0 and for one who was dropped. */
uint32_t entrant_player(const struct viewpoint *view, const struct stored_event *event,
                        uint32_t entrant);

/* A game or a forfeit, from one player's side. */
struct encounter {
    const struct event_head *event;
    uint32_t opponent;
    day date;     /* the game's own, else the event's end */
    day rated_on; /* the day that decides its period; NO_DAY if a taken-over list counted it */
    struct crosstable_game game;
};

/* Oldest first. */
struct encounters {
    struct encounter *items;
    size_t count;
    size_t capacity;
};

/* The player's games in the list's standing events, against one opponent or EVERYONE. */
struct encounters player_encounters(const struct viewpoint *view, uint32_t player,
                                    uint32_t opponent, struct arena *arena);

#endif
