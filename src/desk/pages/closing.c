/* Closing a period, taking a close back, and the website. */
#include "base/system.h"
#include "desk/pages/pages.h"
#include "office/editions/publish.h"
#include "office/periods/names.h"
#include "office/periods/status.h"
#include "present/site/site.h"

enum {
    UNRATED_EVENTS_SHOWN = 30,
};

static bool close_form(struct visit *visit)
{
    struct viewpoint view = viewpoint_now(&visit->office, visit->office.list);
    struct open_periods open = open_periods(&view);
    if (open.count == 0)
        return FAIL(&visit->err, "there is nothing to publish yet") ||
               OFFER(&visit->err, WAY_IMPORT, NULL, "add reports");
    struct menu menu = {0};
    for (size_t i = 0; i < open.count; i++) {
        const struct open_period *p = &open.items[i];
        PUSH(visit->arena, &menu,
             (struct menu_item){p->period.name, WORDS(visit, "%s (%s)", p->period.name,
                                                      counted(visit, p->games, "game"))});
    }
    PUSH(visit->arena, &menu, (struct menu_item){0});
    FIELD(visit, "period", "Up to period", FIELD_MENU, period_to_close(&view, &open)->period.name,
          .menu = menu.items);
    FIELD(visit, "published", "Published on, if not today", FIELD_DATE);
    return true;
}

static void add_totals(struct visit *visit, const struct summary *total)
{
    ADD(visit, "<dl class=\"card tiles\">");
    add_tile(&visit->body, "On the list", total->edition->players);
    add_tile(&visit->body, "Events", (int64_t)total->events);
    add_tile(&visit->body, "Games", (int64_t)total->games);
    add_tile(&visit->body, "New ratings", (int64_t)total->new_ratings);
    add_tile(&visit->body, "Lost ratings", (int64_t)total->lost_ratings);
    ADD(visit, "</dl>");
}

static void add_movers(struct visit *visit, const char *title, const struct mover *movers)
{
    if (!movers[0].player)
        return;
    ADD(visit, "<div><h3>%s</h3>", title);
    begin_table(visit, "Player|#Rating|#Change");
    for (size_t i = 0; i < MOVERS_SHOWN && movers[i].player; i++) {
        ADD(visit, "<tr><td>");
        add_player_name(visit, movers[i].player);
        ADD(visit, "<td class=n><b>%d</b><td class=n>", movers[i].rating);
        add_change(&visit->body, movers[i].change, 0);
    }
    end_table(visit);
    ADD(visit, "</div>");
}

static void add_unrated(struct visit *visit, const struct summary *total)
{
    size_t events = total->unrated_events.count;
    if (events + total->remarks.count + total->forfeits + total->unfinished + total->left_out +
            total->guests.count ==
        0)
        return;
    ADD(visit, "<h3>Left unrated, or assumed</h3><ul class=\"card lines\">");
    for (size_t i = 0; i < MIN(events, UNRATED_EVENTS_SHOWN); i++)
        ADD(visit, "<li>%s", total->unrated_events.items[i]);
    if (events > UNRATED_EVENTS_SHOWN)
        ADD(visit, "<li>And %s more", counted(visit, events - UNRATED_EVENTS_SHOWN, "event"));
    for (size_t i = 0; i < total->remarks.count; i++)
        ADD(visit, "<li>Players who %s <b>%zu</b>", total->remarks.items[i].text,
            total->remarks.items[i].players);
    if (total->guests.count > 0)
        ADD(visit,
            "<li><span>Foreigners left off the list. <a href=admit>Make members of them</a></span> "
            "<b>%zu</b>",
            total->guests.count);
    if (total->left_out > 0)
        ADD(visit, "<li>Played games that the rules or a mark leave out <b>%zu</b>",
            total->left_out);
    if (total->forfeits > 0)
        ADD(visit, "<li>Forfeits <b>%zu</b>", total->forfeits);
    if (total->unfinished > 0)
        ADD(visit, "<li>Unfinished games <b>%zu</b>", total->unfinished);
    ADD(visit, "</ul>");
}

