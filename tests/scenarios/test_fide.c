/* FIDE's paragraphs on when an event is rated and which of its games count, and a book that runs
 * under them. Between equals a win is worth K / 2, and K is 20 unless a test says otherwise. */
#include "scenarios/reports.h"

#define CLOCKS "event,date,white,black,result,time_control\n"

static void take_over(const char *rules, const char *period, const char *list)
{
    write_file("list.csv", list);
    ratebook("init --rules %s", rules);
    ratebook("takeover list.csv --period %s", period);
}

TEST(an_event_that_ends_after_the_closing_date_goes_into_the_next_period)
{
    start_book("fide-2024", "2024-04");
    import_games(GAMES "Early,2024-05-29,1,2,1-0\nLate,2024-05-30,3,4,1-0\n"
                       "June,2024-06-28,5,6,1-0\nEnd of June,2024-06-29,7,8,1-0\n",
                 "");
    assert_string_equal(csv_cell(ratebook("events 2024-07 --format csv"), 0, "event"),
                        "End of June");
    assert_int_equal(csv_rows(ratebook("events 2024-05 --format csv")), 1);
    ratebook("close 2024-07");
    assert_string_equal(rated_games("1"), "2024-05:1");
    assert_string_equal(rated_games("3"), "2024-06:1");
    assert_string_equal(rated_games("5"), "2024-06:1");
    assert_string_equal(rated_games("7"), "2024-07:1");
    assert_string_equal(listed_rating("2024-06", "3"), "1810");
    ratebook("verify");
}

TEST(a_report_is_in_time_until_the_last_day_of_the_period)
{
    start_book("fide-2024", "2024-04");
    import_games(GAMES "One,2024-05-10,1,2,1-0\n", "--received 2024-05-31");
    import_games(GAMES "Two,2024-05-10,3,4,1-0\n", "--received 2024-06-01");
    ratebook("close 2024-06");
    assert_string_equal(rated_games("1"), "2024-05:1");
    assert_string_equal(rated_games("3"), "2024-06:1");
}

TEST(a_report_that_misses_the_third_list_is_not_rated_unless_overruled)
{
    start_book("fide-2024", "2024-03");
    import_games(GAMES "Just,2024-04-05,1,2,1-0\n", "--received 2024-06-30");
    const char *said = import_games(GAMES "Missed,2024-04-05,3,4,1-0\n", "--received 2024-07-01");
    assert_contains(said, "reported too late");
    ratebook("close 2024-07");
    assert_string_equal(rated_games("1"), "2024-06:1");
    assert_string_equal(rated_games("3"), "");
    assert_contains(ratebook("explain 3 2024-07"), "reported too late [9.1]");
    ratebook("correct event Missed --rated yes --cause other --reason leniency");
    ratebook("republish");
    assert_string_equal(listed_rating("2024-07", "3"), "1810");
    ratebook("verify");
}

TEST(an_event_of_over_30_days_is_rated_month_by_month)
{
    start_book("fide-2024", "2024-02");
    import_games(GAMES "Thirty,2024-03-10,1,2,1-0\nThirty,2024-04-08,1,2,1-0\n"
                       "Longer,2024-03-10,3,4,1-0\nLonger,2024-04-09,3,4,1-0\n",
                 "");
    ratebook("close 2024-04");
    assert_string_equal(rated_games("1"), "2024-04:2");
    assert_string_equal(listed_rating("2024-04", "1"), "1820");
    assert_string_equal(rated_games("3"), "2024-03:1 2024-04:1");
    /* April's game is at March's list: 20 points up expects 0.53, and 20 × 0.47 is 9.4. */
    assert_string_equal(listed_rating("2024-04", "3"), "1819");
    ratebook("bundle 3 2024-04 -o b.json");
    assert_contains(ratebook("reproduce b.json"), "over 30 days");
}

TEST(a_long_events_undated_games_are_rated_at_its_end_on_the_ratings_of_its_start)
{
    start_book("fide-2024", "2024-02");
    import_games("round,white,black,result\n1,1,2,1-0\n",
                 "--event League --start 2024-03-02 --end 2024-05-20");
    import_games(GAMES "Cup,2024-03-09,1,3,1-0\n", "");
    ratebook("close 2024-05");
    assert_string_equal(rated_games("1"), "2024-03:1 2024-05:1");
    assert_string_equal(listed_rating("2024-05", "1"), "1820");
}

