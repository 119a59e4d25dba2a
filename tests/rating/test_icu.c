/* The ICU's method. The arithmetic of the first test is in docs/rules/icu.md. */
#include "rating/icu/icu.h"
#include "support/trial.h"

static struct trial *irish(void)
{
    return trial_new(rules_named("icu"), "2025-03");
}

static uint32_t full(struct trial *trial, int32_t rating)
{
    return trial_player(trial, rating);
}

static uint32_t provisional(struct trial *trial, int32_t rating, int32_t games)
{
    uint32_t player = trial_player(trial, rating);
    trial->standings[player].games = games;
    trial->standings[player].marks = 0;
    return player;
}

static uint32_t junior(struct trial *trial, int32_t rating)
{
    uint32_t player = full(trial, rating);
    trial_entrant(trial, player)->age = ICU_JUNIOR;
    return player;
}

TEST(a_bonus_raises_the_figure_that_opponents_meet)
{
    struct trial *trial = irish();
    uint32_t young = junior(trial, 1400);
    uint32_t others[] = {full(trial, 1500), full(trial, 1550), full(trial, 1600), full(trial, 1450),
                         trial_player(trial, 0)};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        trial_game(trial, young, others[i], i == 2 ? RESULT_DRAW : RESULT_WHITE_WINS);
    trial_game(trial, others[4], others[0], RESULT_DRAW);
    trial_game(trial, others[4], others[3], RESULT_WHITE_WINS);
    assert_int_equal(trial_rate(trial, young)->rating, 1604);
    assert_contains(trial_words(trial, young), "R + C + bonus = 1400 + 109.84 + 94 ≈ 1603.84");
    assert_int_equal(trial_rate(trial, others[2])->rating, 1600);
    assert_contains(trial_words(trial, others[2]), "≈ -6.23");
    assert_contains(trial_words(trial, others[2]), "≈ 0.13");
    assert_int_equal(trial_rate(trial, others[4])->rating, 1518);
    assert_contains(trial_words(trial, others[4]), "4553.84 / 3 ≈ 1517.95");
    assert_string_equal(trial_listing(trial, others[4]).status, "provisional");
}

/* A win between equals is worth half of K. */
static int32_t k_of(int32_t rating, int32_t age, day joined)
{
    struct trial *trial = irish();
    uint32_t player = full(trial, rating);
    trial_entrant(trial, player)->age = age;
    trial->standings[player].own[ICU_JOINED] = joined;
    trial_scores(trial, player, rating, "1");
    return 2 * (trial_rate(trial, player)->rating - rating);
}

TEST(k_is_the_first_that_applies)
{
    day recently = day_of(2024, 1, 1);
    assert_int_equal(k_of(2100, ICU_JUNIOR, recently), 16);
    assert_int_equal(k_of(2099, ICU_JUNIOR, recently), 40);
    assert_int_equal(k_of(2099, ICU_ADULT, day_of(2017, 4, 1)), 32);
    assert_int_equal(k_of(2099, ICU_ADULT, day_of(2017, 3, 31)), 24);
    assert_int_equal(k_of(2099, 0, NO_DAY), 24);
}

/* 1 March is day 61 of 2004 and day 60 of 2025, so the birthday comes a day late. */
TEST(a_leap_year_shifts_a_birthday)
{
    const struct icu_settings *settings = rules_named("icu")->settings;
    assert_true(icu_within_years(settings, day_of(2004, 3, 1), day_of(2025, 3, 1), 21));
    assert_false(icu_within_years(settings, day_of(2004, 3, 1), day_of(2025, 3, 2), 21));
}

static int32_t junior_after(int32_t rating, int32_t opponents, const char *scores)
{
    struct trial *trial = irish();
    uint32_t player = junior(trial, rating);
    trial_scores(trial, player, opponents, scores);
    return trial_rate(trial, player)->rating;
}

TEST(a_bonus_needs_five_games_and_has_two_caps)
{
    /* C = 80, and no bonus. With five games, C = 100 and b = 1.25 × 65 = 81. */
    assert_int_equal(junior_after(1500, 1500, "1111"), 1580);
    assert_int_equal(junior_after(1500, 1500, "11111"), 1681);
    assert_int_equal(junior_after(1950, 1950, "11111"), 2100);
    /* C = 40 × 3 = 120 and b = 1.25 × 64 = 80, which just reach the performance of 1700. */
    assert_int_equal(junior_after(1500, 1500, "111111111000"), 1700);
    /* C = 40 × 4 = 160 reaches the performance of 1660 by itself. */
    assert_int_equal(junior_after(1500, 1500, "11111111111111000000"), 1660);
}

