#include "base/error.h"

static void add(struct messages *messages, struct place place, const char *format,
                va_list arguments) PRINTF_LIKE(3, 0);

static void add(struct messages *messages, struct place place, const char *format,
                va_list arguments)
{
    size_t index = messages->count++;
    if (index >= MESSAGES_KEPT)
        return;
    const char *text = arena_vformat(&messages->arena, format, arguments);
    if (place.file && place.line)
        text = arena_format(&messages->arena, "%s:%u: %s", place.file, place.line, text);
    else if (place.file)
        text = arena_format(&messages->arena, "%s: %s", place.file, text);
    messages->lines[index] = text;
}

void note(struct messages *notes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(notes, (struct place){0}, format, arguments);
    va_end(arguments);
}

void note_at(struct messages *notes, struct place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(notes, place, format, arguments);
    va_end(arguments);
}

void messages_free(struct messages *messages)
{
    arena_free(&messages->arena);
    messages->count = 0;
}

void error_add(struct error *err, enum failure kind, struct place place, const char *format, ...)
{
    if (err->final)
        return;
    err->final = kind == FAILURE_FINAL;
    err->usage |= kind == FAILURE_USAGE;
    va_list arguments;
    va_start(arguments, format);
    add(&err->messages, place, format, arguments);
    va_end(arguments);
}

void error_clear(struct error *err)
{
    messages_free(&err->messages);
    err->usage = err->final = false;
}
