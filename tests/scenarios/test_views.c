/* The public views, in the plain sqlite3 shell. harbour.h has the arithmetic. */
#include <string.h>

#include "scenarios/harbour.h"

TEST(every_example_of_the_manual_runs_and_finds_rows)
{
    const char *demo = project_path("fixtures/demo");
    ratebook("init --rules eso-2003");
    ratebook("players import '%s/players.csv'", demo);
    ratebook("takeover '%s/list-2001.csv' --period 2001", demo);
    ratebook("import '%s'/200[23]/*", demo);
    ratebook("close 2003");
    ratebook("correct result 'League 2003' 1020 1022 1-0 --cause data-entry --reason typed");
    ratebook("republish");
    const char *page = read_whole_file(project_path("docs/sql.md"), NULL);
    size_t examples = 0;
    for (; (page = strstr(page, "```sql\n")); examples++) {
        page += strlen("```sql\n");
        const char *query = arena_copy(test_arena, page, (size_t)(strstr(page, "```") - page));
        write_file("query.sql", query);
        struct outcome outcome = shell("sqlite3 -readonly -bail ratebook.db <query.sql");
        if (outcome.status != 0 || !*outcome.out)
            fail_msg("%s%s", query, outcome.err);
    }
    assert_true(examples >= 5);
}

TEST(views_have_iso_dates_and_real_decimals)
{
    close_harbour();
    assert_string_equal(sql("SELECT period, rating, change, games, last_game FROM ratings "
                            "WHERE id = '1' AND NOT period = '2023-12' ORDER BY period"),
                        "2024-01|1687|-13|42|2024-01-07\n2024-02|1684|-3|43|2024-02-03\n");
    assert_string_equal(sql("SELECT points, opponents_average, expected, change FROM calculations "
                            "WHERE id = '1' AND number = 1"),
                        "1.0|1550.0|1.4|-12.8\n");
    assert_string_equal(sql("SELECT date, colour, opponent_id, result, score FROM player_games "
                            "WHERE id = '10' ORDER BY date"),
                        "2024-01-06|black|9|1/2-1/2|0.5\n2024-01-07|black|007|-+|\n"
                        "2024-02-03|white|007|0-1|0.0\n");
    assert_string_equal(sql("SELECT federation, sex, birth_year, club, title FROM players "
                            "WHERE id = '1'"),
                        "GRE|f|2008|Harbour|WFM\n");
}

TEST(ratings_reach_through_editions_that_share_rows)
{
    close_harbour();
    write_file("more.csv", "event,date,white,black,result\nMatch,2024-04-01,1,9,1-0\n");
    ratebook("import more.csv");
    ratebook("close 2024-05");
    assert_string_not_equal(sql("SELECT count(*) FROM edition_facts WHERE base > 0"), "0\n");
    /* D = 61, P = 0.58: 32 × 0.42 = 13.44 */
    assert_string_equal(sql("SELECT period, id, rating, change, period_games FROM current_ratings "
                            "ORDER BY rating DESC"),
                        "2024-05|1|1697|0|0\n2024-05|9|1610|0|0\n2024-05|10|1579|0|0\n"
                        "2024-05|007|1513|0|0\n");
    assert_string_equal(sql("SELECT count(*) FROM ratings"), "24\n");
}

TEST(views_honour_corrections_and_withdrawals)
{
    close_harbour();
    correct_harbour();
    ratebook("withdraw Ladder --cause organiser --reason 'never played'");
    ratebook("republish");
    assert_string_equal(sql("SELECT result FROM games WHERE white_id = '9' AND black_id = '1'"),
                        "1/2-1/2\n");
    assert_string_equal(sql("SELECT event, games FROM events; SELECT count(*) FROM games"),
                        "Winter Open|3\n4\n");
    ratebook("reopen 2024-02 --reason 'too soon'");
    assert_string_equal(
        sql("SELECT edition, state, rating FROM all_ratings WHERE id = '1' "
            "ORDER BY edition"),
        "2023-12.1|current|1700\n2024-01.1|superseded|1687\n2024-01.2|current|1703\n"
        "2024-02.1|withdrawn|1684\n2024-02.2|withdrawn|1703\n");
    assert_string_equal(sql("SELECT edition, rating FROM current_ratings WHERE id = '1'"),
                        "2024-01.2|1703\n");
}

TEST(views_and_games_follow_a_chain_of_mergers)
{
    close_harbour();
    write_file("twins.csv", "id,name\n21,\"Twin, One\"\n22,\"Double, Other\"\n");
    write_file("more.csv", "event,date,white,black,result\nMatch,2024-03-01,21,9,1-0\n");
    ratebook("players import twins.csv");
    ratebook("import more.csv");
    ratebook("players merge 21 22");
    ratebook("players merge 22 1");
    assert_string_equal(sql("SELECT count(*) FROM players; "
                            "SELECT white_id FROM games WHERE event = 'Match'; "
                            "SELECT count(*) FROM player_games WHERE id = '1'"),
                        "4\n1\n4\n");
    assert_column(ratebook("games 9 1 --format csv"), "score", "1.0 0.5 0.0");
    assert_column(ratebook("event match --format csv"), "id", "1 9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(every_example_of_the_manual_runs_and_finds_rows),
        SCENARIO(views_have_iso_dates_and_real_decimals),
        SCENARIO(ratings_reach_through_editions_that_share_rows),
        SCENARIO(views_honour_corrections_and_withdrawals),
        SCENARIO(views_and_games_follow_a_chain_of_mergers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
