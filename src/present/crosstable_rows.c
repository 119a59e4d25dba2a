#include "present/crosstable_rows.h"

#include "base/number.h"
#include "base/ratio.h"
#include "base/text.h"

enum {
    MOST_GAMES_ACROSS = 30
};

static const struct column player_columns[] = {
    {"place", "No", COLUMN_NUMBER},
    {"id", "ID", 0},
    {"name", "Name", 0},
    {"federation", "Fed", COLUMN_OPTIONAL},
    {"rating", "Rating", COLUMN_NUMBER},
};

static const struct column figure_columns[] = {
    {"points", "Points", COLUMN_NUMBER},
    {"counted_games", "Counted", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"counted_points", NULL, COLUMN_NUMBER},
    {"opponents_average", NULL, COLUMN_NUMBER},
    {"expected", NULL, COLUMN_NUMBER},
    {"performance", "Perf.", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"change", "Change", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {NULL, "After", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"results", NULL, 0},
    {"before", NULL, COLUMN_NUMBER},
    {"after", NULL, COLUMN_NUMBER},
};

/* "12w1", or "bye½". */
static void add_game(struct buffer *text, const struct crosstable_game *game)
{
    buffer_add_text(text, game->opponent ? number_text(game->opponent, 0).text : "");
    const char *colour = game->terms.traits & TRAIT_COLOURS_UNKNOWN ? "?" : game->white ? "w" : "b";
    buffer_add_text(text, game->opponent ? colour : "bye");
    buffer_add_text(text, crosstable_score(game));
}

/* The columns that the games get: one for each round, else one for each of a player's games. */
static size_t count_across(const struct crosstable *crosstable, bool *by_rounds)
{
    *by_rounds = crosstable->rounds > 0 && crosstable->rounds <= MOST_GAMES_ACROSS;
    size_t most = *by_rounds ? crosstable->rounds : 0;
    for (size_t i = 0; i < crosstable->count; i++)
        most = MAX(most, crosstable->lines[i].game_count);
    return most <= MOST_GAMES_ACROSS ? most : 0;
}

static void add_games_across(struct table *table, const struct crosstable_line *line, size_t across,
                             bool by_rounds, struct buffer *text)
{
    for (size_t column = 1, next = 0; column <= across; column++) {
        text->size = 0;
        if (next < line->game_count && (!by_rounds || line->games[next].round == column))
            add_game(text, &line->games[next++]);
        table_text(table, buffer_text(text));
    }
}

static void add_figure(struct table *table, bool known, int64_t scaled, int decimals)
{
    if (known)
        table_decimal(table, scaled, decimals);
    else
        table_blank(table);
}

static void add_figures(struct table *table, const struct crosstable_line *line,
                        struct buffer *text)
{
    const struct event_audit *figures = &line->figures;
    table_decimal(table, line->half_points * 5LL, 1);
    table_nonzero(table, figures->games);
    add_figure(table, figures->games > 0, figures->half_points * 5LL, 1);
    add_figure(table, figures->rc_e2 != 0, figures->rc_e2, 2);
    add_figure(table, line->has_change && (figures->expected_e2 || !figures->performance_e2),
               figures->expected_e2, 2);
    add_figure(table, figures->performance_e2 != 0, figures->performance_e2, 2);
    if (line->has_change)
        table_change(table, figures->change_e2, 2);
    else
        table_blank(table);
    table_nonzero(table, line->after);
    text->size = 0;
    for (size_t i = 0; i < line->game_count; i++) {
        buffer_add_text(text, i > 0 ? " " : "");
        add_game(text, &line->games[i]);
    }
    table_text(table, buffer_text(text));
    add_figure(table, figures->before_e4 != 0,
               ratio_round_half_away(ratio_of(figures->before_e4, 100), 1), 2);
    add_figure(table, figures->after_e4 != 0,
               ratio_round_half_away(ratio_of(figures->after_e4, 100), 1), 2);
}

void crosstable_write(FILE *out, enum table_format format, struct book *book,
                      const struct crosstable *crosstable, struct arena *arena)
{
    bool by_rounds;
    size_t across = count_across(crosstable, &by_rounds);
    VECTOR(struct column) columns = {0};
    for (size_t i = 0; i < COUNT_OF(player_columns); i++)
        PUSH(arena, &columns, player_columns[i]);
    for (size_t i = 1; i <= across; i++)
        PUSH(arena, &columns,
             (struct column){NULL, arena_format(arena, by_rounds ? "R%zu" : "G%zu", i),
                             COLUMN_NUMBER});
    for (size_t i = 0; i < COUNT_OF(figure_columns); i++)
        PUSH(arena, &columns, figure_columns[i]);

    struct table *table = table_begin(out, format, columns.items, columns.count, arena);
    struct buffer text = {.arena = arena};
    for (size_t i = 0; i < crosstable->count; i++) {
        const struct crosstable_line *line = &crosstable->lines[i];
        const struct label *label = player_label(book, line->player);
        table_number(table, (int64_t)i + 1);
        table_text(table, label->id);
        table_text(table, label->name);
        table_text(table, player_profile(book, line->player, moment_now(book)).federation);
        table_nonzero(table, line->rating);
        add_games_across(table, line, across, by_rounds, &text);
        add_figures(table, line, &text);
    }
    table_end(table);
}
