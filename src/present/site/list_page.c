/* An edition's list: the table, the files behind it, and the page of the current one. */
#include <stdlib.h>

#include "base/system.h"
#include "present/list_formats.h"
#include "present/site/pages.h"

enum {
    ROWS_IN_PAGE = 100 /* web/list.js draws these again, and any others */
};

/* A club and a year of birth could tell who an erased player was. */
static struct profile profile_in(const struct site *site, const struct edition_sheet *sheet,
                                 const struct ranked_player *row)
{
    if (site->dossiers[row->player].owner == 0)
        return (struct profile){.federation = "", .club = "", .title = ""};
    return player_profile(site->book, row->player, edition_moment(sheet->edition));
}

static void add_row(struct site *site, struct buffer *out, const struct edition_sheet *sheet,
                    size_t index)
{
    const struct ranked_player *row = &sheet->ranking.items[index];
    struct profile profile = profile_in(site, sheet, row);
    html_add(out, "<tr><td>%zu<td>", index + 1);
    if (*profile.title)
        html_add(out, "<abbr>%s</abbr> ", profile.title);
    add_player(site, out, row->player, row->label->name);
    add_status(out, &row->listing);
    html_add(out, "<td>%s<td>%s<td>%s<td>", row->label->id, profile.club,
             profile.birth_year ? number_text(profile.birth_year, 0).text : "");
    add_rating(out, &row->listing);
    if (row->listing.deviation)
        html_add(out, "<small> ±%d</small>", row->listing.deviation);
    html_add(out, "<td>");
    if (row->listing.has_change)
        add_change(out, row->listing.change, 0);
    html_add(out, "<td>%d<td>%d\n", row->listing.period_games, row->listing.games);
}

const char *list_table(struct site *site, const struct edition_sheet *sheet)
{
    struct arena *arena = site->arena;
    size_t shown = MIN(sheet->ranking.count, ROWS_IN_PAGE);
    struct buffer rows = {.arena = arena};
    for (size_t i = 0; i < shown; i++)
        add_row(site, &rows, sheet, i);
    struct buffer table = {.arena = arena};
    FILL(&table, "web/table.html", {"root", site->root},
         {"pack", edition_file(sheet->edition, "js").text},
         {"year", html(arena, "%d", date_of(sheet->edition->valid_from).year)},
         {"count", html(arena, "%zu of %zu players", shown, sheet->ranking.count)},
         {"rows", buffer_text(&rows)});
    return buffer_text(&table);
}

static void add_field(struct buffer *text, const char *field)
{
    buffer_add_text(text, text_printable(text->arena, field, false));
    buffer_add(text, "\t", 1);
}

/* A line of fields for each player, in the order that web/list.js reads them. */
static void pack_rows(struct site *site, const struct edition_sheet *sheet)
{
    struct buffer *text = &site->rows;
    for (size_t i = 0; i < sheet->ranking.count; i++) {
        const struct ranked_player *row = &sheet->ranking.items[i];
        const struct listing *listing = &row->listing;
        struct profile profile = profile_in(site, sheet, row);
        add_field(text, player_link(site, row->player).text);
        add_field(text, row->label->id);
        add_field(text, row->label->name);
        add_field(text, profile.title);
        add_field(text, profile.club);
        add_field(text, (char[]){profile.sex, '\0'});
        html_add(text, "%d\t%d\t%d\t%s\t%d\t%d\t%s\t%d\n", profile.birth_year, listing->rating,
                 listing->deviation,
                 listing->has_change ? number_text(listing->change, 0).text : "",
                 listing->period_games, listing->games, listing->status, listing->inactive);
    }
    packs_add(site->packs, edition_file(sheet->edition, "js").text, text);
}

static void write_csv(struct site *site, const struct edition_sheet *sheet, struct arena *arena)
{
    struct memory_stream csv;
    bool made = list_write(memory_stream_open(&csv), FORMAT_CSV, site->office, sheet->edition,
                           &sheet->ranking, arena);
    memory_stream_close(&csv);
    if (made)
        folder_add(site->folder, edition_file(sheet->edition, "csv").text, csv.bytes, csv.size);
    free(csv.bytes);
}

void write_list_files(struct site *site, const struct edition_sheet *sheet, struct arena *arena)
{
    page_begin(site, true);
    pack_rows(site, sheet);
    write_csv(site, sheet, arena);
}

static const char *list_tiles(struct site *site, const struct edition_sheet *sheet)
{
    int64_t played = 0;
    for (size_t i = 0; i < sheet->ranking.count; i++)
        played += sheet->ranking.items[i].listing.period_games > 0;
    int64_t games = 0;
    for (size_t e = 0; e < sheet->input->event_count; e++)
        for (size_t i = 0; i < sheet->input->events[e].game_count; i++)
            games += result_is_played(sheet->input->events[e].games[i].result);
    struct buffer tiles = {.arena = site->arena};
    add_tile(&tiles, "On the list", (int64_t)sheet->ranking.count);
    if (!sheet->edition->taken_over) {
        add_tile(&tiles, "With games", played);
        add_tile(&tiles, "Events", (int64_t)sheet->input->event_count);
        add_tile(&tiles, "Games", games);
    }
    return buffer_text(&tiles);
}

void write_list_page(struct site *site, const struct list *list, const struct edition_sheet *sheet)
{
    struct arena *arena = site->arena;
    page_begin(site, true);
    const char *title = list_words(site, list);
    if (sheet) {
        const struct edition *edition = sheet->edition;
        struct buffer link = {.arena = arena};
        add_edition(site, &link, edition);
        title = arena_format(arena, "%s %s", title, edition->period.name);
        FILL(&site->body, "web/list.html", {"title", html(arena, "%s", title)},
             {"valid", day_words(arena, edition->valid_from)}, {"edition", buffer_text(&link)},
             {"csv", edition_file(edition, "csv").text}, {"tiles", list_tiles(site, sheet)},
             {"table", list_table(site, sheet)});
    } else {
        FILL(&site->body, "web/no-list.html", {"title", html(arena, "%s", title)});
    }
    page_save(site, list_file(site, list).text, title);
}
