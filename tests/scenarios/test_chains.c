/* The officer's work under rules that rate in order. All players are made up. A win between equals
 * is worth half of K, which under the ICU's rules is 40 for a junior and 24 for an adult. */
#include "support/scenario.h"

#include <string.h>

#include "base/text.h"

#define GROUNDS " --cause data-entry --reason test"

static void start(const char *rules, const char *list, const char *games)
{
    ratebook("init --rules %s", rules);
    write_file("list.csv", list);
    write_file("games.csv", FORMAT("event,date,round,white,black,result\n%s", games));
    ratebook("takeover list.csv --period 2025-02");
    ratebook("import games.csv");
}

static const char FOUR_EQUALS[] = "id,name,rating\n1,Ann Ash,1500\n2,Bob Birch,1500\n"
                                  "3,Cara Cedar,1500\n4,Dan Dogwood,1500\n";

/* Imported last to first. Bob loses 12, and then draws from 1488: 24 × (0.5 - 0.4827) = 0.41. */
static const char TWO_EVENTS[] = "Second,2025-03-20,1,2,3,1/2-1/2\nSecond,2025-03-20,2,3,4,1-0\n"
                                 "First,2025-03-10,1,1,2,1-0\n";

TEST(a_crosstable_and_the_views_give_the_ratings_before_and_after_each_event)
{
    start("icu", FOUR_EQUALS, TWO_EVENTS);
    assert_string_equal(csv_lookup(ratebook("forecast --format csv"), "id", "2", "rating"), "1488");
    ratebook("close 2025-03");
    const char *second = ratebook("event Second --format csv");
    assert_string_equal(csv_lookup(second, "id", "2", "rating"), "1488");
    assert_string_equal(csv_lookup(second, "id", "3", "after"), "1512.00");
    assert_string_equal(sql("SELECT event, before, after FROM calculations WHERE id = '2' "
                            "ORDER BY event"),
                        "First|1500.0|1488.0\nSecond|1488.0|1488.0\n");
    const char *told = ratebook("explain 2 2025-03");
    assert_contains(strstr(told, ": First ("), ": Second (");
    assert_contains(ratebook("explain 2 2025-03 --language el"), "Πριν από την περίοδο");
}

TEST(a_bundle_holds_the_players_events_whole_and_no_others)
{
    static const char *const rule_sets[] = {"icu", "us-chess", "club-ladder"};
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        shell_ok("rm -f ratebook.db b.json");
        start(rule_sets[i], FOUR_EQUALS, TWO_EVENTS);
        ratebook("close 2025-03");
        ratebook("bundle 4 2025-03 -o b.json");
        const char *bundle = read_whole_file("b.json", NULL);
        assert_contains(bundle, "1/2-1/2");
        assert_lacks(bundle, "First");
        assert_contains(ratebook("reproduce b.json"),
                        FORMAT("Rating = %s", listed_rating("2025-03", "4")));
        assert_int_equal(shell("sed -i 's|1/2-1/2|1-0|' b.json; ratebook reproduce b.json").status,
                         1);
    }
}

TEST(a_correction_reaches_later_events_of_its_period_and_diff_says_how)
{
    start("club-ladder", FOUR_EQUALS, TWO_EVENTS);
    ratebook("close 2025-03");
    ratebook("correct result First 1 2 0-1" GROUNDS);
    ratebook("republish");
    const char *diff = ratebook("diff 2025-03.1 2025-03.2 --format csv");
    assert_contains(diff, "own games in First");
    assert_contains(diff, "the rating of opponent Bob Birch (2) in Second");
    /* Cara draws with 1516 for +0.74, and then beats 1500 for +15.97. */
    assert_string_equal(listed_rating("2025-03", "3"), "1517");
    ratebook("verify");
}

TEST(an_appeal_is_assessed_through_the_chain)
{
    start("icu", FOUR_EQUALS, TWO_EVENTS);
    ratebook("close 2025-03");
    ratebook("appeal open 2 2025-03 --filed 2025-04-02 --claim won");
    ratebook("correct result First 1 2 0-1 --appeal 1" GROUNDS);
    assert_string_equal(csv_cell(ratebook("appeal assess 1 --format csv"), 0, "corrected"), "1512");
    ratebook("appeal decide 1 --uphold --reason test");
    ratebook("republish");
    assert_string_equal(listed_rating("2025-03", "2"), "1512");
}

TEST(irish_events_of_one_day_go_by_name_and_verify_after_a_renaming)
{
    start("icu", FOUR_EQUALS, "Zebra,2025-03-10,1,1,3,1-0\napple,2025-03-10,1,1,2,0-1\n");
    ratebook("close 2025-03");
    assert_string_equal(csv_lookup(ratebook("event Zebra --format csv"), "id", "1", "rating"),
                        "1488");
    ratebook("correct event Zebra --name Aardvark" GROUNDS);
    ratebook("verify");
    ratebook("bundle 1 2025-03.1 -o b.json");
    ratebook("reproduce b.json");
}

