/* A player: details, history and games; and the calculation behind a rating. */
#include "book/standings.h"
#include "desk/pages/pages.h"
#include "office/appeals/dispute.h"
#include "office/lookup/edition_choice.h"
#include "office/lookup/encounters.h"
#include "office/people/details.h"
#include "office/periods/names.h"

enum {
    PERIODS_UNFOLDED = 12
};

static void add_fact(struct visit *visit, const char *lead, const char *text)
{
    if (!text_empty(text))
        html_add(&visit->facts, "<li>%s%s", lead, text);
}

static void add_detail(struct visit *visit, const char *name, struct buffer *text)
{
    if (text->size > 0)
        ADD(visit, "<dt>%s<dd>%s", name, buffer_text(text));
}

static void add_overview(struct visit *visit, const struct viewpoint *view, uint32_t player,
                         const struct history *history)
{
    struct office *office = &visit->office;
    const struct lists *lists = book_lists(office->book);
    struct page page = site_page(visit);
    ADD(visit, "<section class=\"card overview\"><dl class=tiles>");
    struct listing listing = listing_in(office->book, viewpoint_before(view, LAST_DAY), player);
    ADD(visit, "<div class=main><dt>Rating<dd>");
    add_rating(&visit->body, &listing);
    if (listing.status)
        add_status(&page, &visit->body, &listing);
    ADD(visit, "</div>");
    add_tile(&visit->body, "Games", listing.games);
    for (size_t i = 0; i < lists->count; i++) {
        int32_t rating =
            listing_in(office->book, latest_edition(office, lists->items[i]), player).rating;
        if (lists->items[i] != view->list && rating)
            add_tile(&visit->body, lists->items[i]->name, rating);
    }
    ADD(visit, "</dl>");
    struct plotted *points = NEW_ARRAY(visit->arena, struct plotted, history->count);
    size_t count = 0;
    for (size_t i = 0, position = 0; i < history->count; i++) {
        const struct history_line *line = &history->items[i];
        while (position < view->editions.count &&
               view->editions.items[position]->period.last < line->edition->period.last)
            position++;
        if (!line->superseded)
            points[count++] =
                (struct plotted){line->edition, (uint32_t)position, line->listing.rating};
    }
    if (count > 0)
        add_chart(&page, &visit->body, view, player, points, count);
    ADD(visit, "</section>");
}

static void add_history_rows(struct visit *visit, uint32_t player, const struct history_line *lines,
                             size_t count)
{
    struct page page = site_page(visit);
    begin_table(visit, "Edition|#Rating|#Change|#Games|#In all");
    for (size_t i = count; i-- > 0;) {
        const struct history_line *line = &lines[i];
        ADD(visit, line->superseded ? "<tr class=old><td>" : "<tr><td>");
        add_edition_link(visit, line->edition);
        if (line->superseded)
            ADD(visit, " <span class=tag>%s</span>",
                line->edition->withdrawn_by ? "withdrawn" : "superseded");
        add_status(&page, &visit->body, &line->listing);
        ADD(visit, "<td class=n><a class=figure href=\"calculation?edition=%s&amp;player=%u\">",
            line->edition->name, player);
        add_rating(&visit->body, &line->listing);
        ADD(visit, "</a><td class=n>");
        if (line->listing.has_change)
            add_change(&visit->body, line->listing.change, 0);
        add_figure(visit, line->listing.period_games);
        add_figure(visit, line->listing.games);
    }
    end_table(visit);
}

static void add_history(struct visit *visit, uint32_t player, const struct history *history)
{
    size_t folded = history->count - MIN(history->count, PERIODS_UNFOLDED);
    ADD(visit, "<h2>History <small>Follow a rating to its calculation.</small></h2>");
    add_history_rows(visit, player, history->items + folded, history->count - folded);
    if (folded == 0)
        return;
    ADD(visit, "<details><summary>%s</summary>", counted(visit, folded, "earlier edition"));
    add_history_rows(visit, player, history->items, folded);
    ADD(visit, "</details>");
}

