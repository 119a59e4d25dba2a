/* ICCF: start ratings, and the games of one event. */
#include "rating/iccf/iccf.h"

#include "base/number.h"
#include "rating/guests.h"
#include "rating/tell_games.h"

/* G4 and 8, but for the class's default. */
static struct counted_rating known_rating(const struct iccf_settings *settings,
                                          const struct event *event, const struct entrant *entrant)
{
    const struct standing *listed = entrant->at_start;
    if (event->start_list != START_LIST_VALID && entrant->report_rating)
        return (struct counted_rating){.rating = entrant->report_rating, .origin = ORIGIN_REPORT};
    if (event->start_list != START_LIST_EARLIEST && listed && listed->rating &&
        listed->games >= settings->listed_games)
        return (struct counted_rating){.rating = listed->rating, .origin = ORIGIN_START_LIST};
    if (settings->starts_from_fide && entrant->outside && entrant->outside->rating[SOURCE_FIDE])
        return (struct counted_rating){entrant->outside->rating[SOURCE_FIDE], ORIGIN_OUTSIDE,
                                       SOURCE_FIDE};
    if (settings->starts_from_fide && entrant->outside && entrant->outside->rating[SOURCE_REPORT])
        return (struct counted_rating){entrant->outside->rating[SOURCE_REPORT], ORIGIN_OUTSIDE,
                                       SOURCE_REPORT};
    return (struct counted_rating){0};
}

static bool refuse_class(const struct rules *rules, const struct event *event, const char *fault,
                         struct arena *arena, struct error *err)
{
    return FAIL(err, "event %u, \"%s\", %s", event->number, text_or(event->name, ""), fault) ||
           OFFER(err, WAY_CORRECT_CLASS, number_text(event->number, 0).text, "give it one (%s)",
                 rules_class_names(rules, arena));
}

bool iccf_seat(const struct period_input *input, struct field *field, struct arena *arena,
               struct error *err)
{
    const struct rules *rules = input->rules;
    const struct event *event = field->event;
    const struct event_class *class = method_class(rules, event->class);
    if (!text_empty(event->class) && !class)
        return refuse_class(rules, event, "has a class that the rules do not know", arena, err);
    field->plan = class ? arena_copy(arena, class, sizeof *class) : NULL;
    if (class && !class->default_rating) {
        field->unrated = arena_format(arena, "its class is %s [G2]", class->name);
        return true;
    }
    for (size_t i = 0; i < event->entrant_count; i++) {
        struct seat *seat = &field->seats[i];
        const struct entrant *entrant = &event->entrants[i];
        seat->counts_at = is_guest(rules, &input->participants[entrant->participant])
                              ? guest_rating(entrant, 1, true)
                              : known_rating(rules->settings, event, entrant);
        if (seat->counts_at.rating)
            continue;
        if (class)
            seat->counts_at =
                (struct counted_rating){.rating = class->default_rating, .origin = ORIGIN_CLASS};
        else if (seat_has_played(seat))
            return refuse_class(rules, event,
                                "has no class, and a player in it needs the class's default rating",
                                arena, err);
    }
    return true;
}

/* 18.2: of an opponent and the player whom they replaced, the higher rated. */
static const struct seat *opponent_that_counts(const struct seat *seat, const struct side *side)
{
    const struct seat *replaced = field_seat(seat->field, side->white ? side->game->black_replaced
                                                                      : side->game->white_replaced);
    return replaced && replaced->counts_at.rating > side->opponent->counts_at.rating
               ? replaced
               : side->opponent;
}

/* 8: We. */
static int32_t expected_e2(const struct run *run, const struct seat *seat, const struct side *side)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    return tables_expected_e2(&settings->tables,
                              seat->counts_at.rating - side->opponent->counts_at.rating);
}

