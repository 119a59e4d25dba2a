#include "formats/bundle.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#include "base/map.h"
#include "base/real.h"
#include "base/text.h"
#include "rating/guests.h"
#include "rating/rate.h"

const char *const bundle_start_lists[] = {"valid", "earliest", "taken over", "none"};

struct writer {
    const struct bundle *bundle;
    const struct rules *rules;
    struct arena arena;
    bool *shown;         /* for each participant: the explanation names them */
    const char **labels; /* for each participant: what the file calls them; NULL until it does */
    struct map shown_ids;
    json_t *players;
};

/* Here, as in all of the file, what is zero or empty is left out. */
static void put_text(json_t *object, const char *key, const char *text)
{
    if (!text_empty(text))
        json_object_set_new(object, key, json_string(text));
}

static void put_day(json_t *object, const char *key, day when)
{
    put_text(object, key, day_text(when).text);
}

static void put_number(json_t *object, const char *key, int64_t scaled, int decimals)
{
    int64_t scale = llround(real_pow(10, decimals));
    if (scaled)
        json_object_set_new(object, key,
                            scaled % scale ? json_real((double)scaled / (double)scale)
                                           : json_integer(scaled / scale));
}

static json_t *figures_json(const struct figure *figures, size_t count, const void *row)
{
    json_t *object = json_object();
    for (const struct figure *figure = figures; figure < figures + count; figure++) {
        if (figure->is_day)
            put_day(object, figure->name, figure_get(figure, row));
        else
            put_number(object, figure->name, figure_get(figure, row), figure->decimals);
    }
    return object;
}

static void put_standing(const struct writer *writer, json_t *object, const char *key,
                         const struct standing *standing)
{
    if (!standing)
        return;
    json_t *figures = figures_json(writer->rules->figures, STANDING_FIGURES, standing);
    json_object_set_new(object, key, figures);
    if (standing->pool_count == 0)
        return;
    json_t *pool = json_array();
    for (uint32_t i = 0; i < standing->pool_count; i++) {
        json_t *games = json_object();
        put_day(games, "period_last", standing->pool[i].period_last);
        put_number(games, "games", standing->pool[i].games, 0);
        put_number(games, "half_points", standing->pool[i].half_points, 0);
        put_number(games, "opponents_sum", standing->pool[i].opponents_sum_e2, 2);
        json_array_append_new(pool, games);
    }
    json_object_set_new(figures, "pool", pool);
}

/* The player's standing is written whole; of anyone else's, only what an opponent is rated by. */
static void put_standing_of(const struct writer *writer, json_t *object, const char *key,
                            uint32_t participant, const struct standing *standing)
{
    if (!standing || participant == writer->bundle->participant) {
        put_standing(writer, object, key, standing);
        return;
    }
    struct standing part = {
        .period_last = writer->rules->has_deviation ? standing->period_last : NO_DAY,
        .rating = standing->rating,
        .games = standing->games,
        .peak = standing->peak,
        .marks =
            standing->marks & (MARK_OFF_LIST | (writer->rules->chained ? MARK_ESTABLISHED : 0)),
        .fine_rating_e4 = standing->fine_rating_e4,
        .deviation_e4 = standing->deviation_e4,
    };
    if (writer->rules->chained || writer->rules->has_deviation)
        memcpy(part.own, standing->own, sizeof part.own);
    put_standing(writer, object, key, &part);
}

static void put_outside(json_t *object, const struct outside_ratings *outside)
{
    for (int source = 0; outside && source < SOURCE_COUNT; source++) {
        if (!outside->rating[source])
            continue;
        json_t *rating = json_object();
        put_number(rating, "rating", outside->rating[source], 0);
        put_day(rating, "date", outside->date[source]);
        json_object_set_new(object, source_names[source], rating);
    }
}

static const char *unnamed_label(struct writer *writer)
{
    const char *label = arena_format(&writer->arena, "#%zu", json_array_size(writer->players) + 1);
    while (map_get(&writer->shown_ids, label, strlen(label)))
        label = arena_format(&writer->arena, "#%s", label);
    return label;
}

/* What the file calls a participant, who joins its players at the first mention. */
static const char *label_of(struct writer *writer, uint32_t index)
{
    if (writer->labels[index])
        return writer->labels[index];
    const struct participant *participant = &writer->bundle->input.participants[index];
    bool own = index == writer->bundle->participant;
    writer->labels[index] = writer->shown[index] ? participant->id : unnamed_label(writer);
    json_t *object = json_object();
    put_text(object, "id", writer->labels[index]);
    put_text(object, "name", writer->shown[index] ? participant->name : NULL);
    if (writer->rules->foreigners_are_guests
            ? is_guest(writer->rules, participant)
            : participant->foreign && writer->rules->reads_federation)
        json_object_set_new(object, "foreign", json_true());
    if (own && writer->rules->reads_birth_year)
        put_number(object, "birth_year", participant->birth_year, 0);
    /* Where opponents count as at an event's start, their last standing only says whether they
     * may enter from outside. */
    if (own || !writer->rules->uses_start_list || participant->outside_at_first_event)
        put_standing_of(writer, object, "previous", index, participant->previous);
    put_outside(object, participant->outside_at_first_event);
    json_array_append_new(writer->players, object);
    return writer->labels[index];
}

