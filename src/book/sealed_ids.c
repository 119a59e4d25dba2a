/* A book ID is a label, but it says whose each published rating is. So the journal covers a copy.
 */
#include "book/facts.h"
#include "book/players.h"

struct id_source {
    struct book *book;
    struct player_keys players;
    size_t given;
};

static bool next_id(void *context, struct value *row)
{
    struct id_source *source = context;
    if (source->given == source->players.count)
        return false;
    uint32_t player = source->players.items[source->given++];
    row[0] = INT(player);
    row[1] = TEXT(player_label(source->book, player)->id);
    return true;
}

static int compare_keys(const void *a, const void *b)
{
    return COMPARE(*(const uint32_t *)a, *(const uint32_t *)b);
}

bool ids_seal(struct book *book, const struct player_keys *renumbered)
{
    struct arena scratch = {0};
    struct id_source source = {.book = book};
    uint32_t sealed = (uint32_t)NUMBER(book->db, SQL_last_sealed_player);
    struct player_keys *players = &source.players;
    sort_items(renumbered->items, renumbered->count, sizeof *renumbered->items, compare_keys);
    for (size_t i = 0; i < renumbered->count; i++)
        if (renumbered->items[i] <= sealed &&
            (i == 0 || renumbered->items[i - 1] != renumbered->items[i]))
            PUSH(&scratch, players, renumbered->items[i]);
    for (uint32_t player = sealed + 1, last = players_last_key(book); player <= last; player++)
        PUSH(&scratch, players, player);
    bool added = players->count == 0 || facts_add(book, FACT_ID, next_id, &source);
    arena_free(&scratch);
    return added;
}

void ids_verify(struct book *book, struct messages *findings)
{
    struct arena scratch = {0};
    for (struct query *q = QUERY(book->db, SQL_altered_ids); db_next(q);)
        note(findings, "the ID of the player who was given %s has been altered to %s",
             db_text(q, 0, &scratch), db_text(q, 1, &scratch));
    arena_free(&scratch);
}
