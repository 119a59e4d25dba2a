#include "book/event_notes.h"

#include "book/internal.h"

void event_note_store(struct book *book, uint32_t event, enum event_note note, const char *text)
{
    if (text)
        RUN(book->db, SQL_store_event_note, INT(event), INT(note), TEXT(text));
}

void entrant_team_store(struct book *book, uint32_t event, uint32_t entrant, const char *team)
{
    if (team)
        RUN(book->db, SQL_store_entrant_team, INT(event), INT(entrant), TEXT(team));
}

const char *const *event_notes_read(struct book *book, uint32_t event, struct arena *arena)
{
    const char **notes = NEW_ARRAY(arena, const char *, NOTE_COUNT);
    for (struct query *q = QUERY(book->db, SQL_event_notes, INT(event)); db_next(q);)
        if (db_key(q, 0) < NOTE_COUNT)
            notes[db_key(q, 0)] = db_text(q, 1, arena);
    return notes;
}

const char *entrant_team(struct book *book, uint32_t event, uint32_t entrant, struct arena *arena)
{
    struct query *q = QUERY(book->db, SQL_entrant_team, INT(event), INT(entrant));
    return db_next(q) ? db_text(q, 0, arena) : NULL;
}
