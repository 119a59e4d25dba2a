/* The format of a book is the number of files of migrations/ that it has been through. */
#include "base/embedded.h"
#include "base/system.h"
#include "base/text.h"
#include "book/derived.h"

enum {
    APPLICATION_ID = 0x52617465 /* "Rate" */
};

static int64_t current_format(void)
{
    int64_t count = 0;
    for (const struct embedded_file *file = NULL; (file = embedded_next("migrations/", file));)
        count++;
    return count;
}

static bool migrate(struct book *book, int64_t from)
{
    int64_t number = 0;
    for (const struct embedded_file *file = NULL; (file = embedded_next("migrations/", file));)
        if (++number > from)
            db_script(book->db, file->text);
    derived_refresh(book);
    /* A pragma takes no parameters. */
    return db_script(book->db, arena_format(&book->arena,
                                            "PRAGMA application_id = %d; PRAGMA user_version = %d;",
                                            APPLICATION_ID, (int)number));
}

static bool is_empty(const struct book *book)
{
    return !book->path || system_path_info(book->path).size == 0;
}

/* Begins the transaction and gives the book's format: 0 for an empty file, or after a failure. */
static int64_t begin_as_it_is(struct book *book, enum book_access access)
{
    RUN(book->db, access == BOOK_READ ? SQL_begin_reading : SQL_begin_writing);
    int64_t application = NUMBER(book->db, SQL_application_id);
    int64_t format = NUMBER(book->db, SQL_format_version);
    if (is_empty(book) && access != BOOK_CREATE)
        (void)(FAIL_FINAL(book->err, "%s is not a Ratebook book, but an empty file", book->path) ||
               OFFER(book->err, WAY_BOOK, NULL, "name the right file") ||
               OFFER(book->err, WAY_INIT, NULL, "make a book"));
    else if (!is_empty(book) && (application != APPLICATION_ID || format < 1))
        (void)(FAIL_FINAL(book->err, "%s is not a Ratebook book", book->path) ||
               OFFER(book->err, WAY_BOOK, NULL, "name the right file"));
    else if (format > current_format())
        (void)FAIL_FINAL(book->err,
                         "%s is from a newer version of Ratebook (format %d; this one reads %d); "
                         "upgrade the program",
                         book->path, (int)format, (int)current_format());
    return db_failed(book->db) ? 0 : format;
}

/* In WAL mode, which another program may have set, changes and erased text lie in a second file. */
static int64_t begin(struct book *book, enum book_access access)
{
    int64_t format = begin_as_it_is(book, access);
    if (format == 0 || access == BOOK_READ || !db_uses_log(book->db))
        return format;
    return RUN(book->db, SQL_rollback) && db_leave_log(book->db) ? begin_as_it_is(book, access) : 0;
}

static const char *backup_name(struct book *book, int64_t format)
{
    const char *stem = arena_format(&book->arena, "%s.format-%d", book->path, (int)format);
    const char *name = arena_format(&book->arena, "%s.bak", stem);
    for (int turn = 2; !system_name_is_free(name) || book_leftover_at(name, &book->arena); turn++)
        name = arena_format(&book->arena, "%s.%d.bak", stem, turn);
    return name;
}

/* The write lock keeps the book still, while a second connection reads it for the copy. */
static bool back_up(struct book *book, const char *path)
{
    struct new_file file = {0};
    struct db *reader = db_open(book->path, false, book->err);
    bool made = reader && book_check_file(book, CHECK_INDEXES) &&
                new_file_open_copy(&file, path, book->path, &book->arena, book->err) &&
                db_copy(reader, file.temporary, path) && new_file_keep(&file, book->err);
    db_close(reader);
    new_file_discard(&file);
    return made;
}

/* An upgrade that a power cut undoes is simply made again. */
static bool commit(struct book *book)
{
    struct messages unheeded = {0};
    bool done = db_commit(book->db, &unheeded);
    messages_free(&unheeded);
    return done;
}

static bool upgrade(struct book *book)
{
    int64_t format = begin(book, BOOK_WRITE);
    if (format == current_format())
        return derived_refresh(book) && commit(book);
    const char *backup = backup_name(book, format);
    if (format > 0 && back_up(book, backup)) {
        if (migrate(book, format) && db_flush(book->db))
            book->upgrade_backup = backup;
        else
            remove(backup);
    }
    if (!failed(book->err) && commit(book))
        return true;
    note(&book->err->messages,
         "%s is of an older format and was not upgraded, which needs room for a copy beside it",
         book->path);
    return false;
}

/* A book that cannot be written, such as an archived one, is upgraded in a temporary copy. */
static bool turn_to_copy(struct book *book)
{
    struct db *copy = db_temporary_copy(book->db);
    db_close(book->db);
    book->db = copy;
    book->is_copy = true;
    return copy && RUN(copy, SQL_begin_writing) && migrate(book, NUMBER(copy, SQL_format_version));
}

static bool can_be_upgraded(struct book *book)
{
    struct error unheeded = {0};
    struct new_file trial = {0};
    bool can = !db_is_read_only(book->db) &&
               new_file_open_copy(&trial, book->path, book->path, &book->arena, &unheeded);
    new_file_discard(&trial);
    error_clear(&unheeded);
    return can;
}

bool migrations_begin(struct book *book, enum book_access access)
{
    int64_t format = begin(book, access);
    book->made = book->absent && is_empty(book);
    if (format == 0)
        return migrate(book, 0);
    if (format == current_format() && derived_is_current(book))
        return true;
    if (access == BOOK_READ && !can_be_upgraded(book))
        return turn_to_copy(book);
    return RUN(book->db, SQL_rollback) && upgrade(book) && begin(book, access) > 0;
}

const char *book_upgrade_backup(const struct book *book)
{
    return book->upgrade_backup;
}
