/* Installing, and what is installed: the program, its manual page and its completion. */
#include <string.h>

#include "base/text.h"
#include "cli/command.h"
#include "support/scenario.h"

/* With the program under test taken as built, and its pages made in the scenario's folder. */
static void make(const char *goal)
{
    struct outcome outcome =
        shell("MAKEFLAGS= make -C '%s' %s -o \"$RATEBOOK\" PROGRAM=\"$RATEBOOK\" BUILD=\"$PWD\" "
              "DESTDIR=\"$PWD/a stage\" PREFIX=/opt/chess",
              project_path("."), goal);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(install_puts_a_working_program_under_the_prefix_and_uninstall_removes_it)
{
    make("install");
    const char *files = shell_ok("cd 'a stage' && find . -type f");
    assert_contains(files, "./opt/chess/share/man/man1/ratebook.1\n");
    assert_contains(files, "./opt/chess/share/bash-completion/completions/ratebook\n");
    assert_contains(files, "./opt/chess/share/doc/ratebook/docs/safety.md\n");
    assert_contains(shell_ok("'a stage/opt/chess/bin/ratebook' init --rules eso-2003"), "new list");
    make("uninstall");
    assert_string_equal(shell_ok("find 'a stage' -type f"), "");
}

TEST(the_version_is_printed)
{
    assert_string_equal(ratebook("--version"), "ratebook " RATEBOOK_VERSION "\n");
}

TEST(the_manual_page_has_every_command_and_option)
{
    const char *page = shell_ok("ratebook man | sed 's/\\\\-/-/g'");
    for (const struct command *command = NULL; (command = command_next(command));) {
        const char *section = strstr(page, FORMAT(".SS\n\\&%s ", command->name));
        assert_non_null(section);
        section = arena_copy(test_arena, section, (size_t)(strstr(section, "Example:") - section));
        struct option_list options = command_options(command);
        for (size_t i = 0; i < options.count; i++)
            assert_contains(section, FORMAT("\\fB--%s\\fR", options.items[i]->name));
    }
}

/* What bash offers for the last of the words. */
static const char *completed(const char *words)
{
    struct outcome outcome =
        shell("bash -c '. <(\"$RATEBOOK\" completion); COMP_WORDS=(ratebook %s); "
              "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _ratebook; "
              "printf \"%%s\\n\" \"${COMPREPLY[@]}\" | sort -u | xargs'",
              words);
    assert_string_equal(outcome.err, "");
    return outcome.out;
}

TEST(bash_completes_commands_options_and_choices)
{
    assert_string_equal(completed("back"), "backtest backup\n");
    assert_string_equal(completed("--db list pla"), "players\n");
    assert_string_equal(completed("players un"), "unmerge\n");
    assert_string_equal(completed("players merge --dr"), "--dry-run\n");
    assert_string_equal(completed("close 2002 --ear"), "--early\n");
    assert_string_equal(completed("log --format \"\""), "csv json table\n");
    assert_string_equal(completed("log --format = j"), "json\n");
    assert_string_equal(completed("init --rules es"), "eso-2003\n");
    /* These are left to bash, which offers files. */
    assert_string_equal(completed("import \"\""), "\n");
    assert_string_equal(completed("list -o \"\""), "\n");
}

TEST(a_missing_package_is_named_and_not_installed_by_a_check)
{
    struct outcome outcome =
        shell("PKG_CONFIG_LIBDIR=. '%s' check build", project_path("tools/packages.sh"));
    assert_int_equal(outcome.status, 1);
    assert_contains(outcome.err, "libsodium-dev");
    assert_contains(outcome.err, "make deps");
    assert_string_equal(outcome.out, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(install_puts_a_working_program_under_the_prefix_and_uninstall_removes_it),
        SCENARIO(the_version_is_printed),
        SCENARIO(the_manual_page_has_every_command_and_option),
        SCENARIO(bash_completes_commands_options_and_choices),
        SCENARIO(a_missing_package_is_named_and_not_installed_by_a_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
