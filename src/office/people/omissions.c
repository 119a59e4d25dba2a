#include "office/people/omissions.h"

#include "base/number.h"
#include "base/text.h"
#include "book/survey.h"

enum {
    MOST_LOST_ONE_IN = 5,
    NAMES_SHOWN = 10,
};

const char *const omitted_names[OMITTED_CHOICES] = {NULL, "drop", "keep"};

struct group {
    size_t count;
    struct buffer names;
};

static void group_add(struct office *office, struct group *group, uint32_t player)
{
    if (++group->count <= NAMES_SHOWN + 1)
        buffer_format(&group->names, "%s%s", group->count > 1 ? "; " : "",
                      group->count > NAMES_SHOWN ? "and others" : player_mention(office, player));
}

static struct taken_standing as_it_was(const struct standing *standing, struct listing listing)
{
    struct taken_standing taken = {.rating = standing->rating,
                                   .games = standing->games ? standing->games : -1,
                                   .peak = standing->peak,
                                   .k = listing.k,
                                   .last_game = standing->last_game,
                                   .half_points = -1,
                                   .deviation_e4 = listing.deviation * 10000,
                                   .inactive = listing.inactive};
    if (standing->fine_rating_e4)
        taken.fraction_e4 = standing->fine_rating_e4 - standing->rating * 10000;
    return taken;
}

struct omissions {
    size_t rated; /* on the previous list */
    struct group lost, unrated, left_off, kept;
};

static bool tell_omissions(struct office *office, struct omissions *o, enum omitted meaning,
                           struct place place)
{
    if (meaning == OMITTED_UNSAID && o->lost.count * MOST_LOST_ONE_IN > o->rated)
        return FAIL_AT(office->err, place,
                       "the list leaves out %zu of the %zu rated players, who would lose their "
                       "ratings: %s",
                       o->lost.count, o->rated, buffer_text(&o->lost.names)) ||
               OFFER(office->err, WAY_OMITTED, "keep", "if it is only a part, keep them listed") ||
               OFFER(office->err, WAY_OMITTED, "drop", "if it is whole, drop them");
    const struct {
        struct group *group;
        const char *what;
    } kinds[] = {
        {&o->lost, "left out, losing the rating"},
        {&o->unrated, "given as unrated, losing the rating"},
        {&o->left_off, "left out, and off the list until their next game"},
        {&o->kept, "left out, and kept as before"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (kinds[i].group->count > 0)
            note_at(office->notes, place, "%zu of the %zu rated players %s %s: %s",
                    kinds[i].group->count, o->rated, kinds[i].group->count == 1 ? "is" : "are",
                    kinds[i].what, buffer_text(&kinds[i].group->names));
    return true;
}

bool settle_omissions(const struct viewpoint *view, const struct period *period,
                      enum omitted meaning, const char *file, struct taken_rows *rows)
{
    struct office *office = view->office;
    struct book *book = office->book;
    struct edition *previous = viewpoint_before(view, period->first);
    if (!previous)
        return true;
    const struct rules *rules = viewpoint_rules(view, period->last)->rules;
    uint32_t *row_of = NEW_ARRAY(office->arena, uint32_t, (size_t)players_last_key(book) + 1);
    for (uint32_t i = 0; i < rows->count; i++)
        row_of[rows->items[i].player] = i + 1;
    struct group empty = {.names.arena = office->arena};
    struct omissions o = {0, empty, empty, empty, empty};
    struct standings *standings = edition_standings(book, previous);
    standings_load_all(standings);
    players_load_profiles(book);
    for (uint32_t player = 1; player <= players_last_key(book); player++) {
        const struct standing *standing = standing_of(standings, player);
        if (!standing || !standing->rating || standing->marks & MARK_OFF_LIST ||
            player_profile(book, player, moment_now(book)).retired)
            continue;
        o.rated++;
        const struct taken_standing *taken = row_of[player] && row_of[player] <= rows->count
                                                 ? &rows->items[row_of[player] - 1].standing
                                                 : NULL;
        if (!taken && meaning == OMITTED_KEEP) {
            struct listing listing = edition_listing(book, previous, player, standing);
            PUSH(office->arena, rows, (struct taken_row){player, as_it_was(standing, listing)});
            group_add(office, &o.kept, player);
        } else if (!rules_take_over(rules, period, taken, standing, office->arena).rating) {
            group_add(office, taken ? &o.unrated : &o.lost, player);
        } else if (!taken) {
            group_add(office, &o.left_off, player);
        }
    }
    return tell_omissions(office, &o, meaning, (struct place){.file = file});
}
