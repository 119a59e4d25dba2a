/* Commands that meet each other, or are cut short. tests/faults/ has the long runs. */
#include <sqlite3.h>

#include "support/faults.h"

/* A second user of the book, in the middle of `statements`. */
static sqlite3 *hold_book(const char *statements)
{
    sqlite3 *connection = NULL;
    assert_int_equal(sqlite3_open("ratebook.db", &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, statements, NULL, NULL, NULL), SQLITE_OK);
    return connection;
}

TEST(writers_at_once_are_served_in_turn)
{
    make_small_book();
    struct outcome outcome =
        shell("for n in 1 2 3 4; do "
              "sed \"s/February/Cup $n/; s/-10/-1$n/\" february.csv | ratebook import - & "
              "writers=\"$writers $!\"; done; "
              "for writer in $writers; do wait $writer || exit; done");
    assert_int_equal(outcome.status, 0);
    assert_int_equal(csv_rows(ratebook("events --format csv")), 5);
    ratebook("verify");
}

TEST(a_reader_sees_the_book_as_it_was_while_another_writes)
{
    make_small_book();
    const char *before = ratebook("list");
    sqlite3 *writer = hold_book("BEGIN IMMEDIATE; UPDATE people SET name = 'Changed'");
    struct outcome outcome = shell("ratebook list && ratebook backup copy.db >/dev/null");
    sqlite3_close(writer);
    assert_string_equal(outcome.out, before);
    assert_string_equal(ratebook("list --db copy.db"), before);
}

TEST(a_writer_that_is_kept_waiting_is_told_so_and_reports_no_success)
{
    static const char *const others[] = {"BEGIN IMMEDIATE", "BEGIN; SELECT * FROM people"};
    make_small_book();
    const char *before = book_content("ratebook.db");
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        sqlite3 *other = hold_book(others[i]);
        struct outcome outcome = shell("%s import february.csv", with_fault("impatient", 0));
        sqlite3_close(other);
        assert_int_equal(outcome.status, 1);
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, "ratebook.db is busy");
        assert_string_equal(book_content("ratebook.db"), before);
    }
}

TEST(a_full_disk_shows_before_success_is_reported)
{
    make_small_book();
    /* The limit lets the journal be written, but not the later pages of the book. */
    struct outcome outcome = shell("ulimit -f 1024; ratebook close 2024-02");
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "nothing was changed");
    assert_int_equal(csv_rows(ratebook("editions --format csv")), 1);
}

TEST(ctrl_c_leaves_no_file_behind)
{
    struct outcome outcome = shell("%s init --rules club-elo", with_fault("interrupt", 2));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(outcome.err, "interrupted; nothing was changed\n");
    assert_string_equal(files_here(), "");

    make_small_book();
    outcome = shell("%s close 2024-02 -o out.txt", with_fault("interrupt", 2));
    assert_int_equal(outcome.status, 1);
    assert_string_equal(files_here(), "february.csv ratebook.db ");
}

TEST(an_init_cut_short_can_be_given_again)
{
    int at = 1;
    for (;; at += 7) {
        bool killed = at % 2;
        int status =
            shell("%s init --rules club-elo", with_fault(killed ? "kill" : "full", at)).status;
        if (status == 0)
            break;
        assert_true(fault_struck());
        if (!killed)
            assert_string_equal(files_here(), "");
        ratebook("init --rules club-elo");
        ratebook("verify");
        assert_string_equal(files_here(), "ratebook.db ");
        shell_ok("rm ratebook.db");
    }
    assert_true(at > 30);
}

TEST(an_erasure_that_is_stored_exits_0_even_if_the_file_cannot_be_rewritten)
{
    make_small_book();
    shell_ok("cp ratebook.db ../before.db");
    struct outcome outcome = {.status = 1};
    for (int at = 1; outcome.status != 0; at += 10) {
        shell_ok("cp ../before.db ratebook.db");
        outcome = shell("%s players erase N1", with_fault("full", at));
        assert_true(fault_struck());
    }
    assert_contains(outcome.err, "run the command again");
    assert_lacks(ratebook("list"), "Madeup");
    assert_lacks(ratebook_says("players erase N1"), "run the command again");
    assert_int_equal(shell("grep -i madeup ratebook.db").status, 1);
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(writers_at_once_are_served_in_turn),
        SCENARIO(a_reader_sees_the_book_as_it_was_while_another_writes),
        SCENARIO(a_writer_that_is_kept_waiting_is_told_so_and_reports_no_success),
        SCENARIO(a_full_disk_shows_before_success_is_reported),
        SCENARIO(ctrl_c_leaves_no_file_behind),
        SCENARIO(an_init_cut_short_can_be_given_again),
        SCENARIO(an_erasure_that_is_stored_exits_0_even_if_the_file_cannot_be_rewritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
