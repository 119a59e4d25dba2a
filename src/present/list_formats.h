/* A list in each of the forms in which it is published. */
#ifndef RATEBOOK_PRESENT_LIST_FORMATS_H
#define RATEBOOK_PRESENT_LIST_FORMATS_H

#include "formats/lists/roster_write.h"
#include "office/lookup/ranking.h"
#include "present/table.h"

/* Adds the cells rating, change, games, period_games, status, inactive and deviation. */
void list_add_figures(struct table *table, const struct listing *listing, bool aligned);

/* The ranking's rows as a table, CSV, JSON or a workbook. False if it could not be made. */
bool list_write(FILE *out, enum table_format format, struct office *office,
                const struct edition *edition, const struct ranking *ranking, struct arena *arena);

/* The same players in another program's layout. It writes nothing if an ID does not fit. */
bool list_export(FILE *out, const struct list_layout *layout, struct office *office,
                 const struct edition *edition, const struct ranking *ranking, struct arena *arena);

/* Says whose ID or name the layout has no room for. */
void list_note_misfits(const struct list_layout *layout, const struct ranking *ranking,
                       struct messages *notes);

#endif
