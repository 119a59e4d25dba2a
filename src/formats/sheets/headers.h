/* What headers and other words of a sheet mean: those of config/words/headers.txt. These are not
 * for two threads at once. */
#ifndef RATEBOOK_FORMATS_SHEETS_HEADERS_H
#define RATEBOOK_FORMATS_SHEETS_HEADERS_H

#include "formats/text/field.h"

/* A text as it is compared: without case, accents, spaces or punctuation. */
const char *header_key(struct arena *arena, const char *text);

enum header_fit {
    HEADER_UNFIT,
    HEADER_WEAK,
    HEADER_SYNONYM,
    HEADER_OWN, /* the meaning's own name */
};

enum header_fit header_fit(const char *key, const char *meaning);

/* Whether the key has any meaning. */
bool header_is_known(const char *key);

/* Whether a text, as it is written, has the meaning. */
bool text_means(const char *text, const char *meaning);

/* One side's score, such as "1", "½", "0,5", "+" or "win", as a TRF codes it: '1', '=', '0', '+' or
 * '-'; else 0. */
char score_code(const char *text);

/* A sum of scores: "2½" and "2.5" are 5. Anything else is -1. */
int32_t half_points_in(struct span text);

/* Whether a cell looks like a name: it is mostly letters. */
bool is_wordy(const char *cell);

#endif
