#include "cli/file_options.h"

#include <string.h>

#include "base/system.h"
#include "base/text.h"

struct file_option {
    const char *file;
    struct given_option option;
    bool used;
};

/* A file's name and a value may hold colons too, so the option is found by its own name. */
static bool parse(struct call *call, const char *text, struct file_option *parsed)
{
    static const char *const names[] = {"encoding", "date-order", "column",  "sheet",  "ids",
                                        "event",    "start",      "end",     "system", "class",
                                        "player",   "clubs",      "no-clubs"};
    enum {
        SWITCHES = 2 /* the last ones */
    };
    struct arena *arena = call->office->arena;
    for (const char *colon = text; *colon && (colon = strchr(colon + 1, ':'));) {
        const char *name = colon + 1 + strspn(colon + 1, "-");
        size_t size = strcspn(name, "=");
        int index = text_index(arena_copy(arena, name, size), names, COUNT_OF(names));
        if (index < 0 || (name[size] == '=') != ((size_t)index < COUNT_OF(names) - SWITCHES))
            continue;
        *parsed = (struct file_option){arena_copy(arena, text, (size_t)(colon - text)),
                                       {names[index], name + size + (name[size] == '=')},
                                       false};
        return true;
    }
    return FAIL_USAGE(call->office->err,
                      "--for %s is not understood; write FILE:OPTION=VALUE, where OPTION is "
                      "encoding, date-order, column, sheet, ids, event, start, end, system, class "
                      "or player, or write FILE:clubs or FILE:no-clubs",
                      text);
}

/* It may be the file, a folder or zip that holds it, or its name alone. */
static bool names_file(const char *given, const char *path)
{
    size_t size = strlen(given);
    return text_equal(given, system_file_name(path)) || system_same_file(given, path) ||
           (text_starts_with(path, given) && (strchr("/\\", path[size]) || given[size - 1] == '/'));
}

/* Makes the call as it is for one file. False if no option names that. */
static bool call_for(const struct call *call, const char *path, struct file_option *options,
                     size_t count, struct call *own)
{
    struct arena *arena = call->office->arena;
    *own =
        (struct call){.command = call->command, .operands = call->operands, .office = call->office};
    for (size_t i = 0; i < call->options.count; i++)
        PUSH(arena, &own->options, call->options.items[i]);
    for (size_t i = 0; i < count; i++) {
        if (names_file(options[i].file, path)) {
            PUSH(arena, &own->options, options[i].option);
            options[i].used = true;
        }
    }
    return own->options.count > call->options.count;
}

void apply_file_options(struct call *call, struct report_options (*read)(struct call *call),
                        struct report_files *files)
{
    struct office *office = call->office;
    struct words given = option_all(call, "for");
    struct file_option *options = NEW_ARRAY(office->arena, struct file_option, given.count);
    for (size_t i = 0; i < given.count; i++)
        parse(call, given.items[i], &options[i]);
    struct report_files listed = {0};
    if (given.count == 0 || failed(office->err) || !import_list_files(office, files, &listed))
        return;
    *files = listed;
    for (size_t i = 0; i < files->count && !failed(office->err); i++) {
        struct call own;
        if (!call_for(call, files->items[i].path, options, given.count, &own))
            continue;
        struct report_options reading = read(&own);
        files->items[i].reading = arena_copy(office->arena, &reading, sizeof reading);
    }
    for (size_t i = 0; i < given.count && !failed(office->err); i++)
        if (!options[i].used)
            (void)FAIL_USAGE(office->err, "--for names %s, which is not among the files given",
                             options[i].file);
}
