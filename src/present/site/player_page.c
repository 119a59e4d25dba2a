/* A player's page: for each list, their rating, chart and history; then their corrections and
 * events. Their games go into packs, for web/games.js. */
#include "present/site/pages.h"

enum {
    PLAYERS_IN_GAMES_PACK = 128
};

/* A player's figures in one list, oldest first. */
struct figures {
    const struct figure_line **items;
    size_t count;
    size_t capacity;
};

static void add_figure(struct site *site, struct buffer *out, uint32_t player,
                       const struct edition *edition, const struct listing *listing)
{
    struct link link = site_links.calculation(site, edition, player);
    if (*link.text)
        html_add(out, "<a class=figure href=\"%s\">", link.text);
    add_rating(out, listing);
    html_add(out, *link.text ? "</a>" : "");
}

static void add_deviation(struct buffer *out, const struct listing *listing)
{
    if (listing->deviation)
        html_add(out, "<small> ±%d</small>", listing->deviation);
}

static void add_line(struct site *site, struct buffer *out, uint32_t player,
                     const struct figure_line *line)
{
    const struct page *page = site->page;
    html_add(out, "<tr><td>");
    buffer_add_text(out, edition_link(site, line->edition));
    if (line->edition->taken_over)
        add_tag(out, translate(page->language, "taken over"));
    for (const struct correction_line *c = site->dossiers[player].corrections; c; c = c->older)
        if (c->after && c->after->list == line->edition->list &&
            c->after->period.last == line->edition->period.last) {
            html_add(out, " <a class=\"tag warn\" href=#corrections>%s</a>",
                     SAY(page, "corrected"));
            break;
        }
    add_status(page, out, &line->listing);
    html_add(out, "<td>");
    add_figure(site, out, player, line->edition, &line->listing);
    add_deviation(out, &line->listing);
    html_add(out, "<td>");
    if (line->listing.has_change)
        add_change(out, line->listing.change, 0);
    html_add(out, "<td>%d<td>%d\n", line->listing.period_games, line->listing.games);
}

/* One row for the periods up to `until` in which the figure of `line` went on unchanged. */
static void add_quiet_periods(struct site *site, struct buffer *out, const struct viewpoint *view,
                              uint32_t player, const struct figure_line *line, size_t until)
{
    if (line->position + 1 >= until || !line->listing.listed)
        return;
    html_add(out, "<tr class=quiet><td>%s", view->editions.items[line->position + 1]->period.name);
    if (line->position + 2 < until)
        html_add(out, " – %s", view->editions.items[until - 1]->period.name);
    add_tag(out, translate(site->page->language, "no games"));
    html_add(out, "<td>");
    add_figure(site, out, player, line->edition, &line->listing);
    html_add(out, "<td><td>0<td>%d\n", line->listing.games);
}

static const char *history_rows(struct site *site, const struct viewpoint *view, uint32_t player,
                                struct figures figures)
{
    struct buffer rows = {.arena = site->page->arena};
    size_t until = view->editions.count;
    for (size_t i = figures.count; i-- > 0; until = figures.items[i]->position) {
        add_quiet_periods(site, &rows, view, player, figures.items[i], until);
        add_line(site, &rows, player, figures.items[i]);
    }
    return buffer_text(&rows);
}

static const char *tiles(struct site *site, const struct site_list *list, uint32_t player,
                         const struct figure_line *latest)
{
    const struct language *language = site->page->language;
    struct buffer out = {.arena = site->page->arena};
    html_add(&out, "<div class=main><dt>%s", translate(language, "Rating"));
    add_status(site->page, &out, &latest->listing);
    html_add(&out, "<dd>");
    add_figure(site, &out, player, latest->edition, &latest->listing);
    add_deviation(&out, &list->listings[player]);
    html_add(&out, "</div>");
    if (list->ranks[player] && latest->listing.rating)
        add_tile(&out, translate(language, "Rank"), list->ranks[player]);
    if (latest->peak)
        add_tile(&out, translate(language, "Peak"), latest->peak);
    add_tile(&out, translate(language, "Games"), latest->listing.games);
    return buffer_text(&out);
}

static int compare_figures(const void *a, const void *b)
{
    return COMPARE((*(const struct figure_line *const *)a)->position,
                   (*(const struct figure_line *const *)b)->position);
}

static struct figures figures_in(struct site *site, const struct site_list *list, uint32_t player)
{
    struct figures figures = {0};
    for (const struct figure_line *line = site->dossiers[player].figures; line; line = line->older)
        if (line->edition->list == list->view.list)
            PUSH(site->page->arena, &figures, line);
    SORT(&figures, compare_figures);
    return figures;
}

