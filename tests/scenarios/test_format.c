/* The book's format: the kept books, upgrades, and the archive in plain text. */
#include "base/text.h"
#include "support/faults.h"

#define NEXT_VERSION next_version_with_fault("none", 0)

static void copy_kept_book(void)
{
    assert_int_equal(
        shell("cat '%s' >ratebook.db", project_path("fixtures/books/format-1.db")).status, 0);
}

/* tools/fixture-book.sh has the games. K is 32, and 100 points of difference expect 0.64.
 *   Ann, 1600, lost to Bob and beat Cleo:      32 × (1 − 0.64 − 0.64) =  −8.96
 *   Bob, 1500, beat Ann and drew with Cleo:    32 × (1.5 − 0.36 − 0.5) = +20.48
 *   Cleo, 1500, drew with Bob and lost to Ann: 32 × (0.5 − 0.5 − 0.36) = −11.52
 * The correction turns the draw into a win for Bob, which moves 16 points. */
static void check_club_list(void)
{
    assert_string_equal(listed_rating("2024-01.1 --list club", "9001"), "1591");
    assert_string_equal(listed_rating("2024-01.1 --list club", "9002"), "1520");
    assert_string_equal(listed_rating("2024-01.1 --list club", "9003"), "1488");
    assert_string_equal(listed_rating("2024-01.2 --list club", "9001"), "1591");
    assert_string_equal(listed_rating("2024-01.2 --list club", "9002"), "1536");
    assert_string_equal(listed_rating("2024-01.2 --list club", "9003"), "1472");
}

static void check_kept_book(void)
{
    assert_contains(ratebook("verify"), "7 editions");
    assert_string_equal(sql("PRAGMA user_version"), "2\n");
    check_club_list();
    assert_lacks(ratebook("list --list club"), "Cleo");
    assert_contains(ratebook("appeal list --list standard"), "upheld");
    assert_contains(ratebook("explain 1020 2003.2 --list standard"), "Club League 2003");
}

TEST(the_kept_book_of_format_1_verifies_and_has_its_figures)
{
    copy_kept_book();
    assert_string_equal(sql("PRAGMA user_version"), "1\n");
    check_kept_book();
}

TEST(the_kept_book_of_format_2_verifies_and_has_its_figures)
{
    shell_ok("cat '%s' >ratebook.db", project_path("fixtures/books/format-2.db"));
    assert_string_equal(sql("PRAGMA user_version"), "2\n");
    check_kept_book();
}

TEST(the_kept_book_takes_a_new_period)
{
    copy_kept_book();
    write_file("games.csv", "event,date,white,black,result\nCup,2024-02-07,9001,9002,1-0\n");
    ratebook("import games.csv --list club");
    ratebook("close 2024-02 --list club");
    /* 55 points of difference expect 0.58: 1591 + 32 × 0.42. */
    assert_string_equal(listed_rating("2024-02 --list club", "9001"), "1604");
    ratebook("verify");
}

/* The commands are those of the manual's section on archives. */
TEST(a_book_restored_from_plain_text_verifies)
{
    copy_kept_book();
    const char *log = ratebook("log --format csv");
    struct outcome outcome = shell(
        "sed -n '/^## An archive/,/^## What/s/^    //p' '%s' >../steps && set -e && . ../steps",
        project_path("docs/safety.md"));
    assert_string_equal(outcome.err, "");
    assert_contains(outcome.out, "The book is sound");
    assert_string_equal(book_content("restored.db"), book_content("ratebook.db"));
    assert_string_equal(ratebook("log --format csv --db restored.db"), log);
}

TEST(a_reading_command_backs_an_older_book_up_and_upgrades_it_once)
{
    make_small_book();
    const char *before = book_content("ratebook.db");
    const char *list = ratebook("list");
    struct outcome outcome = shell("%s list", NEXT_VERSION);
    assert_string_equal(outcome.out, list);
    assert_contains(outcome.err, "upgraded");
    assert_contains(outcome.err, "ratebook.db.format-2.bak");
    assert_string_equal(book_content("ratebook.db.format-2.bak"), before);
    assert_string_equal(sql("PRAGMA user_version; SELECT count(*) FROM later"), "3\n2\n");

    outcome = shell("%s verify", NEXT_VERSION);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.err, "");
    assert_string_equal(files_here(), "february.csv ratebook.db ratebook.db.format-2.bak ");
    assert_contains(ratebook_refuses("list"), "ratebook.db is from a newer version");
    assert_string_equal(ratebook("list --db ratebook.db.format-2.bak"), list);
}

TEST(a_writing_command_upgrades_too_and_spares_an_earlier_backup)
{
    make_small_book();
    const char *before = book_content("ratebook.db");
    write_file("ratebook.db.format-2.bak", "earlier");
    assert_int_equal(shell("%s import february.csv", NEXT_VERSION).status, 0);
    assert_string_equal(read_whole_file("ratebook.db.format-2.bak", NULL), "earlier");
    assert_string_equal(book_content("ratebook.db.format-2.2.bak"), before);
    assert_contains(shell_ok("%s events", NEXT_VERSION), "February");
}

