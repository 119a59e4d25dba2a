/* diff: two editions, one player's two calculations, or an edition and a file. */
#include "base/number.h"
#include "base/text.h"
#include "cli/dialect.h"
#include "cli/moves.h"
#include "office/appeals/dispute.h"
#include "office/corrections/causes.h"
#include "office/corrections/file_comparison.h"
#include "office/periods/names.h"
#include "present/explanation.h"

static const struct column columns[] = {MOVE_COLUMNS, {"cause", "Cause", 0}};

static void print_count(struct call *call, size_t count, const char *one, const char *other)
{
    if (count == 0)
        call_caption(call, "No rating differs between %s and %s.\n", one, other);
    else
        call_caption(call, "%zu rating%s between %s and %s\n\n", count,
                     count == 1 ? " differs" : "s differ", one, other);
}

static bool diff_file(struct call *call, struct edition *edition)
{
    struct file_differences differences = {0};
    struct dialect dialect = call_dialect(call);
    if (failed(call->office->err) ||
        !compare_with_file(call->office, edition, operand(call, 1), dialect, &differences))
        return false;
    print_count(call, differences.count, edition->name, operand(call, 1));
    if (differences.count == 0 && call->format == FORMAT_TABLE)
        return true;
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < differences.count; i++) {
        const struct file_difference *difference = &differences.items[i];
        table_move(table, difference->id, difference->name, difference->move);
        table_text(table, difference->remark);
    }
    table_end(table);
    return true;
}

static bool print_calculations(struct call *call, struct edition *before, struct edition *after,
                               uint32_t player)
{
    struct dispute old;
    struct dispute new;
    if (!dispute_from_book(call->office, before, player, &old) ||
        !dispute_from_book(call->office, after, player, &new))
        return false;
    call_caption(call, "\n");
    explanation_print_pair(call->out, old.explanation, before->name, new.explanation, after->name);
    return true;
}

static bool diff_editions(struct call *call, struct edition *before, struct edition *after)
{
    struct office *office = call->office;
    const char *who = operand(call, 2) ? operand(call, 2) : option_text(call, "player");
    uint32_t player = who ? find_player(office, who) : EVERYONE;
    struct causes *causes =
        failed(office->err) ? NULL : causes_between(office, before, after, NULL, office->arena);
    if (!causes)
        return false;
    struct moves moves = moves_between(office, before, after);
    size_t kept = 0;
    for (size_t i = 0; i < moves.count; i++)
        if (player == EVERYONE || moves.items[i].player == player)
            moves.items[kept++] = moves.items[i];
    moves.count = kept;
    sort_moves(&moves);
    if (player == EVERYONE)
        print_count(call, moves.count, before->name, after->name);
    if (moves.count > 0 || call->format != FORMAT_TABLE) {
        struct table *table = TABLE(call, columns);
        for (size_t i = 0; i < moves.count; i++) {
            const struct label *label = player_label(office->book, moves.items[i].player);
            table_move(table, label->id, label->name, moves.items[i]);
            table_text(table, cause_for(causes, moves.items[i].player));
        }
        table_end(table);
    }
    return player == EVERYONE || call->format != FORMAT_TABLE ||
           print_calculations(call, before, after, player);
}

static bool names_edition(struct call *call, const char *text)
{
    struct period period;
    size_t length = strcspn(text, ".");
    int64_t revision;
    return period_parse(arena_copy(call->office->arena, text, length), &period) &&
           (!text[length] || number_parse(text + length + 1, 0, &revision));
}

static bool run_diff(struct call *call)
{
    struct edition *before = find_edition(call->office, operand(call, 0));
    if (!before)
        return false;
    if (names_edition(call, operand(call, 1))) {
        struct edition *after = find_edition(call->office, operand(call, 1));
        return after && diff_editions(call, before, after);
    }
    if (operand(call, 2) || option_given(call, "player"))
        return FAIL_USAGE(call->office->err,
                          "a file has no calculation to show; `ratebook explain` shows the book's");
    return diff_file(call, before);
}

const struct command diff_commands[] = {
    {.name = "diff",
     .operands = "EDITION EDITION|FILE [PLAYER]",
     .summary = "Show whose rating differs, by how much and why",
     .details =
         "With a player, it shows the two calculations side by side. FILE is a list computed "
         "elsewhere, in any form that `takeover` reads: check Ratebook against your old system "
         "before you switch.",
     .example = "diff 2002.1 2002.2",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {(const struct option_spec[]){{"player", "PLAYER", "the same as PLAYER"}, {0}},
                 dialect_options},
     .run = run_diff},
    {0},
};
