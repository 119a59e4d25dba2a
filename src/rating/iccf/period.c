/* ICCF: from a player's games to the new rating. */
#include <stdlib.h>

#include "rating/iccf/iccf.h"
#include "rating/tell_games.h"

static struct ratio on_slope(const struct iccf_slope *slope, const char *name, const char *variable,
                             int32_t x, struct teller *teller)
{
    int64_t divisor = slope->divisor;
    int64_t line = slope->base_e2 * divisor - x * 100LL;
    int64_t held = MIN(MAX(line, slope->lowest_e2 * divisor), slope->highest_e2 * divisor);
    struct ratio value = ratio_of(held, divisor * 100);
    if (held == line)
        TELL_FORMULA(teller, "9", name, shown_ratio(value), "%s - %s / %d = %s - %d / %d",
                     shown_short(slope->base_e2, 2).text, variable, slope->divisor,
                     shown_short(slope->base_e2, 2).text, x, slope->divisor);
    else
        TELL_FIGURE(teller, "9", name, shown_ratio(value),
                    held > line ? PHRASE("its lowest value, as %s - %d / %d is less")
                                : PHRASE("its highest value, as %s - %d / %d is more"),
                    shown_short(slope->base_e2, 2).text, x, slope->divisor);
    return value;
}

int32_t iccf_k_e4(const struct iccf_settings *settings, const struct standing *standing,
                  struct teller *teller)
{
    struct ratio r = on_slope(&settings->r, "r", "R0", standing->rating, teller);
    struct ratio g = on_slope(&settings->g, "g", "gn", standing->games, teller);
    int32_t k_e4 = (int32_t)ratio_round_half_up(ratio_mul(r, g), 10000);
    TELL_FORMULA(teller, "9", "k", shown_short(k_e4, 4), "r × g, to four decimals = %s × %s",
                 shown_ratio(r).text, shown_ratio(g).text);
    TELL_ASSUMED(teller, "The formula for g, and rounding k to four decimals, are from a later "
                         "edition of ICCF's rules.");
    return k_e4;
}

/* 5: Rp over these games. */
static struct ratio performance(const struct run *run, const struct pooled_games *games)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    struct ratio rc = ratio_of(games->opponents_sum_e2, games->games * 100LL);
    TELL_FORMULA(teller, "5", "Rc", shown_ratio(rc), "the opponents' mean = %s / %d",
                 shown_short(games->opponents_sum_e2, 2).text, games->games);
    int32_t dp =
        tables_dp_of_score(&settings->tables, games->half_points, games->games, teller, "5");
    int64_t p_e2 = tables_fraction_e2(games->half_points, games->games);
    int64_t f_e6 = settings->squared_e2 * p_e2 * p_e2 + settings->linear_e2 * p_e2 * 100 +
                   settings->constant_e2 * 10000LL;
    TELL_TERM(teller, "%s × %s²", shown_short(settings->squared_e2, 2).text,
              shown_fixed(p_e2, 2).text);
    TELL_TERM(teller, "%s × %s", shown_short(settings->linear_e2, 2).text,
              shown_fixed(p_e2, 2).text);
    TELL_TERM(teller, "%s", shown_short(settings->constant_e2, 2).text);
    TELL_FORMULA(teller, "5", "F", shown_short(f_e6, 6), "%s", tell_terms(teller));
    struct ratio rp = ratio_add(rc, ratio_of(dp * f_e6, 1000000));
    TELL_FORMULA(teller, "5", "Rn", shown_ratio(rp), "Rc + dp × F = %s + %s × %s",
                 shown_ratio(rc).text, shown_operand(shown_whole(dp)).text,
                 shown_operand(shown_short(f_e6, 6)).text);
    return rp;
}

static struct pooled_games pooled(const struct run *run, const struct tally *period)
{
    return (struct pooled_games){run->input->period.last, stored_figure(period->games),
                                 stored_figure(period->half_points), period->opponents_sum * 100};
}

static struct pooled_games earlier_games(const struct run *run)
{
    const struct standing *previous = run->previous;
    if (previous->pool_count > 0)
        return previous->pool[0];
    int32_t games = previous->rating ? previous->games : 0;
    return (struct pooled_games){
        .games = games, .half_points = games, .opponents_sum_e2 = previous->rating * 100LL * games};
}

