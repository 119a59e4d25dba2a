/* `takeover`, `players import` and `outside import`. */
#include "support/register.h"

static void write_fide_list(const char *path)
{
    static const char line[] = "%-15s%-31s%-4s%-4s%-6s%-4s%-3s%-6s%s\n";
    write_file(
        path,
        FORMAT(
            "%s%s%s",
            FORMAT(line, "ID Number", "Name", "Fed", "Sex", "MAR24", "Gms", "K", "B-day", "Flag"),
            FORMAT(line, "4200011", "Dimou, Anna", "GRE", "F", "2011", "3", "10", "1980", "w"),
            FORMAT(line, "4200099", "Xenos, Omar", "CYP", "M", "2099", "0", "20", "1970", "i")));
}

TEST(a_takeover_publishes_its_list_once)
{
    open_book();
    assert_string_equal(listed_rating("2001", "5"), "1400");
    assert_contains(ratebook_refuses("takeover list.csv --period 2001"), "already has a list");
    assert_contains(ratebook_misused("takeover list.csv"), "--valid-from");
    ratebook("verify");
}

TEST(a_takeover_counts_as_rated_whom_the_rules_do)
{
    ratebook("init --rules eso-2003");
    write_file("a.csv", "id,name,rating\n1,Ann Alpha,1005\n2,Bo Beta,1000\n");
    assert_contains(ratebook("takeover a.csv --period 2001"), "2 players, 1 of them rated");
}

TEST(a_player_twice_in_a_list_is_refused)
{
    ratebook("init --rules eso-2003");
    write_file("a.csv", "id,name,rating\n1,Ann Alpha,1500\n2,Bo Beta,1500\n1,Ann Alpha,1600\n");
    assert_contains(ratebook_refuses("takeover a.csv --period 2001"),
                    "a.csv:4: Ann Alpha is in the file twice, here and on line 2");
    write_file("a.csv", "name,rating\nAnn Alpha,1500\nALPHA Ann,1600\n");
    assert_contains(ratebook_refuses("takeover a.csv --period 2001"), "twice");
}

TEST(a_later_list_changes_details_only_from_its_own_period)
{
    open_book();
    write_file("next.csv", "id,name,rating,title\n2,\"Karalis, Petros\",1750,FM\n");
    ratebook("takeover next.csv --period 2002 --omitted drop");
    assert_string_equal(csv_lookup(ratebook("list 2001 --format csv"), "id", "2", "title"), "");
    assert_string_equal(csv_lookup(ratebook("list 2002 --format csv"), "id", "2", "title"), "FM");
    assert_string_equal(shown("2", "club"), "Kydon");
}

TEST(a_fide_list_brings_its_k_and_its_inactive_flag)
{
    ratebook("init --rules fide-2024");
    write_fide_list("list.txt");
    ratebook("takeover list.txt --valid-from 2024-03-01");
    const char *list = ratebook("list 2024-02 --format csv");
    assert_string_equal(csv_lookup(list, "name", "Xenos, Omar", "inactive"), "1");
    assert_string_equal(csv_lookup(list, "name", "Dimou, Anna", "id"), "N1");
    assert_string_equal(sql("SELECT k FROM taken_facts ORDER BY player"), "10\n20\n");
}

TEST(the_same_register_twice_writes_nothing)
{
    open_book();
    write_file(
        "p.csv",
        "id,name,club,birth\n2,\"Karalis, Petros\",Ikaros,\n,Olga Nea,,2001\n,Olga Nea,,1950\n");
    assert_contains(ratebook("players import p.csv"), "2 new, 1 changed");
    shell_ok("cp ratebook.db before.db");
    assert_contains(ratebook("players import p.csv"), "0 new, 0 changed");
    assert_int_equal(shell("cmp ratebook.db before.db").status, 0);
    assert_string_equal(shown("2", "birth"), "1975");
}

