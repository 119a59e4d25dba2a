/* Rules that change, variants, and several lists in one book. */
#include "scenarios/reports.h"

/* Writes variant.yaml: a built-in rule set, edited by sed. */
static void write_variant(const char *rules, const char *edit)
{
    ratebook("rules show %s | sed '%s' >variant.yaml", rules, edit);
}

TEST(a_variant_is_made_by_editing_what_rules_show_prints)
{
    write_variant("club-elo", "s/k: 32/k: 20/; s/period: month/period: quarter/");
    ratebook("rules check variant.yaml");
    start_book("variant.yaml", "2023-Q4");
    assert_string_equal(ratebook("rules show"), read_whole_file("variant.yaml", NULL));
    shell_ok("rm variant.yaml");
    import_games(GAMES "Cup,2024-03-09,1,2,1-0\n", "");
    ratebook("close 2024-Q1");
    assert_string_equal(listed_rating("2024-Q1", "1"), "1810");
}

TEST(a_faulty_rule_file_is_refused_with_its_line_and_makes_no_book)
{
    write_variant("club-elo", "s/starting_rating/startng_rating/");
    assert_contains(ratebook_refuses("rules check variant.yaml"), "variant.yaml:20: ");
    ratebook_refuses("init --rules variant.yaml");
    assert_int_not_equal(shell("test -e ratebook.db").status, 0);
}

TEST(new_settings_hold_from_their_period_on)
{
    start_book("club-elo", "2024-02");
    import_games(GAMES "Cup,2024-03-09,1,2,1-0\nCup,2024-04-09,3,4,1-0\nCup,2024-05-09,5,6,1-0\n",
                 "");
    ratebook("close 2024-03");
    write_variant("club-elo", "s/k: 32/k: 20/");
    assert_contains(ratebook_refuses("rules adopt variant.yaml --from 2024-03"), "--cause");
    ratebook("rules adopt variant.yaml --from 2024-05");
    ratebook("close 2024-05");
    assert_string_equal(listed_rating("2024-05", "3"), "1816");
    assert_string_equal(listed_rating("2024-05", "5"), "1810");
    assert_contains(ratebook("rules show --period 2024-04"), "k: 32");
    assert_contains(ratebook("rules show --from 2024-04"), "k: 32");
    assert_contains(ratebook("rules show"), "k: 20");
    ratebook("verify");
}

#define THREE_EVENTS GAMES "A,2023-03-09,1,2,1-0\nB,2023-08-09,1,3,1-0\nC,2024-02-09,1,4,1-0\n"

TEST(years_give_way_to_months_under_another_method)
{
    start_book("eso-2003", "2022");
    import_games(THREE_EVENTS, "");
    ratebook("close 2023");
    const char *old_list = ratebook("list 2023 --format csv");
    assert_contains(ratebook_refuses("rules adopt fide-2024 --from 2023-12"), "--from 2024-01");
    ratebook("rules adopt fide-2024 --from 2024-01");
    ratebook("close 2024-02");
    assert_string_equal(rated_games("1"), "2023:2 2024-02:1");
    assert_string_equal(listed_rating("2024-01", "1"), listed_rating("2023", "1"));
    assert_string_equal(ratebook("list 2023 --format csv"), old_list);
    /* The list of 2023 would be valid all through 2024, but the later one wins. */
    assert_contains(ratebook("list --on 2024-01-31"), "2023.1");
    assert_contains(ratebook("list --on 2024-02-01"), "2024-01.1");
    ratebook("verify");
}

TEST(a_change_in_mid_year_cuts_the_year_short)
{
    start_book("eso-2003", "2022");
    import_games(THREE_EVENTS, "");
    ratebook("rules adopt club-elo --from 2023-07");
    ratebook("close 2024-02");
    assert_string_equal(rated_games("1"), "2023:1 2023-08:1 2024-02:1");
    ratebook("verify");
}

TEST(months_give_way_to_the_rest_of_the_year)
{
    start_book("club-elo", "2023-02");
    import_games(THREE_EVENTS, "");
    ratebook("close 2023-04");
    assert_contains(ratebook("rules adopt eso-2003 --from 2023"), "2023-05-01");
    ratebook("close 2024");
    assert_string_equal(rated_games("1"), "2023-03:1 2023:1 2024:1");
    ratebook("verify");
}

