/* Storing ratings from elsewhere. Only changes become rows. Those whom a list gives the rating that
 * they had are noted together as a repetition, in case a rating dated before it comes later. */
#include "book/facts.h"
#include "book/journal.h"
#include "book/players.h"
#include "book/varints.h"

enum news {
    NEWS_CHANGE,
    NEWS_REPETITION,
    NEWS_NONE, /* the book has just this already */
};

struct delivery {
    struct book *book;
    struct arena arena;
    const struct outside_rating *ratings; /* in order, no two with one key */
    size_t count;
    uint8_t *news;            /* of each: enum news */
    struct outside_rows rows; /* to store */
};

static int compare_holders(const struct outside_rating *a, const struct outside_rating *b)
{
    return a->player != b->player ? COMPARE(a->player, b->player) : COMPARE(a->source, b->source);
}

static int compare_occasions(const struct outside_rating *a, const struct outside_rating *b)
{
    if (a->source != b->source)
        return COMPARE(a->source, b->source);
    return a->date != b->date ? COMPARE(a->date, b->date) : COMPARE(a->list, b->list);
}

static int by_player(const void *left, const void *right)
{
    int order = compare_holders(left, right);
    return order != 0 ? order : compare_occasions(left, right);
}

static int by_occasion(const void *left, const void *right)
{
    int order = compare_occasions(left, right);
    return order != 0 ? order : compare_holders(left, right);
}

/* Keeps the first of each key. */
static size_t sort_distinct(struct outside_rating *ratings, size_t count)
{
    size_t kept = 0;
    sort_items(ratings, count, sizeof *ratings, by_player);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || by_player(&ratings[kept - 1], &ratings[i]) != 0)
            ratings[kept++] = ratings[i];
    return kept;
}

/* The record's latest row up to that date, for any list that `wanted` serves; or a zeroed one. */
static struct outside_rating held_on(struct book *book, const struct outside_rating *wanted)
{
    struct outside_rating held = {0};
    uint32_t stored_by = 0;
    struct query *q = QUERY(book->db, SQL_outside_latest, INT(wanted->player), INT(wanted->source),
                            INT(wanted->date), INT(wanted->list));
    while (db_next(q) && db_int32(q, 0) >= held.date) {
        if (db_key(q, 3) < stored_by)
            continue;
        stored_by = db_key(q, 3);
        held = (struct outside_rating){wanted->player, wanted->source, db_int32(q, 0), db_key(q, 1),
                                       db_int32(q, 2)};
    }
    return held;
}

/* A player with merged records has other ratings than those of their own. */
static enum news news_after_merger(struct delivery *d, const struct outside_rating *rating)
{
    struct outside_rows rows =
        outside_history(d->book, rating->player, rating->list, journal_now(d->book), &d->arena);
    int32_t held = 0;
    for (size_t i = 0; i < rows.count; i++)
        if (rows.items[i].source == rating->source && rows.items[i].date == rating->date)
            held = rows.items[i].rating;
    return held == rating->rating ? NEWS_NONE : NEWS_CHANGE;
}

static enum news news_of(struct delivery *d, const struct outside_rating *rating,
                         bool follows_change)
{
    if (player_has_records(d->book, rating->player, journal_now(d->book)))
        return news_after_merger(d, rating);
    struct outside_rating held = held_on(d->book, rating);
    bool same = held.rating == rating->rating && (held.list == 0 || held.list == rating->list);
    if (held.date == rating->date)
        return same ? NEWS_NONE : NEWS_CHANGE;
    if (rating->rating == 0)
        return NEWS_NONE;
    return same && !follows_change ? NEWS_REPETITION : NEWS_CHANGE;
}

static void sort_out(struct delivery *d)
{
    const struct outside_rating *change = NULL;
    for (size_t i = 0; i < d->count; i++) {
        const struct outside_rating *rating = &d->ratings[i];
        d->news[i] = (uint8_t)news_of(d, rating,
                                      change && compare_holders(change, rating) == 0 &&
                                          change->date < rating->date);
        if (d->news[i] == NEWS_CHANGE) {
            PUSH(&d->arena, &d->rows, *rating);
            change = change && compare_holders(change, rating) == 0 ? change : rating;
        }
    }
}

