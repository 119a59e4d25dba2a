/* An event as FIDE's Tournament Report File, version 2016. */
#ifndef RATEBOOK_FORMATS_REPORTS_TRF_WRITE_H
#define RATEBOOK_FORMATS_REPORTS_TRF_WRITE_H

#include <stdio.h>

#include "formats/reports/report.h"

struct trf_style {
    bool book_ids;          /* in the ID field, in place of FIDE's */
    const char *federation; /* or NULL; its national records carry the book IDs */
};

/* Writes the report's first event. Every game must have a round, and nobody two in one. Past the
 * format's limits it writes nothing and fails; what it has to leave out goes into `notes`. */
bool trf_write(FILE *out, const struct report *report, struct trf_style style,
               struct reading *reading);

#endif