/* 14 and 15. The standing carries all games as one sum, until the rating is fixed. */
static struct ratio rate_provisional(struct run *run, const struct tally *period)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    struct standing *standing = &run->outcome->standing;
    struct pooled_games earlier = earlier_games(run);
    struct pooled_games all = pooled(run, period);
    all.games += earlier.games;
    all.half_points += earlier.half_points;
    all.opponents_sum_e2 += earlier.opponents_sum_e2;
    if (run->teller && earlier.games) {
        tell(run->teller, "15",
             "Earlier periods add %s points in %s, with opponents' "
             "ratings that sum to %s. That makes %s points in %d games.",
             shown_points(earlier.half_points).text,
             SAY_PLURAL(run->teller, earlier.games, "%s game", "%s games",
                        shown_whole(earlier.games).text),
             shown_short(earlier.opponents_sum_e2, 2).text, shown_points(all.half_points).text,
             all.games);
        if (run->previous->pool_count == 0)
            tell_assumed(run->teller, "Earlier games whose results are not known count as an even "
                                      "score against opponents of the player's own rating.");
    }
    if (standing->games < settings->fixed_games) {
        standing->pool = arena_copy(run->arena, &all, sizeof all);
        standing->pool_count = 1;
    }
    return performance(run, &all);
}

/* 10: f on the rule file's curve, which is level beyond both ends. */
static int32_t f_on_curve_e4(const struct iccf_settings *settings, int64_t q_e2,
                             struct teller *teller)
{
    const struct iccf_point *to = settings->curve.items;
    const struct iccf_point *last = to + settings->curve.count - 1;
    if (q_e2 <= to->q_e2 || q_e2 >= last->q_e2) {
        const struct iccf_point *end = q_e2 <= to->q_e2 ? to : last;
        TELL_FIGURE(teller, "10", "f", shown_short(end->f_e4, 4),
                    q_e2 <= to->q_e2 ? PHRASE("its value for a q of %s or less")
                                     : PHRASE("its value for a q of %s or more"),
                    shown_fixed(end->q_e2, 2).text);
        return end->f_e4;
    }
    while (to->q_e2 < q_e2)
        to++;
    const struct iccf_point *from = to - 1;
    struct ratio rise =
        ratio_of((to->f_e4 - from->f_e4) * (q_e2 - from->q_e2), to->q_e2 - from->q_e2);
    int32_t f_e4 = from->f_e4 + (int32_t)ratio_round_half_up(rise, 1);
    TELL_FORMULA(teller, "10", "f", shown_short(f_e4, 4),
                 "the curve at q, to four decimals = %s + %s × (%s - %s) / %s",
                 shown_short(from->f_e4, 4).text,
                 shown_operand(shown_short(to->f_e4 - from->f_e4, 4)).text,
                 shown_fixed(q_e2, 2).text, shown_fixed(from->q_e2, 2).text,
                 shown_fixed(to->q_e2 - from->q_e2, 2).text);
    return f_e4;
}

/* 10: q, or -1 if the expected score is certain and q has no value. */
static int64_t significance_e2(const struct run *run, const struct tally *period)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    TELL_MEAN(run, period, "10");
    int64_t p_e2 = tables_expected_against(&settings->tables, "R0", run->previous->rating,
                                           tally_mean(period), run->teller, "10");
    int64_t variance_e4 = period->games * p_e2 * (100 - p_e2);
    if (variance_e4 == 0) {
        TELL(run->teller, "10", "With that P, q is beyond any bound.");
        return -1;
    }
    int64_t delta_e2 = llabs(tally_delta_e2(period));
    int64_t q_e2 = ratio_root_half_up(ratio_of(delta_e2 * delta_e2, variance_e4), 100);
    TELL_FORMULA(run->teller, "10", "q", shown_fixed(q_e2, 2),
                 "|ΣΔW| / √(n × P × (1 - P)), to hundredths = %s / √(%s × %s × %s)",
                 shown_fixed(delta_e2, 2).text, shown_whole(period->games).text,
                 shown_fixed(p_e2, 2).text, shown_fixed(100 - p_e2, 2).text);
    TELL_ASSUMED(run->teller, "q is rounded to hundredths, halves up.");
    return q_e2;
}

/* 10 and 19 */
static int32_t significance_factor_e4(struct run *run, const struct tally *period)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    int64_t q_e2 = significance_e2(run, period);
    run->outcome->standing.own[ICCF_Q_E2] = stored_figure(MAX(q_e2, 0));
    day last_game = run->previous->last_game;
    if (settings->return_years && last_game &&
        period->first_game >= day_add_months(last_game, 12 * settings->return_years)) {
        TELL_FIGURE(run->teller, "19", "f", shown_short(settings->return_f_e4, 4),
                    "whatever q is, as %d years or more lie between the games of %s and %s",
                    settings->return_years, day_text(last_game).text,
                    day_text(period->first_game).text);
        return settings->return_f_e4;
    }
    int32_t f_e4 = f_on_curve_e4(settings, q_e2 < 0 ? INT32_MAX : q_e2, run->teller);
    if (f_e4 != 10000) {
        run->outcome->remark = "have an f other than 1, from the rule file's assumed curve";
        TELL_ASSUMED(run->teller, "ICCF's formula from q to f is not known. The rule file's curve "
                                  "is assumed, so this rating can differ from ICCF's own.");
    }
    return f_e4;
}

