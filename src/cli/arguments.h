/* From the program's arguments to a command with its operands and options. */
#ifndef RATEBOOK_CLI_ARGUMENTS_H
#define RATEBOOK_CLI_ARGUMENTS_H

#include "cli/call.h"

/* Fills the call, whose office must be set. With --help, --version or `help`, it is true without
 * checking the rest, and the command may be NULL. */
bool arguments_parse(int count, char **arguments, struct call *call);

#endif
