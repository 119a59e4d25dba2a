/* A workbook (.xlsx) of one sheet, whose first row is its header. */
#ifndef RATEBOOK_PRESENT_WORKBOOK_H
#define RATEBOOK_PRESENT_WORKBOOK_H

#include <stdio.h>

#include "base/error.h"

/* NULL, with a message, if `rows` below the header are more than a sheet holds. */
struct workbook *workbook_begin(const char *sheet_name, size_t rows, struct arena *arena,
                                struct error *err);

/* Adds the row's next cell. What is not a `number` stays text, whatever it looks like. */
void workbook_cell(struct workbook *workbook, const char *text, bool number);
void workbook_end_row(struct workbook *workbook);

/* Writes the workbook and frees it. */
bool workbook_finish(struct workbook *workbook, FILE *out, struct error *err);

#endif
