/* What the files of the matcher share. */
#ifndef RATEBOOK_OFFICE_MATCHING_INTERNAL_H
#define RATEBOOK_OFFICE_MATCHING_INTERNAL_H

#include "base/map.h"
#include "book/register.h"
#include "office/identity/matching.h"

/* A player as the book will have them: someone new, or someone of whom a file has said more. */
struct record {
    uint32_t player;
    bool doubted; /* new, although the book has someone like them */
    const char *file;
    struct person person; /* a new player's ID is NULL until they are given one */
};

struct name_link {
    uint32_t player;
    uint32_t next; /* counted from 1 */
};

struct matcher {
    struct office *office;
    struct match_options options;
    struct finder *finder;
    uint32_t as_of;
    uint32_t last_known; /* higher keys are of new players */
    uint32_t last_new_number;
    size_t padded_width;
    VECTOR(struct record) added;
    VECTOR(struct record) changed;
    struct map changed_at; /* by player, counted from 1 */
    /* The labels that the book does not have yet. */
    struct map ids;
    struct map fide_ids;
    struct map names; /* the first of name_links */
    VECTOR(struct name_link) name_links;
    struct register_changes changes;
    struct player_keys found; /* for whoever calls the finder */
    struct questions *questions;
};

/* matching_records.c: the register as this import is changing it. All give survivors. */

uint32_t holder_of_id(struct matcher *matcher, const char *id);
uint32_t holder_of_fide_id(struct matcher *matcher, int64_t fide_id);
/* Those with a name or spelling under one of the keys, each once. Valid until the next call. */
const struct player_keys *bearers_of(struct matcher *matcher, const struct name_keys *keys,
                                     bool new_ones_too);
struct person details_of(struct matcher *matcher, uint32_t player);
static inline struct record *record_if_new(const struct matcher *matcher, uint32_t player)
{
    return player > matcher->last_known ? &matcher->added.items[player - matcher->last_known - 1]
                                        : NULL;
}

uint32_t record_add(struct matcher *matcher, const char *file, const struct person *person,
                    const struct name_keys *keys);

enum authority {
    FILLS_BLANKS, /* a report */
    SETS_DETAILS, /* a register or a list */
    SETS_NAME_TOO,
};

/* Takes in what a file says of a player. */
void record_update(struct matcher *matcher, uint32_t player, const char *file,
                   const struct person *person, enum authority authority);
void record_spelling(struct matcher *matcher, uint32_t player, const char *name);
bool records_store(struct matcher *matcher);

/* matching_questions.c */

enum {
    MOST_CANDIDATES = 8
};

struct candidate {
    uint32_t player;
    enum likeness likeness;
    const char *why; /* if the likeness of the names is not the reason */
};

struct doubt {
    const char *file;
    const struct person *person;
    bool wrong_id; /* the first candidate has the ID, but another name */
    struct candidate candidates[MOST_CANDIDATES]; /* the likeliest first */
    size_t count;
    bool more;
};

enum verdict {
    VERDICT_OPEN,
    VERDICT_NEW,
    VERDICT_KNOWN,
};

/* NULL on failure. */
struct questions *questions_new(struct office *office, const struct match_options *options);
/* The officer's answer, from the file, the terminal or --unmatched. A doubt with no candidates is
 * put only to the file. */
enum verdict question_put(struct matcher *matcher, const struct doubt *doubt, uint32_t *player);
/* Fails with the open questions, if there are any, and writes them to a file. */
bool questions_settled(struct matcher *matcher);

/* matching_events.c: what a report's events say about its people, who are given by index. */

struct meetings *meetings_new(struct matcher *matcher, const struct report *report,
                              struct arena *arena);
/* Whether the two play each other, or with `or_at_once` play in one round of an event. */
bool people_meet(struct meetings *meetings, uint32_t one, uint32_t other, bool or_at_once);
/* Above 0 if the book has the player as an entrant of one of the person's events, and higher the
 * more that entry is like theirs. `keys` has the people identified so far. */
int entrant_fit(struct meetings *meetings, uint32_t person, uint32_t player, const uint32_t *keys);

#endif
