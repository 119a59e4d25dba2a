/* An edition as a list: who is on it, in what order, and one player's line through the years. */
#ifndef RATEBOOK_OFFICE_RANKING_H
#define RATEBOOK_OFFICE_RANKING_H

#include "office/periods/calculation.h"

/* What is NULL or 0 lets everyone through. */
struct list_filter {
    const char *club;
    const char *federation;
    char sex;
    /* As chess counts age: under 18 is at most 18 in the year from which the list is valid. */
    int under;
    int over; /* at least this old in that year */
    bool active;
    size_t top;
};

/* What a published list keeps back of a player. */
enum withheld {
    WITHHELD_NOTHING,
    WITHHELD_BIRTH,
    WITHHELD_DETAILS, /* all of the profile, and outside ratings */
};

struct ranked_player {
    uint32_t player;
    enum withheld withheld;
    const struct label *label; /* today's */
    struct listing listing;
};

/* Best first, and among equals by ID. */
struct ranking {
    struct ranked_player *items;
    size_t count;
    size_t capacity;
};

struct ranking rank_players(struct office *office, struct edition *edition,
                            const struct list_filter *filter, struct arena *arena);

/* The row's profile as the edition has it, less what is withheld. */
struct profile ranked_profile(struct book *book, const struct edition *edition,
                              const struct ranked_player *row);

struct history_line {
    struct edition *edition;
    struct listing listing;
    bool superseded; /* by a later edition of the period, or withdrawn */
};

struct history {
    struct history_line *items;
    size_t count;
    size_t capacity;
};

/* The player's line in each period's latest edition, or in every edition, from their first. */
struct history player_history(const struct viewpoint *view, uint32_t player, bool all_editions,
                              struct arena *arena);

#endif
