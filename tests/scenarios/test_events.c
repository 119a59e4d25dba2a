/* `events`, `event` and `games`. harbour.h has the arithmetic. */
#include "scenarios/harbour.h"

static void add_league(void)
{
    write_file("league.csv", "event,date,white,black,result\nLeague,2024-03-01,1,9,1-0\n"
                             "League,2024-05-01,1,9,0-1\nLeague,2024-05-01,1,9,*\n");
    ratebook("import league.csv");
}

TEST(events_are_listed_whole_or_by_the_period_that_rates_them)
{
    close_harbour();
    add_league();
    const char *csv = ratebook("events --format csv");
    assert_true(text_starts_with(csv, "number,event,start,end,system,players,games,forfeits"));
    assert_column(csv, "games", "3 2 2");
    assert_column(csv, "forfeits", "1 0 0");
    assert_column(ratebook("events 2024-02 --format csv"), "event", "Ladder");
    assert_column(ratebook("events 2024-04 --format csv"), "event", "");
    assert_column(ratebook("events 2024-05 --format csv"), "event", "League");
}

TEST(a_withdrawn_event_shows_only_when_asked_for)
{
    open_harbour();
    ratebook("withdraw Ladder");
    assert_column(ratebook("events --format csv"), "number", "1");
    assert_column(ratebook("events --withdrawn --format csv"), "withdrawn", "0 1");
    assert_contains(ratebook("event 2"), "withdrawn");
    assert_column(ratebook("games 1 --format csv"), "number", "1 1");
}

TEST(a_crosstable_is_the_same_while_open_and_once_closed)
{
    open_harbour();
    const char *csv = ratebook("event winter --format csv");
    assert_column(csv, "id", "9 10 1 007");
    assert_column(csv, "points", "1.5 1.5 1.0 0.0");
    assert_column(csv, "rating", "1600 1600 1700 1500");
    assert_column(csv, "change", "20.48 0.00 -12.80 -7.68");
    assert_column(csv, "results", "2w½ 3w1 1b½ 4b+ 4w1 1b0 3b0 2w-");
    assert_contains(ratebook("event 1"), "2024-01 is still open");
    ratebook("close 2024-02");
    assert_string_equal(ratebook("event 1 --format csv"), csv);
    assert_contains(ratebook("event 1"), "Rated in edition 2024-01.1");
}

/* March: D = 61, P = 0.58, +13.44, so 1697 and 1610. May: D = 87, P = 0.62, -19.84. */
TEST(changes_are_summed_over_closed_and_open_periods)
{
    close_harbour();
    add_league();
    ratebook("close 2024-03");
    const char *csv = ratebook("event league --format csv");
    assert_column(csv, "change", "-6.40 6.40");
    assert_column(csv, "opponents_average", "1616.50 1690.50");
    assert_column(csv, "results", "2w1 2w0 2w* 1b0 1b1 1b*");
}

TEST(an_entrant_shows_the_rating_that_they_were_counted_at)
{
    close_harbour();
    write_file("new.csv",
               "event,date,white,black,result\nDebut,2024-03-01,1,\"Newcomer, Nia\",1-0\n");
    ratebook("import new.csv");
    ratebook("close 2024-03");
    assert_column(ratebook("event debut --format csv"), "rating", "1684 1500");
}

TEST(an_original_comes_back_byte_for_byte)
{
    open_harbour();
    write_file("later.csv", "\xEF\xBB\xBF"
                            "event;date;white;black;result\r\nLadder;2024-02-03;1;10;1-0");
    ratebook("import later.csv");
    assert_int_equal(shell("ratebook event Ladder --original | cmp - later.csv").status, 0);
    ratebook("event Ladder --original --report 1 -o first");
    assert_int_equal(shell("cmp first games.csv").status, 0);
    assert_contains(ratebook_refuses("event Ladder --report 3"), "has 2 reports");
}

TEST(games_are_listed_with_the_score_between_two_players)
{
    close_harbour();
    const char *csv = ratebook("games 10 --format csv");
    assert_column(csv, "opponent_id", "9 007 007");
    assert_column(csv, "colour", "black black white");
    assert_column(csv, "score", "0.5 1.0 0.0");
    assert_column(csv, "period", "2024-01  2024-02");
    assert_contains(ratebook("games 10"), "0.5 of 2: 0 won, 1 drawn, 1 lost, besides 1 forfeit");
    assert_contains(ratebook("games βητας alpha"), "scored 1.5 of 2");
    ratebook_refuses("games 1 alpha");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(events_are_listed_whole_or_by_the_period_that_rates_them),
        SCENARIO(a_withdrawn_event_shows_only_when_asked_for),
        SCENARIO(a_crosstable_is_the_same_while_open_and_once_closed),
        SCENARIO(changes_are_summed_over_closed_and_open_periods),
        SCENARIO(an_entrant_shows_the_rating_that_they_were_counted_at),
        SCENARIO(an_original_comes_back_byte_for_byte),
        SCENARIO(games_are_listed_with_the_score_between_two_players),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