static bool run_close(struct visit *visit)
{
    struct office *office = &visit->office;
    struct close_request request = {.early = office->dry_run || typed(visit, "early"),
                                    .anyway = typed(visit, "anyway"),
                                    .published = typed_day(visit, "published")};
    struct summaries summaries = {0};
    if (!require(visit, "period", "choose the period") ||
        !find_period(office, typed(visit, "period"), &request.period) || failed(&visit->err) ||
        !close_periods(office, &request, &summaries))
        return false;
    struct summary total = summaries_total(office, &summaries);
    struct edition *edition = find_edition(office, NULL);
    if (!edition)
        return false;
    visit->title = WORDS(visit, "The list for %s", edition->period.name);
    visit->confirm = WORDS(visit, "Publish edition %s", edition->name);
    if (request.period.last >= office->today && !typed(visit, "early")) {
        note(&visit->notes, "%s does not end until %s, so this is only how it stands",
             request.period.name, date_words(visit, request.period.last));
        offer(&visit->notes, WAY_EARLY, NULL, "publish it early");
        visit->confirm = NULL;
    }
    ADD(visit, "<p class=gist>Edition <b>%s</b>, valid from %s", edition->name,
        date_words(visit, edition->valid_from));
    if (summaries.count > 1)
        ADD(visit, ", after %s from %s on", counted(visit, summaries.count - 1, "earlier edition"),
            summaries.items[0].edition->name);
    ADD(visit, ".</p>");
    add_totals(visit, &total);
    size_t last = summaries.count - 1;
    while (last > 0 && summaries.items[last].games == 0)
        last--;
    ADD(visit, "<div class=pair>");
    add_movers(visit, "Largest gains", summaries.items[last].gains);
    add_movers(visit, "Largest losses", summaries.items[last].losses);
    ADD(visit, "</div>");
    add_unrated(visit, &total);
    if (office->dry_run)
        add_top_of_list(visit, edition, ROWS_TO_A_PAGE);
    return true;
}

static void after_close(struct visit *visit)
{
    add_main_button(visit, "site", "Build the website");
    add_button(visit, "list", "See the list");
    const struct edition *edition = visit_reopen(visit) ? find_edition(&visit->office, NULL) : NULL;
    if (edition)
        add_downloads(visit, edition, "");
    back_up_after(visit);
}

static bool reopen_form(struct visit *visit)
{
    const struct edition *latest = find_edition(&visit->office, NULL);
    if (!latest)
        return false;
    FIELD(visit, "period", "From period", FIELD_TEXT, latest->period.name);
    add_way_field(visit, WAY_REASON, NULL);
    return true;
}

static bool run_reopen(struct visit *visit)
{
    struct period period;
    struct editions withdrawn = {0};
    if (!require(visit, "period", "say which period") ||
        !require(visit, "reason", "say why, for the record") ||
        !find_period(&visit->office, typed(visit, "period"), &period) ||
        !reopen_periods(&visit->office, &period, &withdrawn))
        return false;
    ADD(visit, "<p class=gist>Withdrawn, with the period open again:");
    for (size_t i = 0; i < withdrawn.count; i++)
        ADD(visit, "%s <b>%s</b>", i > 0 ? "," : "", withdrawn.items[i]->name);
    ADD(visit, ".</p>");
    return true;
}

static void after_reopen(struct visit *visit)
{
    after_correction(visit, "reports", "Add reports");
}

static bool site_form(struct visit *visit)
{
    FIELD(visit, "title", "Name at the top of every page", FIELD_WIDE,
          text_or(book_default(visit->office.book, "site-title"), book_name(visit)));
    FIELD(visit, "contact", "Where visitors should report an error", FIELD_WIDE,
          book_default(visit->office.book, "site-contact"));
    FIELD(visit, "folder", "Folder", FIELD_WIDE, beside_book(visit, "website"));
    FIELD(visit, "birth-years", "Give minors' years of birth too, and not only their age groups",
          FIELD_SWITCH);
    return true;
}

/* For the next build's form. */
static void remember(struct visit *visit, const char *name, const char *value)
{
    if (!text_equal(book_default(visit->office.book, name), value))
        book_set_default(visit->office.book, name, text_or(value, ""));
}

static bool run_site(struct visit *visit)
{
    struct site_request request = {.path = typed_raw(visit, "folder"),
                                   .title = text_or(typed(visit, "title"), book_name(visit)),
                                   .contact = typed(visit, "contact"),
                                   .birth_years = typed(visit, "birth-years"),
                                   .pack_above = USUAL_PACK_ABOVE};
    struct folder_counts counts;
    if (!require(visit, "folder", "name a folder for the website") ||
        !choose_language(&visit->office, NULL) || !site_build(&visit->office, &request, &counts))
        return false;
    remember(visit, "site-title", request.title);
    remember(visit, "site-contact", request.contact);
    ADD(visit,
        "<p class=gist>%s in <code>%s</code>: %zu written, %zu unchanged and %zu removed.</p>"
        "<p>Open <code>index.html</code> there to read it, or copy the whole folder to a web "
        "host.</p>",
        counted(visit, counts.files, "file"), request.path, counts.written,
        counts.files - counts.written, counts.removed);
    return true;
}

const struct route closing_routes[] = {
    {"close", SECTION_CLOSING, "Publish a list", NULL, ROUTE_AT_ONCE | ROUTE_LONG, "close",
     run_close, "Publish", close_form, after_close},
    {"reopen", SECTION_RIGHT, "Take back a list",
     "For a period that was closed too soon. Its editions, and any later ones, stay stored and are "
     "marked as withdrawn.",
     0, "reopen", run_reopen, "Take it back", reopen_form, after_reopen},
    {"site", SECTION_CLOSING, "Build the website",
     "The lists, players, events and calculations, as pages that work from any web host.", 0,
     "site", run_site, "Build it", site_form, after_job},
    {0},
};
