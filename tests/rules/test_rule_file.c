#include "support/trial.h"

#include <string.h>

#include "base/text.h"
#include "rules/rule_file.h"

static const char *faults_of(const char *text)
{
    struct error err = {0};
    assert_null(rule_file_read("r.yaml", text, strlen(text), test_arena, &err));
    return take_messages(&err.messages);
}

static int line_of(const char *text, const char *part)
{
    int line = 1;
    assert_contains(text, part);
    for (const char *end = strstr(text, part); text < end; text++)
        line += *text == '\n';
    return line;
}

TEST(every_built_in_rule_set_loads_under_its_own_name)
{
    char *names = arena_text(test_arena, rule_file_built_in_names(test_arena));
    int count = 0;
    for (char *name = strtok(names, ", "); name; name = strtok(NULL, ", "), count++)
        assert_string_equal(rules_named(name)->name, name);
    assert_int_equal(count, 12);
    assert_null(rule_file_built_in("fide"));
    assert_ptr_equal(rules_named("club-elo")->method, rules_named("fide-2024")->method);
    assert_string_equal(rules_named("eso-2003")->federation, "GRE");
    assert_int_equal(rules_named("iccf-2001")->calendar.rate_by, RATE_BY_GAME_FINISH);
}

TEST(each_fault_is_named_with_its_line)
{
    /* the rule set, an edit, and the message on the line where the edit starts */
    static const char *const cases[][4] = {
        {"eso-2003", "most_gain", "most_gian", "unknown key most_gian; did you mean most_gain?"},
        {"eso-2003", "games: 9", "colour: 9",
         "unknown key first_rating.colour; the keys here are: games"},
        {"eso-2003", "round_to: 5", "most_gain: 5", "most_gain is given twice"},
        {"eso-2003", "round_to: 5", "round_to: 0",
         "round_to cannot be \"0\"; write a whole number from 1 to 100"},
        {"eso-2003", "round_to: 5", "round_to:", "round_to cannot be empty"},
        {"eso-2003", "round_to: 5", "round_to: [5]", "round_to cannot be a list"},
        {"eso-2003", "1002.5", "1002,5", "first_rating.at_least cannot be \"1002,5\""},
        {"eso-2003", "1002.5", "1002.505", "first_rating.at_least cannot be"},
        {"eso-2003", "evidence: yes", "evidence: maybe",
         "appeals.needs_evidence cannot be \"maybe\"; write yes or no"},
        {"eso-2003", "period: year", "period: day",
         "calendar.period cannot be \"day\"; write one of: year,"},
        {"eso-2003", "federation: GRE", "federation: Greece",
         "federation: not a federation's code"},
        {"eso-2003", "name: eso-2003", "name: \"a\\e\"", "name cannot be \"a?\"; write one line"},
        {"eso-2003", "name: eso-2003", "name: \"a\\0\"", "a value holds a NUL"},
        {"eso-2003", "method: eso", "method: dwz", "unknown method; write one of: elo, eso"},
        {"eso-2003", "format: 1", "format: 2", "format 2 is newer"},
        {"eso-2003", "days: 0}", "days: -1}",
         "calendar.list_valid_from: a list cannot be valid before"},
        {"eso-2003", "[\n      0,   7,", "[\n 0,", "tables.dp has 49 items; give exactly 50"},
        {"eso-2003", "[\n      0,   7,", "[\n 8, 7,", "tables.dp: each figure must be above"},
        {"eso-2003", "causes: [omitted]", "causes: []",
         "appeals.grounds.causes has 0 items; give from 1"},
        {"eso-2003", "causes: [omitted]", "causes: omitted",
         "appeals.grounds.causes cannot be \"omitted\"; write a list"},
        {"eso-2003", "round_to: 5", "round_to: *five", "a rule file may not use an alias"},
        {"eso-2003", "round_to: 5", "[a]: 5", "a key must be a plain word"},
        {"eso-2003", "  games: 9", "\tgames: 9", "not valid YAML"},
        {"eso-2003", "30 euros", "30 \x80", "not plain UTF-8"},
        {"fide-2024", "2025-10-01", "1.10.2025", "uncapped.events_from cannot be"},
        {"fide-2024", "{from_peak: 2400, k: 10}", "10",
         "k.top cannot be \"10\"; write its settings"},
        {"fide-2024", "{from_peak: 2400, k: 10}", "{k: 10}", "k.top.from_peak is missing"},
        {"iccf-2001", "lowest: 10", "lowest: 30", "k.r: lowest is above highest"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int line = line_of(rule_file_built_in(cases[i][0]), cases[i][1]);
        assert_contains(faults_of(rules_text_edited(cases[i][0], cases[i][1], cases[i][2])),
                        FORMAT("r.yaml:%d: %s", line, cases[i][3]));
    }
}

TEST(settings_that_contradict_each_other_are_refused)
{
    static const char *const cases[][4] = {
        {"eso-2003", "up_to: 1800", "up_to: 1400", "bands are out of order"},
        {"eso-2003", "{k: 10}", "{up_to: 3000, k: 10}", "the last band must take all"},
        {"iccf-2001", "q: 2.58", "q: 1.65", "points are out of order"},
        {"iccf-2001", "class: higher", "class: Open", "the same name"},
        {"fide-2024-rapid", "3599", "60", "the longest time is below the shortest"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(faults_of(rules_text_edited(cases[i][0], cases[i][1], cases[i][2])),
                        cases[i][3]);
}

TEST(one_run_reports_every_fault)
{
    const char *faults = faults_of("format: 1\nmethod: glicko-2\ntau: -1\nfoo: 2\n");
    assert_contains(faults, "r.yaml:3: tau cannot be");
    assert_contains(faults, "r.yaml:4: unknown key foo");
    assert_contains(faults, "r.yaml:1: calendar is missing");
}

TEST(what_is_no_rule_file_is_refused)
{
    assert_contains(faults_of("# nothing\n"), "has no settings");
    assert_contains(faults_of("id,name\n1,x\n"), "method is missing");
    assert_contains(faults_of("a: 1\n---\nb: 2\n"), "r.yaml:3: a second document");
}

TEST(files_past_the_limits_are_refused)
{
    assert_contains(faults_of(repeated("[", 200000)), "nested more than 16 deep");
    assert_contains(faults_of(repeated("- 1\n", 20000)), "more than 10000 values");
    assert_contains(faults_of(repeated("#", RULE_FILE_MOST_BYTES + 1)), "larger than 256 KB");
}

TEST(a_file_saved_on_windows_reads_the_same)
{
    struct buffer text = {.arena = test_arena};
    buffer_add_text(&text, "\xEF\xBB\xBF");
    for (const char *at = strstr(rule_file_built_in("eso-2003"), "format:"); *at; at++)
        buffer_format(&text, "%s%c", *at == '\n' ? "\r" : "", *at);
    struct error err = {0};
    assert_non_null(rule_file_read("r.yaml", text.bytes, text.size, test_arena, &err));
}

TEST(an_edited_figure_makes_a_variant)
{
    struct trial *trial =
        trial_new(rules_edited("eso-2003", "difference_cap: 350", "difference_cap: none"), "2002");
    trial_scores(trial, trial_player(trial, 1400), 2200, "1");
    assert_int_equal(trial_rate(trial, 0)->rating, 1435);
    assert_int_equal(rules_edited("eso-2003", "period: year", "period: Half_Year")->calendar.length,
                     PERIOD_HALF_YEAR);
}

TEST(correspondence_follows_finish_dates_unless_the_file_says_otherwise)
{
    const struct rules *silent =
        rules_edited("club-elo", "rate_by: game_date", "rate_by: game_finish");
    assert_true(silent->correspondence.long_events && silent->correspondence.pgn_date_is_start &&
                silent->correspondence.list_names_events);
    assert_false(rules_named("club-elo")->correspondence.long_events);
    const struct rules *edited = rules_edited("iccf-2001", "long_events: yes", "long_events: no");
    assert_false(edited->correspondence.long_events);
    assert_true(edited->correspondence.pgn_date_is_start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_rule_set_loads_under_its_own_name),
        cmocka_unit_test(each_fault_is_named_with_its_line),
        cmocka_unit_test(settings_that_contradict_each_other_are_refused),
        cmocka_unit_test(one_run_reports_every_fault),
        cmocka_unit_test(what_is_no_rule_file_is_refused),
        cmocka_unit_test(files_past_the_limits_are_refused),
        cmocka_unit_test(a_file_saved_on_windows_reads_the_same),
        cmocka_unit_test(an_edited_figure_makes_a_variant),
        cmocka_unit_test(correspondence_follows_finish_dates_unless_the_file_says_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
