/* What the commands that show a list share. */
#ifndef RATEBOOK_CLI_LIST_H
#define RATEBOOK_CLI_LIST_H

#include "cli/call.h"
#include "office/lookup/edition_choice.h"
#include "office/lookup/ranking.h"

extern const struct option_spec filter_options[];

/* Reads those options; what is wrong with them goes into the office's error. */
struct list_filter option_filter(struct call *call);

/* A line that says whom the filter lets through, if not everyone. False if it has none to print. */
bool caption_filter(struct call *call, const struct list_filter *filter);

#endif
