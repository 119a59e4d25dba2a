/* Which games of a report are one game, and which are games that the book has. The reported games
 * must already name the event's own entrants: of several that are one player, the first. */
#ifndef RATEBOOK_OFFICE_IDENTITY_SAME_GAME_H
#define RATEBOOK_OFFICE_IDENTITY_SAME_GAME_H

#include "book/events.h"
#include "formats/reports/report.h"

struct reported_games {
    struct report_game *items;
    size_t count;
};

/* For each game that is in the report twice, with the same players, colours, date and round, the
 * index of its first row plus one; else 0. NULL if there is none. Rows with no round are rematches.
 */
const uint32_t *find_repeated_rows(struct reported_games games, size_t entrant_count,
                                   struct arena *arena);

/* By entrant number: the first entrant that is the same player. */
const uint32_t *first_entrants(struct book *book, const struct stored_event *event, uint32_t as_of,
                               struct arena *arena);

/* The games that the book has of an event. */
struct games_known {
    const struct stored_game *items;
    size_t count;
    const uint32_t *first_entrants; /* or NULL if each entrant is another player */
    const bool *taken; /* by number: those that the report has already told of; or NULL */
    day end;           /* of the event, before this report */
};

/* For each reported game, the number of the known game that it is, or 0. A game is known by its
 * players, its round or else its date, and its turn among such games. One that is known is given
 * the entrants of the known one. */
const uint32_t *pair_games(struct games_known known, struct reported_games reported,
                           struct arena *arena);

/* The result of a game that `white` began, as it reads with the colours of `like`. */
enum result result_as_in(uint32_t white, enum result result, const struct game *like);

/* Two played games of one round in which a player has two opponents, by their numbers. */
struct round_clash {
    uint32_t games[2];
    uint32_t entrant;
};

/* Finds one whose later game has a number over `after`. */
bool find_round_clash(const struct stored_event *event, const uint32_t *first_entrants,
                      size_t after, struct round_clash *clash);

/* What shows that two players are two people: they met, or played in one round. */
struct proof_of_two {
    struct event_head event;
    uint16_t round; /* 0 if they met */
};

bool two_in_event(struct book *book, const struct stored_event *event, uint32_t one, uint32_t other,
                  struct proof_of_two *proof);
/* The same in any event that is not withdrawn. */
bool two_in_book(struct book *book, uint32_t one, uint32_t other, struct proof_of_two *proof,
                 struct arena *arena);
/* "played each other in event 3, Open" */
const char *proof_text(struct arena *arena, const struct proof_of_two *proof);

#endif
