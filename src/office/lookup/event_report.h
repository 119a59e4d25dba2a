/* The book's players and events as the structs that files are written from. */
#ifndef RATEBOOK_OFFICE_EVENT_REPORT_H
#define RATEBOOK_OFFICE_EVENT_REPORT_H

#include "formats/reports/report.h"
#include "office/lookup/crosstable.h"

/* What may be published of a player, which leaves out the day and month of birth. */
struct person person_of(const struct label *label, struct profile profile);

/* The event as a report in which every game has a round: its own where the crosstable has rounds,
 * and else the first after both players' earlier games. In a list with a federation an entrant's
 * `rating` is FIDE's; in any other it is the report's, or that which they were counted at. */
struct report event_as_report(struct office *office, const struct event_head *head,
                              const struct crosstable *table);

#endif
