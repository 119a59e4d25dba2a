/* The cells that `republish` and `diff` have in common. */
#ifndef RATEBOOK_CLI_MOVES_H
#define RATEBOOK_CLI_MOVES_H

#include "cli/call.h"
#include "office/corrections/republish.h"

/* id, name, before, after and difference. */
#define MOVE_COLUMNS                                                           \
    {"id", "ID", 0}, {"name", "Name", 0}, {"before", "Before", COLUMN_NUMBER}, \
        {"after", "After", COLUMN_NUMBER},                                     \
    {                                                                          \
        "difference", "Difference", COLUMN_NUMBER                              \
    }

void table_move(struct table *table, const char *id, const char *name, struct move move);

#endif
