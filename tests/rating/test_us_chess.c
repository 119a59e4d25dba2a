/* US Chess's method. The arithmetic of the first test is in docs/rules/us-chess.md. */
#include <string.h>

#include "rating/us_chess/us_chess.h"
#include "support/trial.h"

static struct trial *american(void)
{
    return trial_new(rules_named("us-chess"), "2026-03");
}

static uint32_t with_games(struct trial *trial, int32_t rating, int32_t games)
{
    uint32_t player = trial_player(trial, rating);
    trial->standings[player].games = games;
    trial->standings[player].marks = 0;
    trial->standings[player].peak = games > 25 ? rating : 0;
    return player;
}

static int32_t rated_e2(struct trial *trial, uint32_t player)
{
    return carried_to_e2(trial_rate(trial, player)->fine_rating_e4);
}

TEST(the_second_pass_meets_the_results_of_the_first)
{
    struct trial *trial = american();
    uint32_t player = with_games(trial, 1300, 45);
    uint32_t others[] = {trial_player(trial, 1250), trial_player(trial, 1400),
                         trial_player(trial, 1500), trial_player(trial, 0)};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        trial_game(trial, player, others[i], i == 2 ? RESULT_DRAW : RESULT_WHITE_WINS);
    trial_game(trial, others[3], others[0], RESULT_DRAW);
    assert_int_equal(rated_e2(trial, player), 140669);
    assert_contains(trial_words(trial, player), "1368.47 0.4027");
    assert_contains(trial_words(trial, player),
                    "R0 + G + bonus = 1300.00 + 63.34 + 43.34 ≈ 1406.69");
    assert_int_equal(rated_e2(trial, others[3]), 110973);
    assert_string_equal(trial_listing(trial, others[3]).status, "provisional");
}

/* Whether three or more wins earn a bonus, when the first opponent is met so many times. */
static bool earns_bonus(int games, int meetings)
{
    struct trial *trial = american();
    uint32_t player = trial_player(trial, 1500);
    uint32_t rival = trial_player(trial, 1500);
    for (int i = 0; i < meetings; i++)
        trial_game(trial, player, rival, RESULT_WHITE_WINS);
    trial_record(trial, player, 1500, games - meetings, 0, 0);
    trial_rate(trial, player);
    return !strstr(trial_words(trial, player), " + 0.00 ≈");
}

TEST(a_bonus_needs_three_games_and_enough_opponents)
{
    assert_false(earns_bonus(2, 1));
    assert_true(earns_bonus(3, 1));
    assert_false(earns_bonus(3, 2));
    assert_true(earns_bonus(4, 2));
    assert_false(earns_bonus(5, 3));
}

