#include "book/rewind.h"

#include "base/text.h"
#include "book/internal.h"

bool book_rewind(struct book *book, uint32_t as_of, day last_day, struct event_numbers kept)
{
    static const enum statement steps[] = {
        SQL_rewind_games,       SQL_rewind_game_details, SQL_rewind_entrants, SQL_rewind_reports,
        SQL_rewind_events,      SQL_rewind_profiles,     SQL_rewind_mergers,  SQL_rewind_unmergers,
        SQL_rewind_outside,     SQL_rewind_taken,        SQL_rewind_rules,    SQL_rewind_lists,
        SQL_rewind_corrections, SQL_rewind_withdrawals,  SQL_rewind_editions,
    };
    struct buffer list = {.arena = &book->arena};
    buffer_add_text(&list, "[0");
    for (size_t i = 0; i < kept.count; i++)
        buffer_format(&list, ",%u", kept.items[i]);
    buffer_add_text(&list, "]");
    db_end_queries(book->db);
    db_use_triggers(book->db, false);
    RUN(book->db, SQL_rewind_choose_events, TEXT(buffer_text(&list)), INT(as_of), INT(last_day));
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        RUN(book->db, steps[i], INT(as_of));
    db_use_triggers(book->db, true);
    book->periods_changed = true;
    players_forget(book);
    outside_forget(book);
    lists_reload(book);
    return !db_failed(book->db);
}