TEST(the_games_after_a_match_is_won_are_not_rated)
{
    start_book("fide-2024", "2024-02");
    import_games(ROUNDS "Won,2024-03-01,1,1,2,1-0\nWon,2024-03-02,2,2,1,0-1\n"
                        "Won,2024-03-03,3,1,2,1/2-1/2\nWon,2024-03-04,4,2,1,1-0\n"
                        "Open,2024-03-01,1,3,4,1-0\nOpen,2024-03-02,2,4,3,1/2-1/2\n"
                        "Open,2024-03-03,3,3,4,1/2-1/2\nOpen,2024-03-04,4,4,3,1-0\n",
                 "--system match");
    assert_contains(ratebook("close 2024-03"), "1 played game");
    /* 2½ of 4 has won it; after 2-1 it could still be drawn. */
    assert_string_equal(rated_games("2"), "2024-03:3");
    assert_string_equal(listed_rating("2024-03", "1"), "1820");
    assert_string_equal(rated_games("3"), "2024-03:4");
    assert_contains(ratebook("explain 1 2024-03"), "already won [6.2]");
}

TEST(the_time_needed_goes_by_the_higher_rating)
{
    static const struct {
        int rating;
        int seconds;
        const char *games;
    } cases[] = {{1799, 3600, "1"}, {1799, 3599, "0"}, {1800, 5399, "0"},
                 {2399, 5400, "1"}, {2400, 7199, "0"}, {2400, 7200, "1"}};
    const char *list = "id,name,rating\n";
    const char *games = CLOCKS;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        list = FORMAT("%s%zu,\"%s\",%d\n", list, i + 1, made_up_names[i], cases[i].rating);
        games = FORMAT("%sCup,2024-03-09,8,%zu,1-0,%d+0\n", games, i + 1, cases[i].seconds);
    }
    take_over("fide-2024", "2024-02", FORMAT("%s8,\"%s\",1500\n", list, made_up_names[7]));
    assert_contains(import_games(games, ""), "3 games are kept and not rated");
    ratebook("close 2024-03");
    const char *published = ratebook("list --format csv");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(csv_lookup(published, "id", FORMAT("%zu", i + 1), "period_games"),
                            cases[i].games);
    assert_string_equal(csv_lookup(published, "id", "8", "period_games"), "3");
    assert_contains(ratebook("explain 5 2024-03"), "120 are needed");
    ratebook("bundle 8 2024-03 -o b.json");
    ratebook("reproduce b.json");
}

static const char *games_rated_at(const char *rules, const char *clock)
{
    write_trf("open.trf", FORMAT(IN_MARCH "222 %s\n", clock), "1>2");
    return csv_cell(ratebook("rate open.trf --rules %s --format csv", rules), 0, "games");
}

TEST(rapid_and_blitz_have_their_limits_and_need_equal_clocks)
{
    assert_string_equal(games_rated_at("fide-2024-rapid", "600"), "0");
    assert_string_equal(games_rated_at("fide-2024-rapid", "601"), "1");
    assert_string_equal(games_rated_at("fide-2024-rapid", "3599"), "1");
    assert_string_equal(games_rated_at("fide-2024-rapid", "1800+30"), "0");
    assert_string_equal(games_rated_at("fide-2024-rapid", "W1200-B900"), "0");
    assert_string_equal(games_rated_at("fide-2024-blitz", "180+0"), "0");
    assert_string_equal(games_rated_at("fide-2024-blitz", "180+7"), "1");
    assert_string_equal(games_rated_at("fide-2024", "W7200-B5400"), "1");
    assert_string_equal(games_rated_at("fide-2024", "90+30"), "1");
    assert_string_equal(games_rated_at("eso-2003", "300"), "1");
}

TEST(rapid_cites_its_own_paragraphs_for_a_first_rating)
{
    start_book("fide-2024-rapid", "2024-02");
    const char *games = GAMES "Zero,2024-03-01,Pia Ulmet,1,0-1\n";
    for (int i = 1; i <= 5; i++)
        games = FORMAT("%sOpen,2024-03-09,Pia Ulmet,%d,1/2-1/2\n", games, i);
    import_games(games, "");
    ratebook("close 2024-03");
    assert_string_equal(
        shell_ok("ratebook explain Ulmet 2024-03 | grep -o '\\[7\\.2\\..\\]' | uniq"),
        "[7.2.2]\n[7.2.3]\n[7.2.4]\n");
}

