/* What each of the officer's jobs works with, and how the names that they type are understood. */
#ifndef RATEBOOK_OFFICE_OFFICE_H
#define RATEBOOK_OFFICE_OFFICE_H

#include "base/language.h"
#include "base/progress.h"
#include "book/events.h"
#include "book/lists.h"

/* A file that lies under a path of the program's making, and the name that the officer knows. */
struct file_alias {
    const char *path;
    const char *name;
};

struct office {
    struct book *book;
    struct list *list;   /* the one being worked on, for a job that has one */
    struct arena *arena; /* lasts as long as the command */
    struct error *err;
    struct messages *notes;
    struct progress *progress;
    const struct language *language; /* of what the public will read; see choose_language() */
    VECTOR(struct file_alias) aliases;
    const char *output; /* the file that the job's results will replace, or NULL */
    day today;
    bool dry_run; /* the book's changes will be undone; a job must write no other file */
    /* The officer has no book. This one is thrown away, and its one taken-over list is the ratings
     * in the reports. */
    bool bookless;
};

/* "Dimou, Anna (1017)", for a message. */
const char *player_mention(struct office *office, uint32_t player);

/* What messages and the book call the file at `path`, which may lead into an archive. */
const char *office_file_name(struct office *office, const char *path);

/* The list's events whose names hold `text`, in any case and with any accents. */
struct event_heads search_events(struct office *office, const char *text);

/* Each of these fails with a message, and then gives NULL or false. */

/* Sets the office's language to that of `code`; with NULL, to the book's own. */
bool choose_language(struct office *office, const char *code);

/* An event's number, its name or a part that fits only one. Sets the office's list to its own. */
bool find_event(struct office *office, const char *text, struct event_head *head);

/* Reads a built-in rule set by name, or else a rule file. It needs no book. */
const struct rules *find_rules(struct office *office, const char *name_or_file);

#endif
