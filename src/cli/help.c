#include "cli/help.h"

#include <string.h>

#include "base/text.h"
#include "present/table.h"

enum {
    COMMAND_COLUMNS = 22,
    OPTION_COLUMNS = 26,
};

static void print_item(FILE *out, const char *term, const char *meaning, int indent)
{
    int width = fprintf(out, "  %s", term);
    if (width + 2 > indent)
        fputc('\n', out);
    fprintf(out, "%*s", width + 2 > indent ? indent : indent - width, "");
    print_wrapped(out, meaning, indent);
}

void help_overview(FILE *out, const char *family, struct arena *arena)
{
    const char *start = arena_format(arena, "%s ", text_or(family, ""));
    bool some = false;
    for (const struct command *command = NULL; (command = command_next(command));)
        some |= text_starts_with(command->name, start);
    fputs("Ratebook keeps a chess federation's ratings, and every edition of its lists.\n\n"
          "Usage: ratebook COMMAND [ARGUMENTS] [OPTIONS]\n",
          out);
    const char *heading = NULL;
    for (const struct command_family *f = command_families; f->commands; f++) {
        for (const struct command *command = f->commands; command->name; command++) {
            if (some && !text_starts_with(command->name, start))
                continue;
            if (!text_equal(heading, f->heading))
                fprintf(out, "\n%s\n", heading = f->heading);
            print_item(out, command->name, command->summary, COMMAND_COLUMNS);
        }
    }
    fputs("\n`ratebook COMMAND --help` gives a command's options and an example.\n"
          "To try it on one report: ratebook rate open.trf\n",
          out);
}

const char *help_argument(const struct command *command, const struct option_spec *option,
                          struct arena *arena)
{
    if (command->formats && text_equal(option->name, "format"))
        return arena_format(arena, "%s|%s", option->argument, command->formats);
    return text_or(option->argument, "");
}

void help_command(FILE *out, const struct command *command, struct arena *arena)
{
    fprintf(out, "Usage: ratebook %s%s%s [OPTIONS]\n\n", command->name,
            command->operands ? " " : "", text_or(command->operands, ""));
    print_wrapped(out,
                  arena_format(arena, "%s.%s%s", command->summary, command->details ? " " : "",
                               text_or(command->details, "")),
                  0);
    struct option_list options = command_options(command);
    fputs(options.count > 0 ? "\nOptions\n" : "", out);
    for (size_t i = 0; i < options.count; i++) {
        const struct option_spec *option = options.items[i];
        print_item(out,
                   arena_format(arena, "--%s%s%s", option->name, option->argument ? " " : "",
                                help_argument(command, option, arena)),
                   option->help, OPTION_COLUMNS);
    }
    fprintf(out, "\nExample\n  ratebook %s\n", command->example);
}
