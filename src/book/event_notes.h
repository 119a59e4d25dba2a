/* What reports say of an event in words: its place, arbiters and so on, and its teams. They are
 * labels, which only the export of a report reads. */
#ifndef RATEBOOK_BOOK_EVENT_NOTES_H
#define RATEBOOK_BOOK_EVENT_NOTES_H

#include "base/chess.h"
#include "book/book.h"

/* Each takes the place of what the book had; NULL leaves that as it is. */
void event_note_store(struct book *book, uint32_t event, enum event_note note, const char *text);
void entrant_team_store(struct book *book, uint32_t event, uint32_t entrant, const char *team);

/* By enum event_note; NULL where there is none. */
const char *const *event_notes_read(struct book *book, uint32_t event, struct arena *arena);
/* NULL if they have none. */
const char *entrant_team(struct book *book, uint32_t event, uint32_t entrant, struct arena *arena);

#endif
