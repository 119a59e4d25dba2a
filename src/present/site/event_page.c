/* The page of each event, and the page that lists the latest. */
#include "book/journal.h"
#include "book/standings.h"
#include "office/lookup/crosstable.h"
#include "present/site/pages.h"

enum {
    MOST_EVENTS_LISTED = 1000,
    MOST_ROUND_COLUMNS = 30,
    EVENTS_BETWEEN_TRIMS = 500,
};

static const char *const system_words[SYSTEM_COUNT] = {
    "", "Swiss", "Round robin", "Match", "Team event", "Scheveningen", "Knockout", "Card"};

static bool has_calculation(const struct site *site, uint32_t player, const struct edition *edition)
{
    const struct figure_line *line = site->dossiers[player].figures;
    while (line && line->edition != edition)
        line = line->older;
    return line != NULL;
}

void add_event_outcome(struct site *site, struct buffer *out, uint32_t player,
                       const struct event_line *line)
{
    bool linked = has_calculation(site, player, line->edition);
    html_add(out, "<td class=outcome>");
    if (linked)
        html_add(out, "<a href=\"%s#e%u\">", calculation_link(site, line->edition, player).text,
                 line->head->number);
    if (line->has_change)
        add_change(out, line->change_e2, 2);
    else if (line->performance_e2)
        html_add(out, "<small>perf.</small> %s", number_short(line->performance_e2, 2).text);
    else
        html_add(out, "–");
    if (linked)
        html_add(out, "</a>");
}

static void add_game(struct buffer *out, const struct crosstable_game *game)
{
    static const char *const classes[] = {"l", "d", "w"};
    if (!game->opponent)
        html_add(out, "<i>bye</i>");
    else
        html_add(out, "%u%s", game->opponent, game->white ? "w" : "b");
    html_add(out, "<b class=%s>%s</b>", classes[result_half_points(game->result, game->white)],
             crosstable_score(game));
}

/* A cell for each of `rounds`, or with none one cell for all the games. */
static void add_games(struct buffer *out, const struct crosstable_line *line, uint32_t rounds)
{
    size_t next = 0;
    for (uint32_t round = 1; round <= rounds; round++) {
        html_add(out, "<td>");
        if (next < line->game_count && line->games[next].round == round)
            add_game(out, &line->games[next++]);
    }
    if (rounds == 0)
        html_add(out, "<td class=games>");
    for (; next < line->game_count; next++) {
        html_add(out, "<span>");
        add_game(out, &line->games[next]);
        html_add(out, "</span> ");
    }
}

static const struct event_line *note_event(struct site *site, const struct event_head *head,
                                           const struct crosstable *table,
                                           const struct crosstable_line *line, uint32_t place)
{
    const struct editions *editions = &table->editions;
    struct dossier *dossier = &site->dossiers[line->player];
    struct event_line *noted = NEW(site->office->arena, struct event_line);
    *noted = (struct event_line){
        .older = dossier->events,
        .head = head,
        .edition = editions->count > 0 ? editions->items[editions->count - 1] : NULL,
        .place = place,
        .games = (uint32_t)line->game_count,
        .half_points = line->half_points,
        .change_e2 = line->figures.change_e2,
        .performance_e2 = line->figures.performance_e2,
        .has_change = line->has_change && line->figures.games > 0};
    return dossier->events = noted;
}

static void add_crosstable(struct site *site, struct buffer *out, const struct event_head *head,
                           const struct crosstable *table)
{
    uint32_t rounds = table->rounds <= MOST_ROUND_COLUMNS ? table->rounds : 0;
    struct buffer heads = {.arena = site->arena};
    for (uint32_t round = 1; round <= rounds; round++)
        html_add(&heads, "<th>%u", round);
    if (rounds == 0)
        html_add(&heads, "<th class=games>Games");
    struct buffer rows = {.arena = site->arena};
    for (uint32_t i = 0, place = 1; i < table->count; i++) {
        const struct crosstable_line *line = &table->lines[i];
        if (i > 0 && line->half_points < line[-1].half_points)
            place = i + 1;
        html_add(&rows, "<tr><td>%u<td>", i + 1);
        add_player(site, &rows, line->player, player_label(site->book, line->player)->name);
        html_add(&rows, "<td>%s", line->rating ? number_text(line->rating, 0).text : "");
        html_add(&rows, "<td class=points>%s", points_words(site->arena, line->half_points));
        add_event_outcome(site, &rows, line->player, note_event(site, head, table, line, place));
        add_games(&rows, line, rounds);
        html_add(&rows, "\n");
    }
    FILL(out, "web/crosstable.html", {"rounds", buffer_text(&heads)}, {"rows", buffer_text(&rows)});
}

