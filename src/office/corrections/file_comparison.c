#include "office/corrections/file_comparison.h"

#include "base/number.h"
#include "base/text.h"
#include "book/standings.h"
#include "office/identity/listed_row.h"
#include "office/people/takeover.h"

struct comparison {
    struct office *office;
    struct edition *edition;
    const char *path;
    struct row_lookup lookup;
    uint32_t *lines; /* by player: where the file has them */
    struct file_differences *differences;
};

static struct listing listing_of(const struct comparison *c, uint32_t player)
{
    struct book *book = c->office->book;
    return edition_listing(book, c->edition, player,
                           standing_of(edition_standings(book, c->edition), player));
}

static uint32_t identify(struct comparison *c, const struct person *person)
{
    uint32_t player = row_by_ids(&c->lookup, person);
    return player || person->id ? player : row_by_name(&c->lookup, person);
}

static void add(struct comparison *c, struct move move, const char *remark)
{
    const struct label *label = player_label(c->office->book, move.player);
    PUSH(c->office->arena, c->differences,
         (struct file_difference){label->id, label->name, move, remark});
}

/* The rating that the rules make of the file's: under some, 1000 is a way to write "unrated". */
static int32_t rating_in_file(const struct comparison *c, const struct roster_row *row)
{
    struct taken_standing taken = {
        .rating = row->rating, .games = MAX(row->games, 1), .half_points = -1};
    return rules_take_over(c->edition->rule_version.rules, &c->edition->period, &taken, NULL,
                           c->office->arena)
        .rating;
}

static bool compare_row(void *context, const struct roster_row *row)
{
    struct comparison *c = context;
    struct arena *arena = c->office->arena;
    struct move move = {identify(c, &row->person), 0, row->rating ? rating_in_file(c, row) : 0};
    if (move.player == 0) {
        if (move.after)
            PUSH(arena, c->differences,
                 (struct file_difference){arena_text(arena, row->person.id),
                                          arena_text(arena, row->person.name), move,
                                          "only in the file: no one player of the book fits"});
        return true;
    }
    if (c->lines[move.player])
        (void)FAIL_AT(c->office->err, ((struct place){c->path, row->person.line}),
                      "%s is also on line %u; keep one", player_mention(c->office, move.player),
                      c->lines[move.player]);
    c->lines[move.player] = row->person.line;
    struct listing listing = listing_of(c, move.player);
    move.before = listing.rating;
    if (move.before == move.after || (!listing.listed && move.after == 0))
        return true;
    if (move.before == 0 || move.after == 0)
        add(c, move, move.before ? "unrated in the file" : "rated only in the file");
    else if (row->games != NOT_GIVEN && row->games != listing.games)
        add(c, move,
            arena_format(arena, "the file counts %d game%s, and the book %d", row->games,
                         plural((uint64_t)row->games), listing.games));
    else
        add(c, move, "the file has another rating; the explanation shows the book's working");
    return true;
}

bool compare_with_file(struct office *office, struct edition *edition, const char *path,
                       struct dialect dialect, struct file_differences *differences)
{
    uint32_t last = players_last_key(office->book);
    struct comparison c = {office,
                           edition,
                           path,
                           row_lookup_start(office->book, edition->entry, office->arena),
                           NEW_ARRAY(office->arena, uint32_t, (size_t)last + 1),
                           differences};
    struct roster_options options = {
        .dialect = dialect, .purpose = ROSTER_COMPARE, .pace = list_pace(office, edition->list)};
    bool read = roster_read_file(office, path, &options, compare_row, &c);
    for (uint32_t player = 1; read && player <= last; player++) {
        struct listing listing = listing_of(&c, player);
        if (c.lines[player] == 0 && listing.listed && listing.rating > 0)
            add(&c, (struct move){player, listing.rating, 0}, "not in the file");
    }
    return read && !failed(office->err);
}
