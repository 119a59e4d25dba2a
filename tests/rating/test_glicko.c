#include "support/trial.h"

enum {
    VOLATILITY_E8 = 2
};

static struct trial *glicko_with(int32_t rating, int32_t deviation)
{
    struct trial *trial = trial_new(rules_named("glicko-2"), "2025-10");
    trial_player(trial, rating);
    trial->standings[0].deviation_e4 = deviation * 10000;
    return trial;
}

TEST(glickmans_example_is_reproduced_however_the_games_are_split)
{
    for (int split = 0; split < 2; split++) {
        struct trial *trial = glicko_with(1500, 200);
        trial_scores(trial, 0, 1400, "1");
        if (split)
            trial_event(trial, SYSTEM_SWISS);
        trial_scores(trial, 0, 1550, "0");
        trial_scores(trial, 0, 1700, "0");
        trial->standings[1].deviation_e4 = 300000;
        trial->standings[2].deviation_e4 = 1000000;
        trial->standings[3].deviation_e4 = 3000000;
        const struct standing *after = trial_rate(trial, 0);
        assert_int_equal((after->fine_rating_e4 + 50) / 100, 146405);
        assert_int_equal((after->deviation_e4 + 50) / 100, 15152);
        assert_int_equal((after->own[VOLATILITY_E8] + 50) / 100, 59996);
        struct listing listing = trial_listing(trial, 0);
        assert_true(listing.rating == 1464 && listing.deviation == 152);
        assert_string_equal(listing.status, "provisional");
    }
}

TEST(two_newcomers_part_evenly_and_forfeits_do_not_count)
{
    struct trial *trial = glicko_with(0, 0);
    trial_scores(trial, 0, 0, "1");
    trial_game(trial, 0, trial_player(trial, 0), RESULT_WHITE_BY_FORFEIT);
    /* g = 0.6691 and v = 8.935, so φ′ = 1.6712 and μ′ = 0.9343 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1662);
    assert_int_equal(trial_listing(trial, 0).deviation, 290);
    assert_int_equal(trial_rate(trial, 1)->rating, 1338);
    assert_int_equal(trial_rate(trial, 2)->rating, 0);
}

TEST(an_idle_deviation_grows_up_to_the_newcomers)
{
    struct trial *trial = glicko_with(1500, 100);
    trial_advance(trial, "2027-04"); /* √(100² + 19 × 10.423²) = 109.84 */
    trial_rate(trial, 0);
    assert_false(trial->outcome.players[0].changed);
    assert_string_equal(trial_listing(trial, 0).status, "rated");
    trial_advance(trial, "2027-05"); /* 110.33 */
    trial_rate(trial, 0);
    assert_int_equal(trial_listing(trial, 0).deviation, 110);
    assert_string_equal(trial_listing(trial, 0).status, "provisional");
    trial_advance(trial, "2200-01");
    trial_rate(trial, 0);
    assert_int_equal(trial_listing(trial, 0).deviation, 350);
}

TEST(an_opponent_counts_with_the_deviation_after_the_previous_period)
{
    struct trial *trial = glicko_with(1500, 100);
    trial_advance(trial, "2027-05");
    trial_game(trial, 0, trial_player(trial, 1500), RESULT_DRAW);
    trial_rate(trial, 1);
    assert_contains(trial_words(trial, 1), "1500.00 109.84");
}

TEST(a_run_of_upsets_raises_the_volatility)
{
    struct trial *trial = glicko_with(1500, 30);
    trial_record(trial, 0, 2100, 10, 0, 0);
    assert_true(trial_rate(trial, 0)->own[VOLATILITY_E8] > 6000000);
}

TEST(absurd_ratings_still_give_figures_in_range)
{
    struct trial *trial = glicko_with(RATING_CEILING, 350);
    trial_scores(trial, 0, 1, "000");
    assert_in_range(trial_rate(trial, 0)->rating, 1, RATING_CEILING);
    assert_in_range(trial_rate(trial, 1)->rating, 1, RATING_CEILING);
}

TEST(a_taken_over_row_brings_its_deviation_or_gets_the_newcomers)
{
    const struct rules *rules = rules_named("glicko-2");
    struct period period = period_named("2025-09");
    struct taken_standing taken = {.rating = 1800};
    assert_int_equal(rules_take_over(rules, &period, &taken, NULL, test_arena).deviation_e4,
                     3500000);
    taken.deviation_e4 = 805000;
    struct standing standing = rules_take_over(rules, &period, &taken, NULL, test_arena);
    assert_true(standing.deviation_e4 == 805000 && standing.own[VOLATILITY_E8] == 6000000);
    assert_int_equal(
        rules_take_over(rules, &period, &(struct taken_standing){0}, NULL, test_arena).deviation_e4,
        0);
}

TEST(a_wide_search_for_the_volatility_ends)
{
    struct trial *trial = trial_new(rules_edited("glicko-2", "tau: 0.5", "tau: 3"), "2025-10");
    trial_record(trial, trial_player(trial, 1500), 1500, 0, 50, 0);
    trial->standings[0].own[VOLATILITY_E8] = 900000000;
    const struct standing *after = trial_rate(trial, 0);
    assert_int_equal(after->rating, 1500);
    assert_in_range(after->own[VOLATILITY_E8], 1, 899999999);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickmans_example_is_reproduced_however_the_games_are_split),
        cmocka_unit_test(two_newcomers_part_evenly_and_forfeits_do_not_count),
        cmocka_unit_test(an_idle_deviation_grows_up_to_the_newcomers),
        cmocka_unit_test(an_opponent_counts_with_the_deviation_after_the_previous_period),
        cmocka_unit_test(a_run_of_upsets_raises_the_volatility),
        cmocka_unit_test(absurd_ratings_still_give_figures_in_range),
        cmocka_unit_test(a_taken_over_row_brings_its_deviation_or_gets_the_newcomers),
        cmocka_unit_test(a_wide_search_for_the_volatility_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
