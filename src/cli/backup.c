/* backup. */
#include "office/editions/backup.h"

#include "base/number.h"
#include "cli/call.h"

static bool run_backup(struct call *call)
{
    struct office *office = call->office;
    const char *path = operand(call, 0);
    const char *original = book_path(office->book);
    struct verify_account account;
    bool done = backup_book(office, path, &account);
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
