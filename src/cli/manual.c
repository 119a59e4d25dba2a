/* man: the manual page, in roff, from the table of commands. */
#include <ctype.h>

#include "base/text.h"
#include "cli/call.h"
#include "cli/help.h"

static const char OPENING[] =
    ".TH RATEBOOK 1 \"\" \"Ratebook " RATEBOOK_VERSION "\" \"User Commands\"\n"
    ".nh\n"
    ".ad l\n"
    ".SH NAME\n"
    "ratebook \\- keep a chess federation's ratings\n"
    ".SH SYNOPSIS\n"
    ".B ratebook\n"
    ".I COMMAND\n"
    ".RI [ ARGUMENTS ]\n"
    ".RI [ OPTIONS ]\n"
    ".SH DESCRIPTION\n"
    "Ratebook rates tournament reports under a federation's rules, keeps every edition of its\n"
    "lists, and explains each figure by paragraph.\n"
    "A\n.I book\nis one SQLite file, with a register of players and one or more lists.\n"
    "Closing a period publishes an\n.IR edition :\n"
    "2002.1 is the first for 2002, 2002.2 the first corrected one, and 2002 the latest.\n"
    ".PP\n"
    "Options go before or after the command.\n"
    ".B \\-\\-help\ndescribes a command, and\n.B \\-\\-version\nprints the program's version.\n"
    "PLAYER is a book ID, fide:ID, or a part of a name that only one player fits.\n"
    "EVENT is an event's number or name.\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    ".TP\n0\nDone.\n"
    ".TP\n1\nRefused or failed, or a check found a difference.\n"
    ".TP\n2\nWrong usage.\n"
    ".PP\nA command that does not exit 0 has changed nothing in the book.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B RATEBOOK_DB\nThe book, unless \\-\\-db names one.\n"
    ".TP\n.B NO_COLOR\nIf it is set, messages have no colour.\n"
    ".SH FILES\n"
    ".TP\n.I ratebook.db\nThe book, unless another is named.\n"
    ".TP\n.I ratebook.db\\-journal\n"
    "Left by a command that was killed. The next command needs it to put\n"
    "the book back as it was, so do not delete it.\n"
    ".SH SEE ALSO\n"
    ".BR sqlite3 (1),\n"
    "and the manual in\n.I share/doc/ratebook\n"
    "under the prefix where the program is installed.\n";

/* Prints a line of text, with what stands in `quotes` in bold. */
static void print_line(FILE *out, const char *text)
{
    bool bold = false;
    fputs("\\&", out); /* a full stop at the start would be a request */
    for (const char *at = text; *at; at++) {
        if (*at == '`')
            fputs((bold = !bold) ? "\\fB" : "\\fR", out);
        else if (*at == '-')
            fputs("\\-", out);
        else if (*at == '\\')
            fputs("\\e", out);
        else if (*at == '|')
            fputs("|\\:", out); /* a long row of choices may break here */
        else
            fputc(*at, out);
    }
    fputc('\n', out);
}

static void print_command(FILE *out, const struct command *command, struct arena *arena)
{
    fputs(".SS\n", out);
    print_line(out, arena_format(arena, "%s %s", command->name, text_or(command->operands, "")));
    print_line(out, arena_format(arena, "%s. %s", command->summary, text_or(command->details, "")));
    struct option_list options = command_options(command);
    for (size_t i = 0; i < options.count; i++) {
        fputs(".TP\n", out);
        print_line(out, arena_format(arena, "`--%s` %s", options.items[i]->name,
                                     help_argument(command, options.items[i], arena)));
        print_line(out, options.items[i]->help);
    }
    fputs(".PP\n", out);
    print_line(out, arena_format(arena, "Example: `ratebook %s`", command->example));
}

static void print_heading(FILE *out, const char *heading)
{
    fputs(".SH ", out);
    for (const char *at = heading; *at; at++)
        fputc(toupper((unsigned char)*at), out);
    fputc('\n', out);
}

static bool run_man(struct call *call)
{
    fputs(OPENING, call->out);
    const char *heading = NULL;
    for (const struct command_family *family = command_families; family->commands; family++) {
        if (!text_equal(heading, family->heading))
            print_heading(call->out, heading = family->heading);
        for (const struct command *command = family->commands; command->name; command++)
            print_command(call->out, command, call->office->arena);
    }
    fputs(CLOSING, call->out);
    return true;
}

const struct command manual_commands[] = {
    {.name = "man",
     .summary = "Print the manual page, for `man -l` to show",
     .example = "man -o ratebook.1",
     .traits = PRINTS_TEXT,
     .run = run_man},
    {0},
};
