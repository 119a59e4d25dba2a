/* Ratings from elsewhere: FIDE, another federation, a committee's estimate. */
#ifndef RATEBOOK_OFFICE_OUTSIDE_H
#define RATEBOOK_OFFICE_OUTSIDE_H

#include "office/people/takeover.h"

/* Stores those of the ratings that the book lacks, reordering them, and notes any closed period
 * that they change. Of several with one player, source, date and list, the first is kept. One
 * call for each journal entry. */
bool outside_store(struct office *office, struct outside_rating *ratings, size_t count,
                   size_t *stored);

struct outside_request {
    struct roster_request roster;
    day date;      /* for rows that have none, and in place of a FIDE list's month */
    bool all;      /* add the players whom the book lacks */
    bool own_list; /* for the office's list only; else for all, or FIDE's for those of its pace */
};

struct outside_account {
    size_t rows;
    size_t strangers; /* passed over, as not in the book */
    size_t unrated;
    size_t stored;
    size_t known; /* ratings that the book already had */
};

bool import_outside(struct office *office, const struct outside_request *request,
                    struct outside_account *account);

#endif
