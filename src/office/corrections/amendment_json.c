#include "office/corrections/amendment_json.h"

#include <jansson.h>
#include <stdlib.h>

#include "base/text.h"

enum field_type {
    NUMBER_FIELD, /* any of 32 bits, enums too */
    SWITCH_FIELD,
    TEXT_FIELD,
};

#define AT(member) offsetof(struct amendment, member)

/* Books store these names. */
static const struct field {
    const char *name;
    size_t offset;
    enum field_type type;
} fields[] = {
    {"kind", AT(kind), NUMBER_FIELD},
    {"list", AT(list), NUMBER_FIELD},
    {"event", AT(event), NUMBER_FIELD},
    {"game", AT(game), NUMBER_FIELD},
    {"player", AT(player), NUMBER_FIELD},
    {"right_player", AT(right_player), NUMBER_FIELD},
    {"result", AT(result), NUMBER_FIELD},
    {"date", AT(date), NUMBER_FIELD},
    {"start", AT(start), NUMBER_FIELD},
    {"end", AT(end), NUMBER_FIELD},
    {"system", AT(system), NUMBER_FIELD},
    {"source", AT(source), NUMBER_FIELD},
    {"rating", AT(rating), NUMBER_FIELD},
    {"games", AT(games), NUMBER_FIELD},
    {"peak", AT(peak), NUMBER_FIELD},
    {"k", AT(k), NUMBER_FIELD},
    {"birth_year", AT(birth_year), NUMBER_FIELD},
    {"fraction_e4", AT(fraction_e4), NUMBER_FIELD},
    {"floor", AT(floor), NUMBER_FIELD},
    {"full", AT(full), NUMBER_FIELD},
    {"rated", AT(rated), NUMBER_FIELD},
    {"clock_seconds", AT(clock_seconds), NUMBER_FIELD},
    {"received", AT(received), NUMBER_FIELD},
    {"undo", AT(undo), SWITCH_FIELD},
    {"name", AT(name), TEXT_FIELD},
    {"class", AT(class), TEXT_FIELD},
    {"federation", AT(federation), TEXT_FIELD},
    {"period", AT(period), TEXT_FIELD},
    {"rules", AT(rules), TEXT_FIELD},
    {"--encoding", AT(import.reading.dialect.encoding), TEXT_FIELD},
    {"--sheet", AT(import.reading.dialect.sheet), TEXT_FIELD},
    {"--player", AT(import.reading.player), TEXT_FIELD},
    {"--date-order", AT(import.reading.dialect.date_order), NUMBER_FIELD},
    {"--event", AT(import.reading.event), TEXT_FIELD},
    {"--class", AT(import.reading.class), TEXT_FIELD},
    {"--start", AT(import.reading.start), NUMBER_FIELD},
    {"--end", AT(import.reading.end), NUMBER_FIELD},
    {"--system", AT(import.reading.system), NUMBER_FIELD},
    {"--ids", AT(import.reading.book_ids), SWITCH_FIELD},
    {"--clubs", AT(import.reading.clubs), SWITCH_FIELD},
    {"--unmatched", AT(import.matching.doubtful_are_new), SWITCH_FIELD},
    {"accept candidates", AT(import.matching.accept_candidates), SWITCH_FIELD},
    {"add only", AT(import.add_only), SWITCH_FIELD},
    {"--match", AT(import.matching.answers_file), TEXT_FIELD},
    {"answers", AT(import.matching.answers_document), NUMBER_FIELD},
    {"--received", AT(import.received), NUMBER_FIELD},
    {"--finished", AT(import.finished), NUMBER_FIELD},
    {"--late", AT(import.late), SWITCH_FIELD},
    {"--already-rated", AT(import.already_rated), SWITCH_FIELD},
    {"--replace", AT(import.replace), SWITCH_FIELD},
    {"--adopt-ratings", AT(import.adopt_ratings), SWITCH_FIELD},
    {"--distinct", AT(import.distinct), SWITCH_FIELD},
};

_Static_assert(sizeof(enum result) == sizeof(int32_t), "enums are read as 32-bit numbers");

/* NULL for a field that is 0. */
static json_t *field_to_json(const struct field *field, const char *at)
{
    int32_t number;
    const char *text;
    if (field->type == SWITCH_FIELD)
        return *(const bool *)at ? json_true() : NULL;
    if (field->type == TEXT_FIELD) {
        memcpy(&text, at, sizeof text);
        return text ? json_string(text) : NULL;
    }
    memcpy(&number, at, sizeof number);
    return number != 0 ? json_integer(number) : NULL;
}

