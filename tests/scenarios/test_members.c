/* Members and guests, where ratings come from, and who leaves a list. All players are made up. */
#include "scenarios/reports.h"

#define SIDES "event,date,system,class,white,black,result,black_rating,black_federation\n"

static const char *trf_line(const char *code, int number, const char *name, const char *rating,
                            const char *federation, const char *id, const char *rounds)
{
    return FORMAT("%s %4d      %-33s %4s %3s %11s%23s%s\n", code, number, name, rating, federation,
                  id, "", rounds);
}

TEST(a_foreigner_is_an_opponent_only_under_every_rule_set)
{
    static const char *const cases[][3] = {
        {"eso-2003", "2023", "2024"},        {"fide-2024", "2024-02", "2024-03"},
        {"club-elo", "2024-02", "2024-03"},  {"glicko-2", "2024-02", "2024-03"},
        {"iccf-2001", "2023-H2", "2024-H1"}, {"club-ladder", "2024-02", "2024-03"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        shell_ok("rm -f ratebook.db");
        start_book(FORMAT("%s --federation IRL", cases[i][0]), cases[i][1]);
        import_games(SIDES "Cup,2024-03-09,swiss,,1,Gert Gast,1-0,1900,Germany\n", "");
        assert_contains(ratebook("close %s", cases[i][2]), "1 foreigner is left off");
        assert_lacks(ratebook("list"), "Gast");
        assert_contains(ratebook("explain 1 %s", cases[i][2]), "1900");
        assert_true(strtol(listed_rating(cases[i][2], "1"), NULL, 10) > 1800);
        ratebook("bundle 1 %s -o b.json", cases[i][2]);
        ratebook("reproduce b.json");
    }
}

TEST(a_guest_counts_at_the_latest_outside_rating_until_made_a_member)
{
    start_book("fide-2024 --federation IRL", "2024-02");
    write_file("new.csv", "id,name,federation\n50,Gert Gast,GER\n51,Ugo Rossi,ITA\n");
    write_file("outside.csv", "id,rating,date\n50,1700,2024-03-01\n50,1800,2024-04-01\n"
                              "51,1800,2024-03-01\n");
    ratebook("players import new.csv");
    ratebook("outside import outside.csv");
    import_games(GAMES "March,2024-03-09,1,50,1-0\nApril,2024-04-09,2,50,1-0\n"
                       "April,2024-04-09,3,51,1-0\n",
                 "");
    assert_contains(ratebook("close 2024-04"), "2 foreigners are left off");
    /* 100 points up expects 0.64. */
    assert_string_equal(listed_rating("2024-04", "1"), "1807");
    assert_string_equal(listed_rating("2024-04", "2"), "1810");
    assert_string_equal(listed_rating("2024-04", "50"), "(none)");

    ratebook("players edit 50 --member --club Elm");
    import_games(GAMES "May,2024-05-09,4,50,1-0\n", "");
    ratebook("close 2024-05");
    assert_string_equal(listed_rating("2024-05", "50"), "1790");
    assert_contains(ratebook("players admit --cause data-entry --reason resident"), "Rossi");
    ratebook("republish");
    assert_string_equal(listed_rating("2024-04", "51"), "1790");
    assert_string_equal(listed_rating("2024-04", "50"), "(none)");
    ratebook("verify");
}

TEST(a_foreigner_who_is_on_the_list_stays_on_it)
{
    start_book("club-elo --federation IRL", "2024-02");
    ratebook("players edit 1 --federation GER");
    import_games(GAMES "Cup,2024-03-09,1,2,1-0\n", "");
    ratebook("close 2024-03");
    assert_string_equal(listed_rating("2024-03", "1"), "1816");
}

static const char *listed_with_codes(const char *const codes[6], const char *note)
{
    const char *text = "012 Open\n" IN_MARCH;
    for (int i = 0; i < 6; i++)
        text = FORMAT("%s%s", text,
                      trf_line("001", i + 1, made_up_names[i], "1800", codes[i], "",
                               FORMAT("%4d %c =", (i ^ 1) + 1, "wb"[i % 2])));
    write_file("open.trf", text);
    shell_ok("rm -f ratebook.db");
    ratebook("init --rules club-elo --federation IRL");
    assert_contains(ratebook_says("import open.trf"), note);
    return csv_cell(ratebook("close 2024-03 --format csv"), 0, "players");
}

TEST(codes_of_which_a_third_are_no_countrys_are_clubs)
{
    assert_string_equal(
        listed_with_codes((const char *[]){"COR", "LIM", "BRA", "BRA", "IRL", "IRL"}, "as clubs"),
        "6");
    assert_string_equal(
        listed_with_codes((const char *[]){"COR", "irl", "BRA", "BRA", "IRL", ""}, "(COR)"), "4");
}

TEST(a_newcomer_starts_at_an_adopted_rating_as_in_rate)
{
    static const char *const rules[] = {"club-elo", "glicko-2"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        shell_ok("rm -f ratebook.db");
        ratebook("init --rules %s", rules[i]);
        import_games("event,date,white,white_rating,black,black_rating,result\n"
                     "Cup,2024-03-09,Nora Alder,2100,Tomas Birch,2100,1/2-1/2\n",
                     "--adopt-ratings");
        ratebook("close 2024-03");
        assert_string_equal(listed_rating("2024-03", "N1"), "2100");
        assert_lacks(ratebook("explain N1 2024-03"), "FIDE rating");
    }
}

static void write_national_report(void)
{
    write_file("open.trf",
               FORMAT("012 Open\n022 Volos\n" IN_MARCH "102 Ada Arbiter\n112 One\n112 Two\n"
                      "122 90 min + 30 sec\n142 2\n172 GRE NRO\n%s%s%s%s%s013 %-32s   1    3\n",
                      trf_line("001", 1, made_up_names[0], "2100", "GRE", "9000001", "   2 w 1"),
                      trf_line("001", 2, made_up_names[1], "", "GRE", "", "   1 b 0"),
                      trf_line("001", 3, made_up_names[2], "", "GRE", "", "0000 - U"),
                      trf_line("GRE", 1, "", "1650", "", "501", ""),
                      trf_line("GRE", 2, "", "1500", "", "502", ""), "Meltemi"));
}

TEST(a_national_list_goes_by_a_reports_national_ratings)
{
    write_national_report();
    assert_contains(ratebook("rate open.trf --rules eso-2003"), "1650");
    assert_contains(ratebook("rate open.trf --rules fide-2024"), "2100");
    ratebook("init --rules eso-2003");
    ratebook("import open.trf --adopt-ratings");
    ratebook("close 2024");
    /* 150 points up expects 0.70, and 25 × 0.30 is 7.5, which rounds to 10. */
    assert_string_equal(listed_rating("2024", "501"), "1660");
    assert_contains(ratebook("explain 502 2024"), "national rating");
}

TEST(the_export_has_each_rating_in_its_column_and_keeps_what_came_in)
{
    write_national_report();
    ratebook("init --rules eso-2003");
    ratebook("import open.trf");
    const char *written = ratebook("event Open --format trf -o out.trf; cat out.trf");
    static const char *const kept[] = {"022 Volos",  "102 Ada Arbiter", "112 One",     "112 Two",
                                       "122 90 min", "142 2",           "172 GRE NRO", "0000 - U"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        assert_contains(written, kept[i]);
    assert_contains(written, FORMAT("013 %-32s   1    3", "Meltemi"));
    assert_string_equal(shell_ok("grep -E '^(001|GRE)' out.trf | cut -c1-3,49-52 | tr -d ' \\n'"),
                        "0012100001001GRE1650GRE1500GRE");
}

static void write_first(size_t count)
{
    shell_ok("head -%zu list.csv >next.csv", count + 1);
}

TEST(a_takeover_says_who_loses_a_rating_and_stops_at_over_a_fifth)
{
    start_book("fide-2024", "2024-01");
    write_first(5);
    assert_contains(ratebook_refuses("takeover next.csv --period 2024-02"), "3 of the 8");
    ratebook("takeover next.csv --period 2024-02 --omitted keep");
    assert_string_equal(listed_rating("2024-02", "8"), "1800");
    assert_contains(ratebook_says("takeover next.csv --period 2024-03 --omitted drop"), "Heron");
    assert_string_equal(listed_rating("2024-03", "8"), "(none)");
    write_first(4);
    assert_contains(ratebook_says("takeover next.csv --period 2024-04"), "1 of the 5");
    ratebook("verify");
}

TEST(a_list_is_not_published_in_the_future_or_before_the_one_it_follows)
{
    start_book("club-elo", "2024-01");
    assert_contains(ratebook_refuses("close 2024-02 --published 2240-03-01"), "future");
    ratebook("close 2024-02 --published 2024-04-02");
    assert_contains(ratebook_refuses("close 2024-03 --published 2024-04-01"), "2024-04-02");
    ratebook("close 2024-03 --published 2024-04-02");
    assert_contains(ratebook_refuses("takeover list.csv --period 2024-04 --published 2240-03-01"),
                    "future");
}

TEST(glicko_stays_within_its_bounds_after_many_upsets)
{
    write_file("list.csv", "id,name,rating,deviation\n1,Nora Alder,2200,50\n2,Tomas Birch,1400,50\n"
                           "3,Ilse Cedar,2200,350\n4,Oskar Dunlin,1400,350\n");
    ratebook("init --rules glicko-2");
    ratebook("takeover list.csv --period 2024-02");
    const char *games = GAMES;
    for (int i = 0; i < 40; i++)
        games = FORMAT("%sCup,2024-03-09,1,2,0-1\nCup,2024-03-09,3,4,0-1\n", games);
    import_games(games, "");
    ratebook("close 2024-03");
    /* With σ′ = 0.1: g = 0.9876, E = 0.0105, v = 2.475 and φ′² = 0.0895, so the change is
     * 173.7 × 0.0895 × 40 × 0.9876 × 0.9895, or 608. */
    assert_in_range(strtol(listed_rating("2024-03", "2"), NULL, 10), 2006, 2010);
    assert_string_equal(listed_rating("2024-03", "3"), "1000");
    assert_string_equal(listed_rating("2024-03", "4"), "2600");
    assert_contains(ratebook("explain 4 2024-03"), "400 beyond");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_foreigner_is_an_opponent_only_under_every_rule_set),
        SCENARIO(a_guest_counts_at_the_latest_outside_rating_until_made_a_member),
        SCENARIO(a_foreigner_who_is_on_the_list_stays_on_it),
        SCENARIO(codes_of_which_a_third_are_no_countrys_are_clubs),
        SCENARIO(a_newcomer_starts_at_an_adopted_rating_as_in_rate),
        SCENARIO(a_national_list_goes_by_a_reports_national_ratings),
        SCENARIO(the_export_has_each_rating_in_its_column_and_keeps_what_came_in),
        SCENARIO(a_takeover_says_who_loses_a_rating_and_stops_at_over_a_fifth),
        SCENARIO(a_list_is_not_published_in_the_future_or_before_the_one_it_follows),
        SCENARIO(glicko_stays_within_its_bounds_after_many_upsets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