void add_player_games(struct visit *visit, uint32_t player, day first_day, day last_day,
                      const char *link_words)
{
    struct viewpoint view = viewpoint_now(&visit->office, visit->office.list);
    struct encounters games = player_encounters(&view, player, EVERYONE, visit->arena);
    struct page page = site_page(visit);
    size_t count = 0;
    for (size_t i = 0; i < games.count; i++)
        if (games.items[i].rated_on >= first_day && games.items[i].rated_on <= last_day)
            games.items[count++] = games.items[i];
    size_t first = first_row(visit);
    if (count <= first) {
        ADD(visit, "<p class=empty>The book has none.</p>");
        return;
    }
    begin_table(visit, "Date|Event|#Round|Opponent|#Colour|#Score|");
    for (size_t row = first; row < MIN(count, first + ROWS_TO_A_PAGE); row++) {
        const struct encounter *met = &games.items[count - 1 - row];
        ADD(visit, "<tr><td class=\"quiet whole\">%s<td>", date_words(visit, met->date));
        add_event_link(visit, met->event);
        add_figure(visit, met->game.round);
        ADD(visit, "<td>");
        add_player_name(visit, met->opponent);
        ADD(visit, "<td class=\"n quiet\">%s<td class=n><b>%s</b>",
            colour_letter(&page, &met->game), crosstable_score(&met->game));
        add_correct_link(visit, met->event->number, met->game.number, link_words);
    }
    end_table(visit);
    add_pager(visit, first, count > first + ROWS_TO_A_PAGE);
}

static void add_upkeep(struct visit *visit, uint32_t player, bool retired)
{
    struct office *office = &visit->office;
    struct player_file file = read_player_file(office, player);
    ADD(visit, "<h2>The record</h2>");
    if (file.ids.size + file.spellings.size + file.outside.size > 0) {
        ADD(visit, "<dl class=\"card compare\">");
        add_detail(visit, "Other IDs", &file.ids);
        add_detail(visit, "Also spelt", &file.spellings);
        add_detail(visit, "Outside ratings", &file.outside);
        ADD(visit, "</dl>");
    }
    ADD(visit, "<div class=onward>");
    add_button(visit, WORDS(visit, "correct-rating?player=%u", player), "Correct a rating");
    add_button(visit, WORDS(visit, "correct-player?player=%u", player), "Correct the past");
    add_button(
        visit,
        WORDS(visit, "merge?from=%s", address_text(visit->arena, player_mention(office, player))),
        "Merge into another");
    struct player_keys records =
        player_records(office->book, player, journal_now(office->book), visit->arena);
    for (size_t i = 1; i < records.count; i++) {
        const char *id = player_label(office->book, records.items[i])->id;
        add_button(
            visit,
            WORDS(visit, "unmerge?player=%u&record=%s", player, address_text(visit->arena, id)),
            WORDS(visit, "Undo the merger of %s", id));
    }
    add_button(visit, WORDS(visit, "retire?player=%u", player),
               retired ? "Put back on the lists" : "Leave off the lists");
    add_button(visit, WORDS(visit, "erase?player=%u", player), "Erase");
    ADD(visit, "</div>");
}

