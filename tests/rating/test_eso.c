/* The Greek rules, paragraph by paragraph. */
#include "support/trial.h"

static struct trial *eso(void)
{
    return trial_new(rules_named("eso-2003"), "2002");
}

/* Someone new to a trial, whose games are added next. */
static struct trial *eso_with(int32_t rating)
{
    struct trial *trial = eso();
    trial_player(trial, rating);
    return trial;
}

static uint32_t foreigner(struct trial *trial, int32_t report,
                          const struct outside_ratings *outside)
{
    uint32_t player = trial_player(trial, 0);
    trial->input.participants[player].foreign = true;
    trial_entrant(trial, player)->report_rating = report;
    trial_entrant(trial, player)->outside = outside;
    return player;
}

/* Every two of the players 0 to `count` - 1 draw. */
static void all_draw(struct trial *trial, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < i; j++)
            trial_game(trial, j, i, RESULT_DRAW);
}

TEST(swiss_change_goes_by_the_opponents_mean)
{
    struct trial *trial = eso_with(1600);
    trial_scores(trial, 0, 1500, "1");
    trial_scores(trial, 0, 1800, "1=");
    /* Rc 1700, P(-100) = 0.36, ΔW = 2.5 - 1.08, and 1600 + 25 × 1.42 = 1635.5 */
    const struct standing *after = trial_rate(trial, 0);
    assert_int_equal(after->rn_e4, 16355000);
    assert_int_equal(after->rating, 1635);
    assert_int_equal(after->games, 103);
    assert_int_equal(trial_audit(trial, 0, 0)->change_e2, 3550);
    assert_int_equal(trial_listing(trial, 0).change, 35);
    assert_contains(trial_words(trial, 0), "ΔW = W - n × P = 2.5 - 3 × 0.36 = +1.42 [Β.4.βε]");
}

TEST(opponents_are_brought_to_within_350)
{
    static const int32_t cases[][2] = {{2350, 2350}, {2351, 2350}, {1650, 1650}, {1649, 1650}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = eso_with(2000);
        trial_scores(trial, 0, cases[i][0], "=");
        trial_rate(trial, 0);
        assert_int_equal(trial_audit(trial, 0, 0)->rc_e2, cases[i][1] * 100);
        check_contains(trial_words(trial, 0), "350 [Β.2.γβ]", cases[i][0] != cases[i][1], __FILE__,
                       __LINE__);
    }
}

TEST(unplayed_games_and_unrated_opponents_do_not_count)
{
    struct trial *trial = eso_with(1600);
    uint32_t other = trial_player(trial, 1600);
    trial_game(trial, 0, other, RESULT_WHITE_BY_FORFEIT);
    trial_game(trial, 0, other, RESULT_UNFINISHED);
    trial_game(trial, 0, other, RESULT_WHITE_WINS_UNRATED);
    trial_game(trial, 0, 0, RESULT_FULL_BYE);
    trial_scores(trial, 0, 0, "1");
    trial_scores(trial, 0, 1000, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 1600);
    assert_false(trial->outcome.players[0].changed);
    const char *words = trial_words(trial, 0);
    assert_contains(words, "not counted: a forfeit [Β.2.ε]");
    assert_contains(words, "not counted: unfinished");
    assert_contains(words, "not counted: reported as not to be rated");
    assert_contains(words, "not counted: a bye");
    assert_contains(words, "not counted: unrated opponent [Β.2.γα]");
}

TEST(k_changes_after_1400_1800_and_2400)
{
    static const int32_t cases[][2] = {{1005, 35}, {1400, 35}, {1405, 25}, {1800, 25},
                                       {1805, 15}, {2400, 15}, {2405, 10}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = eso_with(cases[i][0]);
        trial_scores(trial, 0, 1500, "1");
        assert_int_equal(trial_rate(trial, 0)->k_e4, cases[i][1] * 10000);
    }
}

