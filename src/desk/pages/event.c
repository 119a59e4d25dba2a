/* The events, and one event with its crosstable, games and reports. */
#include "book/documents.h"
#include "desk/pages/pages.h"
#include "office/lookup/as_it_stands.h"
#include "office/lookup/encounters.h"
#include "office/periods/names.h"

enum {
    LARGEST_CROSSTABLE = 2000 /* entrants */
};

static int compare_later_first(const void *left, const void *right)
{
    const struct event_head *a = left;
    const struct event_head *b = right;
    return a->end != b->end ? COMPARE(b->end, a->end) : COMPARE(b->number, a->number);
}

static bool show_events(struct visit *visit)
{
    struct office *office = &visit->office;
    struct period period = {.first = NO_DAY, .last = LAST_DAY};
    const char *name = typed(visit, "period");
    if (name && !find_period(office, name, &period))
        return false;
    struct viewpoint view = viewpoint_now(office, office->list);
    struct event_heads heads = events_in_period(&view, &period, visit->arena);
    size_t first = first_row(visit);
    SORT(&heads, compare_later_first);
    add_tabs(visit, lookup_tabs);
    if (name)
        visit->title = WORDS(visit, "Events of %s", period.name);
    if (heads.count <= first) {
        ADD(visit, "<p class=empty>There are none yet. <a href=reports>Add reports</a>.</p>");
        return true;
    }
    html_add(&visit->facts, "<li>%s", counted(visit, heads.count, "event"));
    add_events_table(visit, heads.items + first, MIN(heads.count - first, ROWS_TO_A_PAGE));
    add_pager(visit, first, heads.count > first + ROWS_TO_A_PAGE);
    return true;
}

static void add_games(struct visit *visit, const struct stored_event *event)
{
    struct viewpoint view = viewpoint_now(&visit->office, visit->office.list);
    size_t first = first_row(visit);
    size_t row = 0;
    ADD(visit, "<h2 id=games>Games</h2>");
    bool coloured = true;
    for (uint32_t i = 0; i < event->games.count; i++)
        coloured &= !(event->games.items[i].game.terms.traits & TRAIT_COLOURS_UNKNOWN);
    begin_table(visit, coloured ? "#Round|White|Result|Black|Date|"
                                : "#Round|Player|Result|Opponent|Date|");
    for (uint32_t i = 0; i < event->games.count; i++) {
        const struct game *game = &event->games.items[i].game;
        uint32_t white = entrant_player(&view, event, game->white);
        uint32_t black = entrant_player(&view, event, game->black);
        if (!white || !black || ++row <= first || row > first + ROWS_TO_A_PAGE)
            continue;
        ADD(visit, "<tr><td class=\"n quiet narrow\">%s<td>",
            game->round ? number_text(game->round, 0).text : "");
        add_player_name(visit, white);
        ADD(visit, "<td class=whole><b>%s</b>", result_words(game->result));
        if (event->games.items[i].marks & GAME_CORRECTED)
            ADD(visit, " <span class=tag>corrected</span>");
        ADD(visit, "<td>");
        add_player_name(visit, black);
        ADD(visit, "<td class=\"quiet whole\">%s", date_words(visit, game->date));
        add_correct_link(visit, event->head.number, i + 1, "Correct");
    }
    end_table(visit);
    add_pager(visit, first, row > first + ROWS_TO_A_PAGE);
}

static const char *report_name(struct visit *visit, const struct event_report *report)
{
    return text_or(document_text(visit->office.book, report->file_name, visit->arena), "(erased)");
}

static void add_reports(struct visit *visit, const struct event_head *head)
{
    struct event_reports reports =
        event_reports_read(visit->office.book, head->number, visit->arena);
    ADD(visit, "<h2>Reports, as they came</h2><ul class=\"card lines\">");
    for (size_t i = 0; i < reports.count; i++)
        ADD(visit, "<li><a href=\"report-file?event=%u&amp;report=%zu\">%s</a> <small>%s</small>",
            head->number, i + 1, report_name(visit, &reports.items[i]),
            date_words(
                visit,
                system_day_of(
                    journal_get(visit->office.book, reports.items[i].entry, visit->arena).time)));
    ADD(visit, "</ul>");
}

static bool show_event(struct visit *visit)
{
    struct office *office = &visit->office;
    struct event_head head;
    struct stored_event event = {0};
    struct crosstable table = {0};
    if (!linked_event(visit, &head) ||
        !event_read(office->book, &head, journal_now(office->book), &event, visit->arena))
        return false;
    if (head.list != visit->list)
        return go_to(visit,
                     in_list(visit, office->list, WORDS(visit, "event?event=%u", head.number)));
    struct page page = site_page(visit);
    visit->title = head.name;
    html_add(&visit->facts, "<li>Event %u<li>%s<li>%s<li>%s", head.number,
             dates_words(visit, head.start, head.end), counted(visit, head.entrants, "player"),
             counted(visit, head.played, "game"));
    if (head.system)
        html_add(&visit->facts, "<li>%s", system_words(&page, head.system));
    add_action(visit, WORDS(visit, "correct-event?event=%u", head.number), "Name or dates");
    add_action(visit, WORDS(visit, "correct-entrant?event=%u", head.number), "Wrong person");
    add_action(visit, WORDS(visit, "withdraw?event=%u", head.number),
               head.withdrawn ? "Bring it back" : "Withdraw");
    if (head.withdrawn)
        note(&visit->notes, "this event is withdrawn, and not rated");
    if (first_row(visit) == 0 && head.entrants <= LARGEST_CROSSTABLE) {
        struct viewpoint view = viewpoint_now(office, office->list);
        if (!crosstable_sketch(&view, &head, &table, visit->arena))
            return false;
        bool later = table.last_open_day != NO_DAY && put_off(visit, "The rating changes");
        if (!later && !draw_as_it_stands(office, &head, &table))
            return false;
        if (table.editions.count > 0 && table.editions.items[table.editions.count - 1]->key == 0)
            html_add(
                &visit->facts,
                "<li><span class=\"tag warn\">changes as they stand, not yet published</span>");
        add_crosstable(&page, &visit->body, &head, &table);
    }
    add_games(visit, &event);
    add_reports(visit, &head);
    return true;
}

static bool send_report(struct visit *visit)
{
    struct event_head head;
    if (!linked_event(visit, &head))
        return false;
    struct event_reports reports =
        event_reports_read(visit->office.book, head.number, visit->arena);
    size_t number = (size_t)typed_number(visit, "report", INT32_MAX);
    if (number == 0 || number > reports.count)
        return FAIL(&visit->err, "event %u has no such report", head.number);
    return offer_document(visit, report_name(visit, &reports.items[number - 1]),
                          reports.items[number - 1].file);
}

const struct route event_routes[] = {
    {"events", SECTION_LOOKUP, "Events", .run = show_events},
    {"event", SECTION_LOOKUP, "An event", .run = show_event},
    {"report-file", SECTION_LOOKUP, "A report", .run = send_report},
    {0},
};
