/* Whether what a report gives as federations are federations, or clubs. */
#ifndef RATEBOOK_FORMATS_REPORTS_FEDERATIONS_H
#define RATEBOOK_FORMATS_REPORTS_FEDERATIONS_H

#include "formats/reports/report.h"
#include "formats/text/lines.h"

/* A reader leaves each person's federation as it is written. This makes it a code; or, where the
 * options say so or a third of them are no country's, makes them all clubs. */
void federations_settle(struct report *report, const struct report_options *options,
                        struct lines *lines);

#endif
