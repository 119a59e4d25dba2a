/* Identifying someone by their very name, unless something speaks against it. */
#include "base/text.h"
#include "book/standings.h"
#include "office/identity/known_events.h"
#include "office/identity/matching_file.h"

enum agreement agreement_with(struct file_match *f, const struct person *person, uint32_t player)
{
    if (!has_details(person) && !person->federation)
        return AGREEMENT_UNKNOWN;
    struct person details = details_of(f->matcher, player);
    return has_own_id(&details) && person->id ? AGREEMENT_RULED_OUT
                                              : person_agreement(person, &details);
}

static enum word_order order_against(struct file_match *f, uint32_t index, uint32_t player)
{
    return name_word_order(&f->scratch, f->mentions[index].person->name,
                           details_of(f->matcher, player).name);
}

/* Whether the player has the person's name only in another order, while someone who fits as well
 * has it as it is written. */
static bool yields_by_order(struct file_match *f, uint32_t index, uint32_t player,
                            const struct player_keys *bearers)
{
    const struct person *person = f->mentions[index].person;
    if (bearers->count < 2 || order_against(f, index, player) != ORDER_OTHER)
        return false;
    for (size_t i = 0; i < bearers->count; i++) {
        uint32_t other = bearers->items[i];
        if (order_against(f, index, other) == ORDER_SAME &&
            agreement_with(f, person, other) >= agreement_with(f, person, player) &&
            !rival_for(f, index, other, false))
            return true;
    }
    return false;
}

struct player_keys namesakes_of(struct file_match *f, uint32_t index, enum agreement *best)
{
    struct mention *mention = &f->mentions[index];
    const struct person *person = mention->person;
    struct player_keys namesakes = {0};
    *best = AGREEMENT_DOUBTFUL;
    if (person->id && f->matcher->last_new_number == 0 && f->rows)
        return namesakes;
    const struct player_keys *bearers = bearers_of(f->matcher, keys_of(f, index), !f->rows);
    for (size_t i = 0; i < bearers->count; i++) {
        uint32_t player = bearers->items[i];
        enum agreement agreement = agreement_with(f, person, player);
        if (agreement > AGREEMENT_DOUBTFUL &&
            !bears_as_written(f->matcher, player, person->name, &f->scratch))
            agreement = AGREEMENT_DOUBTFUL;
        if (agreement < *best || yields_by_order(f, index, player, bearers))
            continue;
        uint32_t rival = rival_for(f, index, player, false);
        struct mention *other = rival ? &f->mentions[rival - 1] : NULL;
        if (other && (other->basis != BASIS_NAME_ALONE || agreement == AGREEMENT_DOUBTFUL))
            continue;
        if (other) {
            withdraw_claim(f, rival - 1);
            other->contested = mention->contested = true;
        }
        namesakes.count = agreement > *best ? 0 : namesakes.count;
        *best = agreement;
        PUSH(&f->scratch, &namesakes, player);
    }
    return namesakes;
}

int32_t rating_before_entry(struct file_match *f, uint32_t index, uint32_t player)
{
    if (!f->events || player > f->matcher->last_known)
        return 0;
    const struct report_event *event = NULL;
    day when = rated_entry(f, index, &event) ? event->end : LAST_DAY;
    const struct standing *standing = standing_of(
        edition_standings(f->office->book, viewpoint_before(f->events->view, when)), player);
    return standing ? standing->rating : 0;
}

/* The player's rating in the last report that had them, or 0. */
static int32_t last_reported_rating(struct file_match *f, uint32_t player)
{
    const struct record *record = record_if_new(f->matcher, player);
    if (record)
        return record->rating;
    struct event_heads heads =
        events_of_player(f->office->book, player, NO_DAY, LAST_DAY, f->matcher->as_of, &f->scratch);
    while (heads.count > 0 && (heads.items[heads.count - 1].withdrawn ||
                               heads.items[heads.count - 1].list != f->events->view->list->key))
        heads.count--;
    const struct stored_event *event =
        heads.count > 0 ? known_event_read(f->events, &heads.items[heads.count - 1]) : NULL;
    for (size_t i = 0; event && i < event->entrants.count; i++)
        if (event->entrants.items[i].player == player)
            return event->entrants.items[i].rating;
    return 0;
}

enum rating_fit {
    RATING_UNKNOWN,
    RATING_NEAR,
    RATING_FAR,
};

