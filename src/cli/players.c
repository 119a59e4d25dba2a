/* The commands that look players up in the register, and keep it in order. */
#include "cli/dialect.h"
#include "office/person.h"

static bool run_find(struct call *call)
{
    static const struct column columns[] = {{"id", "ID", 0}, {"name", "Name", 0}};
    struct search_result found = search_players(call->office, operand(call, 0), 50);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < found.players.count; i++) {
        const struct label *label = player_label(call->office->book, found.players.items[i]);
        table_text(table, label->id);
        table_text(table, label->name);
    }
    table_end(table);
    return true;
}

const struct command player_commands[] = {
    {
        .name = "players find",
        .operands = "TEXT",
        .summary = "Look players up by ID or by any part of the name",
        .example = "players find papadop",
        .traits = READS_BOOK | PRINTS_ROWS,
        .run = run_find,
    },
    {0},
};
