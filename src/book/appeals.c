#include "book/appeals.h"

#include "book/facts.h"
#include "book/journal.h"

struct appeals appeals_read(struct book *book, uint32_t number, bool every_step,
                            struct arena *arena)
{
    struct appeals appeals = {0};
    struct query *q = QUERY(book->db, SQL_appeals, INT(number), INT(number ? number : UINT32_MAX));
    while (db_next(q)) {
        if (!every_step && appeals.count > 0 &&
            appeals.items[appeals.count - 1].number == db_key(q, 0))
            appeals.count--;
        PUSH(arena, &appeals,
             (struct appeal){.number = db_key(q, 0),
                             .entry = db_key(q, 1),
                             .list = db_key(q, 2),
                             .edition = db_key(q, 3),
                             .player = db_key(q, 4),
                             .filed = db_int32(q, 5),
                             .fee_paid = db_int(q, 6) != 0,
                             .club = db_key(q, 7),
                             .claim = db_key(q, 8),
                             .state = (enum appeal_state)db_code(q, 9, APPEAL_STATES),
                             .published = db_int32(q, 10),
                             .corrected = db_int32(q, 11),
                             .recommended = (enum verdict)db_code(q, 12, VERDICT_REJECT + 1),
                             .ground = db_key(q, 13),
                             .reasoning = db_key(q, 14),
                             .applied = db_int(q, 15) != 0,
                             .refunded = db_int(q, 16) != 0});
    }
    return appeals;
}

bool appeal_store(struct book *book, struct appeal *a)
{
    if (a->number == 0)
        a->number = (uint32_t)NUMBER(book->db, SQL_next_appeal);
    journal_about(book, SUBJECT_APPEAL, a->number);
    return ADD_FACT(book, FACT_APPEAL, INT(a->number), INT(a->list), INT(a->edition),
                    INT(a->player), INT(a->filed), INT(a->fee_paid), INT(a->club), INT(a->claim),
                    INT(a->state), INT(a->published), INT(a->corrected), INT(a->recommended),
                    INT(a->ground), INT(a->reasoning), INT(a->applied), INT(a->refunded));
}

struct appeal_items appeal_items_read(struct book *book, uint32_t appeal, struct arena *arena)
{
    struct appeal_items items = {0};
    for (struct query *q = QUERY(book->db, SQL_appeal_items, INT(appeal)); db_next(q);) {
        if (items.count > 0 && items.items[items.count - 1].number == db_key(q, 0))
            items.count--;
        PUSH(arena, &items,
             (struct appeal_item){db_key(q, 0), db_key(q, 1), (enum appeal_item_kind)db_key(q, 2),
                                  db_key(q, 3), db_key(q, 4)});
    }
    return items;
}

bool appeal_item_store(struct book *book, uint32_t appeal, struct appeal_item item)
{
    if (item.number == 0)
        item.number = (uint32_t)appeal_items_read(book, appeal, &book->arena).count + 1;
    return ADD_FACT(book, FACT_APPEAL_ITEM, INT(appeal), INT(item.number), INT(item.kind),
                    INT(item.content), INT(item.title));
}
