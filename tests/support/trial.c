#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "present/explanation.h"
#include "rules/rule_file.h"

const char *rules_text_edited(const char *name, const char *from, const char *to)
{
    const char *text = rule_file_built_in(name);
    assert_non_null(text);
    if (!from)
        return text;
    assert_contains(text, from);
    const char *at = strstr(text, from);
    assert_lacks(at + 1, from);
    return FORMAT("%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
}

const struct rules *rules_edited(const char *name, const char *from, const char *to)
{
    const char *text = rules_text_edited(name, from, to);
    struct error err = {0};
    const struct rules *rules = rule_file_read(name, text, strlen(text), test_arena, &err);
    assert_string_equal(take_messages(&err.messages), "");
    return rules;
}

const struct rules *rules_named(const char *name)
{
    return rules_edited(name, NULL, NULL);
}

struct period period_named(const char *name)
{
    struct period period;
    assert_true(period_parse(name, &period));
    return period;
}

static void enter_period(struct trial *trial, const char *name)
{
    struct period_input *input = &trial->input;
    input->period = period_named(name);
    struct period previous = period_containing(input->period.length, input->period.first - 1);
    input->previous_list_name = FORMAT("%s", previous.name);
    input->previous_list_last = previous.last;
    input->previous_list_valid_from = period_valid_from(&input->rules->calendar, &previous);
    input->events = NEW_ARRAY(test_arena, struct event, TRIAL_MOST_EVENTS);
    input->event_count = 0;
    trial->event = NULL;
}

struct trial *trial_new(const struct rules *rules, const char *period)
{
    struct trial *trial = NEW(test_arena, struct trial);
    trial->input.rules = rules;
    trial->input.participants = NEW_ARRAY(test_arena, struct participant, TRIAL_MOST_PLAYERS);
    trial->standings = NEW_ARRAY(test_arena, struct standing, TRIAL_MOST_PLAYERS);
    enter_period(trial, period);
    return trial;
}

uint32_t trial_player(struct trial *trial, int32_t rating)
{
    uint32_t player = (uint32_t)trial->input.participant_count++;
    assert_true(player < TRIAL_MOST_PLAYERS);
    day last = trial->input.previous_list_last;
    bool glicko = trial->input.rules->has_deviation;
    bool chained = trial->input.rules->chained;
    if (rating)
        trial->standings[player] =
            (struct standing){.period_last = last,
                              .rating = rating,
                              .games = 100,
                              .peak = rating,
                              .last_game = last,
                              .fine_rating_e4 = glicko || chained ? rating * 10000 : 0,
                              .marks = chained ? MARK_ESTABLISHED : 0,
                              .deviation_e4 = glicko ? 500000 : 0,
                              .own[2] = glicko ? 6000000 : 0};
    trial->input.participants[player] =
        (struct participant){.player = player,
                             .id = FORMAT("%u", player),
                             .name = FORMAT("Made-up %u", player),
                             .previous = rating ? &trial->standings[player] : NULL};
    return player;
}

struct event *trial_event(struct trial *trial, enum event_system system)
{
    struct period_input *input = &trial->input;
    assert_true(input->event_count < TRIAL_MOST_EVENTS);
    trial->event = &input->events[input->event_count++];
    trial->game_capacity = 0;
    *trial->event =
        (struct event){.number = (uint32_t)input->event_count,
                       .name = "Made-up event",
                       .start = input->period.last,
                       .end = input->period.last,
                       .system = system,
                       .start_list = START_LIST_VALID,
                       .start_list_name = input->previous_list_name,
                       .start_list_last = input->previous_list_last,
                       .start_list_valid_from = input->previous_list_valid_from,
                       .entrants = NEW_ARRAY(test_arena, struct entrant, TRIAL_MOST_PLAYERS)};
    return trial->event;
}

/* The event's count of entrants if the player is not one. */
static uint32_t entrant_index(const struct event *event, uint32_t player)
{
    uint32_t index = 0;
    while (index < event->entrant_count && event->entrants[index].participant != player)
        index++;
    return index;
}

uint32_t trial_entrant_number(struct trial *trial, uint32_t player)
{
    struct event *event = trial->event ? trial->event : trial_event(trial, SYSTEM_SWISS);
    uint32_t index = entrant_index(event, player);
    const struct standing *previous = trial->input.participants[player].previous;
    if (index == event->entrant_count)
        event->entrants[event->entrant_count++] =
            (struct entrant){.participant = player,
                             .at_start = trial->input.rules->uses_start_list ? previous : NULL};
    return index + 1;
}

struct entrant *trial_entrant(struct trial *trial, uint32_t player)
{
    uint32_t number = trial_entrant_number(trial, player);
    return &trial->event->entrants[number - 1];
}

struct game *trial_game(struct trial *trial, uint32_t white, uint32_t black, enum result result)
{
    struct game game = {.white = trial_entrant_number(trial, white), .result = (uint8_t)result};
    game.black = result_is_bye(result) ? 0 : trial_entrant_number(trial, black);
    struct event *event = trial->event;
    game.date = event->end;
    game.round = (uint16_t)(event->game_count + 1);
    if (event->game_count == trial->game_capacity)
        event->games = arena_grow(test_arena, event->games, &trial->game_capacity,
                                  event->game_count + 1, sizeof game);
    event->games[event->game_count] = game;
    return &event->games[event->game_count++];
}

void trial_scores(struct trial *trial, uint32_t player, int32_t opponents, const char *scores)
{
    for (; *scores; scores++) {
        enum result loss_or_draw = *scores == '0' ? RESULT_BLACK_WINS : RESULT_DRAW;
        trial_game(trial, player, trial_player(trial, opponents),
                   *scores == '1' ? RESULT_WHITE_WINS : loss_or_draw);
    }
}

void trial_record(struct trial *trial, uint32_t player, int32_t opponents, int wins, int draws,
                  int losses)
{
    for (int i = 0; i < wins + draws + losses; i++)
        trial_scores(trial, player, opponents, i < wins ? "1" : i < wins + draws ? "=" : "0");
}

const struct outside_ratings *outside_of(int32_t fide, int32_t national, int32_t estimate)
{
    day date = day_of(2000, 1, 1);
    struct outside_ratings outside = {{fide, national, estimate}, {date, date, date}};
    return arena_copy(test_arena, &outside, sizeof outside);
}

static struct rater *rater_of(const struct period_input *input)
{
    struct error err = {0};
    struct rater *rater = rater_new(input, test_arena, &err);
    assert_string_equal(take_messages(&err.messages), "");
    return rater;
}

static const struct standing *standing_after(const struct period_input *input,
                                             const struct period_outcome *outcome, uint32_t player)
{
    return outcome->players[player].changed ? &outcome->players[player].standing
                                            : input->participants[player].previous;
}

const struct event_audit *trial_audit(const struct trial *trial, size_t event, uint32_t player)
{
    static const struct event_audit none;
    uint32_t index = entrant_index(&trial->input.events[event], player);
    return index < trial->input.events[event].entrant_count
               ? &trial->outcome.events[event].audits[index]
               : &none;
}

struct listing trial_listing(const struct trial *trial, uint32_t player)
{
    const struct period_input *input = &trial->input;
    return rules_listing(input->rules, &input->period,
                         standing_after(input, &trial->outcome, player),
                         input->participants[player].birth_year);
}

const struct explanation *trial_explanation(const struct trial *trial, uint32_t player)
{
    return rater_explain(rater_of(&trial->input), player, test_arena);
}

const char *explanation_words(const struct explanation *explanation)
{
    struct explanation_lines lines = explanation_lines(explanation, EXPLANATION_WIDTH, test_arena);
    struct buffer words = {.arena = test_arena};
    for (size_t i = 0; i < lines.count; i++) {
        assert_true(text_width(lines.items[i]) <= EXPLANATION_WIDTH);
        for (const char *at = FORMAT("%s ", lines.items[i]); *at; at++)
            if (*at != ' ' || !words.bytes || words.bytes[words.size - 1] != ' ')
                buffer_add(&words, at, 1);
    }
    return buffer_text(&words);
}

const char *trial_words(const struct trial *trial, uint32_t player)
{
    return explanation_words(trial_explanation(trial, player));
}

const char *trial_bundle(const struct trial *trial, uint32_t player)
{
    struct event_audit audits[TRIAL_MOST_EVENTS];
    bool chained = trial->input.rules->chained;
    struct period_input input =
        chained ? *rater_cut(rater_of(&trial->input), player, test_arena) : trial->input;
    for (size_t i = 0; i < input.event_count; i++)
        audits[i] = *trial_audit(trial, input.events[i].number - 1, player);
    struct bundle bundle = {input,      chained ? 0 : player,
                            "standard", FORMAT("%s.1", trial->input.period.name),
                            "00ff",     standing_after(&trial->input, &trial->outcome, player),
                            audits,     false};
    struct memory_stream memory;
    FILE *out = memory_stream_open(&memory);
    bundle_write(out, &bundle);
    return take_printed(&memory);
}

bool bundle_from_text(const char *text, struct bundle *bundle, struct error *err)
{
    struct input input = input_from_memory(test_arena, "b.json", text, strlen(text));
    return bundle_read(&input, bundle, &(struct reading){.arena = test_arena, .err = err});
}

bool bundle_reproduces(const struct bundle *bundle)
{
    const struct period_input *input = &bundle->input;
    struct period_outcome outcome = rater_outcome(rater_of(input));
    bool same =
        standing_equal(standing_after(input, &outcome, bundle->participant), bundle->published);
    for (size_t i = 0; i < input->event_count; i++) {
        uint32_t index = entrant_index(&input->events[i], bundle->participant);
        same &= !figure_differing(audit_figures, AUDIT_FIGURES, &outcome.events[i].audits[index],
                                  &bundle->audits[i]);
    }
    return same;
}

const struct standing *trial_rate(struct trial *trial, uint32_t player)
{
    static const struct standing none;
    trial->outcome = rater_outcome(rater_of(&trial->input));
    assert_int_equal(trial_explanation(trial, player)->rating, trial_listing(trial, player).rating);
    struct bundle bundle;
    struct error err = {0};
    bundle_from_text(trial_bundle(trial, player), &bundle, &err);
    assert_string_equal(take_messages(&err.messages), "");
    assert_true(bundle_reproduces(&bundle));
    assert_string_equal(
        explanation_words(rater_explain(rater_of(&bundle.input), bundle.participant, test_arena)),
        trial_words(trial, player));
    const struct standing *standing = standing_after(&trial->input, &trial->outcome, player);
    return standing ? standing : &none;
}

void trial_advance(struct trial *trial, const char *period)
{
    trial->outcome = rater_outcome(rater_of(&trial->input));
    for (size_t i = 0; i < trial->input.participant_count; i++) {
        if (!trial->outcome.players[i].changed)
            continue;
        trial->standings[i] = trial->outcome.players[i].standing;
        trial->input.participants[i].previous = &trial->standings[i];
    }
    enter_period(trial, period);
}
