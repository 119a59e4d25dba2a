#include "formats/sheets/csv_split.h"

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
    struct csv_splitter *splitter = context;
    struct csv_batch *batch = splitter->batch;
    struct csv_row *row = &splitter->row;
    size_t start = batch->text.size;
    field_append(&batch->text, (struct span){bytes ? bytes : "", size});
    size_t length = batch->text.size - start - 1;
    PUSH(&batch->arena, &batch->starts,
         (uint32_t)(start + unguard(batch->text.bytes + start, length)));
    row->count++;
    row->filled = length > 0 ? row->count : row->filled;
    row->longest = MAX(row->longest, (uint32_t)length);
}

void csv_splitter_open(struct csv_splitter *splitter, char delimiter)
{
    csv_init(&splitter->parser, CSV_STRICT);
    csv_set_delim(&splitter->parser, (unsigned char)delimiter);
    csv_set_blk_size(&splitter->parser, PARSER_BLOCK_BYTES);
}

void csv_splitter_close(struct csv_splitter *splitter)
{
    csv_free(&splitter->parser);
}

/* Strictly, but for a quote inside a cell that did not begin with one. */
static bool parse(struct csv_splitter *splitter, struct span text)
{
    struct csv_parser *parser = &splitter->parser;
    for (;;) {
        size_t done = csv_parse(parser, text.bytes, text.size, take_cell, NULL, splitter);
        if (done == text.size)
            return true;
        if (parser->quoted || text.bytes[done] != '"')
            return false;
        csv_set_opts(parser, 0);
        csv_parse(parser, "\"", 1, take_cell, NULL, splitter);
        csv_set_opts(parser, CSV_STRICT);
        text = span_cut(text, done + 1, text.size);
    }
}

static void end_row(struct csv_splitter *splitter, bool misquoted)
{
    struct csv_batch *batch = splitter->batch;
    splitter->row.misquoted = misquoted;
    if (misquoted || splitter->row.filled > 0)
        PUSH(&batch->arena, &batch->rows, splitter->row);
    splitter->row = (struct csv_row){.first_cell = (uint32_t)batch->starts.count};
    splitter->row_bytes = 0;
    if (misquoted) {
        char delimiter = (char)csv_get_delim(&splitter->parser);
        csv_splitter_close(splitter);
        csv_splitter_open(splitter, delimiter);
    }
}

/* Empties the batch, but for the cells of a row that the last one left unfinished. */
static void begin_batch(struct csv_splitter *splitter, struct csv_batch *batch)
{
    const struct csv_batch *last = splitter->batch;
    batch->text.arena = &batch->arena;
    batch->rows.count = batch->starts.count = batch->text.size = 0;
    for (uint32_t i = 0; i < splitter->row.count; i++) {
        const char *cell = last->text.bytes + last->starts.items[splitter->row.first_cell + i];
        PUSH(&batch->arena, &batch->starts, (uint32_t)batch->text.size);
        buffer_add(&batch->text, cell, strlen(cell) + 1);
    }
    splitter->row.first_cell = 0;
    splitter->batch = batch;
}

void csv_split(void *context)
{
    struct csv_batch *batch = context;
    struct csv_splitter *splitter = batch->splitter;
    begin_batch(splitter, batch);
    uint32_t number = batch->first_line;
    for (size_t at = 0; at < batch->lines.size; number++) {
        const char *start = batch->lines.bytes + at;
        const char *end = memchr(start, '\n', batch->lines.size - at);
        struct span line = {start, (size_t)(end + 1 - start)};
        at += line.size;
        if (splitter->row_bytes == 0)
            splitter->row.line = number;
        splitter->row_bytes += line.size;
        bool parsed = parse(splitter, line);
        if (!parsed || !splitter->parser.quoted || splitter->row_bytes > MAX_LINE_BYTES)
            end_row(splitter, !parsed || splitter->parser.quoted);
    }
    if (batch->last && splitter->row_bytes > 0)
        end_row(splitter, true);
}
