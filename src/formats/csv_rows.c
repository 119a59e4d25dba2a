#include "formats/csv_rows.h"

#include <string.h>

#include "formats/limits.h"

enum {
    PARSER_BLOCK_BYTES = 4096
};

/* Passes over what keeps a spreadsheet from taking a cell for a formula or a number: '+- and
 * ="007". Returns the bytes to skip. */
static size_t unguard(char *cell, size_t length)
{
    if (cell[0] == '\'' && length > 1 && strchr("=+-@", cell[1]))
        return 1;
    if (cell[0] != '=' || length < 3 || cell[1] != '"' || cell[length - 1] != '"' ||
        strspn(cell + 2, "0123456789+-/") != length - 3)
        return 0;
    cell[length - 1] = '\0';
    return 2;
}

static void take_cell(void *bytes, size_t size, void *context)
{
    struct csv_rows *rows = context;
    size_t start = rows->text.size;
    field_append(&rows->text, (struct span){bytes ? bytes : "", size});
    size_t length = rows->text.size - start - 1;
    PUSH(rows->lines->scratch, &rows->starts, start + unguard(rows->text.bytes + start, length));
    rows->count = rows->starts.count;
    rows->filled = length > 0 ? rows->count : rows->filled;
    rows->longest = MAX(rows->longest, length);
}

static void start_parser(struct csv_rows *rows, unsigned char delimiter)
{
    csv_init(&rows->parser, CSV_STRICT);
    csv_set_delim(&rows->parser, delimiter);
    csv_set_blk_size(&rows->parser, PARSER_BLOCK_BYTES);
}

void csv_rows_open(struct csv_rows *rows, struct lines *lines, char delimiter, bool previewing)
{
    *rows = (struct csv_rows){
        .lines = lines, .previewing = previewing, .text = {.arena = lines->scratch}};
    start_parser(rows, (unsigned char)delimiter);
}

void csv_rows_close(struct csv_rows *rows)
{
    csv_free(&rows->parser);
}

/* Strictly, but for a quote inside a cell that did not begin with one. */
static bool parse(struct csv_rows *rows, struct span text)
{
    struct csv_parser *parser = &rows->parser;
    for (;;) {
        size_t done = csv_parse(parser, text.bytes, text.size, take_cell, NULL, rows);
        if (done == text.size)
            return true;
        if (parser->quoted || text.bytes[done] != '"')
            return false;
        csv_set_opts(parser, 0);
        csv_parse(parser, "\"", 1, take_cell, NULL, rows);
        csv_set_opts(parser, CSV_STRICT);
        text = span_cut(text, done + 1, text.size);
    }
}

static void drop_row(struct csv_rows *rows)
{
    if (!rows->previewing && !rows->lines->stopped)
        (void)FAULT(rows->lines, rows->line,
                    "a cell opens with a quote (\") that is not closed at the cell's end; close "
                    "it, and write any quote inside it twice");
    unsigned char delimiter = csv_get_delim(&rows->parser);
    csv_free(&rows->parser);
    start_parser(rows, delimiter);
    rows->filled = 0;
}

/* False at the end of the input. A quoted cell may run over several lines. */
static bool read_row(struct csv_rows *rows)
{
    rows->count = rows->filled = rows->longest = rows->starts.count = rows->text.size = 0;
    rows->line = rows->lines->number + 1;
    size_t size = 0;
    struct span line;
    while (rows->previewing ? lines_next(rows->lines, &line)
                            : lines_next_text(rows->lines, &line)) {
        bool parsed = parse(rows, line) && parse(rows, (struct span){"\n", 1});
        if (parsed && !rows->parser.quoted)
            return true;
        size += line.size + 1;
        if (!parsed || size > MAX_LINE_BYTES)
            break;
    }
    if (size > 0)
        drop_row(rows);
    return size > 0;
}

bool csv_rows_next(struct csv_rows *rows)
{
    while (read_row(rows))
        if (rows->filled > 0)
            return true;
    return false;
}
