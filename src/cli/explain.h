#ifndef RATEBOOK_CLI_EXPLAIN_H
#define RATEBOOK_CLI_EXPLAIN_H

#include "cli/call.h"
#include "rating/explanation.h"

/* As text, as JSON, or as CSV with a row for each step. */
void print_explanation(struct call *call, const struct explanation *explanation);

#endif
