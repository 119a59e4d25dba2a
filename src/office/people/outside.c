#include "office/people/outside.h"
#include "office/identity/agreement.h"
#include "office/identity/listed_row.h"

#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "office/changes/grounds.h"
#include "office/identity/person.h"

/* What no two ratings share. */
struct outside_key {
    uint32_t player;
    uint32_t source;
    day date;
    uint32_t list;
};

static struct outside_key key_of(const struct outside_rating *rating)
{
    return (struct outside_key){rating->player, rating->source, rating->date, rating->list};
}

bool outside_store(struct office *office, struct outside_rating *ratings, size_t count,
                   size_t *stored)
{
    *stored = count;
    if (count == 0)
        return true;
    if (!outside_add(office->book, ratings, stored))
        return false;
    day first = LAST_DAY;
    for (size_t i = 0; i < *stored; i++)
        first = MIN(first, ratings[i].date);
    return *stored == 0 || outdate_if_changed(office, first, *stored == 1 ? ratings[0].player : 0,
                                              "an outside rating");
}

struct outside_row {
    struct outside_rating rating;
    uint32_t line;
    uint32_t newcomer; /* counted from 1, while the player is 0 */
};

struct outside_reader {
    struct office *office;
    const struct outside_request *request;
    struct outside_account *account;
    const char *file;
    bool is_fide_list;
    struct row_lookup lookup;
    VECTOR(struct outside_row) rows;
    VECTOR(struct person) newcomers;
    struct map newcomer_at;
};

static uint32_t holder_of_row(struct outside_reader *reader, const struct roster_row *row)
{
    struct person person = row->person;
    if (!person.fide_id && row->layout == LAYOUT_SHEET)
        person_set_fide_id(&person, person.id);
    return row_by_ids(&reader->lookup, &person);
}

static bool is_a_stranger(struct book *book, uint32_t player, const char *given)
{
    if (!given || text_equal(given, player_label(book, player)->name))
        return false;
    struct arena scratch = {0};
    bool stranger = is_strangers_name(given, register_names(book, player, &scratch), &scratch);
    arena_free(&scratch);
    return stranger;
}

static uint32_t newcomer_of(struct outside_reader *reader, const struct person *person)
{
    struct arena *arena = reader->office->arena;
    uint32_t *at = person->id
                       ? map_at(&reader->newcomer_at, person->id, strlen(person->id))
                       : map_at(&reader->newcomer_at, &person->fide_id, sizeof person->fide_id);
    if (*at == 0) {
        PUSH(arena, &reader->newcomers, person_copy(arena, person));
        *at = (uint32_t)reader->newcomers.count;
    }
    return *at;
}

/* Whether the row is of someone whom the book has, or is to have. A published list is full of other
 * people, but each row of the officer's own sheet is meant. */
static bool place_row(struct outside_reader *reader, const struct roster_row *row,
                      struct outside_row *kept)
{
    struct office *office = reader->office;
    const struct person *person = &row->person;
    struct place place = {reader->file, person->line};
    uint32_t player = kept->rating.player = holder_of_row(reader, row);
    if (player && !is_a_stranger(office->book, player, person->name))
        return true;
    if (!player && reader->request->all && person->name) {
        kept->newcomer = newcomer_of(reader, person);
        return true;
    }
    reader->account->strangers++;
    if (!player && row->layout != LAYOUT_SHEET)
        return false;
    const char *id =
        person->id ? person->id
                   : arena_format(office->arena, "fide:%s", number_text(person->fide_id, 0).text);
    const char *holder = player_label(office->book, player)->name;
    if (!player)
        return FAIL_AT(office->err, place, "nobody in the book has the ID %s", id) ||
               OFFER(office->err, WAY_BY_HAND, NULL, "correct it") ||
               OFFER(office->err, WAY_IMPORT_PLAYERS, NULL, "add the player") ||
               OFFER(office->err, WAY_ALL_PLAYERS, NULL, "give a name column and take everyone in");
    if (row->layout == LAYOUT_SHEET)
        return FAIL_AT(office->err, place,
                       "ID %s is %s here, but %s in the book; correct the ID or the name", id,
                       person->name, holder);
    note_at(office->notes, place, "passed over %s, since in the book ID %s is %s", person->name, id,
            holder);
    return false;
}

