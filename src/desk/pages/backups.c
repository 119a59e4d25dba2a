/* Backups, and checking the book. */
#include <string.h>

#include "base/system.h"
#include "desk/pages/pages.h"
#include "office/editions/backup.h"

const char *book_name(struct visit *visit)
{
    const char *name = system_file_name(visit->book);
    const char *ending = strrchr(name, '.');
    return ending && ending > name ? arena_copy(visit->arena, name, (size_t)(ending - name)) : name;
}

const char *beside_book(struct visit *visit, const char *what)
{
    return system_path_in(system_folder_of(visit->book, visit->arena),
                          WORDS(visit, "%s-%s", book_name(visit), what), visit->arena);
}

/* "Ratings-2003-02-03-17.db", by the day and the last journal entry. */
static const char *free_name(struct visit *visit, const char *folder)
{
    const char *stem = WORDS(visit, "%s-%s-%u", book_name(visit),
                             day_text(visit->office.today).text, journal_now(visit->office.book));
    const char *path = system_path_in(folder, WORDS(visit, "%s.db", stem), visit->arena);
    for (int copy = 2; !system_name_is_free(path); copy++)
        path = system_path_in(folder, WORDS(visit, "%s-%d.db", stem, copy), visit->arena);
    return path;
}

static bool back_up(struct visit *visit, const char *folder)
{
    struct verify_account account;
    const char *path = free_name(visit, folder);
    if (!visit->office.dry_run &&
        !(system_make_folder(folder, &visit->err) && backup_book(&visit->office, path, &account)))
        return false;
    ADD(visit, "<p class=backup>A checked backup: <code>%s</code></p>", path);
    return true;
}

void back_up_after(struct visit *visit)
{
    if (visit_reopen(visit))
        back_up(visit, beside_book(visit, "backups"));
}

static bool backup_form(struct visit *visit)
{
    FIELD(visit, "folder", "Folder", FIELD_WIDE, beside_book(visit, "backups"),
          "Best on another disk, such as a memory stick.");
    return true;
}

static bool run_backup(struct visit *visit)
{
    return require(visit, "folder", "name a folder for the backup") &&
           back_up(visit, typed_raw(visit, "folder"));
}

static void after_backup(struct visit *visit)
{
    add_button(visit, "backups", "All backups");
}

static bool show_backups(struct visit *visit)
{
    const char *folder = beside_book(visit, "backups");
    struct path_list paths = {0};
    add_tabs(visit, book_tabs);
    ADD(visit, "<div class=doors>");
    add_door(visit, "backup", "Make a backup now", "A checked copy, here or on another disk.");
    add_door(visit, "verify", "Check the book",
             "Recompute every edition, and see that nothing stored has been altered.");
    ADD(visit, "</div><h2>Backups</h2>");
    if (system_path_info(folder).kind == PATH_FOLDER)
        system_list_folder(folder, &paths, visit->arena, &visit->err);
    if (paths.count == 0) {
        ADD(visit,
            "<p class=empty>None yet. Each time that you publish, the desk leaves one in "
            "<code>%s</code>.</p>",
            folder);
        return true;
    }
    begin_table(visit, "File|#MB");
    for (size_t i = paths.count; i-- > 0;)
        ADD(visit, "<tr><td>%s<td class=n>%s", system_file_name(paths.items[i]),
            number_text((system_path_info(paths.items[i]).size + 99999) / 100000, 1).text);
    end_table(visit);
    ADD(visit,
        "<p class=hint>They are in <code>%s</code>. Each is a whole book: to go back to one, copy "
        "it "
        "out of that folder and open the copy.</p>",
        folder);
    return true;
}

static bool show_verify(struct visit *visit)
{
    struct verify_request request = {.digest = typed(visit, "digest")};
    struct verify_account account;
    if (put_off(visit, "The result"))
        return true;
    if (!verify_book(&visit->office, &request, &account))
        return false;
    ADD(visit,
        "<section class=done><h2>The book is sound</h2><p class=gist>%s recomputed, and all %u "
        "journal entries match their digests.</p>",
        counted(visit, account.editions, "edition"), account.entries);
    if (account.digest_of)
        ADD(visit, "<p>The digest is that of %s: the book up to then is as it was.</p>",
            account.digest_of);
    ADD(visit, "</section><form class=\"card fields\" action=verify>");
    FIELD(visit, "digest", "Check it against the digest printed on a list", FIELD_WIDE);
    ADD(visit, "<button>Check</button></form>");
    return true;
}

const struct route backup_routes[] = {
    {"backups", SECTION_BOOK, "Backups and checks", .run = show_backups},
    {"backup", SECTION_BOOK, "Make a backup",
     "The copy appears only once it has passed every check, and no file is overwritten.",
     ROUTE_AT_ONCE, NULL, run_backup, "Make the backup", backup_form, after_backup},
    {"verify", SECTION_BOOK, "Check the book", .run = show_verify},
    {0},
};
