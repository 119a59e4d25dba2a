#include "formats/bundle.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#include "base/map.h"
#include "base/number.h"
#include "base/real.h"
#include "base/text.h"
#include "rules/rule_file.h"

enum {
    MOST_TEXT_BYTES = 4096,
    MOST_POOLED_PERIODS = 1000,
    MOST_POOLED_GAMES = 1000000,
    HIGHEST_FIGURE = 1000000000, /* scaled */
};

/* After a fault the reading goes on with harmless values, and only the first is reported. */
struct parser {
    const char *file;
    struct arena *arena;
    struct error *err;
    const struct rules *rules;
    bool faulty;
    const char *event;  /* the part being read, for messages: "event 2, " */
    const char *part;   /* "game" */
    size_t index;       /* of that game */
    struct map players; /* ID to participant + 1 */
    uint32_t *entrants; /* for each participant, their number in the event being read; or 0 */
};

static void fault(struct parser *parser, const char *key, const char *wanted)
{
    if (parser->faulty)
        return;
    parser->faulty = true;
    const char *part =
        parser->part ? arena_format(parser->arena, "%s %zu: ", parser->part, parser->index + 1)
                     : "";
    (void)(FAIL_AT(parser->err, ((struct place){parser->file, 0}), "%s%s\"%s\" must be %s",
                   text_or(parser->event, ""), part, key, wanted) ||
           OFFER(parser->err, WAY_BY_HAND, NULL, "undo any edit") ||
           OFFER(parser->err, WAY_BUNDLE, NULL, "make the bundle again"));
}

static void enter(struct parser *parser, const char *part, size_t index)
{
    parser->part = part;
    parser->index = index;
}

/* The member, if it is there and has this type. */
static json_t *get(struct parser *parser, json_t *object, const char *key, json_type type)
{
    json_t *value = json_object_get(object, key);
    if (!value || json_typeof(value) == type)
        return value;
    fault(parser, key,
          type == JSON_STRING  ? "a text"
          : type == JSON_ARRAY ? "a list"
                               : "an object");
    return NULL;
}

static const char *get_text(struct parser *parser, json_t *object, const char *key, bool needed)
{
    json_t *value = get(parser, object, key, JSON_STRING);
    if (json_string_length(value) > MOST_TEXT_BYTES || (needed && !json_string_length(value))) {
        fault(parser, key, arena_format(parser->arena, "a text of 1 to %d bytes", MOST_TEXT_BYTES));
        return "";
    }
    return arena_text(parser->arena, json_string_value(value));
}

static day get_day(struct parser *parser, json_t *object, const char *key, bool needed)
{
    const char *text = json_string_value(get(parser, object, key, JSON_STRING));
    day when = text ? day_parse(text) : NO_DAY;
    if (!when && (text || needed))
        fault(parser, key, "a date, as YYYY-MM-DD");
    return when;
}

/* Scaled by `decimals`; 0 if it is absent. */
static int64_t get_number(struct parser *parser, json_t *object, const char *key, int decimals,
                          int64_t least, int64_t most)
{
    json_t *value = json_object_get(object, key);
    double scaled = json_number_value(value) * real_pow(10, decimals);
    double whole = round(scaled);
    if ((!value || json_is_number(value)) && whole >= (double)least && whole <= (double)most &&
        fabs(scaled - whole) < 0.01)
        return (int64_t)whole;
    fault(parser, key,
          arena_format(parser->arena, "a number from %s to %s, with at most %d decimals",
                       number_short(least, decimals).text, number_short(most, decimals).text,
                       decimals));
    return least;
}

static int32_t get_rating(struct parser *parser, json_t *object, const char *key)
{
    return (int32_t)get_number(parser, object, key, 0, 0, RATING_CEILING);
}