TEST(k_of_10_stays_for_good)
{
    struct trial *trial = eso_with(2300);
    trial_scores(trial, 0, 2300, "1");
    trial->standings[0].peak = 2400;
    assert_int_equal(trial_rate(trial, 0)->k_e4, 150000);
    trial->standings[0].peak = 2405;
    assert_int_equal(trial_rate(trial, 0)->k_e4, 100000);
    struct period opening = period_named("2001");
    trial->standings[0] =
        rules_take_over(trial->input.rules, &opening,
                        &(struct taken_standing){.rating = 2300, .k = 10}, NULL, test_arena);
    assert_int_equal(trial_rate(trial, 0)->k_e4, 100000);
    assert_int_equal(trial_listing(trial, 0).k, 10);
}

TEST(the_gain_is_at_most_700_and_the_loss_is_not_limited)
{
    struct trial *trial = eso_with(1200);
    trial_record(trial, 0, 1550, 23, 0, 0); /* 35 × 23 × 0.89 = 716.45 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1900);
    assert_contains(trial_words(trial, 0), "[Β.3.βγ]");
    trial = eso_with(1800);
    trial_record(trial, 0, 1450, 0, 0, 33); /* 25 × 33 × 0.89 = 734.25 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1065);
}

TEST(a_rating_is_rounded_to_five_with_halves_up)
{
    struct trial *trial = eso_with(1600);
    trial_scores(trial, 0, 1600, "0"); /* 1587.5 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1590);
}

TEST(a_player_who_falls_to_1000_starts_again_but_keeps_the_games)
{
    struct trial *trial = eso_with(1020);
    trial_scores(trial, 0, 1020, "0"); /* 1002.5 */
    assert_int_equal(trial_rate(trial, 0)->rating, 1005);
    trial->standings[0].rating = 1019; /* 1001.5 */
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    struct listing listing = trial_listing(trial, 0);
    assert_true(listing.listed && !listing.has_change);
    assert_string_equal(listing.status, "unrated");
    assert_int_equal(listing.games, 101);
    trial_advance(trial, "2003");
    trial->input.participants[0].outside_at_first_event = outside_of(2000, 0, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_false(trial_listing(trial, 0).listed);
    trial_record(trial, 0, 1300, 0, 9, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 1300);
    assert_int_equal(trial_listing(trial, 0).games, 110);
}

TEST(an_unrated_players_swiss_result_goes_by_the_score)
{
    static const struct {
        const char *scores;
        int32_t rnc_e2;
    } cases[] = {{"10", 240000}, {"11=", 242500}, {"1000", 220700}, {"=00", 212700}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = eso_with(0);
        trial_scores(trial, 0, 2400, cases[i].scores);
        trial_rate(trial, 0);
        assert_int_equal(trial_audit(trial, 0, 0)->performance_e2, cases[i].rnc_e2);
    }
}

TEST(swiss_zero_score_is_not_rated)
{
    struct trial *trial = eso_with(0);
    trial_record(trial, 0, 1800, 0, 0, 9);
    assert_int_equal(trial_rate(trial, 0)->period_games, 0);
    assert_false(trial->outcome.players[0].changed);
    assert_contains(trial->outcome.players[0].remark, "none of their games counts");
    assert_contains(trial_words(trial, 0), "[Β.4.αε]");
    assert_int_equal(trial_audit(trial, 0, 0)->games, 0);
}

TEST(the_regulations_example_gives_1670)
{
    struct trial *trial = eso_with(0);
    static const int32_t events[][2] = {{1680, 5}, {1800, 10}, {1400, 5}};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        trial_event(trial, SYSTEM_SWISS);
        trial_record(trial, 0, events[i][0], 0, events[i][1], 0);
    }
    assert_int_equal(trial_rate(trial, 0)->rating, 1670);
    assert_contains(trial_words(trial, 0), "(1680 × 5 + 1800 × 10 + 1400 × 5) / 20 = 1670");
    assert_false(trial_listing(trial, 0).has_change);
}

