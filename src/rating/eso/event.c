/* ESO: who counts as what in an event, which method the event gets, and what it gives a player. */
#include "rating/eso/eso.h"
#include "rating/guests.h"
#include "rating/tell_games.h"

#define FULL_SCORE_ASSUMED \
    PHRASE("A score of 100%% has a dp of %d, and a score of zero the same below; both count.")

/* The field of an event that may be a round robin. Other events have no plan. */
struct eso_plan {
    int64_t players; /* with a played game */
    int64_t rated;
    int64_t cycles;       /* how often every two met; 0 if the field is not complete */
    int64_t *half_points; /* for each entrant; -1 outside the field */
};

static bool is_listed(const struct eso_settings *settings, const struct participant *participant)
{
    return previous_standing(participant)->rating > settings->rated_above;
}

bool eso_is_foreigner(const struct eso_settings *settings, const struct participant *participant)
{
    return participant->foreign && !is_listed(settings, participant);
}

/* Β.2.α, β and Γ.2 */
struct counted_rating eso_period_rating(const struct eso_settings *settings,
                                        const struct participant *participant)
{
    const struct standing *previous = previous_standing(participant);
    if (is_listed(settings, participant))
        return (struct counted_rating){.rating = previous->rating, .origin = ORIGIN_PREVIOUS_LIST};
    if (!settings->admits_newcomers || previous->peak > settings->rated_above)
        return (struct counted_rating){0};
    return outside_rating(participant->outside_at_first_event, settings->rated_above + 1,
                          ORIGIN_OUTSIDE_NEWCOMER);
}

/* Β.2.ε and Γ.1.δ */
static bool is_in_event(const struct side *side)
{
    return side_is_played(side) && !seat_is_taken_out(side->opponent);
}

bool eso_may_be_round_robin(const struct event *event)
{
    return event->system == SYSTEM_UNSTATED || event->system == SYSTEM_ROUND_ROBIN ||
           event->system == SYSTEM_MATCH;
}

/* Fills in the field and its scores, and returns the number of sides played. */
static int64_t survey(const struct field *field, struct eso_plan *plan)
{
    int64_t sides = 0;
    for (size_t i = 0; i < field->event->entrant_count; i++) {
        const struct seat *seat = &field->seats[i];
        struct tally tally = {0};
        for (uint32_t j = 0; j < seat->side_count && !seat_is_taken_out(seat); j++) {
            struct side side = seat_side(seat, j);
            if (is_in_event(&side))
                tally_game(&tally, seat, &side, 0, 0);
        }
        plan->half_points[i] = tally.games ? tally.half_points : -1;
        plan->players += tally.games > 0;
        plan->rated += tally.games > 0 && seat->counts_at.rating;
        sides += tally.games;
    }
    return sides;
}

/* Whether no two players met more than `cycles` times. */
static bool nobody_met_more_often(const struct field *field, int64_t cycles, struct arena *arena)
{
    uint32_t *meetings = NEW_ARRAY(arena, uint32_t, field->event->entrant_count);
    for (size_t i = 0; i < field->event->entrant_count; i++) {
        const struct seat *seat = &field->seats[i];
        for (uint32_t j = 0; j < seat->side_count && !seat_is_taken_out(seat); j++) {
            struct side side = seat_side(seat, j);
            if (is_in_event(&side) && ++meetings[side.opponent - field->seats] > cycles)
                return false;
        }
        for (uint32_t j = 0; j < seat->side_count; j++) {
            struct side side = seat_side(seat, j);
            if (side.opponent)
                meetings[side.opponent - field->seats] = 0;
        }
    }
    return true;
}

/* Β.1 and Β.2.δα. A field is complete if its games would fill whole cycles and no pair has more
 * than its share of them. */
