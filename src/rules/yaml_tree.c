#include "rules/yaml_tree.h"

#include <string.h>
#include <yaml.h>

#include "base/text.h"

struct open_value {
    struct yaml_value *value;
    struct yaml_value **end;
    struct yaml_value *key; /* that waits for its value */
};

struct tree_builder {
    const char *file;
    struct arena *arena;
    struct error *err;
    struct open_value open[YAML_MOST_DEPTH + 1]; /* the first holds the documents */
    size_t depth;
    size_t values;
};

static bool add_value(struct tree_builder *builder, enum yaml_shape shape, const char *text,
                      struct place place)
{
    if (++builder->values > YAML_MOST_VALUES)
        return FAIL_AT(builder->err, place, "more than %d values; a rule file needs far fewer",
                       YAML_MOST_VALUES);
    struct open_value *parent = &builder->open[builder->depth];
    struct yaml_value *value = NEW(builder->arena, struct yaml_value);
    *value = (struct yaml_value){.shape = shape, .line = place.line, .text = text};
    if (parent->value->shape == SHAPE_MAPPING && !parent->key) {
        parent->key = value;
        return shape == SHAPE_SCALAR ||
               FAIL_AT(builder->err, place, "a key must be a plain word; write \"key: value\"");
    }
    if (parent->key) {
        value->key = parent->key->text;
        value->line = parent->key->line;
        parent->key = NULL;
    }
    *parent->end = value;
    parent->end = &value->next;
    parent->value->count++;
    if (shape == SHAPE_SCALAR)
        return true;
    if (builder->depth == YAML_MOST_DEPTH)
        return FAIL_AT(builder->err, place, "nested more than %d deep; a rule file needs far less",
                       YAML_MOST_DEPTH);
    builder->open[++builder->depth] = (struct open_value){value, &value->first, NULL};
    return true;
}

static bool take_event(struct tree_builder *builder, const yaml_event_t *event)
{
    struct place place = {builder->file, (uint32_t)event->start_mark.line + 1};
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        if (memchr(event->data.scalar.value, '\0', event->data.scalar.length))
            return FAIL_AT(builder->err, place, "a value holds a NUL character; take it out");
        return add_value(builder, SHAPE_SCALAR,
                         arena_text(builder->arena, (const char *)event->data.scalar.value), place);
    case YAML_SEQUENCE_START_EVENT:
        return add_value(builder, SHAPE_SEQUENCE, "", place);
    case YAML_MAPPING_START_EVENT:
        return add_value(builder, SHAPE_MAPPING, "", place);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        builder->depth--;
        return true;
    case YAML_ALIAS_EVENT:
        return FAIL_AT(builder->err, place,
                       "a rule file may not use an alias (*name); write the value out, in quotes "
                       "if it starts with *");
    default:
        return true;
    }
}

static uint32_t line_at(const char *text, size_t offset)
{
    uint32_t line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

static bool refuse_syntax(const struct tree_builder *builder, const yaml_parser_t *parser,
                          const char *text, size_t size)
{
    const char *problem = text_or(parser->problem, "it cannot be read");
    if (parser->error == YAML_READER_ERROR) {
        struct place place = {builder->file, line_at(text, MIN(parser->problem_offset, size))};
        return FAIL_AT(builder->err, place, "not plain UTF-8 text (%s); save the file as UTF-8",
                       problem);
    }
    struct place place = {builder->file, (uint32_t)parser->problem_mark.line + 1};
    return FAIL_AT(builder->err, place,
                   "not valid YAML (%s); check this line and the one above for colons, brackets, "
                   "quotes and indentation, which takes spaces and no tabs",
                   problem);
}

static bool build(struct tree_builder *builder, const char *text, size_t size)
{
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return FAIL_FINAL(builder->err, "out of memory");
    yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, size);
    bool good = true;
    for (bool ended = false; good && !ended;) {
        yaml_event_t event;
        good = yaml_parser_parse(&parser, &event) ? take_event(builder, &event)
                                                  : refuse_syntax(builder, &parser, text, size);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return good;
}

const struct yaml_value *yaml_tree_read(const char *file, const char *text, size_t size,
                                        struct arena *arena, struct error *err)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skipped = size >= 3 && memcmp(text, byte_order_mark, 3) == 0 ? 3 : 0;
    struct yaml_value documents = {.shape = SHAPE_SEQUENCE};
    struct tree_builder builder = {
        .file = file, .arena = arena, .err = err, .open = {{&documents, &documents.first, NULL}}};
    if (!build(&builder, text + skipped, size - skipped))
        return NULL;
    if (documents.count == 1)
        return documents.first;
    if (documents.count == 0)
        (void)(FAIL_AT(err, ((struct place){file, 1}), "the file has no settings") ||
               OFFER(err, WAY_SHOW_RULES, NULL, "get rules to start from"));
    else
        (void)FAIL_AT(err, ((struct place){file, documents.first->next->line}),
                      "a second document starts here; keep one rule set to a file");
    return NULL;
}

const struct yaml_value *yaml_tree_find(const struct yaml_value *mapping, const char *key)
{
    const struct yaml_value *value = mapping->first;
    while (value && !text_equal(value->key, key))
        value = value->next;
    return value;
}
