/* A spreadsheet saved as text: its header is found, and its columns are known by name. */
#ifndef RATEBOOK_FORMATS_SHEETS_SHEET_H
#define RATEBOOK_FORMATS_SHEETS_SHEET_H

#include "formats/sheets/csv_rows.h"

enum {
    SHEET_COLUMNS = 32 /* the most that a reader may ask for */
};

/* Headers are compared without case, accents, spaces or punctuation. */
struct sheet_column {
    const char *name;     /* NULL for a column that is not wanted this time */
    const char *synonyms; /* as compared, with spaces between: "elo rtgnat"; or NULL */
    bool needed;
};

/* Given a row's clean cells in the order of the columns asked for, "" where there is none. They
 * last only for the call. False stops the reading. */
typedef bool sheet_visitor(void *context, const char *const *cells, struct place place);

/* Streams the rows to `visit`. True if neither it nor the reader reported a fault. */
bool sheet_read(struct input *input, const struct dialect *dialect,
                const struct sheet_column *columns, size_t column_count, sheet_visitor *visit,
                void *context, struct reading *reading);

/* The same in steps, for readers that have more to decide. */
struct sheet {
    struct lines *lines;
    const struct sheet_column *columns;
    size_t column_count;
    /* If not NULL, this is shown the first rows of a sheet that has no header. For a row that it
     * recognises it returns the header that the row would have, ending with NULL. */
    const char *const *(*imply_header)(const struct csv_rows *rows);

    const char *cells[SHEET_COLUMNS];
    uint32_t line;

    struct csv_rows rows;
    const char *const *headers;
    const char **keys; /* the headers as compared */
    size_t width;
    bool implied;
    size_t positions[SHEET_COLUMNS]; /* SIZE_MAX for a column that is absent */
};

/* Finds the header of a sheet whose first four members are set. Call sheet_close() either way. */
bool sheet_open(struct sheet *sheet, const struct dialect *dialect);
void sheet_close(struct sheet *sheet);

static inline bool sheet_has(const struct sheet *sheet, size_t column)
{
    return sheet->positions[column] != SIZE_MAX;
}

/* Whether the column's header is one of `keys`, which are written as synonyms are. */
bool sheet_headed(const struct sheet *sheet, size_t column, const char *keys);
/* Whether any header is. */
bool sheet_mentions(const struct sheet *sheet, const char *keys);

/* Reports that the column is missing, and is false. */
bool sheet_lacks(const struct sheet *sheet, size_t column);

/* False if a needed column is missing. Otherwise it remarks on the columns that will be ignored,
 * except those among `familiar`. */
bool sheet_accept(const struct sheet *sheet, const char *familiar);

/* Moves to the next good row, setting `cells` and `line`. */
bool sheet_next(struct sheet *sheet);

#endif
