/* FIDE's rules for its three lists, and a club's plain Elo. */
#include "support/trial.h"

static struct trial *under(const char *rules, int32_t rating)
{
    struct trial *trial = trial_new(rules_named(rules), "2025-10");
    trial_player(trial, rating);
    trial_event(trial, SYSTEM_SWISS);
    return trial;
}

static struct trial *fide_with(int32_t rating)
{
    return under("fide-2024", rating);
}

static int32_t k_used(struct trial *trial)
{
    return trial_rate(trial, 0)->k_e4 / 10000;
}

static int32_t expected_e2(struct trial *trial, uint32_t player)
{
    trial_rate(trial, player);
    return trial_audit(trial, 0, player)->expected_e2;
}

TEST(the_change_is_summed_by_game_and_rounded_once)
{
    struct trial *trial = fide_with(2000);
    trial_scores(trial, 0, 2015, "="); /* 20 × 0.02 */
    trial_scores(trial, 0, 0, "1");
    trial_game(trial, 0, 1, RESULT_WHITE_BY_FORFEIT);
    trial_event(trial, SYSTEM_SWISS);
    trial_scores(trial, 0, 2015, "=");
    assert_int_equal(trial_rate(trial, 0)->rating, 2001);
    assert_int_equal(trial_listing(trial, 0).period_games, 2);
    assert_contains(trial_words(trial, 0), "20 × 0.02 + 20 × 0.02 = +0.80 [8.3.2]");
}

TEST(a_half_is_rounded_away_from_zero)
{
    struct trial *trial = fide_with(2500);
    trial_scores(trial, 0, 2535, "=");
    assert_int_equal(trial_rate(trial, 0)->rating, 2501);
    assert_int_equal(trial_rate(trial, 1)->rating, 2534);
}

TEST(a_difference_counts_as_400_at_most_but_not_from_2650)
{
    struct trial *trial = fide_with(2649);
    trial_scores(trial, 0, 2000, "1");
    assert_int_equal(expected_e2(trial, 0), 92);
    assert_contains(trial_words(trial, 0), "D capped from +649");
    trial->standings[0].rating = 2650;
    trial->event->start = day_of(2025, 10, 1);
    assert_int_equal(expected_e2(trial, 0), 99);
    assert_int_equal(expected_e2(trial, 1), 8);
    trial->event->start = day_of(2025, 9, 30);
    assert_int_equal(expected_e2(trial, 0), 92);
}

TEST(ratings_and_k_come_from_the_list_at_the_events_start)
{
    struct trial *trial = fide_with(2410);
    trial_scores(trial, 0, 2390, "1");
    trial->event->start_list_last = day_of(2025, 8, 31);
    trial_entrant(trial, 0)->at_start =
        &(struct standing){.rating = 2390, .peak = 2390, .games = 90};
    assert_int_equal(trial_rate(trial, 0)->rating, 2420);
}

TEST(k_takes_the_first_line_that_applies)
{
    /* peak, year of birth, games, K */
    static const int32_t cases[][4] = {
        {2400, 2010, 5, 10},  {2399, 0, 30, 20},    {2399, 0, 29, 40},    {2299, 2007, 99, 40},
        {2300, 2007, 99, 20}, {2299, 2006, 99, 20}, {2300, 2007, 29, 40},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = fide_with(2200);
        trial->standings[0].peak = cases[i][0];
        trial->input.participants[0].birth_year = (int16_t)cases[i][1];
        trial->standings[0].games = cases[i][2];
        trial_scores(trial, 0, 2000, "1");
        assert_int_equal(k_used(trial), cases[i][3]);
    }
}

TEST(a_junior_k_ends_with_the_list_valid_in_january)
{
    const struct rules *rules = rules_named("fide-2024");
    struct standing standing = {.rating = 2000, .peak = 2000, .games = 100};
    struct period november = period_named("2025-11");
    struct period december = period_named("2025-12");
    assert_int_equal(rules_listing(rules, &november, &standing, 2007).k, 40);
    assert_int_equal(rules_listing(rules, &december, &standing, 2007).k, 20);
}

