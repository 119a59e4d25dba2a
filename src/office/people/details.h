/* A player's details, as the officer reads and types them. */
#ifndef RATEBOOK_OFFICE_DETAILS_H
#define RATEBOOK_OFFICE_DETAILS_H

#include "base/text.h"
#include "office/identity/person.h"
#include "office/office.h"

/* NULL if the list has none. */
struct edition *latest_edition(struct office *office, struct list *list);

/* Zeroed if there is no edition, or it does not have the player. */
struct listing listing_in(struct book *book, struct edition *edition, uint32_t player);

/* The date, or else the year, or NULL. */
const char *birth_text(struct arena *arena, const struct person *person);

/* What the register has beyond the details, each as one text. */
struct player_file {
    struct buffer ids;
    struct buffer spellings;
    struct buffer outside; /* the latest rating of each source, for the office's list */
};

struct player_file read_player_file(struct office *office, uint32_t player);

/* As a reader would take the text from a cell. NULL stays NULL. */
const char *clean_text(struct arena *arena, const char *text);

/* NULL leaves a detail as it is, and "" clears it. */
struct typed_details {
    const char *name;
    const char *club;
    const char *title;
    const char *federation;
    const char *sex;
    const char *birth;
    const char *fide_id;
};

/* Reads them into the person, and refuses each that cannot be read. */
bool take_details(struct office *office, const struct typed_details *typed, struct person *person);

#endif