/* 6, 7 and 16 */
static struct ratio rate_fixed(struct run *run, const struct tally *period, int32_t k_e4)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    struct standing *standing = &run->outcome->standing;
    int64_t delta_e2 = tally_delta_e2(period);
    standing->k_e4 = k_e4;
    standing->sum_delta_e2 = stored_figure(delta_e2);
    bool many = period->games * k_e4 > settings->most_k_times_games * 10000LL;
    TELL_FORMULA(teller, "6", "ΣΔW", shown_signed(delta_e2, 2), "W - ΣWe = %s - %s",
                 shown_points(period->half_points).text, shown_fixed(period->expected_e2, 2).text);
    TELL(teller, "16",
         many ? PHRASE("n × k = %s × %s = %s, which is above %d, so the rating is the performance "
                       "in this period alone.")
              : PHRASE("n × k = %s × %s = %s, which is not above %d, so the changes are added up."),
         shown_whole(period->games).text, shown_short(k_e4, 4).text,
         shown_short(period->games * k_e4, 4).text, settings->most_k_times_games);
    if (many) {
        struct pooled_games games = pooled(run, period);
        return performance(run, &games);
    }
    TELL_FORMULA(teller, "7", "ΣΔR", shown_short(k_e4 * delta_e2, 6), "k × ΣΔW = %s × %s",
                 shown_short(k_e4, 4).text, shown_operand(shown_fixed(delta_e2, 2)).text);
    TELL_ASSUMED(teller, "For each game, ΔR = k × ΔW.");
    standing->own[ICCF_F_E4] = significance_factor_e4(run, period);
    int64_t factor_e8 = (int64_t)standing->own[ICCF_F_E4] * k_e4;
    for (const struct seat *seat = run->seats; seat; seat = seat->next)
        seat_audit(seat)->change_e2 = stored_figure(
            ratio_round_half_away(ratio_of(factor_e8 * seat_delta_e2(seat), 100000000), 1));
    const int64_t e10 = 10000000000;
    struct ratio rn = ratio_of(standing->ro * e10 + factor_e8 * delta_e2, e10);
    TELL_FORMULA(teller, "6", "Rn", shown_ratio(rn), "R0 + f × ΣΔR = %d + %s × %s", standing->ro,
                 shown_short(standing->own[ICCF_F_E4], 4).text,
                 shown_operand(shown_short(k_e4 * delta_e2, 6)).text);
    return rn;
}

static void tell_start(const struct run *run, bool fixed)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    const struct standing *previous = run->previous;
    if (previous->rating)
        tell_figure(
            run->teller, "6", "R0", shown_whole(previous->rating), "the rating as of %s",
            origin_text(run, NULL, (struct counted_rating){.origin = ORIGIN_PREVIOUS_LIST}));
    else
        tell(run->teller, "14", "The player has no rating yet.");
    struct shown games = shown_whole(previous->games);
    if (!fixed)
        tell_figure(
            run->teller, "15", "gn", games,
            "the games rated so far; under %d, the rating is the performance over all games",
            settings->fixed_games);
    else if (run->input->games_assumed)
        tell_figure(run->teller, "16", "gn", games,
                    "assumed, since a report gives no count of games; from %d, a rating is fixed",
                    settings->fixed_games);
    else
        tell_figure(run->teller, "16", "gn", games,
                    "the games rated so far; from %d, a rating is fixed", settings->fixed_games);
}

void iccf_rate(struct run *run)
{
    const struct iccf_settings *settings = run->input->rules->settings;
    const struct standing *previous = run->previous;
    bool fixed = previous->rating && previous->games >= settings->fixed_games;
    IF_TOLD(run->teller, tell_start(run, fixed));
    int32_t k_e4 = fixed && run->seats ? iccf_k_e4(settings, previous, run->teller) : 0;
    struct tally period = {0};
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        struct tally tally = iccf_rate_event(run, seat, k_e4);
        tally_add(&period, &tally);
    }
    TELL_SECTION(run->teller, "The period");
    if (period.games == 0) {
        TELL_NO_GAMES(run);
        return;
    }
    TELL_FIGURE(run->teller, "12", "n", shown_whole(period.games),
                "the games counted, with W = %s points and opponents' ratings that sum to %s",
                shown_points(period.half_points).text, shown_whole(period.opponents_sum).text);
    struct standing *standing = run_new_standing(run, &period);
    standing->games = stored_figure(standing->games + period.games);
    standing->ro = previous->rating;
    struct ratio rn = fixed ? rate_fixed(run, &period, k_e4) : rate_provisional(run, &period);
    standing->rn_e4 = stored_figure(ratio_round_half_up(rn, 10000));
    int64_t rating = ratio_round_half_up(rn, 1);
    TELL(run->teller, "17", "Rounded to a whole number, that is %s.", shown_whole(rating).text);
    run_publish(run, rating);
}
