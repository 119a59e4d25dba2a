/* A player's page: for each list, their rating, chart and history; then their events. */
#include "present/site/pages.h"

/* The first of these lines that has not been superseded, or NULL. */
static const struct figure_line *in_force(const struct figure_line *line)
{
    while (line && line->superseded)
        line = line->older;
    return line;
}

static void add_figure(struct site *site, struct buffer *out, uint32_t player,
                       const struct figure_line *line)
{
    html_add(out, "<a class=figure href=\"%s\">",
             calculation_link(site, line->edition, player).text);
    add_rating(out, &line->listing);
    html_add(out, "</a>");
    if (line->listing.deviation)
        html_add(out, "<small> ±%d</small>", line->listing.deviation);
}

static void add_line(struct site *site, struct buffer *out, uint32_t player,
                     const struct figure_line *line)
{
    html_add(out, "<tr%s><td>", line->superseded ? " class=old" : "");
    add_edition(site, out, line->edition);
    if (line->superseded)
        html_add(out, " <span class=tag>superseded</span>");
    if (line->edition->taken_over)
        html_add(out, " <span class=tag>taken over</span>");
    add_status(out, &line->listing);
    html_add(out, "<td>");
    add_figure(site, out, player, line);
    html_add(out, "<td>");
    if (line->listing.has_change)
        add_change(out, line->listing.change, 0);
    html_add(out, "<td>%d<td>%d\n", line->listing.period_games, line->listing.games);
}

/* One row for a run of periods in which the figure of `line` went on unchanged. */
static void add_quiet_periods(struct site *site, struct buffer *out, uint32_t player,
                              const struct figure_line *line, struct editions run)
{
    if (run.count == 0 || !line || !line->listing.listed)
        return;
    html_add(out, "<tr class=quiet><td>%s", run.items[0]->period.name);
    if (run.count > 1)
        html_add(out, " to %s", run.items[run.count - 1]->period.name);
    html_add(out, " <span class=tag>no games</span><td>");
    add_figure(site, out, player, line);
    html_add(out, "<td><td>0<td>%d\n", line->listing.games);
}

static const char *history_rows(struct site *site, const struct viewpoint *view, uint32_t player,
                                const struct figure_line *newest)
{
    struct buffer rows = {.arena = site->arena};
    size_t shown_from = view->editions.count;
    for (const struct figure_line *line = newest; line; line = line->older) {
        size_t quiet_from = MIN(line->position + (size_t)!line->superseded, shown_from);
        struct editions run = {.items = view->editions.items + quiet_from,
                               .count = shown_from - quiet_from};
        add_quiet_periods(site, &rows, player, in_force(line), run);
        add_line(site, &rows, player, line);
        shown_from = line->position;
    }
    return buffer_text(&rows);
}

static const char *tiles(struct site *site, const struct site_list *list, uint32_t player,
                         const struct figure_line *latest)
{
    struct buffer out = {.arena = site->arena};
    if (!latest)
        return "";
    html_add(&out, "<div class=main><dt>Rating");
    add_status(&out, &latest->listing);
    html_add(&out, "<dd>");
    add_figure(site, &out, player, latest);
    html_add(&out, "</div>");
    if (list->ranks[player] && latest->listing.rating)
        add_tile(&out, "Rank", list->ranks[player]);
    if (latest->peak)
        add_tile(&out, "Peak", latest->peak);
    add_tile(&out, "Games", latest->listing.games);
    return buffer_text(&out);
}

static int compare_lines(const void *left, const void *right)
{
    const struct figure_line *a = left;
    const struct figure_line *b = right;
    return a->position != b->position ? COMPARE(b->position, a->position)
                                      : COMPARE(b->edition->key, a->edition->key);
}

/* A copy of the player's figures in one list, linked from the latest period to the first. */
static const struct figure_line *figures_in(struct site *site, const struct list *list,
                                            uint32_t player)
{
    VECTOR(struct figure_line) lines = {0};
    for (const struct figure_line *line = site->dossiers[player].figures; line; line = line->older)
        if (line->edition->list == list)
            PUSH(site->arena, &lines, *line);
    SORT(&lines, compare_lines);
    for (size_t i = 0; i < lines.count; i++)
        lines.items[i].older = i + 1 < lines.count ? &lines.items[i + 1] : NULL;
    return lines.items;
}

static void add_list(struct site *site, struct buffer *out, const struct site_list *list,
                     uint32_t player)
{
    const struct viewpoint *view = &list->view;
    const struct figure_line *newest = figures_in(site, view->list, player);
    if (!newest)
        return;
    if (site->lists.count > 1)
        html_add(out, "<h2 class=list>%s</h2>", list_words(site, view->list));
    struct buffer chart = {.arena = site->arena};
    add_chart(site, &chart, view, player, newest);
    FILL(out, "web/history.html", {"tiles", tiles(site, list, player, in_force(newest))},
         {"chart", buffer_text(&chart)}, {"rows", history_rows(site, view, player, newest)});
}

static int compare_event_lines(const void *a, const void *b)
{
    return compare_events(((const struct event_line *)a)->head,
                          ((const struct event_line *)b)->head);
}

static void add_events(struct site *site, struct buffer *out, uint32_t player)
{
    VECTOR(struct event_line) lines = {0};
    for (const struct event_line *line = site->dossiers[player].events; line; line = line->older)
        PUSH(site->arena, &lines, *line);
    SORT(&lines, compare_event_lines);
    struct buffer rows = {.arena = site->arena};
    for (size_t i = 0; i < lines.count; i++) {
        const struct event_line *line = &lines.items[i];
        html_add(&rows, "<tr><td>");
        add_event_name(site, &rows, line->head);
        html_add(&rows, "<td>%s<td>%u<small> of %u</small><td>%s<small> of %u</small>",
                 days_words(site->arena, line->head->start, line->head->end), line->place,
                 line->head->entrants, points_words(site->arena, line->half_points), line->games);
        add_event_outcome(site, &rows, player, line);
        html_add(&rows, "\n");
    }
    if (lines.count > 0)
        FILL(out, "web/player-events.html", {"rows", buffer_text(&rows)});
}

void write_player_page(struct site *site, uint32_t player)
{
    struct arena *arena = site->arena;
    const struct label *label = player_label(site->book, player);
    struct profile profile = player_profile(site->book, player, moment_now(site->book));
    page_begin(site, false);
    struct buffer facts = {.arena = arena};
    html_add(&facts, "<li>ID %s", label->id);
    if (*profile.club)
        html_add(&facts, "<li>%s", profile.club);
    if (*profile.federation)
        html_add(&facts, "<li>%s", profile.federation);
    if (profile.birth_year)
        html_add(&facts, "<li>Born %d", profile.birth_year);
    if (label->fide_id)
        html_add(&facts, "<li>FIDE ID %s", number_text(label->fide_id, 0).text);
    struct buffer content = {.arena = arena};
    for (size_t i = 0; i < site->lists.count; i++)
        add_list(site, &content, &site->lists.items[i], player);
    add_events(site, &content, player);
    FILL(&site->body, "web/player.html",
         {"title", *profile.title ? html(arena, "<abbr>%s</abbr> ", profile.title) : ""},
         {"name", html(arena, "%s", label->name)}, {"facts", buffer_text(&facts)},
         {"content", buffer_text(&content)});
    page_shelve(site, &site->players, 0, player, label->name);
}
