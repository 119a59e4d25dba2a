#include "cli/moves.h"

#include <stdlib.h>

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

static int compare_moves(const void *left, const void *right)
{
    const struct move *a = left;
    const struct move *b = right;
    int order = COMPARE(abs(b->after - b->before), abs(a->after - a->before));
    return order != 0 ? order : COMPARE(a->player, b->player);
}

void sort_moves(struct moves *moves)
{
    SORT(moves, compare_moves);
}
