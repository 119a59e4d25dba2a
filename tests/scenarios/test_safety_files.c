/* Files that are not a sound book, and output that has nowhere safe to go. */
#include <stdlib.h>
#include <unistd.h>

#include "support/faults.h"

static void every_command_refuses(const char *message)
{
    static const char *const commands[] = {
        "list",          "verify",         "import february.csv",
        "close 2024-02", "backup copy.db", "init --rules club-elo --list other"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(ratebook_refuses("%s", commands[i]), message);
    assert_string_equal(files_here(), "february.csv ratebook.db ");
}

TEST(a_file_that_is_no_book_is_refused_by_name)
{
    static const char *const makers[] = {
        "echo 'id,name' >ratebook.db",
        "echo >ratebook.db", /* to SQLite, a file of one byte is empty */
        "seq 10000 >ratebook.db",
        "sqlite3 ratebook.db 'CREATE TABLE other (x)'",
        "sqlite3 ratebook.db 'PRAGMA journal_mode = WAL; CREATE TABLE other (x)'",
        "sqlite3 ratebook.db 'PRAGMA user_version = 1'",
        "sqlite3 ratebook.db VACUUM",
    };
    make_small_book();
    for (size_t i = 0; i < COUNT_OF(makers); i++) {
        assert_int_equal(shell("rm ratebook.db && %s", makers[i]).status, 0);
        every_command_refuses("ratebook.db is not a Ratebook book");
    }
    write_file("ratebook.db", "");
    assert_contains(ratebook_refuses("import february.csv"), "but an empty file");
    assert_contains(ratebook_refuses("status --db ."), "not a Ratebook book");
}

TEST(a_book_from_a_newer_version_is_refused)
{
    make_small_book();
    sql("PRAGMA user_version = 999");
    every_command_refuses("ratebook.db is from a newer version of Ratebook (format 999");
}

TEST(a_book_cut_short_is_refused)
{
    static const char *const sizes[] = {"-1", "-16384", "200000", "100"};
    make_small_book();
    shell_ok("cp ratebook.db ../sound.db");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        shell_ok("cp ../sound.db ratebook.db; truncate -s %s ratebook.db", sizes[i]);
        every_command_refuses("ratebook.db is damaged");
    }
}

static void spoil_page(const char *page)
{
    shell_ok("seq 9999 | dd of=ratebook.db bs=16384 count=1 seek=$((%s - 1)) conv=notrunc "
             "iflag=fullblock",
             page);
}

TEST(garbage_in_any_page_of_a_small_book_stops_a_write)
{
    make_small_book();
    shell_ok("cp ratebook.db ../sound.db");
    long pages = strtol(sql("PRAGMA page_count"), NULL, 10);
    assert_true(pages > 20);
    for (long page = 2; page <= pages; page += 3) {
        shell_ok("cp ../sound.db ratebook.db");
        spoil_page(FORMAT("%ld", page));
        assert_contains(ratebook_refuses("import february.csv"), "ratebook.db is damaged");
    }
    every_command_refuses("ratebook.db is damaged");
}

TEST(verify_finds_garbage_in_a_page_of_a_large_book_that_nothing_reads)
{
    make_small_book();
    sql("CREATE TABLE ballast AS SELECT zeroblob(5000000)");
    spoil_page(sql("SELECT rootpage FROM sqlite_schema WHERE name = 'ballast'"));
    assert_contains(ratebook_refuses("verify"), "ratebook.db is damaged");
    assert_contains(ratebook_refuses("backup copy.db"), "is damaged");
}

TEST(a_mistyped_book_is_not_made)
{
    assert_contains(ratebook_refuses("status --db typo.db"), "there is no book at typo.db");
    assert_contains(ratebook_refuses("close 2024 --db typo.db"), "there is no book at typo.db");
    assert_contains(ratebook_refuses("init --rules club-elo --db no/book.db"), "no/book.db");
    ratebook_refuses("init --rules no-such-rules");
    ratebook("init --rules club-elo --dry-run");
    assert_string_equal(files_here(), "");
}

/* Root may write anywhere, so it hands over to nobody, with a copy of the program. */
static struct outcome unprivileged(int status, const char *words)
{
    struct outcome outcome =
        shell("cp \"$RATEBOOK\" ../program && chmod a+rx .. ../program && %s ../program %s",
              geteuid() == 0 ? "setpriv --reuid=65534 --regid=65534 --clear-groups" : "", words);
    assert_int_equal(outcome.status, status);
    return outcome;
}

