#include "office/periods/label_answers.h"

#include "base/text.h"
#include "book/editions.h"
#include "book/players.h"

struct asker {
    struct book *book;
    const struct period_input *input;
    struct arena arena;
    const struct edition *stored; /* the period's, if it has answers to these rules' questions */
    bool as_stored;               /* the viewpoint is one from which that edition is right */
    uint32_t event;               /* whose stored rows these are */
    struct audit_rows rows;
};

/* The player's stored row of the event, or with player 0 anyone's. NULL if there is none. */
static const struct event_audit *stored_row(struct asker *asker, uint32_t event, uint32_t player)
{
    if (asker->stored && asker->event != event) {
        asker->rows = edition_audits(asker->book, asker->stored, event, &asker->arena);
        asker->event = event;
    }
    for (size_t i = 0; asker->rows.items && i < asker->rows.count; i++)
        if (!player || asker->rows.items[i].player == player)
            return &asker->rows.items[i].figures;
    return NULL;
}

/* The year of birth is a fact, and it usually decides. */
static int32_t age_of(struct asker *asker, const struct event *event, const struct entrant *entrant)
{
    const struct rules *rules = asker->input->rules;
    const struct participant *who = &asker->input->participants[entrant->participant];
    if (!who->birth_year)
        return 0;
    int32_t oldest = rules_ask_age(rules, who, event, day_of(who->birth_year, 1, 1));
    int32_t youngest = rules_ask_age(rules, who, event, day_of(who->birth_year, 12, 31));
    if (oldest == youngest)
        return oldest;
    day birth = asker->as_stored ? NO_DAY : player_label(asker->book, who->player)->birth_date;
    if (birth && date_of(birth).year == who->birth_year)
        return rules_ask_age(rules, who, event, birth);
    const struct event_audit *row = stored_row(asker, event->number, who->player);
    if (row && row->age >= MIN(oldest, youngest) && row->age <= MAX(oldest, youngest))
        return row->age;
    return rules_ask_age(rules, who, event, day_of(who->birth_year, 7, 1));
}

struct named_event {
    struct event *event;
    const char *folded;
};

static int compare_dates(const struct event *a, const struct event *b)
{
    return a->end != b->end ? COMPARE(a->end, b->end) : COMPARE(a->start, b->start);
}

static int compare_named(const void *left, const void *right)
{
    const struct named_event *a = left;
    const struct named_event *b = right;
    int order = compare_dates(a->event, b->event);
    order = order ? order : strcmp(a->folded, b->folded);
    return order ? order : COMPARE(a->event->number, b->event->number);
}

static void give_turns(struct asker *asker, struct event *events, size_t count)
{
    struct named_event *named = NEW_ARRAY(&asker->arena, struct named_event, count);
    for (size_t i = 0; i < count; i++)
        named[i] = (struct named_event){&events[i], text_fold(&asker->arena, events[i].name)};
    sort_items(named, count, sizeof *named, compare_named);
    for (size_t i = 1; i < count; i++)
        if (compare_dates(named[i - 1].event, named[i].event) == 0)
            named[i].event->turn = named[i - 1].event->turn + 1;
}

void answer_from_labels(const struct viewpoint *view, struct period_input *input)
{
    const struct rules *rules = input->rules;
    if (!rules->chained)
        return;
    const struct edition *closed = viewpoint_edition(view, input->period.last);
    struct asker asker = {.book = view->office->book, .input = input};
    if (closed && closed->key && closed->rule_version.rules->method == rules->method) {
        asker.stored = closed;
        asker.as_stored = view->as_of <= closed->checked_by;
    }
    if (rules->orders_by_name && !asker.as_stored)
        give_turns(&asker, input->events, input->event_count);
    for (size_t e = 0; e < input->event_count; e++) {
        struct event *event = &input->events[e];
        const struct event_audit *row =
            rules->orders_by_name && asker.as_stored ? stored_row(&asker, event->number, 0) : NULL;
        if (row)
            event->turn = row->turn;
        for (size_t i = 0; i < event->entrant_count; i++)
            event->entrants[i].age = age_of(&asker, event, &event->entrants[i]);
    }
    arena_free(&asker.arena);
}
