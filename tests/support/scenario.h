/* Scenarios: the real program, run through the shell in a scratch folder of the test's own. */
#ifndef RATEBOOK_TESTS_SCENARIO_H
#define RATEBOOK_TESTS_SCENARIO_H

#include "support/check.h"

/* In a list of tests: runs it in a new, empty folder, which is removed afterwards. */
#define SCENARIO(test) cmocka_unit_test_setup_teardown(test, scenario_enter, scenario_leave)
int scenario_enter(void **state);
int scenario_leave(void **state);

struct outcome {
    int status;
    const char *out;
    const char *err;
};

/* Runs a shell command, in which `ratebook` is the program under test. */
struct outcome shell(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((warn_unused_result));

/* The same for one that must exit 0, as must each `ratebook` within it; gives standard output. */
const char *shell_ok(const char *format, ...) PRINTF_LIKE(1, 2);

/* Each runs `ratebook` with these arguments, as the shell reads them, and fails the test on any
 * other exit status than its own. */
/* Exit 0; gives standard output. */
const char *ratebook(const char *format, ...) PRINTF_LIKE(1, 2);
/* Exit 0; gives standard output and then standard error. */
const char *ratebook_says(const char *format, ...) PRINTF_LIKE(1, 2);
/* Exit 1, with ratebook.db byte for byte as it was; gives the same. */
const char *ratebook_refuses(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same for exit 2. */
const char *ratebook_misused(const char *format, ...) PRINTF_LIKE(1, 2);

void write_file(const char *path, const char *text);

/* Runs SQL on ratebook.db in the sqlite3 shell, and gives what it prints. */
const char *sql(const char *statements);
/* The same, after dropping the triggers that guard the facts. */
void tamper(const char *statements);

/* In CSV with a header: the number of rows below it; the cell of a row counted from 0; and the cell
 * of the first row that has `key` in `key_column`. A missing cell is "(none)". */
size_t csv_rows(const char *csv);
const char *csv_cell(const char *csv, size_t row, const char *column);
const char *csv_lookup(const char *csv, const char *key_column, const char *key,
                       const char *column);

/* The player's rating in `list EDITION`: "" if they are unrated, "(none)" if not listed. */
const char *listed_rating(const char *edition, const char *id);

#endif
