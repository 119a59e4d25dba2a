/* Elo: a rated player's change (8.3). */
#include "rating/elo/elo.h"
#include "rating/tell_games.h"

/* The rating that the period's change is added to. */
struct base {
    struct counted_rating rating;
    const struct seat *seat;  /* at whose event it was borrowed; or NULL */
    struct standing standing; /* as K sees someone who enters with it */
};

static struct base find_base(const struct run *run)
{
    const struct elo_settings *settings = run->input->rules->settings;
    const struct standing *previous = run->previous;
    if (previous->rating) {
        struct base base = {.rating = {.rating = previous->rating, .origin = ORIGIN_PREVIOUS_LIST},
                            .standing = *previous};
        base.standing.marks = elo_marks(settings, previous, run->player->birth_year);
        return base;
    }
    struct base base = {.rating = elo_entry_rating(settings, run->player)};
    for (const struct seat *seat = run->seats; settings->borrowed.list && seat && !base.seat;
         seat = seat->next)
        if (seat_entrant(seat)->borrowed_rating)
            base = (struct base){.rating = {.rating = seat_entrant(seat)->borrowed_rating,
                                            .origin = ORIGIN_BORROWED_LIST},
                                 .seat = seat};
    bool from_outside = base.rating.origin == ORIGIN_OUTSIDE_NEWCOMER;
    base.standing = (struct standing){
        .rating = base.rating.rating,
        .peak = from_outside ? base.rating.rating : previous->peak,
        .marks = (previous->marks & (MARK_TOP_K | MARK_PAST_JUNIOR_K)) |
                 (from_outside ? MARK_ESTABLISHED : 0),
    };
    return base;
}

/* 8.2.4: whether the player, unrated at the event's start, has had a rating since. */
static bool rated_since(const struct seat *seat, const struct base *base)
{
    return !seat->counts_at.rating || (seat->counts_at.origin == ORIGIN_STARTING_RATING &&
                                       base->rating.origin != ORIGIN_STARTING_RATING);
}

static struct counted_rating own_rating(const struct seat *seat, const struct base *base)
{
    return rated_since(seat, base) ? base->rating : seat->counts_at;
}

/* K comes from where the rating does. */
static int32_t own_k(const struct run *run, const struct seat *seat, const struct base *base,
                     struct teller *teller)
{
    const struct elo_settings *settings = run->input->rules->settings;
    const struct event *event = seat->field->event;
    struct elo_listed listed = {&base->standing, NO_DAY, event->start, run->player->birth_year};
    struct standing entering = {.marks = MARK_ESTABLISHED};
    switch (own_rating(seat, base).origin) {
    case ORIGIN_BORROWED_LIST:
        TELL_FIGURE(teller, settings->handbook == HANDBOOK_RAPID_AND_BLITZ ? "7.2.1" : NULL, "K",
                    shown_whole(settings->borrowed.k), "the K for a borrowed rating");
        TELL_ASSUMED(teller, "A rating borrowed from another list has K = %d.",
                     settings->borrowed.k);
        return settings->borrowed.k;
    case ORIGIN_START_LIST:
        listed.standing = seat_entrant(seat)->at_start;
        listed.list_last = event->start_list_last;
        listed.valid_from = event->start_list_valid_from;
        break;
    case ORIGIN_PREVIOUS_LIST:
        listed.list_last = run->input->previous_list_last;
        listed.valid_from = run->input->previous_list_valid_from;
        break;
    case ORIGIN_OUTSIDE:
        entering.rating = entering.peak = seat->counts_at.rating;
        listed.standing = &entering;
        break;
    default:
        break;
    }
    return elo_k(settings, listed, teller);
}

static void tell_own_rating(const struct run *run, const struct seat *seat, const struct base *base)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    const struct event *event = seat->field->event;
    struct counted_rating own = own_rating(seat, base);
    const char *reason = PHRASE("from %s");
    if (rated_since(seat, base))
        reason = PHRASE("from %s; the player got it after the event began, so it does not hold for "
                        "the opponents");
    else if (own.origin == ORIGIN_START_LIST)
        reason = event->start_list == START_LIST_VALID
                     ? PHRASE("from %s, valid at the event's start")
                     : PHRASE("from %s, the book's first; none was valid yet when the event began");
    tell_figure(teller, rated_since(seat, base) ? elo_cite(settings, "8.2.4", teller) : NULL,
                PHRASE("Own rating"), shown_whole(own.rating), reason, origin_text(run, seat, own));
    if (own.origin == ORIGIN_START_LIST && event->start_list_last != run->input->previous_list_last)
        tell_assumed(teller, "K comes from the same list as the rating, not from a later one.");
    own_k(run, seat, base, teller);
}