TEST(a_first_rating_needs_nine_games_of_one_period)
{
    struct trial *trial = eso_with(0);
    trial_record(trial, 0, 1500, 0, 8, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_string_equal(trial->outcome.players[0].remark, "stay unrated: fewer than 9 games");
    struct listing listing = trial_listing(trial, 0);
    assert_true(listing.listed && listing.games == 0 && listing.period_games == 8);
    trial_advance(trial, "2003");
    trial_record(trial, 0, 1500, 0, 8, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    trial_scores(trial, 0, 1500, "=");
    assert_int_equal(trial_rate(trial, 0)->rating, 1500);
}

TEST(a_first_rating_needs_1002_and_a_half)
{
    struct trial *trial = eso_with(0);
    trial_record(trial, 0, 1002, 0, 5, 0);
    trial_record(trial, 0, 1003, 0, 5, 0);
    assert_int_equal(trial_rate(trial, 0)->rating, 1005);
    trial->standings[10].rating = 1002;
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_contains(trial->outcome.players[0].remark, "under 1002.5");
}

TEST(a_foreigner_counts_at_the_best_source_above_1000)
{
    /* report, FIDE, national, estimate, and what counts */
    static const int32_t cases[][5] = {
        {1900, 2000, 2100, 2200, 2000}, {1900, 0, 2100, 2200, 1900}, {1900, 1000, 2100, 2200, 2100},
        {1000, 0, 1000, 2200, 2200},    {1900, 1000, 0, 0, 0},       {0, 0, 0, 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct trial *trial = eso_with(2000);
        uint32_t guest =
            foreigner(trial, cases[i][0], outside_of(cases[i][1], cases[i][2], cases[i][3]));
        trial_game(trial, 0, guest, RESULT_DRAW);
        trial_rate(trial, 0);
        assert_int_equal(trial_audit(trial, 0, 0)->rc_e2, cases[i][4] * 100);
        trial_rate(trial, guest);
        assert_false(trial->outcome.players[guest].changed);
        assert_contains(trial_words(trial, guest), cases[i][4] ? "counts at" : "[Γ.1.δ]");
    }
}

TEST(a_foreign_player_on_the_list_is_a_member)
{
    struct trial *trial = eso_with(2000);
    trial->input.participants[0].foreign = true;
    trial_scores(trial, 0, 2000, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 2010);
}

TEST(a_newcomer_enters_with_an_outside_rating_once_a_game_is_rated)
{
    struct trial *trial = eso_with(0);
    trial->input.participants[0].outside_at_first_event = outside_of(0, 2403, 1500);
    trial_scores(trial, 0, 0, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 0);
    assert_int_equal(trial_audit(trial, 0, 1)->games, 0);
    trial_scores(trial, 0, 2400, "0");
    const struct standing *after = trial_rate(trial, 0);
    assert_int_equal(after->ro, 2403);
    assert_int_equal(after->k_e4, 100000);
    assert_int_equal(after->rating, 2400); /* 2398 */
    assert_int_equal(trial_listing(trial, 0).k, 10);
    trial_rate(trial, 2);
    assert_contains(trial_words(trial, 2), "2403 2403 the national rating of 2000-01-01");
}

static const char *method_of(enum event_system system, bool complete)
{
    struct trial *trial = eso();
    trial_event(trial, system);
    for (int i = 0; i < 3; i++)
        trial_player(trial, 1500);
    all_draw(trial, 3);
    if (!complete)
        trial->event->games[2].result = RESULT_WHITE_BY_FORFEIT;
    trial_rate(trial, 0);
    return trial_words(trial, 0);
}

TEST(the_method_goes_by_the_system_and_the_field)
{
    for (enum event_system system = 0; system < SYSTEM_COUNT; system++) {
        bool may =
            system == SYSTEM_UNSTATED || system == SYSTEM_ROUND_ROBIN || system == SYSTEM_MATCH;
        assert_contains(method_of(system, true),
                        may ? "Method: round robin" : "Method: Swiss type");
        assert_contains(method_of(system, false), "Method: Swiss type");
    }
}

TEST(the_right_number_of_games_does_not_make_a_field_complete)
{
    struct trial *trial = eso();
    trial_event(trial, SYSTEM_ROUND_ROBIN);
    for (int i = 0; i < 3; i++)
        trial_player(trial, 1500);
    trial_game(trial, 0, 1, RESULT_DRAW);
    trial_game(trial, 1, 2, RESULT_DRAW);
    trial_game(trial, 2, 1, RESULT_DRAW);
    trial_rate(trial, 0);
    assert_contains(trial_words(trial, 0), "Method: Swiss type");
}

TEST(the_field_leaves_out_unknown_foreigners_and_those_who_never_played)
{
    struct trial *trial = eso_with(1500);
    trial_event(trial, SYSTEM_UNSTATED);
    trial_scores(trial, 0, 1500, "1");
    trial_game(trial, 0, foreigner(trial, 0, NULL), RESULT_WHITE_WINS);
    trial_game(trial, 0, trial_player(trial, 2000), RESULT_WHITE_BY_FORFEIT);
    trial_rate(trial, 0);
    assert_contains(trial_words(trial, 0), "every two of the 2 players met once");
    assert_contains(trial->outcome.players[2].remark, "foreigners");
}

static const char *unrated_with(enum event_system system, uint32_t players, bool complete)
{
    struct trial *trial = eso_with(1500);
    trial_event(trial, system);
    for (uint32_t i = 1; i < players; i++)
        trial_player(trial, 0);
    all_draw(trial, players);
    trial->event->game_count -= !complete;
    trial_rate(trial, 1);
    assert_int_equal(trial_audit(trial, 0, 1)->games == 0,
                     trial->outcome.events[0].unrated != NULL);
    return trial->outcome.events[0].unrated;
}

TEST(a_round_robin_needs_a_quarter_of_its_field_rated)
{
    assert_null(unrated_with(SYSTEM_ROUND_ROBIN, 4, true));
    assert_contains(unrated_with(SYSTEM_ROUND_ROBIN, 5, true), "under 25%");
    assert_non_null(unrated_with(SYSTEM_ROUND_ROBIN, 5, false));
    assert_non_null(unrated_with(SYSTEM_UNSTATED, 5, true));
    assert_null(unrated_with(SYSTEM_UNSTATED, 5, false));
}

/* 2200 beats 1800, and both beat an unrated player, in each of `cycles`. */
static struct trial *three_players(const struct rules *rules, int cycles)
{
    struct trial *trial = trial_new(rules, "2002");
    trial_event(trial, SYSTEM_ROUND_ROBIN);
    trial_player(trial, 2200);
    trial_player(trial, 1800);
    trial_player(trial, 0);
    for (int i = 0; i < cycles; i++) {
        trial_game(trial, 0, 1, RESULT_WHITE_WINS);
        trial_game(trial, 0, 2, RESULT_WHITE_WINS);
        trial_game(trial, 2, 1, RESULT_BLACK_WINS);
    }
    return trial;
}

TEST(a_round_robin_caps_the_field_for_rated_players_only)
{
    struct trial *trial = three_players(rules_named("eso-2003"), 2);
    /* dpa = 338.5 and Rra = (2200 + 1850) / 2, so Rc = (3 × 2025 - 677 - 2200) / 2 = 1599; P(601)
     * is 0.98, for each of four games. */
    assert_int_equal(trial_rate(trial, 0)->sum_delta_e2, 8);
    assert_int_equal(trial_audit(trial, 0, 0)->rc_e2, 159900);
    /* Rra = 2000, and Rnc = 2000 - 338.5 × 2/3 - 677 × 2/3 */
    assert_int_equal(trial_rate(trial, 2)->period_games, 4);
    assert_int_equal(trial_audit(trial, 0, 2)->performance_e2, 132300);
    assert_contains(trial_words(trial, 2), "a dp of 677");
}

TEST(a_variant_can_leave_out_a_round_robins_zero_score)
{
    struct trial *trial = three_players(
        rules_edited("eso-2003", "zero_score_counts: yes", "zero_score_counts: no"), 1);
    assert_int_equal(trial_rate(trial, 2)->period_games, 0);
}

TEST(a_round_robin_of_a_thousand_players_is_rated)
{
    struct trial *trial = eso();
    struct event *event = trial_event(trial, SYSTEM_UNSTATED);
    for (int i = 0; i < 1000; i++)
        trial_entrant(trial, trial_player(trial, i % 2 ? 1900 : 2100));
    event->games = NEW_ARRAY(test_arena, struct game, 499500);
    for (uint32_t i = 1; i <= 1000; i++)
        for (uint32_t j = 1; j < i; j++)
            event->games[event->game_count++] =
                (struct game){.white = i, .black = j, .result = RESULT_DRAW};
    trial_advance(trial, "2003");
    /* Rc = (2000000 - 2100) / 999, P(100) = 0.64, and ΔW = 999 × -0.14 */
    assert_int_equal(trial->standings[0].sum_delta_e2, -13986);
}

TEST(a_taken_over_1000_is_unrated_and_no_peak)
{
    struct period period = period_named("2001");
    struct standing standing =
        rules_take_over(rules_named("eso-2003"), &period,
                        &(struct taken_standing){.rating = 1000, .games = 7}, NULL, test_arena);
    assert_true(standing.rating == 0 && standing.peak == 0 && standing.games == 7);
}

TEST(rnc_is_rounded_to_hundredths_with_halves_up)
{
    struct trial *trial = eso_with(0);
    trial_record(trial, 0, 1500, 0, 7, 0);
    trial_scores(trial, 0, 1501, "="); /* 1500.125 */
    assert_int_equal(trial_rate(trial, 0)->rn_e4, 15001300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swiss_change_goes_by_the_opponents_mean),
        cmocka_unit_test(opponents_are_brought_to_within_350),
        cmocka_unit_test(unplayed_games_and_unrated_opponents_do_not_count),
        cmocka_unit_test(k_changes_after_1400_1800_and_2400),
        cmocka_unit_test(k_of_10_stays_for_good),
        cmocka_unit_test(the_gain_is_at_most_700_and_the_loss_is_not_limited),
        cmocka_unit_test(a_rating_is_rounded_to_five_with_halves_up),
        cmocka_unit_test(a_player_who_falls_to_1000_starts_again_but_keeps_the_games),
        cmocka_unit_test(an_unrated_players_swiss_result_goes_by_the_score),
        cmocka_unit_test(swiss_zero_score_is_not_rated),
        cmocka_unit_test(the_regulations_example_gives_1670),
        cmocka_unit_test(a_first_rating_needs_nine_games_of_one_period),
        cmocka_unit_test(a_first_rating_needs_1002_and_a_half),
        cmocka_unit_test(a_foreigner_counts_at_the_best_source_above_1000),
        cmocka_unit_test(a_foreign_player_on_the_list_is_a_member),
        cmocka_unit_test(a_newcomer_enters_with_an_outside_rating_once_a_game_is_rated),
        cmocka_unit_test(the_method_goes_by_the_system_and_the_field),
        cmocka_unit_test(the_right_number_of_games_does_not_make_a_field_complete),
        cmocka_unit_test(the_field_leaves_out_unknown_foreigners_and_those_who_never_played),
        cmocka_unit_test(a_round_robin_needs_a_quarter_of_its_field_rated),
        cmocka_unit_test(a_round_robin_caps_the_field_for_rated_players_only),
        cmocka_unit_test(a_variant_can_leave_out_a_round_robins_zero_score),
        cmocka_unit_test(a_round_robin_of_a_thousand_players_is_rated),
        cmocka_unit_test(a_taken_over_1000_is_unrated_and_no_peak),
        cmocka_unit_test(rnc_is_rounded_to_hundredths_with_halves_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
