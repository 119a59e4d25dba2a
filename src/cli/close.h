#ifndef RATEBOOK_CLI_CLOSE_H
#define RATEBOOK_CLI_CLOSE_H

#include "cli/call.h"
#include "office/editions/summary.h"

/* What these periods left unrated or assumed, and why; in an aligned table's caption only. */
void print_unrated(struct call *call, const struct summaries *summaries);

#endif
