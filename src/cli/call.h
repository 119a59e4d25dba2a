/* One run of a command: its arguments, its office and where its results go. */
#ifndef RATEBOOK_CLI_CALL_H
#define RATEBOOK_CLI_CALL_H

#include "cli/command.h"
#include "office/office.h"
#include "present/table.h"

struct given_option {
    const char *name;
    const char *value; /* "" for a switch */
};

struct words {
    const char **items;
    size_t count;
    size_t capacity;
};

struct call {
    const struct command *command; /* NULL if the words name none */
    struct words operands;         /* after the command's name */
    VECTOR(struct given_option) options;
    const char *command_line;
    struct office *office;
    FILE *out;
    enum table_format format; /* FORMAT_TABLE too for one of the command's own formats */
};

/* The operand, counted from 0, or NULL. */
const char *operand(const struct call *call, size_t index);

/* The last value given, or NULL. */
const char *option_text(const struct call *call, const char *name);
bool option_given(const struct call *call, const char *name);
/* Every value given, in order. */
struct words option_all(const struct call *call, const char *name);

/* For a value that cannot be read, these add a usage error. Read all that the command takes, then
 * check failed(call->office->err) once. */

/* NO_DAY if it is not given. */
day option_day(struct call *call, const char *name);
/* 0 if it is not given. */
int32_t option_number(struct call *call, const char *name, int32_t least, int32_t most);
/* The value's index among `words`, or `otherwise` if it is not given. */
int option_choice(struct call *call, const char *name, const char *const *words, size_t count,
                  int otherwise);
/* Adds a usage error, and is false, unless it is given. */
bool option_required(struct call *call, const char *name);

/* --language, and what makes it the office's. */
extern const struct option_spec language_options[];
bool option_language(struct call *call);

/* A table in the format asked for. */
struct table *call_table(struct call *call, const struct column *columns, size_t count);
#define TABLE(call, columns) call_table(call, columns, COUNT_OF(columns))

/* Prints text that goes with an aligned table, and nothing in any other format. */
void call_caption(struct call *call, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
