/* The ICU's steps 1 to 5, which take an event's whole field, and step 6 for each player. */
#include "rating/icu/icu.h"

/* What a member with no rating enters at; or none. */
static struct counted_rating entry_rating(const struct period_input *input,
                                          const struct entrant *entrant)
{
    const struct icu_settings *settings = input->rules->settings;
    if (!entrant->outside || !settings->enters_from_outside)
        return (struct counted_rating){0};
    struct outside_ratings outside = *entrant->outside;
    if (input->previous_list_name)
        outside.rating[SOURCE_FIDE] = 0;
    return outside_rating(&outside, 1, ORIGIN_OUTSIDE);
}

/* The rating that a guest is reported with comes first. With none, they are as the unrated. */
static struct counted_rating foreign_rating(const struct entrant *entrant)
{
    if (entrant->report_rating)
        return (struct counted_rating){entrant->report_rating, ORIGIN_REPORT, 0};
    struct counted_rating rating = guest_rating(entrant, 1, false);
    return rating.rating ? rating : (struct counted_rating){.origin = ORIGIN_PERFORMANCE};
}

static void seat_player(const struct period_input *input, struct seat *seat,
                        const struct standing *before)
{
    const struct entrant *entrant = seat_entrant(seat);
    struct icu_player *player = icu_player_of(seat);
    if (seats_guest(input, seat)) {
        seat->counts_at = foreign_rating(entrant);
        player->kind = seat->counts_at.rating ? ICU_FOREIGN : ICU_UNRATED;
    } else if (before->rating) {
        seat->counts_at.rating = carried_to_whole(before->fine_rating_e4);
        player->kind = before->marks & MARK_ESTABLISHED ? ICU_FULL : ICU_PROVISIONAL;
    } else {
        seat->counts_at = entry_rating(input, entrant);
        player->kind = seat->counts_at.rating ? ICU_FULL : ICU_UNRATED;
    }
    player->figure = player->rating = seat->counts_at.rating;
    player->has_figure = player->kind >= ICU_FULL;
    player->old_games = player->kind == ICU_PROVISIONAL ? before->games : 0;
    if (player->kind == ICU_FULL)
        player->k = icu_k(input->rules->settings, seat, before, player->rating, NULL);
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        player->games += side_is_played(&side);
        player->half_points += side_is_played(&side) ? side_half_points(&side) : 0;
    }
}

/* One sweep. Gives whether anyone's performance is new, or has moved. */
static bool sweep(const struct field *field)
{
    const struct icu_plan *plan = field->plan;
    size_t count = field->event->entrant_count;
    for (struct icu_player *player = plan->players; player < plan->players + count; player++)
        if (player->kind < ICU_FULL) {
            player->has_figure = player->has_performance;
            player->figure = player->performance;
        }
    bool moved = false;
    for (size_t i = 0; i < count; i++) {
        struct icu_player *player = &plan->players[i];
        double last = player->performance;
        if (!icu_performance(&field->seats[i], NULL, &player->performance))
            continue;
        moved |= !player->has_performance ||
                 fabs(player->performance - last) >= plan->settings->performance.tolerance_e4 / 1e4;
        player->has_performance = true;
    }
    return moved;
}

/* Steps 1 and 5. */
static bool settle_performances(struct field *field)
{
    struct icu_plan *plan = field->plan;
    for (plan->sweeps = 1; sweep(field); plan->sweeps++)
        if (plan->sweeps == plan->settings->performance.most_sweeps) {
            field->unrated = plan->settings->unsettled;
            field->unsettled = true;
            return false;
        }
    return true;
}

/* Step 2, or step 4 `again`. A bonus raises the figure that later players meet. */
static void work_out_change(const struct seat *seat, bool again)
{
    struct icu_player *player = icu_player_of(seat);
    if (player->kind != ICU_FULL)
        return;
    player->expected = icu_expected(seat, again, NULL);
    player->change = icu_change(seat, player->expected, NULL, NULL);
    if (!again)
        player->bonus = icu_bonus(seat, player->change, NULL);
    if (!player->bonus)
        return;
    player->figure = player->rating + player->change + player->bonus;
    player->stages[again ? ICU_RENEWED : ICU_RAISED] =
        strength_of(player->figure, icu_settings_of(seat)->scale);
}

void icu_plan_event(const struct rater *rater, struct field *field,
                    const struct standing *const *before)
{
    size_t count = field->event->entrant_count;
    struct icu_plan *plan = NEW(rater->arena, struct icu_plan);
    plan->settings = rater->input->rules->settings;
    plan->players = NEW_ARRAY(rater->arena, struct icu_player, count);
    field->plan = plan;
    for (size_t i = 0; i < count; i++)
        seat_player(rater->input, &field->seats[i], before[i]);
    if (!settle_performances(field))
        return;
    for (struct icu_player *player = plan->players; player < plan->players + count; player++) {
        player->first_performance = player->performance;
        player->stages[ICU_PERFORMED] = player->stages[ICU_RAISED] = player->stages[ICU_RENEWED] =
            strength_of(player->kind < ICU_FULL ? player->performance : player->rating,
                        plan->settings->scale);
    }
    for (size_t i = 0; i < count; i++) {
        work_out_change(&field->seats[i], false);
        plan->has_bonuses |= plan->players[i].bonus > 0;
    }
    if (!plan->has_bonuses)
        return;
    for (size_t i = 0; i < count; i++)
        work_out_change(&field->seats[i], true);
    settle_performances(field);
}

