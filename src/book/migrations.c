/* The format of a book is the number of files of migrations/ that it has been through. */
#include "base/embedded.h"
#include "base/system.h"
#include "book/internal.h"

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
    db_script(book->db, embedded_find("sql/views/public.sql")->text);
    /* A pragma takes no parameters. */
    return db_script(book->db, arena_format(&book->arena,
                                            "PRAGMA application_id = %d; PRAGMA user_version = %d;",
                                            APPLICATION_ID, (int)number));
}

bool migrations_apply(struct book *book, bool may_create)
{
    int64_t application = NUMBER(book->db, SQL_application_id);
    int64_t format = NUMBER(book->db, SQL_format_version);
    if (may_create && application == 0 && format == 0 && NUMBER(book->db, SQL_schema_size) == 0)
        return migrate(book, 0);
    if (application != APPLICATION_ID || format < 1)
        return FAIL_FINAL(book->err, "%s is not a Ratebook book; check --db", book->path);
    if (format > current_format())
        return FAIL_FINAL(book->err,
                          "%s is from a newer version of Ratebook (format %d; this one reads %d); "
                          "upgrade the program",
                          book->path, (int)format, (int)current_format());
    return format == current_format() || migrate(book, format);
}

bool book_is_at(const char *path)
{
    struct error ignored = {0};
    struct db *db =
        system_path_info(path).kind == PATH_FILE ? db_open(path, false, &ignored) : NULL;
    bool is_book = db && NUMBER(db, SQL_application_id) == APPLICATION_ID;
    db_close(db);
    error_clear(&ignored);
    return is_book;
}
