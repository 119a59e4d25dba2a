/* cmocka, with the headers that it needs and a few more assertions. */
#ifndef RATEBOOK_TESTS_CHECK_H
#define RATEBOOK_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/system.h"

/* Defines a test that takes no state. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

/* Memory that lasts as long as the test program. */
extern struct arena *const test_arena;
#define FORMAT(...) arena_format(test_arena, __VA_ARGS__)

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* The messages, a line each. It frees them. */
const char *take_messages(struct messages *messages);

/* A whole file, followed by a NUL. `size` may be NULL. */
char *read_whole_file(const char *path, size_t *size);

/* The absolute path of a file of the project. */
const char *project_path(const char *relative);

/* The absolute path of a file in ../shared. Skips the test, visibly, if it is absent. */
const char *shared_path(const char *relative);

/* Closes the stream, and gives what was printed to it. */
const char *take_printed(struct memory_stream *memory);

/* Cuts the text at `*rest` off at the separator, and moves `*rest` past it. "" at the end. */
char *next_field(char **rest, char separator);

/* `text` so many times over. */
const char *repeated(const char *text, size_t times);

#endif