TEST(a_read_only_book_or_folder_can_be_read_but_not_written)
{
    static const char *const modes[] = {"chmod 444 ratebook.db; chmod 777 .",
                                        "chmod 666 ratebook.db; chmod 555 ."};
    make_small_book();
    const char *before = book_content("ratebook.db");
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        shell_ok("chmod 444 february.csv; %s", modes[i]);
        assert_contains(unprivileged(0, "list").out, "Ann Madeup");
        unprivileged(0, "verify");
        assert_contains(unprivileged(1, "list -o february.csv").err, "cannot be written");
        struct outcome outcome = unprivileged(1, "import february.csv");
        assert_string_equal(outcome.out, "");
        assert_contains(outcome.err, "ratebook.db or its folder is read-only");
    }
    shell_ok("chmod 755 .");
    assert_string_equal(book_content("ratebook.db"), before);
}

TEST(output_never_goes_over_a_book_or_its_journal)
{
    static const char *const paths[] = {
        "ratebook.db", "../work/ratebook.db", "soft",        "hard", "other.db",
        "damaged.db",  "ratebook.db-journal", "other.db-wal"};
    make_small_book();
    shell_ok("ln -s ratebook.db soft; ln ratebook.db hard; cp ratebook.db other.db; "
             "head -c 500 ratebook.db >damaged.db");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_contains(ratebook_refuses("list -o %s", paths[i]), "-o would overwrite it");
        assert_contains(ratebook_refuses("close 2024-02 -o %s", paths[i]), "-o would overwrite it");
    }
    assert_contains(ratebook_refuses("rules show club-elo -o ratebook.db"), "would overwrite it");
    assert_contains(ratebook_refuses("rate february.csv -o february.csv"), "is being read");
}

TEST(an_output_file_is_whole_or_as_it_was)
{
    make_small_book();
    write_file("out.txt", "earlier");
    ratebook_refuses("list 1999-01 -o out.txt");
    struct outcome outcome = shell("ulimit -f 1; ratebook rules show -o out.txt");
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "out.txt: cannot be written");
    assert_int_equal(shell("%s close 2024-02 -o out.txt", with_fault("full", 5)).status, 1);
    assert_string_equal(read_whole_file("out.txt", NULL), "earlier");
    assert_string_equal(files_here(), "february.csv out.txt ratebook.db ");

    ratebook("list -o /dev/stdout >>out.txt");
    assert_string_equal(read_whole_file("out.txt", NULL), FORMAT("earlier%s", ratebook("list")));
}

TEST(a_failed_write_to_standard_output_is_a_failure)
{
    make_small_book();
    assert_contains(ratebook_refuses("list >/dev/full"), "No space left");
    assert_contains(ratebook_refuses("man >/dev/full"), "No space left");
    assert_contains(ratebook_refuses("--help >/dev/full"), "standard output");
    assert_contains(ratebook_refuses("import february.csv >/dev/full"), "standard output");
    assert_contains(ratebook_refuses("close 2024-02 >&-"), "standard output");
    ratebook_refuses("init --rules club-elo --db new.db >/dev/full");
    assert_string_equal(files_here(), "february.csv ratebook.db ");
}

TEST(a_closed_pipe_is_quiet_and_the_work_is_done)
{
    make_small_book();
    int ends[2];
    assert_true(pipe(ends) == 0 && close(ends[0]) == 0 && dup2(ends[1], 9) == 9);
    assert_string_equal(ratebook_says("list >&9"), "");
    assert_string_equal(ratebook_says("man >&9"), "");
    ratebook("import february.csv >&9");
    assert_contains(ratebook("events"), "February");
}

TEST(an_older_book_that_is_read_only_is_read_as_it_is)
{
    const char *kept = project_path("fixtures/books/format-1.db");
    shell_ok("cp '%s' ratebook.db; chmod 444 ratebook.db; chmod 555 .", kept);
    assert_contains(unprivileged(0, "list --list club").out, "1536");
    unprivileged(0, "verify");
    shell_ok("chmod 755 .; cmp '%s' ratebook.db", kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_file_that_is_no_book_is_refused_by_name),
        SCENARIO(a_book_from_a_newer_version_is_refused),
        SCENARIO(a_book_cut_short_is_refused),
        SCENARIO(garbage_in_any_page_of_a_small_book_stops_a_write),
        SCENARIO(verify_finds_garbage_in_a_page_of_a_large_book_that_nothing_reads),
        SCENARIO(a_mistyped_book_is_not_made),
        SCENARIO(a_read_only_book_or_folder_can_be_read_but_not_written),
        SCENARIO(output_never_goes_over_a_book_or_its_journal),
        SCENARIO(an_output_file_is_whole_or_as_it_was),
        SCENARIO(a_failed_write_to_standard_output_is_a_failure),
        SCENARIO(a_closed_pipe_is_quiet_and_the_work_is_done),
        SCENARIO(an_older_book_that_is_read_only_is_read_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
