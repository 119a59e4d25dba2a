#include "book/standings.h"

#include <stdlib.h>

#include "base/number.h"
#include "base/text.h"
#include "book/facts.h"
#include "book/player_cache.h"
#include "book/players.h"

enum {
    /* An edition stores everyone's standings once its chain of bases would be longer than this, or
     * would hold as many rows again as there are players. */
    LONGEST_CHAIN = 16,
    STORED_FIGURES = 17,
    KEPT_BYTES_A_PLAYER = 1200,
    KEPT_BYTES_AT_LEAST = 64 * 1024 * 1024,
};

struct standings {
    struct standings *made_before;
    struct standings *base;
    struct arena arena;
    struct player_cache own;
    size_t row_count;
};

/* The pool's JSON is numbers in brackets, four to an item. */
static void read_pool(const char *json, struct standing *standing, struct arena *arena)
{
    VECTOR(struct pooled_games) pool = {0};
    int64_t numbers[4];
    size_t count = 0;
    while (*(json += strspn(json, "[], "))) {
        char *end;
        numbers[count++] = strtoll(json, &end, 10);
        if (end == json)
            break;
        json = end;
        if (count == COUNT_OF(numbers))
            PUSH(arena, &pool,
                 (struct pooled_games){(day)numbers[0], (int32_t)numbers[1], (int32_t)numbers[2],
                                       numbers[3]});
        count %= COUNT_OF(numbers);
    }
    standing->pool = pool.items;
    standing->pool_count = (uint32_t)pool.count;
}

static const char *write_pool(const struct standing *standing, struct buffer *json)
{
    if (standing->pool_count == 0)
        return NULL;
    json->size = 0;
    for (uint32_t i = 0; i < standing->pool_count; i++) {
        const struct pooled_games *item = &standing->pool[i];
        int64_t numbers[] = {item->period_last, item->games, item->half_points,
                             item->opponents_sum_e2};
        for (size_t n = 0; n < COUNT_OF(numbers); n++) {
            buffer_add_text(json, n > 0 ? "," : i > 0 ? "],[" : "[[");
            buffer_add_text(json, number_text(numbers[n], 0).text);
        }
    }
    buffer_add_text(json, "]]");
    return buffer_text(json);
}

static const void *read_standing(struct query *q, const void *earlier, struct arena *arena)
{
    (void)earlier;
    struct standing *standing = NEW(arena, struct standing);
    int32_t figures[STORED_FIGURES];
    db_unpack(q, 2, figures, STORED_FIGURES);
    for (size_t i = 0; i < STORED_FIGURES; i++)
        figure_set(&standing_figures[i], standing, figures[i]);
    const char *pool = db_text(q, 1, arena);
    if (pool)
        read_pool(pool, standing, arena);
    return standing;
}

static struct standings *make(struct book *book, struct standings *base)
{
    struct standings *standings = NEW(&book->arena, struct standings);
    standings->made_before = book->standings;
    standings->base = base;
    standings->own = (struct player_cache){.db = book->db,
                                           .arena = &standings->arena,
                                           .statement = SQL_standings,
                                           .read = read_standing,
                                           .last_player = players_last_key(book)};
    return book->standings = standings;
}

struct standings *edition_standings(struct book *book, struct edition *edition)
{
    if (edition && !edition->standings) {
        edition->standings = make(book, edition_standings(book, edition->base));
        edition->standings->own.scope = edition->key;
        edition->standings->row_count = edition->own_rows;
    }
    return edition ? edition->standings : NULL;
}

const struct standing *standing_of(struct standings *standings, uint32_t player)
{
    const struct standing *standing = NULL;
    for (; standings && !standing; standings = standings->base)
        standing = player_cache_get(&standings->own, player);
    return standing;
}

void standings_load_all(struct standings *standings)
{
    for (; standings; standings = standings->base)
        player_cache_load_all(&standings->own);
}

const struct standing **standings_table(struct book *book, struct standings *standings,
                                        struct arena *arena)
{
    uint32_t last = players_last_key(book);
    const struct standing **table = NEW_ARRAY(arena, const struct standing *, (size_t)last + 1);
    standings_load_all(standings);
    for (; standings; standings = standings->base) {
        const void **own = standings->own.values;
        for (size_t player = MIN(last, standings->own.last_player); player > 0; player--)
            table[player] = table[player] ? table[player] : own[player];
    }
    return table;
}

static size_t chain_length(const struct standings *standings)
{
    return standings ? 1 + chain_length(standings->base) : 0;
}

/* The same standings with no base, sharing their rows. */
static struct standings *flattened(struct book *book, struct standings *standings)
{
    struct standings *flat = make(book, NULL);
    flat->own.values = (const void **)standings_table(book, standings, &flat->arena);
    flat->own.complete = true;
    return flat;
}

struct standings *standings_new(struct book *book, struct standings *base)
{
    struct standings *standings =
        make(book, chain_length(base) > LONGEST_CHAIN ? flattened(book, base) : base);
    standings->own.values =
        NEW_ARRAY(&standings->arena, const void *, (size_t)standings->own.last_player + 1);
    standings->own.complete = true;
    return standings;
}