static struct tally rate_event(const struct run *run, const struct seat *seat,
                               const struct base *base)
{
    const struct elo_settings *settings = run->input->rules->settings;
    TELL_EVENT(run, seat);
    IF_TOLD(run->teller, tell_own_rating(run, seat, base));
    struct tally tally = elo_count_games(run, seat, own_rating(seat, base).rating);
    if (tally.games)
        TELL_FORMULA(run->teller, elo_cite(settings, "8.3.2", run->teller), "ΔW",
                     shown_signed(tally_delta_e2(&tally), 2), "score - ΣP = %s - %s",
                     shown_points(tally.half_points).text, shown_fixed(tally.expected_e2, 2).text);
    seat_record(seat, &tally);
    return tally;
}

/* 8.3.2 and 8.3.3: Σ K × ΔW. The standing gets the K of the last event to start. */
static int64_t sum_changes_e2(struct run *run, const struct base *base, int64_t games)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    int32_t limit = settings->k.most_times_games;
    int32_t last_limited = 0;
    int64_t change_e2 = 0;
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        if (seat_audit(seat)->games == 0)
            continue;
        int32_t k = own_k(run, seat, base, NULL);
        if (limit && k * games > limit) {
            if (k != last_limited)
                TELL_FIGURE(teller, elo_cite(settings, "8.3.3", teller), "K",
                            shown_whole(limit / games),
                            "in place of %d, so that K × %s games stays within %d", k,
                            shown_whole(games).text, limit);
            last_limited = k;
            k = (int32_t)(limit / games);
        }
        seat_audit(seat)->change_e2 = stored_figure(k * seat_delta_e2(seat));
        change_e2 += k * seat_delta_e2(seat);
        run->outcome->standing.k_e4 = k * 10000;
        TELL_TERM(teller, "%d × %s", k, shown_operand(shown_fixed(seat_delta_e2(seat), 2)).text);
    }
    TELL_FORMULA(teller, elo_cite(settings, "8.3.2", teller), PHRASE("Change"),
                 shown_signed(change_e2, 2), "Σ K × ΔW = %s", tell_terms(teller));
    return change_e2;
}

/* 8.3.4 and 7.2.1 */
static void publish(struct run *run, int64_t change_e2)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    struct standing *standing = &run->outcome->standing;
    int64_t change = ratio_round_half_away(ratio_of(change_e2, 100), 1);
    int64_t rating = standing->ro + change;
    standing->rn_e4 = stored_figure((standing->ro * 100LL + change_e2) * 100);
    TELL(teller, elo_cite(settings, "8.3.4", teller),
         "Rounded once, halves away from zero, that is %s.", shown_signed(change, 0).text);
    TELL_FORMULA(teller, NULL, "Rn", shown_whole(rating), "Ro + change = %d + %s", standing->ro,
                 shown_operand(shown_whole(change)).text);
    if (!settings->lowest_rating || rating >= settings->lowest_rating) {
        run_publish(run, rating);
        return;
    }
    TELL(teller, elo_cite(settings, "7.2.1", teller),
         "That is under %d, so the player is unrated and starts again.", settings->lowest_rating);
    standing->rating = 0;
    standing->marks &= ~(MARK_ESTABLISHED | MARK_HAS_PLAYED);
    run->outcome->remark = settings->rating_lost;
}

static void tell_base(const struct run *run, const struct base *base)
{
    const char *origin = origin_text(run, base->seat, base->rating);
    if (run->previous->rating)
        tell_figure(run->teller, NULL, "Ro", shown_whole(base->rating.rating), "from %s", origin);
    else
        tell_figure(run->teller, NULL, "Ro", shown_whole(base->rating.rating),
                    "from %s, as the player has no rating on this list", origin);
}

static bool has_unbarred_game(const struct run *run)
{
    for (const struct seat *seat = run->seats; seat; seat = seat->next)
        for (uint32_t i = 0; i < seat->side_count; i++) {
            struct side side = seat_side(seat, i);
            if (side_is_played(&side) && !elo_is_barred(seat, &side))
                return true;
        }
    return false;
}

void elo_rate(struct run *run)
{
    struct base base = find_base(run);
    if (!base.rating.rating) {
        elo_rate_unrated(run);
        return;
    }
    IF_TOLD(run->teller, tell_base(run, &base));
    struct tally period = {0};
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        struct tally tally = rate_event(run, seat, &base);
        tally_add(&period, &tally);
    }
    TELL_SECTION(run->teller, "The period");
    bool enters = base.rating.origin == ORIGIN_OUTSIDE_NEWCOMER && has_unbarred_game(run);
    if (period.games == 0 && !enters) {
        TELL_NO_GAMES(run);
        return;
    }
    struct standing *standing = run_new_standing(run, &period);
    standing->games = stored_figure(base.standing.games + period.games);
    standing->peak = base.standing.peak;
    standing->marks = base.standing.marks & (MARK_TOP_K | MARK_ESTABLISHED | MARK_PAST_JUNIOR_K);
    standing->ro = base.rating.rating;
    standing->sum_delta_e2 = stored_figure(tally_delta_e2(&period));
    if (period.games > 0) {
        publish(run, sum_changes_e2(run, &base, period.games));
        return;
    }
    TELL(run->teller, NULL, "No game counts, so the player enters the list with that rating.");
    standing->last_game = run->input->period.last;
    run_publish(run, standing->ro);
}