/* An event being written. */
struct event_writer {
    const struct event *event;
    bool *listed; /* for each entrant */
    json_t *entrants;
};

/* Likewise for an entrant, counted from 1; NULL for nobody. */
static const char *entrant_label(struct writer *writer, struct event_writer *written,
                                 uint32_t number)
{
    if (!number)
        return NULL;
    const struct entrant *entrant = &written->event->entrants[number - 1];
    const char *label = label_of(writer, entrant->participant);
    if (written->listed[number - 1])
        return label;
    written->listed[number - 1] = true;
    json_t *object = json_object();
    put_text(object, "id", label);
    put_standing_of(writer, object, "at_start", entrant->participant, entrant->at_start);
    put_number(object, "report_rating", entrant->report_rating, 0);
    put_number(object, "borrowed_rating", entrant->borrowed_rating, 0);
    put_number(object, "age", entrant->age, 0);
    put_outside(object, entrant->outside);
    json_array_append_new(written->entrants, object);
    return label;
}

static json_t *game_json(struct writer *writer, struct event_writer *written,
                         const struct game *game)
{
    json_t *object = json_object();
    put_number(object, "round", game->round, 0);
    put_day(object, "date", game->date);
    put_text(object, "white", entrant_label(writer, written, game->white));
    put_text(object, "black", entrant_label(writer, written, game->black));
    put_text(object, "result", result_name(game->result));
    put_text(object, "white_replaced", entrant_label(writer, written, game->white_replaced));
    put_text(object, "black_replaced", entrant_label(writer, written, game->black_replaced));
    put_number(object, "clock_seconds", game->terms.clock_seconds, 0);
    put_text(object, "exclusion", exclusion_names[game->terms.exclusion]);
    put_number(object, "traits", game->terms.traits, 0);
    if (written->event->at_game) {
        const struct standing **pair = written->event->at_game + 2 * (game - written->event->games);
        put_standing(writer, object, "white_before", pair[0]);
        put_standing(writer, object, "black_before", pair[1]);
    }
    return object;
}

static bool takes_part(const struct game *game, uint32_t entrant)
{
    return game->white == entrant || game->black == entrant || game->white_replaced == entrant ||
           game->black_replaced == entrant;
}

/* Chained rules go by the order of entrants and games, so that is kept. */
static json_t *ordered_games_json(struct writer *writer, struct event_writer *written, uint32_t own)
{
    const struct event *event = written->event;
    for (uint32_t number = 1; number <= event->entrant_count; number++)
        entrant_label(writer, written, number);
    json_t *games = json_array();
    for (size_t i = 0; i < event->game_count; i++)
        if (takes_part(&event->games[i], own) || result_is_played(event->games[i].result))
            json_array_append_new(games, game_json(writer, written, &event->games[i]));
    return games;
}

/* The player's own games come first. */
static json_t *games_json(struct writer *writer, struct event_writer *written, uint32_t own)
{
    const struct event *event = written->event;
    entrant_label(writer, written, own);
    json_t *games = json_array();
    for (size_t i = 0; i < event->game_count; i++)
        if (takes_part(&event->games[i], own))
            json_array_append_new(games, game_json(writer, written, &event->games[i]));
    bool whole = rules_read_whole_event(writer->rules, event);
    for (size_t i = 0; whole && i < event->game_count; i++)
        if (!takes_part(&event->games[i], own) && result_is_played(event->games[i].result))
            json_array_append_new(games, game_json(writer, written, &event->games[i]));
    return games;
}

static json_t *list_json(const char *name, day last, day valid_from)
{
    json_t *object = json_object();
    put_text(object, "name", name);
    put_day(object, "period_last", last);
    put_day(object, "valid_from", valid_from);
    return object;
}

static json_t *event_json(struct writer *writer, const struct event *event,
                          const struct event_audit *audit, uint32_t own)
{
    json_t *object = json_object();
    put_number(object, "number", event->number, 0);
    put_text(object, "name", event->name);
    put_day(object, "start", event->start);
    put_number(object, "clock_seconds", event->clock_seconds, 0);
    if (event->in_part)
        json_object_set_new(object, "in_part", json_true());
    put_day(object, "end", event->end);
    put_text(object, "system", system_names[event->system]);
    put_text(object, "class", event->class);
    put_number(object, "turn", event->turn, 0);
    if (writer->rules->uses_start_list) {
        json_t *list =
            list_json(event->start_list_name, event->start_list_last, event->start_list_valid_from);
        put_text(list, "kind", bundle_start_lists[event->start_list]);
        json_object_set_new(object, "start_list", list);
    }
    json_object_set_new(object, "published", figures_json(audit_figures, AUDIT_FIGURES, audit));
    struct event_writer written = {event, NEW_ARRAY(&writer->arena, bool, event->entrant_count),
                                   json_array()};
    json_object_set_new(object, "games",
                        writer->rules->chained ? ordered_games_json(writer, &written, own)
                                               : games_json(writer, &written, own));
    json_object_set_new(object, "entrants", written.entrants);
    return object;
}

