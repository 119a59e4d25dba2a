/* ICCF's rules, item by item. */
#include "rating/iccf/iccf.h"
#include "support/trial.h"

static struct trial *iccf_with(int32_t rating, int32_t games)
{
    struct trial *trial = trial_new(rules_named("iccf-2001"), "2001-H1");
    trial_player(trial, rating);
    trial->standings[0].games = games;
    trial_event(trial, SYSTEM_TEAM)->class = "open";
    return trial;
}

/* What player 1 counts at for player 0. */
static int32_t start_rating(struct trial *trial)
{
    trial_rate(trial, 0);
    return trial_audit(trial, 0, 0)->rc_e2 / 100;
}

TEST(a_start_rating_is_the_lists_then_fides_then_the_class_default)
{
    struct trial *trial = iccf_with(2000, 100);
    trial_scores(trial, 0, 2345, "=");
    trial_entrant(trial, 1)->outside = outside_of(2150, 0, 0);
    trial_entrant(trial, 1)->report_rating = 2500;
    trial->standings[1].games = 12;
    assert_int_equal(start_rating(trial), 2345);
    trial->standings[1].games = 11;
    assert_int_equal(start_rating(trial), 2150);
    trial_rate(trial, 1);
    assert_contains(trial_words(trial, 1), "from the FIDE rating of 2000-01-01");
    trial_entrant(trial, 1)->outside = outside_of(0, 2150, 2150);
    static const char *const classes[] = {"open", "women-semifinal", "higher", "women-final",
                                          "Master"};
    for (int i = 0; i < 5; i++) {
        trial->event->class = classes[i];
        assert_int_equal(start_rating(trial), 1800 + 100 * i);
    }
}

TEST(before_any_list_the_report_comes_first_then_a_taken_over_list)
{
    struct trial *trial = iccf_with(2000, 100);
    trial_scores(trial, 0, 2345, "=");
    trial->event->start_list = START_LIST_TAKEN;
    assert_int_equal(start_rating(trial), 2345);
    trial->event->start_list = START_LIST_EARLIEST;
    assert_int_equal(start_rating(trial), 1800);
    trial->event->start_list = START_LIST_TAKEN;
    trial_entrant(trial, 1)->report_rating = 2500;
    assert_int_equal(start_rating(trial), 2500);
}

TEST(the_start_rating_holds_for_the_event_and_the_change_goes_to_the_latest)
{
    struct trial *trial = iccf_with(2400, 100);
    trial_scores(trial, 0, 2000, "1");
    trial_entrant(trial, 0)->at_start = &(struct standing){.rating = 2000, .games = 50};
    /* ΔW = 0.5 and k = 10; q = 0.5 / √(0.92 × 0.08) = 1.84, so f = 1.1022 */
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 24055110);
}

static const char *refusal(const struct trial *trial)
{
    struct error err = {0};
    assert_null(rater_new(&trial->input, test_arena, &err));
    return take_messages(&err.messages);
}

TEST(closing_stops_only_if_a_default_is_needed_and_there_is_no_class)
{
    struct trial *trial = iccf_with(2000, 100);
    trial->event->class = NULL;
    trial_scores(trial, 0, 2000, "1");
    struct game *game = trial_game(trial, 0, trial_player(trial, 0), RESULT_WHITE_BY_FORFEIT);
    assert_int_equal(trial_rate(trial, 0)->period_games, 1);
    assert_int_equal(trial_rate(trial, 2)->rating, 0);
    game->result = RESULT_DRAW;
    assert_contains(refusal(trial), "event 1, \"Made-up event\", has no class");
    trial->event->class = "grand";
    assert_contains(refusal(trial), "do not know");
}

TEST(thematic_and_ineligible_events_are_never_rated)
{
    struct trial *trial = iccf_with(2000, 100);
    trial_scores(trial, 0, 2000, "1");
    trial->event->class = "thematic";
    assert_int_equal(trial_rate(trial, 0)->rating, 2000);
    trial->event->class = "ineligible";
    assert_int_equal(trial_rate(trial, 0)->rating, 2000);
    assert_contains(trial->outcome.events[0].unrated, "ineligible");
}

TEST(patterns_give_classes_to_event_names)
{
    const struct rules *rules =
        rules_edited("iccf-2001", "higher, default_rating: 2000",
                     "higher, default_rating: 2000, patterns: [\"WS/H/*\", \"*cup*semi\"]");
    assert_string_equal(rules_class_of(rules, "ws/h/123", test_arena), "higher");
    assert_string_equal(rules_class_of(rules, "World Cup 9 semi-semi", test_arena), "higher");
    assert_null(rules_class_of(rules, "World Cup 9 semifinal", test_arena));
    assert_null(rules_class_of(rules, "WS/M/1", test_arena));
    assert_true(rules_know_class(rules, "master") && !rules_know_class(rules, "grand"));
    assert_contains(rules_class_names(rules, test_arena), "open, women-semifinal, higher");
    assert_true(rules_know_class(rules_named("eso-2003"), "grand"));
    assert_null(rules_class_names(rules_named("eso-2003"), test_arena));
}

