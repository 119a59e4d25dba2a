/* A list on any date, its files, and the editions. */
#include "base/system.h"
#include "desk/pages/pages.h"
#include "formats/text/writing.h"
#include "office/lookup/edition_choice.h"
#include "office/periods/names.h"
#include "present/list_formats.h"

enum {
    OLDEST = 150
};

static const struct download {
    const char *format;
    const char *ending;
    const char *words;
} downloads[] = {
    {"xlsx", ".xlsx", "Excel"},
    {"csv", ".csv", "CSV"},
    {"fide-txt", ".txt", "Swiss-Manager"},
    {"vega", "-vega.csv", "Vega"},
    {"iccf", "-iccf.csv", "ICCF"},
};

void add_downloads(struct visit *visit, const struct edition *edition, const char *filter)
{
    ADD(visit, "<p id=files class=downloads>Download for");
    for (size_t i = 0; i < COUNT_OF(downloads); i++)
        ADD(visit, " <a href=\"list-file?edition=%s&amp;format=%s%s\">%s</a>", edition->name,
            downloads[i].format, filter, downloads[i].words);
    ADD(visit, "</p>");
}

static struct list_filter typed_filter(struct visit *visit)
{
    return (struct list_filter){.club = typed(visit, "club"),
                                .sex = *text_or(typed(visit, "sex"), ""),
                                .under = typed_number(visit, "under", OLDEST)};
}

static const char *filter_arguments(struct visit *visit)
{
    static const char *const names[] = {"club", "sex", "under"};
    struct buffer text = {.arena = visit->arena};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (typed(visit, names[i]))
            buffer_format(&text, "&%s=%s", names[i],
                          address_text(visit->arena, typed(visit, names[i])));
    return buffer_text(&text);
}

static void add_filters(struct visit *visit)
{
    static const struct menu_item sexes[] = {{"", "All"}, {"f", "Women"}, {"m", "Men"}, {0}};
    static const struct menu_item ages[] = {
        {"", "All"},   {"10", "U10"}, {"12", "U12"}, {"14", "U14"},
        {"16", "U16"}, {"18", "U18"}, {"20", "U20"}, {0}};
    ADD(visit, "<form class=\"card fields tight\" action=list>");
    if (typed(visit, "edition"))
        add_hidden(visit, "edition", typed(visit, "edition"));
    FIELD(visit, "on", "Valid on", FIELD_DATE);
    FIELD(visit, "known", "As known on", FIELD_DATE);
    FIELD(visit, "club", "Club");
    FIELD(visit, "sex", "Sex", FIELD_MENU, .menu = sexes);
    FIELD(visit, "under", "Age", FIELD_MENU, .menu = ages);
    ADD(visit, "<button>Show</button></form>");
}

static bool show_list(struct visit *visit)
{
    struct office *office = &visit->office;
    struct list_filter filter = typed_filter(visit);
    day on = typed_day(visit, "on");
    day known = typed_day(visit, "known");
    size_t first = first_row(visit);
    add_tabs(visit, lookup_tabs);
    if (office->list->editions.count == 0) {
        ADD(visit, "<p class=empty>No list has been published yet. <a href=today>Today</a> says "
                   "what to do next.</p>");
        return true;
    }
    struct edition *edition =
        choose_edition(office, on ? NULL : typed(visit, "edition"), on, known);
    if (!edition)
        return false;
    note_fate(office, edition);
    visit->title = WORDS(visit, "The list for %s", edition->period.name);
    html_add(&visit->facts, "<li>Edition %s%s<li>Valid %s<li>%s", edition->name,
             edition->taken_over ? ", taken over" : "",
             dates_words(visit, edition->valid_from, edition->valid_until),
             counted(visit, edition->players, "player"));
    if (edition_revised(edition))
        add_action(visit, WORDS(visit, "changes?edition=%s", edition->name), "What was corrected");
    add_filters(visit);
    add_downloads(visit, edition, filter_arguments(visit));
    filter.top = first + ROWS_TO_A_PAGE + 1;
    struct ranking ranking = rank_players(office, edition, &filter, visit->arena);
    if (ranking.count <= first)
        ADD(visit, "<p class=empty>Nobody on this list fits.</p>");
    else
        add_ranking(visit, edition, &ranking, first);
    add_pager(visit, first, ranking.count == filter.top);
    ADD(visit, "<p class=hint>Follow a rating to its calculation. Digest <code>%s</code></p>",
        digest_text(edition_digest(office->book, edition)).text);
    return true;
}

static bool send_list_file(struct visit *visit)
{
    struct office *office = &visit->office;
    const struct download *download = downloads;
    while (download + 1 < downloads + COUNT_OF(downloads) &&
           !text_equal(download->format, typed(visit, "format")))
        download++;
    struct list_filter filter = typed_filter(visit);
    struct edition *edition = find_edition(office, typed(visit, "edition"));
    if (!edition)
        return false;
    struct ranking ranking = rank_players(office, edition, &filter, visit->arena);
    const struct list_layout *layout = list_layout_named(download->format);
    struct memory_stream file;
    FILE *out = memory_stream_open(&file);
    if (!layout && download != downloads)
        fputs(BYTE_ORDER_MARK, out);
    if (text_equal(download->format, "csv"))
        fputs(BYTE_ORDER_MARK, out);
    if (layout)
        list_export(out, layout, office, edition, &ranking, visit->arena);
    else
        list_write(out, download == downloads ? FORMAT_WORKBOOK : FORMAT_CSV, office, edition,
                   &ranking, visit->arena);
    return offer_download(
        visit, WORDS(visit, "%s-%s%s", edition->list->name, edition->name, download->ending),
        &file);
}

static bool show_editions(struct visit *visit)
{
    struct office *office = &visit->office;
    struct editions all = editions_by_period(office->list->editions, visit->arena);
    size_t first = first_row(visit);
    add_tabs(visit, lookup_tabs);
    if (all.count == 0) {
        ADD(visit, "<p class=empty>No list has been published yet.</p>");
        return true;
    }
    begin_table(visit, "Edition|State|Published|Valid from|#Players|");
    for (size_t row = first; row < MIN(all.count, first + ROWS_TO_A_PAGE); row++) {
        const struct edition *edition = all.items[all.count - 1 - row];
        const char *state = edition_state(office->book, edition);
        ADD(visit, "<tr><td>");
        add_edition_link(visit, edition);
        ADD(visit, "<td><span class=\"tag%s\">%s</span>",
            text_equal(state, "current")       ? " good"
            : text_equal(state, "out of date") ? " warn"
                                               : "",
            state);
        ADD(visit, edition->taken_over ? " <span class=tag>taken over</span>" : " ");
        ADD(visit, "<td>%s<td>%s<td class=n>%u<td class=n>", date_words(visit, edition->published),
            date_words(visit, edition->valid_from), edition->players);
        if (edition_revised(edition))
            ADD(visit, "<a href=\"changes?edition=%s\">What was corrected</a>", edition->name);
    }
    end_table(visit);
    add_pager(visit, first, all.count > first + ROWS_TO_A_PAGE);
    return true;
}

const struct route list_routes[] = {
    {"list", SECTION_LOOKUP, "The list", .run = show_list},
    {"list-file", SECTION_LOOKUP, "Download a list", .run = send_list_file},
    {"editions", SECTION_LOOKUP, "Editions", "Every list that was ever published is kept.",
     .run = show_editions},
    {0},
};
