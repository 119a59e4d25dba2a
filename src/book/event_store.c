/* Writing events. events.c reads them. */
#include "base/system.h"
#include "base/text.h"
#include "book/events.h"
#include "book/facts.h"

uint32_t event_next_number(struct book *book)
{
    return (uint32_t)NUMBER(book->db, SQL_next_event);
}

static void sum_up(struct stored_event *event)
{
    struct event_head *head = &event->head;
    head->first_day = head->start;
    head->last_day = head->end;
    head->entrants = head->played = head->forfeits = 0;
    for (size_t i = 0; i < event->entrants.count; i++)
        head->entrants += event->entrants.items[i].player != 0;
    for (size_t i = 0; i < event->games.count; i++) {
        const struct stored_game *stored = &event->games.items[i];
        if (stored->game.result == RESULT_VOID)
            continue;
        head->played += result_is_played(stored->game.result);
        head->forfeits += result_is_forfeit(stored->game.result);
        if (stored->game.date != NO_DAY)
            head->first_day = MIN(head->first_day, stored->game.date);
        head->last_day = MAX(head->last_day, MAX(stored->game.date, stored->not_before));
    }
}

/* Walks the rows of one kind through all the events. */
struct walk {
    struct stored_event *const *events;
    size_t count;
    size_t event;
    uint32_t row; /* the number of the one last given */
    struct progress *progress;
};

static struct value unless_zero(int64_t number)
{
    return number ? INT(number) : NO_VALUE;
}

static bool next_head(void *context, struct value *row)
{
    struct walk *walk = context;
    if (walk->event == walk->count)
        return false;
    const struct event_head *h = &walk->events[walk->event++]->head;
    struct value values[] = {INT(h->number),    INT(h->list),
                             INT(h->start),     INT(h->end),
                             INT(h->system),    TEXT(h->class),
                             INT(h->withdrawn), INT(h->received),
                             INT(h->first_day), INT(h->last_day),
                             INT(h->entrants),  INT(h->played),
                             INT(h->forfeits),  unless_zero(h->clock_seconds)};
    memcpy(row, values, sizeof values);
    return true;
}

static bool next_entrant(void *context, struct value *row)
{
    struct walk *walk = context;
    for (; walk->event < walk->count; walk->event++, walk->row = 0) {
        const struct stored_event *event = walk->events[walk->event];
        while (walk->row < event->entrants.count) {
            const struct stored_entrant *entrant = &event->entrants.items[walk->row++];
            if (!entrant->changed)
                continue;
            row[0] = INT(event->head.number);
            row[1] = INT(walk->row);
            row[2] = INT(entrant->player);
            row[3] = INT(entrant->rating);
            row[4] = unless_zero(entrant->rating_is_fide);
            row[5] = unless_zero(entrant->national_rating);
            return true;
        }
    }
    return false;
}

/* The next changed game, with its key put in `row`; or NULL. */
static const struct stored_game *next_changed_game(struct walk *walk, struct value *row)
{
    for (; walk->event < walk->count; walk->event++, walk->row = 0) {
        const struct stored_event *event = walk->events[walk->event];
        while (walk->row < event->games.count) {
            const struct stored_game *stored = &event->games.items[walk->row++];
            if (!stored->changed)
                continue;
            row[0] = INT(event->head.number);
            row[1] = INT(walk->row);
            return stored;
        }
    }
    return NULL;
}

static bool next_game(void *context, struct value *row)
{
    struct walk *walk = context;
    const struct stored_game *stored = next_changed_game(walk, row);
    if (!stored)
        return false;
    if (walk->progress && walk->row == 1)
        progress_show(walk->progress, "Storing", (int64_t)walk->event, (int64_t)walk->count);
    row[2] = INT(stored->game.white);
    row[3] = INT(stored->game.black);
    row[4] = INT(stored->game.result);
    row[5] = INT(stored->game.round);
    row[6] = INT(stored->game.date);
    return true;
}

static bool next_detail(void *context, struct value *row)
{
    for (const struct stored_game *stored; (stored = next_changed_game(context, row));) {
        const struct game *game = &stored->game;
        if (!game->white_replaced && !game->black_replaced && !stored->not_before &&
            !stored->marks && terms_equal(game->terms, (struct game_terms){0}))
            continue;
        row[2] = INT(game->white_replaced);
        row[3] = INT(game->black_replaced);
        row[4] = INT(stored->not_before);
        row[5] = INT(stored->marks);
        row[6] = unless_zero(game->terms.clock_seconds);
        row[7] = unless_zero(game->terms.exclusion);
        row[8] = unless_zero(game->terms.traits);
        return true;
    }
    return false;
}

struct appearances {
    struct walk entrants;
    struct arena arena;
    VECTOR(uint64_t) keys; /* a player in the high half, and an event in the low */
    size_t next;
};

static int compare_keys(const void *a, const void *b)
{
    return COMPARE(*(const uint64_t *)a, *(const uint64_t *)b);
}

static void sort_appearances(struct appearances *a)
{
    for (struct value row[MOST_COLUMNS]; next_entrant(&a->entrants, row);)
        if (row[2].integer != 0)
            PUSH(&a->arena, &a->keys, (uint64_t)row[2].integer << 32 | (uint64_t)row[0].integer);
    SORT(&a->keys, compare_keys);
}

static bool next_appearance(void *context, struct value *row)
{
    struct appearances *a = context;
    if (a->next == a->keys.count)
        return false;
    uint64_t key = a->keys.items[a->next];
    while (a->next < a->keys.count && a->keys.items[a->next] == key)
        a->next++;
    row[0] = INT((int64_t)(key >> 32));
    row[1] = INT((uint32_t)key);
    return true;
}

bool events_store(struct book *book, struct stored_event *const *events, size_t count,
                  struct progress *progress)
{
    const struct walk start = {.events = events, .count = count, .progress = progress};
    struct arena scratch = {0};
    book->periods_changed = true;
    for (size_t i = 0; i < count; i++) {
        const struct event_head *head = &events[i]->head;
        sum_up(events[i]);
        RUN(book->db, SQL_name_event, INT(head->number), TEXT(head->name),
            TEXT(text_fold(&scratch, head->name)));
    }
    arena_free(&scratch);
    struct walk walks[] = {start, start, start, start};
    facts_add(book, FACT_EVENT, next_head, &walks[0]);
    facts_add(book, FACT_ENTRANT, next_entrant, &walks[1]);
    facts_add(book, FACT_GAME, next_game, &walks[2]);
    facts_add(book, FACT_GAME_DETAIL, next_detail, &walks[3]);
    struct appearances appearances = {.entrants = start};
    sort_appearances(&appearances);
    bool stored = facts_add(book, FACT_APPEARANCE, next_appearance, &appearances);
    arena_free(&appearances.arena);
    return stored;
}

static int compare_reports(const void *left, const void *right)
{
    const struct event_report *a = left;
    const struct event_report *b = right;
    return a->event != b->event ? COMPARE(a->event, b->event) : COMPARE(a->file, b->file);
}

static bool next_report(void *context, struct value *row)
{
    struct event_reports *rest = context;
    if (rest->count == 0)
        return false;
    const struct event_report *report = rest->items++;
    rest->count--;
    row[0] = INT(report->event);
    row[1] = INT(report->file);
    row[2] = INT(report->file_name);
    return true;
}

bool event_reports_add(struct book *book, struct event_reports *reports)
{
    SORT(reports, compare_reports);
    struct event_reports rest = *reports;
    return facts_add(book, FACT_REPORT, next_report, &rest);
}
