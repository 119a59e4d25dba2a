/* Elo: who counts at which rating in an event, and which of its games count. */
#include <stdlib.h>

#include "rating/elo/elo.h"
#include "rating/guests.h"
#include "rating/tell_games.h"

struct counted_rating elo_entry_rating(const struct elo_settings *settings,
                                       const struct participant *participant)
{
    struct counted_rating rating = {0};
    if (settings->outside_least && !previous_standing(participant)->peak)
        rating = outside_rating(participant->outside_at_first_event, settings->outside_least,
                                ORIGIN_OUTSIDE_NEWCOMER);
    if (!rating.rating && settings->starting_rating)
        rating = (struct counted_rating){.rating = settings->starting_rating,
                                         .origin = ORIGIN_STARTING_RATING};
    return rating;
}

/* In an event that began before the player was first listed; or none. The book's first list, if it
 * was rated here, came after the event began. */
static struct counted_rating rating_before_listed(const struct elo_settings *settings,
                                                  const struct event *event,
                                                  const struct entrant *entrant)
{
    bool was_listed =
        entrant->at_start && entrant->at_start->peak && event->start_list != START_LIST_EARLIEST;
    return settings->outside_least && !was_listed
               ? outside_rating(entrant->outside, settings->outside_least, ORIGIN_OUTSIDE)
               : (struct counted_rating){0};
}

static struct counted_rating rating_at_start(const struct period_input *input,
                                             const struct event *event,
                                             const struct entrant *entrant)
{
    const struct elo_settings *settings = input->rules->settings;
    const struct participant *participant = &input->participants[entrant->participant];
    if (is_guest(input->rules, participant))
        return guest_rating(entrant, MAX(settings->lowest_rating, 1), true);
    bool at_start = input->rules->uses_start_list;
    const struct standing *listed = at_start ? entrant->at_start : participant->previous;
    struct counted_rating outside =
        at_start ? rating_before_listed(settings, event, entrant) : (struct counted_rating){0};
    if (listed && listed->rating && !outside.rating)
        return (struct counted_rating){.rating = listed->rating,
                                       .origin =
                                           at_start ? ORIGIN_START_LIST : ORIGIN_PREVIOUS_LIST};
    if (settings->borrowed.list && entrant->borrowed_rating)
        return (struct counted_rating){.rating = entrant->borrowed_rating,
                                       .origin = ORIGIN_BORROWED_LIST};
    return outside.rating ? outside : elo_entry_rating(settings, participant);
}

bool elo_seat(const struct period_input *input, struct field *field, struct arena *arena,
              struct error *err)
{
    (void)err;
    const struct elo_settings *settings = input->rules->settings;
    const struct event *event = field->event;
    bool match = settings->matches_need_ratings && event->system == SYSTEM_MATCH;
    for (size_t i = 0; i < event->entrant_count; i++) {
        field->seats[i].counts_at = rating_at_start(input, event, &event->entrants[i]);
        if (match && event->entrant_count == 2 && !field->seats[i].counts_at.rating)
            field->unrated = "a match with an unrated player";
    }
    elo_bar_games(input->rules, field, arena);
    return true;
}

int32_t elo_difference(const struct elo_settings *settings, int32_t own, int32_t opponent,
                       day event_start)
{
    int32_t cap = settings->difference_cap;
    if (!cap || (settings->uncapped.from_rating && own >= settings->uncapped.from_rating &&
                 event_start >= settings->uncapped.events_from))
        return own - opponent;
    return MIN(MAX(own - opponent, -cap), cap);
}

/* 7.3.1 of the rules for rapid and blitz. */
static bool is_mismatch(const struct elo_settings *settings, int32_t own, int32_t opponent,
                        day event_start)
{
    return settings->mismatch.difference && own && event_start >= settings->mismatch.events_from &&
           abs(own - opponent) >= settings->mismatch.difference &&
           MAX(own, opponent) > settings->mismatch.rating_above;
}

