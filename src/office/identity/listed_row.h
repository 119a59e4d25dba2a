/* Whom a row of someone else's list means, where nobody is asked and nobody is added. */
#ifndef RATEBOOK_OFFICE_IDENTITY_LISTED_ROW_H
#define RATEBOOK_OFFICE_IDENTITY_LISTED_ROW_H

#include "book/register.h"
#include "formats/person.h"

struct row_lookup {
    struct book *book;
    struct arena *arena;
    struct finder *finder;
    uint32_t as_of; /* of the mergers */
    struct player_keys found;
};

struct row_lookup row_lookup_start(struct book *book, uint32_t as_of, struct arena *arena);

/* Who has the row's ID, or else its FIDE ID; or 0. */
uint32_t row_by_ids(struct row_lookup *lookup, const struct person *person);

/* The only player who has the row's very name, and whom its details do not call into doubt; or 0.
 */
uint32_t row_by_name(struct row_lookup *lookup, const struct person *person);

#endif
