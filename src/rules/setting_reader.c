#include "rules/setting_reader.h"

#include <string.h>

#include "base/date.h"
#include "base/number.h"
#include "base/text.h"

/* A value of the file, the setting that it should be, and where it goes. */
struct slot {
    const struct setting_reader *reader;
    const struct yaml_value *value;
    const struct setting *setting;
    const char *path; /* "k.bands" */
    char *target;
};

static bool read_slot(const struct slot *slot);

static struct place place_of(const struct setting_reader *reader, const struct yaml_value *value)
{
    return (struct place){reader->file, value->line};
}

/* The start of a text from the file, fit to quote. */
static const char *excerpt(struct arena *arena, const char *text)
{
    size_t length = text_valid_length(text, MIN(strlen(text), 60));
    return text_printable(arena, arena_copy(arena, text, length), false);
}

static bool refuse(const struct slot *slot, const char *wanted)
{
    const struct setting_reader *reader = slot->reader;
    const char *found = slot->value->shape == SHAPE_SEQUENCE ? "a list" : "a group of settings";
    if (slot->value->shape == SHAPE_SCALAR)
        found = *slot->value->text ? arena_format(reader->arena, "\"%s\"",
                                                  excerpt(reader->arena, slot->value->text))
                                   : "empty";
    return FAIL_AT(reader->err, place_of(reader, slot->value), "%s cannot be %s; write %s%s",
                   slot->path, found, wanted, slot->setting->may_be_none ? ", or none" : "");
}

static bool store(const struct slot *slot, int32_t number)
{
    memcpy(slot->target, &number, sizeof number);
    return true;
}

static bool read_number(const struct slot *slot)
{
    const struct setting *setting = slot->setting;
    int64_t number = 0;
    if (number_parse(slot->value->text, setting->decimals, &number) && number >= setting->least &&
        number <= setting->most)
        return store(slot, (int32_t)number);
    struct buffer wanted = {.arena = slot->reader->arena};
    buffer_format(&wanted, "a %snumber from %s to %s", setting->decimals ? "" : "whole ",
                  number_short(setting->least, setting->decimals).text,
                  number_short(setting->most, setting->decimals).text);
    if (setting->decimals)
        buffer_format(&wanted, ", with at most %d digits after a decimal point", setting->decimals);
    return refuse(slot, buffer_text(&wanted));
}

static bool read_flag(const struct slot *slot)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on"};
    int index = text_index(slot->value->text, words, COUNT_OF(words));
    *(bool *)slot->target = index % 2 == 1;
    return index >= 0 || refuse(slot, "yes or no");
}

/* Hyphens and underscores are one to whoever types them. */
static bool read_choice(const struct slot *slot)
{
    const struct setting *setting = slot->setting;
    struct arena *arena = slot->reader->arena;
    const char *given = text_fold(arena, slot->value->text);
    struct buffer wanted = {.arena = arena};
    for (size_t i = 0; i < setting->word_count; i++) {
        if (text_empty(setting->words[i]))
            continue;
        if (text_equal(given, text_fold(arena, setting->words[i])))
            return store(slot, (int32_t)i);
        buffer_format(&wanted, "%s%s", wanted.size ? ", " : "one of: ", setting->words[i]);
    }
    return refuse(slot, buffer_text(&wanted));
}

static bool read_text(const struct slot *slot)
{
    struct arena *arena = slot->reader->arena;
    const char *text = slot->value->text;
    if (!*text || strlen(text) > SETTING_MOST_TEXT_BYTES ||
        text_printable(arena, text, false) != text)
        return refuse(slot, arena_format(arena, "one line of text, of at most %d bytes",
                                         SETTING_MOST_TEXT_BYTES));
    *(const char **)slot->target = text;
    return true;
}

static bool read_day(const struct slot *slot)
{
    day when = day_parse(slot->value->text);
    return when ? store(slot, when) : refuse(slot, "a date as YYYY-MM-DD");
}

static bool read_list(const struct slot *slot)
{
    const struct setting_reader *reader = slot->reader;
    const struct setting *setting = slot->setting;
    size_t count = slot->value->count;
    if (slot->value->shape != SHAPE_SEQUENCE)
        return refuse(slot, "a list, in [brackets] or with a dash before each item");
    if (count < (size_t)setting->least || count > (size_t)setting->most)
        return FAIL_AT(reader->err, place_of(reader, slot->value), "%s has %zu item%s; give %s %d",
                       slot->path, count, plural(count),
                       setting->least == setting->most
                           ? "exactly"
                           : arena_format(reader->arena, "from %d to", setting->least),
                       setting->most);
    char *items = arena_alloc(reader->arena, count, setting->item_size);
    *(struct setting_list *)slot->target = (struct setting_list){items, count};
    bool good = true;
    for (const struct yaml_value *item = slot->value->first; item; item = item->next) {
        good &= read_slot(&(struct slot){reader, item, setting->members, slot->path, items});
        items += setting->item_size;
    }
    return good;
}