void standings_put(struct standings *standings, uint32_t player, const struct standing *standing)
{
    struct standing *copy = NEW(&standings->arena, struct standing);
    *copy = *standing;
    if (standing->pool_count > 0)
        copy->pool = arena_copy(&standings->arena, standing->pool,
                                standing->pool_count * sizeof *standing->pool);
    standings->row_count += standings->own.values[player] == NULL;
    standings->own.values[player] = copy;
}

void standings_free_all(struct book *book)
{
    for (; book->standings; book->standings = book->standings->made_before)
        arena_free(&book->standings->arena);
}

void standings_trim(struct book *book)
{
    size_t bytes = 0;
    for (const struct standings *s = book->standings; s; s = s->made_before)
        if (s->own.complete)
            bytes += s->row_count * sizeof(struct standing) + s->own.last_player * sizeof(void *);
    if (bytes < MAX((size_t)players_last_key(book) * KEPT_BYTES_A_PLAYER, KEPT_BYTES_AT_LEAST))
        return;
    standings_free_all(book);
    const struct lists *lists = book_lists(book);
    for (size_t i = 0; i < lists->count; i++)
        for (size_t e = 0; e < lists->items[i]->editions.count; e++)
            lists->items[i]->editions.items[e]->standings = NULL;
}

struct standing_source {
    const struct player_cache *rows;
    uint32_t player;
    uint32_t count;
    struct buffer pool;
};

static bool next_standing(void *context, struct value *row)
{
    struct standing_source *source = context;
    const struct standing *standing = NULL;
    while (!standing && source->player < source->rows->last_player)
        standing = source->rows->values[++source->player];
    if (!standing)
        return false;
    source->count++;
    row[0] = INT(source->player);
    for (size_t i = 0; i < STORED_FIGURES; i++)
        row[i + 1] = INT(figure_get(&standing_figures[i], standing));
    row[STORED_FIGURES + 1] = TEXT(write_pool(standing, &source->pool));
    return true;
}

static bool worth_sharing(const struct standings *standings, const struct edition *previous)
{
    if (!previous || !standings->base)
        return false;
    size_t length = 1;
    size_t rows = standings->row_count;
    for (; previous->base; previous = previous->base, length++)
        rows += previous->own_rows;
    return length < LONGEST_CHAIN && rows < previous->own_rows;
}

bool standings_store(struct book *book, struct edition *edition, struct edition *previous)
{
    edition->base = worth_sharing(edition->standings, previous) ? previous : NULL;
    if (!edition->base)
        edition->standings = flattened(book, edition->standings);
    struct standing_source source = {.rows = &edition->standings->own,
                                     .pool.arena = &edition->standings->arena};
    bool stored = db_insert(book->db, SQL_add_standings, INT(edition->key), next_standing, &source);
    edition->own_rows = source.count;
    return stored;
}

struct taken_rows taken_read(struct book *book, uint32_t takeover, uint32_t player, uint32_t as_of,
                             struct arena *arena)
{
    struct taken_rows rows = {0};
    struct query *q = QUERY(book->db, SQL_taken, INT(takeover), INT(player ? player : 1),
                            INT(player ? player : players_last_key(book)), INT(as_of));
    while (db_next(q)) {
        if (rows.count > 0 && rows.items[rows.count - 1].player == db_key(q, 0))
            rows.count--;
        PUSH(arena, &rows,
             (struct taken_row){db_key(q, 0),
                                {db_int32(q, 1), db_int32(q, 2), db_int32(q, 3), db_int32(q, 4),
                                 db_int32(q, 5), db_int32(q, 6), db_int32(q, 7), db_int32(q, 8),
                                 .inactive = db_int(q, 9) != 0}});
    }
    return rows;
}

struct taken_source {
    uint32_t takeover;
    const struct taken_row *rows;
    size_t count;
    size_t next;
};

static bool next_taken(void *context, struct value *row)
{
    struct taken_source *source = context;
    if (source->next == source->count)
        return false;
    const struct taken_row *taken = &source->rows[source->next++];
    const struct taken_standing *s = &taken->standing;
    int64_t numbers[] = {source->takeover, taken->player,  s->rating,
                         s->games,         s->peak,        s->k,
                         s->last_game,     s->half_points, s->opponents_average_e2,
                         s->deviation_e4,  s->inactive};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        row[i] = INT(numbers[i]);
    return true;
}

static int compare_taken(const void *a, const void *b)
{
    return COMPARE(((const struct taken_row *)a)->player, ((const struct taken_row *)b)->player);
}

bool taken_add(struct book *book, uint32_t takeover, struct taken_row *rows, size_t count)
{
    sort_items(rows, count, sizeof *rows, compare_taken);
    struct taken_source source = {.takeover = takeover, .rows = rows, .count = count};
    return facts_add(book, FACT_TAKEN, next_taken, &source);
}
