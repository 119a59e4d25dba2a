/* What the files of book/ share. Nothing above this layer includes it. */
#ifndef RATEBOOK_BOOK_INTERNAL_H
#define RATEBOOK_BOOK_INTERNAL_H

#include "book/book.h"
#include "book/digest.h"

struct book {
    struct db *db;
    struct error *err;
    struct arena arena;
    const char *path;
    const char *upgrade_backup;
    bool absent;          /* when the command began */
    bool made;            /* by this command, and not yet committed */
    bool is_copy;         /* a temporary one, of a book that could not be upgraded where it is */
    bool compact;         /* after the commit */
    bool connected;       /* the connection has its temporary views */
    bool periods_changed; /* by this command, even if only in a rehearsal */
    uint32_t asked_list;  /* what the engine's views are set to */
    uint32_t asked_as_of;
    struct journal *journal;
    const struct journal_entry *rehearsed_entry; /* the one that was open when a rehearsal began */
    /* What has been read so far. Each is NULL until it is needed. */
    struct lists *lists;
    struct players *players;
    struct outside_memo *outside;
    struct standings *standings; /* a chain of all that were made, to free them */
};

/* Begins the transaction in a book of this version's format, making or upgrading it if need be.
 * Refuses any other file. */
bool migrations_begin(struct book *book, enum book_access access);

void journal_load(struct book *book);
/* Has the open entry seal the player's new ID. */
void journal_renumbered(struct book *book, uint32_t player);
void lists_reload(struct book *book);
/* Drops what has been read of the register, after a write to it. */
void players_forget(struct book *book);
void outside_forget(struct book *book);
void standings_free_all(struct book *book);

#endif
