/* Running the program with a fault, as tests/faults/shim.c makes them, and judging the book. */
#ifndef RATEBOOK_TESTS_FAULTS_H
#define RATEBOOK_TESTS_FAULTS_H

#include "support/scenario.h"

/* The start of a shell command that runs the program with a fault at write `at`; 0 is never. */
const char *with_fault(const char *fault, int at);
/* The same, for the program as a later version would be, with one more migration. */
const char *next_version_with_fault(const char *fault, int at);

/* Whether a fault has struck since the last call. */
bool fault_struck(void);

/* A digest of the file's schema, format and rows, after SQLite's own check of it. */
const char *book_content(const char *path);

/* The names in the scenario's folder, each followed by a space. */
const char *files_here(void);

/* Makes ratebook.db, in which January 2024 is closed with one game, and february.csv for it. */
void make_small_book(void);

#endif
