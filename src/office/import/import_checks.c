/* Mistakes caught before publication. What would corrupt a rating is refused, the rest noted. */
#include "book/standings.h"
#include "office/identity/agreement.h"
#include "office/import/importer.h"

enum {
    YEAR_DAYS = 366
};

/* Where events are rated whole, the earlier years would be rated in the last. */
static void check_length(struct importer *importer, struct reported_event reported,
                         const struct calendar *calendar)
{
    struct error *err = importer->office->err;
    const struct report_event *event = reported.event;
    if (calendar->rate_by == RATE_BY_EVENT_END && !event->start_stated && !event->end_stated &&
        event->end - event->start > YEAR_DAYS &&
        !calendar_splits(calendar, event->start, event->end))
        (void)(FAIL_AT(
                   err, reported_place(reported, event->line),
                   "%s has games from %s to %s, so it is several years' tournaments or a date is "
                   "mistyped",
                   event->name, day_text(event->start).text, day_text(event->end).text) ||
               OFFER(err, WAY_BY_HAND, NULL, "give each its own name or start") ||
               OFFER(err, WAY_EVENT_DATES, NULL, "say that it is one event"));
}

/* A league under way ends in the future, but not years ahead. */
static void check_future(struct importer *importer, struct reported_event reported,
                         const struct rules *rules)
{
    struct office *office = importer->office;
    const struct report_event *event = reported.event;
    day finished = importer->request->finished;
    day latest = NO_DAY;
    uint32_t line = event->line;
    for (size_t i = 0; i < event->game_count && latest <= office->today + 1; i++) {
        const struct report_game *game = &event->games[i];
        if (result_is_played(game->result))
            latest = MAX(game->date ? game->date : finished, event->start);
        line = game->line;
    }
    if (latest > office->today + 1)
        note_at(office->notes, reported_place(reported, line),
                "%s has results dated %s, which is in the future, and they wait for that period",
                event->name, day_text(latest).text);
    else if (!rules->correspondence.long_events && event->end > office->today + YEAR_DAYS)
        note_at(office->notes, reported_place(reported, event->line),
                "%s ends on %s, over a year in the future", event->name, day_text(event->end).text);
    else
        return;
    offer(office->notes, WAY_CORRECT_EVENT, NULL, "if the date is wrong, put it right");
    offer(office->notes, WAY_REPLACE, NULL, "import a mended report");
}

static void check_finished(struct importer *importer, struct reported_event reported)
{
    day finished = importer->request->finished;
    if (!finished || finished >= reported.event->start)
        return;
    note_at(importer->office->notes, reported_place(reported, reported.event->line),
            "%s starts on %s, after the day given for its results", reported.event->name,
            day_text(reported.event->start).text);
    offer(importer->office->notes, WAY_WITHDRAW, NULL,
          "if that is mistyped, take the event out again");
}

static void check_ratings(struct importer *importer, struct reported_event reported)
{
    struct office *office = importer->office;
    struct standings *latest =
        edition_standings(office->book, viewpoint_before(&importer->view, reported.event->end));
    for (size_t i = 0; latest && i < reported.event->entrant_count; i++) {
        const struct report_entrant *entrant = &reported.event->entrants[i];
        uint32_t player = reported_player(reported, i);
        const struct standing *standing =
            entrant->rating && player ? standing_of(latest, player) : NULL;
        if (standing && standing->rating > 0 && ratings_are_far(standing->rating, entrant))
            note_at(office->notes,
                    reported_place(reported, reported.report->people[entrant->person].line),
                    "%s is rated %d in the report but %d in the book; is it the same person?",
                    player_mention(office, player), entrant->rating, standing->rating);
    }
}

void import_check_event(struct importer *importer, struct reported_event reported)
{
    const struct rules *rules = viewpoint_rules(&importer->view, reported.event->end)->rules;
    check_length(importer, reported, &rules->calendar);
    check_future(importer, reported, rules);
    check_finished(importer, reported);
    check_ratings(importer, reported);
}
