/* One event of a report, being merged into what the book has of it. */
#ifndef RATEBOOK_OFFICE_IMPORT_MERGING_H
#define RATEBOOK_OFFICE_IMPORT_MERGING_H

#include "office/import/importer.h"

struct merge {
    struct importer *importer;
    struct office *office;
    struct known_event *known;
    struct event_tally *tally;
    struct stored_event *event;
    struct reported_event reported;
    struct arena scratch;
    uint32_t *numbers; /* by the report's entrant number: the event's, or 0 if left out */
};

/* Records a difference that a replacement makes. */
void merge_tell(struct importer *importer, struct known_event *known, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Makes the report the last to tell of the event, by this name. */
void begin_tally(struct importer *importer, struct known_event *known,
                 struct received_report *received, const char *name, uint32_t line);

/* import_head.c */
void replace_head(struct merge *m);
void extend_head(struct merge *m);

/* import_entrants.c */
void merge_entrants(struct merge *m);
/* Points importer->entrant_of at the event's entrants, or with `clear` takes that back. */
void point_to_entrants(struct merge *m, bool clear);

/* import_games.c */
void merge_games(struct merge *m);

/* import_lacking.c: once all of a report is merged, deals with what it lacks of an event. `all` are
 * the events that it tells of. */
void settle_lacking(struct importer *importer, struct known_event *known,
                    const struct known_event_list *all);

/* Adds to `all` the events whose games the sheet once had apart, and now has in one of those. */
void add_strays(struct importer *importer, struct known_event_list *all);

#endif