static void add_list(struct site *site, struct buffer *out, const struct site_list *list,
                     uint32_t player)
{
    const struct page *page = site->page;
    const struct viewpoint *view = &list->view;
    struct figures figures = figures_in(site, list, player);
    if (figures.count == 0)
        return;
    if (site->lists.count > 1)
        html_add(out, "<h2 class=list id=list-%u>%s</h2>", view->list->key,
                 list_words(site, view->list));
    struct plotted *points = NEW_ARRAY(page->arena, struct plotted, figures.count);
    for (size_t i = 0; i < figures.count; i++)
        points[i] = (struct plotted){figures.items[i]->edition, figures.items[i]->position,
                                     figures.items[i]->listing.rating};
    struct buffer chart = {.arena = page->arena};
    add_chart(page, &chart, view, player, points, figures.count);
    PAGE_FILL(page, out, "web/history.html",
              {"tiles", tiles(site, list, player, figures.items[figures.count - 1])},
              {"chart", buffer_text(&chart)}, {"rows", history_rows(site, view, player, figures)});
}

static const char *ratings_side_by_side(struct site *site, uint32_t player)
{
    struct buffer out = {.arena = site->page->arena};
    for (size_t i = 0; site->lists.count > 1 && i < site->lists.count; i++) {
        const struct site_list *list = &site->lists.items[i];
        if (list->listings[player].rating)
            html_add(&out, "<div><dt><a href=#list-%u>%s</a><dd>%d</div>", list->view.list->key,
                     list->view.list->name, list->listings[player].rating);
    }
    return buffer_text(&out);
}

void add_correction_cells(struct site *site, struct buffer *out, uint32_t player,
                          const struct correction_line *line)
{
    const struct page *page = site->page;
    const struct edition *editions[] = {line->before, line->after};
    const struct listing *sides[] = {&line->was, &line->is};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        html_add(out, "<td>");
        if (!editions[i])
            continue;
        add_figure(site, out, player, editions[i], sides[i]);
        add_deviation(out, sides[i]);
        add_status(page, out, sides[i]);
    }
    html_add(out, "<td>");
    if (line->was.rating && line->is.rating)
        add_change(out, line->is.rating - line->was.rating, 0);
    html_add(out, "<td>");
    if (line->after && line->was.games != line->is.games)
        html_add(out, "%d → ", line->was.games);
    html_add(out, "%d<td class=why>", line->after ? line->is.games : line->was.games);
    if (!line->after)
        html_add(out, "%s\n", SAY(page, "The period was reopened, and the edition withdrawn."));
    else if (line->after->closed_by != line->before->closed_by)
        html_add(out, "%s\n", SAY(page, "the period was reopened: %s", line->why));
    else
        html_add(out, "%s\n", line->why);
}

static void add_corrections(struct site *site, struct buffer *out, uint32_t player)
{
    struct buffer rows = {.arena = site->page->arena};
    for (const struct correction_line *line = site->dossiers[player].corrections; line;
         line = line->older) {
        buffer_format(&rows, "<tr><td>%s%s%s", edition_link(site, line->before),
                      line->after ? " → " : "", line->after ? edition_link(site, line->after) : "");
        if (site->lists.count > 1)
            add_tag(&rows, line->before->list->name);
        add_correction_cells(site, &rows, player, line);
    }
    if (rows.size > 0)
        PAGE_FILL(site->page, out, "web/corrections.html", {"rows", buffer_text(&rows)});
}

static int compare_event_lines(const void *a, const void *b)
{
    return compare_events(&(*(const struct event_line *const *)a)->event->head,
                          &(*(const struct event_line *const *)b)->event->head);
}

/* It also adds the player's games to the pack that site->rows holds. */
static void add_events(struct site *site, struct buffer *out, uint32_t player)
{
    const struct page *page = site->page;
    VECTOR(const struct event_line *) lines = {0};
    for (const struct event_line *line = site->dossiers[player].events; line; line = line->older)
        PUSH(page->arena, &lines, line);
    if (lines.count == 0)
        return;
    SORT(&lines, compare_event_lines);
    html_add(&site->rows, "\036%u\037", player);
    struct buffer rows = {.arena = page->arena};
    for (size_t i = 0; i < lines.count; i++) {
        const struct event_line *line = lines.items[i];
        const struct event_head *head = &line->event->head;
        buffer_add_text(&site->rows, line->results);
        html_add(&rows, "<tr><td>");
        add_event_name(site, &rows, line->event);
        if (line->event->pending)
            html_add(&rows, " <span class=\"tag warn\">%s</span>",
                     SAY(page, "corrected, not yet rated again"));
        html_add(&rows,
                 "<td>%s<td>%u<small> / %u</small><td>%s<small> / %u</small><td class=outcome>",
                 line->event->dates, line->place, head->entrants,
                 points_words(page, line->half_points), line->games);
        add_outcome(page, &rows, head->number, line->parts, line->part_count);
        html_add(&rows, line->part_count ? "\n" : "–\n");
    }
    PAGE_FILL(page, out, "web/player-events.html", {"player", number_text(player, 0).text},
              {"rows", buffer_text(&rows)});
}

