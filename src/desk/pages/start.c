/* Starting and stopping: opening a book, making one, and the demo. */
#include <string.h>

#include "base/embedded.h"
#include "base/system.h"
#include "desk/pages/pages.h"
#include "desk/places.h"
#include "office/editions/setup.h"
#include "office/people/details.h"
#include "rules/rule_file.h"

enum {
    MOST_ENTRIES = 200,
    LONGEST_BOOK_NAME = 100,
};

static void add_entries(struct visit *visit, const char *folder)
{
    struct path_list paths = {0};
    system_list_folder(folder, &paths, visit->arena, &visit->err);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        bool is_open = visit->book && system_same_file(path, visit->book);
        if (is_open || (text_equal_nocase(text_or(strrchr(path, '.'), ""), ".db") &&
                        system_path_info(path).kind == PATH_FILE))
            ADD(visit, "<li><button name=book value=\"%s\"><b>%s</b><small>%s</small></button>",
                path, system_file_name(path), is_open ? "open now" : "open");
    }
    if (visit->body.size == 0)
        ADD(visit, "<li class=quiet>There is no book in this folder.");
    const char *above = system_folder_of(folder, visit->arena);
    if (!text_equal(above, folder))
        ADD(visit, "<li><a href=\"start?folder=%s\">↑ The folder above</a>",
            address_text(visit->arena, above));
    for (size_t i = 0, shown = 0; i < paths.count && shown < MOST_ENTRIES; i++) {
        if (system_path_info(paths.items[i]).kind != PATH_FOLDER)
            continue;
        ADD(visit, "<li><a class=folder href=\"start?folder=%s\">%s</a>",
            address_text(visit->arena, paths.items[i]), system_file_name(paths.items[i]));
        shown++;
    }
}

static const char *usual_folder(struct visit *visit)
{
    return system_real_path(visit->desk->request->folder, visit->arena);
}

static const char *last_book_door(struct visit *visit)
{
    const char *last = visit->desk->request->last;
    if (!last || visit->desk->book)
        return "";
    return html(visit->arena,
                "<form class=\"card door\" method=post action=open><button name=book value=\"%s\" "
                "autofocus><b>Go on with %s</b><span>The book that you used last, in %s</span>"
                "</button></form>",
                last, system_file_name(last), system_folder_of(last, visit->arena));
}

void warn_if_synchronised(struct visit *visit)
{
    const char *service = synchronising_service(visit->book, visit->arena);
    if (service)
        ADD(visit,
            "<p class=notice role=alert><b>This book is in a folder that %s synchronises.</b> It "
            "can copy the book in the middle of a change, or put an older one back, and work would "
            "be lost. Keep <code>%s</code> in another folder, and only its backups there. Stop the "
            "desk before you move a book.</p>",
            service, visit->book);
}

static bool show_start(struct visit *visit)
{
    const char *folder =
        system_real_path(text_or(typed_raw(visit, "folder"), usual_folder(visit)), visit->arena);
    if (system_path_info(folder).kind == PATH_FILE)
        folder = system_folder_of(folder, visit->arena);
    add_entries(visit, folder);
    const char *entries = buffer_text(&visit->body);
    visit->body = (struct buffer){.arena = visit->arena};
    FILL(&visit->body, "web/desk/start.html", {"folder", html(visit->arena, "%s", folder)},
         {"entries", entries}, {"last", last_book_door(visit)});
    return true;
}

static bool turn_to(struct visit *visit, const char *book)
{
    return desk_turn_to(visit->desk, book, &visit->err) &&
           go_to(visit, WORDS(visit, "%stoday", visit->desk->root));
}

static bool open_book(struct visit *visit)
{
    return require(visit, "book", "say which book to open") &&
           turn_to(visit, typed_raw(visit, "book"));
}

static bool open_demo(struct visit *visit)
{
    return (visit->desk->demo || make_demo(visit)) && turn_to(visit, visit->desk->demo);
}

static bool stop(struct visit *visit)
{
    visit->desk->stopping = true;
    return true;
}

static void add_rule_set(struct visit *visit, const char *chosen, const char *name,
                         const char *title, const char *words)
{
    ADD(visit,
        "<label class=option><input type=radio name=rules value=\"%s\"%s><b>%s</b><span>%s</span>"
        "</label>",
        name, text_equal(name, chosen) ? " checked" : "", title, words);
}

