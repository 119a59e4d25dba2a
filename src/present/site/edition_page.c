/* The page of each edition, and the page that lists them all. */
#include "book/journal.h"
#include "present/site/pages.h"

enum {
    MOST_CHANGES_SHOWN = 2000,
    MOST_CAUSES_SHOWN = 200,
};

static const char *const cause_words[CAUSE_COUNT] = {
    [CAUSE_OMITTED] = "a report had been left out",
    [CAUSE_SOFTWARE] = "an error in the software",
    [CAUSE_RULE_READING] = "a rule had been misread",
    [CAUSE_DATA_ENTRY] = "an error in data entry",
    [CAUSE_ORGANISER] = "an error in the organiser's report",
    [CAUSE_OTHER] = "another cause",
};

struct edition *later_edition(const struct edition *edition)
{
    const struct editions *all = &edition->list->editions;
    for (size_t i = 0; i < all->count; i++) {
        struct edition *other = all->items[i];
        if (other->key > edition->key && other->closed_by == edition->closed_by &&
            other->period.last == edition->period.last)
            return other;
    }
    return NULL;
}

static void add_notice(struct site *site, struct buffer *out, const struct edition_sheet *sheet)
{
    const struct edition *edition = sheet->edition;
    if (edition->withdrawn_by) {
        html_add(out, "<p class=notice><b>Withdrawn</b> on %s. These figures no longer hold.</p>",
                 day_words(site->arena, edition->withdrawn_on));
    } else if (sheet->later) {
        html_add(out, "<p class=notice><b>Superseded</b> on %s by edition ",
                 day_words(site->arena, sheet->later->published));
        add_edition(site, out, sheet->later);
        html_add(out, ". It is kept here as it was published.</p>");
    }
}

static void add_cause(struct site *site, struct buffer *out, const struct edition *edition,
                      const struct correction *correction)
{
    struct event_head head;
    html_add(out, "<li>");
    if (correction->event &&
        event_head_read(site->book, correction->event, edition->entry, &head, site->arena)) {
        html_add(out, "<a href=\"%s\">%s</a> was %s", event_link(site, head.number).text, head.name,
                 head.withdrawn ? "withdrawn" : "corrected");
    } else if (correction->player) {
        html_add(out, "The record of ");
        add_player(site, out, correction->player,
                   player_label(site->book, correction->player)->name);
        html_add(out, " was corrected");
    } else {
        html_add(out, "The ratings or rules that the list rests on changed");
    }
    enum cause cause = journal_get(site->book, correction->entry, site->arena).cause;
    if (cause != CAUSE_NONE)
        html_add(out, ": %s <span class=tag>%s</span>", cause_words[cause], cause_names[cause]);
    if (correction->first_day < edition->period.first)
        html_add(out, " <small>carried forward from an earlier period</small>");
}

/* Only the kind of cause is public. The journal's reasons and officers are not. */
static const char *causes(struct site *site, const struct edition_sheet *sheet)
{
    const struct edition *edition = sheet->edition;
    struct buffer out = {.arena = site->arena};
    struct corrections all =
        corrections_since(site->book, edition->list, sheet->earlier->checked_by, site->arena);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const struct correction *c = &all.items[i];
        bool repeats = i > 0 && c[-1].entry == c->entry && c[-1].event == c->event &&
                       c[-1].player == c->player;
        if (!repeats && c->entry <= edition->entry && c->first_day <= edition->period.last &&
            ++count <= MOST_CAUSES_SHOWN)
            add_cause(site, &out, edition, c);
    }
    if (count > MOST_CAUSES_SHOWN)
        html_add(&out, "<li>And %zu more.", count - MOST_CAUSES_SHOWN);
    enum cause cause = journal_get(site->book, edition->entry, site->arena).cause;
    if (cause != CAUSE_NONE)
        html_add(&out, "<li>The list was calculated again: %s <span class=tag>%s</span>",
                 cause_words[cause], cause_names[cause]);
    return buffer_text(&out);
}

struct move {
    uint32_t player;
    int32_t size;
};

static int compare_moves(const void *left, const void *right)
{
    const struct move *a = left;
    const struct move *b = right;
    return a->size != b->size ? COMPARE(b->size, a->size) : COMPARE(a->player, b->player);
}

static void add_move(struct site *site, struct buffer *out, const struct edition_sheet *sheet,
                     uint32_t player)
{
    const struct listing *sides[] = {&sheet->earlier_listings[player], &sheet->listings[player]};
    html_add(out, "<tr><td>");
    add_player(site, out, player, player_label(site->book, player)->name);
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        html_add(out, "<td>");
        add_rating(out, sides[i]);
        add_status(out, sides[i]);
    }
    html_add(out, "<td>");
    if (sides[0]->rating && sides[1]->rating)
        add_change(out, sides[1]->rating - sides[0]->rating, 0);
    html_add(out, "<td>");
    if (sides[0]->games != sides[1]->games)
        html_add(out, "%d → ", sides[0]->games);
    html_add(out, "%d\n", sides[1]->games);
}

