/* Lines as rows of clean cells. A large file is split on a second thread, a batch ahead. */
#ifndef RATEBOOK_FORMATS_SHEETS_CSV_ROWS_H
#define RATEBOOK_FORMATS_SHEETS_CSV_ROWS_H

#include "formats/text/field.h"

struct csv_rows {
    struct lines *lines;
    uint32_t line;  /* where the row begins */
    size_t count;   /* of its cells */
    size_t filled;  /* the same, less the empty ones at its end */
    size_t longest; /* the bytes of its longest cell */

    bool previewing; /* faults are passed over in silence */
    const char *text;
    const uint32_t *starts; /* of its cells, in `text` */
    struct csv_batches *batches;
};

void csv_rows_open(struct csv_rows *rows, struct lines *lines, char delimiter, bool previewing);
void csv_rows_close(struct csv_rows *rows);

/* Moves to the next row that is not empty. One with misplaced quotes is reported and skipped. */
bool csv_rows_next(struct csv_rows *rows);

/* A cell of the row, valid until the next; "" past its end. */
static inline const char *csv_rows_cell(const struct csv_rows *rows, size_t index)
{
    return index < rows->count ? rows->text + rows->starts[index] : "";
}

#endif