/* The index of the member among `words`; `otherwise` if it is absent. */
static int get_word(struct parser *parser, json_t *object, const char *key,
                    const char *const *words, size_t count, int otherwise)
{
    const char *text = json_string_value(get(parser, object, key, JSON_STRING));
    int index = text ? text_index(text, words, count) : otherwise;
    if (index >= 0)
        return index;
    struct buffer wanted = {.arena = parser->arena};
    for (size_t i = 0; i < count; i++)
        if (words[i])
            buffer_format(&wanted, "%s\"%s\"", i ? ", " : "one of ", words[i]);
    fault(parser, key, buffer_text(&wanted));
    return 0;
}

static void read_figures(struct parser *parser, json_t *object, const struct figure *figures,
                         size_t count, void *row)
{
    for (const struct figure *figure = figures; figure < figures + count; figure++)
        figure_set(figure, row,
                   figure->is_day ? get_day(parser, object, figure->name, false)
                                  : (int32_t)get_number(parser, object, figure->name,
                                                        figure->decimals, -INT32_MAX, INT32_MAX));
}

static void read_pool(struct parser *parser, json_t *list, struct standing *standing)
{
    size_t count = json_array_size(list);
    if (count > MOST_POOLED_PERIODS)
        fault(parser, "pool",
              arena_format(parser->arena, "at most %d periods", MOST_POOLED_PERIODS));
    if (count == 0 || parser->faulty)
        return;
    struct pooled_games *pool = NEW_ARRAY(parser->arena, struct pooled_games, count);
    for (size_t i = 0; i < count; i++) {
        json_t *object = json_array_get(list, i);
        int64_t games = get_number(parser, object, "games", 0, 1, MOST_POOLED_GAMES);
        pool[i].period_last = get_day(parser, object, "period_last", true);
        pool[i].games = (int32_t)games;
        pool[i].half_points = (int32_t)get_number(parser, object, "half_points", 0, 0, 2 * games);
        pool[i].opponents_sum_e2 =
            get_number(parser, object, "opponents_sum", 2, 0, games * RATING_CEILING * 100);
    }
    standing->pool = pool;
    standing->pool_count = (uint32_t)count;
}

static const struct standing *get_standing(struct parser *parser, json_t *parent, const char *key)
{
    json_t *object = get(parser, parent, key, JSON_OBJECT);
    if (!object)
        return NULL;
    struct standing *standing = NEW(parser->arena, struct standing);
    read_figures(parser, object, parser->rules->figures, STANDING_FIGURES, standing);
    /* The figures that a calculation reads have narrower limits. */
    get_rating(parser, object, "rating");
    get_rating(parser, object, "peak");
    get_rating(parser, object, "before");
    get_number(parser, object, "games", 0, 0, HIGHEST_FIGURE);
    get_number(parser, object, "k", 4, 0, HIGHEST_FIGURE);
    get_number(parser, object, "fine_rating", 4, -HIGHEST_FIGURE, HIGHEST_FIGURE);
    get_number(parser, object, "deviation", 4, 0, HIGHEST_FIGURE);
    read_pool(parser, get(parser, object, "pool", JSON_ARRAY), standing);
    return standing;
}

static const struct outside_ratings *get_outside(struct parser *parser, json_t *parent)
{
    struct outside_ratings *outside = NULL;
    for (int source = 0; source < SOURCE_COUNT; source++) {
        json_t *object = get(parser, parent, source_names[source], JSON_OBJECT);
        if (!object)
            continue;
        outside = outside ? outside : NEW(parser->arena, struct outside_ratings);
        outside->rating[source] = get_rating(parser, object, "rating");
        outside->date[source] = get_day(parser, object, "date", false);
    }
    return outside;
}

