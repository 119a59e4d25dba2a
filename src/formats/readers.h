/* The reader of each format. Each reads `lines` to the end and reports its faults there. */
#ifndef RATEBOOK_FORMATS_READERS_H
#define RATEBOOK_FORMATS_READERS_H

#include "formats/lists/roster.h"
#include "formats/reports/report.h"
#include "formats/text/lines.h"

void game_sheet_read(struct lines *lines, const struct report_options *options,
                     struct report *report);
void trf_read(struct lines *lines, const struct report_options *options, struct report *report);
void pgn_read(struct lines *lines, const struct report_options *options, struct report *report);

/* Where a roster's rows go. */
struct roster_sink {
    struct lines *lines;
    const struct roster_options *options;
    roster_visitor *visit;
    void *context;
    size_t count;
    struct arena texts;
    size_t rows_begun;
};

/* Memory that lasts until the next call. */
struct arena *roster_row_arena(struct roster_sink *sink);

/* Passes a row on. The reading is stopped if the visitor says so. */
void roster_give(struct roster_sink *sink, const struct roster_row *row);

void roster_sheet_read(struct roster_sink *sink);
void fide_list_read(struct roster_sink *sink);
void fide_xml_read(struct roster_sink *sink);

#endif
