/* Rows as an aligned table, CSV or JSON. Cells are added left to right, row after row. */
#ifndef RATEBOOK_PRESENT_TABLE_H
#define RATEBOOK_PRESENT_TABLE_H

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

#include "base/arena.h"
#include "base/date.h"

enum table_format {
    FORMAT_TABLE,
    FORMAT_CSV,
    FORMAT_JSON,
    FORMAT_WORKBOOK, /* only through table_in_workbook() */
};

enum column_trait {
    COLUMN_NUMBER = 1,   /* set to the right */
    COLUMN_OPTIONAL = 2, /* an aligned table leaves it out if all its cells are empty */
};

struct column {
    const char *name;    /* in CSV and JSON; NULL leaves it out of them */
    const char *heading; /* in an aligned table; NULL leaves it out of that */
    unsigned traits;     /* enum column_trait */
};

struct table *table_begin(FILE *out, enum table_format format, const struct column *columns,
                          size_t count, struct arena *arena);

struct workbook;
/* The columns and cells that CSV would have, as the workbook's sheet. */
struct table *table_in_workbook(struct workbook *workbook, const struct column *columns,
                                size_t count, struct arena *arena);

/* NULL and "" are an absent value. In CSV, text that a spreadsheet would run is marked as text. */
void table_text(struct table *table, const char *text);
void table_blank(struct table *table);
void table_number(struct table *table, int64_t number);
/* A number, or an absent value if it is 0. */
void table_nonzero(struct table *table, int64_t number);
/* 1250 with 2 decimals is 12.50. */
void table_decimal(struct table *table, int64_t scaled, int decimals);
/* The same, with a plus sign in an aligned table. */
void table_change(struct table *table, int64_t scaled, int decimals);
void table_day(struct table *table, day when);
/* 1 or 0; in an aligned table, `mark` or nothing. */
void table_flag(struct table *table, bool flag, const char *mark);

void table_end(struct table *table);

/* Prints text for a terminal, with anything unprintable in it made harmless. */
void print_text(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for prose on a page of 80 columns. It goes on from column `indent`, starts further lines
 * there, and ends its last. */
void print_wrapped(FILE *out, const char *text, int indent);

/* Prints a JSON document and frees it. */
void print_json(FILE *out, json_t *document);

#endif
