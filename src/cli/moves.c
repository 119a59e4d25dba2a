#include "cli/moves.h"

void table_move(struct table *table, const char *id, const char *name, struct move move)
{
    table_text(table, id);
    table_text(table, name);
    table_nonzero(table, move.before);
    table_nonzero(table, move.after);
    if (move.before && move.after)
        table_change(table, move.after - move.before, 0);
    else
        table_blank(table);
}
