/* US Chess's standard and special formulas, for one player in one section. */
#include "rating/clocks.h"
#include "rating/us_chess/us_chess.h"

double us_effective_games(const struct us_settings *settings, double r0, int32_t old_games,
                          struct teller *teller)
{
    double most = settings->effective.most;
    if (r0 <= settings->effective.most_above) {
        double gap = settings->effective.centre - r0;
        most /= sqrt(settings->effective.base_e4 / 1e4 +
                     settings->effective.weight_e9 / 1e9 * gap * gap);
        TELL_FORMULA(teller, "step 2", "N*", shown_real(most, 4), "%d / √(%s + %s × (%d - %s)²)",
                     settings->effective.most, shown_short(settings->effective.base_e4, 4).text,
                     shown_short(settings->effective.weight_e9, 9).text, settings->effective.centre,
                     shown_real(r0, 2).text);
    } else {
        TELL_FIGURE(teller, "step 2", "N*", shown_whole(settings->effective.most), "R0 is above %d",
                    settings->effective.most_above);
    }
    if (old_games <= most) {
        TELL_FIGURE(teller, "step 2", "N′", shown_whole(old_games),
                    "the number of earlier games, which is no more than N*");
        return old_games;
    }
    TELL_FIGURE(teller, "step 2", "N′", shown_real(most, 4),
                "the player has more earlier games than N*");
    if (old_games == INT32_MAX)
        TELL_ASSUMED(teller, "A rating that was taken over with no count of games rests on more "
                             "games than any formula asks for.");
    return most;
}

static void tell_table_head(const struct run *run, const struct seat *seat, const char *gives)
{
    tell_games(run, seat, "step 5", CELLS(PHRASE("Figure"), gives));
}

static void tell_against(const struct run *run, const struct seat *seat, const struct side *side,
                         double gives)
{
    const struct us_player *opponent = us_player_of(side->opponent);
    struct shown figure = shown_real(opponent->figures[US_SECOND].rating, 2);
    if (side->opponent->counts_at.rating)
        tell_game_at(run, seat, side, opponent->figures[US_ESTIMATE].rating,
                     CELLS(figure.text, shown_real(gives, 4).text));
    else
        tell_game(run, seat, side, CELLS(figure.text, shown_real(gives, 4).text), NULL);
}

/* K's factor on the Regular side of a dual-rated section. */
static double dual_factor(const struct seat *seat, double r0, struct teller *teller)
{
    const struct us_settings *settings = us_settings_of(seat);
    if (!settings->dual.class || r0 <= settings->dual.above)
        return 1;
    const struct event *event = seat->field->event;
    int32_t seconds = clock_of(seat_side(seat, 0).game->terms, event->clock_seconds);
    if (!text_equal_nocase(text_or(event->class, ""), settings->dual.class) &&
        (seconds < settings->dual.shortest_seconds || seconds > settings->dual.longest_seconds))
        return 1;
    double factor = fmax(settings->dual.base_e4 / 1e4 - settings->dual.slope_e6 / 1e6 * r0,
                         settings->dual.least_e4 / 1e4);
    TELL_FIGURE(teller, "step 5", "f", shown_real(factor, 4),
                "the section is dual-rated, so above %d, K is multiplied by %s - %s × R0, but by "
                "no less than %s",
                settings->dual.above, shown_short(settings->dual.base_e4, 4).text,
                shown_short(settings->dual.slope_e6, 6).text,
                shown_short(settings->dual.least_e4, 4).text);
    return factor;
}

static double bonus_of(const struct seat *seat, double gain, struct teller *teller)
{
    const struct us_settings *settings = us_settings_of(seat);
    const struct us_player *player = us_player_of(seat);
    int32_t meetings = player->games == settings->bonus.least_games
                           ? settings->bonus.most_meetings_at_least_games
                           : settings->bonus.most_meetings;
    if (player->games < settings->bonus.least_games) {
        TELL(teller, "step 5", "There is no bonus with fewer than %d games.",
             settings->bonus.least_games);
        return 0;
    }
    if (player->most_meetings > meetings) {
        TELL(teller, "step 5", "There is no bonus, since the player met one opponent %d times.",
             player->most_meetings);
        return 0;
    }
    const struct us_bonus_step *step = settings->bonus.steps.items;
    while (step->from > seat->field->event->start)
        step++;
    int32_t games = MAX(player->games, settings->bonus.root_games);
    double bonus = fmax(0, gain - step->b * sqrt(games));
    TELL_FORMULA(teller, "step 5", PHRASE("Bonus"), shown_real(bonus, 2), "max(0, G - %d × √%d)",
                 step->b, games);
    return bonus;
}

