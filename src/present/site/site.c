/* The order of the work: each edition with its calculations, then the events, and last the players,
 * whose pages gather what those have found. */
#include "present/site/site.h"

#include "base/embedded.h"
#include "book/journal.h"
#include "book/register.h"
#include "book/standings.h"
#include "present/site/pages.h"

/* How many keys share a pack. A visitor loads a whole pack to see one page. */
enum {
    PLAYERS_IN_PACK = 128,
    EVENTS_IN_PACK = 16,
    CALCULATIONS_IN_PACK = 512,
};

/* By player; all zero for a NULL edition. */
static const struct listing *listings_of(struct site *site, struct edition *edition,
                                         struct arena *arena)
{
    uint32_t last = players_last_key(site->book);
    struct listing *listings = NEW_ARRAY(arena, struct listing, (size_t)last + 1);
    const struct standing **standings =
        standings_table(site->book, edition_standings(site->book, edition), arena);
    for (uint32_t player = 1; player <= last; player++)
        listings[player] = edition_listing(site->book, edition, player, standings[player]);
    return listings;
}

/* Whose figures the edition's period wrote, or time alone changed. */
static const bool *players_with_news(struct site *site, const struct viewpoint *view,
                                     const struct edition_sheet *sheet, struct arena *arena)
{
    const struct period *period = &sheet->edition->period;
    const struct listing *before = listings_of(site, viewpoint_before(view, period->first), arena);
    struct standings *standings = edition_standings(site->book, sheet->edition);
    uint32_t last = players_last_key(site->book);
    bool *news = NEW_ARRAY(arena, bool, (size_t)last + 1);
    for (uint32_t player = 1; player <= last; player++) {
        const struct standing *standing = standing_of(standings, player);
        news[player] =
            (standing && standing->period_last == period->last) ||
            (!sheet->later && listings_differ(&before[player], &sheet->listings[player]));
    }
    return news;
}

/* A superseded edition gets only the calculations that its successor put right. */
static void write_calculations(struct site *site, const struct viewpoint *view,
                               struct edition_sheet *sheet, struct arena *arena)
{
    struct edition *edition = sheet->edition;
    const struct explainer *explainer =
        explainer_new(site->office, edition, players_with_news(site, view, sheet, arena), arena);
    if (!explainer)
        return;
    sheet->input = explainer_input(explainer);
    const struct listing *later = sheet->later ? listings_of(site, sheet->later, arena) : NULL;
    uint32_t position = 0;
    while (view->editions.items[position]->period.last < edition->period.last)
        position++;
    uint32_t last = players_last_key(site->book);
    for (uint32_t player = 1; player <= last && !failed(site->office->err); player++) {
        struct dossier *dossier = &site->dossiers[player];
        const struct listing *listing = &sheet->listings[player];
        if (!explainer_knows(explainer, player) || dossier->owner != player ||
            (later && !listings_differ(listing, &later[player])))
            continue;
        const struct standing *standing =
            standing_of(edition_standings(site->book, edition), player);
        struct figure_line *line = NEW(site->office->arena, struct figure_line);
        *line = (struct figure_line){.older = dossier->figures,
                                     .edition = edition,
                                     .listing = *listing,
                                     .peak = standing ? standing->peak : 0,
                                     .position = position,
                                     .superseded = later != NULL};
        dossier->figures = line;
        write_calculation_page(site, sheet, player, explainer);
        progress_show(site->office->progress, "Editions", site->editions_done * last + player,
                      site->edition_count * last);
    }
}

static struct edition *earlier_edition(const struct edition *edition)
{
    const struct editions *all = &edition->list->editions;
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i]->period.last == edition->period.last &&
            later_edition(all->items[i]) == edition)
            return all->items[i];
    return NULL;
}

static void write_edition(struct site *site, struct site_list *list, struct edition *edition,
                          struct arena *arena)
{
    struct edition_sheet sheet = {
        .edition = edition,
        .earlier = earlier_edition(edition),
        .later = later_edition(edition),
        .ranking = rank_players(site->office, edition, &(struct list_filter){0}, arena),
        .listings = listings_of(site, edition, arena)};
    if (sheet.earlier)
        sheet.earlier_listings = listings_of(site, sheet.earlier, arena);
    if (!edition->withdrawn_by)
        write_calculations(site, &list->view, &sheet, arena);
    if (failed(site->office->err))
        return;
    write_list_files(site, &sheet, arena);
    write_edition_page(site, &sheet);
    if (edition != viewpoint_before(&list->view, LAST_DAY))
        return;
    write_list_page(site, edition->list, &sheet);
    for (size_t i = 0; i < sheet.ranking.count; i++)
        list->ranks[sheet.ranking.items[i].player] = (uint32_t)i + 1;
}