static json_t *events_json(struct writer *writer)
{
    const struct bundle *bundle = writer->bundle;
    json_t *events = json_array();
    for (size_t i = 0; i < bundle->input.event_count; i++) {
        const struct event *event = &bundle->input.events[i];
        for (uint32_t j = 0; j < event->entrant_count; j++)
            if (event->entrants[j].participant == bundle->participant)
                json_array_append_new(events, event_json(writer, event, &bundle->audits[i], j + 1));
    }
    return events;
}

static void show(struct writer *writer, uint32_t participant)
{
    const char *id = writer->bundle->input.participants[participant].id;
    writer->shown[participant] = true;
    *map_at(&writer->shown_ids, id, strlen(id)) = 1;
}

/* Explains the calculation, to see whom that names. */
static void find_shown(struct writer *writer)
{
    show(writer, writer->bundle->participant);
    struct error err = {0};
    struct rater *rater = rater_new(&writer->bundle->input, &writer->arena, &err);
    error_clear(&err);
    if (!rater)
        return;
    const struct explanation *explanation =
        rater_explain(rater, writer->bundle->participant, &writer->arena);
    for (size_t i = 0; i < explanation->sections.count; i++)
        for (size_t j = 0; j < explanation->sections.items[i].steps.count; j++) {
            const struct explanation_table *table =
                explanation->sections.items[i].steps.items[j].table;
            for (size_t k = 0; table && k < table->rows.count; k++)
                if (table->rows.items[k].has_player)
                    show(writer, table->rows.items[k].participant);
        }
}

static json_t *lines_json(const char *text)
{
    json_t *lines = json_array();
    while (*text) {
        size_t length = strcspn(text, "\n");
        json_array_append_new(lines, json_stringn(text, length));
        text += length + (text[length] == '\n');
    }
    return lines;
}

static bool holds_array(json_t *value)
{
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        if (holds_array(json_object_iter_value(at)))
            return true;
    return json_array_size(value) > 0;
}

/* Prints each game, entrant and player on one line, where jansson would give each figure one. */
static void print_json(FILE *out, json_t *value, int indent)
{
    if (!holds_array(value)) {
        json_dumpf(value, out, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        return;
    }
    const char *before = json_is_array(value) ? "[" : "{";
    for (size_t i = 0; i < json_array_size(value); i++, before = ",") {
        fprintf(out, "%s\n%*s", before, indent + 2, "");
        print_json(out, json_array_get(value, i), indent + 2);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        fprintf(out, "%s\n%*s\"%s\": ", before, indent + 2, "", json_object_iter_key(at));
        print_json(out, json_object_iter_value(at), indent + 2);
        before = ",";
    }
    fprintf(out, "\n%*s%s", indent, "", json_is_array(value) ? "]" : "}");
}

uint32_t bundle_results_checksum(const json_t *events)
{
    uint32_t sum = 0;
    for (size_t e = 0; e < json_array_size(events); e++) {
        const json_t *games = json_object_get(json_array_get(events, e), "games");
        for (size_t g = 0; g < json_array_size(games); g++) {
            const json_t *result = json_object_get(json_array_get(games, g), "result");
            for (const char *at = text_or(json_string_value(result), ""); *at; at++)
                sum = sum * 131 + (unsigned char)*at;
        }
    }
    return sum;
}

void bundle_write(FILE *out, const struct bundle *bundle)
{
    const struct period_input *input = &bundle->input;
    struct writer writer = {.bundle = bundle, .rules = input->rules, .players = json_array()};
    writer.shown_ids.arena = &writer.arena;
    writer.shown = NEW_ARRAY(&writer.arena, bool, input->participant_count);
    writer.labels = NEW_ARRAY(&writer.arena, const char *, input->participant_count);
    find_shown(&writer);
    json_t *root = json_object();
    put_number(root, "ratebook_bundle", BUNDLE_FORMAT, 0);
    put_text(root, "player", label_of(&writer, bundle->participant));
    put_text(root, "list", bundle->list);
    put_text(root, "edition", bundle->edition);
    put_text(root, "digest", bundle->digest);
    put_text(root, "period", input->period.name);
    put_day(root, "period_first", input->period.first);
    put_day(root, "period_last", input->period.last);
    put_standing(&writer, root, "published", bundle->published);
    json_object_set_new(root, "previous_list",
                        list_json(input->previous_list_name, input->previous_list_last,
                                  input->previous_list_valid_from));
    json_t *events = events_json(&writer);
    json_object_set_new(root, "events", events);
    put_number(root, "results_checksum", bundle_results_checksum(events), 0);
    json_object_set_new(root, "players", writer.players);
    json_object_set_new(root, "rules", lines_json(input->rules->text));
    print_json(out, root, 0);
    fputc('\n', out);
    json_decref(root);
    arena_free(&writer.arena);
}