static bool show_player(struct visit *visit)
{
    struct office *office = &visit->office;
    uint32_t player = linked_player(visit, "player");
    if (!player)
        return false;
    struct person person = person_of_player(office->book, player);
    bool retired = player_profile(office->book, player, moment_now(office->book)).retired;
    visit->title = arena_text(visit->arena, person.name);
    add_fact(visit, "", person.title);
    add_fact(visit, "ID ", person.id);
    add_fact(visit, "", person.club);
    add_fact(visit, "", person.federation);
    add_fact(visit, "Born ", birth_text(visit->arena, &person));
    add_fact(visit, "FIDE ", person.fide_id ? number_text(person.fide_id, 0).text : NULL);
    add_fact(visit, "", retired ? "Left off the lists" : NULL);
    add_action(visit, WORDS(visit, "edit-player?player=%u", player), "Edit");
    add_action(visit,
               WORDS(visit, "open-appeal?appellant=%s",
                     address_text(visit->arena, player_mention(office, player))),
               "Record an appeal");
    struct viewpoint view = viewpoint_now(office, office->list);
    struct history history = player_history(&view, player, true, visit->arena);
    note_out_of_date(&view, viewpoint_before(&view, LAST_DAY));
    add_overview(visit, &view, player, &history);
    if (history.count > 0)
        add_history(visit, player, &history);
    add_upkeep(visit, player, retired);
    ADD(visit, "<h2>Games</h2>");
    add_player_games(visit, player, NO_DAY, LAST_DAY, "Correct");
    return true;
}

static void add_calculation(struct visit *visit, uint32_t player,
                            const struct player_calculation *calculation)
{
    struct page page = site_page(visit);
    visit->title = player_label(visit->office.book, player)->name;
    add_action(visit, WORDS(visit, "player?player=%u", player), "Their page");
    ADD(visit, "<article class=calculation>");
    add_explanation(&page, &visit->body, calculation->explanation, calculation->input);
    ADD(visit, "</article>");
}

static bool show_forecast(struct visit *visit, uint32_t player)
{
    struct period period;
    struct forecast earlier;
    struct player_calculation calculation;
    struct viewpoint view = viewpoint_now(&visit->office, visit->office.list);
    if (!find_period(&visit->office, typed(visit, "open"), &period))
        return false;
    if ((viewpoint_rules(&view, period.last)->rules->chained ||
         period.first > viewpoint_first_open_day(&view)) &&
        put_off(visit, "The calculation"))
        return true;
    if (!forecast_until(&visit->office,
                        MIN(period.first - 1, day_add_months(visit->office.today, 12)), &earlier) ||
        !calculate_player(&earlier.view, &period, player, &calculation, visit->arena))
        return false;
    html_add(&visit->facts, "<li>%s as it stands<li>Not a published rating", period.name);
    add_calculation(visit, player, &calculation);
    return true;
}

static bool show_calculation(struct visit *visit)
{
    struct office *office = &visit->office;
    uint32_t player = linked_player(visit, "player");
    if (player && typed(visit, "open"))
        return show_forecast(visit, player);
    struct edition *edition = player ? find_edition(office, typed(visit, "edition")) : NULL;
    bool as_file = text_equal(visit->route->page, "bundle-file");
    if (edition && edition->rule_version.rules->chained && !as_file &&
        put_off(visit, "The calculation"))
        return true;
    struct dispute dispute;
    if (!edition || !dispute_from_book(office, edition, player, &dispute))
        return false;
    if (as_file) {
        struct memory_stream file;
        bundle_write(memory_stream_open(&file), &dispute.bundle);
        return offer_download(visit, WORDS(visit, "calculation-%s.json", edition->name), &file);
    }
    note_fate(office, edition);
    for (size_t i = 0; i < dispute.differences.count; i++)
        note(&visit->notes, "as published, %s", dispute.differences.items[i]);
    html_add(&visit->facts,
             "<li>The calculation for %s<li><a href=\"list?edition=%s\">Edition %s</a>",
             edition->period.name, edition->name, edition->name);
    if (!dispute.taken_over)
        add_action(visit, WORDS(visit, "bundle-file?edition=%s&player=%u", edition->name, player),
                   "Download it for others to check");
    add_calculation(visit, player,
                    &(struct player_calculation){.explanation = dispute.explanation,
                                                 .input = &dispute.bundle.input});
    return true;
}

const struct route player_routes[] = {
    {"player", SECTION_LOOKUP, "A player", .run = show_player},
    {"calculation", SECTION_LOOKUP, "A calculation", .run = show_calculation},
    {"bundle-file", SECTION_LOOKUP, "A calculation", .run = show_calculation},
    {0},
};
