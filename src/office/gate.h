/* The one gate for transactions: a job runs between gate_open() and gate_close(), and what it
 * wrote is kept only by gate_commit(). A dry run is the same without the commit. */
#ifndef RATEBOOK_OFFICE_GATE_H
#define RATEBOOK_OFFICE_GATE_H

#include "book/journal.h"
#include "office/office.h"

enum list_need {
    NEEDS_NO_LIST,
    NEEDS_ANY_LIST,   /* unless one is named, the first will do */
    NEEDS_SOME_LIST,  /* the same, with a note where the book has several */
    NEEDS_NAMED_LIST, /* where the book has several, one must be named */
};

struct gate_request {
    const char *book_file;
    enum book_access access;
    enum list_need list_need;
    const char *list; /* or NULL */
    /* For a job that writes. Its time is set here, and a NULL officer is the login name. */
    struct journal_entry entry;
};

/* Opens the office's book and picks its list; for writing, also begins the journal entry. */
bool gate_open(struct office *office, const struct gate_request *request);

/* Seals the journal entry, and begins the same officer's next in the same transaction. */
bool gate_next_entry(struct office *office, const char *command);

/* Does all that can fail short of the commit, so that nothing is reported and then not done. */
bool gate_prepare(struct office *office);
bool gate_commit(struct office *office);

/* Undoes whatever was not committed. Harmless if the book is not open. */
void gate_close(struct office *office);

#endif
