/* `list` and `history`. */
#include "cli/call.h"
#include "present/list_formats.h"

static bool run_list(struct call *call)
{
    struct office *office = call->office;
    struct list_filter filter = {.top = (size_t)option_number(call, "top", 1, INT32_MAX)};
    struct edition *edition = failed(office->err) ? NULL : find_edition(office, operand(call, 0));
    if (!edition)
        return false;
    struct ranking ranking = rank_players(office, edition, &filter, office->arena);
    return list_write(call->out, call->format, office, edition, &ranking, office->arena);
}

static const struct option_spec list_options[] = {
    {"top", "N", "only the best N"},
    {0},
};

const struct command list_commands[] = {
    {.name = "list",
     .operands = "[EDITION]",
     .summary = "Print a rating list",
     .example = "list 2002 --top 20",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {list_options},
     .run = run_list},
    {0},
};
