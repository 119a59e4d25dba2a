/* A bundle: one player's calculation as a JSON file, which can be recomputed without the book. */
#ifndef RATEBOOK_FORMATS_BUNDLE_H
#define RATEBOOK_FORMATS_BUNDLE_H

#include <stdio.h>

#include "formats/text/input.h"
#include "rating/period_input.h"

enum {
    BUNDLE_FORMAT = 1,
    BUNDLE_MOST_BYTES = 8 * 1024 * 1024,
};

struct bundle {
    struct period_input input; /* only the player's events; with IDs and names */
    uint32_t participant;      /* the player */
    const char *list;
    const char *edition;
    const char *digest;               /* the edition's, in hexadecimal */
    const struct standing *published; /* the player's standing in the edition, or NULL */
    const struct event_audit *audits; /* the player's in each event; zeroed where there is none */
    bool results_edited;              /* they do not fit the file's checksum */
};

/* The names of enum start_list in the file. */
extern const char *const bundle_start_lists[START_LIST_NONE + 1];

/* A checksum of the results in the file's "events", which shows an edit even of a game that did not
 * count. It guards against no forger, who can work it out anew. */
struct json_t;
uint32_t bundle_results_checksum(const struct json_t *events);

/* Writes what bears on the player, and no more: other people's games only where the rules read
 * them, and only the names and IDs that the explanation shows. The caller checks `out`. */
void bundle_write(FILE *out, const struct bundle *bundle);

/* Reads and checks a bundle and its rules, so that its input is safe to rate. The player is an
 * entrant of each of its events. */
bool bundle_read(struct input *input, struct bundle *bundle, struct reading *reading);

#endif
