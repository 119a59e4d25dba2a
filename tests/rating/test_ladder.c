/* Elo game by game. The arithmetic of the first test is in docs/rules/club-ladder.md. */
#include "support/trial.h"

static struct trial *two_newcomers(void)
{
    struct trial *trial = trial_new(rules_named("club-ladder"), "2025-03");
    trial_player(trial, 0);
    trial_player(trial, 0);
    return trial;
}

TEST(each_game_starts_from_what_the_last_one_left)
{
    struct trial *trial = two_newcomers();
    trial_game(trial, 0, 1, RESULT_WHITE_WINS);
    trial_game(trial, 1, 0, RESULT_BLACK_WINS);
    trial_game(trial, 0, 1, RESULT_BLACK_WINS);
    assert_int_equal(trial_rate(trial, 0)->fine_rating_e4, 15117471);
    assert_int_equal(trial_rate(trial, 1)->rating, 1488);
    assert_contains(trial_words(trial, 0), "1484.00 0.5459 32 +14.53 1530.53");
}

/* Whoever wins the later of two games between equals ends at 1484 + 32 × 0.5459 = 1501. */
TEST(games_go_by_date_then_round_then_row)
{
    static const int cases[][3] = {{0, 0, 1499}, {0, 1, 1501}, {1, -1, 1501}, {-1, 1, 1499}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = two_newcomers();
        trial_game(trial, 0, 1, RESULT_WHITE_WINS);
        trial_game(trial, 0, 1, RESULT_BLACK_WINS);
        struct game *games = trial->event->games;
        games[1].date -= 5;
        games[0].date = games[1].date + cases[i][0];
        games[0].round = (uint16_t)(games[1].round + cases[i][1]);
        assert_int_equal(trial_rate(trial, 0)->rating, cases[i][2]);
    }
}

TEST(games_of_two_events_interleave_and_a_bundle_needs_only_the_players_own)
{
    struct trial *trial = two_newcomers();
    uint32_t third = trial_player(trial, 1484);
    trial_game(trial, 0, 1, RESULT_WHITE_WINS)->date -= 9;
    trial_game(trial, 0, 1, RESULT_DRAW)->date -= 1;
    trial_event(trial, SYSTEM_SWISS);
    trial_game(trial, 1, third, RESULT_WHITE_WINS)->date -= 5;
    /* 1516 draws with 1484 + 16, and loses 32 × 0.0230. */
    assert_int_equal(trial_rate(trial, 0)->fine_rating_e4 / 100, 151526);
    assert_lacks(trial_bundle(trial, 0), "Made-up 2");
    assert_int_equal(trial_rate(trial, third)->rating, 1468);
    assert_int_equal(trial_rate(trial, 1)->period_games, 3);
}

TEST(only_games_that_count_move_a_rating_and_each_side_has_its_own_score)
{
    struct trial *trial = two_newcomers();
    trial_game(trial, 0, 1, RESULT_WHITE_BY_FORFEIT);
    trial_game(trial, 0, 1, RESULT_WHITE_WINS)->terms.exclusion = EXCLUSION_ODDS;
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    trial_game(trial, 0, 1, RESULT_HALF_TO_BLACK);
    assert_int_equal(trial_rate(trial, 0)->rating, 1484);
    assert_int_equal(trial_rate(trial, 1)->rating, 1500);
}

TEST(a_newcomer_enters_at_an_outside_rating)
{
    struct trial *trial = two_newcomers();
    trial->input.participants[0].outside_at_first_event = outside_of(1900, 0, 0);
    trial_game(trial, 0, 1, RESULT_BLACK_WINS);
    /* 32 × 10/11 = 29.09 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1871);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_starts_from_what_the_last_one_left),
        cmocka_unit_test(games_go_by_date_then_round_then_row),
        cmocka_unit_test(games_of_two_events_interleave_and_a_bundle_needs_only_the_players_own),
        cmocka_unit_test(only_games_that_count_move_a_rating_and_each_side_has_its_own_score),
        cmocka_unit_test(a_newcomer_enters_at_an_outside_rating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