TEST(a_provisional_rating_is_a_mean_over_all_games_and_is_full_at_twenty)
{
    struct trial *trial = irish();
    uint32_t player = provisional(trial, 1200, 18);
    trial_scores(trial, player, 1400, "1=");
    /* (18 × 1200 + 1800 + 1400) / 20 */
    assert_int_equal(trial_rate(trial, player)->rating, 1240);
    assert_string_equal(trial_listing(trial, player).status, "rated");
    trial_event(trial, SYSTEM_SWISS);
    trial_scores(trial, player, 1240, "1");
    assert_int_equal(trial_rate(trial, player)->rating, 1252);
    assert_int_equal(trial_audit(trial, 1, player)->before_e4, 12400000);
}

TEST(players_with_no_link_to_a_full_rating_are_not_rated)
{
    struct trial *trial = irish();
    uint32_t player = provisional(trial, 1200, 5);
    uint32_t newcomer = trial_player(trial, 0);
    trial_game(trial, player, newcomer, RESULT_WHITE_WINS);
    assert_int_equal(trial_rate(trial, player)->games, 5);
    assert_int_equal(trial_rate(trial, newcomer)->rating, 0);
}

TEST(a_guest_counts_at_the_reported_rating_and_gets_none)
{
    struct trial *trial = irish();
    uint32_t member = full(trial, 2000);
    uint32_t guest = trial_player(trial, 0);
    trial->input.participants[guest].foreign = true;
    trial_entrant(trial, guest)->report_rating = 2400;
    trial_game(trial, member, guest, RESULT_WHITE_WINS);
    /* 24 × (1 - 1/11) = 21.8 */
    assert_int_equal(trial_rate(trial, member)->rating, 2022);
    assert_int_equal(trial_rate(trial, guest)->rating, 0);
}

TEST(a_rating_below_400_is_printed_as_400_and_carried_as_it_is)
{
    struct trial *trial = irish();
    uint32_t player = trial_player(trial, 0);
    trial_scores(trial, player, 300, "0");
    assert_int_equal(trial_rate(trial, player)->rating, 400);
    trial_advance(trial, "2025-04");
    trial_scores(trial, player, 1000, "1");
    /* (-100 + 1400) / 2 */
    assert_int_equal(trial_rate(trial, player)->rating, 650);
}

TEST(each_side_of_a_penalty_is_rated_on_its_own_score)
{
    struct trial *trial = irish();
    uint32_t white = full(trial, 1500);
    uint32_t black = full(trial, 1500);
    trial_game(trial, white, black, RESULT_HALF_TO_WHITE);
    trial_game(trial, white, black, RESULT_WHITE_WINS)->terms.exclusion = EXCLUSION_VARIANT;
    assert_int_equal(trial_rate(trial, white)->rating, 1500);
    assert_int_equal(trial_rate(trial, black)->rating, 1488);
}

TEST(a_taken_over_rating_is_full_as_the_list_says_or_from_twenty_games)
{
    static const int32_t cases[][3] = {{19, 0, 0}, {20, 0, 1}, {-1, 0, 1}, {5, 1, 1}, {25, -1, 0}};
    struct period period = period_named("2025-02");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct taken_standing taken = {.rating = 1500, .games = cases[i][0], .full = cases[i][1]};
        struct standing standing =
            rules_take_over(rules_named("icu"), &period, &taken, NULL, test_arena);
        assert_string_equal(rules_listing(rules_named("icu"), &period, &standing, 0).status,
                            cases[i][2] ? "rated" : "provisional");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bonus_raises_the_figure_that_opponents_meet),
        cmocka_unit_test(k_is_the_first_that_applies),
        cmocka_unit_test(a_leap_year_shifts_a_birthday),
        cmocka_unit_test(a_bonus_needs_five_games_and_has_two_caps),
        cmocka_unit_test(a_provisional_rating_is_a_mean_over_all_games_and_is_full_at_twenty),
        cmocka_unit_test(players_with_no_link_to_a_full_rating_are_not_rated),
        cmocka_unit_test(a_guest_counts_at_the_reported_rating_and_gets_none),
        cmocka_unit_test(a_rating_below_400_is_printed_as_400_and_carried_as_it_is),
        cmocka_unit_test(each_side_of_a_penalty_is_rated_on_its_own_score),
        cmocka_unit_test(a_taken_over_rating_is_full_as_the_list_says_or_from_twenty_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
