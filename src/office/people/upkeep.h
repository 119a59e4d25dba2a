/* Keeping the register in order. Each job takes survivors, unless it says otherwise, and fails with
 * a message. */
#ifndef RATEBOOK_OFFICE_UPKEEP_H
#define RATEBOOK_OFFICE_UPKEEP_H

#include "office/identity/agreement.h"
#include "office/identity/person.h"
#include "office/office.h"

/* Gives the player these details, for open periods. A former name stays as a spelling, and a former
 * ID goes on working. */
bool edit_player(struct office *office, uint32_t player, const struct person *details);

/* Adds and drops spellings of the player's name. */
bool edit_spellings(struct office *office, uint32_t player, const struct texts *added,
                    const struct texts *dropped);

/* Whether the site shows the player by ID alone, and has it do so or not. */
bool is_private(struct office *office, uint32_t player);
bool set_private(struct office *office, uint32_t player, bool private);

bool renumber_player(struct office *office, uint32_t player, const char *id);

/* Takes the player off the lists of open periods, or puts them back. */
bool retire_player(struct office *office, uint32_t player, bool retired);

/* Both are corrections, of every period in which `from` or `record` appears. */
bool merge_players(struct office *office, uint32_t from, uint32_t into);
bool unmerge_record(struct office *office, uint32_t record);

/* The merged record that the text names: by its own ID, or as the only one of a player. Or 0. */
uint32_t find_merged_record(struct office *office, const char *text);

struct likely_pair {
    uint32_t from; /* the record that had better be merged into the other */
    uint32_t into;
    int score;
    enum likeness likeness;
};

struct likely_pairs {
    struct likely_pair *items;
    size_t count;
    size_t capacity;
};

/* At most `most` pairs of players who may be one person, the likeliest first. */
struct likely_pairs find_duplicates(struct office *office, size_t most);

struct erasure_account {
    size_t records;
    size_t files;
    size_t texts;
    size_t event_names;
};

/* Leaves no name, full birth date or outside ID of the player in the book, and has the file
 * rewritten on commit. The book's own IDs and every figure stay. */
bool erase_player(struct office *office, uint32_t player, struct erasure_account *account);

#endif
