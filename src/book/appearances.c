#include "book/appearances.h"

#include "base/map.h"
#include "book/internal.h"
#include "book/journal.h"
#include "book/players.h"

enum {
    PLAYERS_TO_A_LOOKUP = 8 /* for more of the register than this, one scan is quicker */
};

struct appearances {
    struct book *book;
    struct arena *arena;
    uint32_t as_of;
    bool scanned;
    struct map places; /* by player: an index in `lists`, plus one */
    VECTOR(struct event_numbers) lists;
};

static struct event_numbers *list_of(struct appearances *a, uint32_t player)
{
    uint32_t *place = map_at(&a->places, &player, sizeof player);
    if (*place == 0) {
        PUSH(a->arena, &a->lists, (struct event_numbers){0});
        *place = (uint32_t)a->lists.count;
    }
    return &a->lists.items[*place - 1];
}

/* Keeps the list in order, which costs nothing unless records were merged. */
static void take_row(void *context, const struct row *row)
{
    struct appearances *a = context;
    uint32_t event = (uint32_t)row->at[1];
    struct event_numbers *list =
        list_of(a, player_survivor(a->book, (uint32_t)row->at[0], a->as_of));
    size_t at = list->count;
    while (at > 0 && list->items[at - 1] > event)
        at--;
    if (at > 0 && list->items[at - 1] == event)
        return;
    PUSH(a->arena, list, event);
    memmove(list->items + at + 1, list->items + at, (list->count - 1 - at) * sizeof *list->items);
    list->items[at] = event;
}

struct appearances *appearances_new(struct book *book, size_t players, struct arena *arena)
{
    struct appearances *a = NEW(arena, struct appearances);
    *a = (struct appearances){.book = book,
                              .arena = arena,
                              .as_of = journal_now(book),
                              .scanned = players * PLAYERS_TO_A_LOOKUP > players_last_key(book),
                              .places.arena = arena};
    if (a->scanned)
        SCAN(book->db, take_row, a, SQL_appearances, INT(0), INT(players_last_key(book)));
    return a;
}

struct event_numbers appearances_of(struct appearances *a, uint32_t player)
{
    if (!a->scanned && !map_get(&a->places, &player, sizeof player)) {
        struct player_keys records = player_records(a->book, player, a->as_of, a->arena);
        for (size_t i = 0; i < records.count; i++)
            SCAN(a->book->db, take_row, a, SQL_appearances, INT(records.items[i]),
                 INT(records.items[i]));
    }
    return *list_of(a, player);
}
