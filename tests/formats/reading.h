/* Runs the readers on texts, and spells out what they made. */
#ifndef RATEBOOK_TESTS_READING_H
#define RATEBOOK_TESTS_READING_H

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "formats/lists/roster.h"
#include "formats/reports/report.h"
#include "office/identity/report_events.h"
#include "support/check.h"

struct outcome {
    bool read;
    const char *errors;
    const char *notes;
    struct report report;
    VECTOR(struct roster_row) rows;
};

static inline void take_outcome(struct outcome *outcome, struct reading *reading)
{
    outcome->errors = take_messages(&reading->err->messages);
    outcome->notes = take_messages(reading->notes);
}

static inline struct outcome report_of_input(struct input input, struct report_options options)
{
    struct outcome outcome = {0};
    struct reading reading = {test_arena, &(struct messages){.count = 0},
                              &(struct error){.usage = false}};
    outcome.read = report_read(&input, &options, &outcome.report, &reading);
    outcome.read &= identify_events(&outcome.report, &options, &reading);
    take_outcome(&outcome, &reading);
    return outcome;
}

static inline bool keep_row(void *context, const struct roster_row *row)
{
    struct outcome *outcome = context;
    struct roster_row copy = *row;
    const char **texts[] = {&copy.person.id, &copy.person.name, &copy.person.federation,
                            &copy.person.club, &copy.person.title};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_text(test_arena, *texts[i]);
    PUSH(test_arena, &outcome->rows, copy);
    return true;
}

static inline struct outcome roster_of_input(struct input input, struct roster_options options)
{
    struct outcome outcome = {0};
    struct reading reading = {test_arena, &(struct messages){.count = 0},
                              &(struct error){.usage = false}};
    outcome.read = roster_read(&input, &options, keep_row, &outcome, &reading);
    take_outcome(&outcome, &reading);
    return outcome;
}

static inline struct input text_input(const char *text)
{
    return input_from_memory(test_arena, "f", text, strlen(text));
}

static inline struct input file_input(const char *path)
{
    size_t size;
    const char *bytes = read_whole_file(path, &size);
    return input_from_memory(test_arena, "f", bytes, size);
}

static inline const char *fixture(const char *name)
{
    return read_whole_file(project_path(FORMAT("fixtures/formats/%s", name)), NULL);
}

/* After the text come the options' members, or 0 for none. */
#define REPORT(text, ...) report_of_input(text_input(text), (struct report_options){__VA_ARGS__})
#define ROSTER(text, ...) roster_of_input(text_input(text), (struct roster_options){__VA_ARGS__})
#define NO_OPTIONS .dialect.encoding = NULL

static inline const char *label_of(const struct report *report, const struct report_event *event,
                                   uint32_t entrant)
{
    if (entrant == 0)
        return "nobody";
    const struct person *person = &report->people[event->entrants[entrant - 1].person];
    return text_or(person->name, text_or(person->id, person->id_or_name));
}

/* "name start end" for each event, and " round date white v black result" for each of its games if
 * `games`; or else the errors. */
static inline const char *spell_out(struct outcome outcome, bool games)
{
    if (!outcome.read)
        return outcome.errors;
    struct buffer text = {.arena = test_arena};
    for (size_t i = 0; i < outcome.report.event_count; i++) {
        const struct report_event *event = &outcome.report.events[i];
        buffer_format(&text, "%s %s %s\n", event->name, day_text(event->start).text,
                      day_text(event->end).text);
        for (size_t j = 0; games && j < event->game_count; j++) {
            const struct report_game *game = &event->games[j];
            buffer_format(&text, " %d %s %s v %s %s\n", game->round,
                          text_or(day_text(game->date).text, "-"),
                          label_of(&outcome.report, event, game->white),
                          label_of(&outcome.report, event, game->black), result_name(game->result));
        }
    }
    return buffer_text(&text);
}

#define assert_games(outcome, expected) assert_string_equal(spell_out(outcome, true), expected)
#define assert_events(outcome, expected) assert_string_equal(spell_out(outcome, false), expected)
#define assert_day(when, expected) assert_string_equal(day_text(when).text, expected)

static inline const char *refusal_of(struct outcome outcome)
{
    assert_false(outcome.read);
    return outcome.errors;
}
#define assert_refused(outcome, part) assert_contains(refusal_of(outcome), part)

/* The text with every `old`, of which there must be one, replaced. */
static inline const char *replaced(const char *text, const char *old, const char *new)
{
    assert_contains(text, old);
    struct buffer result = {.arena = test_arena};
    for (const char *at; (at = strstr(text, old)); text = at + strlen(old))
        buffer_format(&result, "%.*s%s", (int)(at - text), text, new);
    buffer_add_text(&result, text);
    return buffer_text(&result);
}

#endif
