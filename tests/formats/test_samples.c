/* Real files, with the counts that someone else made of them. */
#include <stdlib.h>

#include "base/map.h"
#include "reading.h"

enum cell {
    PATH,
    ENCODING,
    VERSION,
    PLAYERS,
    PLAYED,
    FORFEITS,
    BYES,
    UNFINISHED,
    POINTS,
    OUTCOME,
    QUIRKS,
    CELL_COUNT
};

static void supply_dates(struct report_options *options)
{
    options->start = day_of(2020, 1, 1);
    options->end = day_of(2020, 1, 9);
}

/* As an officer would: giving the options that the refusals name. */
static struct outcome read_as_told(const char *path, const char *encoding)
{
    struct report_options options = {0};
    struct outcome outcome = report_of_input(file_input(path), options);
    if (strstr(outcome.errors, "--encoding"))
        options.dialect.encoding = encoding;
    if (strstr(outcome.errors, "--event"))
        options.event = "Supplied";
    if (strstr(outcome.errors, "--start and --end"))
        supply_dates(&options);
    return report_of_input(file_input(path), options);
}

/* The table counts a TRF's lines, and a PGN's distinct names. */
static int people_in(const struct report *report)
{
    struct map names = {.arena = test_arena};
    for (size_t i = 0; i < report->person_count; i++)
        map_at(&names, report->people[i].name, strlen(report->people[i].name));
    return (int)(report->whole ? report->person_count : names.count);
}

static void check_counts(struct outcome outcome, const char *const *cells)
{
    assert_string_equal(outcome.errors, "");
    int played = 0, forfeits = 0, byes = 0, unfinished = 0, half_points = 0;
    for (size_t i = 0; i < outcome.report.event_count; i++) {
        for (size_t j = 0; j < outcome.report.events[i].game_count; j++) {
            enum result result = outcome.report.events[i].games[j].result;
            played += result_is_played(result);
            forfeits += result_is_forfeit(result);
            byes += result_is_bye(result);
            unfinished += result == RESULT_UNFINISHED;
            half_points += result_half_points(result, true) + result_half_points(result, false);
        }
    }
    /* The table counts an entry that we pass over, with its one name, and has no stand-ins. */
    int passed_over = strstr(outcome.notes, "passed over 1 game") != NULL;
    int stand_ins = strstr(outcome.notes, "stand-ins") ? 2 : 0;
    assert_string_equal(FORMAT("%s %d %d %d %d %d %s", cells[PATH],
                               people_in(&outcome.report) + passed_over - stand_ins, played,
                               forfeits, byes, unfinished + passed_over,
                               number_short((int64_t)half_points * 5, 1).text),
                        FORMAT("%s %s %s %s %s %s %s", cells[PATH], cells[PLAYERS], cells[PLAYED],
                               cells[FORFEITS], cells[BYES], cells[UNFINISHED], cells[POINTS]));
    assert_int_equal(strstr(cells[QUIRKS], "POINTS COLUMN") != NULL,
                     strstr(outcome.notes, "don't add up") != NULL);
}

static void check_sample(const char *const *cells)
{
    const char *path = shared_path(FORMAT("samples/%s", cells[PATH]));
    struct dialect dialect = {.encoding = cells[ENCODING]};
    if (text_starts_with(cells[VERSION], "FIDE")) {
        struct outcome list =
            roster_of_input(file_input(path), (struct roster_options){.dialect = dialect,
                                                                      .purpose = ROSTER_TAKEOVER});
        assert_string_equal(FORMAT("%s%zu", list.errors, list.rows.count), cells[PLAYERS]);
    } else if (text_starts_with(cells[OUTCOME], "refuse")) {
        /* One ID on two people is for the import to refuse. */
        assert_int_equal(read_as_told(path, cells[ENCODING]).read, strstr(path, "same-id") != NULL);
    } else {
        struct report_options all = {.dialect = dialect, .event = "Supplied"};
        supply_dates(&all);
        check_counts(read_as_told(path, cells[ENCODING]), cells);
        check_counts(report_of_input(file_input(path), all), cells);
    }
}

TEST(every_sample_gives_its_expected_counts)
{
    char *table = read_whole_file(shared_path("samples/EXPECTED.tsv"), NULL);
    size_t checked = 0;
    next_field(&table, '\n');
    for (char *line; *(line = next_field(&table, '\n')); checked++) {
        const char *cells[CELL_COUNT];
        for (size_t i = 0; i < CELL_COUNT; i++)
            cells[i] = next_field(&line, '\t');
        check_sample(cells);
    }
    assert_true(checked > 0);
}

TEST(real_ambiguous_dates_are_settled_by_the_rest_of_the_file)
{
    static const char *const cases[][2] = {
        {"san-viator-open-2018", "2018-04-08 2018-06-10"},
        {"armstrong-cup-team-league-2010", "2010-09-13 2011-03-13"},
        {"armstrong-cup-2011-excerpt-bom", "2011-09-26 2012-04-01"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            spell_out(read_as_told(shared_path(FORMAT("samples/trf/%s.trf", cases[i][0])), NULL),
                      false),
            cases[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_gives_its_expected_counts),
        cmocka_unit_test(real_ambiguous_dates_are_settled_by_the_rest_of_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