static struct us_result standard(const struct seat *seat, enum us_pass pass, const struct run *run)
{
    const struct us_settings *settings = us_settings_of(seat);
    const struct us_player *player = us_player_of(seat);
    struct teller *teller = run ? run->teller : NULL;
    struct strength own = player->figures[US_ESTIMATE];
    struct us_result result = {0};
    TELL(teller, "step 5",
         "The standard formula applies. Each game has the expected score E = 1 / (1 + "
         "10^((figure - R0) / %d)).",
         settings->scale);
    IF_TOLD(teller, tell_table_head(run, seat, "E"));
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_counts(&side)) {
            IF_TOLD(teller, tell_not_counted(run, seat, &side));
            continue;
        }
        double expected = logistic_expected(own, us_player_of(side.opponent)->figures[pass]);
        result.expected += expected;
        IF_TOLD(teller, tell_against(run, seat, &side, expected));
    }
    IF_TOLD(teller,
            tell_sum(run, player->games, player->half_points, shown_real(result.expected, 4)));
    double factor = dual_factor(seat, own.rating, teller);
    result.k = factor * settings->standard.k_numerator / (player->effective_games + player->games);
    TELL_FORMULA(teller, "step 5", "K", shown_real(result.k, 4), "%s%d / (%s + %d)",
                 factor == 1 ? "" : "f × ", settings->standard.k_numerator,
                 shown_real(player->effective_games, 4).text, player->games);
    double gain = result.k * (player->half_points / 2.0 - result.expected);
    TELL_FORMULA(teller, "step 5", "G", shown_real(gain, 2), "K × (score - ΣE) = %s × (%s - %s)",
                 shown_real(result.k, 4).text, shown_points(player->half_points).text,
                 shown_real(result.expected, 4).text);
    double bonus = bonus_of(seat, gain, teller);
    result.rating = own.rating + gain + bonus;
    TELL_FORMULA(teller, "step 5", "R", shown_real(result.rating, 2),
                 "R0 + G + bonus = %s + %s + %s", shown_real(own.rating, 2).text,
                 shown_operand(shown_real(gain, 2)).text, shown_real(bonus, 2).text);
    return result;
}

/* N′ × L(R - A) + Σ L(R - opponent) = T. */
struct equation {
    const struct seat *seat;
    enum us_pass pass;
    double margin;
    double weight; /* N′ */
    double anchor; /* A */
    double target; /* T */
};

static double linear_expected(const struct equation *equation, double difference)
{
    return fmax(0, fmin(0.5 + difference / (2 * equation->margin), 1));
}

/* The left side less the right at `rating`, and the nearest corners on either side. */
struct probe {
    double miss;
    double below;
    double above;
};

static void add_term(const struct equation *equation, double rating, double weight, double centre,
                     struct probe *probe)
{
    probe->miss += weight * linear_expected(equation, rating - centre);
    for (int side = -1; side <= 1; side += 2) {
        double corner = centre + side * equation->margin;
        if (corner < rating)
            probe->below = fmax(probe->below, corner);
        else if (corner > rating)
            probe->above = fmin(probe->above, corner);
    }
}

static struct probe probe_at(const struct equation *equation, double rating)
{
    struct probe probe = {-equation->target, -INFINITY, INFINITY};
    add_term(equation, rating, equation->weight, equation->anchor, &probe);
    for (uint32_t i = 0; i < equation->seat->side_count; i++) {
        struct side side = seat_side(equation->seat, i);
        if (side_counts(&side))
            add_term(equation, rating, 1,
                     us_player_of(side.opponent)->figures[equation->pass].rating, &probe);
    }
    return probe;
}

