/* Mistakes caught before publication. What would corrupt a rating is refused, the rest mentioned.
 */
#include "base/number.h"
#include "book/players.h"
#include "book/standings.h"
#include "office/importer.h"

enum {
    YEAR_DAYS = 366,
    LONGEST_BREAK_DAYS = 240, /* within one event */
    FAR_RATING_POINTS = 400,
};

static bool has_long_break(const struct report_event *event)
{
    if (event->end - event->start > YEAR_DAYS)
        return true;
    bool played[YEAR_DAYS + 1] = {false};
    for (size_t i = 0; i < event->game_count; i++)
        if (event->games[i].date >= event->start && event->games[i].date <= event->end)
            played[event->games[i].date - event->start] = true;
    for (int offset = 0, last = 0; offset <= event->end - event->start; offset++) {
        if (offset - last > LONGEST_BREAK_DAYS)
            return true;
        last = played[offset] ? offset : last;
    }
    return false;
}

static void check_dates(struct importer *importer, struct arrival arrival,
                        const struct rules *rules)
{
    struct office *office = importer->office;
    const struct report_event *event = arrival.event;
    struct place place = arrival_place(arrival, event->line);
    if (rules->calendar.rate_by == RATE_BY_EVENT_END && !event->start_stated &&
        !event->end_stated && event->end - event->start > LONGEST_BREAK_DAYS &&
        has_long_break(event))
        (void)FAIL_AT(
            office->err, place,
            "%s has games from %s to %s, so it is several years' tournaments or a date is "
            "mistyped; give each its own name or `start`, or if it is one event say so "
            "with --start and --end",
            event->name, day_text(event->start).text, day_text(event->end).text);
    for (size_t i = 0; i < event->game_count; i++) {
        day when = MAX(event->games[i].date, event->start);
        if (when <= office->today + 1 || !result_is_played(event->games[i].result))
            continue;
        note_at(office->notes, arrival_place(arrival, event->games[i].line),
                "%s has results dated %s, which is in the future; they wait for that period, so if "
                "the date is wrong put it right with `ratebook correct event` or --replace",
                event->name, day_text(when).text);
        break;
    }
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
                    "%s (%s) is rated %d in the report but %d in the book; is it the same person?",
                    player_label(office->book, player)->name,
                    player_label(office->book, player)->id, entrant->rating, standing->rating);
    }
}

void import_check_arrival(struct importer *importer, struct arrival arrival)
{
    const struct rules *rules = viewpoint_rules(&importer->view, arrival.event->end)->rules;
    check_dates(importer, arrival, rules);
    check_time_control(importer, arrival, rules);
    check_ratings(importer, arrival);
}
