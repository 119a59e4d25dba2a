#include "base/language.h"

#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"
#include "base/map.h"
#include "base/text.h"

enum {
    MOST_ARGUMENTS = 16
};

struct language {
    const struct catalogue *catalogue;
    struct map places; /* of each English text in the catalogue, from 1 */
};

static const struct language *language_of(const struct catalogue *catalogue, struct arena *arena)
{
    struct language *language = NEW(arena, struct language);
    *language = (struct language){catalogue, {.arena = arena}};
    for (uint32_t i = 0; catalogue->translations[i].english; i++) {
        const char *english = catalogue->translations[i].english;
        *map_at(&language->places, english, strlen(english)) = i + 1;
    }
    return language;
}

bool language_find(const char *code, struct arena *arena, const struct language **language,
                   struct error *err)
{
    *language = NULL;
    if (text_equal_nocase(text_or(code, "en"), "en"))
        return true;
    struct buffer others = {.arena = arena};
    for (const struct catalogue *catalogue = catalogues; catalogue->code; catalogue++) {
        if (text_equal_nocase(code, catalogue->code)) {
            *language = language_of(catalogue, arena);
            return true;
        }
        buffer_format(&others, ", %s", catalogue->code);
    }
    return FAIL_USAGE(err, "there is no language '%s'; the languages are en%s", code,
                      buffer_text(&others));
}

const char *language_code(const struct language *language)
{
    return language ? language->catalogue->code : "en";
}

/* NULL if there is no such translation. */
static const char *look_up(const struct language *language, const char *english, uint64_t form)
{
    uint32_t place = map_get(&language->places, english, strlen(english));
    return place && form < MOST_PLURAL_FORMS
               ? language->catalogue->translations[place - 1].forms[form]
               : NULL;
}

const char *translate(const struct language *language, const char *text)
{
    return language && text ? text_or(look_up(language, text, 0), text) : text;
}

/* The length of the conversion that starts at `percent`. */
static size_t conversion_size(const char *percent)
{
    size_t size = 1 + strspn(percent + 1, "0123456789$+-. lz");
    return size + (percent[size] != '\0');
}

static const char *argument_text(const char *conversion, va_list *arguments, struct arena *arena)
{
    if (text_ends_with(conversion, "s"))
        return arena_format(arena, conversion, va_arg(*arguments, const char *));
    if (strchr(conversion, 'z'))
        return arena_format(arena, conversion, va_arg(*arguments, size_t));
    if (strstr(conversion, "ll"))
        return arena_format(arena, conversion, va_arg(*arguments, long long));
    return arena_format(arena, conversion, va_arg(*arguments, int));
}

/* Windows's printf has no numbered arguments. So `format` says how each argument is written, and
 * `wording` only where it goes, which also keeps a wrong translation from reading a wrong type. */
static const char *fill(const char *wording, const char *format, va_list *arguments,
                        struct arena *arena)
{
    const char *texts[MOST_ARGUMENTS];
    size_t count = 0;
    for (const char *at = format; (at = strchr(at, '%')); at += conversion_size(at))
        if (at[1] != '%' && count < MOST_ARGUMENTS)
            texts[count++] =
                argument_text(arena_copy(arena, at, conversion_size(at)), arguments, arena);
    struct buffer text = {.arena = arena};
    size_t next = 0;
    for (const char *at; (at = strchr(wording, '%')); wording = at + conversion_size(at)) {
        buffer_add(&text, wording, (size_t)(at - wording));
        if (at[1] == '%') {
            buffer_add_text(&text, "%");
            continue;
        }
        char *end;
        size_t number = strtoul(at + 1, &end, 10);
        size_t index = *end == '$' ? number - 1 : next++;
        buffer_add_text(&text, index < count ? texts[index] : "");
    }
    buffer_add_text(&text, wording);
    return buffer_text(&text);
}

const char *say_list(const struct language *language, struct arena *arena, const char *format,
                     va_list arguments)
{
    const char *wording = translate(language, format);
    if (wording == format)
        return arena_vformat(arena, format, arguments);
    va_list copy;
    va_copy(copy, arguments);
    const char *text = fill(wording, format, &copy, arena);
    va_end(copy);
    return text;
}

const char *say(const struct language *language, struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = say_list(language, arena, format, arguments);
    va_end(arguments);
    return text;
}

const char *say_plural(const struct language *language, struct arena *arena, int64_t count,
                       const char *one, const char *many, ...)
{
    uint64_t n = (uint64_t)llabs(count);
    const char *wording = language ? look_up(language, one, language->catalogue->form_of(n)) : NULL;
    va_list arguments;
    va_start(arguments, many);
    const char *text = fill(text_or(wording, n == 1 ? one : many), many, &arguments, arena);
    va_end(arguments);
    return text;
}