/* Walks from A, corner by corner, and interpolates in the last piece. */
static double solve(const struct equation *equation, double tolerance)
{
    double rating = equation->anchor;
    struct probe here = probe_at(equation, rating);
    while (fabs(here.miss) > tolerance) {
        double corner = here.miss < 0 ? here.above : here.below;
        if (isinf(corner))
            break;
        struct probe there = probe_at(equation, corner);
        if (fabs(there.miss) > tolerance && (there.miss < 0) != (here.miss < 0))
            return rating + (corner - rating) * here.miss / (here.miss - there.miss);
        rating = corner;
        here = there;
    }
    return rating;
}

static void tell_special(const struct run *run, const struct equation *equation, double rating)
{
    const struct seat *seat = equation->seat;
    const struct us_settings *settings = us_settings_of(seat);
    const struct us_player *player = us_player_of(seat);
    struct teller *teller = run->teller;
    tell_us_special(settings, teller);
    if (player->record > 0)
        tell_figure(teller, "step 5", "A", shown_real(equation->anchor, 2),
                    "R0 - %d, since every earlier game was won", settings->special.margin);
    else if (player->record < 0)
        tell_figure(teller, "step 5", "A", shown_real(equation->anchor, 2),
                    "R0 + %d, since every earlier game was lost", settings->special.margin);
    else if (player->old_games > 0)
        tell_formula(teller, "step 5", "A", shown_real(equation->anchor, 2), "%s", "R0");
    tell_formula(teller, "step 5", "T", shown_real(equation->target, 4), "%s + %s × N′",
                 shown_points(player->half_points).text, shown_points(1 + player->record).text);
    tell_figure(teller, "step 5", "R", shown_real(rating, 2),
                "the solution that is nearest to R0, as the sum below shows");
    tell_table_head(run, seat, "L");
    double sum = 0;
    for (uint32_t i = 0; i < seat->side_count; i++) {
        struct side side = seat_side(seat, i);
        if (!side_counts(&side)) {
            tell_not_counted(run, seat, &side);
            continue;
        }
        double figure = us_player_of(side.opponent)->figures[equation->pass].rating;
        sum += linear_expected(equation, rating - figure);
        tell_against(run, seat, &side, linear_expected(equation, rating - figure));
    }
    tell_sum(run, player->games, player->half_points, shown_real(sum, 4));
    double own = linear_expected(equation, rating - equation->anchor);
    if (player->old_games > 0)
        tell_formula(teller, "step 5", "N′ × L(R - A) + ΣL",
                     shown_real(equation->weight * own + sum, 4), "%s × %s + %s",
                     shown_real(equation->weight, 4).text, shown_real(own, 4).text,
                     shown_real(sum, 4).text);
    if (rating > settings->special.highest)
        tell_figure(teller, "step 5", "R", shown_whole(settings->special.highest),
                    "the most that the special formula gives");
}

static double special(const struct seat *seat, enum us_pass pass, const struct run *run)
{
    const struct us_settings *settings = us_settings_of(seat);
    const struct us_player *player = us_player_of(seat);
    double margin = settings->special.margin;
    double weight =
        pass == US_ESTIMATE ? settings->special.estimate_games : player->effective_games;
    struct equation equation = {
        .seat = seat,
        .pass = pass,
        .margin = margin,
        .weight = weight,
        .anchor = player->figures[US_ESTIMATE].rating - player->record * margin,
        .target = (player->half_points + weight * (1 + player->record)) / 2,
    };
    double rating = solve(&equation, settings->special.tolerance_e9 / 1e9);
    if (run)
        tell_special(run, &equation, rating);
    return fmin(rating, settings->special.highest);
}

struct us_result us_rate(const struct seat *seat, enum us_pass pass, const struct run *run)
{
    const struct us_player *player = us_player_of(seat);
    if (player->old_games > us_settings_of(seat)->standard.above_games && !player->record)
        return standard(seat, pass, run);
    return (struct us_result){.rating = special(seat, pass, run)};
}
