/* Recognising one person in any text or file, however they are written there. */
#ifndef RATEBOOK_OFFICE_TRACES_H
#define RATEBOOK_OFFICE_TRACES_H

#include "book/register.h"

/* The names, full birth dates and FIDE IDs of the records. It keeps its own copy. */
struct traces *traces_of(struct book *book, const struct player_keys *records, struct arena *arena);

enum reach {
    /* Two words of a name together, or one long word that nobody else in the register has. */
    REACH_FULL_NAME,
    /* Also a surname alone, and any word that nobody else has, or the beginning of one. */
    REACH_ANY_NAME,
};

bool text_has_traces(struct traces *traces, const char *text, enum reach reach);

/* The same for a stored file, whose encoding is not known. */
bool file_has_traces(struct traces *traces, struct book *book, uint32_t document, enum reach reach);

/* The text with `instead` for each run of words that may be the person's. */
const char *text_without_traces(struct traces *traces, const char *text, const char *instead);

#endif