TEST(k_times_the_periods_games_stays_within_700)
{
    struct trial *trial = fide_with(2000);
    trial_record(trial, 0, 2000, 35, 0, 0);
    assert_int_equal(k_used(trial), 20);
    trial_event(trial, SYSTEM_SWISS);
    trial_scores(trial, 0, 2000, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 2000 + 19 * 18);
    assert_int_equal(trial_listing(trial, 0).k, 20);
}

TEST(a_taken_over_k_holds_for_its_list_and_says_what_came_before)
{
    /* K and games given; K on that list and on the next */
    static const int32_t cases[][4] = {{10, -1, 10, 10}, {20, -1, 20, 20}, {40, -1, 40, 40},
                                       {40, 50, 40, 20}, {0, -1, 20, 20},  {0, 29, 40, 40},
                                       {20, 3, 20, 20}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = fide_with(2000);
        struct period opening = period_named("2025-09");
        struct taken_standing taken = {.rating = 2000, .k = cases[i][0], .games = cases[i][1]};
        trial->standings[0] =
            rules_take_over(trial->input.rules, &opening, &taken, NULL, test_arena);
        trial_rate(trial, 0);
        assert_int_equal(trial_listing(trial, 0).k, cases[i][3]);
        trial_scores(trial, 0, 2000, "1");
        assert_int_equal(k_used(trial), cases[i][2]);
    }
}

TEST(below_1400_a_player_is_unrated_and_starts_again)
{
    struct trial *trial = fide_with(1410);
    trial_scores(trial, 0, 1410, "0");
    assert_int_equal(trial_rate(trial, 0)->rating, 1400);
    trial->standings[0].rating = 1409;
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_true(trial_listing(trial, 0).listed);
    assert_string_equal(trial_listing(trial, 0).status, "unrated");
    trial_advance(trial, "2025-11");
    trial->input.participants[0].outside_at_first_event = outside_of(2000, 0, 0);
    trial_scores(trial, 0, 1800, "=====");
    assert_int_equal(trial_rate(trial, 0)->rating, 1800);
    assert_int_equal(trial_listing(trial, 0).k, 40);
}

TEST(a_year_without_a_game_makes_a_player_inactive)
{
    struct trial *trial = fide_with(2000);
    trial->standings[0].last_game = day_of(2024, 11, 1);
    trial_rate(trial, 0);
    assert_false(trial_listing(trial, 0).inactive);
    trial->standings[0].last_game = day_of(2024, 10, 31);
    trial_rate(trial, 0);
    assert_true(trial_listing(trial, 0).inactive && trial_listing(trial, 0).listed);
}

TEST(a_first_rating_needs_five_games_and_adds_two_draws)
{
    struct trial *trial = fide_with(0);
    trial_scores(trial, 0, 1900, "11=0");
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_false(trial_listing(trial, 0).listed);
    trial_advance(trial, "2025-11");
    trial_scores(trial, 0, 1907, "=");
    /* (9507 + 3600) / 7 = 1872.43, and 4/7 gives dp 50 */
    const struct standing *after = trial_rate(trial, 0);
    assert_int_equal(after->rating, 1922);
    assert_true(after->games == 5 && after->period_games == 1 && after->pool_count == 0);
}

static int32_t rating_with_a_fifth_game_in(const char *period)
{
    struct trial *trial = fide_with(0);
    trial_scores(trial, 0, 1800, "====");
    trial_advance(trial, period);
    trial_scores(trial, 0, 1800, "=");
    return trial_rate(trial, 0)->rating;
}

TEST(games_are_pooled_over_26_months)
{
    assert_int_equal(rating_with_a_fifth_game_in("2027-11"), 1800);
    assert_int_equal(rating_with_a_fifth_game_in("2027-12"), 0);
}

TEST(only_the_first_events_zero_is_left_out)
{
    struct trial *trial = fide_with(0);
    trial_scores(trial, 0, 2000, "00000");
    assert_int_equal(trial_rate(trial, 0)->pool_count, 0);
    trial_advance(trial, "2025-11");
    trial_scores(trial, 0, 1800, "00000");
    assert_int_equal(trial_rate(trial, 0)->rating, 1800 - 309); /* 1/7 is 0.14 */
}