static void plan_event(const struct eso_settings *settings, struct field *field,
                       struct arena *arena)
{
    struct eso_plan *plan = NEW(arena, struct eso_plan);
    plan->half_points = NEW_ARRAY(arena, int64_t, field->event->entrant_count);
    int64_t sides = survey(field, plan);
    int64_t sides_in_cycle = plan->players * (plan->players - 1);
    if (sides_in_cycle > 0 && sides % sides_in_cycle == 0 &&
        nobody_met_more_often(field, sides / sides_in_cycle, arena))
        plan->cycles = sides / sides_in_cycle;
    if ((plan->cycles || field->event->system != SYSTEM_UNSTATED) &&
        plan->rated * 100 < plan->players * settings->rated_percent)
        field->unrated = settings->too_few_rated;
    field->plan = plan;
}

bool eso_seat(const struct period_input *input, struct field *field, struct arena *arena,
              struct error *err)
{
    (void)err;
    const struct eso_settings *settings = input->rules->settings;
    for (size_t i = 0; i < field->event->entrant_count; i++) {
        const struct entrant *entrant = &field->event->entrants[i];
        const struct participant *participant = &input->participants[entrant->participant];
        field->seats[i].counts_at = eso_is_foreigner(settings, participant)
                                        ? guest_rating(entrant, settings->rated_above + 1,
                                                       settings->report_rates_foreigners)
                                        : eso_period_rating(settings, participant);
    }
    if (eso_may_be_round_robin(field->event))
        plan_event(settings, field, arena);
    return true;
}

static void tell_method(const struct run *run, const struct field *field)
{
    const struct eso_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    const struct eso_plan *plan = field->plan;
    enum event_system system = field->event->system;
    const char *stated = translate(teller->language, system_names[system]);
    if (plan && field->unrated) {
        tell(teller, "Β.2.δα",
             "Not rated: it is a round robin or match in which %s of %s players "
             "are rated, and that is under %d%%.",
             shown_whole(plan->rated).text, shown_whole(plan->players).text,
             settings->rated_percent);
    } else if (plan && plan->cycles) {
        struct shown players = shown_whole(plan->players);
        const char *met = SAY_PLURAL(teller, plan->cycles, "every two of the %s players met once",
                                     "every two of the %s players met %s times", players.text,
                                     shown_whole(plan->cycles).text);
        const char *report =
            system ? SAY(teller, "The report gives its system as %s, and %s.", stated, met)
                   : SAY(teller, "The report names no system, and %s.", met);
        tell(teller, "Β.1.β", "Method: round robin. %s Rated players: %s, which is at least %d%%.",
             report, shown_whole(plan->rated).text, settings->rated_percent);
    } else if (plan && system) {
        tell(teller, "Β.1.α",
             "Method: Swiss type. The report gives its system as %s, and its players did not all "
             "meet equally often.",
             stated);
    } else if (system) {
        tell(teller, "Β.1.α", "Method: Swiss type. The report gives its system as %s.", stated);
    } else {
        tell(teller, "Β.1.α",
             "Method: Swiss type. The report names no system, and its players did not all meet "
             "equally often.");
    }
    if (system == SYSTEM_UNSTATED)
        tell_assumed(teller, "An event of no stated system is a round robin if all its players met "
                             "equally often, and of Swiss type if not.");
    else if (system == SYSTEM_KNOCKOUT)
        tell_assumed(teller, "A knock-out is of Swiss type.");
    else if (plan && !plan->cycles && !field->unrated)
        tell_assumed(teller, "A round robin with games missing is of Swiss type.");
}

int32_t eso_within_cap(const struct eso_settings *settings, int32_t rating, int32_t ro)
{
    if (!ro || !settings->difference_cap)
        return rating;
    return MIN(MAX(rating, ro - settings->difference_cap), ro + settings->difference_cap);
}

/* Starts the table of games, with the assumption that any of its ratings rests on. */
static void tell_table_of_games(const struct run *run, const struct seat *seat,
                                const char *const *columns)
{
    tell_games(run, seat, NULL, columns);
    for (uint32_t i = 0; i < seat->side_count; i++) {
        const struct seat *opponent = seat_side(seat, i).opponent;
        if (opponent && opponent->counts_at.origin == ORIGIN_REPORT)
            tell_assumed(run->teller, "Where no FIDE rating of a foreigner is on record, the "
                                      "rating in the report stands for it.");
    }
}

