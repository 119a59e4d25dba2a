#include "office/editions/backup.h"

#include "book/backup.h"

/* The office turns from the book to its copy, so that writers need not wait for the checks. */
static bool turn_to_copy(struct office *office, const char *path, struct new_file *file)
{
    if (!backup_copy(office->book, path, file, office->arena))
        return false;
    book_close(office->book);
    office->book = book_open(file->temporary, BOOK_READ, office->err);
    return office->book != NULL;
}

static bool check(struct office *office, const char *original, struct verify_account *account)
{
    if (book_check_file(office->book, CHECK_INDEXES) &&
        verify_book(office, &(struct verify_request){0}, account))
        return true;
    note(&office->err->messages, "no backup was made");
    offer(&office->err->messages, WAY_VERIFY, NULL, "check %s itself", original);
    return false;
}

bool backup_book(struct office *office, const char *path, struct verify_account *account)
{
    const char *original = book_path(office->book);
    struct new_file file = {0};
    bool done = backup_check_path(office->book, path, office->arena) &&
                (office->dry_run || turn_to_copy(office, path, &file)) &&
                check(office, original, account);
    if (!office->dry_run) {
        book_close(office->book); /* a file that is open cannot be moved on every system */
        office->book = NULL;
        done = done && new_file_keep(&file, office->err);
    }
    new_file_discard(&file);
    return done;
}
