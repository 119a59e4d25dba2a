/* Any bytes as a TRF, a PGN or a sheet of games. */
#include "formats/reports/report.h"
#include "fuzz.h"
#include "office/identity/report_events.h"

static void require_event(const struct report *report, const struct report_event *event)
{
    REQUIRE(event->name);
    require_clean(event->name);
    REQUIRE(event->start > NO_DAY && event->start <= event->end && event->end <= LAST_DAY);
    REQUIRE(event->seconds_each >= 0);
    for (size_t i = 0; i < event->entrant_count; i++) {
        REQUIRE(event->entrants[i].person < report->person_count);
        REQUIRE(event->entrants[i].rating >= 0 && event->entrants[i].rating <= HIGHEST_RATING);
    }
    for (size_t i = 0; i < event->game_count; i++) {
        const struct report_game *game = &event->games[i];
        REQUIRE(game->white >= 1 && game->white != game->black);
        REQUIRE(MAX(game->white, game->black) <= event->entrant_count);
        REQUIRE(MAX(game->white_replaced, game->black_replaced) <= event->entrant_count);
        REQUIRE(game->result != RESULT_VOID && result_is_bye(game->result) == (game->black == 0));
        REQUIRE(game->date >= NO_DAY && game->date <= LAST_DAY);
    }
    for (const struct report_event *other = report->events; other < event; other++)
        REQUIRE(other->start != event->start || !text_equal(other->name, event->name));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    struct messages notes = {0};
    struct error err = {0};
    size_t bits = size;
    struct report_options options = {.dialect = draw_dialect(&bits), .national = "GRE"};
    options.event = draw(&bits, 3) ? "Open" : NULL;
    options.start = draw(&bits, 3) ? day_of(2024, 4, 7) : NO_DAY;
    options.end = draw(&bits, 5) ? day_of(2024, 4, 9) : NO_DAY;
    options.book_ids = options.clubs = draw(&bits, 4);
    options.pgn_date_is_start = draw(&bits, 4);
    struct input input = input_from_memory(&arena, "input", (const char *)data, size);
    struct report report;
    struct reading reading = {&arena, &notes, &err};
    bool read = report_read(&input, &options, &report, &reading);
    read &= identify_events(&report, &options, &reading);
    REQUIRE(read != failed(&err));
    for (size_t i = 0; read && i < report.event_count; i++) {
        const struct report_event *event = &report.events[i];
        require_event(&report, event);
        /* An empty slot of a TRF is among the people, but is no entrant. */
        for (size_t n = 0; n < event->entrant_count; n++)
            require_person(&report.people[event->entrants[n].person]);
    }
    error_clear(&err);
    messages_free(&notes);
    arena_free(&arena);
    return 0;
}
