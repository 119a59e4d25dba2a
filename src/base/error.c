#include "base/error.h"

static void add(struct messages *messages, struct place place, const char *format,
                va_list arguments) PRINTF_LIKE(3, 0);

static void add(struct messages *messages, struct place place, const char *format,
                va_list arguments)
{
    size_t index = messages->count++;
    messages->sealed = index >= MESSAGES_KEPT;
    if (messages->sealed)
        return;
    messages->items[index] = (struct message){
        .place = {arena_text(&messages->arena, place.file), place.line},
        .cause = arena_vformat(&messages->arena, format, arguments),
    };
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

void offer(struct messages *messages, enum way way, const char *value, const char *format, ...)
{
    if (messages->count == 0 || messages->sealed)
        return;
    struct arena *arena = &messages->arena;
    va_list arguments;
    va_start(arguments, format);
    struct way_out out = {way, arena_text(arena, value), arena_vformat(arena, format, arguments)};
    va_end(arguments);
    PUSH(arena, &messages->items[messages->count - 1].ways, out);
}

static void copy_ways(struct messages *messages, const struct message *message)
{
    for (size_t i = 0; i < message->ways.count; i++) {
        const struct way_out *out = &message->ways.items[i];
        offer(messages, out->way, out->value, "%s", out->action);
    }
}

void messages_add(struct messages *messages, const struct message *message)
{
    note_at(messages, message->place, "%s", message->cause);
    copy_ways(messages, message);
}

const char *message_text(struct arena *arena, const struct message *message)
{
    struct place place = message->place;
    if (place.file && place.line)
        return arena_format(arena, "%s:%u: %s", place.file, place.line, message->cause);
    return place.file ? arena_format(arena, "%s: %s", place.file, message->cause)
                      : arena_text(arena, message->cause);
}

void messages_free(struct messages *messages)
{
    arena_free(&messages->arena);
    messages->count = 0;
}

void error_add(struct error *err, enum failure kind, struct place place, const char *format, ...)
{
    if (err->final) {
        err->messages.sealed = true;
        return;
    }
    err->final = kind == FAILURE_FINAL;
    err->usage |= kind == FAILURE_USAGE;
    va_list arguments;
    va_start(arguments, format);
    add(&err->messages, place, format, arguments);
    va_end(arguments);
}

void error_pass(struct error *err, enum failure kind, const struct message *message)
{
    error_add(err, kind, message->place, "%s", message->cause);
    copy_ways(&err->messages, message);
}

void error_clear(struct error *err)
{
    messages_free(&err->messages);
    err->usage = err->final = false;
}