/* The index of the first of the ratings that is not before `holder`'s. */
static size_t first_of(const struct delivery *d, const struct outside_rating *holder)
{
    size_t low = 0;
    for (size_t high = d->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare_holders(&d->ratings[middle], holder) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A change dated before a repetition must not outlast it, so the repeated rating becomes a row. */
static void heed_repetition(struct delivery *d, struct outside_rating repeated)
{
    for (size_t i = first_of(d, &repeated);
         i < d->count && compare_holders(&d->ratings[i], &repeated) == 0; i++) {
        const struct outside_rating *rating = &d->ratings[i];
        if (d->news[i] == NEWS_REPETITION && compare_occasions(rating, &repeated) == 0)
            d->news[i] = NEWS_NONE;
        if (d->news[i] != NEWS_CHANGE || rating->date >= repeated.date)
            continue;
        struct outside_rating held = held_on(d->book, &repeated);
        repeated.rating = held.rating;
        if (held.rating > 0 && held.date <= rating->date && held.rating != rating->rating)
            PUSH(&d->arena, &d->rows, repeated);
    }
}

static void heed_repetitions(struct delivery *d)
{
    day first = LAST_DAY;
    for (size_t i = 0; i < d->count; i++)
        first = MIN(first, d->ratings[i].date);
    int64_t last_player = players_last_key(d->book);
    for (struct query *q = QUERY(d->book->db, SQL_repetitions_since, INT(first)); db_next(q);) {
        struct outside_rating repeated = {.source = (enum source)db_code(q, 0, SOURCE_COUNT),
                                          .date = db_int32(q, 1),
                                          .list = db_key(q, 2)};
        struct varint_reader runs = varints_of(db_value(q, 3));
        for (int64_t next = 0; varints_remain(&runs);) {
            next += varint_next32(&runs);
            int64_t end = next + varint_next32(&runs);
            runs.sound &= next > 0 && end <= last_player + 1;
            for (; runs.sound && next < end; next++) {
                repeated.player = (uint32_t)next;
                heed_repetition(d, repeated);
            }
        }
        if (!runs.sound)
            db_damaged(d->book->db, "its outside ratings have been altered");
    }
}

static void add_repetitions(struct delivery *d)
{
    struct outside_rows all = {0};
    for (size_t i = 0; i < d->count; i++)
        if (d->news[i] == NEWS_REPETITION)
            PUSH(&d->arena, &all, d->ratings[i]);
    SORT(&all, by_occasion);
    struct buffer runs = {.arena = &d->arena};
    for (size_t i = 0; i < all.count;) {
        const struct outside_rating *occasion = &all.items[i];
        runs.size = 0;
        for (uint32_t end = 0; i < all.count && compare_occasions(&all.items[i], occasion) == 0;) {
            uint32_t start = all.items[i].player;
            varint_add(&runs, start - end);
            for (end = start; i < all.count && all.items[i].player == end &&
                              compare_occasions(&all.items[i], occasion) == 0;
                 i++)
                end++;
            varint_add(&runs, end - start);
        }
        ADD_FACT(d->book, FACT_REPETITION, INT(occasion->source), INT(occasion->date),
                 INT(occasion->list), BLOB(runs.bytes, runs.size));
    }
}

static bool next_outside(void *context, struct value *row)
{
    struct outside_rows *rest = context;
    if (rest->count == 0)
        return false;
    const struct outside_rating *rating = rest->items++;
    rest->count--;
    row[0] = INT(rating->player);
    row[1] = INT(rating->source);
    row[2] = INT(rating->date);
    row[3] = INT(rating->list);
    row[4] = INT(rating->rating);
    return true;
}

bool outside_add(struct book *book, struct outside_rating *ratings, size_t *count)
{
    struct delivery d = {.book = book, .ratings = ratings, .count = sort_distinct(ratings, *count)};
    d.news = NEW_ARRAY(&d.arena, uint8_t, d.count);
    sort_out(&d);
    heed_repetitions(&d);
    add_repetitions(&d);
    d.rows.count = sort_distinct(d.rows.items, d.rows.count);
    facts_add(book, FACT_OUTSIDE, next_outside, &d.rows);
    *count = 0;
    for (size_t i = 0; i < d.count; i++)
        if (d.news[i] == NEWS_CHANGE)
            ratings[(*count)++] = ratings[i];
    arena_free(&d.arena);
    outside_forget(book);
    return !db_failed(book->db);
}
