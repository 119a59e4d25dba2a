/* The best of a list's latest edition: women, juniors, and those who gained most. */
#include "present/site/pages.h"

enum {
    TOP_ROWS = 20,
    JUNIORS_UNDER = 20,
};

static void add_top(struct site *site, struct buffer *out, const struct edition *edition,
                    const char *id, const char *title, const struct ranking *ranking)
{
    const struct page *page = site->page;
    struct buffer rows = {.arena = page->arena};
    for (size_t i = 0; i < MIN(ranking->count, TOP_ROWS) && ranking->items[i].listing.rating; i++) {
        const struct ranked_player *row = &ranking->items[i];
        html_add(&rows, "<tr><td>%zu<td>", i + 1);
        add_player(page, &rows, row->player);
        add_status(page, &rows, &row->listing);
        html_add(&rows, "<small class=who>%s</small><td>%d<td>",
                 ranked_profile(site->book, edition, row).club, row->listing.rating);
        if (row->listing.has_change)
            add_change(&rows, row->listing.change, 0);
        html_add(&rows, "\n");
    }
    if (rows.size > 0)
        PAGE_FILL(page, out, "web/top-table.html", {"id", id}, {"title", title},
                  {"rows", buffer_text(&rows)});
}

/* Among equals, the order of the list. */
static int compare_gains(const void *a, const void *b)
{
    return COMPARE(((const struct ranked_player *)b)->listing.change,
                   ((const struct ranked_player *)a)->listing.change);
}

static void add_tops(struct site *site, struct buffer *out, const struct shown_edition *shown)
{
    const struct page *page = site->page;
    struct edition *edition = shown->edition;
    struct ranking women =
        public_ranking(site, edition, &(struct list_filter){.sex = 'f'}, page->arena);
    struct ranking juniors =
        public_ranking(site, edition, &(struct list_filter){.under = JUNIORS_UNDER}, page->arena);
    struct ranking gainers = {0};
    for (size_t i = 0; i < shown->ranking.count; i++)
        if (shown->ranking.items[i].listing.has_change &&
            shown->ranking.items[i].listing.change > 0)
            PUSH(page->arena, &gainers, shown->ranking.items[i]);
    SORT(&gainers, compare_gains);
    add_top(site, out, edition, "women", SAY(page, "Women"), &women);
    add_top(site, out, edition, "juniors", SAY(page, "Juniors (U%d)", JUNIORS_UNDER), &juniors);
    add_top(site, out, edition, "gainers", SAY(page, "Biggest gains"), &gainers);
    add_top(site, out, edition, "all", SAY(page, "All players"), &shown->ranking);
}

void write_top_page(struct site *site, const struct site_list *list,
                    const struct shown_edition *shown)
{
    const struct page *page = site->page;
    page_begin(site, true);
    struct buffer facts = {.arena = page->arena};
    struct buffer tables = {.arena = page->arena};
    html_add(&facts, "<li>");
    if (shown) {
        ADD_SENTENCE(page, &facts, "Edition %s", edition_link(site, shown->edition));
        add_tops(site, &tables, shown);
    } else {
        ADD_SENTENCE(page, &facts, "No edition has been published yet.");
    }
    for (size_t i = 0; i < site->lists.count; i++) {
        const struct list *other = site->lists.items[i].view.list;
        if (other != list->view.list)
            html_add(&facts, "<li><a href=\"%s\">%s</a>", top_file(other).text,
                     list_words(site, other));
    }
    PAGE_FILL(page, &site->body, "web/top.html",
              {"list", html(page->arena, "%s", list_words(site, list->view.list))},
              {"facts", buffer_text(&facts)}, {"tables", buffer_text(&tables)});
    page_save(site, top_file(list->view.list).text, SAY(page, "Top players"));
}
