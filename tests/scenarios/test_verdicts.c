/* What a verdict may and may not depend on. In the small book K is 25, so Δ3 needs over 50. */
#include "scenarios/small_book.h"

static void open_appeal(const char *player)
{
    write_file("proof.txt", "made up");
    ratebook("appeal open %s 2002 --filed 2003-03-01 --fee-paid --evidence proof.txt --claim wrong",
             player);
}

static void assert_assessed(int appeal, const char *expected)
{
    const char *csv = ratebook("appeal assess %d --format csv", appeal);
    assert_string_equal(FORMAT("%s %s %s", csv_cell(csv, 0, "published"),
                               csv_cell(csv, 0, "corrected"), csv_cell(csv, 0, "ground")),
                        expected);
}

/* Player 4 wins five games against equals in it: 62.5, which rounds to 65. */
static void write_autumn(void)
{
    write_games("autumn.csv", "Autumn", "2002-10-05", 4, "12356", "1-0");
}

TEST(a_verdict_is_the_same_whatever_has_been_corrected_since)
{
    start_small_book();
    ratebook("close 2002");
    write_autumn();
    open_appeal("4");
    ratebook("import autumn.csv --appeal 1 --cause other");
    assert_assessed(1, "1700 1765 Δ3");

    open_appeal("5");
    write_games("winter.csv", "Winter", "2002-12-07", 4, "5656", "0-1");
    ratebook("import winter.csv --appeal 2 --cause omitted");
    ratebook("appeal decide 2 --uphold");
    assert_assessed(1, "1700 1765 Δ3");
    ratebook("correct rating 1 1400 --period 2001 " TYPO);
    ratebook("republish");
    assert_assessed(1, "1700 1765 Δ3");

    ratebook("appeal decide 1 --uphold");
    ratebook("republish");
    /* Autumn's mean is now 1640, which expects 0.58: 25 × (2.1 - 2) is 2.5. */
    assert_rated("2002", "4", "1705");
    assert_contains(shell_ok("ratebook appeal letter 1 | tr '\\n' ' '"),
                    "from a rating of 1765 to a rating of 1705");
    ratebook("verify");
}

TEST(a_claim_that_changes_nothing_is_not_held_because_of_another_correction)
{
    make_small_book();
    ratebook("correct result Spring 1 3 0-1 " TYPO);
    open_appeal("2");
    assert_contains(ratebook_says("correct result Spring 1 2 0-1 --appeal 1 --cause data-entry"),
                    "nothing was held");
    assert_assessed(1, "1715 1715 no ground");
}

TEST(an_appeal_against_a_reopened_period_can_be_decided_and_answered)
{
    make_small_book();
    open_appeal("1");
    ratebook("correct result Spring 1 2 1-0 --appeal 1 --cause data-entry");
    ratebook("reopen 2002 --reason early");
    assert_assessed(1, "1700 1725 Δ2");
    ratebook("appeal decide 1 --uphold");
    assert_contains(ratebook("appeal letter 1"), "withdrawn");
    ratebook("close 2002");
    assert_rated("2002", "1", "1725");
}

static void close_with_late_autumn(void)
{
    start_small_book();
    write_autumn();
    ratebook("import autumn.csv --received 2003-02-15");
    ratebook("close 2003");
    assert_rated("2002", "4", "1700");
}

TEST(a_late_report_can_be_claimed_for_its_own_period)
{
    close_with_late_autumn();
    open_appeal("4");
    ratebook("import autumn.csv --appeal 1 --cause omitted");
    assert_assessed(1, "1700 1765 Δ3");
    ratebook("appeal decide 1 --uphold");
    ratebook("republish");
    assert_rated("2002", "4", "1765");
    assert_rated("2003", "4", "1765");
    ratebook("verify");
}

TEST(a_date_of_receipt_can_be_corrected_either_way)
{
    close_with_late_autumn();
    open_appeal("4");
    ratebook("correct event Autumn --received 2003-01-31 --appeal 1 --cause omitted");
    assert_assessed(1, "1700 1765 Δ1");
    ratebook_refuses("import autumn.csv --replace --received 2003-01-15");
    ratebook("import autumn.csv --replace --received 2003-01-15 " TYPO);
    ratebook("republish");
    assert_rated("2002", "4", "1765");
    ratebook("correct event Autumn --received 2003-02-01 " TYPO);
    ratebook("republish");
    assert_rated("2002", "4", "1700");
    assert_rated("2003", "4", "1765");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_verdict_is_the_same_whatever_has_been_corrected_since),
        SCENARIO(a_claim_that_changes_nothing_is_not_held_because_of_another_correction),
        SCENARIO(an_appeal_against_a_reopened_period_can_be_decided_and_answered),
        SCENARIO(a_late_report_can_be_claimed_for_its_own_period),
        SCENARIO(a_date_of_receipt_can_be_corrected_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
