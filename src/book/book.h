/* A book: one SQLite file, open for one command and inside one transaction.
 *
 * Whatever in book/ reads or writes reports a failure of the file in the error given here, marked
 * final; from then on reads find nothing and no commit is possible. What it returns lives until
 * the book is closed, unless it takes an arena. */
#ifndef RATEBOOK_BOOK_BOOK_H
#define RATEBOOK_BOOK_BOOK_H

#include "base/error.h"

enum book_access {
    BOOK_READ,
    BOOK_WRITE,
    BOOK_CREATE, /* write, and make the book if there is no such file */
};

/* Opens the book and begins the transaction. A NULL path makes a new book in memory. A book of an
 * older format is first backed up and upgraded, in a transaction of its own. */
struct book *book_open(const char *path, enum book_access access, struct error *err);

/* The book as it was last committed, for a second thread to read. Close it before the commit. NULL,
 * which is no failure, for a book in memory or while another command waits to write. */
struct book *book_open_beside(struct book *book, struct error *err);

/* The backup that was made before book_open() upgraded the book; else NULL. */
const char *book_upgrade_backup(const struct book *book);

/* Seals the open journal entry and writes the changes out, short of committing them, so that a full
 * disk or a reader in the way shows now. Refuses after any failure. */
bool book_prepare_commit(struct book *book);

/* The same, and makes everything durable. What goes wrong after that is only a note. */
bool book_commit(struct book *book, struct messages *notes);

/* Has the commit rewrite the whole file, so that nothing deleted is left in its free space. */
void book_compact_on_commit(struct book *book);

/* Whatever was not committed is undone, and a book that was being made is removed. Takes NULL. */
void book_close(struct book *book);

/* Whether the path is that of a book, of any version and in any state, or of one of the files that
 * SQLite keeps beside a book. `own` is the book that this command may have open. */
bool book_is_at(const char *path, const char *own, struct arena *arena);

/* A journal or log that SQLite has left for a book at this path, which would be played into any
 * book that is put there; or NULL. */
const char *book_leftover_at(const char *path, struct arena *arena);

/* A count that grows with each write. */
int64_t book_writes(struct book *book);

/* NULL for a book in memory. */
const char *book_path(const struct book *book);

/* What is written between these two is seen by reads, and then undone. The open journal
 * entry must not have written anything yet, and is open again afterwards. Lists keep their
 * addresses; editions and players must be fetched anew. */
bool book_begin_rehearsal(struct book *book);
bool book_undo_rehearsal(struct book *book);

enum file_check {
    CHECK_PAGES,   /* each page and row is well formed */
    CHECK_INDEXES, /* and each index agrees with its table */
};

/* Checks the structure of the file itself. */
bool book_check_file(struct book *book, enum file_check depth);

#endif
