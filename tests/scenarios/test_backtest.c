/* `backtest`. harbour.h has the arithmetic of the book's own rules. */
#include <math.h>
#include <stdlib.h>

#include "scenarios/harbour.h"

static void assert_figure(const char *csv, const char *rules, const char *column, double expected)
{
    double found = strtod(csv_lookup(csv, "rules", rules, column), NULL);
    if (fabs(found - expected) > 0.00001)
        fail_msg("%s of %s is %f, not %f", column, rules, found, expected);
}

static void assert_scores(const char *csv, const char *rules, const double *chances)
{
    static const double results[] = {1, 0.5, 1, 0.5, 0};
    double brier = 0;
    double log_loss = 0;
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        brier += pow(chances[i] - results[i], 2) / 5;
        log_loss -= (results[i] * log(chances[i]) + (1 - results[i]) * log(1 - chances[i])) / 5;
    }
    assert_figure(csv, rules, "games", 5);
    assert_figure(csv, rules, "brier", brier);
    assert_figure(csv, rules, "log_loss", log_loss);
}

/* With K = 16 January gives 1694, 1610, 1600 and 1496, so February's D are 84 and 104. */
TEST(scores_follow_from_the_tables_and_nothing_is_written)
{
    close_harbour();
    shell_ok("ratebook rules show | sed 's/k: 32/k: 16/' >k16.yaml; cp ratebook.db before.db");
    const char *csv = ratebook("backtest --rules k16.yaml --format csv");
    assert_scores(csv, "club-elo", (const double[]){0.76, 0.5, 0.36, 0.59, 0.65});
    assert_scores(csv, "k16.yaml", (const double[]){0.76, 0.5, 0.36, 0.62, 0.64});
    assert_figure(csv, "k16.yaml", "brier_difference", (0.0144 + 0.4096 - 0.0081 - 0.4225) / 5);
    assert_figure(csv, "club-elo", "first_mean", 1600);
    assert_figure(csv, "club-elo", "last_mean", 1599.8); /* 6399 / 4 */
    assert_contains(ratebook("backtest k16.yaml"), "k16.yaml predicted best, but within");
    assert_int_equal(shell("cmp ratebook.db before.db").status, 0);
}

TEST(calibration_is_from_the_side_of_the_higher_rated)
{
    open_harbour();
    assert_string_equal(ratebook("backtest --calibration --format csv"),
                        "rules,from,to,games,expected,scored,difference\n"
                        "club-elo,0,49,1,0.500,0.500,0.000\n"
                        "club-elo,50,99,1,0.590,0.500,-0.090\n"
                        "club-elo,100,149,2,0.645,0.000,-0.645\n"
                        "club-elo,200,299,1,0.760,1.000,0.240\n");
}

/* A yearly list predicts February too from the opening ratings: D is 100 in both games. */
TEST(other_methods_and_calendars_are_scored_on_the_same_games)
{
    close_harbour();
    write_file("new.csv",
               "event,date,white,black,result\nDebut,2024-03-01,1,\"Newcomer, Nia\",0-1\n"
               "Debut,2024-04-01,9,\"Newcomer, Nia\",0-1\n");
    ratebook("import new.csv");
    assert_figure(ratebook("backtest --format csv"), "club-elo", "games", 6);
    assert_contains(ratebook_refuses("backtest --rules iccf-2001"), "patterns");
    shell_ok("sed 's/1800}/1800, patterns: [\"*\"]}/' '%s' >iccf.yaml",
             project_path("config/iccf-2001.yaml"));
    const char *csv = ratebook(
        "backtest --rules eso-2003 glicko-2 --rules fide-2024 club-elo iccf.yaml --format csv");
    assert_column(csv, "games", "5 5 5 5 5");
    assert_scores(csv, "eso-2003", (const double[]){0.76, 0.5, 0.36, 0.64, 0.64});
}

TEST(a_backtest_needs_games_and_rules_that_can_be_read)
{
    ratebook("init --rules club-elo");
    assert_contains(ratebook_refuses("backtest --rules glicko-2"), "none of the list's 0 played");
    assert_contains(ratebook_refuses("backtest --rules nowhere.yaml"), "nowhere.yaml");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(scores_follow_from_the_tables_and_nothing_is_written),
        SCENARIO(calibration_is_from_the_side_of_the_higher_rated),
        SCENARIO(other_methods_and_calendars_are_scored_on_the_same_games),
        SCENARIO(a_backtest_needs_games_and_rules_that_can_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
