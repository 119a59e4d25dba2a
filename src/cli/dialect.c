#include "cli/dialect.h"

#include "base/system.h"
#include "formats/text/field.h"

const struct option_spec dialect_options[] = {
    {"encoding", "NAME", "the file's encoding, such as cp1253; UTF-8 by default"},
    {"date-order", "ymd|dmy|mdy", "how to read dates, where the file does not settle it"},
    {"column", "NAME=HEADER", "read a column by another header or its position: rating=Elo"},
    {"sheet", "NAME", "which of a workbook's sheets, where several fit"},
    {0},
};

struct dialect call_dialect(struct call *call)
{
    static const char *const orders[] = {
        [DATE_ORDER_YMD] = "ymd", [DATE_ORDER_DMY] = "dmy", [DATE_ORDER_MDY] = "mdy"};
    struct words columns = option_all(call, "column");
    return (struct dialect){
        .encoding = option_text(call, "encoding"),
        .sheet = option_text(call, "sheet"),
        .date_order = (enum date_order)option_choice(call, "date-order", orders, COUNT_OF(orders),
                                                     DATE_ORDER_UNSTATED),
        .columns = columns.items,
        .column_count = columns.count,
    };
}

const struct option_spec match_option_specs[] = {
    {"match", "FILE", "your answers to the questions about who is who"},
    {"accept-candidates", NULL, "take a doubtful name for its candidate, where it has only one"},
    {"unmatched", "ask|new", "new takes every doubtful name for a new player"},
    {0},
};

bool can_ask(void)
{
    return system_is_terminal(stdin) && system_is_terminal(stderr);
}

const char *ask_at_terminal(const char *question, struct arena *arena)
{
    enum {
        LONGEST_ANSWER = 4096 /* a terminal's line */
    };
    char line[LONGEST_ANSWER + 1];
    print_text(stderr, "%s", question);
    fflush(stderr);
    if (!system_read_typed(line, sizeof line) || system_interrupted())
        return NULL;
    return field_text(arena, (struct span){line, strlen(line)});
}

struct match_options call_match_options(struct call *call)
{
    static const char *const ways[] = {"ask", "new"};
    return (struct match_options){
        .doubtful_are_new = option_choice(call, "unmatched", ways, COUNT_OF(ways), 0) == 1,
        .accept_candidates = option_given(call, "accept-candidates"),
        .answers_file = option_text(call, "match"),
        .ask = can_ask() ? ask_at_terminal : NULL,
    };
}
