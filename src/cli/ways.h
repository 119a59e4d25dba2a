/* Messages as the command line words them. */
#ifndef RATEBOOK_CLI_WAYS_H
#define RATEBOOK_CLI_WAYS_H

#include "base/error.h"

/* "FILE:LINE: what is wrong; do this with --option, or that with `ratebook command`". */
const char *message_for_terminal(struct arena *arena, const struct message *message);

#endif
