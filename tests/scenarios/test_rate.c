/* rate: a result from reports alone. */
#include "scenarios/reports.h"

#define RATED "date,white,black,result,white_rating,black_rating\n"

static const char *figure(const char *csv, const char *name, const char *column)
{
    return csv_lookup(csv, "name", name, column);
}

/* Alder scores 2.5 of 3 among equals, a point more than expected. */
TEST(every_rule_set_rates_a_trf_and_leaves_no_book)
{
    static const char *const ratings[][2] = {{"fide-2024", "1820"},
                                             {"fide-2024-rapid", "1820"},
                                             {"fide-2024-blitz", "1820"},
                                             {"club-elo", "1832"},
                                             {"eso-2003", "1825"}};
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    for (size_t i = 0; i < COUNT_OF(ratings); i++)
        assert_string_equal(figure(ratebook("rate open.trf --rules %s --format csv", ratings[i][0]),
                                   "Alder, Nora", "rating"),
                            ratings[i][1]);
    static const char *const others[] = {"iccf-2001", "glicko-2"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const char *csv = ratebook("rate open.trf --rules %s --format csv", others[i]);
        assert_string_equal(figure(csv, "Alder, Nora", "expected"), "1.50");
        assert_true(strcmp(figure(csv, "Alder, Nora", "rating"), "1800") > 0);
    }
    assert_contains(ratebook("rate open.trf"), "fide-2024");
    assert_string_equal(shell_ok("ls"), "open.trf\n");
}

TEST(nobody_is_a_foreigner)
{
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    shell_ok("sed 's/1800    /1800 IRL/' open.trf >irish.trf");
    assert_string_equal(ratebook("rate irish.trf --rules eso-2003"),
                        ratebook("rate open.trf --rules eso-2003"));
}

/* 100 points up expects 0.64, and K is 20. */
TEST(a_sheet_or_a_pgn_needs_neither_a_name_nor_a_date)
{
    write_file("a.csv", RATED ",Ann Ash,Bo Beech,1-0,1900,1800\n");
    write_file("a.pgn", "[White \"Ann Ash\"]\n[Black \"Bo Beech\"]\n[Result \"1-0\"]\n"
                        "[WhiteElo \"1900\"]\n[BlackElo \"1800\"]\n\n1-0\n");
    const char *const ways[] = {"a.csv", "a.pgn", "- <a.csv"};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_string_equal(figure(ratebook("rate %s --format csv", ways[i]), "Ann Ash", "change"),
                            "7.20");
    assert_contains(ratebook("rate a.csv"), "+7.20");
    assert_contains(ratebook("rate a.csv --format json"), "\"rating\": 1907");
}

/* In April, 20 points up expects 0.53. */
TEST(several_files_are_rated_period_by_period)
{
    write_file("march.csv", RATED "2024-03-09,Ann Ash,Bo Beech,1-0,1800,1800\n");
    write_file("april.csv", RATED "2024-04-09,Ann Ash,Bo Beech,1-0,1810,1790\n");
    const char *csv = ratebook("rate april.csv march.csv --format csv");
    assert_string_equal(figure(csv, "Ann Ash", "before"), "1800");
    assert_string_equal(figure(csv, "Ann Ash", "change"), "19.40");
    const char *working = ratebook("rate april.csv march.csv --explain ash");
    assert_contains(working, "1810");
    assert_contains(working, "1819");
    assert_contains(working, "Games counted: 1 in this period. A report gives no count");
    assert_lacks(working, "total on record");
    working = ratebook("rate march.csv --rules iccf-2001 --explain ash");
    assert_contains(working, "gn = 100: assumed");
    assert_lacks(working, "└ the report");
    ratebook_refuses("rate march.csv --explain Nobody");
}

TEST(a_report_without_ratings_says_so)
{
    write_file("a.csv", GAMES "Cup,2024-03-09,Ann Ash,Bo Beech,1-0\n");
    assert_contains(ratebook_says("rate a.csv"), "give no ratings");
    assert_string_equal(
        figure(ratebook("rate a.csv --rules club-elo --format csv"), "Ann Ash", "rating"), "1516");
    const char *said = ratebook_refuses("rate a.csv --rules iccf-2001");
    assert_contains(said, "--class");
    assert_lacks(said, "correct event");
    ratebook("rate a.csv --rules iccf-2001 --class open");
}

TEST(the_us_championship_of_2025_gives_fides_twelve_changes)
{
    const char *players =
        read_whole_file(shared_path("published/us-championship-2025-players.csv"), NULL);
    const char *games =
        read_whole_file(shared_path("published/us-championship-2025-games.csv"), NULL);
    const char *text = RATED;
    for (size_t row = 0; row < csv_rows(games); row++) {
        const char *white = csv_cell(games, row, "white");
        const char *black = csv_cell(games, row, "black");
        text =
            FORMAT("%s%s,\"%s\",\"%s\",%s,%s,%s\n", text, csv_cell(games, row, "date"), white,
                   black, csv_cell(games, row, "result"), figure(players, white, "rating_before"),
                   figure(players, black, "rating_before"));
    }
    write_file("us.csv", text);
    const char *csv = ratebook("rate us.csv --format csv");
    assert_int_equal(csv_rows(players), 12);
    for (size_t row = 0; row < csv_rows(players); row++)
        assert_string_equal(figure(csv, csv_cell(players, row, "name"), "change"),
                            FORMAT("%s0", csv_cell(players, row, "official_change")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(every_rule_set_rates_a_trf_and_leaves_no_book),
        SCENARIO(nobody_is_a_foreigner),
        SCENARIO(a_sheet_or_a_pgn_needs_neither_a_name_nor_a_date),
        SCENARIO(several_files_are_rated_period_by_period),
        SCENARIO(a_report_without_ratings_says_so),
        SCENARIO(the_us_championship_of_2025_gives_fides_twelve_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
