/* The matcher at work on one file. Its people are given by their index in the report. */
#ifndef RATEBOOK_OFFICE_MATCHING_SITTING_H
#define RATEBOOK_OFFICE_MATCHING_SITTING_H

#include "office/identity/matching_internal.h"
#include "office/people/person.h"

/* What an identification rests on. */
enum basis {
    BASIS_NONE,
    BASIS_NAME_ALONE, /* which a namesake in the same file can still call into doubt */
    BASIS_NAME,
    BASIS_FIDE_ID,
    BASIS_ID,
    BASIS_NEW,
};

struct mention {
    const struct person *person;
    struct name_keys keys;  /* none without a name, or until they are needed */
    uint32_t next_claimant; /* of the same player, counted from 1 */
    uint32_t id_holder;     /* who has their ID but plainly another name */
    enum basis basis;
    bool contested; /* a namesake in the file has as good a claim */
};

struct sitting {
    struct matcher *matcher;
    struct office *office;
    const struct report *report;
    bool rows;         /* of a register or a list */
    bool all_distinct; /* no two of its people can be one player */
    struct arena arena;
    struct arena scratch; /* for one person */
    struct mention *mentions;
    uint32_t *keys;
    struct map claims; /* by player: the first claimant, counted from 1 */
    struct meetings *meetings;
};

/* Someone who has claimed the player and cannot be this person, counted from 1; or 0. For a mere
 * near match it is enough that the two play in one round. */
uint32_t rival_for(struct sitting *s, uint32_t index, uint32_t player, bool near);

/* Whether the person's name is plainly not that of the player who has their ID. */
bool is_someone_else(struct sitting *s, uint32_t index, uint32_t player);

/* How far the player's details bear out that this is the person. */
enum agreement agreement_with(struct sitting *s, const struct person *person, uint32_t player);

/* Whom the person may be, starting from the players of their very name. */
struct doubt doubt_about(struct sitting *s, uint32_t index, const struct player_keys *namesakes);

#endif
