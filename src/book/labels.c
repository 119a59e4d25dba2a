#include "book/labels.h"

#include "base/text.h"
#include "book/internal.h"

bool labels_reword(struct book *book, text_rewriter *rewrite, void *context)
{
    static const struct {
        enum statement search; /* gives two keys, and then the text */
        enum statement reword;
    } kinds[] = {
        {SQL_event_notes_to_search, SQL_reword_event_note},
        {SQL_teams_to_search, SQL_reword_team},
        {SQL_dropped_spellings_to_search, SQL_reword_dropped_spelling},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct arena scratch = {0};
        for (struct query *q = QUERY(book->db, kinds[i].search); db_next(q);) {
            const char *text = rewrite(context, text_or(db_text(q, 2, &scratch), ""));
            const char *name = text ? db_text(q, 1, &scratch) : NULL;
            if (text)
                RUN(book->db, kinds[i].reword, TEXT(text), db_value(q, 0),
                    name ? TEXT(name) : db_value(q, 1));
        }
        arena_free(&scratch);
    }
    return !db_failed(book->db);
}

void labels_visit_lasting(struct book *book, text_visitor *visit, void *context)
{
    struct arena scratch = {0};
    for (struct query *q = QUERY(book->db, SQL_lasting_texts); db_next(q);)
        visit(context, db_text(q, 0, &scratch), text_or(db_text(q, 1, &scratch), "?"),
              text_or(db_text(q, 2, &scratch), ""));
    arena_free(&scratch);
}
