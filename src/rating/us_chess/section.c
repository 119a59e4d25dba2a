/* The rating of a US Chess section: its starts, its two passes and its floors. */
#include "rating/us_chess/us_chess.h"

/* What a player brings to a section. */
struct start {
    double r0;
    int32_t games; /* N */
};

static double converted(const struct us_settings *settings, int32_t fide, struct teller *teller)
{
    const struct us_conversion *piece = settings->start.fide.items;
    while (piece->up_to && fide > piece->up_to)
        piece++;
    double r0 = fmax(piece->slope_e4 / 1e4 * fide + piece->offset, settings->lowest);
    TELL_FORMULA(teller, "step 1", "R0", shown_real(r0, 2), "max(%d, %s × %d + %s)",
                 settings->lowest, shown_short(piece->slope_e4, 4).text, fide,
                 shown_operand(shown_whole(piece->offset)).text);
    return r0;
}

/* Step 1. `run` is NULL unless it is told. */
static struct start start_of(const struct seat *seat, const struct standing *before,
                             const struct run *run)
{
    const struct us_settings *settings = us_settings_of(seat);
    const struct entrant *entrant = seat_entrant(seat);
    struct teller *teller = run ? run->teller : NULL;
    if (before->rating) {
        TELL_FIGURE(teller, NULL, "R0", shown_short(before->fine_rating_e4, 4),
                    "the player's rating before this event");
        return (struct start){carried_rating(before),
                              before->marks & MARK_ESTABLISHED ? INT32_MAX : before->games};
    }
    struct counted_rating outside = outside_rating(entrant->outside, 1, ORIGIN_OUTSIDE);
    if (outside.rating) {
        int32_t games = settings->start.games[outside.source];
        TELL_FIGURE(teller, "step 1", "R0", shown_whole(outside.rating), "from %s",
                    origin_text(run, seat, outside));
        TELL_ASSUMED(teller, "The number of earlier games that such a rating stands for is %d.",
                     games);
        return (struct start){outside.source == SOURCE_FIDE
                                  ? converted(settings, outside.rating, teller)
                                  : outside.rating,
                              games};
    }
    /* The figure would tell a child's date of birth, and their own result hardly depends on it. */
    if (entrant->age)
        TELL(teller, "step 1", "An unrated player's R0 is %d for each year of age, up to %d.",
             settings->start.per_year, settings->start.highest);
    else
        TELL_FIGURE(teller, "step 1", "R0", shown_whole(settings->start.unknown),
                    "the start of an unrated player whose age is not known");
    return (struct start){entrant->age ? entrant->age : settings->start.unknown, 0};
}

/* A guest has one figure in all passes. */
static void seat_guest(struct seat *seat)
{
    const struct us_settings *settings = us_settings_of(seat);
    struct counted_rating rating = guest_rating(seat_entrant(seat), 1, true);
    if (rating.origin == ORIGIN_OUTSIDE && rating.source == SOURCE_FIDE)
        rating.rating = (int32_t)llround(converted(settings, rating.rating, NULL));
    seat->counts_at = rating;
    for (enum us_pass pass = 0; pass < US_PASSES; pass++)
        us_player_of(seat)->figures[pass] = strength_of(rating.rating, settings->scale);
}

/* `meetings` has a zero for each entrant, and is left so. */
static void seat_player(struct seat *seat, const struct standing *before, int32_t *meetings)
{
    const struct us_settings *settings = us_settings_of(seat);
    struct us_player *player = us_player_of(seat);
    struct start start = start_of(seat, before, NULL);
    seat->counts_at.rating = before->rating;
    player->old_games = start.games;
    player->record = COMPARE(before->own[US_RECORD], 0);
    player->effective_games = us_effective_games(settings, start.r0, start.games, NULL);
    player->figures[US_ESTIMATE] = player->figures[US_FIRST] =
        strength_of(start.r0, settings->scale);
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_counts(&side))
            continue;
        int32_t met = ++meetings[seat_index(side.opponent)];
        player->most_meetings = MAX(player->most_meetings, met);
        player->games++;
        player->half_points += side_half_points(&side);
    }
    for (uint32_t i = 0; i < seat->side_count; i++)
        if (seat_side(seat, i).opponent)
            meetings[seat_index(seat_side(seat, i).opponent)] = 0;
}

/* Steps 3 and 4: the result of one pass is the player's figure in the next. */
static void prepare_next_pass(const struct seat *seat, enum us_pass pass)
{
    const struct us_settings *settings = us_settings_of(seat);
    if (us_player_of(seat)->games > 0)
        us_player_of(seat)->figures[pass + 1] =
            strength_of(fmax(us_rate(seat, pass, NULL).rating, settings->lowest), settings->scale);
}

void us_plan_section(const struct rater *rater, struct field *field,
                     const struct standing *const *before)
{
    size_t count = field->event->entrant_count;
    struct us_plan *plan = NEW(rater->arena, struct us_plan);
    *plan = (struct us_plan){rater->input->rules->settings,
                             NEW_ARRAY(rater->arena, struct us_player, count)};
    field->plan = plan;
    int32_t *meetings = NEW_ARRAY(rater->arena, int32_t, count);
    for (size_t i = 0; i < count; i++)
        if (seats_guest(rater->input, &field->seats[i]))
            seat_guest(&field->seats[i]);
    for (size_t i = 0; i < count; i++)
        if (!seats_guest(rater->input, &field->seats[i]))
            seat_player(&field->seats[i], before[i], meetings);
    for (size_t i = 0; i < count; i++)
        if (plan->players[i].old_games == 0)
            prepare_next_pass(&field->seats[i], US_ESTIMATE);
    for (size_t i = 0; i < count; i++)
        prepare_next_pass(&field->seats[i], US_FIRST);
}