/* Whether the game is left out under either method; if so, it is told. */
static bool is_left_out(const struct run *run, const struct seat *seat, const struct side *side)
{
    if (!side_is_played(side))
        TELL_UNCOUNTED(run, seat, side, NULL, "Β.2.ε");
    else if (seat_is_taken_out(side->opponent))
        TELL_UNCOUNTED(run, seat, side, SAY(run->teller, "a foreigner with no rating"), "Γ.1.δ");
    return !is_in_event(side);
}

static const char *cap_note(const struct run *run, int32_t rating, int32_t used)
{
    const struct eso_settings *settings = run->input->rules->settings;
    return used == rating ? NULL
                          : arena_format(run->arena, "Ro %c %d [Β.2.γβ]", used < rating ? '+' : '-',
                                         settings->difference_cap);
}

/* Β.2.γ and δ: the games against rated opponents. */
static struct tally swiss_games(const struct run *run, const struct seat *seat)
{
    const struct eso_settings *settings = run->input->rules->settings;
    int32_t ro = seat->counts_at.rating;
    struct tally tally = {0};
    IF_TOLD(run->teller, tell_table_of_games(run, seat, CELLS(PHRASE("Used"))));
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (is_left_out(run, seat, &side))
            continue;
        int32_t rating = side.opponent->counts_at.rating;
        if (!rating) {
            TELL_UNCOUNTED(run, seat, &side, SAY(run->teller, "unrated opponent"),
                           ro ? "Β.2.γα" : "Β.2.δβ");
            continue;
        }
        int32_t used = eso_within_cap(settings, rating, ro);
        tally_game(&tally, seat, &side, used, 0);
        TELL_GAME(run, seat, &side, CELLS(shown_whole(used).text), cap_note(run, rating, used));
    }
    TELL_TOTALS(run, &tally, CELLS("", shown_whole(tally.opponents_sum).text));
    return tally;
}

/* Β.5.α: all games. */
static struct tally round_robin_games(const struct run *run, const struct seat *seat)
{
    struct tally tally = {0};
    IF_TOLD(run->teller, tell_table_of_games(run, seat, NULL));
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (is_left_out(run, seat, &side))
            continue;
        if (seat->field->unrated) {
            TELL_UNCOUNTED(run, seat, &side, SAY(run->teller, "the event is not rated"), NULL);
            continue;
        }
        tally_game(&tally, seat, &side, 0, 0);
        TELL_GAME(run, seat, &side, NULL,
                  side.opponent->counts_at.rating ? NULL : SAY(run->teller, "unrated"));
    }
    TELL_TOTALS(run, &tally, NULL);
    return tally;
}