static void read_players(struct parser *parser, json_t *list, struct period_input *input)
{
    input->participant_count = json_array_size(list);
    input->participants = NEW_ARRAY(parser->arena, struct participant, input->participant_count);
    parser->entrants = NEW_ARRAY(parser->arena, uint32_t, input->participant_count);
    for (uint32_t i = 0; i < input->participant_count && !parser->faulty; i++) {
        json_t *object = json_array_get(list, i);
        struct participant *player = &input->participants[i];
        enter(parser, "player", i);
        player->player = i + 1;
        player->id = get_text(parser, object, "id", true);
        player->name = text_or(get_text(parser, object, "name", false), "unnamed");
        json_t *foreign = json_object_get(object, "foreign");
        if (foreign && !json_is_boolean(foreign))
            fault(parser, "foreign", "true or false");
        player->foreign = json_is_true(foreign);
        player->birth_year = (int16_t)get_number(parser, object, "birth_year", 0, 0, 9999);
        player->previous = get_standing(parser, object, "previous");
        player->outside_at_first_event = get_outside(parser, object);
        uint32_t *known = map_at(&parser->players, player->id, strlen(player->id));
        if (*known)
            fault(parser, "id", "different for each player");
        *known = i + 1;
    }
    enter(parser, NULL, 0);
}

/* The participant with the member's ID, counted from 1; or 0. */
static uint32_t get_player(struct parser *parser, json_t *object, const char *key, bool needed)
{
    const char *id = json_string_value(get(parser, object, key, JSON_STRING));
    uint32_t player = id ? map_get(&parser->players, id, strlen(id)) : 0;
    if (!player && (id || needed))
        fault(parser, key, "the ID of one of the players");
    return player;
}

/* Likewise the entrant of the event being read. */
static uint32_t get_entrant(struct parser *parser, json_t *object, const char *key, bool needed)
{
    uint32_t player = get_player(parser, object, key, needed);
    if (player && !parser->entrants[player - 1])
        fault(parser, key, "the ID of one of the event's entrants");
    return player ? parser->entrants[player - 1] : 0;
}

static void read_entrants(struct parser *parser, json_t *list, struct event *event)
{
    event->entrants = NEW_ARRAY(parser->arena, struct entrant, json_array_size(list));
    for (uint32_t i = 0; i < json_array_size(list); i++) {
        json_t *object = json_array_get(list, i);
        enter(parser, "entrant", i);
        uint32_t player = get_player(parser, object, "id", true);
        if (player && parser->entrants[player - 1])
            fault(parser, "id", "different for each entrant");
        if (parser->faulty)
            return;
        parser->entrants[player - 1] = i + 1;
        struct entrant *entrant = &event->entrants[event->entrant_count++];
        entrant->participant = player - 1;
        entrant->report_rating = get_rating(parser, object, "report_rating");
        entrant->borrowed_rating = get_rating(parser, object, "borrowed_rating");
        entrant->age = get_rating(parser, object, "age");
        entrant->outside = get_outside(parser, object);
        entrant->at_start = get_standing(parser, object, "at_start");
    }
}

static void read_games(struct parser *parser, json_t *list, struct event *event)
{
    const char *results[RESULT_COUNT];
    for (enum result result = 0; result < RESULT_COUNT; result++)
        results[result] = result == RESULT_VOID ? NULL : result_name(result);
    event->game_count = json_array_size(list);
    event->games = NEW_ARRAY(parser->arena, struct game, event->game_count);
    event->at_game = NEW_ARRAY(parser->arena, const struct standing *, 2 * event->game_count);
    for (size_t i = 0; i < event->game_count && !parser->faulty; i++) {
        json_t *object = json_array_get(list, i);
        struct game *game = &event->games[i];
        enter(parser, "game", i);
        game->result = (uint8_t)get_word(parser, object, "result", results, COUNT_OF(results), -1);
        game->white = get_entrant(parser, object, "white", true);
        game->black = get_entrant(parser, object, "black", result_is_played(game->result));
        game->white_replaced = get_entrant(parser, object, "white_replaced", false);
        game->black_replaced = get_entrant(parser, object, "black_replaced", false);
        game->date = get_day(parser, object, "date", false);
        game->round = (uint16_t)get_number(parser, object, "round", 0, 0, UINT16_MAX);
        game->terms = (struct game_terms){
            (uint16_t)get_number(parser, object, "clock_seconds", 0, 0, UINT16_MAX),
            (uint8_t)get_word(parser, object, "exclusion", exclusion_names, EXCLUSION_COUNT, 0),
            (uint8_t)get_number(parser, object, "traits", 0, 0, UINT8_MAX)};
        event->at_game[2 * i] = get_standing(parser, object, "white_before");
        event->at_game[2 * i + 1] = get_standing(parser, object, "black_before");
        if (game->white == game->black)
            fault(parser, "black", "someone other than white");
    }
}

