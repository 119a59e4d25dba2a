/* The state of an import, shared by the import_*.c files. */
#ifndef RATEBOOK_OFFICE_IMPORTER_H
#define RATEBOOK_OFFICE_IMPORTER_H

#include "base/map.h"
#include "book/documents.h"
#include "office/corrections/event_edit.h"
#include "office/import/import.h"

struct received_report {
    struct report_file source;
    struct report report;
    struct packed_file packed;
    const uint32_t *players;  /* for each of its people */
    uint32_t first_new_event; /* the number that its first new event gets */
    uint32_t file;            /* documents, once it has added something */
    uint32_t file_name;
};

/* An event that the import has looked at: one of the book's, or a new one. */
struct draft {
    struct event_edit edit;
    bool loaded; /* until then only edit.event.head is set */
    bool has_namesake;
    struct draft *same_name;                   /* the one before it */
    const struct received_report *last_report; /* to tell of it */
    struct place place;
    struct game_counts added;
    day first_rating_day; /* of its new games that are to be rated */
    day last_rating_day;
};

struct drafts {
    struct draft **items;
    size_t count;
    size_t capacity;
};

/* One event of one report. */
struct arrival {
    struct received_report *report;
    const struct report_event *event;
};

struct importer {
    struct office *office;
    const struct import_request *request;
    struct import_account *account;
    struct viewpoint view;
    VECTOR(struct received_report) reports;
    struct event_heads known_events; /* of files that the list has already */
    struct drafts drafts;
    struct map names; /* by folded name: the index of its latest draft, plus one */
    uint32_t next_event;
    uint32_t *entrant_of; /* by player: their number in the event at hand; zeroed between events */
    struct event_reports links;
    /* Counts for the closing notes. */
    size_t late_games;
    day late_from;
    day late_until;
    size_t history_games;
    size_t kept_corrections;
    size_t redated_games; /* known by their round, though the report dates them otherwise */
};

static inline struct place arrival_place(struct arrival arrival, uint32_t line)
{
    return (struct place){arrival.report->report.file, line};
}

static inline uint32_t arrival_player(struct arrival arrival, size_t entrant_index)
{
    return arrival.report->players[arrival.event->entrants[entrant_index].person];
}

/* import_files.c: reads every file, and leaves out those that the list has. */
struct intake;
bool import_read_files(struct importer *importer, struct intake *intake);

/* import_events.c: the event that the arrival tells of, new or known. NULL on failure. */
struct draft *import_find_event(struct importer *importer, struct arrival arrival);
/* The other events of that name within the arrival's dates, which may have some of its games. */
struct drafts import_earlier_pieces(struct importer *importer, const struct draft *own,
                                    struct arrival arrival, struct arena *arena);

/* import_games.c: brings the draft into line with the arrival. True if that changed it. */
bool import_merge(struct importer *importer, struct draft *draft, struct arrival arrival);

/* import_timing.c: settles in which period a new result is rated, or refuses it. */
enum timing {
    TIMING_SETTLED,
    TIMING_UNDATED,
    TIMING_CLOSED,
};
/* What, beside a game's dates, bears on its period. */
struct delivery {
    day received;   /* NO_DAY: in time */
    day not_before; /* of a replacement for an event that was put off as a whole */
    bool already_rated;
};
/* A replacement is timed as the first report of its event was. `replaced` may be NULL. */
struct delivery import_delivery(const struct importer *importer,
                                const struct stored_event *replaced);
enum timing import_time_game(struct importer *importer, const struct event_head *head,
                             const struct delivery *delivery, struct stored_game *game);
void import_refuse_timing(struct importer *importer, const struct draft *draft, enum timing timing,
                          struct place place, size_t games, const struct stored_game *example);
void import_note_timing(struct importer *importer);

/* import_checks.c: mistakes that are best caught before publication. */
void import_check_arrival(struct importer *importer, struct arrival arrival);

#endif
