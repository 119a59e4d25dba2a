/* The events of one report. */
#ifndef RATEBOOK_OFFICE_IDENTITY_REPORT_EVENTS_H
#define RATEBOOK_OFFICE_IDENTITY_REPORT_EVENTS_H

#include "formats/reports/report_rows.h"

/* Makes events of the rows that report_read() gave, if it gave any: also after a failure, so that
 * one run names every fault. False if it finds one. */
bool identify_events(struct report *report, const struct report_options *options,
                     struct reading *reading);

/* Its steps. */

/* Takes entries that are nobody out of the events, and marks the games of unknown players. */
void set_nobodies_apart(struct report *report, struct reading *reading);

struct part_events {
    const uint32_t *event_of_part;
    const int *years; /* by event: that it began in, or 0 */
};

/* Makes the report's events, with only the names and dates that the file states. */
struct part_events group_parts(struct report *report, const struct report_options *options,
                               struct reading *reading, struct arena *scratch);

#endif