TEST(two_commands_that_meet_an_older_book_upgrade_it_once)
{
    make_small_book();
    struct outcome outcome = shell("%s status & %s status && wait $!", NEXT_VERSION, NEXT_VERSION);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(files_here(), "february.csv ratebook.db ratebook.db.format-2.bak ");
}

TEST(a_migration_that_fails_leaves_the_book_as_it_was)
{
    make_small_book();
    sql("CREATE TABLE later (x)");
    const char *before = book_content("ratebook.db");
    struct outcome outcome = shell("%s list", NEXT_VERSION);
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "was not upgraded");
    assert_string_equal(book_content("ratebook.db"), before);
    assert_string_equal(files_here(), "february.csv ratebook.db ");
}

TEST(an_upgrade_cut_short_leaves_the_older_book)
{
    make_small_book();
    const char *before = book_content("ratebook.db");
    int at = 1;
    for (;; at += 9) {
        const char *fault = at % 2 ? "kill" : "full";
        struct outcome outcome = shell("%s status", next_version_with_fault(fault, at));
        if (outcome.status == 0)
            break;
        assert_true(fault_struck());
        ratebook("verify");
        assert_string_equal(book_content("ratebook.db"), before);
    }
    assert_true(at > 50); /* past the copy, which is a write for each page */
    assert_int_equal(shell("%s verify", NEXT_VERSION).status, 0);
    assert_string_equal(sql("PRAGMA user_version"), "3\n");
}

TEST(an_upgrade_keeps_every_digest_and_fills_the_views)
{
    static const char *const digests =
        "SELECT hex(digest) FROM journal; SELECT hex(rows_digest) FROM edition_facts";
    static const char *const ratings =
        "SELECT list, edition, id, games, peak, k, rn FROM all_ratings ORDER BY 1, 2, 3";
    copy_kept_book();
    const char *old_digests = sql(digests);
    const char *old_ratings = sql(ratings);
    ratebook("verify");
    assert_string_equal(sql(digests), old_digests);
    assert_string_equal(sql(ratings), old_ratings);
    assert_string_equal(
        sql("SELECT id, was, became FROM corrected_ratings WHERE list = 'club' ORDER BY 1;"
            "SELECT count(*) FROM rated_games WHERE list = 'club'"),
        "9002|1520|1536\n9003|1488|1472\n3\n");
}

TEST(an_older_book_has_its_ids_sealed_by_its_next_change_and_can_be_erased_from)
{
    copy_kept_book();
    ratebook("players erase 1020 --yes");
    assert_lacks(ratebook("log"), "The match card");
    ratebook("verify");
    sql("UPDATE people SET id = 'x' WHERE id = '9001'");
    assert_contains(ratebook_refuses("verify"), "9001");
}

TEST(indexes_and_views_of_another_version_are_made_anew)
{
    make_small_book();
    write_file("names.csv",
               "event,date,white,black,result\nCup,2024-03-01,Ann Madeup,Bob Invented,1-0\n");
    sql("UPDATE name_keys SET name_key = name_key + 1; DELETE FROM name_pairs; DELETE FROM chains;"
        "DROP VIEW games; UPDATE derived SET version = 1");
    assert_contains(ratebook("players find madeup"), "Ann Madeup");
    ratebook("import names.csv");
    assert_string_equal(sql("SELECT white_id, black_id FROM games WHERE event = 'Cup'"), "N1|N2\n");
    ratebook("verify");
}

/* Three made-up players, under fide-2024, glicko-2 and iccf-2001. One is a newcomer, so its
 * standings have pools of games as well as each method's own figures. */
TEST(an_upgrade_keeps_what_only_a_method_reads)
{
    shell_ok("gzip -dc '%s' >ratebook.db", project_path("fixtures/books/format-1-methods.db.gz"));
    assert_string_equal(
        sql("SELECT count(pool) > 0, max(q_e2) > 0, max(volatility_e8) > 0 FROM standings"),
        "1|1|1\n");
    assert_contains(ratebook("verify"), "8 editions");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_kept_book_of_format_1_verifies_and_has_its_figures),
        SCENARIO(the_kept_book_of_format_2_verifies_and_has_its_figures),
        SCENARIO(the_kept_book_takes_a_new_period),
        SCENARIO(a_book_restored_from_plain_text_verifies),
        SCENARIO(a_reading_command_backs_an_older_book_up_and_upgrades_it_once),
        SCENARIO(a_writing_command_upgrades_too_and_spares_an_earlier_backup),
        SCENARIO(two_commands_that_meet_an_older_book_upgrade_it_once),
        SCENARIO(a_migration_that_fails_leaves_the_book_as_it_was),
        SCENARIO(an_upgrade_cut_short_leaves_the_older_book),
        SCENARIO(an_upgrade_keeps_every_digest_and_fills_the_views),
        SCENARIO(an_older_book_has_its_ids_sealed_by_its_next_change_and_can_be_erased_from),
        SCENARIO(indexes_and_views_of_another_version_are_made_anew),
        SCENARIO(an_upgrade_keeps_what_only_a_method_reads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
