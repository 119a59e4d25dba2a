#include "formats/sheets/sheet.h"

#include <string.h>

#include "base/number.h"
#include "formats/limits.h"

enum {
    HEADERS_SHOWN = 20
};

static const char *key_of(struct arena *arena, const char *header)
{
    char *key = text_fold(arena, header);
    char *to = key;
    for (const char *from = key; *from; from++)
        if (*from != ' ')
            *to++ = *from;
    *to = '\0';
    return key;
}

static bool among(const char *key, const char *keys)
{
    size_t length = strlen(key);
    for (const char *at = keys; length > 0 && at && (at = strstr(at, key)); at++)
        if ((at == keys || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

/* How the columns are to be recognised. */
struct naming {
    const char *own[SHEET_COLUMNS];    /* the key of each column's name, or NULL */
    const char *chosen[SHEET_COLUMNS]; /* what --column gives for it, or NULL */
    const char *chosen_key[SHEET_COLUMNS];
};

enum fit {
    FIT_NONE,
    FIT_SYNONYM,
    FIT_NAME,
};

static bool choose_column(const struct sheet *sheet, struct naming *naming, const char *choice)
{
    struct arena *scratch = sheet->lines->scratch;
    const char *equals = strchr(choice, '=');
    const char *key = key_of(scratch, arena_copy(scratch, choice, strcspn(choice, "=")));
    struct buffer names = {.arena = scratch};
    for (size_t column = 0; column < sheet->column_count; column++) {
        if (!naming->own[column])
            continue;
        if (equals && text_equal(key, naming->own[column])) {
            naming->chosen[column] = equals + 1;
            naming->chosen_key[column] = key_of(scratch, equals + 1);
            return true;
        }
        buffer_format(&names, "%s%s", names.size ? ", " : "", sheet->columns[column].name);
    }
    return FAIL_USAGE(sheet->lines->reading->err,
                      "--column %s is not understood; write NAME=HEADER, where NAME is one of %s",
                      choice, buffer_text(&names));
}

static enum fit fit_of(const struct sheet *sheet, const struct naming *naming, size_t column,
                       const char *key)
{
    if (!naming->own[column])
        return FIT_NONE;
    if (naming->chosen[column])
        return *key && text_equal(key, naming->chosen_key[column]) ? FIT_NAME : FIT_NONE;
    if (text_equal(key, naming->own[column]))
        return FIT_NAME;
    return among(key, sheet->columns[column].synonyms) ? FIT_SYNONYM : FIT_NONE;
}

static size_t known_columns(const struct sheet *sheet, const struct naming *naming,
                            const struct csv_rows *rows)
{
    bool seen[SHEET_COLUMNS] = {false};
    size_t known = 0;
    for (size_t i = 0; i < rows->filled; i++) {
        const char *key = key_of(sheet->lines->scratch, csv_rows_cell(rows, i));
        for (size_t column = 0; *key && column < sheet->column_count; column++) {
            if (!seen[column] && fit_of(sheet, naming, column, key) != FIT_NONE) {
                seen[column] = true;
                known++;
            }
        }
    }
    return known;
}

struct header {
    char delimiter;
    uint32_t line;
    size_t known;
    size_t filled;
    const char *const *implied; /* if set, `line` is the first row's */
};

/* The header is the row that names most columns, under the delimiter that makes it so. Tabs are
 * tried first, so that the names in a sheet of one column may hold commas. */
static struct header find_header(const struct sheet *sheet, const struct naming *naming)
{
    struct header best = {.delimiter = ',', .line = 1};
    struct header headless = {0};
    for (const char *delimiter = "\t,;|"; *delimiter; delimiter++) {
        struct lines preview = lines_preview(sheet->lines);
        struct csv_rows rows;
        csv_rows_open(&rows, &preview, *delimiter, true);
        for (int row = 0; row <= MAX_TITLE_ROWS && csv_rows_next(&rows); row++) {
            size_t known = known_columns(sheet, naming, &rows);
            bool wider = rows.filled > best.filled && (known == 0 || rows.line == best.line);
            if (known > best.known || (known == best.known && wider))
                best = (struct header){*delimiter, rows.line, known, rows.filled, NULL};
            if (!headless.implied && sheet->imply_header)
                headless =
                    (struct header){*delimiter, rows.line, .implied = sheet->imply_header(&rows)};
        }
        csv_rows_close(&rows);
    }
    return headless.implied && best.known < 2 ? headless : best;
}

static const char *const *copy_row(struct arena *arena, const struct csv_rows *rows)
{
    const char **cells = NEW_ARRAY(arena, const char *, rows->count + 1);
    for (size_t i = 0; i < rows->count; i++)
        cells[i] = arena_text(arena, csv_rows_cell(rows, i));
    return cells;
}

static bool read_header(struct sheet *sheet, const struct naming *naming)
{
    struct header header = find_header(sheet, naming);
    csv_rows_open(&sheet->rows, sheet->lines, header.delimiter, false);
    struct span title;
    while (sheet->lines->number + 1 < header.line && lines_next_text(sheet->lines, &title))
        continue;
    if (!header.implied && !csv_rows_next(&sheet->rows))
        return lines_sound(sheet->lines) &&
               FAULT(sheet->lines, 0, "the file has only empty cells; check that it was saved");
    struct arena *scratch = sheet->lines->scratch;
    sheet->line = header.line;
    sheet->implied = header.implied != NULL;
    sheet->headers = header.implied ? header.implied : copy_row(scratch, &sheet->rows);
    while (sheet->headers[sheet->width])
        sheet->width++;
    sheet->keys = NEW_ARRAY(scratch, const char *, sheet->width);
    for (size_t i = 0; i < sheet->width; i++)
        sheet->keys[i] = key_of(scratch, sheet->headers[i]);
    return true;
}

static bool is_taken(const struct sheet *sheet, size_t position)
{
    for (size_t column = 0; column < sheet->column_count; column++)
        if (sheet->positions[column] == position)
            return true;
    return false;
}

static const char *header_list(const struct sheet *sheet, bool all, const char *familiar,
                               size_t *count)
{
    struct buffer list = {.arena = sheet->lines->scratch};
    *count = 0;
    for (size_t i = 0; i < sheet->width; i++) {
        const char *header = sheet->headers[i];
        if (!*header || (!all && (is_taken(sheet, i) || among(sheet->keys[i], familiar))))
            continue;
        int shown = (int)span_offset((struct span){header, strlen(header)}, 40);
        if (++*count <= HEADERS_SHOWN)
            buffer_format(&list, "%s\"%.*s\"", list.size ? ", " : "", shown, header);
    }
    buffer_add_text(&list, *count > HEADERS_SHOWN ? ", ..." : "");
    return buffer_text(&list);
}

/* Gives the column the free header that fits it best. --column may also give its number. */
static bool place_column(struct sheet *sheet, const struct naming *naming, size_t column)
{
    enum fit best = FIT_NONE;
    size_t found = SIZE_MAX;
    size_t rival = SIZE_MAX;
    for (size_t i = 0; i < sheet->width; i++) {
        enum fit fit = fit_of(sheet, naming, column, sheet->keys[i]);
        if (fit == FIT_NONE || fit < best || is_taken(sheet, i))
            continue;
        rival = fit == best ? i : SIZE_MAX;
        found = fit == best ? found : i;
        best = fit;
    }
    const char *name = sheet->columns[column].name;
    if (rival != SIZE_MAX)
        return FAULT(sheet->lines, sheet->line,
                     "columns %zu (\"%s\") and %zu (\"%s\") could both be the %s; rename one, or "
                     "choose with --column %s=%zu",
                     found + 1, sheet->headers[found], rival + 1, sheet->headers[rival], name, name,
                     found + 1);
    sheet->positions[column] = found;
    const char *chosen = naming->chosen[column];
    if (text_empty(chosen) || found != SIZE_MAX)
        return true;
    int32_t number = span_number((struct span){chosen, strlen(chosen)});
    if (number >= 1 && (sheet->implied || (size_t)number <= sheet->width)) {
        sheet->positions[column] = (size_t)number - 1;
        return true;
    }
    size_t count;
    return FAULT(sheet->lines, sheet->line, "no column is headed \"%s\"; give --column one of %s",
                 chosen, header_list(sheet, true, NULL, &count));
}

bool sheet_open(struct sheet *sheet, const struct dialect *dialect)
{
    struct naming naming = {0};
    for (size_t column = 0; column < sheet->column_count; column++) {
        const char *name = sheet->columns[column].name;
        naming.own[column] = name ? key_of(sheet->lines->scratch, name) : NULL;
        sheet->positions[column] = SIZE_MAX;
        sheet->cells[column] = "";
    }
    for (size_t i = 0; i < dialect->column_count; i++)
        if (!choose_column(sheet, &naming, dialect->columns[i]))
            return false;
    if (!read_header(sheet, &naming))
        return false;
    bool placed = true;
    for (size_t column = 0; column < sheet->column_count; column++)
        if (naming.chosen[column])
            placed &= place_column(sheet, &naming, column);
    for (size_t column = 0; column < sheet->column_count; column++)
        if (!naming.chosen[column])
            placed &= place_column(sheet, &naming, column);
    return placed;
}

void sheet_close(struct sheet *sheet)
{
    csv_rows_close(&sheet->rows);
}

bool sheet_headed(const struct sheet *sheet, size_t column, const char *keys)
{
    return sheet_has(sheet, column) && among(sheet->keys[sheet->positions[column]], keys);
}

bool sheet_mentions(const struct sheet *sheet, const char *keys)
{
    for (size_t i = 0; i < sheet->width; i++)
        if (among(sheet->keys[i], keys))
            return true;
    return false;
}

bool sheet_lacks(const struct sheet *sheet, size_t column)
{
    size_t count;
    const char *name = sheet->columns[column].name;
    return FAULT(sheet->lines, sheet->line,
                 "there is no \"%s\" column among %s; put that header above it, or give --column "
                 "%s=HEADER",
                 name, header_list(sheet, true, NULL, &count), name);
}

bool sheet_accept(const struct sheet *sheet, const char *familiar)
{
    bool complete = true;
    for (size_t column = 0; column < sheet->column_count; column++)
        if (sheet->columns[column].needed && !sheet_has(sheet, column))
            complete = sheet_lacks(sheet, column);
    size_t count;
    const char *ignored = header_list(sheet, false, familiar, &count);
    if (complete && count > 0 && !sheet->implied)
        REMARK(sheet->lines, 0, "ignored the column%s %s", plural(count), ignored);
    return complete;
}

/* As happens where sheets were joined end to end. */
static bool repeats_header(const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->width; i++) {
        const char *cell = csv_rows_cell(&sheet->rows, i);
        if (*cell != *sheet->headers[i] || strcmp(cell, sheet->headers[i]) != 0)
            return false;
    }
    return true;
}

static bool take_row(struct sheet *sheet)
{
    const struct csv_rows *rows = &sheet->rows;
    sheet->line = rows->line;
    if (rows->filled > sheet->width && !sheet->implied)
        return FAULT(sheet->lines, sheet->line,
                     "the row has %zu cells, but the header has %zu; put quotes around any cell "
                     "that holds the separator, such as \"Smith, Anna\"",
                     rows->filled, sheet->width);
    for (size_t column = 0; column < sheet->column_count; column++)
        sheet->cells[column] = csv_rows_cell(rows, sheet->positions[column]);
    for (size_t column = 0; rows->longest > MAX_FIELD_BYTES && column < sheet->column_count;
         column++)
        if (strlen(sheet->cells[column]) > MAX_FIELD_BYTES)
            return FAULT(sheet->lines, sheet->line,
                         "the %s is longer than the limit of %d bytes; shorten it, or look for a "
                         "missing quote",
                         sheet->columns[column].name, MAX_FIELD_BYTES);
    return true;
}

bool sheet_next(struct sheet *sheet)
{
    while (csv_rows_next(&sheet->rows))
        if (!repeats_header(sheet) && take_row(sheet))
            return true;
    return false;
}

bool sheet_read(struct input *input, const struct dialect *dialect,
                const struct sheet_column *columns, size_t column_count, sheet_visitor *visit,
                void *context, struct reading *reading)
{
    struct arena scratch = {0};
    struct lines lines;
    struct sheet sheet = {.lines = &lines, .columns = columns, .column_count = column_count};
    if (lines_open(&lines, input, dialect, &scratch, reading) && sheet_open(&sheet, dialect) &&
        sheet_accept(&sheet, NULL))
        while (sheet_next(&sheet))
            lines.stopped |= !visit(context, sheet.cells, lines_place(&lines, sheet.line));
    sheet_close(&sheet);
    return lines_close(&lines);
}
