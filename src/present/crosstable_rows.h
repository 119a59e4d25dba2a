/* A crosstable as rows. */
#ifndef RATEBOOK_PRESENT_CROSSTABLE_ROWS_H
#define RATEBOOK_PRESENT_CROSSTABLE_ROWS_H

#include "office/lookup/crosstable.h"
#include "present/table.h"

/* A row for each entrant. An aligned table has a column for each round, if there is room. */
void crosstable_write(FILE *out, enum table_format format, struct book *book,
                      const struct crosstable *crosstable, struct arena *arena);

#endif