/* Player 0 (2000) stands in for player 1 (2400) against player 2 (2200). */
static struct trial *substitution(enum result result)
{
    struct trial *trial = iccf_with(2000, 100);
    uint32_t replaced = trial_entrant_number(trial, trial_player(trial, 2400));
    trial_game(trial, 0, trial_player(trial, 2200), result)->white_replaced = replaced;
    return trial;
}

TEST(a_substitute_gets_the_game_only_for_a_gain)
{
    struct trial *trial = substitution(RESULT_DRAW);
    assert_int_equal(trial_rate(trial, 0)->sum_delta_e2, 26);
    assert_int_equal(trial_rate(trial, 1)->games, 100);
    trial = substitution(RESULT_BLACK_WINS);
    assert_int_equal(trial_rate(trial, 0)->games, 100);
    assert_int_equal(trial_rate(trial, 1)->sum_delta_e2, -76);
    assert_contains(trial_words(trial, 1), "so the game is the replaced player's [18.1]");
    trial = substitution(RESULT_DRAW);
    trial->standings[0].rating = 2200; /* ΔW is exactly 0 */
    assert_int_equal(trial_rate(trial, 1)->games, 101);
}

TEST(the_other_side_meets_the_higher_of_substitute_and_replaced)
{
    struct trial *trial = substitution(RESULT_DRAW);
    trial_rate(trial, 2);
    assert_int_equal(trial_audit(trial, 0, 2)->rc_e2, 240000);
    trial->standings[1].rating = 1900;
    trial_rate(trial, 2);
    assert_int_equal(trial_audit(trial, 0, 2)->rc_e2, 200000);
}

TEST(with_both_sides_replaced_the_gain_is_against_the_higher_rating)
{
    struct trial *trial = substitution(RESULT_DRAW);
    trial->standings[2].rating = 1900;
    trial->event->games[0].black_replaced = trial_entrant_number(trial, trial_player(trial, 2100));
    assert_int_equal(trial_rate(trial, 0)->sum_delta_e2, 14);
}

TEST(a_provisional_rating_is_the_performance_over_all_periods)
{
    struct trial *trial = iccf_with(0, 0);
    trial_scores(trial, 0, 2000, "11");
    assert_int_equal(trial_rate(trial, 0)->rating, 2339); /* 2000 + 677 × 0.5, halves up */
    trial_advance(trial, "2001-H2");
    trial_event(trial, SYSTEM_SWISS)->class = "open";
    trial_scores(trial, 0, 2200, "10");
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 22688750); /* 2100 + 193 × 0.875 */
}

TEST(a_rating_is_listed_from_12_games_and_fixed_from_30)
{
    static const struct {
        int32_t before;
        bool listed;
        const char *status;
    } cases[] = {{10, false, "provisional"},
                 {11, true, "provisional"},
                 {28, true, "provisional"},
                 {29, true, "fixed"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = iccf_with(2000, cases[i].before);
        trial_scores(trial, 0, 2000, "=");
        assert_int_equal(trial_rate(trial, 0)->rating, 2000);
        assert_int_equal(trial_listing(trial, 0).listed, cases[i].listed);
        assert_string_equal(trial_listing(trial, 0).status, cases[i].status);
    }
}

TEST(the_formula_changes_with_30_earlier_games)
{
    struct trial *trial = iccf_with(2000, 29);
    trial_scores(trial, 0, 2000, "1");
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 20139888); /* p = 0.52: 14 × 0.9992 */
    trial->standings[0].games = 30;
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 20125000); /* 25 × 0.5 */
    assert_int_equal(trial_listing(trial, 0).rating, 2013);
}

TEST(k_is_r_times_g_to_four_decimals)
{
    static const int32_t cases[][3] = {{1900, 30, 250000}, {2000, 80, 200000}, {2001, 31, 248689},
                                       {2233, 30, 177188}, {2400, 79, 100500}, {2600, 500, 100000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = iccf_with(cases[i][0], cases[i][1]);
        trial_scores(trial, 0, 2000, "=");
        assert_int_equal(trial_rate(trial, 0)->k_e4, cases[i][2]);
    }
}

TEST(only_n_times_k_above_800_switches_to_the_periods_performance)
{
    struct trial *trial = iccf_with(2000, 100);
    trial_record(trial, 0, 2020, 0, 40, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 2024); /* 20 × 40 × 0.03 */
    trial_scores(trial, 0, 2020, "=");
    assert_int_equal(trial_rate(trial, 0)->rating, 2020);
}

TEST(f_follows_the_curve_and_says_that_it_is_assumed)
{
    /* Against equals, n wins give q = √n. */
    static const int32_t cases[][3] = {{2, 141, 10000}, {4, 200, 11882}, {7, 265, 15000}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = iccf_with(2000, 100);
        trial_record(trial, 0, 2000, cases[i][0], 0, 0);
        const struct standing *after = trial_rate(trial, 0);
        assert_int_equal(after->own[ICCF_Q_E2], cases[i][1]);
        assert_int_equal(after->own[ICCF_F_E4], cases[i][2]);
        assert_int_equal(trial->outcome.players[0].remark != NULL, i > 0);
        check_contains(trial_words(trial, 0), "curve is assumed", i > 0, __FILE__, __LINE__);
    }
}

TEST(a_certain_result_takes_the_curves_last_value)
{
    struct trial *trial = iccf_with(2736, 100);
    trial_scores(trial, 0, 2000, "=");
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 27285000); /* 1.5 × 10 × -0.5 */
}

