/* Runs a parsed command: opens its book and output, and commits both or neither. */
#ifndef RATEBOOK_CLI_RUN_H
#define RATEBOOK_CLI_RUN_H

#include "cli/call.h"

bool run_call(struct call *call);

/* That of --db, or else the usual one. */
const char *book_file(const struct call *call);

/* An option's value as printable text; NULL if it is blank or not given. */
const char *option_words(const struct call *call, const char *name);

/* Flushes standard output. A failed write is a failure, but a closed pipe is not. */
bool finish_standard_output(struct error *err);

#endif
