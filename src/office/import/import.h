/* Importing tournament reports: all of a batch, or none. */
#ifndef RATEBOOK_OFFICE_IMPORT_H
#define RATEBOOK_OFFICE_IMPORT_H

#include "office/identity/matching.h"

struct report_file {
    const char *path;  /* of a file, a folder or a zip; with `document`, only its name */
    uint32_t document; /* a file that the book holds already, for an appeal; or 0 */
    const struct report_options *reading; /* its own, in place of the batch's; or NULL */
};

struct report_files {
    struct report_file *items;
    size_t count;
    size_t capacity;
};

struct import_request {
    struct report_files files;
    struct report_options reading;
    struct match_options matching;
    day received;       /* NO_DAY: in time */
    day finished;       /* for new results that have no finish date */
    bool late;          /* games of closed periods go into the first open one */
    bool already_rated; /* games of closed periods are stored, and never rated */
    bool replace;       /* each report takes the place of what the book has of its events */
    bool add_only;      /* games that the book has and a report lacks are kept, unasked */
    bool adopt_ratings; /* the reports' ratings become outside ratings */
    bool distinct;      /* an event that looks like one in the book is another */
    bool
        undated_at_end; /* a result with no finish date takes its event's end, whatever the rules */
};

/* What a report added to one event, or to all. */
struct game_counts {
    size_t played;
    size_t forfeits;
    size_t byes;
    size_t unfinished;
    size_t unrated; /* marked so by the report */
    size_t known;   /* passed over, since the book has them */
};

struct imported_event {
    const struct event_head *head;
    bool is_new;
    struct game_counts added;
    const char *period; /* of its new games: "2025-01", "2025-01 to 2025-03" or NULL */
};

struct import_account {
    size_t files;
    size_t known_files;
    VECTOR(struct imported_event) events;
    VECTOR(const char *) differences; /* what replacement reports changed */
    struct game_counts added;
    size_t new_players;
    size_t adopted_ratings;
    size_t claimed_games; /* that were put off as late, and are now in their own periods */
    day received;         /* the latest of the reports, also by the book; NO_DAY if in time */
};

bool import_reports(struct office *office, const struct import_request *request,
                    struct import_account *account);

/* The same files, with each folder replaced by the reports in it and below it. */
bool import_list_files(struct office *office, const struct report_files *given,
                       struct report_files *files);

/* Whether a file that comes among others is named as a report is. If not, a note passes it over. */
bool has_report_name(struct office *office, const char *path);

#endif