/* A list's name is its period, or in older bundles "the 2001 list". */
static const char *period_named(struct parser *parser, const char *name)
{
    if (!name || !text_starts_with(name, "the "))
        return name;
    name += strlen("the ");
    return arena_copy(parser->arena, name, strcspn(name, " "));
}

static void read_event(struct parser *parser, json_t *object, uint32_t own, struct event *event,
                       struct event_audit *audit)
{
    event->number = (uint32_t)get_number(parser, object, "number", 0, 0, UINT32_MAX);
    event->name = text_or(get_text(parser, object, "name", false), "");
    event->class = get_text(parser, object, "class", false);
    event->start = get_day(parser, object, "start", true);
    event->end = get_day(parser, object, "end", true);
    event->clock_seconds = (int32_t)get_number(parser, object, "clock_seconds", 0, 0, INT32_MAX);
    event->turn = (int32_t)get_number(parser, object, "turn", 0, 0, INT32_MAX);
    event->in_part = json_is_true(json_object_get(object, "in_part"));
    event->system = (enum event_system)get_word(parser, object, "system", system_names,
                                                SYSTEM_COUNT, SYSTEM_UNSTATED);
    json_t *list = get(parser, object, "start_list", JSON_OBJECT);
    event->start_list = (enum start_list)get_word(parser, list, "kind", bundle_start_lists,
                                                  COUNT_OF(bundle_start_lists), START_LIST_NONE);
    event->start_list_name = period_named(parser, get_text(parser, list, "name", false));
    event->start_list_last = get_day(parser, list, "period_last", false);
    event->start_list_valid_from = get_day(parser, list, "valid_from", false);
    read_figures(parser, get(parser, object, "published", JSON_OBJECT), audit_figures,
                 AUDIT_FIGURES, audit);
    read_entrants(parser, get(parser, object, "entrants", JSON_ARRAY), event);
    read_games(parser, get(parser, object, "games", JSON_ARRAY), event);
    enter(parser, NULL, 0);
    if (!parser->entrants[own])
        fault(parser, "entrants", "a list that includes the bundle's player");
    for (size_t i = 0; i < event->entrant_count; i++)
        parser->entrants[event->entrants[i].participant] = 0;
}

static void read_events(struct parser *parser, json_t *list, struct bundle *bundle)
{
    size_t count = json_array_size(list);
    VECTOR(struct event) events = {0};
    VECTOR(struct event_audit) audits = {0};
    for (size_t i = 0; i < count && !parser->faulty; i++) {
        parser->event = arena_format(parser->arena, "event %zu of the file: ", i + 1);
        PUSH(parser->arena, &events, (struct event){0});
        PUSH(parser->arena, &audits, (struct event_audit){0});
        read_event(parser, json_array_get(list, i), bundle->participant, &events.items[i],
                   &audits.items[i]);
    }
    parser->event = NULL;
    bundle->input.events = events.items;
    bundle->input.event_count = events.count;
    bundle->audits = audits.items;
}

static void read_period(struct parser *parser, json_t *root, struct period_input *input)
{
    struct period *period = &input->period;
    if (!period_parse(get_text(parser, root, "period", true), period))
        fault(parser, "period", "the name of a period");
    day first = get_day(parser, root, "period_first", true);
    day last = get_day(parser, root, "period_last", true);
    if (first < period->first || last < first || last > period->last)
        fault(parser, "period_last", "within the period, and not before period_first");
    period->first = first;
    period->last = last;
    json_t *list = get(parser, root, "previous_list", JSON_OBJECT);
    input->previous_list_name = period_named(parser, get_text(parser, list, "name", false));
    input->previous_list_last = get_day(parser, list, "period_last", false);
    input->previous_list_valid_from = get_day(parser, list, "valid_from", false);
}

