/* Mistakes caught before publication. What would corrupt a rating is refused, the rest noted. */
#include "book/standings.h"
#include "office/import/importer.h"

enum {
    YEAR_DAYS = 366,
    LONGEST_BREAK_DAYS = 240, /* within one event */
    FAR_RATING_POINTS = 400,
};

static bool has_long_break(const struct report_event *event)
{
    if (event->end - event->start <= LONGEST_BREAK_DAYS)
        return false;
    struct arena scratch = {0};
    bool *played = NEW_ARRAY(&scratch, bool, (size_t)(event->end - event->start) + 1);
    for (size_t i = 0; i < event->game_count; i++)
        if (event->games[i].date >= event->start && event->games[i].date <= event->end)
            played[event->games[i].date - event->start] = true;
    int pause = 0;
    for (day when = event->start; when < event->end && pause <= LONGEST_BREAK_DAYS; when++)
        pause = played[when - event->start] ? 1 : pause + 1;
    arena_free(&scratch);
    return pause > LONGEST_BREAK_DAYS;
}

/* Where events are rated whole, the earlier years would be rated in the last. A ladder may run for
 * ever, and so may a correspondence event. */
static void check_length(struct importer *importer, struct arrival arrival, enum rate_by rate_by)
{
    struct office *office = importer->office;
    const struct report_event *event = arrival.event;
    bool whole = rate_by == RATE_BY_EVENT_END;
    if (rate_by == RATE_BY_GAME_FINISH || event->start_stated ||
        !((whole && event->end - event->start > YEAR_DAYS) || has_long_break(event)))
        return;
    struct place place = arrival_place(arrival, event->line);
    const char *span = arena_format(office->arena, "%s has games from %s to %s", event->name,
                                    day_text(event->start).text, day_text(event->end).text);
    if (whole && !event->end_stated)
        (void)FAIL_AT(
            office->err, place,
            "%s, so it is several years' tournaments or a date is mistyped; give each its "
            "own name or `start`, or if it is one event say so with --start and --end",
            span);
    else
        note_at(office->notes, place,
                "%s; if it is several years' tournaments, give each its own name or `start`", span);
}

/* A league under way ends in the future, but not years ahead. */
static void check_future(struct importer *importer, struct arrival arrival, enum rate_by rate_by)
{
    struct office *office = importer->office;
    const struct report_event *event = arrival.event;
    day finished = importer->request->finished;
    day latest = NO_DAY;
    uint32_t line = event->line;
    for (size_t i = 0; i < event->game_count && latest <= office->today + 1; i++) {
        const struct report_game *game = &event->games[i];
        if (result_is_played(game->result))
            latest = MAX(game->date ? game->date : finished, event->start);
        line = game->line;
    }
    const char *advice = "if the date is wrong, put it right with `ratebook correct event` or "
                         "--replace";
    if (latest > office->today + 1)
        note_at(
            office->notes, arrival_place(arrival, line),
            "%s has results dated %s, which is in the future, and they wait for that period; %s",
            event->name, day_text(latest).text, advice);
    else if (rate_by != RATE_BY_GAME_FINISH && event->end > office->today + YEAR_DAYS)
        note_at(office->notes, arrival_place(arrival, event->line),
                "%s ends on %s, over a year in the future; %s", event->name,
                day_text(event->end).text, advice);
}

static void check_finished(struct importer *importer, struct arrival arrival)
{
    day finished = importer->request->finished;
    if (finished && finished < arrival.event->start)
        note_at(importer->office->notes, arrival_place(arrival, arrival.event->line),
                "%s starts on %s, after the day given with --finished; if that is mistyped, "
                "`ratebook withdraw` takes the event out again",
                arrival.event->name, day_text(arrival.event->start).text);
}

static void check_time_control(struct importer *importer, struct arrival arrival,
                               const struct rules *rules)
{
    int32_t seconds = arrival.event->seconds_each;
    bool fast = seconds > 0 && seconds < rules->shortest_seconds;
    if (fast || (rules->longest_seconds > 0 && seconds > rules->longest_seconds))
        note_at(importer->office->notes, arrival_place(arrival, 0),
                "the time control of %s, %d minutes for 60 moves, is too %s for the %s list; "
                "`ratebook withdraw` takes the event out again",
                arrival.event->name, seconds / 60, fast ? "rapid" : "slow",
                importer->view.list->name);
}

static void check_ratings(struct importer *importer, struct arrival arrival)
{
    struct office *office = importer->office;
    struct standings *latest =
        edition_standings(office->book, viewpoint_before(&importer->view, arrival.event->end));
    for (size_t i = 0; latest && i < arrival.event->entrant_count; i++) {
        const struct report_entrant *entrant = &arrival.event->entrants[i];
        uint32_t player = arrival_player(arrival, i);
        const struct standing *standing = entrant->rating ? standing_of(latest, player) : NULL;
        if (standing && standing->rating > 0 &&
            MAX(standing->rating, entrant->rating) - MIN(standing->rating, entrant->rating) >
                FAR_RATING_POINTS)
            note_at(office->notes,
                    arrival_place(arrival, arrival.report->report.people[entrant->person].line),
                    "%s is rated %d in the report but %d in the book; is it the same person?",
                    player_mention(office, player), entrant->rating, standing->rating);
    }
}

void import_check_arrival(struct importer *importer, struct arrival arrival)
{
    const struct rules *rules = viewpoint_rules(&importer->view, arrival.event->end)->rules;
    check_length(importer, arrival, rules->calendar.rate_by);
    check_future(importer, arrival, rules->calendar.rate_by);
    check_finished(importer, arrival);
    check_time_control(importer, arrival, rules);
    check_ratings(importer, arrival);
}
