/* An event's crosstable, as HTML. */
#include "present/site/render.h"

enum {
    MOST_CELLS = 30,
    MOST_CELLS_ON_PAPER = 12, /* with more, a printed row takes several lines */
    FEWEST_IN_A_GRID = 3,
};

void add_outcome(const struct page *page, struct buffer *out, uint32_t event,
                 const struct crosstable_part *parts, size_t count)
{
    for (size_t p = 0; p < count; p++) {
        const struct crosstable_part *part = &parts[p];
        struct link link = page->links->calculation(page->context, part->edition, part->player);
        if (count > 1)
            html_add(out, "<span class=part><small>%s</small> ", part->edition->period.name);
        if (*link.text)
            html_add(out, "<a href=\"%s#e%u\">", link.text, event);
        if (part->has_change)
            add_change(out, part->figures.change_e2, 2);
        else if (part->figures.performance_e2)
            html_add(out, "<small>%s</small> %s", translate(page->language, "perf."),
                     number_short(part->figures.performance_e2, 2).text);
        else
            html_add(out, "–");
        html_add(out, *link.text ? "</a>" : "");
        html_add(out, count > 1 ? "</span> " : "");
    }
}

const char *colour_letter(const struct page *page, const struct crosstable_game *game)
{
    if (game->terms.traits & TRAIT_COLOURS_UNKNOWN)
        return "";
    /* Translators: the first letters of White and Black. */
    return translate(page->language, game->white ? PHRASE("w") : PHRASE("b"));
}

static void add_score(struct buffer *out, const struct crosstable_game *game)
{
    static const char *const classes[] = {"l", "d", "w"};
    html_add(out, "<b class=%s>%s</b>", classes[result_half_points(game->result, game->white)],
             crosstable_score(game));
}

static void add_game(const struct page *page, struct buffer *out,
                     const struct crosstable_game *game)
{
    if (game->opponent)
        html_add(out, "%u%s", game->opponent, colour_letter(page, game));
    else
        html_add(out, "<i>%s</i>", translate(page->language, "bye"));
    add_score(out, game);
}

/* A cell for each of `rounds`, or with none one cell for all the games. */
static void add_rounds(const struct page *page, struct buffer *out,
                       const struct crosstable_line *line, uint32_t rounds)
{
    size_t next = 0;
    for (uint32_t round = 1; round <= rounds; round++) {
        html_add(out, "<td>");
        if (next < line->game_count && line->games[next].round == round)
            add_game(page, out, &line->games[next++]);
    }
    if (rounds == 0)
        html_add(out, "<td class=games>");
    for (; next < line->game_count; next++) {
        html_add(out, "<span>");
        add_game(page, out, &line->games[next]);
        html_add(out, "</span> ");
    }
}

static void add_grid_cells(struct buffer *out, const struct crosstable *table, uint32_t place)
{
    const struct crosstable_line *line = &table->lines[place - 1];
    for (uint32_t opponent = 1; opponent <= table->count; opponent++) {
        html_add(out, opponent == place ? "<td class=own>" : "<td>");
        for (size_t i = 0; i < line->game_count; i++)
            if (line->games[i].opponent == opponent)
                add_score(out, &line->games[i]);
    }
}

/* A grid has no room for a bye's points, nor for a long run of games between two. */
static bool suits_a_grid(const struct event_head *head, const struct crosstable *table)
{
    if (table->count < FEWEST_IN_A_GRID || table->count > MOST_CELLS ||
        (head->system != SYSTEM_ROUND_ROBIN && head->system != SYSTEM_UNSTATED))
        return false;
    for (size_t l = 0; l < table->count; l++) {
        const struct crosstable_line *line = &table->lines[l];
        bool met[MOST_CELLS + 1] = {0};
        size_t opponents = 0;
        for (size_t i = 0; i < line->game_count; i++) {
            opponents += !met[line->games[i].opponent];
            met[line->games[i].opponent] = true;
        }
        if (met[0] || line->game_count > 2 * (size_t)MOST_CELLS ||
            (head->system == SYSTEM_UNSTATED && opponents + 1 < table->count))
            return false;
    }
    return true;
}

static bool is_chained(const struct crosstable *table)
{
    return table->editions.count > 0 && table->editions.items[0]->rule_version.rules->chained;
}

static void add_figure_cell(struct buffer *out, const char *class, int32_t rating)
{
    html_add(out, "<td class=%s>%s", class, rating ? number_text(rating, 0).text : "");
}

/* Where no game counted, the calculation says why. */
static void add_figures(const struct page *page, struct buffer *out, uint32_t event,
                        const struct crosstable *table, const struct crosstable_line *line)
{
    const struct crosstable_part *parts = line->parts.items;
    size_t count = line->parts.count;
    add_figure_cell(out, "start", line->rating);
    html_add(out, "<td class=points>%s", points_words(page, line->half_points));
    if (is_chained(table))
        add_figure_cell(out, "after", line->after);
    html_add(out, "<td class=outcome>");
    add_outcome(page, out, event, parts, count);
    if (count > 0)
        return;
    struct link link = {""};
    if (table->editions.count > 0)
        link = page->links->calculation(
            page->context, table->editions.items[table->editions.count - 1], line->player);
    add_link(out, link.text, "–");
}

static const char *headings(const struct page *page, const struct crosstable *table,
                            uint32_t columns)
{
    struct buffer out = {.arena = page->arena};
    html_add(&out, "<th class=start>%s<th class=points>%s",
             is_chained(table) ? SAY(page, "Before") : SAY(page, "Rating"), SAY(page, "Points"));
    if (is_chained(table))
        html_add(&out, "<th class=after>%s", SAY(page, "After"));
    html_add(&out, "<th class=outcome>%s", SAY(page, "Change"));
    for (uint32_t column = 1; column <= columns; column++)
        html_add(&out, "<th>%u", column);
    if (columns == 0)
        html_add(&out, "<th class=games>%s", SAY(page, "Games"));
    return buffer_text(&out);
}

void add_crosstable(const struct page *page, struct buffer *out, const struct event_head *head,
                    const struct crosstable *table)
{
    bool grid = suits_a_grid(head, table);
    uint32_t rounds = table->rounds <= MOST_CELLS ? table->rounds : 0;
    uint32_t columns = grid ? (uint32_t)table->count : rounds;
    struct buffer rows = {.arena = page->arena};
    for (uint32_t place = 1; place <= table->count; place++) {
        const struct crosstable_line *line = &table->lines[place - 1];
        html_add(&rows, "<tr><td>%u<td>", place);
        add_player(page, &rows, line->player);
        add_figures(page, &rows, head->number, table, line);
        if (grid)
            add_grid_cells(&rows, table, place);
        else
            add_rounds(page, &rows, line, rounds);
        html_add(&rows, "\n");
    }
    const char *cells =
        grid ? SAY(page, "Each column has the scores against the player of that number.")
             : SAY(page,
                   "Each game shows the opponent's number, the colour (w or b) and the score.");
    PAGE_FILL(page, out, "web/crosstable.html",
              {"class", html(page->arena, "%s%s", grid ? " grid" : "",
                             columns > MOST_CELLS_ON_PAPER ? " long" : "")},
              {"headings", headings(page, table, columns)}, {"rows", buffer_text(&rows)},
              {"cells", cells});
}