static const char BIRTHDAYS[] = "id,name,rating,birth,joined\n1,Ann Ash,1500,2004-03-20,\n"
                                "2,Bob Birch,1500,2004-03-05,\n3,Cara Cedar,1500,,20/05/2020\n"
                                "4,Dan Dogwood,1500,2004,\n";
static const char TWO_WINS[] = "Open,2025-03-10,1,1,2,1-0\nOpen,2025-03-10,1,3,4,1-0\n";

TEST(a_birthday_decides_k_and_the_edition_outlives_its_erasure)
{
    start("icu", BIRTHDAYS, TWO_WINS);
    ratebook("close 2025-03");
    static const char *const expected[] = {"1520", "1488", "1516", "1480"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_string_equal(listed_rating("2025-03", FORMAT("%zu", i + 1)), expected[i]);
    ratebook("bundle 1 2025-03 -o b.json");
    assert_lacks(read_whole_file("b.json", NULL), "2004");
    ratebook("players erase 2 --reason asked");
    ratebook("verify");
    ratebook("correct result Open 3 4 0-1" GROUNDS);
    ratebook("republish");
    assert_string_equal(listed_rating("2025-03.2", "2"), "1488");
    ratebook("verify");
}

TEST(a_date_of_birth_or_of_joining_can_be_corrected)
{
    start("icu", BIRTHDAYS, TWO_WINS);
    ratebook("close 2025-03");
    ratebook("correct player 2 --birth 2004-05-03" GROUNDS);
    ratebook("correct rating 3 1500 --period 2025-02 --joined 2010-01-01" GROUNDS);
    ratebook("republish");
    assert_string_equal(listed_rating("2025-03", "2"), "1480");
    assert_string_equal(listed_rating("2025-03", "3"), "1512");
    ratebook("verify");
}

TEST(a_floor_and_a_fraction_are_taken_over_and_can_be_corrected)
{
    start("us-chess", "id;name;rating;floor\n1;Ann Ash;1500,75;\n2;Bob Birch;1500;1500\n",
          "Open,2025-03-10,1,1,2,1-0\n");
    ratebook("close 2025-03");
    assert_string_equal(listed_rating("2025-02", "1"), "1501");
    assert_string_equal(listed_rating("2025-03", "2"), "1500");
    assert_contains(ratebook("explain 1 2025-03"), "R0 = 1500.75");
    ratebook("correct rating 2 1500.25 --period 2025-02 --floor 1490" GROUNDS);
    ratebook("republish");
    assert_string_equal(listed_rating("2025-03", "2"), "1490");
    assert_contains(ratebook("explain 2 2025-03"), "R0 = 1500.25");
    assert_contains(ratebook_refuses("correct rating 2 1500 --period 2025-02 --full no" GROUNDS),
                    "us-chess");
}

/* Nobody's games are known, so the list says 0 of them. */
TEST(a_list_of_our_own_is_taken_over_with_its_established_ratings)
{
    static const char *const rule_sets[] = {"icu", "us-chess"};
    start("club-ladder", FOUR_EQUALS, TWO_EVENTS);
    write_file("own.csv", ratebook("list --format csv"));
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        shell_ok("rm ratebook.db");
        ratebook("init --rules %s", rule_sets[i]);
        ratebook("takeover own.csv --period 2025-02");
        assert_string_equal(csv_cell(ratebook("list --format csv"), 0, "status"), "rated");
    }
}

TEST(a_list_that_the_rules_cannot_take_over_is_refused)
{
    ratebook("init --rules icu");
    write_file("list.csv", "name,rating,full,joined\nAnn Ash,1500,no,\nBob Birch,1500,maybe,\n"
                           "Cara Cedar,15OO,,\nDan Dogwood,1500,,long ago\n");
    const char *said = ratebook_refuses("takeover list.csv --period 2025-02");
    for (int line = 2; line <= 5; line++)
        assert_contains(said, FORMAT("list.csv:%d: ", line));
}

/* Only the first of a row of newcomers meets a full rating, and each beats the next. The figures
 * are 1900, 1500, ... once they have spread along the row, which takes far more than 50 sweeps. */
static void start_with_a_long_row(void)
{
    struct buffer list = {.arena = test_arena};
    struct buffer games = {.arena = test_arena};
    buffer_add_text(&list, FOUR_EQUALS);
    buffer_add_text(&games, "Cup,2025-03-01,1,2,3,1-0\nRow,2025-03-10,1,1,10,0-1\n");
    for (int i = 10; i < 70; i++) {
        buffer_format(&list, "%d,Made-up %d,\n", i, i);
        if (i > 10)
            buffer_format(&games, "Row,2025-03-10,%d,%d,%d,1/2-1/2\n", 1 + i % 2, i - 1, i);
    }
    start("icu", buffer_text(&list), buffer_text(&games));
}

