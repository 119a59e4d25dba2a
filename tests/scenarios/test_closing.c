/* close, its summary, reopen and status. */
#include "scenarios/reports.h"

#define WIN GAMES "Cup,2024-03-09,1,2,1-0\n"

TEST(earlier_open_periods_are_closed_first)
{
    start_book("club-elo", "2024-01");
    import_games(WIN "Cup,2024-04-09,1,2,1-0\nCup,2024-05-09,1,2,1-0\n", "");
    const char *closed = ratebook("close 2024-04 --format csv");
    assert_int_equal(csv_rows(closed), 3);
    assert_string_equal(csv_lookup(closed, "edition", "2024-03.1", "games"), "1");
    /* 1816, and then 32 points up expects 0.54: 32 × 0.46 is 14.72. */
    assert_string_equal(listed_rating("2024-04", "1"), "1831");
    assert_contains(ratebook_refuses("close 2024-03"), "closed already");
    assert_contains(ratebook_refuses("close 2024"), "named like 2024-12");
    assert_contains(ratebook("status"), "close 2024-05");
}

TEST(each_version_of_a_long_event_is_rated_month_by_month)
{
    start_book("club-elo", "2024-02");
    import_games(WIN "Cup,2024-04-09,1,2,1-0\nCup,2024-05-09,1,2,1/2-1/2\n", "");
    /* 1816, 1831, and then 62 points up expects 0.59: 32 × -0.09 is -2.88. */
    assert_string_equal(csv_lookup(ratebook("forecast --format csv"), "id", "1", "rating"), "1828");
    ratebook("close 2024-05");
    assert_string_equal(listed_rating("2024-05", "1"), "1828");
    ratebook("correct result Cup 1 2 0-1 --date 2024-04-09 --cause other --reason misread");
    ratebook("republish");
    /* 1816; 32 × -0.54 makes 1799; and the draw with 1801 changes nothing. */
    assert_string_equal(listed_rating("2024-05", "1"), "1799");
    assert_contains(ratebook("verify"), "sound");
}

TEST(a_period_that_has_not_ended_needs_early)
{
    ratebook("init --rules club-elo");
    assert_contains(ratebook_refuses("close 2204-03"), "--early");
    ratebook("close 2204-03 --early");
}

TEST(the_summary_has_counts_changes_and_what_is_left_unrated)
{
    start_book("fide-2024", "2024-02");
    import_games(WIN "Cup,2024-03-09,3,4,+-\nCup,2024-03-09,5,Zita Newcomer,0-1\n"
                     "Duel,2024-03-16,6,Yann Stranger,1-0\n",
                 "--system swiss");
    ratebook("correct event Duel --system match");
    const char *said = ratebook("close 2024-03");
    assert_contains(said, "Alder, Nora     1810     +10");
    assert_contains(said, "Birch, Tomas    1790     -10");
    assert_contains(said, "Players who");
    assert_contains(said, "stay unrated: fewer than 5 games");
    assert_contains(said, "event 2, Duel, is not rated: a match with an unrated player");
    assert_contains(said, "  1 forfeit\n");
    assert_lacks(said, "unfinished");
}

TEST(the_summary_of_many_periods_is_short)
{
    start_book("club-elo", "2020-12");
    import_games(WIN, "");
    const char *said = ratebook("close 2024-12");
    assert_contains(said, "2024-03.1");
    assert_contains(said, "48 editions with 1 game;");
    assert_lacks(said, "2023-03.1");
}

/* A round robin of four Irish players rated 1800, in a Greek book. */
static void import_irish_event(void)
{
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    shell_ok("sed 's/1800    /1800 IRL/' open.trf >irish.trf");
    ratebook("init --rules eso-2003");
    ratebook("import irish.trf");
}

TEST(a_close_that_can_rate_nobody_names_ways_out_that_work)
{
    import_irish_event();
    const char *said = ratebook_refuses("close 2024");
    assert_contains(said, "`ratebook settings --federation IRL`");
    assert_contains(said, "--adopt-ratings");
    ratebook("settings --federation IRL");
    assert_lacks(ratebook_refuses("close 2024"), "--federation");
    assert_contains(ratebook("import irish.trf --adopt-ratings"), "4 ratings adopted");
    ratebook("close 2024");
    assert_string_equal(rated_games("Alder"), "2024:3");
    ratebook("verify");
}

TEST(init_again_puts_the_federation_right_until_a_list_is_out)
{
    import_irish_event();
    ratebook("import irish.trf --adopt-ratings");
    assert_lacks(ratebook_refuses("close 2024"), "--adopt-ratings");
    ratebook_refuses("init --rules eso-2003 --federation GRE");
    ratebook_refuses("init --rules club-elo --federation IRL");
    ratebook("init --rules eso-2003 --federation ESP");
    ratebook("init --federation IRL");
    ratebook("close 2024");
    assert_contains(ratebook_refuses("init --rules eso-2003 --federation ESP"), "settings");
}

TEST(an_empty_list_can_be_published_anyway)
{
    import_irish_event();
    ratebook("close 2024 --anyway");
    assert_int_equal(csv_rows(ratebook("list --format csv")), 0);
}

TEST(a_later_close_that_rates_nobody_says_why)
{
    start_book("fide-2024", "2024-02");
    import_games("event,date,white,black,result,white_rating,black_rating\n"
                 "Cup,2024-03-09,Zita Newcomer,Yann Stranger,1-0,2100,2000\n",
                 "");
    const char *said = ratebook_says("close 2024-03");
    assert_contains(said, "--adopt-ratings");
    assert_contains(said, "ratebook reopen");
}

TEST(reopen_withdraws_the_later_editions_too_and_keeps_them)
{
    start_book("club-elo", "2024-02");
    import_games(WIN, "");
    ratebook("close 2024-04");
    ratebook_misused("reopen 2024-03");
    assert_contains(ratebook_refuses("reopen 2024-05 --reason slip"), "not closed");
    assert_contains(ratebook("reopen 2024-03 --reason 'a report was missing'"), "2 editions");
    ratebook_refuses("list 2024-03");
    assert_contains(ratebook("editions"), "withdrawn");
    import_games(GAMES "Shield,2024-03-16,1,3,1-0\n", "");
    ratebook("close 2024-03");
    assert_string_equal(listed_rating("2024-03.1", "1"), "1816");
    assert_string_equal(listed_rating("2024-03.2", "1"), "1832");
    ratebook("verify");
}

TEST(reopen_takes_back_a_takeover)
{
    start_book("club-elo", "2024-03");
    ratebook("reopen 2024-03 --reason 'the wrong month'");
    ratebook("takeover list.csv --period 2024-02");
    import_games(WIN, "");
    ratebook("close 2024-03");
    assert_string_equal(listed_rating("2024-03", "1"), "1816");
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(earlier_open_periods_are_closed_first),
        SCENARIO(each_version_of_a_long_event_is_rated_month_by_month),
        SCENARIO(a_period_that_has_not_ended_needs_early),
        SCENARIO(the_summary_has_counts_changes_and_what_is_left_unrated),
        SCENARIO(the_summary_of_many_periods_is_short),
        SCENARIO(a_close_that_can_rate_nobody_names_ways_out_that_work),
        SCENARIO(init_again_puts_the_federation_right_until_a_list_is_out),
        SCENARIO(an_empty_list_can_be_published_anyway),
        SCENARIO(a_later_close_that_rates_nobody_says_why),
        SCENARIO(reopen_withdraws_the_later_editions_too_and_keeps_them),
        SCENARIO(reopen_takes_back_a_takeover),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