TEST(the_bonus_threshold_goes_by_the_events_date)
{
    static const char *const cases[][2] = {{"2025-01", "G - 10 ×"},
                                           {"2024-12", "G - 12 ×"},
                                           {"2023-01", "G - 14 ×"},
                                           {"2017-05", "G - 12 ×"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = trial_new(rules_named("us-chess"), cases[i][0]);
        trial_scores(trial, trial_player(trial, 1500), 1500, "111");
        trial_rate(trial, 0);
        assert_contains(trial_words(trial, 0), cases[i][1]);
    }
}

static int32_t k_e4_of(const char *rules, int32_t rating, int32_t clock_seconds, const char *class)
{
    struct trial *trial = trial_new(rules_named(rules), "2026-03");
    trial_scores(trial, trial_player(trial, rating), rating, "=");
    trial->event->clock_seconds = clock_seconds;
    trial->event->class = class;
    return trial_rate(trial, 0)->k_e4;
}

/* 800 / (50 + 1) = 15.6863, of which 2400 has a half and 2500 a quarter. */
TEST(a_dual_rated_section_lowers_a_masters_regular_k)
{
    assert_int_equal(k_e4_of("us-chess", 2400, 3960, NULL), 156863);
    assert_int_equal(k_e4_of("us-chess", 2400, 3900, NULL), 78431);
    assert_int_equal(k_e4_of("us-chess", 2600, 0, "Dual"), 39216);
    assert_int_equal(k_e4_of("us-chess-quick", 2400, 3900, NULL), 156863);
    assert_int_equal(k_e4_of("us-chess-blitz", 2400, 300, NULL), 156863);
}

/* After 4 wins the anchor is 1100, and 4 × L(R - 1100) + L(R - 2400) = 4 holds from 1500 up. */
TEST(a_one_sided_record_moves_the_anchor)
{
    struct trial *trial = american();
    uint32_t player = with_games(trial, 1500, 4);
    trial->standings[player].own[US_RECORD] = 1;
    trial_scores(trial, player, 2400, "0");
    assert_int_equal(rated_e2(trial, player), 150000);
    assert_int_equal(trial_rate(trial, player)->own[US_RECORD], 0);
    trial = american();
    player = with_games(trial, 1500, 12);
    trial->standings[player].own[US_RECORD] = -1;
    trial_scores(trial, player, 1500, "0");
    /* Only a rating 400 below the opponent's first pass, 1500 + 800 / 17.568 / 2, expects 0. */
    assert_int_equal(rated_e2(trial, player), 112277);
    assert_int_equal(trial_rate(trial, player)->own[US_RECORD], -1);
}

TEST(the_special_formula_gives_at_most_2700)
{
    struct trial *trial = american();
    trial_scores(trial, trial_player(trial, 0), 2600, "111");
    assert_int_equal(rated_e2(trial, 0), 270000);
    assert_int_equal(trial_rate(trial, 0)->own[US_RECORD], 1);
    assert_int_equal(trial_rate(trial, 0)->peak, 0);
}

static int32_t after_losses(int32_t rating, int32_t peak, int32_t office_floor, int32_t wins)
{
    struct trial *trial = american();
    uint32_t player = trial_player(trial, rating);
    trial->standings[player].peak = peak;
    trial->standings[player].own[US_FLOOR] = office_floor;
    trial->standings[player].own[US_WINS] = wins;
    trial_scores(trial, player, rating, "0000");
    return trial_rate(trial, player)->rating;
}

TEST(the_highest_floor_applies)
{
    assert_int_equal(after_losses(1710, 1999, 0, 0), 1700);
    assert_int_equal(after_losses(1210, 1400, 0, 0), 1200);
    assert_true(after_losses(1110, 1399, 0, 0) < 1100);
    assert_int_equal(after_losses(2110, 2600, 0, 0), 2100);
    assert_int_equal(after_losses(2210, 2600, 2200, 0), 2200);
    assert_int_equal(after_losses(150, 150, 0, 5), 121);
    assert_int_equal(after_losses(150, 150, 0, 50), 150);
}

TEST(a_newcomer_starts_by_age_or_from_an_outside_rating)
{
    struct trial *trial = american();
    uint32_t child = trial_player(trial, 0);
    uint32_t visitor = trial_player(trial, 0);
    trial_game(trial, child, visitor, RESULT_DRAW);
    const struct participant *participant = &trial->input.participants[child];
    const struct rules *rules = trial->input.rules;
    assert_int_equal(rules_ask_age(rules, participant, trial->event, day_of(2018, 3, 31)), 400);
    assert_int_equal(rules_ask_age(rules, participant, trial->event, day_of(1990, 1, 1)), 1300);
    assert_int_equal(rules_ask_age(rules, participant, trial->event, day_of(2024, 1, 1)), 0);
    trial_entrant(trial, child)->age = 400;
    trial_entrant(trial, visitor)->outside = outside_of(2100, 0, 0);
    assert_int_equal(trial_rate(trial, visitor)->games, 6);
    assert_contains(trial_words(trial, visitor), "1.02 × 2100 + 20) ≈ 2162.00");
    trial_rate(trial, child);
    assert_lacks(trial_words(trial, child), "400");
    trial_rate(trial, visitor);
    assert_lacks(trial_words(trial, visitor), "400");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_second_pass_meets_the_results_of_the_first),
        cmocka_unit_test(a_bonus_needs_three_games_and_enough_opponents),
        cmocka_unit_test(the_bonus_threshold_goes_by_the_events_date),
        cmocka_unit_test(a_dual_rated_section_lowers_a_masters_regular_k),
        cmocka_unit_test(a_one_sided_record_moves_the_anchor),
        cmocka_unit_test(the_special_formula_gives_at_most_2700),
        cmocka_unit_test(the_highest_floor_applies),
        cmocka_unit_test(a_newcomer_starts_by_age_or_from_an_outside_rating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
