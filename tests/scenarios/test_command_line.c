/* What holds for every command: usage, help, dry runs, and text that stays text. */
#include "cli/command.h"
#include "scenarios/reports.h"

TEST(wrong_usage_exits_2_and_suggests)
{
    static const char *const cases[][2] = {
        {"", "Usage: ratebook"},
        {"imprt a.csv", "did you mean `import`?"},
        {"help imprt", "did you mean `import`?"},
        {"players fnd Alder", "did you mean `players find`?"},
        {"adopt", "did you mean `rules adopt`?"},
        {"rules", "show, check, adopt"},
        {"xyzzy", "--help"},
        {"list --fromat csv", "did you mean --format?"},
        {"--fromat csv list", "did you mean --format?"},
        {"list --age 18", "see `ratebook list --help`"},
        {"list --format xml", "table|csv|json"},
        {"list --format", "needs a value"},
        {"list --late", "`list` takes no --late"},
        {"close", "needs PERIOD"},
        {"close March", "not a period"},
        {"close 2024-03 --early=no", "takes no value"},
        {"event Spring Open", "quotes"},
        {"import list.csv --received 3/4/2024", "not a clear date"},
        {"import list.csv --system ladder", "round-robin"},
        {"import list.csv --start 2024-03-02 --end 2024-03-01", "before --start"},
        {"reopen 2024-02 --reason ' '", "needs --reason"},
        {"init", "--rules"},
    };
    start_book("club-elo", "2024-02");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(ratebook_misused("%s", cases[i][0]), cases[i][1]);
        struct outcome outcome = shell("ratebook %s", cases[i][0]);
        assert_int_equal(outcome.status, 2);
        assert_string_equal(outcome.out, "");
    }
}

TEST(options_go_before_or_after_the_command)
{
    ratebook("--db a.db --rules club-elo init");
    assert_string_equal(ratebook("--format csv --db=a.db events"),
                        ratebook("events --db a.db --format csv"));
    assert_int_equal(shell("export RATEBOOK_DB=a.db; ratebook status").status, 0);
    assert_int_equal(shell("export RATEBOOK_DB=b.db; ratebook status --db a.db").status, 0);
    assert_contains(ratebook_refuses("status"), "init");
    assert_string_equal(shell_ok("ls"), "a.db\n");
}

/* With no book and no files, an example can be refused, but never for its usage. */
TEST(every_command_has_help_with_an_example_that_parses)
{
    const char *overview = ratebook("--help");
    for (const struct command *command = NULL; (command = command_next(command));) {
        assert_contains(overview, FORMAT("  %s ", command->name));
        const char *help = ratebook("%s --help", command->name);
        assert_contains(help, FORMAT("Example\n  ratebook %s\n", command->example));
        assert_contains(command->example, command->name);
        /* The desk would run until it is stopped, so it is given a book that it must refuse. */
        bool stays = text_equal(command->name, "desk");
        struct outcome outcome =
            shell("rm -rf ./*; ratebook %s %s", command->example, stays ? "--db ." : "");
        if (outcome.status > 1)
            fail_msg("%s: %s", command->example, outcome.err);
    }
}

TEST(a_dry_run_says_the_same_and_changes_nothing)
{
    static const char *const steps[] = {
        "init --rules club-elo",
        "settings --federation IRL",
        "players import list.csv",
        "takeover list.csv --period 2024-02",
        "outside import list.csv --date 2024-01-01",
        "import cup.csv",
        "close 2024-03",
        "correct result Cup 1 2 0-1 --cause other --reason slip",
        "republish",
        "reopen 2024-03 --reason slip",
        "withdraw Cup",
        "rules adopt glicko-2 --from 2024-04",
        "init --list rapid --rules club-elo",
    };
    write_file("list.csv", "id,name,rating\n1,Ann Ash,1800\n2,Bo Beech,1800\n");
    write_file("cup.csv", GAMES "Cup,2024-03-09,1,2,1-0\n");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const char *files = shell_ok("cksum *");
        struct outcome dry = shell("ratebook %s --dry-run", steps[i]);
        assert_int_equal(dry.status, 0);
        assert_contains(dry.err, "nothing was changed");
        assert_string_equal(shell_ok("cksum *"), files);
        const char *said = ratebook("%s", steps[i]);
        if (!strstr(dry.out, "would"))
            assert_string_equal(said, dry.out);
    }
}

TEST(a_failed_command_leaves_its_output_file_alone)
{
    start_book("club-elo", "2024-02");
    write_file("out.csv", "old");
    ratebook_refuses("list 2024-03 -o out.csv");
    assert_string_equal(read_whole_file("out.csv", NULL), "old");
    ratebook_refuses("close 2024-03 -o absent/out.csv");
    ratebook_refuses("list -o ratebook.db");
    assert_string_equal(ratebook("list --format csv -o out.csv"), "");
    assert_int_equal(csv_rows(read_whole_file("out.csv", NULL)), 8);
}

TEST(escapes_in_names_never_reach_the_terminal)
{
    ratebook("init --rules club-elo");
    write_file("a\033[1m.csv", GAMES "Cup\033[2J,2024-03-09,Ann\033]0;x\007 Ash,Bo\xC2\x9B"
                                     "1m Beech,1-0\n");
    const char *const commands[] = {"rate a*.csv",
                                    "import a*.csv",
                                    "import a*.csv",
                                    "close 2024-03",
                                    "list",
                                    "events",
                                    "event 1",
                                    "explain N1 2024-03",
                                    "log",
                                    "import a*.csv --replace --event 'B\033[2J' --dry-run",
                                    "event 'x\033[2J'",
                                    "'x\033[2J'",
                                    "list '--x\033[2J'",
                                    "import 'x\033[2J'"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct outcome outcome = shell("ratebook %s", commands[i]);
        const char *said = FORMAT("%s%s", outcome.out, outcome.err);
        assert_null(strpbrk(said, "\033\007"));
        assert_lacks(said, "\xC2\x9B");
    }
    assert_int_equal(csv_rows(ratebook("list --format csv")), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(wrong_usage_exits_2_and_suggests),
        SCENARIO(options_go_before_or_after_the_command),
        SCENARIO(every_command_has_help_with_an_example_that_parses),
        SCENARIO(a_dry_run_says_the_same_and_changes_nothing),
        SCENARIO(a_failed_command_leaves_its_output_file_alone),
        SCENARIO(escapes_in_names_never_reach_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