TEST(five_years_to_the_day_give_an_f_of_one_and_a_half)
{
    struct trial *trial = iccf_with(2000, 100);
    trial->standings[0].last_game = day_of(1996, 2, 29);
    trial_scores(trial, 0, 2000, "=1");
    trial->event->games[1].date = day_of(2001, 2, 28);
    assert_int_equal(trial_rate(trial, 0)->own[ICCF_F_E4], 15000);
    assert_null(trial->outcome.players[0].remark);
    trial->event->games[1].date = day_of(2001, 2, 27);
    assert_int_equal(trial_rate(trial, 0)->own[ICCF_F_E4], 10000);
}

TEST(an_idle_player_is_inactive_and_drops_off_after_five_years)
{
    struct trial *trial = iccf_with(2000, 100);
    trial->standings[0].last_game = day_of(1996, 6, 30);
    trial_rate(trial, 0);
    assert_true(trial_listing(trial, 0).listed && trial_listing(trial, 0).inactive);
    trial->standings[0].last_game = day_of(1996, 6, 29);
    assert_int_equal(trial_rate(trial, 0)->rating, 2000);
    assert_false(trial_listing(trial, 0).listed);
    trial_scores(trial, 0, 2000, "=");
    trial_rate(trial, 0);
    assert_true(trial_listing(trial, 0).listed && !trial_listing(trial, 0).inactive);
}

TEST(a_taken_over_row_needs_games_and_may_bring_its_results)
{
    struct trial *trial = iccf_with(1, 0);
    const struct rules *rules = trial->input.rules;
    struct taken_standing taken = {.rating = 2100, .games = -1, .half_points = -1};
    assert_contains(rules_refuse_taken(rules, &taken), "number of games");
    taken.games = 3;
    assert_null(rules_refuse_taken(rules, &taken));
    taken.half_points = 7;
    assert_contains(rules_refuse_taken(rules, &taken), "both or neither");
    taken.opponents_average_e2 = 190050;
    assert_contains(rules_refuse_taken(rules, &taken), "more points than games");
    taken.half_points = 4;
    struct period opening = period_named("2000-H2");
    trial->standings[0] = rules_take_over(rules, &opening, &taken, NULL, test_arena);
    assert_int_equal(trial->standings[0].last_game, opening.last);
    assert_contains(
        explanation_words(explain_taken_over(
            &(struct period_input){
                .rules = rules, .period = opening, .participants = trial->input.participants},
            0, trial->standings, test_arena)),
        "2 points in 3 games, against opponents of mean 1900.5");
    trial_scores(trial, 0, 2000, "0");
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 19253750); /* (5701.5 + 2000) / 4 */
}

TEST(taken_over_games_without_a_rating_or_results_are_forgotten)
{
    struct period period = period_named("2000-H2");
    struct taken_standing taken = {.games = 40, .half_points = -1};
    assert_int_equal(
        rules_take_over(rules_named("iccf-2001"), &period, &taken, NULL, test_arena).games, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_start_rating_is_the_lists_then_fides_then_the_class_default),
        cmocka_unit_test(before_any_list_the_report_comes_first_then_a_taken_over_list),
        cmocka_unit_test(the_start_rating_holds_for_the_event_and_the_change_goes_to_the_latest),
        cmocka_unit_test(closing_stops_only_if_a_default_is_needed_and_there_is_no_class),
        cmocka_unit_test(thematic_and_ineligible_events_are_never_rated),
        cmocka_unit_test(patterns_give_classes_to_event_names),
        cmocka_unit_test(a_substitute_gets_the_game_only_for_a_gain),
        cmocka_unit_test(the_other_side_meets_the_higher_of_substitute_and_replaced),
        cmocka_unit_test(with_both_sides_replaced_the_gain_is_against_the_higher_rating),
        cmocka_unit_test(a_provisional_rating_is_the_performance_over_all_periods),
        cmocka_unit_test(a_rating_is_listed_from_12_games_and_fixed_from_30),
        cmocka_unit_test(the_formula_changes_with_30_earlier_games),
        cmocka_unit_test(k_is_r_times_g_to_four_decimals),
        cmocka_unit_test(only_n_times_k_above_800_switches_to_the_periods_performance),
        cmocka_unit_test(f_follows_the_curve_and_says_that_it_is_assumed),
        cmocka_unit_test(a_certain_result_takes_the_curves_last_value),
        cmocka_unit_test(five_years_to_the_day_give_an_f_of_one_and_a_half),
        cmocka_unit_test(an_idle_player_is_inactive_and_drops_off_after_five_years),
        cmocka_unit_test(a_taken_over_row_needs_games_and_may_bring_its_results),
        cmocka_unit_test(taken_over_games_without_a_rating_or_results_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
