/* The ICU's formulas for one player in one event. */
#include "rating/icu/icu.h"

static int32_t day_of_year(day when)
{
    return when - day_of(date_of(when).year, 1, 1);
}

bool icu_within_years(const struct icu_settings *settings, day from, day to, int32_t years)
{
    int32_t whole = date_of(to).year - date_of(from).year;
    return (whole - years) * settings->k.year_days + day_of_year(to) - day_of_year(from) < 0;
}

int32_t icu_k(const struct icu_settings *settings, const struct seat *seat,
              const struct standing *before, int32_t rating, struct teller *teller)
{
    day start = seat->field->event->start;
    day joined = before->own[ICU_JOINED];
    int32_t age = seat_entrant(seat)->age;
    int32_t taken = start <= before->own[ICU_TAKEN_K_UNTIL] ? before->own[ICU_TAKEN_K] : 0;
    if (rating >= settings->k.top_from) {
        TELL_FIGURE(teller, "K", "K", shown_whole(settings->k.top), "the rating is %d or more",
                    settings->k.top_from);
        return settings->k.top;
    }
    if (age == ICU_JUNIOR) {
        TELL_FIGURE(teller, "K", "K", shown_whole(settings->k.junior),
                    "the player was younger than %d on the event's first day",
                    settings->k.junior_age);
        return settings->k.junior;
    }
    if ((!age && taken == settings->k.junior) || (!joined && taken == settings->k.new_member)) {
        TELL_FIGURE(teller, "K", "K", shown_whole(taken), "as a taken-over list gave it");
        TELL_ASSUMED(teller, "For %d months, a taken-over K stands in for a missing date.",
                     settings->k.taken_months);
        return taken;
    }
    if (joined && icu_within_years(settings, joined, start, settings->k.new_member_years)) {
        TELL_FIGURE(teller, "K", "K", shown_whole(settings->k.new_member),
                    "the player had been a member for less than %d years",
                    settings->k.new_member_years);
        return settings->k.new_member;
    }
    TELL_FIGURE(teller, "K", "K", shown_whole(settings->k.otherwise),
                "the rating is under %d, and the player is not known to be younger than %d or a "
                "member for less than %d years",
                settings->k.top_from, settings->k.junior_age, settings->k.new_member_years);
    return settings->k.otherwise;
}

/* A row of the table, with the opponent's figure and what the game gives. */
static void tell_against(const struct run *run, const struct seat *seat, const struct side *side,
                         double figure, struct shown gives)
{
    const struct icu_player *opponent = icu_player_of(side->opponent);
    const char *note = NULL;
    if (opponent->kind < ICU_FULL)
        note = SAY(run->teller, "the figure is a performance");
    else if (figure != opponent->rating)
        note = SAY(run->teller, "the figure includes a bonus");
    tell_game(run, seat, side, CELLS(shown_real(figure, 2).text, gives.text), note);
}

static void tell_performance(const struct run *run, const struct seat *seat, double sum,
                             int32_t games, double performance)
{
    const struct icu_player *player = icu_player_of(seat);
    tell_sum(run, games, player->half_points, shown_real(sum, 2));
    if (player->old_games)
        tell_formula(run->teller, "step 1", "Rp", shown_real(performance, 2),
                     "(%s + %d × %s) / (%d + %d)", shown_real(sum, 2).text, player->old_games,
                     shown_operand(shown_whole(player->rating)).text, games, player->old_games);
    else
        tell_formula(run->teller, "step 1", "Rp", shown_real(performance, 2), "%s / %d",
                     shown_real(sum, 2).text, games);
}

bool icu_performance(const struct seat *seat, const struct run *run, double *performance)
{
    const struct icu_player *player = icu_player_of(seat);
    int32_t margin = icu_settings_of(seat)->performance.margin;
    double sum = 0;
    int32_t games = 0;
    if (run)
        tell_games(run, seat, "step 1", CELLS(PHRASE("Figure"), PHRASE("Worth")));
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        const struct icu_player *opponent =
            side_is_played(&side) ? icu_player_of(side.opponent) : NULL;
        if (!opponent || !opponent->has_figure) {
            if (run)
                tell_uncounted(run, seat, &side,
                               opponent ? SAY(run->teller, "the opponent has no figure") : NULL,
                               NULL);
            continue;
        }
        double worth = opponent->figure + (side_half_points(&side) - 1) * margin;
        sum += worth;
        games++;
        if (run)
            tell_against(run, seat, &side, opponent->figure, shown_real(worth, 2));
    }
    if (games == 0)
        return false;
    *performance =
        (sum + (double)player->old_games * player->rating) / ((double)games + player->old_games);
    if (run)
        tell_performance(run, seat, sum, games, *performance);
    return true;
}

