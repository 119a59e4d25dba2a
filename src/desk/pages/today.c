/* Today: what is open, due or waiting, and the next step. */
#include "desk/pages/pages.h"
#include "office/appeals/case.h"
#include "office/editions/upgrades.h"
#include "office/periods/status.h"

enum {
    PERIODS_SHOWN = 12
};

static void begin_step(struct visit *visit, const char *title, const char *words)
{
    ADD(visit,
        "<section class=\"card step\"><div><p class=kind>Next</p><h2>%s</h2><p>%s</p></div>"
        "<div class=onward>",
        title, words);
}

static void add_closing_step(struct visit *visit, const struct viewpoint *view,
                             const struct open_periods *open)
{
    const struct open_period *first = period_to_close(view, open);
    const struct period *period = &first->period;
    day due = period_reports_due(&viewpoint_rules(view, period->last)->rules->calendar, period);
    begin_step(visit, WORDS(visit, "Publish the list for %s", period->name),
               WORDS(visit, "The period has ended, with %s in %s. Reports %s due by %s.",
                     counted(visit, first->games, "game"), counted(visit, first->events, "event"),
                     due < visit->office.today ? "were" : "are", date_words(visit, due)));
    add_button(visit, "reports", "Add more reports");
    add_main_button(visit, "close", "Look it over and publish");
}

static void add_next_step(struct visit *visit, const struct viewpoint *view,
                          const struct open_periods *open)
{
    switch (next_step(view, open)) {
    case STEP_REPUBLISH:
        begin_step(visit, "Publish your corrections",
                   WORDS(visit, "The editions from %s on are out of date.",
                         viewpoint_first_stale(view)->name));
        add_main_button(visit, "republish", "See who moves");
        break;
    case STEP_BEGIN:
        begin_step(visit, "Bring in your first results",
                   "If you already have a rating list, take it over first, so that players start "
                   "from it.");
        add_button(visit, "takeover", "Take over a list");
        add_main_button(visit, "reports", "Add reports");
        break;
    case STEP_IMPORT:
        begin_step(visit, WORDS(visit, "Add the reports of %s", open->items[0].period.name),
                   "Everything is up to date, and the open period has no games yet.");
        add_button(visit, "evening", "Type in results");
        add_main_button(visit, "reports", "Add reports");
        break;
    case STEP_FORECAST:
        begin_step(visit, WORDS(visit, "%s is under way", open->items[0].period.name),
                   WORDS(visit, "It has %s so far, and ends on %s.",
                         counted(visit, open->items[0].games, "game"),
                         date_words(visit, open->items[0].period.last)));
        add_button(visit, "close", "See the list as it stands");
        add_main_button(visit, "reports", "Add reports");
        break;
    case STEP_CLOSE:
        add_closing_step(visit, view, open);
        break;
    }
    ADD(visit, "</div></section>");
}

static void add_open_periods(struct visit *visit, const struct viewpoint *view,
                             const struct open_periods *open)
{
    day today = visit->office.today;
    if (open->count == 0)
        return;
    ADD(visit, "<h2>Open</h2>");
    begin_table(visit, "Period|State|Reports due|#Events|#Games|#Unfinished");
    for (size_t i = 0; i < MIN(open->count, PERIODS_SHOWN); i++) {
        const struct open_period *p = &open->items[i];
        const struct calendar *calendar = &viewpoint_rules(view, p->period.last)->rules->calendar;
        ADD(visit,
            "<tr><td><a href=\"events?period=%s\">%s</a><td><span class=\"tag%s\">%s</span><td>%s",
            p->period.name, p->period.name, p->period.last < today ? " warn" : "",
            p->period.last < today    ? "has ended"
            : p->period.first > today ? "in the future"
                                      : "under way",
            date_words(visit, period_reports_due(calendar, &p->period)));
        add_figure(visit, (int64_t)p->events);
        add_figure(visit, (int64_t)p->games);
        add_figure(visit, (int64_t)p->unfinished);
    }
    end_table(visit);
    if (open->count > PERIODS_SHOWN)
        ADD(visit, "<p class=hint>And %zu more.</p>", open->count - PERIODS_SHOWN);
}

