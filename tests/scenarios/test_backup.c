/* `backup`: a checked copy, whole or not at all. */
#include "support/faults.h"

TEST(a_backup_is_the_same_book_and_as_private)
{
    make_small_book();
    shell_ok("chmod 600 ratebook.db");
    const char *before = book_content("ratebook.db");
    assert_contains(ratebook("backup 'my copy.db'"), "my copy.db is a checked copy of ratebook.db");
    assert_string_equal(book_content("my copy.db"), before);
    assert_string_equal(book_content("ratebook.db"), before);
    assert_string_equal(shell_ok("stat -c %%a 'my copy.db'"), "600\n");
    assert_string_equal(files_here(), "february.csv my copy.db ratebook.db ");
    ratebook("import february.csv --db 'my copy.db'");
}

TEST(a_backup_overwrites_nothing)
{
    make_small_book();
    write_file("old.db", "precious");
    shell_ok("ln -s ratebook.db link.db; ln -s nowhere broken.db; mkdir folder");
    const char *files = files_here();
    assert_contains(ratebook_refuses("backup old.db"), "old.db exists");
    assert_contains(ratebook_refuses("backup ratebook.db"), "ratebook.db exists");
    assert_contains(ratebook_refuses("backup link.db"), "link.db exists");
    assert_contains(ratebook_refuses("backup broken.db"), "broken.db exists");
    assert_contains(ratebook_refuses("backup folder"), "is a folder");
    assert_contains(ratebook_refuses("backup ratebook.db-journal"), "cannot be a backup's name");
    assert_contains(ratebook_refuses("backup ''"), "cannot be a backup's name");
    assert_contains(ratebook_refuses("backup missing/copy.db"),
                    "missing/copy.db: cannot be written");
    assert_string_equal(read_whole_file("old.db", NULL), "precious");
    assert_string_equal(files_here(), files);
}

TEST(a_dry_run_checks_and_writes_nothing)
{
    make_small_book();
    assert_contains(ratebook("backup copy.db --dry-run"), "would be");
    assert_contains(ratebook_refuses("backup february.csv --dry-run"), "exists");
    assert_string_equal(files_here(), "february.csv ratebook.db ");
}

TEST(a_book_that_does_not_verify_gives_no_backup)
{
    make_small_book();
    tamper("UPDATE journal SET time = 0 WHERE entry = 2");
    const char *said = ratebook_refuses("backup copy.db");
    assert_contains(said, "journal entry 2");
    assert_contains(said, "no backup was made");
    ratebook_refuses("backup copy.db --dry-run");
    assert_string_equal(files_here(), "february.csv ratebook.db ");
}

TEST(a_backup_cut_short_never_has_the_name_of_one)
{
    static const char *const faults[] = {"full", "error", "interrupt", "kill"};
    make_small_book();
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        struct outcome outcome = shell("%s backup copy.db", with_fault(faults[i], 20));
        assert_true(fault_struck());
        assert_int_not_equal(outcome.status, 0);
        assert_string_equal(outcome.out, "");
        assert_lacks(files_here(), i + 1 < COUNT_OF(faults) ? "copy.db" : "copy.db ");
    }
    ratebook("backup copy.db");
}

TEST(backups_made_while_another_command_writes_are_each_a_whole_book)
{
    make_small_book();
    struct outcome outcome = shell("(for month in 2 3 4 5 6 7 8 9; do "
                                   "   ratebook close 2024-0$month || exit; done) & "
                                   "for n in 1 2 3 4; do ratebook backup $n.db || exit; done; "
                                   "wait $!");
    assert_int_equal(outcome.status, 0);
    for (int n = 1; n <= 4; n++)
        ratebook("verify --db %d.db", n);
    assert_int_equal(csv_rows(ratebook("editions --format csv")), 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_backup_is_the_same_book_and_as_private),
        SCENARIO(a_backup_overwrites_nothing),
        SCENARIO(a_dry_run_checks_and_writes_nothing),
        SCENARIO(a_book_that_does_not_verify_gives_no_backup),
        SCENARIO(a_backup_cut_short_never_has_the_name_of_one),
        SCENARIO(backups_made_while_another_command_writes_are_each_a_whole_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
