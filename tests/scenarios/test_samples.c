/* The real reports of ../shared, through the program. */
#include "scenarios/reports.h"

struct sample {
    const char *file;
    const char *encoding;
    long players;
    long games;
    long forfeits;
    bool refused;
};

static struct sample samples[100];

/* Adds the reports among the rows of a folder's EXPECTED.tsv. */
static size_t read_table(const char *folder, size_t count)
{
    char *rest =
        strchr(read_whole_file(shared_path(FORMAT("%s/EXPECTED.tsv", folder)), NULL), '\n') + 1;
    size_t before = count;
    for (char *line; (line = strsep(&rest, "\n")) && *line && count < COUNT_OF(samples);) {
        const char *cells[10];
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            cells[i] = text_or(strsep(&line, "\t"), "");
        bool counts_nobody = strstr(cells[0], "karl-mala") != NULL; /* its entry "spielfrei" */
        if (!text_starts_with(cells[2], "FIDE"))
            samples[count++] = (struct sample){shared_path(FORMAT("%s/%s", folder, cells[0])),
                                               cells[1],
                                               strtol(cells[3], NULL, 10) - counts_nobody,
                                               strtol(cells[4], NULL, 10),
                                               strtol(cells[5], NULL, 10),
                                               text_starts_with(cells[9], "refuse")};
    }
    assert_true(count > before);
    return count;
}

static size_t read_samples(void)
{
    return read_table("samples/more", read_table("samples", 0));
}

/* Adds only the options that the refusals name, until there is none to add. */
static struct outcome import_as_told(const struct sample *sample)
{
    const char *const answers[][2] = {{"--encoding", sample->encoding},
                                      {"--event", "Unnamed"},
                                      {"--start", "2020-01-01"},
                                      {"--end", "2020-01-09"},
                                      {"--finished", "2020-01-09"},
                                      {"--unmatched", "new"},
                                      {"--distinct", ""}};
    for (const char *options = "";;) {
        struct outcome outcome = shell("ratebook import '%s' %s", sample->file, options);
        const char *tried = options;
        for (size_t i = 0; i < COUNT_OF(answers) && outcome.status == 1; i++)
            if (strstr(outcome.err, answers[i][0]) && !strstr(options, answers[i][0]))
                options = FORMAT("%s %s %s", options, answers[i][0], answers[i][1]);
        if (options == tried)
            return outcome;
    }
}

static void import_each(const char *rules)
{
    size_t count = read_samples();
    ratebook("init --db empty.db --rules %s", rules);
    for (const struct sample *sample = samples; sample < samples + count; sample++) {
        shell_ok("cp empty.db ratebook.db");
        struct outcome outcome = import_as_told(sample);
        const char *events = ratebook("events --format csv");
        if (outcome.status != sample->refused || column_sum(events, "games") != sample->games ||
            column_sum(events, "forfeits") != sample->forfeits ||
            (csv_rows(events) == 1 && column_sum(events, "players") != sample->players))
            fail_msg("%s under %s: %s%s", sample->file, rules, events, outcome.err);
    }
}

TEST(each_sample_gives_its_counts_under_each_kind_of_rules)
{
    import_each("eso-2003");
    const char *const others[] = {"fide-2024", "club-elo", "iccf-2001"};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        shell_ok("rm empty.db");
        import_each(others[i]);
    }
}

TEST(the_real_samples_go_into_one_book)
{
    size_t count = read_samples();
    ratebook("init --rules eso-2003 --federation IRL");
    long games = 0;
    for (const struct sample *sample = samples; sample < samples + count; sample++) {
        if (strstr(sample->file, "/quirks/") || strstr(sample->file, "-draft") ||
            strstr(sample->file, "short-excerpt")) /* the last two repeat others */
            continue;
        struct outcome outcome = import_as_told(sample);
        if (outcome.status != 0)
            fail_msg("%s: %s", sample->file, outcome.err);
        games += sample->games;
    }
    assert_int_equal(column_sum(ratebook("events --format csv"), "games"), games);
    ratebook("close 2025 --anyway");
    ratebook("verify");
}

TEST(three_sections_of_one_name_are_three_events)
{
    ratebook("init --rules fide-2024");
    ratebook("import '%s'/bunratty-*.trf", shared_path("samples/trf"));
    assert_string_equal(event_games(),
                        "Bunratty 2011:183 Bunratty 2011 #2:97 Bunratty 2011 #3:298");
}

TEST(the_reports_of_an_irish_season_go_into_one_book_and_out_as_a_list)
{
    static const char *const files[] = {"trf/bunratty-masters-2011",
                                        "trf/bunratty-challengers-2011",
                                        "more/trf/bunratty-major-2011",
                                        "trf/bunratty-minor-2011",
                                        "trf/irish-junior-championship-2011",
                                        "more/trf/galway-major-2011",
                                        "more/trf/irish-intermediate-championship-2011",
                                        "more/trf/kilkenny-masters-2011",
                                        "trf/armstrong-cup-team-league-2010"};
    ratebook("init --rules club-elo --federation IRL");
    size_t count = read_samples();
    long games = 0;
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const struct sample *sample = samples;
        while (sample < samples + count - 1 &&
               !strstr(sample->file, FORMAT("samples/%s.trf", files[i])))
            sample++;
        ratebook("import '%s' --encoding %s --accept-candidates --unmatched new", sample->file,
                 sample->encoding);
        games += sample->games;
    }
    assert_int_equal(column_sum(ratebook("events --format csv"), "games"), games);
    ratebook("close 2011-12");
    assert_true(csv_rows(ratebook("list --format csv")) > 300);
    ratebook("verify");
}

static void close_and_explain(const char *year)
{
    ratebook("close %s", year);
    const char *list = ratebook("list --format csv");
    assert_contains(ratebook("explain %s %s", csv_cell(list, 0, "id"), year),
                    csv_cell(list, 0, "rating"));
    assert_true(column_sum(list, "period_games") > 0);
    ratebook("verify");
}

TEST(three_reports_go_from_file_to_explained_list)
{
    static const struct {
        const char *file, *year, *federation;
        size_t players;
    } reports[] = {{"san-viator-open-2018", "2018", "ESP", 137},
                   {"karl-mala-memorial-2005", "2005", "GER", 283} /* and "spielfrei" */,
                   {"all-ireland-u19-round-robin-2010", "2010", "IRL", 4}};
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        const char *file = shared_path(FORMAT("samples/trf/%s.trf", reports[i].file));
        assert_int_equal(csv_rows(ratebook("rate '%s' --rules eso-2003 --format csv", file)),
                         reports[i].players);
        for (int told = 0; told < 2; told++) {
            shell_ok("rm -f ratebook.db");
            ratebook("init --rules eso-2003 --federation %s", told ? reports[i].federation : "GRE");
            ratebook("import '%s' --adopt-ratings", file);
            const char *way_out = FORMAT("settings --federation %s", reports[i].federation);
            struct outcome trial = shell("ratebook close %s --dry-run", reports[i].year);
            assert_in_range(trial.status, 0, 1);
            if (strstr(trial.err, way_out))
                ratebook("%s", way_out);
            close_and_explain(reports[i].year);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(each_sample_gives_its_counts_under_each_kind_of_rules),
        SCENARIO(the_real_samples_go_into_one_book),
        SCENARIO(the_reports_of_an_irish_season_go_into_one_book_and_out_as_a_list),
        SCENARIO(three_sections_of_one_name_are_three_events),
        SCENARIO(three_reports_go_from_file_to_explained_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
