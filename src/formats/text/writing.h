/* What the writers share: a cell of a sheet, and a field of fixed width. */
#ifndef RATEBOOK_FORMATS_TEXT_WRITING_H
#define RATEBOOK_FORMATS_TEXT_WRITING_H

#include <stdio.h>

#include "base/text.h"

/* Begins a CSV file: without it, Excel takes UTF-8 for the system's own code page. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Appends printable text as a cell, in quotes if it holds any of `special`. Text that a spreadsheet
 * would run as a formula gets an apostrophe before it, which the readers take off. */
void write_cell(struct buffer *line, const char *text, const char *special);

/* Each appends exactly `width` characters: the text, made printable and cut to fit, and blanks. */
void write_left(struct buffer *line, const char *text, size_t width);
void write_right(struct buffer *line, const char *text, size_t width);

/* Whether the text would be whole in a field of that width. */
bool fits_width(const char *text, size_t width);

/* Writes the line without its last blanks, ends it with CR LF, and empties it. */
void write_line(FILE *out, struct buffer *line);

#endif
