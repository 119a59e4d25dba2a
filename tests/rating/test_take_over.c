/* What all rule sets do with lists from elsewhere, with each other's standings, and at size. */
#include "support/trial.h"

static const struct {
    const char *rules;
    const char *period;
    bool keeps_the_left_out;
    double expectation; /* of 2500 against 2000 */
} sets[] = {
    {"eso-2003", "2025", false, 0.89},     {"iccf-2001", "2025-H2", true, 0.96},
    {"fide-2024", "2025-12", false, 0.92}, {"club-elo", "2025-12", true, 0.92},
    {"glicko-2", "2025-12", true, 0.943}, /* g = 0.9757 */
};

TEST(a_player_whom_a_list_leaves_out_is_not_listed)
{
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        struct trial *trial = trial_new(rules_named(sets[i].rules), sets[i].period);
        const struct period_input *input = &trial->input;
        trial_player(trial, 2450);
        struct standing standing =
            rules_take_over(input->rules, &input->period, NULL, trial->standings, test_arena);
        assert_int_equal(standing.rating, sets[i].keeps_the_left_out ? 2450 : 0);
        assert_int_equal(standing.peak, 2450);
        assert_false(rules_listing(input->rules, &input->period, &standing, 0).listed);
        assert_contains(explanation_words(explain_taken_over(input, 0, &standing, test_arena)),
                        "The player is not on it.");
    }
}

TEST(a_taken_over_list_shows_its_rows_and_their_changes)
{
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        struct trial *trial = trial_new(rules_named(sets[i].rules), sets[i].period);
        const struct period_input *input = &trial->input;
        trial_player(trial, 2450);
        struct taken_standing taken = {
            .rating = 2380, .games = 120, .half_points = -1, .inactive = true};
        assert_null(rules_refuse_taken(input->rules, &taken));
        struct standing standing =
            rules_take_over(input->rules, &input->period, &taken, trial->standings, test_arena);
        struct listing listing = rules_listing(input->rules, &input->period, &standing, 0);
        assert_true(listing.listed && listing.inactive && listing.change == -70 &&
                    listing.games == 120);
        const char *words = explanation_words(explain_taken_over(input, 0, &standing, test_arena));
        assert_contains(words, "Peak = 2450");
        assert_contains(words, "Rating = 2380: -70 from 2450");
        taken.k = 2000;
        assert_contains(rules_refuse_taken(input->rules, &taken), "k is too large");
    }
}

TEST(standings_carry_over_between_any_two_methods)
{
    struct standing other = {.period_last = day_of(2024, 12, 31),
                             .rating = 2350,
                             .games = 64,
                             .peak = 2410,
                             .last_game = day_of(2024, 5, 5),
                             .k_e4 = 177188,
                             .period_games = 9};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        struct trial *trial = trial_new(rules_named(sets[i].rules), sets[i].period);
        trial_scores(trial, trial_player(trial, 1), 2350, "=");
        trial->standings[0] = rules_carry_over(trial->input.rules, &other, test_arena);
        assert_int_equal(trial->standings[0].period_last, other.period_last);
        assert_int_equal(trial->standings[0].last_game, other.last_game);
        assert_int_equal(trial->standings[0].k_e4, 0);
        const struct standing *after = trial_rate(trial, 0);
        assert_true(after->rating == 2350 && after->games == 65 && after->peak == 2410);
    }
}

TEST(each_method_expects_a_score_by_its_own_cap)
{
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        struct trial *trial = trial_new(rules_named(sets[i].rules), sets[i].period);
        trial_player(trial, 2500);
        trial_player(trial, 2000);
        assert_float_equal(rules_expectation(trial->input.rules, &trial->standings[0],
                                             &trial->standings[1], trial->input.period.last),
                           sets[i].expectation, 0.001);
    }
}

/* Each of a ring of equals beats the next, so nobody's rating moves. */
TEST(a_ladder_of_100000_is_rated_and_explained)
{
    enum {
        PLAYERS = 100000
    };
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        struct trial *trial = trial_new(rules_named(sets[i].rules), sets[i].period);
        struct participant model = trial->input.participants[trial_player(trial, 2000)];
        struct event *event = trial_event(trial, SYSTEM_UNSTATED);
        struct arena arena = {0};
        trial->input.participants = NEW_ARRAY(&arena, struct participant, PLAYERS);
        event->entrants = NEW_ARRAY(&arena, struct entrant, PLAYERS);
        event->games = NEW_ARRAY(&arena, struct game, PLAYERS);
        trial->input.participant_count = event->entrant_count = event->game_count = PLAYERS;
        for (uint32_t j = 0; j < PLAYERS; j++) {
            trial->input.participants[j] = model;
            event->entrants[j] = (struct entrant){.participant = j, .at_start = model.previous};
            event->games[j] = (struct game){
                .white = j + 1, .black = (j + 1) % PLAYERS + 1, .result = RESULT_WHITE_WINS};
        }
        struct rater *rater = rater_new(&trial->input, &arena, &(struct error){0});
        struct period_outcome outcome = rater_outcome(rater);
        for (uint32_t j = 0; j < PLAYERS; j += 100) {
            assert_int_equal(outcome.players[j].standing.period_games, 2);
            assert_int_equal(rater_explain(rater, j, &arena)->rating, 2000);
        }
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_whom_a_list_leaves_out_is_not_listed),
        cmocka_unit_test(a_taken_over_list_shows_its_rows_and_their_changes),
        cmocka_unit_test(standings_carry_over_between_any_two_methods),
        cmocka_unit_test(each_method_expects_a_score_by_its_own_cap),
        cmocka_unit_test(a_ladder_of_100000_is_rated_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