static void add_waiting(struct visit *visit, const char *words, const char *address,
                        const char *button)
{
    ADD(visit, "<div class=\"card waiting\"><p>%s</p>", words);
    add_button(visit, address, button);
    ADD(visit, "</div>");
}

static void add_waiting_appeals(struct visit *visit)
{
    struct office *office = &visit->office;
    struct appeals appeals = appeals_read(office->book, 0, false, visit->arena);
    for (size_t i = 0; i < appeals.count; i++) {
        const struct appeal *appeal = &appeals.items[i];
        if (appeal->state == APPEAL_OPEN && appeal->list == visit->list)
            add_waiting(visit,
                        WORDS(visit, "Appeal %u, for %s, has waited since %s.", appeal->number,
                              player_label(office->book, appeal->player)->name,
                              date_words(visit, appeal->filed)),
                        WORDS(visit, "appeal?appeal=%u", appeal->number), "Answer it");
    }
}

/* Proposals with files in them, which would otherwise be forgotten behind a closed tab. */
static void add_waiting_proposals(struct visit *visit)
{
    for (size_t i = 0; i < MOST_PROPOSALS; i++) {
        const struct proposal *proposal = visit->desk->proposals[i];
        if (proposal && proposal->uploads.count > 0 && text_equal(proposal->book, visit->book))
            add_waiting(visit,
                        WORDS(visit, "You dropped in %s%s, and have not confirmed it.",
                              proposal->uploads.items[0].name,
                              proposal->uploads.count > 1 ? " and more" : ""),
                        WORDS(visit, "%s%u/%s?proposal=%s", visit->desk->root, proposal->list,
                              proposal->page, proposal->id.text),
                        "Go on with it");
    }
}

static void add_other_lists(struct visit *visit)
{
    const struct lists *lists = book_lists(visit->office.book);
    for (size_t i = 0; i < lists->count; i++) {
        if (lists->items[i]->key == visit->list)
            continue;
        struct viewpoint view = viewpoint_now(&visit->office, lists->items[i]);
        struct open_periods open = open_periods(&view);
        enum next_step step = next_step(&view, &open);
        if (step == STEP_REPUBLISH || step == STEP_CLOSE)
            add_waiting(visit,
                        WORDS(visit, "The %s list has %s to publish.", view.list->name,
                              step == STEP_CLOSE ? "a period" : "corrections"),
                        in_list(visit, view.list, "today"), "Turn to it");
    }
}

static bool show_today(struct visit *visit)
{
    struct office *office = &visit->office;
    struct viewpoint view = viewpoint_now(office, office->list);
    struct open_periods open = open_periods(&view);
    const struct edition *latest = viewpoint_before(&view, LAST_DAY);
    visit->title = date_words(visit, office->today);
    html_add(&visit->facts, "<li>%s<li>%s in the register",
             viewpoint_rules(&view, viewpoint_first_open_day(&view))->rules->title,
             counted(visit, players_last_key(office->book), "player"));
    warn_if_synchronised(visit);
    add_messages(visit, &visit->desk->news, MESSAGES_NOTES);
    note_upgrades(&view);
    add_next_step(visit, &view, &open);
    add_waiting_appeals(visit);
    add_waiting_proposals(visit);
    add_other_lists(visit);
    add_open_periods(visit, &view, &open);
    if (!latest)
        return true;
    ADD(visit, "<h2>Latest list</h2><div class=\"card waiting\"><p>Edition ");
    add_edition_link(visit, latest);
    ADD(visit, " has %s, and is valid from %s.</p>", counted(visit, latest->players, "player"),
        date_words(visit, latest->valid_from));
    add_button(visit, "list#files", "Download it");
    add_button(visit, "site", "Build the website");
    ADD(visit, "</div>");
    return true;
}

const struct route today_routes[] = {
    {"today", SECTION_TODAY, "Today", .run = show_today},
    {0},
};