static void write_list(struct site *site, struct site_list *list)
{
    struct office *office = site->office;
    const struct editions *editions = &list->view.list->editions;
    for (size_t i = 0; i < editions->count && !failed(office->err); i++) {
        struct arena arena = {0};
        write_edition(site, list, editions->items[i], &arena);
        arena_free(&arena);
        standings_trim(site->book);
        site->editions_done++;
    }
    if (list->view.editions.count == 0)
        write_list_page(site, list->view.list, NULL);
    const struct edition *stale = viewpoint_first_stale(&list->view);
    if (stale) {
        note(office->notes, "corrections have put the %s list out of date from %s on",
             list->view.list->name, stale->name);
        offer(office->notes, WAY_REPUBLISH, NULL,
              "bring it up to date before you build the site again");
    }
}

static void write_players(struct site *site)
{
    uint32_t last = players_last_key(site->book);
    for (uint32_t player = 1; player <= last && !failed(site->office->err); player++) {
        if (site->dossiers[player].has_page)
            write_player_page(site, player);
        progress_show(site->office->progress, "Players", player, last);
    }
    shelf_close(site, &site->players);
}

static void copy_style_and_scripts(struct site *site)
{
    for (const struct embedded_file *file = NULL; (file = embedded_next("web/", file));)
        if (!text_ends_with(file->path, ".html"))
            folder_add(site->folder, file->path + strlen("web/"), file->text, file->size);
}

static struct shelf new_shelf(struct site *site, const char *folder, bool packed, uint32_t span)
{
    return (struct shelf){
        .folder = folder, .pack_span = packed ? span : 0, .text.arena = site->office->arena};
}

static void survey(struct site *site, size_t pack_above)
{
    struct office *office = site->office;
    uint32_t last = players_last_key(site->book);
    players_load_labels(site->book);
    players_load_profiles(site->book);
    site->dossiers = NEW_ARRAY(office->arena, struct dossier, (size_t)last + 1);
    for (uint32_t player = 1; player <= last; player++) {
        uint32_t owner = player_survivor(site->book, player, journal_now(site->book));
        bool erased = text_equal(player_label(site->book, owner)->name, ERASED_NAME);
        site->dossiers[player].owner = erased ? 0 : owner;
    }
    size_t figures = 0;
    const struct lists *lists = book_lists(site->book);
    for (size_t l = 0; l < lists->count; l++) {
        PUSH(office->arena, &site->lists,
             (struct site_list){viewpoint_now(office, lists->items[l]),
                                NEW_ARRAY(office->arena, uint32_t, (size_t)last + 1)});
        site->edition_count += (int64_t)lists->items[l]->editions.count;
        for (size_t i = 0; i < lists->items[l]->editions.count; i++)
            figures += lists->items[l]->editions.items[i]->players;
    }
    size_t events = event_next_number(site->book) - 1;
    site->players = new_shelf(site, "players/", last > pack_above, PLAYERS_IN_PACK);
    site->events = new_shelf(site, "events/", events > pack_above, EVENTS_IN_PACK);
    site->calculations =
        new_shelf(site, "calculations/", figures > pack_above, CALCULATIONS_IN_PACK);
}

bool site_build(struct office *office, const struct site_request *request,
                struct folder_counts *counts)
{
    if (book_lists(office->book)->count == 0)
        return FAIL(office->err, "the book has no list") ||
               OFFER(office->err, WAY_INIT, NULL, "make one");
    struct arena page_arena = {0};
    struct site site = {.office = office,
                        .book = office->book,
                        .title = request->title,
                        .folder = folder_open(office, request->path),
                        .rows.arena = office->arena,
                        .arena = &page_arena,
                        .body.arena = office->arena};
    if (!site.folder)
        return false;
    site.packs = packs_new(site.folder, office->arena);
    survey(&site, request->pack_above);
    copy_style_and_scripts(&site);
    write_editions_index(&site);
    for (size_t i = 0; i < site.lists.count; i++)
        write_list(&site, &site.lists.items[i]);
    shelf_close(&site, &site.calculations);
    write_event_pages(&site);
    write_players(&site);
    packs_flush(site.packs);
    arena_free(&page_arena);
    return folder_finish(site.folder, counts);
}