TEST(the_first_event_is_the_earliest_to_start)
{
    struct trial *trial = fide_with(0);
    trial_scores(trial, 0, 1800, "=====");
    trial_event(trial, SYSTEM_SWISS)->start -= 5;
    trial_scores(trial, 0, 1800, "000");
    assert_int_equal(trial_rate(trial, 0)->rating, 1800);
}

TEST(a_first_rating_lies_between_1400_and_2200)
{
    struct trial *trial = fide_with(0);
    trial_scores(trial, 0, 2400, "11111");
    assert_int_equal(trial_rate(trial, 0)->rating, 2200);
    trial = fide_with(0);
    trial_scores(trial, 0, 1521, "=0000"); /* 11205 / 7 - 230 */
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_int_equal(trial->outcome.players[0].standing.pool_count, 1);
    trial->standings[1].rating += 201; /* 1399.43 */
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    trial->standings[1].rating++; /* 1399.57 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1400);
}

TEST(a_match_with_an_unrated_player_is_not_rated)
{
    struct trial *trial = fide_with(0);
    trial->event->system = SYSTEM_MATCH;
    trial_scores(trial, 0, 2000, "1");
    assert_int_equal(trial_rate(trial, 0)->period_games, 0);
    assert_non_null(trial->outcome.events[0].unrated);
    assert_contains(trial_words(trial, 0), "[6.1]");
}

TEST(a_rating_got_after_the_start_holds_only_for_its_owner)
{
    struct trial *trial = fide_with(2000);
    trial_scores(trial, 0, 2000, "1");
    trial_entrant(trial, 0)->at_start = NULL;
    assert_int_equal(trial_rate(trial, 0)->rating, 2010);
    assert_contains(trial_words(trial, 0), "[8.2.4]");
    assert_int_equal(trial_rate(trial, 1)->rating, 2000);
}

TEST(an_outside_rating_of_1400_enters_as_established)
{
    struct trial *trial = fide_with(0);
    trial_scores(trial, 0, 1400, "1");
    trial->input.participants[0].outside_at_first_event = outside_of(1399, 0, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    trial->input.participants[0].outside_at_first_event = outside_of(1399, 1400, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 1410);
    assert_int_equal(trial_listing(trial, 0).k, 20);
    assert_int_equal(expected_e2(trial, 1), 50);
    trial->standings[1].rating = 0;
    assert_int_equal(trial_rate(trial, 0)->rating, 1400);
    trial->input.rules = rules_edited("fide-2024", "outside_at: 1400", "outside_at: none");
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
}

TEST(rapid_and_blitz_cap_everyone_and_pass_over_mismatches)
{
    /* the two ratings, the event's first day in November 2024, and the expected score */
    static const int32_t cases[][4] = {{2700, 2101, 31, 92},
                                       {2700, 2100, 31, 0},
                                       {2700, 2100, 30, 92},
                                       {2600, 1900, 31, 92},
                                       {1900, 2601, 31, 0}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const int32_t *row = cases[i / 2];
        struct trial *trial = under(i % 2 ? "fide-2024-rapid" : "fide-2024-blitz", row[0]);
        trial->event->start = day_of(2024, 10, 31) + row[2];
        trial_scores(trial, 0, row[1], "1");
        assert_int_equal(expected_e2(trial, 0), row[3]);
        assert_contains(trial_words(trial, 0), "[7.3.1]");
    }
}

TEST(a_standard_rating_is_borrowed_with_a_k_of_40)
{
    struct trial *trial = under("fide-2024-rapid", 0);
    assert_string_equal(trial->input.rules->borrows_from, "standard");
    trial_scores(trial, 0, 2450, "1");
    trial_entrant(trial, 0)->borrowed_rating = 2450;
    assert_int_equal(trial_rate(trial, 0)->rating, 2470);
    assert_int_equal(trial_rate(trial, 1)->rating, 2445);
    assert_contains(trial_words(trial, 1), "the standard list");
}

TEST(a_club_starts_everyone_at_1500_with_no_floor_or_limit)
{
    struct trial *trial = under("club-elo", 0);
    assert_false(trial->input.rules->uses_start_list);
    trial_record(trial, 0, 0, 0, 0, 30);
    assert_int_equal(trial_rate(trial, 0)->rating, 1500 - 30 * 16);
    assert_int_equal(trial_rate(trial, 1)->rating, 1516);
    assert_lacks(trial_words(trial, 1), "[");
    trial_record(trial, 0, 0, 0, 0, 70);
    assert_int_equal(trial_rate(trial, 0)->rating, 1);
}