static void add_changes(struct site *site, struct buffer *out, const struct edition_sheet *sheet)
{
    struct arena *arena = site->arena;
    VECTOR(struct move) moves = {0};
    for (uint32_t player = 1, last = players_last_key(site->book); player <= last; player++) {
        const struct listing *was = &sheet->earlier_listings[player];
        const struct listing *is = &sheet->listings[player];
        int32_t difference = is->rating - was->rating;
        if ((was->listed || is->listed) && listings_differ(was, is))
            PUSH(arena, &moves, (struct move){player, MAX(difference, -difference)});
    }
    SORT(&moves, compare_moves);
    struct buffer rows = {.arena = arena};
    for (size_t i = 0; i < MIN(moves.count, MOST_CHANGES_SHOWN); i++)
        add_move(site, &rows, sheet, moves.items[i].player);
    struct buffer summary = {.arena = arena};
    html_add(&summary, "This edition corrects ");
    add_edition(site, &summary, sheet->earlier);
    if (moves.count == 0)
        html_add(&summary, ". Only the working changed: every rating is as it was.");
    else
        html_add(&summary, ", and changes the figures of %zu player%s.", moves.count,
                 plural(moves.count));
    if (moves.count > MOST_CHANGES_SHOWN)
        html_add(&summary, " These %d moved most; the two editions' CSV files have everyone.",
                 MOST_CHANGES_SHOWN);
    FILL(out, "web/changes.html", {"summary", buffer_text(&summary)},
         {"causes", causes(site, sheet)}, {"earlier", sheet->earlier->name},
         {"name", sheet->edition->name}, {"rows", buffer_text(&rows)});
}

static void add_events(struct site *site, struct buffer *out, const struct period_input *input)
{
    html_add(out, "<h2>Events rated</h2><ul class=columns>");
    for (size_t i = 0; i < input->event_count; i++) {
        const struct event *event = &input->events[i];
        html_add(out, "<li><a href=\"%s\">%s</a> <small>%s</small>\n",
                 event_link(site, event->number).text, event->name,
                 days_words(site->arena, event->start, event->end));
    }
    html_add(out, "</ul>");
}

void write_edition_page(struct site *site, const struct edition_sheet *sheet)
{
    struct arena *arena = site->arena;
    const struct edition *edition = sheet->edition;
    const struct rules *rules = edition->rule_version.rules;
    page_begin(site, false);
    struct buffer notice = {.arena = arena};
    struct buffer changes = {.arena = arena};
    struct buffer events = {.arena = arena};
    add_notice(site, &notice, sheet);
    if (sheet->earlier)
        add_changes(site, &changes, sheet);
    if (sheet->input && sheet->input->event_count > 0 && !edition->taken_over)
        add_events(site, &events, sheet->input);
    const char *list = list_words(site, edition->list);
    FILL(&site->body, "web/edition.html", {"list", html(arena, "%s", list)},
         {"name", edition->name}, {"notice", buffer_text(&notice)},
         {"period", days_words(arena, edition->period.first, edition->period.last)},
         {"valid", days_words(arena, edition->valid_from, edition->valid_until)},
         {"published", day_words(arena, edition->published)},
         {"rules", edition->taken_over ? "Taken over from a list published elsewhere"
                                       : html(arena, "%s (%s)", rules->title, rules->name)},
         {"digest", digest_text(edition_digest(site->book, edition)).text},
         {"csv", edition_file(edition, "csv").text}, {"changes", buffer_text(&changes)},
         {"table", list_table(site, sheet)}, {"events", buffer_text(&events)});
    page_save(site, edition_file(edition, "html").text,
              arena_format(arena, "%s, edition %s", list, edition->name));
}

static int newest_first(const void *left, const void *right)
{
    const struct edition *a = *(struct edition *const *)left;
    const struct edition *b = *(struct edition *const *)right;
    return a->period.last != b->period.last ? COMPARE(b->period.last, a->period.last)
                                            : COMPARE(b->key, a->key);
}

static void add_edition_row(struct site *site, struct buffer *out, const struct viewpoint *view,
                            const struct edition *edition)
{
    bool holds = viewpoint_edition(view, edition->period.last) == edition;
    html_add(out, "<tr%s><td>", holds ? "" : " class=old");
    add_edition(site, out, edition);
    if (!holds)
        html_add(out, " <span class=tag>%s</span>",
                 edition->withdrawn_by ? "withdrawn" : "superseded");
    if (edition == viewpoint_before(view, LAST_DAY))
        html_add(out, " <span class=\"tag good\">latest</span>");
    if (edition->entry != edition->closed_by)
        html_add(out, " <span class=\"tag warn\">corrected</span>");
    if (edition->taken_over)
        html_add(out, " <span class=tag>taken over</span>");
    html_add(
        out, "<td>%s<td>%s<td>%u<td><code>%s</code><td><a href=\"%s\" download>CSV</a>\n",
        days_words(site->arena, edition->valid_from, edition->valid_until),
        day_words(site->arena, edition->published), edition->players,
        arena_format(site->arena, "%.12s…", digest_text(edition_digest(site->book, edition)).text),
        edition_file(edition, "csv").text);
}

void write_editions_index(struct site *site)
{
    struct arena *arena = site->arena;
    page_begin(site, true);
    struct buffer tables = {.arena = arena};
    for (size_t l = 0; l < site->lists.count; l++) {
        const struct viewpoint *view = &site->lists.items[l].view;
        struct editions all = view->list->editions;
        all.items = arena_copy(arena, all.items, all.count * sizeof *all.items);
        SORT(&all, newest_first);
        struct buffer rows = {.arena = arena};
        for (size_t i = 0; i < all.count; i++)
            add_edition_row(site, &rows, view, all.items[i]);
        FILL(&tables, "web/editions-table.html",
             {"list", html(arena, "%s", list_words(site, view->list))},
             {"rows", buffer_text(&rows)});
    }
    FILL(&site->body, "web/editions.html", {"tables", buffer_text(&tables)});
    page_save(site, "editions.html", "Editions");
}
