#include "desk/parts.h"

#include <string.h>

#include "office/corrections/causes.h"

enum {
    /* With this many in the register, rating a usual period takes too little time to notice. */
    MOST_PLAYERS_AT_ONCE = 10000
};

const struct menu_item report_tabs[] = {
    {"reports", "Files and pasted rows"},  {"evening", "Type in results"},
    {"takeover", "An earlier list"},       {"members", "Members"},
    {"outside", "FIDE and other ratings"}, {0}};
const struct menu_item lookup_tabs[] = {{"list", "The list"},
                                        {"editions", "Editions"},
                                        {"events", "Events"},
                                        {"search", "Search"},
                                        {0}};
const struct menu_item book_tabs[] = {{"book", "Lists"},
                                      {"rules", "Rules"},
                                      {"journal", "Journal"},
                                      {"backups", "Backups and checks"},
                                      {0}};

static const char *name_of_player(void *context, uint32_t player)
{
    const struct visit *visit = context;
    return player_label(visit->office.book, player)->name;
}

static struct link link_to_player(void *context, uint32_t player)
{
    (void)context;
    struct link link;
    snprintf(link.text, sizeof link.text, "player?player=%u", player);
    return link;
}

static struct link link_to_event(void *context, uint32_t event)
{
    (void)context;
    struct link link;
    snprintf(link.text, sizeof link.text, "event?event=%u", event);
    return link;
}

/* An edition that is only a forecast is known by its period. */
static struct link link_to_calculation(void *context, const struct edition *edition,
                                       uint32_t player)
{
    (void)context;
    struct link link;
    snprintf(link.text, sizeof link.text,
             edition->key ? "calculation?edition=%s&player=%u" : "calculation?open=%s&player=%u",
             edition->key ? edition->name : edition->period.name, player);
    return link;
}

struct page site_page(struct visit *visit)
{
    static const struct page_links links = {.player_name = name_of_player,
                                            .player = link_to_player,
                                            .event = link_to_event,
                                            .calculation = link_to_calculation};
    return (struct page){.arena = visit->arena, .links = &links, .context = visit};
}

const char *date_words(struct visit *visit, day when)
{
    struct page page = site_page(visit);
    return when ? day_words(&page, when) : "";
}

const char *dates_words(struct visit *visit, day first, day last)
{
    struct page page = site_page(visit);
    return days_words(&page, first, last);
}

const char *result_words(enum result result)
{
    static const char *const words[RESULT_COUNT] = {[RESULT_WHITE_WINS] = "1–0",
                                                    [RESULT_DRAW] = "½–½",
                                                    [RESULT_BLACK_WINS] = "0–1",
                                                    [RESULT_UNFINISHED] = "unfinished",
                                                    [RESULT_VOID] = "never played"};
    return text_or(words[result], result_name(result));
}

const char *counted(struct visit *visit, size_t count, const char *noun)
{
    return WORDS(visit, "%zu %s%s", count, noun, plural(count));
}

void begin_table(struct visit *visit, const char *headings)
{
    ADD(visit, "<div class=\"card scroll\" tabindex=0><table class=sheet><thead><tr>");
    for (bool more = true; more; headings++) {
        bool figures = *headings == '#';
        size_t size = strcspn(headings += figures, "|");
        ADD(visit, figures ? "<th class=n>%s" : "<th>%s",
            (const char *)arena_copy(visit->arena, headings, size));
        more = *(headings += size) != '\0';
    }
    ADD(visit, "<tbody>");
}

void end_table(struct visit *visit)
{
    ADD(visit, "</table></div>");
}

void add_figure(struct visit *visit, int64_t figure)
{
    ADD(visit, "<td class=n>%s", figure ? number_text(figure, 0).text : "");
}

void add_player_name(struct visit *visit, uint32_t player)
{
    const struct label *label = player_label(visit->office.book, player);
    if (visit->route->confirm)
        ADD(visit, "%s", label->name);
    else
        ADD(visit, "<a href=\"player?player=%u\">%s</a>", player, label->name);
    if (!text_equal(label->id, label->name))
        ADD(visit, " <small class=id>(%s)</small>", label->id);
}

const char *in_list(struct visit *visit, const struct list *list, const char *address)
{
    return list->key == visit->list
               ? address
               : WORDS(visit, "%s%u/%s", visit->desk->root, list->key, address);
}

void add_event_link(struct visit *visit, const struct event_head *head)
{
    ADD(visit, "<a href=\"%s\">%s</a>",
        in_list(visit, list_with_key(visit->office.book, head->list),
                WORDS(visit, "event?event=%u", head->number)),
        head->name);
    if (head->withdrawn)
        ADD(visit, " <span class=\"tag warn\">withdrawn</span>");
}

void add_edition_link(struct visit *visit, const struct edition *edition)
{
    ADD(visit, "<a href=\"%s\">%s</a>",
        in_list(visit, edition->list, WORDS(visit, "list?edition=%s", edition->name)),
        edition->name);
}

void add_action(struct visit *visit, const char *address, const char *words)
{
    html_add(&visit->actions, "<a class=button href=\"%s\">%s</a>", address, words);
}

void add_button(struct visit *visit, const char *address, const char *words)
{
    ADD(visit, "<a class=button href=\"%s\">%s</a>", address, words);
}

void add_main_button(struct visit *visit, const char *address, const char *words)
{
    ADD(visit, "<a class=\"button primary\" href=\"%s\">%s</a>", address, words);
}

void add_door(struct visit *visit, const char *address, const char *title, const char *words)
{
    ADD(visit, "<a class=\"card door\" href=\"%s\"><b>%s</b><span>%s</span></a>", address, title,
        words);
}

