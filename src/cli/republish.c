#include "base/number.h"
#include "cli/moves.h"
#include "cli/notices.h"

enum {
    MOVES_SHOWN = 200 /* in an aligned table */
};

static const char *what_changes(struct call *call, size_t ratings)
{
    if (ratings == 0)
        return "with the same ratings but other figures behind them";
    return arena_format(call->office->arena, "with %zu rating%s changed", ratings, plural(ratings));
}

static void print_steps(struct call *call, const struct republish_account *account)
{
    bool several = book_lists(call->office->book)->count > 1;
    for (size_t i = 0; i < account->count; i++) {
        const struct republished *step = &account->items[i];
        const struct edition *edition = step->new ? step->new : step->old;
        call_caption(call, "%s%s%s: ", several ? edition->list->name : "", several ? " " : "",
                     edition->period.name);
        if (!step->new)
            call_caption(call, "no figure changes, so %s stands\n", edition->name);
        else
            call_caption(call, "edition %s %s, %s\n", edition->name,
                         call->office->dry_run ? "would come out" : "is published",
                         what_changes(call, step->moves.count));
    }
}

static void print_moves(struct call *call, struct republish_account *account)
{
    bool several = book_lists(call->office->book)->count > 1;
    const struct column columns[] = {
        {"list", several ? "List" : NULL, 0}, {"period", "Period", 0}, MOVE_COLUMNS};
    size_t total = 0;
    for (size_t i = 0; i < account->count; i++)
        total += account->items[i].moves.count;
    if (call->format == FORMAT_TABLE && total == 0)
        return;
    call_caption(call, "\n");
    struct table *table = TABLE(call, columns);
    size_t left = call->format == FORMAT_TABLE ? MOVES_SHOWN : total;
    for (size_t i = 0; i < account->count && left > 0; i++) {
        struct republished *step = &account->items[i];
        sort_moves(&step->moves);
        for (size_t m = 0; m < step->moves.count && left > 0; m++, left--) {
            const struct label *label =
                player_label(call->office->book, step->moves.items[m].player);
            table_text(table, step->new->list->name);
            table_text(table, step->new->period.name);
            table_move(table, label->id, label->name, step->moves.items[m]);
        }
    }
    table_end(table);
    if (total > MOVES_SHOWN)
        call_caption(call,
                     "... and %zu more; --format csv gives all, and `ratebook diff` the causes.\n",
                     total - MOVES_SHOWN);
}

static bool run_republish(struct call *call)
{
    struct office *office = call->office;
    struct republish_request request = {option_given(call, "list") ? office->list : NULL,
                                        option_day(call, "published")};
    struct republish_account account = {0};
    if (failed(office->err) || !doubt_editions(office, request.list, option_text(call, "from")) ||
        !republish(office, &request, &account))
        return false;
    if (account.count == 0)
        call_caption(call, "Every edition is up to date.\n");
    print_steps(call, &account);
    print_moves(call, &account);
    notice_stale_editions(call);
    return true;
}

const struct command republish_commands[] = {
    {.name = "republish",
     .summary = "Bring out new editions after corrections",
     .details = "It recomputes every period from the first that a correction touched, in every "
                "list unless --list names one. A period whose figures do not change keeps its "
                "edition, and old editions stay as they were. After a fault in the program, "
                "--cause software recomputes every period, or those from --from on.",
     .example = "republish --dry-run",
     .traits = WRITES_BOOK | ONE_LIST | ANY_LIST | PRINTS_ROWS | TAKES_GROUNDS,
     .options = {(const struct option_spec[]){
         {"from", "PERIOD", "recompute from here even without a correction"},
         {"published", "DATE", "when the new editions came out, if not today"},
         {0}}},
     .run = run_republish},
    {0},
};
