/* Checking a book against itself: its journal, and its editions against the facts. */
#ifndef RATEBOOK_OFFICE_VERIFY_H
#define RATEBOOK_OFFICE_VERIFY_H

#include "office/office.h"

struct verify_request {
    struct list *list;       /* NULL for all */
    struct edition *edition; /* NULL for all */
    /* One printed on a list or in the log, or its start; or NULL. It vouches for the whole book, so
     * all is checked. */
    const char *digest;
};

struct verify_account {
    size_t editions;
    size_t altered; /* editions whose rows do not fit their digest */
    uint32_t entries;
    const char *digest_of; /* "edition 2002.1 of the standard list" */
};

/* True if all is as it should be; else each finding is in the office's error. */
bool verify_book(struct office *office, const struct verify_request *request,
                 struct verify_account *account);

#endif
