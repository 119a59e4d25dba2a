/* --help, from the table of commands. */
#ifndef RATEBOOK_CLI_HELP_H
#define RATEBOOK_CLI_HELP_H

#include <stdio.h>

#include "base/arena.h"
#include "cli/command.h"

/* All the commands or, if `family` is the first word of some, only those. */
void help_overview(FILE *out, const char *family, struct arena *arena);
void help_command(FILE *out, const struct command *command, struct arena *arena);

/* What follows the option in this command: its argument, with the command's own formats. */
const char *help_argument(const struct command *command, const struct option_spec *option,
                          struct arena *arena);

#endif
