/* The options that every command which reads the officer's files shares. */
#ifndef RATEBOOK_CLI_DIALECT_H
#define RATEBOOK_CLI_DIALECT_H

#include "cli/call.h"
#include "office/identity/matching.h"

/* Each function adds a usage error for a value that cannot be read. */

/* --encoding, --date-order and --column. */
extern const struct option_spec dialect_options[];
struct dialect call_dialect(struct call *call);

/* --match and --unmatched. Questions are put only where somebody is at a terminal. */
extern const struct option_spec match_option_specs[];
struct match_options call_match_options(struct call *call);

/* Shows the question on standard error and gives the line typed, trimmed; or NULL. */
const char *ask_at_terminal(const char *question, struct arena *arena);
bool can_ask(void);

#endif