static void tell_full(const struct run *run, const struct seat *seat, const struct standing *before)
{
    const struct icu_plan *plan = seat->field->plan;
    const struct icu_player *player = icu_player_of(seat);
    struct teller *teller = run->teller;
    if (before->rating) {
        tell_figure(teller, NULL, "R", shown_whole(player->rating),
                    "the player's full rating before this event");
    } else {
        tell_figure(teller, NULL, "R", shown_whole(player->rating), "from %s",
                    origin_text(run, seat, seat->counts_at));
        tell_assumed(teller, "A member who enters with a rating from elsewhere has a full rating.");
    }
    icu_k(plan->settings, seat, before, player->rating, teller);
    tell_icu_change(plan->settings, teller);
    double expected = icu_expected(seat, false, run);
    icu_bonus(seat, icu_change(seat, expected, run, "step 2"), teller);
    if (expected != player->expected) {
        tell(teller, "step 4",
             "Bonuses have raised opponents' figures, so C is worked out again, for one player "
             "after another.");
        tell_assumed(teller, "Players take their turns in the order of the report.");
        icu_change(seat, icu_expected(seat, true, run), run, "step 4");
    }
    tell_formula(teller, "step 6", "Rn",
                 shown_real(player->rating + player->change + player->bonus, 2),
                 "R + C + bonus = %d + %s + %d", player->rating,
                 shown_operand(shown_real(player->change, 2)).text, player->bonus);
}

static void tell_by_performance(const struct run *run, const struct seat *seat)
{
    const struct icu_plan *plan = seat->field->plan;
    const struct icu_player *player = icu_player_of(seat);
    struct teller *teller = run->teller;
    if (player->kind == ICU_PROVISIONAL)
        TELL_PLURAL(teller, NULL, player->old_games,
                    "The rating is provisional: %d, from %d game. It counts once in the mean.",
                    "The rating is provisional: %d, from %d games. It counts once for each of "
                    "them in the mean.",
                    player->rating, player->old_games);
    tell(teller, "step 1",
         "The new rating is the performance Rp, the mean worth of the games. Each is worth the "
         "opponent's figure, plus %d for a win and less %d for a loss.",
         plan->settings->performance.margin, plan->settings->performance.margin);
    if (player->has_performance)
        tell(teller, plan->has_bonuses ? "step 5" : "step 1",
             "Performances rest on each other, so all are worked out in sweeps. These are the "
             "figures of the last, sweep %d, in which none moved by %s or more.",
             plan->sweeps, shown_short(plan->settings->performance.tolerance_e4, 4).text);
    double performance = 0;
    if (!icu_performance(seat, run, &performance))
        tell(teller, "step 6",
             "No games link the player to anyone with a full or foreign rating, so the event "
             "changes nothing.");
}

static struct tally tally_of(const struct seat *seat)
{
    struct tally tally = {0};
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (side_is_played(&side))
            tally_game(&tally, seat, &side,
                       carried_to_whole(carried_e4(icu_player_of(side.opponent)->figure)), 0);
    }
    tally.expected_e2 = llround(icu_player_of(seat)->expected * 100);
    return tally;
}

/* Step 6, for a member who has a result. */
static void publish(struct run *run, const struct seat *seat, const struct standing *before)
{
    const struct icu_settings *settings = run->input->rules->settings;
    const struct icu_player *player = icu_player_of(seat);
    bool full = player->kind == ICU_FULL;
    double result = full ? player->rating + player->change + player->bonus : player->performance;
    int32_t rating = carried_to_whole(carried_e4(round(result)));
    struct tally tally = tally_of(seat);
    struct event_audit *audit = chain_count(run, seat, &tally);
    struct standing *standing = chain_standing(run);
    standing->rn_e4 = carried_e4(result);
    standing->fine_rating_e4 = rating * 10000;
    standing->k_e4 = player->k * 10000;
    if (!before->rating && !before->own[ICU_JOINED] && settings->joins_with_first_event)
        standing->own[ICU_JOINED] = seat->field->event->start;
    audit->before_e4 = player->rating * 10000;
    audit->after_e4 = rating * 10000;
    audit->change_e2 = player->kind == ICU_UNRATED ? 0 : (rating - player->rating) * 100;
    audit->performance_e2 = full ? 0 : carried_to_e2(standing->rn_e4);
    TELL_FIGURE(run->teller, "step 6", PHRASE("After"), shown_whole(rating),
                "the rating after this event, rounded to a whole number");
    IF_TOLD(run->teller, tell_event_change(run, seat));
    if (!full && standing->games >= settings->full_from_games)
        TELL(run->teller, "step 6", "With %d games, the rating is now full.", standing->games);
    if (full || standing->games >= settings->full_from_games)
        standing->marks |= MARK_ESTABLISHED;
    run->outcome->remark = NULL;
    run_publish(run, MAX(rating, settings->lowest_listed));
}

void icu_settle(struct run *run, const struct seat *seat, const struct standing *before)
{
    const struct icu_player *player = icu_player_of(seat);
    if (player->kind == ICU_FULL)
        IF_TOLD(run->teller, tell_full(run, seat, before));
    else
        IF_TOLD(run->teller, tell_by_performance(run, seat));
    if (player->has_performance)
        publish(run, seat, before);
    else if (!run->outcome->changed)
        run->outcome->remark = "are not rated: no games link them to a full or foreign rating";
}