void add_rule_sets(struct visit *visit)
{
    const char *chosen = field_shown(visit, "rules", NULL);
    ADD(visit, "<fieldset class=options><legend>Rules</legend>");
    const char *line = embedded_find("web/desk/rule-sets.txt")->text;
    while (*line) {
        const char *cells[3];
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            size_t size = strcspn(line, "|\n");
            cells[i] = arena_copy(visit->arena, line, size);
            line += size + 1;
        }
        if (rule_file_built_in(cells[0]))
            add_rule_set(visit, chosen, cells[0], cells[1], cells[2]);
    }
    ADD(visit, "</fieldset>");
}

const struct rules *chosen_rules(struct visit *visit)
{
    const char *name = typed(visit, "rules");
    if (name && rule_file_built_in(name))
        return find_rules(&visit->office, name);
    (void)FAIL(&visit->err, "choose the rules");
    return NULL;
}

const char *typed_federation(struct visit *visit)
{
    struct person person = {0};
    take_details(&visit->office, &(struct typed_details){.federation = typed(visit, "federation")},
                 &person);
    return person.federation;
}

static bool new_book_form(struct visit *visit)
{
    FIELD(visit, "title", "What is it called?", FIELD_WIDE, "Ratings");
    FIELD(visit, "federation", "Federation", .hint = "Such as IRL. Blank for a club.");
    add_rule_sets(visit);
    add_drop(
        visit, "Drop in your last list, if you have one",
        "A spreadsheet with a name and a rating for each player. Without one, everybody starts "
        "afresh.",
        add_roster_fields);
    add_takeover_fields(visit);
    begin_more(visit, "Where to keep it", (const char *const[]){NULL});
    FIELD(visit, "folder", "Folder", FIELD_WIDE, usual_folder(visit));
    end_more(visit);

    const char *title = text_or(typed(visit, "title"), "");
    const char *folder = text_or(typed_raw(visit, "folder"), usual_folder(visit));
    if (!*title || *title == '.' || strlen(title) > LONGEST_BOOK_NAME || strpbrk(title, "/\\") ||
        system_name_is_reserved(title))
        return FAIL(&visit->err, "give the book a plain name, such as Ratings");
    if (system_path_info(folder).kind != PATH_FOLDER)
        return FAIL(&visit->err, "there is no folder %s", folder);
    visit->book = system_path_in(
        folder, text_ends_with(title, ".db") ? title : WORDS(visit, "%s.db", title), visit->arena);
    return true;
}

static bool run_new_book(struct visit *visit)
{
    struct office *office = &visit->office;
    if (book_lists(office->book)->count > 0 ||
        (office->dry_run && !system_name_is_free(visit->book)))
        return FAIL(&visit->err, "%s exists, and nothing is overwritten; give another name",
                    visit->book);
    const char *federation = typed_federation(visit);
    const struct rules *rules = chosen_rules(visit);
    if (failed(&visit->err) || !setup_list(office, NULL, federation, rules))
        return false;
    federation = list_federation(office->list, UINT32_MAX);
    ADD(visit, "<p class=gist>A new book under the rules “%s”%s%s, kept in <code>%s</code>.</p>",
        rules->title, federation ? ", for " : "", text_or(federation, ""), visit->book);
    warn_if_synchronised(visit);
    return visit->uploads.count == 0 ||
           (gate_next_entry(office, "takeover") && run_takeover(visit));
}

static void after_new_book(struct visit *visit)
{
    if (desk_turn_to(visit->desk, visit->book, &visit->err))
        add_main_button(visit, WORDS(visit, "%sreports", visit->desk->root),
                        "Add your first reports");
}

const struct route start_routes[] = {
    {"start", SECTION_START, "Welcome to your desk",
     "A book is one file with all your players, games and lists.", ROUTE_NO_BOOK,
     .run = show_start},
    {"open", SECTION_START, "Open a book", NULL, ROUTE_NO_BOOK | ROUTE_POSTED, .run = open_book},
    {"demo", SECTION_START, "The demo", NULL, ROUTE_NO_BOOK | ROUTE_POSTED, .run = open_demo},
    {"stop", SECTION_START, "The desk has stopped",
     "All that you confirmed is in the book. You can close this tab.", ROUTE_NO_BOOK | ROUTE_POSTED,
     .run = stop},
    {"new-book", SECTION_START, "Make a new book",
     "You can add more lists, or change the rules, later.", ROUTE_MAKES_BOOK, "init", run_new_book,
     "Make the book", new_book_form, after_new_book},
    {0},
};