TEST(a_club_may_have_bands_of_k)
{
    struct trial *trial = under("club-elo", 1600);
    trial->input.rules =
        rules_edited("club-elo", "- {k: 32}", "- {up_to: 1600, k: 30}\n    - {k: 16}");
    trial_scores(trial, 0, 1601, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 1615);
    assert_int_equal(trial_rate(trial, 1)->rating, 1593);
}

TEST(a_club_that_rates_events_whole_uses_a_new_rating_for_its_owner)
{
    struct trial *trial =
        trial_new(rules_edited("club-elo", "by: game_date", "by: event_end"), "2025-10");
    trial_scores(trial, trial_player(trial, 1700), 1500, "=");
    trial_entrant(trial, 0)->at_start = NULL;
    assert_int_equal(expected_e2(trial, 0), 76);
    assert_int_equal(expected_e2(trial, 1), 50);
}

TEST(a_variant_may_give_no_first_ratings)
{
    struct trial *trial =
        trial_new(rules_edited("club-elo", "rating: 1500", "rating: none"), "2025-10");
    trial_scores(trial, trial_player(trial, 0), 1500, "11111");
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
}

TEST(an_event_without_games_in_the_period_changes_nothing)
{
    struct trial *trial = fide_with(2000);
    trial_entrant(trial, 0);
    trial_rate(trial, 0);
    assert_false(trial->outcome.players[0].changed);
    trial_event(trial, SYSTEM_SWISS)->end++;
    trial_scores(trial, 0, 2000, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 2010);
    assert_contains(trial_words(trial, 0), "no game of this event in this period");
}

TEST(a_clubs_first_period_has_no_list_to_name)
{
    struct trial *trial = under("club-elo", 0);
    trial->input.previous_list_name = NULL;
    trial_scores(trial, 0, 0, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 1516);
    assert_lacks(trial_words(trial, 0), "Ratings are from");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_change_is_summed_by_game_and_rounded_once),
        cmocka_unit_test(a_half_is_rounded_away_from_zero),
        cmocka_unit_test(a_difference_counts_as_400_at_most_but_not_from_2650),
        cmocka_unit_test(ratings_and_k_come_from_the_list_at_the_events_start),
        cmocka_unit_test(k_takes_the_first_line_that_applies),
        cmocka_unit_test(a_junior_k_ends_with_the_list_valid_in_january),
        cmocka_unit_test(k_times_the_periods_games_stays_within_700),
        cmocka_unit_test(a_taken_over_k_holds_for_its_list_and_says_what_came_before),
        cmocka_unit_test(below_1400_a_player_is_unrated_and_starts_again),
        cmocka_unit_test(a_year_without_a_game_makes_a_player_inactive),
        cmocka_unit_test(a_first_rating_needs_five_games_and_adds_two_draws),
        cmocka_unit_test(games_are_pooled_over_26_months),
        cmocka_unit_test(only_the_first_events_zero_is_left_out),
        cmocka_unit_test(the_first_event_is_the_earliest_to_start),
        cmocka_unit_test(a_first_rating_lies_between_1400_and_2200),
        cmocka_unit_test(a_match_with_an_unrated_player_is_not_rated),
        cmocka_unit_test(a_rating_got_after_the_start_holds_only_for_its_owner),
        cmocka_unit_test(an_outside_rating_of_1400_enters_as_established),
        cmocka_unit_test(rapid_and_blitz_cap_everyone_and_pass_over_mismatches),
        cmocka_unit_test(a_standard_rating_is_borrowed_with_a_k_of_40),
        cmocka_unit_test(a_club_starts_everyone_at_1500_with_no_floor_or_limit),
        cmocka_unit_test(a_club_may_have_bands_of_k),
        cmocka_unit_test(a_club_that_rates_events_whole_uses_a_new_rating_for_its_owner),
        cmocka_unit_test(a_variant_may_give_no_first_ratings),
        cmocka_unit_test(an_event_without_games_in_the_period_changes_nothing),
        cmocka_unit_test(a_clubs_first_period_has_no_list_to_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
