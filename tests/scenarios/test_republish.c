#include "scenarios/small_book.h"

/* If 1 beats 2, 2002 gives them 1725 and 1690. In 2003 P(10) is 0.51: 1695 for 2, 1700 for 4. */
static void correct_the_first_game(void)
{
    make_small_book();
    ratebook("correct result 1 1 2 1-0 " TYPO);
}

TEST(a_correction_is_carried_through_later_periods)
{
    correct_the_first_game();
    ratebook("republish");
    assert_rated("2002.2", "2", "1690");
    assert_rated("2003.2", "2", "1695");
    assert_rated("2003.2", "4", "1700");
    assert_rated("2003.1", "4", "1705");
    assert_contains(ratebook("republish"), "up to date");
    ratebook("verify");
}

TEST(a_dry_run_shows_who_would_move)
{
    correct_the_first_game();
    const char *moves = ratebook("republish --dry-run --format csv");
    assert_int_equal(csv_rows(moves), 5);
    assert_string_equal(csv_lookup(moves, "id", "4", "difference"), "-5");
    assert_string_equal(csv_lookup(moves, "id", "4", "period"), "2003");
    ratebook_refuses("list 2002.2");
}

TEST(a_period_whose_figures_stay_gets_no_new_edition)
{
    make_small_book();
    ratebook("correct event 1 --system team " TYPO);
    assert_contains(ratebook("republish"), "2003.1 stands");
    assert_int_equal(csv_rows(ratebook("editions --format csv")), 3);
    ratebook("close 2004");
    ratebook("verify");
}

/* A junior's K is 40. */
TEST(a_figure_that_only_the_list_shows_is_a_change_too)
{
    write_file("list.csv", "id,name,rating,games,birth\n1,Made-up One,1800,50,1980\n");
    ratebook("init --rules fide-2024");
    ratebook("takeover list.csv --period 2025-01");
    ratebook("close 2025-02");
    ratebook("correct player 1 --birth 2012 " TYPO);
    ratebook("republish");
    assert_contains(ratebook("list 2025-02.1 --format fide-txt"), " 20 ");
    assert_contains(ratebook("list 2025-02.2 --format fide-txt"), " 40 ");
}

TEST(a_list_is_found_as_it_was_known_on_a_day)
{
    correct_the_first_game();
    assert_contains(ratebook_refuses("republish --published 2003-01-01"), "came out on 2003-02-01");
    ratebook("republish --published 2004-05-01");
    const char *ask = "list --format csv --on 2003-06-01 --known";
    assert_string_equal(csv_lookup(ratebook("%s 2004-04-30", ask), "id", "1", "rating"), "1700");
    assert_string_equal(csv_lookup(ratebook("%s 2004-05-01", ask), "id", "1", "rating"), "1725");
    assert_string_equal(csv_lookup(ratebook("%s 2003-01-31", ask), "id", "2", "rating"), "1700");
    const char *history = ratebook("history 1 --all-editions --format csv");
    assert_string_equal(csv_lookup(history, "edition", "2002.1", "rating"), "1700");
    assert_string_equal(csv_lookup(history, "edition", "2002.2", "rating"), "1725");
}

TEST(recomputing_without_a_correction_needs_a_cause)
{
    make_small_book();
    assert_contains(ratebook_refuses("republish --from 2002"), "--cause");
    const char *said = ratebook("republish --from 2003 --cause software --reason 'new release'");
    assert_contains(said, "2003.1 stands");
    assert_lacks(said, "2002");
    assert_contains(ratebook("republish --cause software"), "2002.1 stands");
    ratebook("verify");
}

/* 1 has only a standard rating, and draws with 2, who has 1800 on the rapid list. */
static void make_borrowing_book(void)
{
    write_file("standard.csv", "id,name,rating\n1,Made-up One,1800\n");
    write_file("rapid.csv", "id,name,rating,games\n2,Made-up Two,1800,50\n");
    write_games("games.csv", "Rapid", "2025-02-10", 1, "2", "1/2-1/2");
    ratebook("init --rules fide-2024");
    ratebook("init --rules fide-2024-rapid --list rapid");
    ratebook("takeover standard.csv --list standard --period 2025-01");
    ratebook("takeover rapid.csv --list rapid --period 2025-01");
    ratebook("import games.csv --list rapid");
    ratebook("close 2025-02 --list rapid");
}

/* At 2000, P(200) is 0.76, and 2 gains 20 × 0.26. */
#define RAISE_STANDARD "correct rating 1 2000 --list standard --period 2025-01 " TYPO

TEST(a_correction_reaches_the_list_that_borrows_the_rating)
{
    make_borrowing_book();
    ratebook(RAISE_STANDARD);
    assert_contains(ratebook_refuses("close 2025-03 --list rapid"), "republish");
    ratebook("republish");
    assert_rated("2025-02.1 --list rapid", "2", "1800");
    assert_rated("2025-02.2 --list rapid", "2", "1805");
    const char *diff = ratebook("diff 2025-02.1 2025-02.2 --list rapid --format csv");
    assert_contains(csv_lookup(diff, "id", "2", "cause"), "opponent Made-up One");
    ratebook("verify");
}

TEST(an_appeal_may_claim_a_borrowed_rating)
{
    make_borrowing_book();
    ratebook("appeal open 2 2025-02 --list rapid --filed 2025-03-05 --claim opponent");
    ratebook(RAISE_STANDARD " --appeal 1");
    assert_string_equal(csv_cell(ratebook("appeal assess 1 --format csv"), 0, "corrected"), "1805");
    assert_int_equal(csv_rows(ratebook("editions --list standard --format csv")), 1);
}

/* The win at P(-400) = 0.08 takes 1 to 1818. Then P(-18) is 0.47, and 2 gains 20 × 0.03. */
TEST(an_appeal_may_claim_a_report_that_the_lending_list_left_out)
{
    write_file("standard.csv", "id,name,rating,games\n1,Made-up One,1800,50\n"
                               "3,Made-up Three,2200,50\n");
    write_file("rapid.csv", "id,name,rating,games\n2,Made-up Two,1800,50\n");
    write_games("games.csv", "Rapid", "2025-02-10", 1, "2", "1/2-1/2");
    write_games("omitted.csv", "Standard", "2025-01-10", 1, "3", "1-0");
    ratebook("init --rules fide-2024");
    ratebook("init --rules fide-2024-rapid --list rapid");
    ratebook("takeover standard.csv --list standard --period 2024-12");
    ratebook("close 2025-01 --list standard");
    ratebook("takeover rapid.csv --list rapid --period 2025-01");
    ratebook("import games.csv --list rapid");
    ratebook("close 2025-02 --list rapid");
    ratebook("appeal open 2 2025-02 --list rapid --filed 2025-03-05 --claim opponent");
    ratebook("import omitted.csv --list standard --appeal 1 --cause omitted");
    assert_string_equal(csv_cell(ratebook("appeal assess 1 --format csv"), 0, "corrected"), "1801");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_correction_is_carried_through_later_periods),
        SCENARIO(a_dry_run_shows_who_would_move),
        SCENARIO(a_period_whose_figures_stay_gets_no_new_edition),
        SCENARIO(a_figure_that_only_the_list_shows_is_a_change_too),
        SCENARIO(a_list_is_found_as_it_was_known_on_a_day),
        SCENARIO(recomputing_without_a_correction_needs_a_cause),
        SCENARIO(a_correction_reaches_the_list_that_borrows_the_rating),
        SCENARIO(an_appeal_may_claim_a_borrowed_rating),
        SCENARIO(an_appeal_may_claim_a_report_that_the_lending_list_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