TEST(a_register_that_brings_a_real_id_proposes_the_link)
{
    open_book();
    write_games("Open", "\"Nea, Olga\",1,1-0\n");
    ratebook("import games.csv");
    write_file("p.csv", "id,name\n48,Olga Nea\n49,\"Dimou, Anna\"\n");
    const char *said = ratebook_refuses("players import p.csv");
    assert_contains(said, "N1  Nea, Olga");
    assert_contains(said, "1 player is in doubt");
    shell_ok("sed -i '2s/,\\r/,N1\\r/' questions.csv");
    ratebook("players import p.csv --match questions.csv");
    assert_string_equal(shown("N1", "id"), "48");
    assert_int_equal(register_size(), 8);
}

TEST(a_fide_list_gives_ratings_to_known_players_unless_all_are_wanted)
{
    open_book();
    write_fide_list("list.txt");
    assert_contains(ratebook("outside import list.txt"), "Passed over 1");
    assert_string_equal(shown("1", "outside_ratings"), "2011 (fide, 2024-03-01)");
    assert_int_equal(register_size(), 6);
    assert_contains(ratebook("outside import list.txt --all"), "already had 1");
    assert_string_equal(shown("fide:4200099", "outside_ratings"), "2099 (fide, 2024-03-01)");
}

TEST(a_fide_list_serves_the_lists_of_its_pace)
{
    open_book();
    ratebook("init --rules fide-2024-rapid --list rapid");
    write_fide_list("rapid_mar24frl.txt");
    ratebook("outside import rapid_mar24frl.txt");
    assert_contains(ratebook("players show 1 --list rapid"), "2011");
    assert_string_equal(shown("1", "outside_ratings"), "");
}

TEST(each_row_of_a_sheet_of_outside_ratings_must_be_clear)
{
    open_book();
    write_file("o.csv", "id,rating,source\n2,1900,estimate\n4200011,2000,\n");
    assert_contains(ratebook_refuses("outside import o.csv"), "--date");
    ratebook("outside import o.csv --date 2002-01-01");
    assert_string_equal(shown("2", "outside_ratings"), "1900 (estimate, 2002-01-01)");
    assert_string_equal(shown("1", "outside_ratings"), "2000 (fide, 2002-01-01)");
    write_file("o.csv", "id,name,rating\n99,,1900\n2,Someone Else,1800\n");
    const char *said = ratebook_refuses("outside import o.csv --date 2002-01-01");
    assert_contains(said, "o.csv:2: nobody in the book has the ID 99");
    assert_contains(said, "o.csv:3: ID 2 is Someone Else");
    write_file("o.csv", "id,rating\n2,1900\n2,1800\n");
    assert_contains(ratebook_refuses("outside import o.csv --date 2002-01-01"), "on line 2");
}

TEST(an_outside_rating_that_changes_a_closed_period_is_a_correction)
{
    open_book();
    write_games("Open", "Olga Nea,1,1-0\nOlga Nea,2,0-1\n1,2,1-0\n");
    ratebook("import games.csv --system swiss");
    ratebook("close 2002");
    write_file("o.csv", "id,rating,date\nN1,2100,2002-01-01\n");
    assert_contains(ratebook_refuses("outside import o.csv"), "--cause");
    ratebook("outside import o.csv --cause omitted --reason late");
    write_file("o.csv", "id,rating,date\nN1,2200,2003-01-01\n");
    ratebook("outside import o.csv");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_takeover_publishes_its_list_once),
        SCENARIO(a_takeover_counts_as_rated_whom_the_rules_do),
        SCENARIO(a_player_twice_in_a_list_is_refused),
        SCENARIO(a_later_list_changes_details_only_from_its_own_period),
        SCENARIO(a_fide_list_brings_its_k_and_its_inactive_flag),
        SCENARIO(the_same_register_twice_writes_nothing),
        SCENARIO(a_register_that_brings_a_real_id_proposes_the_link),
        SCENARIO(a_fide_list_gives_ratings_to_known_players_unless_all_are_wanted),
        SCENARIO(a_fide_list_serves_the_lists_of_its_pace),
        SCENARIO(each_row_of_a_sheet_of_outside_ratings_must_be_clear),
        SCENARIO(an_outside_rating_that_changes_a_closed_period_is_a_correction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