void add_tabs(struct visit *visit, const struct menu_item *tabs)
{
    for (; tabs->value; tabs++)
        html_add(&visit->tabs, "<a href=%s%s>%s</a>", tabs->value,
                 text_equal(tabs->value, visit->route->page) ? " aria-current=page" : "",
                 tabs->words);
}

size_t first_row(struct visit *visit)
{
    return (size_t)typed_number(visit, "first", INT32_MAX);
}

/* This page's address with the same form, less one field, ready for another to be added. */
static const char *address_without(struct visit *visit, const char *name)
{
    struct buffer address = {.arena = visit->arena};
    buffer_format(&address, "%s?", visit->route->page);
    for (size_t i = 0; i < visit->form.count; i++) {
        const struct form_value *value = &visit->form.items[i];
        if (*value->text && !text_equal(value->name, name))
            buffer_format(&address, "%s=%s&", address_text(visit->arena, value->name),
                          address_text(visit->arena, value->text));
    }
    return buffer_text(&address);
}

bool put_off(struct visit *visit, const char *what)
{
    if (typed(visit, "whole") || players_last_key(visit->office.book) <= MOST_PLAYERS_AT_ONCE)
        return false;
    ADD(visit,
        "<div class=\"card waiting\"><p>%s will follow in a moment.</p>"
        "<a id=follows class=button href=\"%swhole=yes\">Work it out</a></div>",
        what, address_without(visit, "whole"));
    return true;
}

void add_pager(struct visit *visit, size_t first, bool more)
{
    const char *address = address_without(visit, "first");
    ADD(visit, "<div class=onward>");
    if (first > 0)
        add_button(visit, WORDS(visit, "%sfirst=%zu", address, first - MIN(first, ROWS_TO_A_PAGE)),
                   "← Previous");
    if (more)
        add_button(visit, WORDS(visit, "%sfirst=%zu", address, first + ROWS_TO_A_PAGE), "Next →");
    ADD(visit, "</div>");
}

void add_events_table(struct visit *visit, const struct event_head *heads, size_t count)
{
    begin_table(visit, "#No.|Event|Played|#Players|#Games");
    for (size_t i = 0; i < count; i++) {
        ADD(visit, "<tr><td class=\"n quiet narrow\">%u<td>", heads[i].number);
        add_event_link(visit, &heads[i]);
        ADD(visit, "<td class=quiet>%s", dates_words(visit, heads[i].start, heads[i].end));
        add_figure(visit, heads[i].entrants);
        add_figure(visit, heads[i].played);
    }
    end_table(visit);
}

void add_correct_link(struct visit *visit, uint32_t event, uint32_t game, const char *words)
{
    int32_t appeal = typed_number(visit, "appeal", INT32_MAX);
    ADD(visit, "<td class=n><a class=mend href=\"correct-result?event=%u&amp;game=%u%s\">%s</a>",
        event, game, appeal ? WORDS(visit, "&appeal=%d", appeal) : "", words);
}

void add_ranking(struct visit *visit, const struct edition *edition, const struct ranking *ranking,
                 size_t first)
{
    struct page page = site_page(visit);
    begin_table(visit, "#Rank|Name|Club|#Rating|#Change|#Games|#In all");
    for (size_t i = first; i < MIN(ranking->count, first + ROWS_TO_A_PAGE); i++) {
        const struct ranked_player *row = &ranking->items[i];
        struct profile profile = ranked_profile(visit->office.book, edition, row);
        ADD(visit, "<tr><td class=\"n quiet narrow\">%zu<td>", i + 1);
        if (*profile.title)
            ADD(visit, "<abbr>%s</abbr> ", profile.title);
        add_player_name(visit, row->player);
        add_status(&page, &visit->body, &row->listing);
        ADD(visit, "<td class=quiet>%s<td class=n>", profile.club);
        if (visit->route->confirm)
            ADD(visit, "<b>");
        else
            ADD(visit, "<a class=figure href=\"calculation?edition=%s&amp;player=%u\">",
                edition->name, row->player);
        add_rating(&visit->body, &row->listing);
        ADD(visit, visit->route->confirm ? "</b><td class=n>" : "</a><td class=n>");
        if (row->listing.has_change && (row->listing.change || row->listing.period_games))
            add_change(&visit->body, row->listing.change, 0);
        add_figure(visit, row->listing.period_games);
        add_figure(visit, row->listing.games);
    }
    end_table(visit);
}

void add_top_of_list(struct visit *visit, struct edition *edition, size_t most)
{
    struct ranking ranking =
        rank_players(&visit->office, edition, &(struct list_filter){.top = most}, visit->arena);
    ADD(visit, "<h3>%s</h3>", edition->players > most ? "The top of the list" : "The list");
    add_ranking(visit, edition, &ranking, 0);
}

void add_moves(struct visit *visit, struct moves *moves, size_t most, struct causes *causes)
{
    sort_moves(moves);
    begin_table(visit,
                causes ? "Player|#Before|#After|#Change|Why" : "Player|#Before|#After|#Change");
    for (size_t i = 0; i < MIN(moves->count, most); i++) {
        struct move move = moves->items[i];
        ADD(visit, "<tr><td>");
        add_player_name(visit, move.player);
        ADD(visit, "<td class=\"n quiet\">%s<td class=n><b>%s</b><td class=n>",
            number_or_none(move.before).text, number_or_none(move.after).text);
        if (move.before && move.after)
            add_change(&visit->body, move.after - move.before, 0);
        if (causes)
            ADD(visit, "<td class=quiet>%s", cause_for(causes, move.player));
    }
    end_table(visit);
    if (moves->count > most)
        ADD(visit, "<p class=hint>And %zu more, who move less.</p>", moves->count - most);
}
