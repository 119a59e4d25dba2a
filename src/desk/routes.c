/* Which page an address means, and the frame round it. */
#include "base/system.h"
#include "desk/forms.h"
#include "desk/job.h"
#include "desk/messages.h"

extern const struct route start_routes[];
extern const struct route today_routes[];
extern const struct route report_routes[];
extern const struct route evening_routes[];
extern const struct route roster_routes[];
extern const struct route closing_routes[];
extern const struct route list_routes[];
extern const struct route search_routes[];
extern const struct route player_routes[];
extern const struct route event_routes[];
extern const struct route correction_routes[];
extern const struct route republish_routes[];
extern const struct route register_routes[];
extern const struct route appeal_routes[];
extern const struct route book_routes[];
extern const struct route backup_routes[];

static const struct route *const route_tables[] = {
    start_routes,    today_routes,   report_routes,     evening_routes,
    roster_routes,   closing_routes, list_routes,       search_routes,
    player_routes,   event_routes,   correction_routes, republish_routes,
    register_routes, appeal_routes,  book_routes,       backup_routes,
};

static const struct menu_item sections[SECTION_COUNT] = {
    [SECTION_START] = {"start", "Starting"},    [SECTION_TODAY] = {"today", "Today"},
    [SECTION_REPORTS] = {"reports", "Reports"}, [SECTION_CLOSING] = {"close", "Closing"},
    [SECTION_LOOKUP] = {"list", "Looking up"},  [SECTION_RIGHT] = {"right", "Putting right"},
    [SECTION_APPEALS] = {"appeals", "Appeals"}, [SECTION_BOOK] = {"book", "The book"},
};

const struct route *route_named(const char *page)
{
    for (size_t i = 0; i < COUNT_OF(route_tables); i++)
        for (const struct route *route = route_tables[i]; route->page; route++)
            if (text_equal(route->page, page))
                return route;
    return NULL;
}

static const char *masthead(struct visit *visit)
{
    const struct desk *desk = visit->desk;
    struct buffer menu = {.arena = visit->arena};
    for (int i = SECTION_TODAY; i < SECTION_COUNT; i++)
        html_add(&menu, "<a href=%s%s>%s</a>", sections[i].value,
                 i == (int)visit->route->section ? " aria-current=page" : "", sections[i].words);
    struct buffer out = {.arena = visit->arena};
    if (desk->book && !desk->stopping)
        FILL(&out, "web/desk/menu.html", {"menu", buffer_text(&menu)},
             {"lists", buffer_text(&visit->lists)},
             {"book", text_equal(desk->book, desk->demo)
                          ? "The demo: made-up players, gone when the desk stops"
                          : html(visit->arena, "%s", system_file_name(desk->book))});
    return buffer_text(&out);
}

static const char *heading(struct visit *visit)
{
    struct buffer out = {.arena = visit->arena};
    const char *lead = visit->route->lead;
    FILL(&out, "web/desk/heading.html", {"section", sections[visit->route->section].words},
         {"title", html(visit->arena, "%s", visit->title)}, {"facts", buffer_text(&visit->facts)},
         {"lead", lead ? html(visit->arena, "<p class=lead>%s</p>", lead) : ""},
         {"tabs", buffer_text(&visit->tabs)}, {"actions", buffer_text(&visit->actions)});
    return buffer_text(&out);
}

static void send_page(struct visit *visit, unsigned status)
{
    struct buffer content = visit->body;
    visit->body = (struct buffer){.arena = visit->arena};
    if (failed(&visit->err))
        add_messages(visit, &visit->err.messages, MESSAGES_REFUSALS);
    else
        add_messages(visit, &visit->notes, MESSAGES_NOTES);
    struct buffer page = {.arena = visit->arena};
    FILL(&page, "web/desk/frame.html", {"root", visit->desk->root},
         {"title", html(visit->arena, "%s", visit->title)}, {"masthead", masthead(visit)},
         {"state", visit->desk->stopping ? "stopped" : "running"}, {"heading", heading(visit)},
         {"messages", buffer_text(&visit->body)}, {"body", buffer_text(&content)});
    *visit->answer = (struct response){.status = status,
                                       .type = "text/html; charset=utf-8",
                                       .bytes = page.bytes,
                                       .size = page.size};
}

static void show(struct visit *visit)
{
    if (!visit_open(visit) || !visit->route->run(visit))
        visit->body.size = visit->actions.size = 0;
    if (failed(&visit->err))
        *visit->answer = (struct response){0};
}

void desk_answer(struct desk *desk, struct exchange *exchange)
{
    static const struct route nowhere = {.section = SECTION_TODAY, .title = "No such page"};
    const struct route *route = route_named(text_or(exchange->page, "today"));
    if (route && !desk->book && !(route->traits & (ROUTE_NO_BOOK | ROUTE_MAKES_BOOK))) {
        route = route_named("start");
        exchange->post = false;
    }
    struct visit visit;
    visit_begin(&visit, desk, route ? route : &nowhere, &exchange->arena);
    visit.answer = &exchange->answer;
    visit.form = exchange->form;
    visit.list = exchange->list;
    unsigned status = STATUS_OK;
    if (!route)
        status = STATUS_NOT_FOUND;
    else if (route->confirm && exchange->post)
        job_take(&visit, &exchange->uploads);
    else if (route->confirm)
        job_show(&visit);
    else if (exchange->post == ((route->traits & ROUTE_POSTED) != 0))
        show(&visit);
    else
        status = STATUS_NOT_ALLOWED;
    if (!exchange->answer.status)
        send_page(&visit, status);
    visit_end(&visit);
}
