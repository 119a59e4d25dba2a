#include "book/book.h"

#include <sodium.h>
#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "book/derived.h"
#include "book/journal.h"

enum {
    /* The pages of a book up to this size are checked whenever it is opened, at 5 ms a megabyte. */
    SMALL_BOOK_BYTES = 4 << 20
};

static bool check_path(const char *path, enum book_access access, struct error *err)
{
    if (!system_check_name(path, err))
        return false;
    enum path_kind kind = system_path_info(path).kind;
    if (kind == PATH_MISSING && access != BOOK_CREATE)
        return FAIL(err, "there is no book at %s", path) ||
               OFFER(err, WAY_BOOK, NULL, "name the right file") ||
               OFFER(err, WAY_INIT, NULL, "make one");
    if (kind != PATH_MISSING && kind != PATH_FILE)
        return FAIL(err, "%s is not a Ratebook book, nor a file", path) ||
               OFFER(err, WAY_BOOK, NULL, "name the right file");
    return true;
}

/* SQLite itself notices that pages are missing, but not that part of the last one is. */
static bool check_cheaply(struct book *book)
{
    int64_t size = book->path ? system_path_info(book->path).size : 0;
    int64_t page_size = NUMBER(book->db, SQL_page_size);
    if (page_size > 0 && size % page_size != 0)
        return db_damaged(book->db, "it ends in the middle of a page");
    return size == 0 || size > SMALL_BOOK_BYTES || book_check_file(book, CHECK_PAGES);
}

static bool begin(struct book *book, enum book_access access)
{
    if (!book->db || !migrations_begin(book, access) || !derived_connect(book))
        return false;
    journal_load(book);
    return !db_failed(book->db);
}

struct book *book_open(const char *path, enum book_access access, struct error *err)
{
    if (path && !check_path(path, access, err))
        return NULL;
    if (sodium_init() < 0) {
        (void)FAIL_FINAL(err, "libsodium cannot start");
        return NULL;
    }
    struct arena arena = {0};
    struct book *book = NEW(&arena, struct book);
    *book = (struct book){.arena = arena, .err = err, .path = path};
    book->absent = path && system_path_info(path).kind == PATH_MISSING;
    book->db = db_open(path, access == BOOK_CREATE, err);
    if (begin(book, access) && check_cheaply(book))
        return book;
    book_close(book);
    return NULL;
}

struct book *book_open_beside(struct book *book, struct error *err)
{
    struct arena arena = {0};
    struct book *beside = NEW(&arena, struct book);
    *beside = (struct book){.arena = arena, .err = err, .path = book->path};
    beside->db = book->path && !book->made && !book->is_copy ? db_open_beside(book->db, err) : NULL;
    if (begin(beside, BOOK_READ))
        return beside;
    book_close(beside);
    error_clear(err);
    return NULL;
}

void book_compact_on_commit(struct book *book)
{
    book->compact = true;
}

/* The copy goes through a temporary file, since a book may be larger than memory. */
static void compact(struct book *book, struct messages *notes)
{
    if (db_script(book->db, "PRAGMA temp_store = FILE; VACUUM;"))
        return;
    error_clear(book->err);
    note(notes,
         "the change is stored, but %s could not be rewritten, so TRACES of what was erased may "
         "remain in it; make room for two copies of it, and run the command again",
         book->path);
}

bool book_prepare_commit(struct book *book)
{
    if (failed(book->err) || !journal_seal(book))
        return false;
    db_end_queries(book->db);
    return db_flush(book->db);
}

bool book_commit(struct book *book, struct messages *notes)
{
    if (!book_prepare_commit(book) || !db_commit(book->db, notes))
        return false;
    book->made = false;
    if (book->compact)
        compact(book, notes);
    return true;
}

void book_close(struct book *book)
{
    if (!book)
        return;
    db_close(book->db);
    if (book->made) {
        remove(arena_format(&book->arena, "%s-journal", book->path)); /* a full disk leaves it */
        remove(book->path);
    }
    players_forget(book);
    standings_free_all(book);
    struct arena arena = book->arena;
    arena_free(&arena);
}

const char *book_path(const struct book *book)
{
    return book->path;
}

int64_t book_writes(struct book *book)
{
    return db_changes(book->db);
}

bool book_begin_rehearsal(struct book *book)
{
    const struct journal_entry *entry = journal_current(book);
    book->rehearsed_entry = entry ? arena_copy(&book->arena, entry, sizeof *entry) : NULL;
    return RUN(book->db, SQL_begin_rehearsal);
}

bool book_undo_rehearsal(struct book *book)
{
    db_end_queries(book->db);
    RUN(book->db, SQL_undo_rehearsal);
    RUN(book->db, SQL_end_rehearsal);
    journal_load(book);
    players_forget(book);
    lists_reload(book);
    return !db_failed(book->db) &&
           (!book->rehearsed_entry || journal_begin(book, *book->rehearsed_entry));
}

bool book_check_file(struct book *book, enum file_check depth)
{
    struct query *q = QUERY(book->db, depth == CHECK_PAGES ? SQL_quick_check : SQL_integrity_check);
    if (!db_next(q))
        return false;
    const char *finding = text_or(db_text(q, 0, &book->arena), "");
    const char *last_line = strrchr(finding, '\n');
    while (db_next(q))
        continue;
    return text_equal(finding, "ok") || db_damaged(book->db, last_line ? last_line + 1 : finding);
}