static const char *player_facts(struct site *site, uint32_t player, const struct details *details)
{
    const struct page *page = site->page;
    const struct label *label = &site->dossiers[player].label;
    const struct profile *profile = &details->profile;
    struct buffer facts = {.arena = page->arena};
    html_add(&facts, "<li>%s", SAY(page, "ID %s", label->id));
    if (*profile->club && site->owners[player] == player)
        html_add(&facts, "<li><a href=\"../%s\">%s</a>", club_file(site, profile->club).text,
                 profile->club);
    if (*profile->federation)
        html_add(&facts, "<li>%s", profile->federation);
    if (profile->birth_year)
        html_add(&facts, "<li>%s", SAY(page, "Born %d", profile->birth_year));
    else if (details->age)
        html_add(&facts, "<li>%s", SAY(page, "%s in %d", birth_words(site, details), site->year));
    if (label->fide_id)
        html_add(&facts, "<li>%s", SAY(page, "FIDE ID %lld", (long long)label->fide_id));
    return buffer_text(&facts);
}

static void add_mergers(struct site *site, struct buffer *out, uint32_t player)
{
    const struct page *page = site->page;
    if (site->owners[player] != player) {
        uint32_t owner = site->owners[player];
        buffer_format(
            out, "<p class=notice>%s</p>",
            SAY(page, "This record has been merged into that of %s.", player_link(site, owner)));
    }
    for (uint32_t record = site->dossiers[player].merged; record && site->owners[player] == player;
         record = site->dossiers[record].merged) {
        if (!site->dossiers[record].has_page)
            continue;
        const char *link = html(page->arena, "<a href=\"%s\">%s</a>",
                                shelf_link(site, &site->player_shelf, 0, record).text,
                                site->dossiers[record].label.id);
        buffer_format(out, "<p class=hint>%s</p>",
                      SAY(page, "The record with ID %s has been merged into this one.", link));
    }
}

static void write_player_page(struct site *site, uint32_t player)
{
    const struct page *page = site->page;
    const char *name = site->dossiers[player].label.name;
    struct details details = public_details(site, player, moment_now(site->book), site->year);
    page_begin(site, false);
    const char *title = details.profile.title;
    PAGE_FILL(page, &site->body, "web/player.html",
              {"title", *title ? html(page->arena, "<abbr>%s</abbr> ", title) : ""},
              {"name", html(page->arena, "%s", name)},
              {"facts", player_facts(site, player, &details)},
              {"ratings", ratings_side_by_side(site, player)});
    add_mergers(site, &site->body, player);
    for (size_t i = 0; i < site->lists.count; i++)
        add_list(site, &site->body, &site->lists.items[i], player);
    add_corrections(site, &site->body, player);
    add_events(site, &site->body, player);
    page_shelve(site, &site->player_shelf, 0, player, name);
}

/* Someone whom a replaced report has dropped from their only event keeps their page. */
static bool had_page(const struct site *site, uint32_t player)
{
    return site->owners[player] &&
           folder_had(site->folder,
                      shelf_name("", &site->player_shelf, "", 0, player, ".html").text);
}

void write_player_pages(struct site *site)
{
    const struct page *page = site->page;
    for (uint32_t player = 1; player <= site->last_player; player++)
        if (had_page(site, player))
            site->dossiers[player].has_page = site->dossiers[site->owners[player]].has_page = true;
    for (uint32_t player = 1; player <= site->last_player && !failed(site->office->err); player++) {
        if (site->dossiers[player].has_page)
            write_player_page(site, player);
        if ((player + 1) % PLAYERS_IN_GAMES_PACK == 0 || player == site->last_player)
            save_rows(site, html(page->arena, "games/%u.js", player / PLAYERS_IN_GAMES_PACK));
        progress_show(site->office->progress, "Players", player, site->last_player);
    }
    shelf_close(site, &site->player_shelf);
    page_begin(site, true);
    PAGE_FILL(page, &site->body, "web/games.html",
              {"span", number_text(PLAYERS_IN_GAMES_PACK, 0).text});
    page_save(site, "games.html", SAY(page, "Games"));
}
