/* Entries of a report that stand for nobody, or for someone unknown. */
#include "base/number.h"
#include "base/text.h"
#include "formats/reports/nobody.h"
#include "formats/text/lines.h"
#include "office/identity/report_events.h"

/* By person; NULL if each is somebody. */
static const enum named *find_nobodies(const struct report *report, struct arena *scratch)
{
    enum named *named = NULL;
    for (size_t i = 0; i < report->person_count; i++) {
        const struct person *person = &report->people[i];
        enum named who = stands_for_unknown(person, scratch) ? NAMED_UNKNOWN
                         : report->whole && person->name &&
                                 name_stands_for(person->name, scratch) == NAMED_NOBODY
                             ? NAMED_NOBODY
                             : NAMED_SOMEBODY;
        if (who != NAMED_SOMEBODY && !named)
            named = NEW_ARRAY(scratch, enum named, report->person_count);
        if (named)
            named[i] = who;
    }
    return named;
}

static void sift_event(struct report_event *event, const enum named *named,
                       struct occurrences *unknown, struct arena *scratch)
{
    uint32_t *numbers = NEW_ARRAY(scratch, uint32_t, event->entrant_count + 1);
    bool *is_unknown = NEW_ARRAY(scratch, bool, event->entrant_count + 1);
    uint32_t entrants = 0;
    for (size_t i = 0; i < event->entrant_count; i++) {
        is_unknown[i + 1] = named[event->entrants[i].person] == NAMED_UNKNOWN;
        if (named[event->entrants[i].person] == NAMED_NOBODY)
            continue;
        event->entrants[entrants] = event->entrants[i];
        numbers[i + 1] = ++entrants;
    }
    event->entrant_count = entrants;
    size_t kept = 0;
    for (size_t i = 0; i < event->game_count; i++) {
        struct report_game game = event->games[i];
        bool opposed = game.black != 0;
        if (opposed && (is_unknown[game.white] || is_unknown[game.black])) {
            game.terms.exclusion = EXCLUSION_UNKNOWN_PLAYER;
            if (result_is_played(game.result))
                occurs(unknown, game.line);
        }
        game.white = numbers[game.white];
        game.black = numbers[game.black];
        game.white_replaced = numbers[game.white_replaced];
        game.black_replaced = numbers[game.black_replaced];
        if ((game.white && (game.black || !opposed)) || game_against_nobody(&game))
            event->games[kept++] = game;
    }
    event->game_count = kept;
}

void set_nobodies_apart(struct report *report, struct reading *reading)
{
    struct arena scratch = {0};
    struct occurrences unknown = {0};
    const enum named *named = find_nobodies(report, &scratch);
    for (size_t i = 0; named && i < report->event_count; i++)
        sift_event(&report->events[i], named, &unknown, &scratch);
    if (unknown.count > 0)
        note_at(reading->notes, (struct place){report->file, unknown.first_line},
                "%zu game%s an unknown player, and will be kept but not rated", unknown.count,
                unknown.count == 1 ? " has" : "s have");
    arena_free(&scratch);
}
