/* Types the commands of the README and the guide, and looks for the output that they show. */
#include "support/scenario.h"

#include <string.h>

#include "base/text.h"

/* In the page's console blocks, "$ " starts a command and "..." stands for lines left out. Returns
 * the number of commands. */
static size_t follow(const char *page)
{
    size_t commands = 0;
    bool in_console = false;
    const char *output = "";
    for (char *line = strtok(read_whole_file(project_path(page), NULL), "\n"); line;
         line = strtok(NULL, "\n")) {
        if (text_starts_with(line, "```")) {
            in_console = text_equal(line, "```console");
        } else if (in_console && text_starts_with(line, "$ ratebook ")) {
            output = ratebook("%s", line + strlen("$ ratebook "));
            commands++;
        } else if (in_console && !text_equal(line, "...")) {
            const char *shown = FORMAT("%s\n", line);
            assert_contains(output, shown);
            output = text_or(strstr(output, shown), "");
        }
    }
    return commands;
}

TEST(the_guide_works_from_a_copy_of_the_demo_files)
{
    assert_int_equal(shell("cp -R '%s'/. .", project_path("fixtures/demo")).status, 0);
    assert_true(follow("docs/guide.md") >= 30);
}

TEST(the_readme_shows_what_the_demo_gives)
{
    struct outcome demo =
        shell("'%s' \"$RATEBOOK\" demo && mv demo/* .", project_path("fixtures/demo/demo.sh"));
    assert_int_equal(demo.status, 0);
    assert_true(follow("README.md") >= 2);
}

TEST(every_link_in_the_manual_leads_to_a_file)
{
    struct outcome broken = shell("cd '%s' && for page in *.md docs/*.md docs/rules/*.md; do"
                                  "  grep -o '](\\([^)#:]*\\)[)#]' $page | sed 's/^](//; s/.$//' |"
                                  "  while read -r link; do"
                                  "    [ -e \"$(dirname $page)/$link\" ] || echo \"$page: $link\";"
                                  "  done; "
                                  "done",
                                  project_path("."));
    assert_string_equal(broken.out, "");
    assert_string_equal(broken.err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_guide_works_from_a_copy_of_the_demo_files),
        SCENARIO(the_readme_shows_what_the_demo_gives),
        SCENARIO(every_link_in_the_manual_leads_to_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