double icu_expected(const struct seat *seat, bool again, const struct run *run)
{
    const struct icu_player *player = icu_player_of(seat);
    struct strength own = player->stages[ICU_PERFORMED];
    double sum = 0;
    if (run)
        tell_games(run, seat, again ? "step 4" : "step 2", CELLS(PHRASE("Figure"), "E"));
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_is_played(&side)) {
            if (run)
                tell_uncounted(run, seat, &side, NULL, NULL);
            continue;
        }
        enum icu_stage stage = side.opponent < seat ? ICU_RENEWED : ICU_RAISED;
        struct strength figure =
            icu_player_of(side.opponent)->stages[again ? stage : ICU_PERFORMED];
        double expected = logistic_expected(own, figure);
        sum += expected;
        if (run)
            tell_against(run, seat, &side, figure.rating, shown_real(expected, 4));
    }
    if (run)
        tell_sum(run, player->games, player->half_points, shown_real(sum, 4));
    return sum;
}

double icu_change(const struct seat *seat, double expected, const struct run *run, const char *step)
{
    const struct icu_player *player = icu_player_of(seat);
    double change = player->k * (player->half_points / 2.0 - expected);
    if (run)
        tell_formula(run->teller, step, "C", shown_real(change, 2), "%d × (%s - %s)", player->k,
                     shown_points(player->half_points).text, shown_real(expected, 4).text);
    return change;
}

/* The bonus, cut so that it takes the rating no further than `limit`. */
static int64_t bonus_up_to(int64_t bonus, double reached, double limit)
{
    return reached + (double)bonus >= limit ? llround(limit - reached) : bonus;
}

int32_t icu_bonus(const struct seat *seat, double change, struct teller *teller)
{
    const struct icu_settings *settings = icu_settings_of(seat);
    const struct icu_player *player = icu_player_of(seat);
    double reached = player->rating + change;
    if (player->k < settings->bonus.least_k || player->games < settings->bonus.least_games ||
        change <= settings->bonus.least_change || reached >= settings->bonus.ceiling) {
        TELL(teller, "step 3",
             "There is no bonus. It takes a K of %d or more, at least %d games, and a C above %d "
             "that leaves the rating under %d.",
             settings->bonus.least_k, settings->bonus.least_games, settings->bonus.least_change,
             settings->bonus.ceiling);
        return 0;
    }
    double threshold =
        settings->bonus.threshold + (double)settings->bonus.threshold_per_game *
                                        (player->games - settings->bonus.threshold_games);
    int64_t bonus = llround(change - threshold);
    TELL_FORMULA(teller, "step 3", PHRASE("Bonus"), shown_whole(bonus),
                 "%s - %d - %d × (%d - %d), rounded", shown_real(change, 2).text,
                 settings->bonus.threshold, settings->bonus.threshold_per_game, player->games,
                 settings->bonus.threshold_games);
    if (bonus > 0 && player->k == settings->k.junior) {
        int64_t raised =
            ratio_round_half_away(ratio_of(bonus * settings->bonus.junior_factor_e2, 100), 1);
        TELL_FORMULA(
            teller, "step 3", PHRASE("Bonus"), shown_whole(raised), "%s × %s for a junior, rounded",
            shown_short(settings->bonus.junior_factor_e2, 2).text, shown_whole(bonus).text);
        bonus = raised;
    }
    int64_t capped = bonus_up_to(bonus_up_to(bonus, reached, settings->bonus.ceiling), reached,
                                 player->first_performance);
    if (bonus > 0 && capped != bonus)
        TELL_FIGURE(teller, "step 3", PHRASE("Bonus"), shown_whole(capped),
                    "a bonus takes %s no further than %d, nor than the player's performance, %s",
                    shown_real(reached, 2).text, settings->bonus.ceiling,
                    shown_real(player->first_performance, 2).text);
    if (bonus > 0 && capped > 0)
        return stored_figure(capped);
    TELL(teller, "step 3", "That is not above 0, so there is no bonus.");
    return 0;
}