/* Β.5.βα: Ra as the player sees it, in an event of `games` games each. */
static struct ratio round_robin_ra(const struct run *run, const struct seat *own, int64_t games)
{
    const struct eso_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    const struct field *field = own->field;
    const struct eso_plan *plan = field->plan;
    int64_t m = plan->players - 1;
    int64_t ratings = 0;
    int64_t dps = 0;
    TELL(teller, "Β.5.βα",
         "Each player has m = %s and n = %s. The rated players, with p = points / n:",
         SAY_PLURAL(teller, m, "%s opponent", "%s opponents", shown_whole(m).text),
         SAY_PLURAL(teller, games, "%s game", "%s games", shown_whole(games).text));
    TELL_ASSUMED(teller, "p is rounded to hundredths, halves up, before it is used.");
    IF_TOLD(teller, tell_table(teller, PHRASE("Points"), PHRASE("Player"),
                               CELLS("p", "dp", PHRASE("Rating"), PHRASE("Used"))));
    for (size_t i = 0; i < field->event->entrant_count; i++) {
        int32_t rating = field->seats[i].counts_at.rating;
        if (!rating || plan->half_points[i] < 0)
            continue;
        int32_t used = eso_within_cap(settings, rating, own->counts_at.rating);
        int32_t p_e2 = tables_fraction_e2(plan->half_points[i], games);
        int32_t dp = tables_dp(&settings->tables, p_e2);
        ratings += used;
        dps += dp;
        if (teller) {
            struct explanation_row *row =
                tell_player_row(run, &field->seats[i], shown_points(plan->half_points[i]).text,
                                CELLS(shown_fixed(p_e2, 2).text, shown_signed(dp, 0).text,
                                      shown_whole(rating).text, shown_whole(used).text));
            row->note = text_or(cap_note(run, rating, used), row->note);
        }
    }
    IF_TOLD(teller,
            tell_total_row(teller, "",
                           CELLS("", shown_signed(dps, 0).text, "", shown_whole(ratings).text)));
    struct ratio rra = ratio_of(ratings, plan->rated);
    struct ratio dpa = ratio_of(dps, plan->rated);
    struct ratio ra = ratio_sub(rra, ratio_mul(dpa, ratio_of(m, m + 1)));
    TELL_FORMULA(teller, "Β.5.βα.i", "Rra", shown_ratio(rra), "%s / %s", shown_whole(ratings).text,
                 shown_whole(plan->rated).text);
    TELL_FORMULA(teller, "Β.5.βα.ii", "dpa", shown_ratio(dpa), "%s / %s", shown_whole(dps).text,
                 shown_whole(plan->rated).text);
    for (size_t i = 0; teller && i < field->event->entrant_count; i++)
        if (field->seats[i].counts_at.rating && plan->half_points[i] >= 0 &&
            tables_fraction_e2(plan->half_points[i], games) % 100 == 0)
            tell_assumed(teller, FULL_SCORE_ASSUMED, settings->tables.dp_of_full_score);
    TELL_FORMULA(teller, "Β.5.βα.iii", "Ra", shown_ratio(ra),
                 "Rra - dpa × m/(m+1) = %s - %s × %s/%s", shown_ratio(rra).text,
                 shown_operand(shown_ratio(dpa)).text, shown_whole(m).text,
                 shown_whole(m + 1).text);
    return ra;
}

/* Β.4.β and Β.5.δ: the score expected against Rc, and with it ΔW. */
static void expect(const struct run *run, const struct seat *seat, struct ratio rc,
                   bool round_robin, struct tally *tally)
{
    const struct eso_settings *settings = run->input->rules->settings;
    const struct eso_plan *plan = seat->field->plan;
    int32_t p_e2 = tables_expected_against(&settings->tables, "Ro", seat->counts_at.rating, rc,
                                           run->teller, round_robin ? "Β.5.δ.iii" : "Β.4.βγ");
    tally->expected_e2 = tally->games * p_e2;
    TELL_FORMULA(run->teller, round_robin ? "Β.5.δ.iv" : "Β.4.βε", "ΔW",
                 shown_signed(tally_delta_e2(tally), 2), "W - n × P = %s - %s × %s",
                 shown_points(tally->half_points).text, shown_whole(tally->games).text,
                 shown_fixed(p_e2, 2).text);
    if (round_robin && plan->cycles > 1)
        TELL_ASSUMED(run->teller, "With several cycles, P is multiplied by the number of games, "
                                  "not of opponents.");
}

