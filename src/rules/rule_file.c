#include "rules/rule_file.h"

#include <string.h>

#include "base/embedded.h"
#include "base/number.h"
#include "rating/appeal_rules.h"
#include "rating/method.h"
#include "rules/setting_reader.h"

enum {
    RULE_FILE_FORMAT = 1
};

/* What every rule file has, whatever its method. */
struct general {
    struct rules rules;
    struct appeal_rules appeals;
    int32_t format;
    const char *method;
};

#define AT(field) offsetof(struct general, field)

static const char *const length_names[] = {"year", "half-year", "quarter", "month", "week"};
static const char *const rate_by_names[] = {"event_end", "game_date", "game_finish"};

static const char *fault_of_validity(const void *value)
{
    const struct lapse *lapse = value;
    return lapse->months == 0 && lapse->days < 0
               ? "a list cannot be valid before its period has ended; give 0 days or more"
               : NULL;
}

static const struct setting calendar_settings[] = {
    {"period", AT(rules.calendar.length), AS_CHOICE(length_names)},
    {"rate_by", AT(rules.calendar.rate_by), AS_CHOICE(rate_by_names)},
    {"list_valid_from", AT(rules.calendar.valid_from), AS_GROUP(lapse_settings),
     .fault = fault_of_validity},
    {"reports_due", AT(rules.calendar.reports_due), AS_GROUP(lapse_settings)},
    {"closing_days", AT(rules.calendar.closing_days), AS_WHOLE(1, MOST_CLOSING_DAYS), OR_ABSENT},
    {"long_event_days", AT(rules.calendar.long_event_days), AS_WHOLE(1, 366), OR_ABSENT},
    {"most_lists", AT(rules.calendar.most_lists), AS_WHOLE(1, 1000), OR_ABSENT},
    {0},
};

static const char *fault_of_time_control(const void *value)
{
    const struct rules *rules = &((const struct general *)value)->rules;
    return rules->longest_seconds && rules->longest_seconds < rules->shortest_seconds
               ? "the longest time is below the shortest; exchange them"
               : NULL;
}

static const struct setting time_control_settings[] = {
    {"shortest_seconds", AT(rules.shortest_seconds), AS_WHOLE(1, 100000000), OR_NONE},
    {"longest_seconds", AT(rules.longest_seconds), AS_WHOLE(1, 100000000), OR_NONE},
    {0},
};

/* A file without them has all three if it rates by game_finish, and else none. */
static const struct setting correspondence_settings[] = {
    {"long_events", AT(rules.correspondence.long_events), AS_FLAG},
    {"pgn_date_is_start", AT(rules.correspondence.pgn_date_is_start), AS_FLAG},
    {"list_names_events", AT(rules.correspondence.list_names_events), AS_FLAG},
    {0},
};