/* Keeps the first rating that is known, and is true of one that is near. */
static bool bears_out(int32_t rating, const struct report_entrant *entry, int32_t *known)
{
    *known = *known ? *known : rating;
    return rating && !ratings_are_far(rating, entry);
}

/* A report may give the rating of another body, so any that the book knows of will do. */
static enum rating_fit rating_fit(struct file_match *f, uint32_t index, uint32_t player,
                                  int32_t *known)
{
    const struct report_event *event = NULL;
    const struct report_entrant *entry = f->events ? rated_entry(f, index, &event) : NULL;
    if (!entry)
        return RATING_UNKNOWN;
    if (bears_out(rating_before_entry(f, index, player), entry, known))
        return RATING_NEAR;
    struct outside_ratings outside = {0};
    if (player <= f->matcher->last_known) {
        struct outside_rows history = outside_history(
            f->office->book, player, f->events->view->list->key, f->matcher->as_of, &f->scratch);
        outside_on(&history, event->end, &outside);
    }
    for (size_t source = 0; source < SOURCE_COUNT; source++)
        if (bears_out(outside.rating[source], entry, known))
            return RATING_NEAR;
    return bears_out(last_reported_rating(f, player), entry, known) ? RATING_NEAR
           : *known                                                 ? RATING_FAR
                                                                    : RATING_UNKNOWN;
}

int32_t rating_known(struct file_match *f, uint32_t index, uint32_t player)
{
    int32_t known = 0;
    rating_fit(f, index, player, &known);
    return known ? known : rating_before_entry(f, index, player);
}

/* A player with one of the federation's own IDs and no other federation is its member. */
static bool is_visitor_to(struct file_match *f, uint32_t index, uint32_t player)
{
    const char *federation = f->mentions[index].person->federation;
    if (!f->home || !federation || text_equal(federation, f->home))
        return false;
    struct person details = details_of(f->matcher, player);
    return has_own_id(&details) && !details.federation;
}

/* The only namesake, unless their rating is far off; or of several, the only one whose is not. */
static uint32_t namesake_by_rating(struct file_match *f, uint32_t index,
                                   const struct player_keys *namesakes)
{
    uint32_t chosen = 0;
    for (size_t i = 0; i < namesakes->count; i++) {
        enum rating_fit fit = rating_fit(f, index, namesakes->items[i], &(int32_t){0});
        if (fit == RATING_FAR ||
            (fit == RATING_UNKNOWN && is_visitor_to(f, index, namesakes->items[i])))
            continue;
        if (chosen || (fit == RATING_UNKNOWN && namesakes->count > 1))
            return 0;
        chosen = namesakes->items[i];
    }
    return chosen;
}

/* Whom the file gives an ID beside this very name, or 0. */
static uint32_t player_by_alias(struct file_match *f, uint32_t index)
{
    const struct mention *mention = &f->mentions[index];
    if (f->aliases.count == 0 || !mention->person->name || mention->person->id)
        return 0;
    uint32_t at = map_get(&f->aliases, keys_of(f, index)->items, sizeof(int64_t));
    if (at == 0 || at > f->report->person_count)
        return 0;
    uint32_t player = f->keys[at - 1];
    return agreement_with(f, mention->person, player) >= AGREEMENT_UNKNOWN &&
                   !rival_for(f, index, player, false)
               ? player
               : 0;
}

/* Someone with an ID that the book lacks is linked to one of its players only by the officer. */
void identify_by_name(struct file_match *f, uint32_t index)
{
    const struct mention *mention = &f->mentions[index];
    if (mention->id_holder || mention->follows)
        return;
    uint32_t player = player_by_alias(f, index);
    if (player) {
        claim(f, index, player, BASIS_NAME);
        return;
    }
    enum agreement agreement;
    struct player_keys namesakes = namesakes_of(f, index, &agreement);
    if (mention->contested || agreement == AGREEMENT_DOUBTFUL)
        return;
    player = agreement > AGREEMENT_UNKNOWN && namesakes.count == 1
                 ? namesakes.items[0]
                 : namesake_by_rating(f, index, &namesakes);
    bool is_new = player > f->matcher->last_known;
    if (player && (is_new || !mention->person->id))
        claim(f, index, player,
              agreement == AGREEMENT_UNKNOWN && !(is_new && !f->all_distinct) ? BASIS_NAME_ALONE
                                                                              : BASIS_NAME);
}
