/* What FIDE's lists say of a player, in text and in XML alike. */
#ifndef RATEBOOK_FORMATS_LISTS_FIDE_FIELDS_H
#define RATEBOOK_FORMATS_LISTS_FIDE_FIELDS_H

#include "formats/readers.h"

enum field {
    ID,
    NAME,
    FEDERATION,
    SEX,
    TITLE,
    WOMENS_TITLE,
    OTHER_TITLES,
    BIRTH,
    FLAG,
    GAMES,
    FIDE_ID,     /* only in our own lists, whose first column is the book's ID */
    TOTAL_GAMES, /* likewise */
    RATING,      /* the standard one, or the list's only one; then the other paces' */
    RAPID_RATING,
    BLITZ_RATING,
    K,
    RAPID_K,
    BLITZ_K,
    UNUSED,
    FIELD_COUNT
};

struct fide_list {
    struct roster_sink *sink;
    day month; /* that heads its ratings, or NO_DAY */
    struct occurrences nameless;
};

/* Passes a player on. `has` says which fields the list has. False if the ID or a figure can't be
 * read, which is for the caller to report. */
bool fide_give(struct fide_list *list, const struct span fields[FIELD_COUNT],
               const bool has[FIELD_COUNT], uint32_t line);

/* Makes the remarks on the whole list. */
void fide_finish(const struct fide_list *list);

#endif
