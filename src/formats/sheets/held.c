/* The cells of a workbook or a web page, as its reader finds them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/limits.h"
#include "formats/sheets/sources.h"

enum {
    NUMBER_BYTES = 64
};

void held_add_sheet(struct held_book *book, const char *name, bool hidden)
{
    if (book->sheets.count == MAX_SHEETS)
        (void)FATAL(book->lines, 0, "there are more than the limit of %d sheets; split the file",
                    MAX_SHEETS);
    book->cells.count = 0;
    PUSH(book->lines->scratch, &book->sheets, (struct held_sheet){.name = name, .hidden = hidden});
}

const char *held_text(struct held_book *book, struct span text)
{
    book->text.size = 0;
    size_t start = cell_append(&book->text, text);
    const char *clean = book->text.bytes + start;
    return *clean ? arena_text(book->lines->scratch, clean) : "";
}

/* Spreadsheets show 15 digits, and store 0.1 as 0.10000000000000001. */
const char *held_number(struct held_book *book, struct span number, size_t digits)
{
    struct arena *scratch = book->lines->scratch;
    if (digits <= number.size && span_number(number) >= 0)
        return arena_copy(scratch, number.bytes, number.size);
    char text[NUMBER_BYTES] = "";
    memcpy(text, number.bytes, MIN(number.size, sizeof text - 1));
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end != '\0')
        return held_text(book, number);
    return arena_format(scratch, "%0*.15G", (int)MIN(digits, NUMBER_BYTES), value);
}

void held_put(struct held_book *book, uint32_t line, size_t column, const char *text)
{
    if (*text == '\0' || book->lines->stopped || !check_columns(book->lines, line, column + 1))
        return;
    while (book->cells.count <= column)
        PUSH(book->lines->scratch, &book->cells, "");
    book->cells.items[column] = text;
}

bool check_rows(struct lines *lines, uint64_t count)
{
    return count <= MAX_SHEET_ROWS ||
           FATAL(lines, 0, "a sheet has more than the limit of %d rows; save it as CSV",
                 MAX_SHEET_ROWS);
}

void held_end_row(struct held_book *book, uint32_t line, size_t times)
{
    struct lines *lines = book->lines;
    struct sheet_row row = {
        .cells = book->cells.items, .count = (uint32_t)book->cells.count, .line = line};
    book->cells.count = 0;
    if (lines->stopped || book->sheets.count == 0 || !row_finish(&row))
        return;
    book->cell_count += row.count * MIN(times, MAX_SHEET_ROWS);
    if (!check_rows(lines, line + times - 1))
        return;
    if (book->cell_count > MAX_WORKBOOK_CELLS) {
        (void)FATAL(lines, 0, "there are more than the limit of %d cells; save the sheet as CSV",
                    MAX_WORKBOOK_CELLS);
        return;
    }
    row.cells = arena_copy(lines->scratch, row.cells, row.count * sizeof *row.cells);
    struct row_list *rows = &book->sheets.items[book->sheets.count - 1].rows;
    for (; times > 0; times--, row.line++)
        PUSH(lines->scratch, rows, row);
}
