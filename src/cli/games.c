/* `games`. */
#include "base/number.h"
#include "cli/call.h"
#include "office/identity/matching.h"
#include "office/lookup/encounters.h"

static const struct column game_columns[] = {
    {"date", "Date", 0},
    {"number", "No", COLUMN_NUMBER},
    {"event", "Event", 0},
    {"round", "Round", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"colour", "Colour", 0},
    {"opponent_id", "ID", 0},
    {"opponent", "Opponent", 0},
    {"result", NULL, 0},
    {"score", NULL, COLUMN_NUMBER},
    {NULL, "Score", COLUMN_NUMBER},
    {"period", "Period", COLUMN_OPTIONAL},
};

static void add_encounter(struct table *table, const struct viewpoint *view,
                          const struct encounter *encounter)
{
    const struct crosstable_game *game = &encounter->game;
    const struct label *opponent = player_label(view->office->book, encounter->opponent);
    table_day(table, encounter->date);
    table_number(table, encounter->event->number);
    table_text(table, encounter->event->name);
    table_nonzero(table, game->round);
    table_text(table, game->terms.traits & TRAIT_COLOURS_UNKNOWN ? ""
                      : game->white                              ? "white"
                                                                 : "black");
    table_text(table, opponent->id);
    table_text(table, opponent->name);
    table_text(table, result_name(game->result));
    if (game->result == RESULT_UNFINISHED)
        table_blank(table);
    else
        table_decimal(table, result_half_points(game->result, game->white) * 5LL, 1);
    table_text(table, crosstable_score(game));
    if (encounter->rated_on != NO_DAY && result_is_played(game->result) &&
        !terms_exclude(game->terms))
        table_text(table, viewpoint_period(view, encounter->rated_on).name);
    else
        table_blank(table);
}

static void print_score(struct call *call, const struct encounters *encounters, const char *name)
{
    int64_t by_half_points[3] = {0};
    int64_t played = 0;
    size_t forfeits = 0;
    for (size_t i = 0; i < encounters->count; i++) {
        const struct crosstable_game *game = &encounters->items[i].game;
        forfeits += result_is_forfeit(game->result);
        if (result_is_forfeit(game->result) || game->result == RESULT_UNFINISHED)
            continue;
        by_half_points[result_half_points(game->result, game->white)]++;
        played++;
    }
    call_caption(call, "\n%s scored %s of %s: %s won, %s drawn, %s lost", name,
                 number_short(10 * by_half_points[2] + 5 * by_half_points[1], 1).text,
                 number_text(played, 0).text, number_text(by_half_points[2], 0).text,
                 number_text(by_half_points[1], 0).text, number_text(by_half_points[0], 0).text);
    if (forfeits > 0)
        call_caption(call, ", besides %zu forfeit%s", forfeits, plural(forfeits));
    call_caption(call, "\n");
}

static bool run_games(struct call *call)
{
    struct office *office = call->office;
    uint32_t player = find_player(office, operand(call, 0));
    uint32_t opponent = operand(call, 1) ? find_player(office, operand(call, 1)) : EVERYONE;
    if (failed(office->err))
        return false;
    if (opponent == player)
        return FAIL(office->err, "both are %s; name another opponent",
                    player_mention(office, player));
    struct viewpoint view = viewpoint_now(office, office->list);
    struct encounters encounters = player_encounters(&view, player, opponent, office->arena);
    call_caption(call, "%s", player_mention(office, player));
    if (opponent != EVERYONE)
        call_caption(call, " against %s", player_mention(office, opponent));
    call_caption(call, "\n\n");
    struct table *table = TABLE(call, game_columns);
    for (size_t i = 0; i < encounters.count; i++)
        add_encounter(table, &view, &encounters.items[i]);
    table_end(table);
    print_score(call, &encounters, player_label(office->book, player)->name);
    return true;
}

const struct command games_commands[] = {
    {.name = "games",
     .operands = "PLAYER [OPPONENT]",
     .summary = "List a player's games, or those against one opponent, with the score",
     .details = "A game with no date of its own shows the last day of its event. Forfeits are "
                "listed as + and -, and are no part of the score.",
     .example = "games Papadopoulos Dimou",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .run = run_games},
    {0},
};