/* 18.1: whether the game counts for the seat's holder. `note` says why, if a substitute played. */
static bool counts_for(const struct run *run, const struct seat *seat, const struct side *side,
                       const char **note)
{
    static const char *const notes[2][2] = {
        {PHRASE(
             "the player, as substitute, at %d, has ΔW %s, so the game is the replaced player's"),
         PHRASE("the player, as substitute, at %d, has ΔW %s, so the game is the substitute's")},
        {PHRASE("replaced; the substitute, at %d, has ΔW %s, so the game is the replaced player's"),
         PHRASE("replaced; the substitute, at %d, has ΔW %s, so the game is the substitute's")}};
    const struct game *game = side->game;
    if (!(side->white ? game->white_replaced : game->black_replaced))
        return true;
    const struct seat *substitute =
        field_seat(seat->field, side->white ? game->white : game->black);
    int32_t delta_e2 = side_half_points(side) * 50 - expected_e2(run, substitute, side);
    if (run->teller)
        *note = SAY(run->teller, notes[side->replaced][delta_e2 > 0], substitute->counts_at.rating,
                    shown_signed(delta_e2, 2).text);
    return (delta_e2 > 0) != side->replaced;
}

static void tell_counted(const struct run *run, const struct seat *seat, const struct side *side,
                         int32_t k_e4, const char *substitution)
{
    int32_t we_e2 = expected_e2(run, seat, side);
    int64_t delta_e2 = side_half_points(side) * 50 - we_e2;
    struct buffer note = {.arena = run->arena};
    if (substitution)
        buffer_format(&note, "%s [18.1]", substitution);
    if (side->white ? side->game->black_replaced : side->game->white_replaced)
        buffer_format(&note, "%s%s [18.2]", note.size ? SAY(run->teller, "; ") : "",
                      SAY(run->teller, "the higher rated of two who shared the board"));
    tell_game(run, seat, side,
              CELLS(shown_fixed(we_e2, 2).text, shown_signed(delta_e2, 2).text,
                    shown_short(k_e4 * delta_e2, 6).text),
              note.size ? buffer_text(&note) : NULL);
    if (substitution && side->replaced)
        tell_assumed(run->teller, "A game that goes to the replaced player is rated with that "
                                  "player's own start rating.");
}

static void tell_start_rating(const struct run *run, const struct seat *seat)
{
    const struct event_class *class = seat->field->plan;
    struct teller *teller = run->teller;
    if (class)
        tell(teller, "11", "Class %s: a player with no other rating starts at %d.", class->name,
             class->default_rating);
    if (!seat->counts_at.rating)
        return;
    tell_figure(teller, "G4, 8", PHRASE("Start rating"), shown_whole(seat->counts_at.rating),
                "from %s, for the whole event", origin_text(run, seat, seat->counts_at));
    if (seat->field->event->start_list != START_LIST_VALID)
        tell_assumed(teller, "In an event that began before any list of the book was valid, the "
                             "report's ratings come first, then the earliest taken-over list's.");
    else if (seat->counts_at.origin == ORIGIN_OUTSIDE)
        tell_assumed(teller, "A FIDE rating is always used where the list has none.");
}

struct tally iccf_rate_event(const struct run *run, const struct seat *seat, int32_t k_e4)
{
    struct tally tally = {0};
    TELL_EVENT(run, seat);
    if (seat->field->unrated) {
        TELL(run->teller, NULL, "Not rated: its class is %s [G2].", seat->field->event->class);
        return tally;
    }
    IF_TOLD(run->teller, tell_start_rating(run, seat));
    TELL_GAMES(run, seat, "8", k_e4 ? CELLS("We", "ΔW", "ΔR") : NULL);
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_is_played(&side)) {
            TELL_UNCOUNTED(run, seat, &side, NULL, NULL);
            if (result_is_forfeit(side.game->result))
                TELL_ASSUMED(run->teller, "Forfeits are not rated.");
            continue;
        }
        side.opponent = opponent_that_counts(seat, &side);
        const char *substitution = NULL;
        if (!counts_for(run, seat, &side, &substitution)) {
            TELL_UNCOUNTED(run, seat, &side, substitution, "18.1");
            continue;
        }
        tally_game(&tally, seat, &side, side.opponent->counts_at.rating,
                   expected_e2(run, seat, &side));
        IF_TOLD(run->teller, tell_counted(run, seat, &side, k_e4, substitution));
    }
    TELL_TOTALS(run, &tally,
                CELLS(shown_whole(tally.opponents_sum).text, shown_fixed(tally.expected_e2, 2).text,
                      shown_signed(tally_delta_e2(&tally), 2).text,
                      shown_short(k_e4 * tally_delta_e2(&tally), 6).text));
    seat_record(seat, &tally);
    return tally;
}
