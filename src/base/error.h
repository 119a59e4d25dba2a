/* Failures and remarks, collected as values. Only cli/ and desk/ show them. */
#ifndef RATEBOOK_BASE_ERROR_H
#define RATEBOOK_BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/ways.h"

enum {
    MESSAGES_KEPT = 50
};

/* A line of an input file. Line 0 stands for the whole file. */
struct place {
    const char *file;
    uint32_t line;
};

struct way_out {
    enum way way;
    const char *value;  /* what goes with it, such as "dmy" or an event's number; or NULL */
    const char *action; /* "close it even so": a button's label, and reads before " with --early" */
};

/* A refusal, question or remark. It names no option or command: its ways out stand for those. */
struct message {
    struct place place; /* no file if it is about none */
    const char *cause;
    VECTOR(struct way_out) ways;
};

/* The first MESSAGES_KEPT messages and a count of all. Empty when zeroed. */
struct messages {
    struct arena arena;
    struct message items[MESSAGES_KEPT];
    size_t count;
    bool sealed; /* the last message was dropped, so its ways out are too */
};

struct error {
    struct messages messages;
    bool usage; /* the request itself was wrong */
    bool final; /* the book or the machine failed: later messages are echoes, and are dropped */
};

/* Adds a remark that does not stop the command. */
void note(struct messages *notes, const char *format, ...) PRINTF_LIKE(2, 3);
void note_at(struct messages *notes, struct place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds a way out to the last message; the format gives its action. */
void offer(struct messages *messages, enum way way, const char *value, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Adds a copy of a message, with its ways out. */
void messages_add(struct messages *messages, const struct message *message);
void messages_free(struct messages *messages);

/* "FILE:LINE: cause", without the ways out. */
const char *message_text(struct arena *arena, const struct message *message);

enum failure {
    FAILURE_REFUSED,
    FAILURE_USAGE,
    FAILURE_FINAL,
};

void error_add(struct error *err, enum failure kind, struct place place, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Adds a copy of a message from elsewhere, such as another thread's error. */
void error_pass(struct error *err, enum failure kind, const struct message *message);

static inline bool error_result(void)
{
    return false;
}

/* Each adds "what is wrong; what to do" and is false: `return FAIL(err, ...)`. They are macros so
 * that a static analyser sees that value. */
#define FAIL_AT(err, place, ...) \
    (error_add(err, FAILURE_REFUSED, place, __VA_ARGS__), error_result())
#define FAIL(err, ...) FAIL_AT(err, (struct place){0}, __VA_ARGS__)
#define FAIL_USAGE(err, ...) \
    (error_add(err, FAILURE_USAGE, (struct place){0}, __VA_ARGS__), error_result())
#define FAIL_FINAL(err, ...) \
    (error_add(err, FAILURE_FINAL, (struct place){0}, __VA_ARGS__), error_result())

/* Adds a way out to the last failure, and is false too:
 *     return FAIL(err, "%s has not ended", name) || OFFER(err, WAY_EARLY, NULL, "close it even
 * so");
 */
#define OFFER(err, ...) (offer(&(err)->messages, __VA_ARGS__), error_result())

static inline bool failed(const struct error *err)
{
    return err->messages.count > 0;
}

/* Forgets the failures and frees their text. */
void error_clear(struct error *err);

#endif