TEST(an_event_that_does_not_converge_is_named_and_more_sweeps_rate_it)
{
    start_with_a_long_row();
    const char *said = ratebook_refuses("close 2025-03");
    assert_contains(said, "Row");
    assert_contains(said, "most_sweeps");
    assert_contains(said, "--anyway");
    shell_ok("ratebook rules show | sed 's/most_sweeps: 50/most_sweeps: 500/' >more.yaml");
    ratebook("rules adopt more.yaml --from 2025-03");
    ratebook("close 2025-03");
    assert_string_equal(listed_rating("2025-03", "69"), "1900");
}

TEST(a_list_can_be_published_without_such_an_event)
{
    start_with_a_long_row();
    assert_contains(ratebook_says("close 2025-03 --anyway"), "Row, is not rated");
    assert_string_equal(listed_rating("2025-03", "1"), "1500");
    assert_string_equal(listed_rating("2025-03", "2"), "1512");
    assert_contains(ratebook("explain 1 2025-03"), "not rated");
    ratebook("verify");
}

TEST(a_guest_counts_at_a_fixed_rating_and_is_not_listed)
{
    static const char *const rule_sets[] = {"icu", "us-chess", "club-ladder"};
    /* Of K = 24, 800 / (16.568 + 1) and 32, a win against an equal is worth half. */
    static const char *const expected[] = {"1512", "1523", "1516"};
    for (size_t i = 0; i < COUNT_OF(rule_sets); i++) {
        shell_ok("rm -f ratebook.db b.json");
        start(FORMAT("%s --federation IRL", rule_sets[i]), FOUR_EQUALS,
              "Cup,2025-03-01,1,2,3,1-0\n");
        write_file("guests.csv", "event,date,white,black,result,black_federation,black_rating\n"
                                 "Open,2025-03-10,1,Gus Guest,1-0,ENG,1500\n"
                                 "Open,2025-03-10,4,Hal Visitor,1-0,ENG,\n");
        ratebook("import guests.csv");
        ratebook("close 2025-03");
        assert_string_equal(listed_rating("2025-03", "1"), expected[i]);
        assert_lacks(ratebook("list"), "Gus");
        assert_lacks(ratebook("list"), "Hal");
        assert_contains(ratebook("explain Gus 2025-03"), "counts at 1500");
        ratebook("bundle 1 2025-03 -o b.json");
        ratebook("reproduce b.json");
    }
}

TEST(rate_and_backtest_take_these_rules)
{
    write_file("report.csv", "event,date,white,black,result,white_rating,black_rating\n"
                             "Open,2025-03-10,Ann Ash,Bob Birch,1-0,1500,1500\n");
    static const char *const cases[][2] = {{"icu", "1512"}, {"club-ladder", "1516"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            csv_lookup(ratebook("rate report.csv --rules %s --format csv", cases[i][0]), "name",
                       "Ann Ash", "rating"),
            cases[i][1]);
    start("club-elo", FOUR_EQUALS, TWO_EVENTS);
    ratebook("close 2025-03");
    const char *trial = ratebook("backtest --rules icu --rules us-chess --rules club-ladder");
    assert_contains(trial, "us-chess");
}

TEST(a_club_goes_over_to_the_ladder_with_its_ratings)
{
    start("club-elo", FOUR_EQUALS, "March,2025-03-10,1,1,2,1-0\nApril,2025-04-10,1,1,2,1-0\n");
    ratebook("close 2025-03");
    ratebook("rules adopt club-ladder --from 2025-04");
    ratebook("close 2025-04");
    /* 1516 + 32 × (1 - 0.5459) */
    assert_string_equal(listed_rating("2025-04", "1"), "1531");
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_crosstable_and_the_views_give_the_ratings_before_and_after_each_event),
        SCENARIO(a_bundle_holds_the_players_events_whole_and_no_others),
        SCENARIO(a_correction_reaches_later_events_of_its_period_and_diff_says_how),
        SCENARIO(an_appeal_is_assessed_through_the_chain),
        SCENARIO(irish_events_of_one_day_go_by_name_and_verify_after_a_renaming),
        SCENARIO(a_birthday_decides_k_and_the_edition_outlives_its_erasure),
        SCENARIO(a_date_of_birth_or_of_joining_can_be_corrected),
        SCENARIO(a_floor_and_a_fraction_are_taken_over_and_can_be_corrected),
        SCENARIO(a_list_of_our_own_is_taken_over_with_its_established_ratings),
        SCENARIO(a_list_that_the_rules_cannot_take_over_is_refused),
        SCENARIO(an_event_that_does_not_converge_is_named_and_more_sweeps_rate_it),
        SCENARIO(a_list_can_be_published_without_such_an_event),
        SCENARIO(a_guest_counts_at_a_fixed_rating_and_is_not_listed),
        SCENARIO(rate_and_backtest_take_these_rules),
        SCENARIO(a_club_goes_over_to_the_ladder_with_its_ratings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
