/* Batches of lines into rows of clean cells, through libcsv. It touches only the splitter and the
 * batch, so it can work on a second thread. For csv_rows.c. */
#ifndef RATEBOOK_FORMATS_SHEETS_CSV_SPLIT_H
#define RATEBOOK_FORMATS_SHEETS_CSV_SPLIT_H

#include <csv.h>

#include "formats/text/field.h"

struct csv_row {
    uint32_t line;       /* where it begins */
    uint32_t first_cell; /* in the batch's `starts` */
    uint32_t count;      /* of its cells */
    uint32_t filled;     /* the same, less the empty ones at its end */
    uint32_t longest;    /* the bytes of its longest cell */
    bool misquoted;
};

struct csv_batch {
    struct arena arena;
    struct csv_splitter *splitter;
    /* What goes in. */
    struct buffer lines; /* each ends with a line feed */
    uint32_t first_line;
    bool last;
    /* What comes out: the rows that end in these lines and are not empty. */
    VECTOR(struct csv_row) rows;
    struct buffer text;
    VECTOR(uint32_t) starts; /* of the cells, in `text` */
};

struct csv_splitter {
    struct csv_parser parser;
    struct csv_batch *batch; /* being split, or last split */
    struct csv_row row;      /* being read; a quoted cell may run into the next batch */
    size_t row_bytes;
};

void csv_splitter_open(struct csv_splitter *splitter, char delimiter);
void csv_splitter_close(struct csv_splitter *splitter);

/* Takes a struct csv_batch: the lines that follow those of the last, which must be another. */
void csv_split(void *context);

#endif