/* A file's own options are kept as an import of nothing. */
static json_t *file_to_json(const struct report_file *file, struct arena *arena)
{
    const char *own = NULL;
    if (file->reading)
        own = amendment_to_json(
            &(struct amendment){.kind = AMEND_IMPORT, .import.reading = *file->reading}, arena);
    return json_pack("[sIs*]", text_printable(arena, file->path, false), (json_int_t)file->document,
                     own);
}

const char *amendment_to_json(const struct amendment *amendment, struct arena *arena)
{
    const struct import_request *import = &amendment->import;
    json_t *files = json_array();
    json_t *columns = json_array();
    json_t *object = json_pack("{so so}", "files", files, "--column", columns);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        json_object_set_new(object, fields[i].name,
                            field_to_json(&fields[i], (const char *)amendment + fields[i].offset));
    for (size_t i = 0; i < import->files.count; i++)
        json_array_append_new(files, file_to_json(&import->files.items[i], arena));
    for (size_t i = 0; i < import->reading.dialect.column_count; i++)
        json_array_append_new(columns, json_string(import->reading.dialect.columns[i]));
    json_t *answers = import->matching.answers.count > 0 ? json_array() : NULL;
    for (size_t i = 0; i < import->matching.answers.count; i++) {
        const struct answer *answer = &import->matching.answers.items[i];
        json_array_append_new(
            answers, json_pack("[sssI]", text_printable(arena, answer->name, false),
                               text_printable(arena, answer->text, false),
                               text_printable(arena, text_or(answer->question.file, ""), false),
                               (json_int_t)answer->question.line));
    }
    json_object_set_new(object, "answers given", answers);
    char *dumped = json_dumps(object, JSON_COMPACT);
    const char *json = arena_text(arena, dumped);
    free(dumped);
    json_decref(object);
    return json;
}

static void field_from_json(const struct field *field, const json_t *value, char *at,
                            struct arena *arena)
{
    int32_t number = (int32_t)json_integer_value(value);
    const char *text = arena_text(arena, json_string_value(value));
    if (field->type == SWITCH_FIELD)
        *(bool *)at = json_is_true(value);
    else if (field->type == TEXT_FIELD)
        memcpy(at, &text, sizeof text);
    else
        memcpy(at, &number, sizeof number);
}

static const char *text_at(const json_t *array, size_t index, struct arena *arena)
{
    return text_or(arena_text(arena, json_string_value(json_array_get(array, index))), "");
}

bool amendment_from_json(const char *json, struct amendment *amendment, struct arena *arena)
{
    *amendment = (struct amendment){0};
    json_t *object = json_loads(json, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        field_from_json(&fields[i], json_object_get(object, fields[i].name),
                        (char *)amendment + fields[i].offset, arena);
    const json_t *files = json_object_get(object, "files");
    for (size_t i = 0; i < json_array_size(files); i++) {
        const json_t *file = json_array_get(files, i);
        struct amendment *own = json_array_size(file) > 2 ? NEW(arena, struct amendment) : NULL;
        if (own)
            amendment_from_json(text_at(file, 2, arena), own, arena);
        PUSH(arena, &amendment->import.files,
             (struct report_file){text_or(text_at(file, 0, arena), "?"),
                                  (uint32_t)json_integer_value(json_array_get(file, 1)),
                                  own ? &own->import.reading : NULL});
    }
    const json_t *answers = json_object_get(object, "answers given");
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *row = json_array_get(answers, i);
        PUSH(arena, &amendment->import.matching.answers,
             (struct answer){.name = text_at(row, 0, arena),
                             .text = text_at(row, 1, arena),
                             .question = {text_at(row, 2, arena),
                                          (uint32_t)json_integer_value(json_array_get(row, 3))}});
    }
    const json_t *columns = json_object_get(object, "--column");
    const char **mappings = NEW_ARRAY(arena, const char *, json_array_size(columns));
    for (size_t i = 0; i < json_array_size(columns); i++)
        mappings[i] = text_at(columns, i, arena);
    amendment->import.reading.dialect.columns = mappings;
    amendment->import.reading.dialect.column_count = json_array_size(columns);
    json_decref(object);
    return amendment->kind >= AMEND_RESULT && amendment->kind <= AMEND_IMPORT &&
           amendment->result < RESULT_COUNT && amendment->source < SOURCE_COUNT &&
           amendment->system < SYSTEM_COUNT && amendment->rated < RULING_COUNT;
}