static void add_one(int32_t *count)
{
    *count = stored_figure(*count + 1LL);
}

/* Adds the section's games to the record of wins, draws and events. */
static struct tally count_games(const struct seat *seat, struct standing *standing)
{
    const struct us_player *player = us_player_of(seat);
    struct tally tally = {0};
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_counts(&side))
            continue;
        double figure = us_player_of(side.opponent)->figures[US_SECOND].rating;
        tally_game(&tally, seat, &side, stored_figure(llround(figure)), 0);
        if (side_half_points(&side) > 0)
            add_one(&standing->own[side_half_points(&side) == 2 ? US_WINS : US_DRAWS]);
    }
    if (player->games >= us_settings_of(seat)->earned.event_games)
        add_one(&standing->own[US_EVENTS]);
    int32_t record = (tally.half_points == 2 * tally.games) - (tally.half_points == 0);
    standing->own[US_RECORD] = player->old_games == 0 || player->record == record ? record : 0;
    return tally;
}

/* Step 6: the highest of the floors, where the rating is below it. */
static double floored(const struct us_settings *settings, const struct standing *standing,
                      double rating, struct teller *teller)
{
    const int32_t *own = standing->own;
    int64_t earned = settings->lowest + (int64_t)settings->earned.win * own[US_WINS] +
                     (int64_t)settings->earned.draw * own[US_DRAWS] +
                     (int64_t)settings->earned.event * own[US_EVENTS];
    int32_t absolute = stored_figure(MAX(MIN(earned, settings->earned.highest), settings->lowest));
    int32_t step = settings->peak.step;
    int32_t by_peak = step ? (standing->peak - settings->peak.below) / step * step : 0;
    by_peak = by_peak < settings->peak.lowest ? 0 : MIN(by_peak, settings->peak.highest);
    int32_t floor = MAX(absolute, MAX(by_peak, own[US_FLOOR]));
    if (rating >= floor)
        return rating;
    if (floor == own[US_FLOOR])
        TELL_FIGURE(teller, "step 6", "R", shown_whole(floor), "the floor that the office has set");
    else if (floor == by_peak)
        TELL_FIGURE(teller, "step 6", "R", shown_whole(floor),
                    "the floor of a player whose highest established rating is %d", standing->peak);
    else if (floor == settings->lowest)
        TELL_FIGURE(teller, "step 6", "R", shown_whole(floor), "the lowest rating that there is");
    else
        TELL_FORMULA(teller, "step 6", "R", shown_whole(floor),
                     "the floor for wins, draws and events = min(%d, %d + %d × %d + %d × %d + %d × "
                     "%d)",
                     settings->earned.highest, settings->lowest, settings->earned.win, own[US_WINS],
                     settings->earned.draw, own[US_DRAWS], settings->earned.event, own[US_EVENTS]);
    return floor;
}

static void tell_first_pass(const struct run *run, const struct seat *seat,
                            const struct standing *before)
{
    struct start start = start_of(seat, before, run);
    if (start.games > 0)
        us_effective_games(us_settings_of(seat), start.r0, start.games, run->teller);
    else
        tell_figure(run->teller, "step 2", "N′", shown_whole(0),
                    "with no earlier games, R0 has no weight in the player's own result");
    tell(run->teller, "step 4",
         "Everyone is rated twice, each time from R0. The first pass is against the opponents' "
         "ratings, and gave this player %s. The second is against their results of the first, "
         "which are the figures below.",
         shown_real(us_player_of(seat)->figures[US_SECOND].rating, 2).text);
}

void us_settle(struct run *run, const struct seat *seat, const struct standing *before)
{
    const struct us_settings *settings = run->input->rules->settings;
    IF_TOLD(run->teller, tell_first_pass(run, seat, before));
    struct us_result result = us_rate(seat, US_SECOND, run->teller ? run : NULL);
    struct standing *standing = chain_standing(run);
    if (!before->rating)
        standing->games = us_player_of(seat)->old_games;
    struct tally tally = count_games(seat, standing);
    tally.expected_e2 = llround(result.expected * 100);
    struct event_audit *audit = chain_count(run, seat, &tally);
    standing->k_e4 = stored_figure(llround(result.k * 1e4));
    standing->rn_e4 = standing->fine_rating_e4 =
        carried_e4(floored(settings, standing, result.rating, run->teller));
    standing->rating = carried_to_whole(standing->fine_rating_e4);
    if (us_is_established(settings, standing))
        standing->peak = MAX(standing->peak, standing->rating);
    audit->before_e4 = before->fine_rating_e4;
    audit->after_e4 = standing->fine_rating_e4;
    audit->change_e2 =
        before->rating ? carried_to_e2(audit->after_e4) - carried_to_e2(audit->before_e4) : 0;
    audit->performance_e2 = result.k == 0 ? carried_to_e2(carried_e4(result.rating)) : 0;
    TELL_FIGURE(run->teller, "step 6", PHRASE("After"), shown_short(standing->fine_rating_e4, 4),
                "the rating after this event, which is carried on as it is and rounded on lists");
    IF_TOLD(run->teller, tell_event_change(run, seat));
}
