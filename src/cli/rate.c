/* rate: a result at once, with no book. */
#include "base/number.h"
#include "base/text.h"
#include "cli/close.h"
#include "cli/dialect.h"
#include "cli/explain.h"
#include "cli/import.h"
#include "office/import/quick_rate.h"

static void print_result(struct table *table, struct book *book, const struct quick_result *result)
{
    const struct label *label = player_label(book, result->player);
    table_text(table, label->id);
    table_text(table, label->name);
    table_nonzero(table, label->fide_id);
    table_nonzero(table, result->before);
    table_number(table, result->games);
    table_decimal(table, (int64_t)result->half_points * 5, 1);
    if (result->expected_e2 != 0)
        table_decimal(table, result->expected_e2, 2);
    else
        table_blank(table);
    if (result->performance_games > 0)
        table_decimal(table, (2 * result->performance_sum_e2 / result->performance_games + 1) / 2,
                      2);
    else
        table_blank(table);
    if (result->before > 0)
        table_change(table, result->change_e2, 2);
    else
        table_blank(table);
    table_nonzero(table, result->after);
}

static void print_results(struct call *call, const struct rules *rules,
                          const struct quick_rating *rating)
{
    static const struct column columns[] = {
        {"id", "ID", 0},
        {"name", "Name", 0},
        {"fide_id", NULL, COLUMN_NUMBER},
        {"before", "Rating", COLUMN_NUMBER},
        {"games", "Games", COLUMN_NUMBER},
        {"points", "Points", COLUMN_NUMBER},
        {"expected", "Expected", COLUMN_NUMBER | COLUMN_OPTIONAL},
        {"performance", "Perf.", COLUMN_NUMBER | COLUMN_OPTIONAL},
        {"change", "Change", COLUMN_NUMBER},
        {"rating", "New", COLUMN_NUMBER},
    };
    const struct import_account *account = &rating->account;
    const char *events =
        account->events.count == 1
            ? account->events.items[0].head->name
            : arena_format(call->office->arena, "%zu events", account->events.count);
    call_caption(call, "%s: %zu players, %zu game%s\nRated under %s (%s)\n\n", events,
                 rating->results.count, account->added.played, plural(account->added.played),
                 rules->name, rules->title);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < rating->results.count; i++)
        print_result(table, call->office->book, &rating->results.items[i]);
    table_end(table);
    print_unrated(call, &rating->periods);
    call_caption(
        call, "\nGames and points are those that counted. --explain PLAYER shows the working.\n");
}

/* Every period in which the player has an event; if there is none, the last. */
static bool explain_player(struct call *call, const char *who)
{
    struct office *office = call->office;
    uint32_t player = find_player(office, who);
    struct viewpoint view = viewpoint_now(office, office->list);
    size_t shown = 0;
    for (size_t i = 1; player && i < view.editions.count; i++) {
        struct player_calculation calculation;
        if (!calculate_player(&view, &view.editions.items[i]->period, player, &calculation,
                              office->arena))
            return false;
        if (calculation.input->event_count == 0 && (shown > 0 || i + 1 < view.editions.count))
            continue;
        call_caption(call, "%s", shown++ > 0 ? "\n" : "");
        print_explanation(call, calculation.explanation);
    }
    return player != 0;
}

static bool run_rate(struct call *call)
{
    struct office *office = call->office;
    struct import_request request = call_import_request(call);
    const struct rules *rules =
        find_rules(office, text_or(option_text(call, "rules"), "fide-2024"));
    struct quick_rating rating;
    if (failed(office->err) || !quick_rate(office, rules, request, &rating))
        return false;
    if (option_given(call, "explain"))
        return explain_player(call, option_text(call, "explain"));
    print_results(call, rules, &rating);
    return true;
}

const struct command rate_commands[] = {
    {.name = "rate",
     .operands = "FILE...",
     .summary = "Rate reports from the ratings in them",
     .details = "It needs no book and stores nothing. Nobody counts as a foreigner, and a rated "
                "player is taken as established, since a report gives no count of games.",
     .example = "rate open.trf --rules eso-2003 --explain Dimou",
     .traits = PRINTS_ROWS,
     .options = {(const struct option_spec[]){
                     {"rules", "NAME|FILE", "a built-in rule set or a file; fide-2024 by default"},
                     {"explain", "PLAYER", "show one player's working"},
                     {0}},
                 event_options, report_reading_options, dialect_options},
     .run = run_rate},
    {0},
};
