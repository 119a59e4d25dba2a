#include "present/site/html.h"

#include <string.h>

#include "base/embedded.h"
#include "base/number.h"

enum {
    LONGEST_ENTITY = 5,
    FIRST_ROOM = 64,
    LONGEST_TEXT = 400, /* of a template, to translate */
};

static void add_escaped(struct buffer *out, const char *text)
{
    static const char *const entities[256] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&#34;", ['\''] = "&#39;"};
    char *start = buffer_room(out, strlen(text) * LONGEST_ENTITY);
    char *end = start;
    for (; *text; text++) {
        const char *entity = entities[(unsigned char)*text];
        if (!entity)
            *end++ = (char)((unsigned char)*text < ' ' ? ' ' : *text);
        while (entity && *entity)
            *end++ = *entity++;
    }
    out->size += (size_t)(end - start);
}

static void add_number(struct buffer *out, int64_t number)
{
    struct number_text text = number_text(number, 0);
    char *start = buffer_room(out, sizeof text.text);
    memcpy(start, text.text, sizeof text.text);
    while (*start++)
        out->size++;
}

/* Most pieces are a few bytes, which a loop copies sooner than a call would. */
static void add_formatted(struct buffer *out, const char *format, va_list arguments)
{
    for (;; format++) {
        for (; *format && *format != '%'; format++) {
            if (out->size + 1 >= out->capacity)
                buffer_room(out, FIRST_ROOM);
            out->bytes[out->size++] = *format;
        }
        if (!*format++)
            return;
        if (*format == 's')
            add_escaped(out, va_arg(arguments, const char *));
        else if (*format == '%')
            buffer_add(out, format, 1);
        else if (*format == 'z')
            add_number(out, (int64_t)va_arg(arguments, size_t));
        else
            add_number(out, *format == 'u' ? (int64_t)va_arg(arguments, unsigned)
                                           : va_arg(arguments, int));
        format += *format == 'z';
    }
}

void html_add(struct buffer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(out, format, arguments);
    va_end(arguments);
}

const char *html(struct arena *arena, const char *format, ...)
{
    struct buffer out = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&out, format, arguments);
    va_end(arguments);
    return buffer_text(&out);
}

static void add_filled(struct buffer *out, const char *rest, const char *end,
                       const struct slot *slots)
{
    for (const char *mark; slots && (mark = strstr(rest, "{{")) && mark < end;) {
        const char *name = mark + 2;
        size_t length = strcspn(name, "}");
        buffer_add(out, rest, (size_t)(mark - rest));
        for (const struct slot *slot = slots; slot->name; slot++)
            if (strncmp(slot->name, name, length) == 0 && slot->name[length] == '\0')
                buffer_add_text(out, slot->markup);
        rest = name + length + 2;
    }
    buffer_add(out, rest, (size_t)(end - rest));
}

void html_fill_in(const struct language *language, struct buffer *out, const char *path,
                  const struct slot *slots)
{
    const struct embedded_file *file = embedded_find(path);
    const char *rest = file->text;
    for (const char *open, *close; (open = strstr(rest, "[[")) && (close = strstr(open, "]]"));
         rest = close + 2) {
        add_filled(out, rest, open, slots);
        char english[LONGEST_TEXT + 1] = "";
        memcpy(english, open + 2, MIN((size_t)(close - open - 2), LONGEST_TEXT));
        const char *text = translate(language, english);
        add_filled(out, text, text + strlen(text), slots);
    }
    add_filled(out, rest, file->text + file->size, slots);
}

void html_fill(struct buffer *out, const char *path, const struct slot *slots)
{
    const struct embedded_file *file = embedded_find(path);
    add_filled(out, file->text, file->text + file->size, slots);
}