/* Β.4.α and Β.5.γ: Rnc from the mean `base`. `m` is the opponents in a round robin, else 0. */
static int64_t performance_e2(const struct run *run, const struct tally *tally, struct ratio base,
                              int64_t m)
{
    const struct eso_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    int64_t above_half = tally->half_points - tally->games;
    struct ratio rnc;
    if (above_half >= 0) {
        rnc = ratio_add(base, ratio_of(above_half * settings->half_point_bonus_e2, 100));
        TELL_FORMULA(teller, m ? "Β.5.γ.αγ" : "Β.4.αγ", "Rnc", shown_ratio(rnc),
                     "%s + %s for each half point above 50%% = %s + %s × %s", m ? "Ra" : "Rc",
                     shown_short(settings->half_point_bonus_e2, 2).text, shown_ratio(base).text,
                     shown_short(settings->half_point_bonus_e2, 2).text,
                     shown_whole(above_half).text);
    } else {
        const char *paragraph = m ? "Β.5.γ.αδ" : "Β.4.αδ";
        int32_t dp = tables_dp_of_score(&settings->tables, tally->half_points, tally->games, teller,
                                        paragraph);
        if (teller && tables_fraction_e2(tally->half_points, tally->games) == 0)
            tell_assumed(teller, FULL_SCORE_ASSUMED, settings->tables.dp_of_full_score);
        rnc = ratio_add(base, m ? ratio_of(dp * m, m + 1) : ratio_whole(dp));
        TELL_FORMULA(teller, paragraph, "Rnc", shown_ratio(rnc), "%s = %s - %d%s",
                     m ? "Ra + dp × m/(m+1)" : "Rc + dp", shown_ratio(base).text, -dp,
                     m ? arena_format(run->arena, " × %d/%d", (int)m, (int)m + 1) : "");
    }
    int64_t rounded = ratio_round_half_up(rnc, 100);
    if (teller && !ratio_is_exact(rnc, 100)) {
        tell_figure(teller, NULL, "Rnc", shown_fixed(rounded, 2), "rounded to hundredths");
        tell_assumed(teller, "Rnc is rounded to hundredths, halves up.");
    }
    return rounded;
}

/* Β.4: the mean that the player is measured against. */
static struct ratio swiss_rc(const struct run *run, const struct seat *seat,
                             const struct tally *tally)
{
    TELL_MEAN(run, tally, seat->counts_at.rating ? "Β.4.βα" : "Β.4.αα");
    return tally_mean(tally);
}

/* Β.5: likewise. For an unrated player it is Ra itself. */
static struct ratio round_robin_rc(const struct run *run, const struct seat *seat,
                                   const struct tally *tally, int64_t m)
{
    int32_t ro = seat->counts_at.rating;
    struct ratio ra = round_robin_ra(run, seat, tally->games);
    if (!ro)
        return ra;
    struct ratio rc =
        ratio_mul(ratio_sub(ratio_mul(ra, ratio_whole(m + 1)), ratio_whole(ro)), ratio_of(1, m));
    TELL_FORMULA(run->teller, "Β.5.δ.ii", "Rc", shown_ratio(rc),
                 "(Ra × (m+1) - Ro) / m = (%s × %s - %d) / %s", shown_ratio(ra).text,
                 shown_whole(m + 1).text, ro, shown_whole(m).text);
    return rc;
}

struct eso_result eso_rate_event(const struct run *run, const struct seat *seat)
{
    const struct eso_settings *settings = run->input->rules->settings;
    const struct eso_plan *plan = seat->field->plan;
    bool rated = seat->counts_at.rating;
    int64_t m = plan && (plan->cycles || seat->field->unrated) ? plan->players - 1 : 0;
    TELL_EVENT(run, seat);
    IF_TOLD(run->teller, tell_method(run, seat->field));
    struct eso_result result = {.tally = m ? round_robin_games(run, seat) : swiss_games(run, seat)};
    if (result.tally.games == 0)
        return result;
    if (!rated && result.tally.half_points == 0 && !(m && settings->round_robin_zero_counts)) {
        TELL(run->teller, "Β.4.αε",
             "With a score of zero, these games do not count for an "
             "unrated player.");
        return (struct eso_result){0};
    }
    struct ratio rc =
        m ? round_robin_rc(run, seat, &result.tally, m) : swiss_rc(run, seat, &result.tally);
    if (rated)
        expect(run, seat, rc, m > 0, &result.tally);
    else
        result.rnc_e2 = performance_e2(run, &result.tally, rc, m);
    struct event_audit *audit = seat_record(seat, &result.tally);
    audit->rc_e2 = stored_figure(ratio_round_half_up(rc, 100));
    audit->performance_e2 = stored_figure(result.rnc_e2);
    return result;
}
