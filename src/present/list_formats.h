/* A list in each of the forms in which it is published. */
#ifndef RATEBOOK_PRESENT_LIST_FORMATS_H
#define RATEBOOK_PRESENT_LIST_FORMATS_H

#include "office/ranking.h"
#include "present/table.h"

/* The ranking's rows as an aligned table, CSV, JSON or a workbook. False if it could not be made.
 */
bool list_write(FILE *out, enum table_format format, struct office *office,
                const struct edition *edition, const struct ranking *ranking, struct arena *arena);

#endif
