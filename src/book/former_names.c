#include "book/former_names.h"

#include "base/text.h"
#include "book/internal.h"
#include "book/journal.h"

bool former_name_add(struct book *book, uint32_t event, const char *name)
{
    struct arena scratch = {0};
    bool added = RUN(book->db, SQL_add_former_event_name, TEXT(text_fold(&scratch, name)),
                     INT(event), TEXT(name));
    arena_free(&scratch);
    return added;
}

struct event_heads events_ever_named(struct book *book, const char *name, struct arena *arena)
{
    struct event_heads heads = events_named(book, name, arena);
    struct event_head head;
    for (struct query *q = QUERY(book->db, SQL_events_once_named, TEXT(text_fold(arena, name)));
         db_next(q);)
        if (event_head_read(book, db_key(q, 0), journal_now(book), &head, arena))
            PUSH(arena, &heads, head);
    return heads;
}
