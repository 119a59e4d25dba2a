/* Failures and remarks, collected as values. Only the command line prints them. */
#ifndef RATEBOOK_BASE_ERROR_H
#define RATEBOOK_BASE_ERROR_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

enum {
    MESSAGES_KEPT = 50
};

/* The first MESSAGES_KEPT messages and a count of all. Empty when zeroed. */
struct messages {
    struct arena arena;
    const char *lines[MESSAGES_KEPT];
    size_t count;
};

struct error {
    struct messages messages;
    bool usage; /* the command line itself was wrong */
    bool final; /* the book or the machine failed: later messages are echoes, and are dropped */
};

/* A line of an input file. Line 0 stands for the whole file. */
struct place {
    const char *file;
    uint32_t line;
};

/* Adds a remark that does not stop the command. */
void note(struct messages *notes, const char *format, ...) PRINTF_LIKE(2, 3);
void note_at(struct messages *notes, struct place place, const char *format, ...) PRINTF_LIKE(3, 4);
void messages_free(struct messages *messages);

enum failure {
    FAILURE_REFUSED,
    FAILURE_USAGE,
    FAILURE_FINAL,
};

void error_add(struct error *err, enum failure kind, struct place place, const char *format, ...)
    PRINTF_LIKE(4, 5);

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

static inline bool failed(const struct error *err)
{
    return err->messages.count > 0;
}

/* Forgets the failures and frees their text. */
void error_clear(struct error *err);

#endif
