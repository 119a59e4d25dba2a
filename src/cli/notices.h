/* Notes that several commands end with. */
#ifndef RATEBOOK_CLI_NOTICES_H
#define RATEBOOK_CLI_NOTICES_H

#include "cli/call.h"

/* For each list that a correction has put out of date: from which edition, and what to run. */
void notice_stale_editions(struct call *call);

/* " --list rapid" for a command that a message suggests; "" if the book has one list. */
const char *list_option(struct office *office, const struct list *list);

#endif