/* Whether a played game does not count; if so, it is told. */
static bool is_left_out(const struct run *run, const struct seat *seat, const struct side *side,
                        int32_t own)
{
    const struct elo_settings *settings = run->input->rules->settings;
    const struct event *event = seat->field->event;
    if (elo_is_barred(seat, side)) {
        IF_TOLD(run->teller, elo_tell_barred(run, seat, side));
    } else if (seat_is_taken_out(side->opponent)) {
        TELL_UNCOUNTED(run, seat, side, SAY(run->teller, "a foreigner with no rating"), NULL);
    } else if (!side->opponent->counts_at.rating) {
        TELL_UNCOUNTED(run, seat, side, SAY(run->teller, "unrated opponent"),
                       elo_cite(settings, own ? "8.3.1" : "7.1.4", run->teller));
    } else if (settings->matches_need_ratings && event->system == SYSTEM_MATCH &&
               !seat->counts_at.rating) {
        TELL_UNCOUNTED(run, seat, side, SAY(run->teller, "a match, begun unrated"),
                       elo_cite(settings, "6.1", run->teller));
    } else if (is_mismatch(settings, own, side->opponent->counts_at.rating, event->start)) {
        TELL_UNCOUNTED(run, seat, side,
                       SAY(run->teller, "%d or more apart, and one is above %d",
                           settings->mismatch.difference, settings->mismatch.rating_above),
                       elo_cite(settings, "8.3.1", run->teller));
    } else {
        return false;
    }
    return true;
}

static const char *cap_note(const struct run *run, int32_t real, int32_t used)
{
    const struct elo_settings *settings = run->input->rules->settings;
    if (real != used)
        return SAY(run->teller, "D capped from %+d", real);
    if (settings->difference_cap && abs(real) > settings->difference_cap)
        return SAY(run->teller, "no cap from %d", settings->uncapped.from_rating);
    return NULL;
}

/* The paragraph by which a game that was not played, or is excluded, does not count; or NULL. */
static const char *paragraph_for(const struct elo_settings *settings, const struct game *game,
                                 struct teller *teller)
{
    if (!result_is_played(game->result))
        return elo_cite(settings, "5.1", teller);
    return game->terms.exclusion == EXCLUSION_TOO_LATE ? elo_cite(settings, "9.1", teller) : NULL;
}

struct tally elo_count_games(const struct run *run, const struct seat *seat, int32_t own)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct tally tally = {0};
    if (seat->field->event->in_part) {
        TELL(run->teller, elo_cite(settings, "4", run->teller),
             "The event lasts over %d days, so these are only its games of this period.",
             run->input->rules->calendar.long_event_days);
        TELL_ASSUMED(run->teller, "Each period's games of a long event count as an event of their "
                                  "own, which starts with the first of them.");
    }
    TELL_GAMES(run, seat, elo_cite(settings, own ? "8.3.1" : "8.2", run->teller),
               own ? CELLS("D", "P") : NULL);
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_is_played(&side)) {
            TELL_UNCOUNTED(run, seat, &side, NULL, paragraph_for(settings, side.game, run->teller));
            continue;
        }
        if (is_left_out(run, seat, &side, own))
            continue;
        int32_t opponent = side.opponent->counts_at.rating;
        int32_t difference = elo_difference(settings, own, opponent, seat->field->event->start);
        int32_t expected_e2 = own ? tables_expected_e2(&settings->tables, difference) : 0;
        tally_game(&tally, seat, &side, opponent, expected_e2);
        TELL_GAME(run, seat, &side,
                  CELLS(shown_signed(difference, 0).text, shown_fixed(expected_e2, 2).text),
                  own ? cap_note(run, own - opponent, difference) : NULL);
    }
    TELL_TOTALS(run, &tally,
                CELLS(own ? "" : shown_whole(tally.opponents_sum).text, "",
                      shown_fixed(tally.expected_e2, 2).text));
    return tally;
}