static bool keep_row(void *context, const struct roster_row *row)
{
    struct outside_reader *reader = context;
    struct office *office = reader->office;
    day given = reader->request->date;
    reader->is_fide_list = row->layout == LAYOUT_FIDE_LIST;
    reader->account->rows++;
    struct outside_row kept = {
        .rating = {.source = row->source,
                   .date = !row->date || (given && reader->is_fide_list) ? given : row->date,
                   .rating = row->rating},
        .line = row->person.line};
    if (kept.rating.date == NO_DAY)
        return FAIL_AT(office->err, ((struct place){reader->file, kept.line}),
                       "the rating has no date") ||
               OFFER(office->err, WAY_DATE, NULL, "say from when it holds") ||
               OFFER(office->err, WAY_BY_HAND, NULL, "in a date column");
    if (place_row(reader, row, &kept))
        PUSH(office->arena, &reader->rows, kept);
    return true;
}

static bool add_newcomers(struct outside_reader *reader)
{
    struct matcher *matcher = matcher_new(reader->office, &reader->request->roster.matching);
    if (!matcher)
        return false;
    const uint32_t *keys = matcher_identify_rows(matcher, reader->file, reader->newcomers.items,
                                                 reader->newcomers.count);
    for (size_t i = 0; i < reader->rows.count; i++)
        if (reader->rows.items[i].newcomer)
            reader->rows.items[i].rating.player = keys[reader->rows.items[i].newcomer - 1];
    size_t added;
    return matcher_finish(matcher, &added);
}

static bool check_repeats(struct outside_reader *reader)
{
    struct office *office = reader->office;
    struct map first_row = {.arena = office->arena};
    for (uint32_t i = 0; i < reader->rows.count; i++) {
        const struct outside_row *row = &reader->rows.items[i];
        struct outside_key key = key_of(&row->rating);
        uint32_t *first = map_at(&first_row, &key, sizeof key);
        *first = *first ? *first : i + 1;
        const struct outside_row *earlier = &reader->rows.items[*first - 1];
        if (earlier->rating.rating != row->rating.rating)
            (void)FAIL_AT(
                office->err, ((struct place){reader->file, row->line}),
                "the rating is %d here, but %d on line %u for the same player, source and "
                "date; delete one row",
                row->rating.rating, earlier->rating.rating, earlier->line);
    }
    return !failed(office->err);
}

/* The keys of the lists that the ratings are for; a single 0 for every list. */
static struct player_keys lists_served(const struct outside_reader *reader)
{
    struct office *office = reader->office;
    const struct lists *lists = book_lists(office->book);
    enum pace pace = reader->request->roster.pace;
    struct player_keys keys = {0};
    for (size_t i = 0; i < lists->count; i++)
        if (reader->request->own_list
                ? lists->items[i] == office->list
                : reader->is_fide_list && list_pace(office, lists->items[i]) == pace)
            PUSH(office->arena, &keys, lists->items[i]->key);
    if (reader->is_fide_list && keys.count == 0)
        note(office->notes,
             "these are FIDE's %s ratings and the book has no such list, so they "
             "serve every list",
             pace_names[pace]);
    else if (reader->is_fide_list && !reader->request->own_list && keys.count < lists->count) {
        note(office->notes,
             "these were taken for FIDE's %s ratings, and serve only lists of that pace",
             pace_names[pace]);
        offer(office->notes, WAY_LIST, NULL, "name another");
    }
    if (keys.count == 0)
        PUSH(office->arena, &keys, 0);
    return keys;
}

bool import_outside(struct office *office, const struct outside_request *request,
                    struct outside_account *account)
{
    const struct roster_request *roster = &request->roster;
    struct outside_reader reader = {
        .office = office,
        .request = request,
        .account = account,
        .file = roster_file_name(roster),
        .lookup = row_lookup_start(office->book, journal_now(office->book), office->arena),
        .newcomer_at.arena = office->arena};
    struct roster_options options = {
        .dialect = roster->dialect, .purpose = ROSTER_OUTSIDE, .pace = roster->pace};
    if (!roster_read_file(office, roster->path, &options, keep_row, &reader) ||
        (reader.newcomers.count > 0 && !add_newcomers(&reader)) || !check_repeats(&reader))
        return false;
    struct player_keys lists = lists_served(&reader);
    struct outside_rows ratings = {0};
    for (size_t i = 0; i < reader.rows.count; i++) {
        struct outside_rating rating = reader.rows.items[i].rating;
        account->unrated += rating.rating == 0;
        for (size_t l = 0; l < lists.count; l++) {
            rating.list = lists.items[l];
            PUSH(office->arena, &ratings, rating);
        }
    }
    bool stored = outside_store(office, ratings.items, ratings.count, &account->stored);
    if (lists.count > 1)
        account->stored = (account->stored + lists.count - 1) / lists.count;
    size_t rated = reader.rows.count - account->unrated;
    account->known = rated - MIN(rated, account->stored);
    return stored;
}
