/* Starting the program without a command line: by a double click, or by dropping a book on it. */
#ifndef RATEBOOK_CLI_CLICK_H
#define RATEBOOK_CLI_CLICK_H

#include "base/error.h"

/* If that is how it started, puts the desk's command in place of the arguments, and is true. */
bool click_to_command(int *count, char ***arguments, struct arena *arena, struct error *err);

/* Keeps the window, which would close with the program, until its message has been read. */
void click_wait_for_reader(void);

#endif