TEST(no_two_periods_get_one_name)
{
    start_book("eso-2003", "2022");
    ratebook("rules adopt club-elo --from 2023-07");
    ratebook("close 2023-08");
    assert_contains(ratebook_refuses("rules adopt eso-2003 --from 2023-09"),
                    "two periods named 2023");
    ratebook("rules adopt eso-2003 --from 2024");
}

#define LEAGUE \
    GAMES "League,2024-03-09,1,2,1-0\nLeague,2024-04-09,1,3,1-0\nLeague,2024-05-09,1,4,1-0\n"

static void change_in_mid_league(const char *old, const char *new, const char *rated)
{
    start_book(old, "2024-02");
    import_games(LEAGUE, "");
    ratebook("close 2024-03");
    ratebook("rules adopt %s --from 2024-04", new);
    ratebook("close 2024-06");
    assert_string_equal(rated_games("1"), rated);
    ratebook("verify");
}

TEST(no_game_is_rated_twice_when_events_come_to_be_rated_whole)
{
    write_variant("club-elo", "s/rate_by: game_date/rate_by: event_end/");
    change_in_mid_league("club-elo", "variant.yaml", "2024-03:1 2024-05:2");
}

TEST(no_game_is_missed_when_games_come_to_be_rated_by_date)
{
    write_variant("fide-2024", "/long_event_days/d");
    change_in_mid_league("variant.yaml", "glicko-2", "2024-04:2 2024-05:1");
}

TEST(lists_share_players_and_nothing_else)
{
    start_book("fide-2024", "2024-02");
    ratebook("init --list club --rules club-elo");
    ratebook_refuses("init --list CLUB --rules club-elo");
    write_file("cup.csv", GAMES "Cup,2024-03-09,1,2,1-0\nCup,2024-03-09,Zita Newcomer,3,1-0\n");
    assert_contains(ratebook_misused("import cup.csv"), "standard, club; say which with --list");
    assert_contains(ratebook_refuses("import cup.csv --list rapid"), "standard, club");
    assert_contains(ratebook_says("import cup.csv --list standard"), "1 new player");
    assert_lacks(ratebook_says("import cup.csv --list club"), "note:");
    ratebook("close 2024-03 --list club");
    ratebook_refuses("list 2024-03 --list standard");
    ratebook("close 2024-03 --list standard");
    assert_string_equal(listed_rating("--list standard", "1"), "1810");
    assert_string_equal(listed_rating("--list club", "1"), "1516");
    assert_int_equal(csv_rows(ratebook("events --list club --format csv")), 1);
    ratebook("reopen 2024-03 --list club --reason slip");
    assert_string_equal(listed_rating("2024-03 --list standard", "1"), "1810");
    assert_contains(ratebook("status"), "close 2024-03 --list club");
    ratebook("verify");
}

/* A win between equals at k = 20 × 1.15 gains 11.5. */
TEST(a_name_that_fits_a_pattern_is_a_correction_and_leaves_old_editions_true)
{
    write_variant("iccf-2001", "s/class: thematic,/& patterns: [\"Gambit*\"],/");
    start_book("variant.yaml", "2023-H1");
    import_games(GAMES "Cup,2024-03-09,1,2,1-0\n", "");
    ratebook("close 2024-H1");
    assert_contains(ratebook_refuses("correct event 1 --name 'Gambit Cup'"), "--cause");
    ratebook("correct event 1 --name 'Gambit Cup' --cause organiser --reason misnamed");
    ratebook("republish");
    assert_string_equal(listed_rating("2024-H1.1", "1"), "1812");
    assert_string_equal(listed_rating("2024-H1.2", "1"), "1800");
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_variant_is_made_by_editing_what_rules_show_prints),
        SCENARIO(a_faulty_rule_file_is_refused_with_its_line_and_makes_no_book),
        SCENARIO(new_settings_hold_from_their_period_on),
        SCENARIO(years_give_way_to_months_under_another_method),
        SCENARIO(a_change_in_mid_year_cuts_the_year_short),
        SCENARIO(months_give_way_to_the_rest_of_the_year),
        SCENARIO(no_two_periods_get_one_name),
        SCENARIO(no_game_is_rated_twice_when_events_come_to_be_rated_whole),
        SCENARIO(no_game_is_missed_when_games_come_to_be_rated_by_date),
        SCENARIO(lists_share_players_and_nothing_else),
        SCENARIO(a_name_that_fits_a_pattern_is_a_correction_and_leaves_old_editions_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