TEST(an_outside_rating_holds_for_an_event_that_began_before_the_player_was_listed)
{
    start_book("fide-2024", "2023-12");
    write_file("new.csv", "id,name\n9,\"Ibis, Ulla\"\n");
    write_file("outside.csv", "id,rating,date\n9,1800,2023-12-01\n");
    ratebook("players import new.csv");
    ratebook("outside import outside.csv");
    import_games("white,black,result\n1,9,1-0\n",
                 "--event League --start 2024-01-10 --end 2024-03-20");
    import_games(GAMES "Weekender,2024-02-08,9,3,1-0\n", "");
    ratebook("close 2024-03");
    assert_string_equal(listed_rating("2024-02", "9"), "1810");
    /* In the league both count at 1800. */
    assert_string_equal(listed_rating("2024-03", "1"), "1810");
    assert_string_equal(listed_rating("2024-03", "9"), "1800");
    ratebook("bundle 1 2024-03 -o b.json");
    ratebook("reproduce b.json");
}

TEST(a_juniors_k_survives_a_takeover)
{
    take_over(
        "fide-2024", "2025-10",
        "id,name,rating,k,birth,games\n1,Nora Alder,2000,20,2010,\n2,Ilse Cedar,2000,40,2007,\n"
        "3,Paula Egret,2000,40,2008,\n4,Rosa Gannet,2000,40,2007,10\n"
        "5,Tomas Birch,2000,40,1980,\n6,Oskar Dunlin,2000,20,1980,\n");
    const char *games = GAMES "Autumn,2025-11-08,1,2,1/2-1/2\n";
    for (int i = 1; i <= 5; i++)
        games = FORMAT("%sWinter,2026-01-10,%d,6,1-0\n", games, i);
    import_games(games, "");
    ratebook("close 2026-01");
    /* Once over 2300; no longer a junior; still one; and two who have few games. */
    static const char *const ratings[] = {"2010", "2010", "2020", "2020", "2020"};
    for (size_t i = 0; i < COUNT_OF(ratings); i++)
        assert_string_equal(listed_rating("2026-01", FORMAT("%zu", i + 1)), ratings[i]);
}

/* The first release made this book from the files of the test of an outside rating above. It gave
 * Alder nothing for the league. */
TEST(a_book_that_the_first_release_miscalculated_is_told_so_and_mended)
{
    shell_ok("cat '%s' >ratebook.db", project_path("fixtures/books/format-1-fide.db"));
    assert_string_equal(listed_rating("2024-03", "1"), "1800");
    const char *said = ratebook_says("status");
    assert_contains(said, "edition 2024-03.1");
    assert_contains(said, "republish --cause software");
    assert_contains(said, "rules adopt fide-2024 --from 2024-04");
    assert_contains(ratebook_refuses("verify"), "an outside rating now holds");
    ratebook("republish --cause software");
    ratebook("rules adopt fide-2024 --from 2024-04");
    assert_string_equal(listed_rating("2024-03.1", "1"), "1800");
    assert_string_equal(listed_rating("2024-03.2", "1"), "1810");
    assert_lacks(ratebook_says("status"), "note");
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(an_event_that_ends_after_the_closing_date_goes_into_the_next_period),
        SCENARIO(a_report_is_in_time_until_the_last_day_of_the_period),
        SCENARIO(a_report_that_misses_the_third_list_is_not_rated_unless_overruled),
        SCENARIO(an_event_of_over_30_days_is_rated_month_by_month),
        SCENARIO(a_long_events_undated_games_are_rated_at_its_end_on_the_ratings_of_its_start),
        SCENARIO(the_games_after_a_match_is_won_are_not_rated),
        SCENARIO(the_time_needed_goes_by_the_higher_rating),
        SCENARIO(rapid_and_blitz_have_their_limits_and_need_equal_clocks),
        SCENARIO(rapid_cites_its_own_paragraphs_for_a_first_rating),
        SCENARIO(an_outside_rating_holds_for_an_event_that_began_before_the_player_was_listed),
        SCENARIO(a_juniors_k_survives_a_takeover),
        SCENARIO(a_book_that_the_first_release_miscalculated_is_told_so_and_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