static const char *fault_of_federation(const void *value)
{
    const char *code = *(const char *const *)value;
    return strlen(code) == 3 && strspn(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 3
               ? NULL
               : "not a federation's code; write three capital letters, such as GRE, or none";
}

static const struct setting general_settings[] = {
    {"format", AT(format), AS_WHOLE(RULE_FILE_FORMAT, RULE_FILE_FORMAT)},
    {"name", AT(rules.name), AS_TEXT},
    {"title", AT(rules.title), AS_TEXT},
    {"method", AT(method), AS_TEXT},
    {"federation", AT(rules.federation), AS_TEXT, OR_ABSENT, .fault = fault_of_federation},
    {"foreigners_are_guests", AT(rules.foreigners_are_guests), AS_FLAG, .otherwise = "no"},
    {"calendar", 0, AS_GROUP(calendar_settings)},
    {"time_control", 0, AS_GROUP(time_control_settings), OR_ABSENT, .fault = fault_of_time_control},
    {"correspondence", 0, AS_GROUP(correspondence_settings), OR_ABSENT},
    {"appeals", AT(appeals), AS_GROUP(appeal_settings), OR_NONE},
    {0},
};

/* The format and the method come first, since they say what the other keys should be. */
static const struct method *find_method(const struct setting_reader *reader,
                                        const struct yaml_value *root)
{
    const struct yaml_value *format = yaml_tree_find(root, "format");
    int64_t number = 0;
    if (format && number_parse(format->text, 0, &number) && number > RULE_FILE_FORMAT) {
        (void)FAIL_AT(reader->err, ((struct place){reader->file, format->line}),
                      "format %s is newer than this program, which reads format %d; use a newer "
                      "Ratebook",
                      number_text(number, 0).text, RULE_FILE_FORMAT);
        return NULL;
    }
    const struct yaml_value *name = yaml_tree_find(root, "method");
    struct buffer names = {.arena = reader->arena};
    for (const struct method *const *method = rating_methods; *method; method++) {
        if (name && text_equal_nocase(name->text, (*method)->name))
            return *method;
        buffer_format(&names, "%s%s", names.size ? ", " : "", (*method)->name);
    }
    if (name)
        (void)FAIL_AT(reader->err, ((struct place){reader->file, name->line}),
                      "unknown method; write one of: %s", buffer_text(&names));
    else
        (void)(FAIL_AT(reader->err, ((struct place){reader->file, root->line}),
                       "method is missing; a rule file names one of: %s", buffer_text(&names)) ||
               OFFER(reader->err, WAY_SHOW_RULES, NULL, "get rules to start from"));
    return NULL;
}

const struct rules *rule_file_read(const char *file, const char *text, size_t size,
                                   struct arena *arena, struct error *err)
{
    if (size > RULE_FILE_MOST_BYTES) {
        (void)FAIL_AT(err, ((struct place){file, 0}),
                      "larger than %d KB, the limit for a rule file; check that it is one",
                      RULE_FILE_MOST_BYTES / 1024);
        return NULL;
    }
    struct setting_reader reader = {file, arena, err};
    const struct yaml_value *root = yaml_tree_read(file, text, size, arena, err);
    const struct method *method = root ? find_method(&reader, root) : NULL;
    if (!method)
        return NULL;
    struct general *general = NEW(arena, struct general);
    void *settings = arena_alloc(arena, 1, method->settings_size);
    struct setting_target targets[] = {{general_settings, general}, {method->settings, settings}};
    if (!settings_read(&reader, root, targets, COUNT_OF(targets)))
        return NULL;
    struct rules *rules = &general->rules;
    rules->text = arena_copy(arena, text, size);
    rules->method = method;
    if (!yaml_tree_find(root, "correspondence"))
        rules->correspondence.long_events = rules->correspondence.pgn_date_is_start =
            rules->correspondence.list_names_events =
                rules->calendar.rate_by == RATE_BY_GAME_FINISH;
    rules->appeals = general->appeals.grounds.count ? &general->appeals : NULL;
    rules->reads_federation = rules->foreigners_are_guests;
    rules_complete(rules, settings, arena);
    return rules;
}

static const char FOLDER[] = "config/";

/* The rule files lie directly in the folder; those below it hold other data. */
static const struct embedded_file *next_built_in(const struct embedded_file *file)
{
    do
        file = embedded_next(FOLDER, file);
    while (file && strchr(file->path + strlen(FOLDER), '/'));
    return file;
}

/* The length of the rule set's name, which starts after the folder in the file's path. */
static size_t name_length(const struct embedded_file *file)
{
    return strlen(file->path) - strlen(FOLDER) - strlen(".yaml");
}

const char *rule_file_built_in(const char *name)
{
    for (const struct embedded_file *file = NULL; (file = next_built_in(file));)
        if (strlen(name) == name_length(file) &&
            text_starts_with(file->path + strlen(FOLDER), name))
            return file->text;
    return NULL;
}

const char *rule_file_built_in_names(struct arena *arena)
{
    struct buffer names = {.arena = arena};
    for (const struct embedded_file *file = NULL; (file = next_built_in(file));)
        buffer_format(&names, "%s%.*s", names.size ? ", " : "", (int)name_length(file),
                      file->path + strlen(FOLDER));
    return buffer_text(&names);
}
