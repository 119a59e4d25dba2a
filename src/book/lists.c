#include "book/lists.h"

#include "base/text.h"
#include "book/editions.h"
#include "book/facts.h"
#include "book/journal.h"
#include "rules/rule_file.h"

static void load_rules(struct book *book, struct list *list)
{
    list->rule_versions.count = 0;
    for (struct query *q = QUERY(book->db, SQL_rule_versions, INT(list->key)); db_next(q);) {
        const char *yaml = text_or(db_text(q, 2, &book->arena), "");
        const char *place = arena_format(&book->arena, "rules of journal entry %u", db_key(q, 1));
        const struct rules *rules =
            rule_file_read(place, yaml, strlen(yaml), &book->arena, book->err);
        if (!rules)
            db_damaged(book->db, "its stored rules have been altered");
        else
            PUSH(&book->arena, &list->rule_versions,
                 (struct rule_version){db_int32(q, 0), db_key(q, 1), rules});
    }
    if (list->rule_versions.count == 0 || list->rule_versions.items[0].first_day != NO_DAY)
        db_damaged(book->db, "a list has lost its rules");
}

static void load_versions(struct book *book, struct lists *lists)
{
    size_t count = 0;
    for (struct query *q = QUERY(book->db, SQL_list_versions); db_next(q);) {
        if (count == 0 || lists->items[count - 1]->key != db_key(q, 0)) {
            if (count++ == lists->count)
                PUSH(&book->arena, lists, NEW(&book->arena, struct list));
            *lists->items[count - 1] = (struct list){.key = db_key(q, 0)};
        }
        struct list *list = lists->items[count - 1];
        list->name = text_or(db_text(q, 2, &book->arena), "?");
        PUSH(&book->arena, &list->versions,
             (struct list_version){db_key(q, 1), db_text(q, 3, &book->arena)});
    }
    lists->count = count;
}

void lists_reload(struct book *book)
{
    if (!book->lists)
        book->lists = NEW(&book->arena, struct lists);
    load_versions(book, book->lists);
    for (size_t i = 0; i < book->lists->count; i++) {
        load_rules(book, book->lists->items[i]);
        editions_load(book, book->lists->items[i]);
    }
    if (db_failed(book->db))
        book->lists->count = 0;
}

const struct lists *book_lists(struct book *book)
{
    if (!book->lists)
        lists_reload(book);
    return book->lists;
}

struct list *list_named(struct book *book, const char *name)
{
    const struct lists *lists = book_lists(book);
    for (size_t i = 0; i < lists->count; i++)
        if (text_equal_nocase(lists->items[i]->name, name))
            return lists->items[i];
    return NULL;
}

struct list *list_with_key(struct book *book, uint32_t key)
{
    const struct lists *lists = book_lists(book);
    for (size_t i = 0; i < lists->count; i++)
        if (lists->items[i]->key == key)
            return lists->items[i];
    db_damaged(book->db, "a list is missing");
    return NULL;
}

struct list *list_add(struct book *book, const char *name, const char *federation,
                      const struct rules *rules)
{
    int64_t key = (int64_t)book_lists(book)->count + 1;
    ADD_FACT(book, FACT_LIST, INT(key), TEXT(name), TEXT(federation));
    ADD_FACT(book, FACT_RULES, INT(key), INT(NO_DAY), TEXT(rules->text));
    lists_reload(book);
    return list_named(book, name);
}

bool list_set_federation(struct book *book, struct list *list, const char *federation)
{
    PUSH(&book->arena, &list->versions,
         (struct list_version){journal_now(book), arena_text(&book->arena, federation)});
    return ADD_FACT(book, FACT_LIST, INT(list->key), TEXT(list->name), TEXT(federation));
}

bool list_adopt_rules(struct book *book, struct list *list, day first_day,
                      const struct rules *rules)
{
    if (ADD_FACT(book, FACT_RULES, INT(list->key), INT(first_day), TEXT(rules->text)))
        load_rules(book, list);
    return !db_failed(book->db);
}

static int compare_editions(const void *left, const void *right)
{
    const struct edition *a = *(struct edition *const *)left;
    const struct edition *b = *(struct edition *const *)right;
    return a->period.last != b->period.last ? COMPARE(a->period.last, b->period.last)
                                            : COMPARE(a->key, b->key);
}

struct editions editions_by_period(struct editions editions, struct arena *arena)
{
    struct editions sorted = {0};
    for (size_t i = 0; i < editions.count; i++)
        PUSH(arena, &sorted, editions.items[i]);
    SORT(&sorted, compare_editions);
    return sorted;
}

struct schedule list_schedule(const struct list *list, uint32_t as_of, struct arena *arena)
{
    struct schedule schedule = {0};
    for (size_t i = 0; i < list->rule_versions.count; i++) {
        struct rule_version version = list->rule_versions.items[i];
        if (version.entry > as_of && i > 0)
            continue;
        if (schedule.count > 0 && schedule.items[schedule.count - 1].first_day == version.first_day)
            schedule.count--;
        PUSH(arena, &schedule, version);
    }
    return schedule;
}

const char *list_federation(const struct list *list, uint32_t as_of)
{
    const char *federation = NULL;
    for (size_t i = 0; i < list->versions.count && list->versions.items[i].entry <= as_of; i++)
        federation = list->versions.items[i].federation;
    return federation;
}

const char *book_default(struct book *book, const char *name)
{
    struct query *q = QUERY(book->db, SQL_default, TEXT(name));
    return db_next(q) ? db_text(q, 0, &book->arena) : NULL;
}

bool book_set_default(struct book *book, const char *name, const char *value)
{
    return RUN(book->db, SQL_set_default, TEXT(name), TEXT(value));
}

bool correction_add(struct book *book, const struct list *list, struct correction correction)
{
    return ADD_FACT(book, FACT_CORRECTION, INT(NUMBER(book->db, SQL_next_correction)),
                    INT(list->key), INT(correction.first_day), INT(correction.event),
                    INT(correction.player));
}

struct corrections corrections_since(struct book *book, const struct list *list, uint32_t entry,
                                     struct arena *arena)
{
    struct corrections corrections = {0};
    struct query *q = QUERY(book->db, SQL_corrections_since, INT(list->key), INT(entry));
    while (db_next(q))
        PUSH(arena, &corrections,
             (struct correction){db_key(q, 0), db_int32(q, 1), db_key(q, 2), db_key(q, 3)});
    return corrections;
}