static const struct rules *read_rules(struct parser *parser, json_t *lines)
{
    struct buffer text = {.arena = parser->arena};
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const char *line = json_string_value(json_array_get(lines, i));
        if (!line)
            fault(parser, "rules", "a list of lines of text");
        buffer_format(&text, "%s\n", text_or(line, ""));
    }
    if (parser->faulty)
        return NULL;
    return rule_file_read(arena_format(parser->arena, "%s (its rules)", parser->file),
                          buffer_text(&text), text.size, parser->arena, parser->err);
}

static bool read_bundle(struct parser *parser, json_t *root, struct bundle *bundle)
{
    struct place place = {parser->file, 0};
    json_int_t format = json_integer_value(json_object_get(root, "ratebook_bundle"));
    if (format > BUNDLE_FORMAT)
        return FAIL_AT(parser->err, place, "the bundle is of a newer format; use a newer Ratebook");
    if (format != BUNDLE_FORMAT)
        return FAIL_AT(parser->err, place, "not a bundle") ||
               OFFER(parser->err, WAY_BUNDLE, NULL, "make one");
    parser->rules = read_rules(parser, get(parser, root, "rules", JSON_ARRAY));
    if (!parser->rules)
        return false;
    bundle->input.rules = parser->rules;
    bundle->list = get_text(parser, root, "list", true);
    bundle->edition = get_text(parser, root, "edition", true);
    bundle->digest = get_text(parser, root, "digest", true);
    bundle->published = get_standing(parser, root, "published");
    read_period(parser, root, &bundle->input);
    read_players(parser, get(parser, root, "players", JSON_ARRAY), &bundle->input);
    bundle->participant = get_player(parser, root, "player", true) - 1;
    read_events(parser, get(parser, root, "events", JSON_ARRAY), bundle);
    const json_t *checksum = json_object_get(root, "results_checksum");
    bundle->results_edited =
        checksum &&
        json_integer_value(checksum) != bundle_results_checksum(json_object_get(root, "events"));
    return !parser->faulty;
}

static bool read_bytes(struct input *input, struct buffer *bytes, struct error *err)
{
    char block[16384];
    for (size_t size; (size = input->read(input->context, block, sizeof block)) > 0;) {
        if (bytes->size + size > BUNDLE_MOST_BYTES)
            return FAIL_AT(err, ((struct place){input->name, 0}),
                           "larger than %d MB, the limit for a bundle; check that it is one",
                           BUNDLE_MOST_BYTES / (1024 * 1024));
        buffer_add(bytes, block, size);
    }
    return !failed(err);
}

bool bundle_read(struct input *input, struct bundle *bundle, struct reading *reading)
{
    *bundle = (struct bundle){0};
    struct buffer bytes = {.arena = reading->arena};
    if (!read_bytes(input, &bytes, reading->err))
        return false;
    const char *text = buffer_text(&bytes);
    size_t skipped = text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    json_error_t problem;
    json_t *root =
        json_loadb(text + skipped, bytes.size - skipped, JSON_REJECT_DUPLICATES, &problem);
    if (!root)
        return FAIL_AT(reading->err, ((struct place){input->name, (uint32_t)MAX(problem.line, 0)}),
                       "not valid JSON (%s)",
                       text_printable(reading->arena, problem.text, false)) ||
               OFFER(reading->err, WAY_BUNDLE, NULL, "make a bundle");
    struct parser parser = {.file = input->name,
                            .arena = reading->arena,
                            .err = reading->err,
                            .players = {.arena = reading->arena}};
    bool good = read_bundle(&parser, root, bundle);
    json_decref(root);
    return good;
}