static const char *path_to(const struct setting_reader *reader, const char *path, const char *key)
{
    return *path ? arena_format(reader->arena, "%s.%s", path, key) : key;
}

/* Refuses a key that no target has, or that came before. */
static bool check_key(const struct setting_reader *reader, const char *path,
                      const struct yaml_value *mapping, const struct yaml_value *value,
                      const struct setting_target *targets, size_t target_count)
{
    const char *name = path_to(reader, path, excerpt(reader->arena, value->key));
    struct buffer known = {.arena = reader->arena};
    const char *alike = NULL;
    for (size_t i = 0; i < target_count; i++)
        for (const struct setting *setting = targets[i].table; setting->key; setting++) {
            if (text_equal(setting->key, value->key)) {
                const struct yaml_value *first = yaml_tree_find(mapping, value->key);
                return first == value ||
                       FAIL_AT(reader->err, place_of(reader, value),
                               "%s is given twice, first on line %u; keep one", name, first->line);
            }
            if (strlen(setting->key) > 2 && text_distance(setting->key, value->key, 2) <= 2)
                alike = setting->key;
            buffer_format(&known, "%s%s", known.size ? ", " : "", setting->key);
        }
    if (alike)
        return FAIL_AT(reader->err, place_of(reader, value), "unknown key %s; did you mean %s?",
                       name, alike);
    return FAIL_AT(reader->err, place_of(reader, value), "unknown key %s; the keys here are: %s",
                   name, buffer_text(&known));
}

static bool read_member(const struct setting_reader *reader, const char *path,
                        const struct yaml_value *mapping, const struct setting *setting,
                        char *values)
{
    const char *name = path_to(reader, path, setting->key);
    const struct yaml_value *value = yaml_tree_find(mapping, setting->key);
    struct yaml_value otherwise = {.line = mapping->line, .text = setting->otherwise};
    if (!value && !setting->otherwise)
        return FAIL_AT(reader->err, place_of(reader, mapping), "%s is missing", name) ||
               OFFER(reader->err, WAY_SHOW_RULES, NULL, "see how to add it");
    return read_slot(&(struct slot){reader, value ? value : &otherwise, setting, name,
                                    values + setting->offset});
}

static bool read_mapping(const struct setting_reader *reader, const char *path,
                         const struct yaml_value *mapping, const struct setting_target *targets,
                         size_t target_count)
{
    bool good = true;
    for (const struct yaml_value *value = mapping->first; value; value = value->next)
        good &= check_key(reader, path, mapping, value, targets, target_count);
    for (size_t i = 0; i < target_count; i++)
        for (const struct setting *setting = targets[i].table; setting->key; setting++)
            good &= read_member(reader, path, mapping, setting, targets[i].values);
    return good;
}

static bool read_group(const struct slot *slot)
{
    struct setting_target target = {slot->setting->members, slot->target};
    if (slot->value->shape != SHAPE_MAPPING)
        return refuse(slot, arena_format(slot->reader->arena, "its settings, such as `%s: ...`",
                                         target.table->key));
    return read_mapping(slot->reader, slot->path, slot->value, &target, 1);
}

static bool read_slot(const struct slot *slot)
{
    static bool (*const readers[])(const struct slot *) = {
        [SETTING_NUMBER] = read_number, [SETTING_FLAG] = read_flag, [SETTING_CHOICE] = read_choice,
        [SETTING_TEXT] = read_text,     [SETTING_DAY] = read_day,   [SETTING_GROUP] = read_group,
        [SETTING_LIST] = read_list,
    };
    const struct setting *setting = slot->setting;
    if (setting->may_be_none && text_equal_nocase(slot->value->text, "none"))
        return true;
    if (!readers[setting->kind](slot))
        return false;
    const char *fault = setting->fault ? setting->fault(slot->target) : NULL;
    return !fault || FAIL_AT(slot->reader->err, place_of(slot->reader, slot->value), "%s: %s",
                             slot->path, fault);
}

bool settings_read(const struct setting_reader *reader, const struct yaml_value *mapping,
                   const struct setting_target *targets, size_t target_count)
{
    return read_mapping(reader, "", mapping, targets, target_count);
}
