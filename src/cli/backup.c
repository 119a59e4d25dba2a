/* backup. */
#include "book/backup.h"

#include "base/number.h"
#include "cli/call.h"
#include "office/editions/verify.h"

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
    note(&office->err->messages, "no backup was made; `ratebook verify` checks %s itself",
         original);
    return false;
}

static bool run_backup(struct call *call)
{
    struct office *office = call->office;
    const char *path = operand(call, 0);
    const char *original = book_path(office->book);
    struct new_file file = {0};
    struct verify_account account;
    bool done = backup_check_path(office->book, path, office->arena) &&
                (office->dry_run || turn_to_copy(office, path, &file)) &&
                check(office, original, &account) &&
                (office->dry_run || new_file_keep(&file, office->err));
    new_file_discard(&file);
    if (done)
        call_caption(call, "%s %s a checked copy of %s: %zu edition%s, up to journal entry %u.\n",
                     path, office->dry_run ? "would be" : "is", original, account.editions,
                     plural(account.editions), account.entries);
    return done;
}

const struct command backup_commands[] = {
    {.name = "backup",
     .operands = "FILE",
     .summary = "Make a checked copy of the book",
     .details = "The copy is a book like any other, and appears only once it has passed `verify`. "
                "No file is ever overwritten. Others may go on working meanwhile.",
     .example = "backup ratebook-2003-01-31.db",
     .traits = READS_BOOK,
     .options = {(const struct option_spec[]){
         {"dry-run", NULL, "check the book and the name, and write nothing"}, {0}}},
     .run = run_backup},
    {0},
};
