/* One search for players and events, and the names that complete a field. */
#include "desk/pages/pages.h"
#include "office/people/details.h"

enum {
    PLAYERS_SHOWN = 50,
    EVENTS_SHOWN = 30,
    NAMES_OFFERED = 12,
};

static void add_players(struct visit *visit, const struct search_result *found)
{
    struct office *office = &visit->office;
    struct edition *edition = latest_edition(office, office->list);
    ADD(visit, "<h2>Players</h2>");
    begin_table(visit, "Name|Club|Federation|#Born|#Rating");
    for (size_t i = 0; i < found->players.count; i++) {
        uint32_t player = found->players.items[i];
        struct person person = person_of_player(office->book, player);
        ADD(visit, "<tr><td>");
        add_player_name(visit, player);
        ADD(visit, "<td class=quiet>%s<td class=quiet>%s", text_or(person.club, ""),
            text_or(person.federation, ""));
        add_figure(visit, person.birth_year);
        add_figure(visit, listing_in(office->book, edition, player).rating);
    }
    end_table(visit);
    if (found->more)
        ADD(visit, "<p class=hint>More players fit; type more of the name.</p>");
}

static bool show_search(struct visit *visit)
{
    const char *text = typed(visit, "q");
    add_tabs(visit, lookup_tabs);
    ADD(visit, "<form class=\"card fields\" role=search action=search>");
    FIELD(visit, "q", "A player's name or ID, or an event", FIELD_WIDE,
          .hint = "Any part will do, in any alphabet.");
    ADD(visit, "<button>Search</button></form>");
    if (!text)
        return true;
    struct search_result found = search_players(&visit->office, text, PLAYERS_SHOWN);
    struct event_heads events = search_events(&visit->office, text);
    if (found.players.count > 0)
        add_players(visit, &found);
    if (events.count > 0) {
        size_t shown = MIN(events.count, EVENTS_SHOWN);
        ADD(visit, "<h2>Events</h2>");
        add_events_table(visit, events.items + events.count - shown, shown);
    }
    if (events.count > EVENTS_SHOWN)
        ADD(visit, "<p class=hint>These are the latest of %zu that fit.</p>", events.count);
    if (found.players.count + events.count == 0)
        ADD(visit, "<p class=empty>No player or event fits. Try fewer letters.</p>");
    return true;
}

/* A line for each: "Name (ID)", a tab, and what tells namesakes apart. */
static bool send_names(struct visit *visit)
{
    struct office *office = &visit->office;
    struct search_result found =
        search_players(office, text_or(typed(visit, "q"), ""), NAMES_OFFERED);
    struct buffer lines = {.arena = visit->arena};
    for (size_t i = 0; i < found.players.count; i++) {
        struct person person = person_of_player(office->book, found.players.items[i]);
        buffer_format(&lines, "%s (%s)\t%s %s\n", person.name, person.id, text_or(person.club, ""),
                      person.birth_year ? number_text(person.birth_year, 0).text : "");
    }
    *visit->answer = (struct response){.status = STATUS_OK,
                                       .type = "text/plain; charset=utf-8",
                                       .bytes = lines.bytes,
                                       .size = lines.size};
    return true;
}

const struct route search_routes[] = {
    {"search", SECTION_LOOKUP, "Search", .run = show_search},
    {"names", SECTION_LOOKUP, "Names", .run = send_names},
    {0},
};