static const struct viewpoint *view_of(const struct site *site, const struct event_head *head)
{
    size_t i = 0;
    while (i + 1 < site->lists.count && site->lists.items[i].view.list->key != head->list)
        i++;
    return &site->lists.items[i].view;
}

void add_event_name(const struct site *site, struct buffer *out, const struct event_head *head)
{
    html_add(out, "<a href=\"%s\">%s</a>", event_link(site, head->number).text, head->name);
    if (site->lists.count > 1)
        html_add(out, " <span class=tag>%s</span>", view_of(site, head)->list->name);
}

static void write_event_page(struct site *site, const struct event_head *head)
{
    struct arena *arena = site->arena;
    const struct viewpoint *view = view_of(site, head);
    page_begin(site, false);
    struct buffer facts = {.arena = arena};
    struct buffer content = {.arena = arena};
    html_add(&facts, "<li>%s", days_words(arena, head->start, head->end));
    if (head->system != SYSTEM_UNSTATED)
        html_add(&facts, "<li>%s", system_words[head->system]);
    if (site->lists.count > 1)
        html_add(&facts, "<li>%s", list_words(site, view->list));
    struct crosstable table = {0};
    if (head->withdrawn)
        html_add(&content, "<p class=notice><b>Withdrawn.</b> This event no longer counts.</p>");
    else if (crosstable_draw(view, head, NULL, &table, arena))
        add_crosstable(site, &content, head, &table);
    for (size_t i = 0; i < table.editions.count; i++) {
        html_add(&facts, i == 0 ? "<li>Rated in " : ", ");
        add_edition(site, &facts, table.editions.items[i]);
    }
    if (table.last_open_day != NO_DAY)
        html_add(&facts,
                 table.editions.count > 0 ? "<li>Some games not yet rated" : "<li>Not yet rated");
    struct buffer tiles = {.arena = arena};
    add_tile(&tiles, "Players", head->entrants);
    add_tile(&tiles, "Games", head->played);
    if (head->forfeits)
        add_tile(&tiles, "Forfeits", head->forfeits);
    FILL(&site->body, "web/event.html", {"number", html(arena, "%u", head->number)},
         {"name", html(arena, "%s", head->name)}, {"facts", buffer_text(&facts)},
         {"tiles", buffer_text(&tiles)}, {"content", buffer_text(&content)});
    page_shelve(site, &site->events, 0, head->number, head->name);
}

static int newest_first(const void *left, const void *right)
{
    return compare_events(*(const struct event_head *const *)left,
                          *(const struct event_head *const *)right);
}

int compare_events(const struct event_head *a, const struct event_head *b)
{
    return a->end != b->end ? COMPARE(b->end, a->end) : COMPARE(b->number, a->number);
}

static void write_events_index(struct site *site, const struct event_head **heads, size_t count)
{
    page_begin(site, true);
    sort_items(heads, count, sizeof *heads, newest_first);
    struct buffer rows = {.arena = site->arena};
    for (size_t i = 0; i < MIN(count, MOST_EVENTS_LISTED); i++) {
        const struct event_head *head = heads[i];
        html_add(&rows, "<tr><td>");
        add_event_name(site, &rows, head);
        html_add(&rows, "<td>%s<td>%s<td>%u<td>%u\n",
                 days_words(site->arena, head->start, head->end), system_words[head->system],
                 head->entrants, head->played);
    }
    const char *summary =
        count > MOST_EVENTS_LISTED
            ? html(site->arena, "The latest %d of %zu events. Each edition's page lists its own.",
                   MOST_EVENTS_LISTED, count)
            : html(site->arena, "%zu event%s, the latest first.", count, plural(count));
    FILL(&site->body, "web/events.html", {"summary", summary}, {"rows", buffer_text(&rows)});
    page_save(site, "events.html", "Events");
}

void write_event_pages(struct site *site)
{
    struct office *office = site->office;
    uint32_t end = event_next_number(site->book);
    VECTOR(const struct event_head *) listed = {0};
    for (uint32_t number = 1; number < end && !failed(office->err); number++) {
        struct event_head *head = NEW(office->arena, struct event_head);
        if (!event_head_read(site->book, number, journal_now(site->book), head, office->arena))
            continue;
        write_event_page(site, head);
        if (!head->withdrawn)
            PUSH(office->arena, &listed, head);
        if (number % EVENTS_BETWEEN_TRIMS == 0)
            standings_trim(site->book);
        progress_show(office->progress, "Events", number, end);
    }
    shelf_close(site, &site->events);
    write_events_index(site, listed.items, listed.count);
}
