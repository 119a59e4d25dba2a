/* Figures of the ICU and of US Chess, reproduced through the command line. */
#include "support/scenario.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    MOST_ROUNDS = 30
};

/* The header and one event's rows of a published file. */
static const char *rows_of(const char *file, const char *event)
{
    return shell_ok("grep -e '^event,' -e '^%s,' '%s'", event, shared_path(file));
}

/* The events of a published file, a line each. */
static char *events_of(const char *file)
{
    return arena_text(test_arena,
                      shell_ok("tail -n +2 '%s' | cut -d, -f1 | uniq", shared_path(file)));
}

static double number_at(const char *csv, const char *id, const char *column)
{
    return strtod(csv_lookup(csv, "id", id, column), NULL);
}

static size_t row_of(const char *players, const char *id)
{
    size_t row = 0;
    while (!text_equal(csv_cell(players, row, "id"), id))
        row++;
    return row;
}

/* The files give K, so each full player gets dates that lead to it. */
static void take_over_irish(const char *players)
{
    struct buffer list = {.arena = test_arena};
    buffer_add_text(&list, "id,name,rating,games,full,birth,joined\n");
    for (size_t i = 0; i < csv_rows(players); i++) {
        const char *kind = csv_cell(players, i, "kind");
        const char *k = csv_cell(players, i, "k");
        if (!text_equal(kind, "foreign"))
            buffer_format(&list, "%zu,Made-up %s,%s,%s,%s,%s,%s\n", i + 1,
                          csv_cell(players, i, "id"), csv_cell(players, i, "rating"),
                          csv_cell(players, i, "games"), text_equal(kind, "full") ? "yes" : "no",
                          text_equal(k, "40") ? "2004-06-20" : "1970-01-01",
                          text_equal(k, "32") ? "2020-01-01" : "1990-01-01");
    }
    write_file("list.csv", buffer_text(&list));
    ratebook("takeover list.csv --period 2025-05");
}

/* A TRF, so that the start numbers are the order of the published rows. */
static void write_irish_report(const char *players, const char *games)
{
    size_t count = csv_rows(players);
    const char **cells = NEW_ARRAY(test_arena, const char *, count *MOST_ROUNDS);
    size_t rounds = 0;
    for (size_t g = 0; g < csv_rows(games); g++) {
        size_t white = row_of(players, csv_cell(games, g, "white"));
        size_t black = row_of(players, csv_cell(games, g, "black"));
        size_t round = strtoul(csv_cell(games, g, "round"), NULL, 10) - 1;
        const char *result = csv_cell(games, g, "result");
        const char *marks = text_equal(result, "1-0")   ? "10"
                            : text_equal(result, "0-1") ? "01"
                                                        : "==";
        assert_true(round < MOST_ROUNDS);
        cells[white * MOST_ROUNDS + round] = FORMAT("  %4zu w %c", black + 1, marks[0]);
        cells[black * MOST_ROUNDS + round] = FORMAT("  %4zu b %c", white + 1, marks[1]);
        rounds = MAX(rounds, round + 1);
    }
    struct buffer trf = {.arena = test_arena};
    buffer_add_text(&trf, "012 Published\n042 2025/06/14\n052 2025/06/15\n");
    for (size_t i = 0; i < count; i++) {
        bool foreign = text_equal(csv_cell(players, i, "kind"), "foreign");
        buffer_format(&trf, "001 %4zu      Made-up %-25s %4s %s %11zu%21s", i + 1,
                      csv_cell(players, i, "id"), foreign ? csv_cell(players, i, "rating") : "",
                      foreign ? "ENG" : "IRL", i + 1, "");
        for (size_t round = 0; round < rounds; round++)
            buffer_add_text(&trf, text_or(cells[i * MOST_ROUNDS + round], "  0000 - Z"));
        buffer_add_text(&trf, "\n");
    }
    write_file("event.trf", buffer_text(&trf));
}

TEST(the_irish_events_give_what_the_icu_gave)
{
    size_t by_program = 0;
    size_t official = 0;
    for (char *event = strtok(events_of("published/icu/players.csv"), "\n"); event;
         event = strtok(NULL, "\n")) {
        const char *players = rows_of("published/icu/players.csv", event);
        const char *program = rows_of("published/icu/program-output.csv", event);
        const char *expected = rows_of("published/icu/expected.csv", event);
        remove("ratebook.db");
        ratebook("init --rules icu");
        take_over_irish(players);
        write_irish_report(players, rows_of("published/icu/games.csv", event));
        ratebook("import event.trf --ids book --unmatched new");
        ratebook("close 2025-06");
        const char *table = ratebook("event 1 --format csv");
        const char *list = ratebook("list --format csv");
        for (size_t i = 0; i < csv_rows(players); i++, by_program++) {
            const char *id = csv_cell(players, i, "id");
            const char *own = FORMAT("%zu", i + 1);
            double rating = round(number_at(program, id, "rating"));
            if (!*csv_lookup(program, "id", id, "rating"))
                rating = number_at(players, id, "rating");
            assert_string_equal(FORMAT("%s %.0f", id, number_at(table, own, "after")),
                                FORMAT("%s %.0f", id, rating));
            bool listed = rating != 0 && !text_equal(csv_cell(players, i, "kind"), "foreign");
            assert_true(number_at(list, own, "rating") == (listed ? fmax(rating, 400) : 0));
            if (!text_equal(csv_lookup(expected, "id", id, "origin"), "old-database") ||
                !*csv_lookup(expected, "id", id, "rating"))
                continue;
            assert_true(number_at(table, own, "after") == number_at(expected, id, "rating"));
            official++;
        }
    }
    assert_int_equal(by_program, 345);
    assert_int_equal(official, 38);
}

/* Rates a section, and gives its crosstable. One start and two floors are not published, but were
 * worked out from the results. */
static const char *rate_section(const char *event, const char *rules, const char *year)
{
    const char *players = rows_of("published/us-chess/players.csv", event);
    struct buffer list = {.arena = test_arena};
    buffer_add_text(&list, "id,name,rating,games,floor\n");
    for (size_t i = 0; i < csv_rows(players); i++)
        buffer_format(&list, "%s,Made-up %s,%s%s,%s,%s\n", csv_cell(players, i, "id"),
                      csv_cell(players, i, "id"), csv_cell(players, i, "rating"),
                      csv_cell(players, i, "fitted_start"), csv_cell(players, i, "games"),
                      csv_cell(players, i, "inferred_floor"));
    write_file("list.csv", buffer_text(&list));
    write_file("all.csv", rows_of("published/us-chess/games.csv", event));
    shell_ok("rm -f ratebook.db; cut -d, -f1,3- all.csv >games.csv");
    ratebook("init --rules %s", rules);
    ratebook("takeover list.csv --period %s-07", year);
    ratebook("import games.csv --start %s-08-01 --end %s-08-01", year, year);
    ratebook("close %s-08 --early", year);
    return ratebook("event 1 --format csv");
}

TEST(the_us_sections_of_2026_are_right_to_a_hundredth)
{
    static const char *const events[] = {"2026a-regular", "2026a-quick", "2026b-regular",
                                         "2026b-quick"};
    size_t results = 0;
    for (size_t e = 0; e < COUNT_OF(events); e++) {
        const char *table = rate_section(events[e], e % 2 ? "us-chess-quick" : "us-chess", "2026");
        const char *expected = rows_of("published/us-chess/expected.csv", events[e]);
        const char *list = ratebook("list --format csv");
        for (size_t i = 0; i < csv_rows(expected); i++, results++) {
            const char *id = csv_cell(expected, i, "id");
            const char *games = csv_cell(expected, i, "games");
            assert_true(fabs(number_at(table, id, "after") -
                             number_at(expected, id, "rating_decimal")) < 0.011);
            assert_string_equal(csv_lookup(list, "id", id, "rating"),
                                csv_cell(expected, i, "rating"));
            assert_string_equal(csv_lookup(list, "id", id, *games ? "games" : "status"),
                                *games ? games : "rated");
        }
    }
    assert_int_equal(results, 40);
}

/* Its date is not known. It fits a B of 12, as in 2016. */
TEST(the_us_section_of_64_is_right_to_a_point)
{
    rate_section("swiss64", "us-chess", "2016");
    const char *expected = rows_of("published/us-chess/expected.csv", "swiss64");
    const char *list = ratebook("list --format csv");
    assert_int_equal(csv_rows(expected), 64);
    for (size_t i = 0; i < csv_rows(expected); i++) {
        const char *id = csv_cell(expected, i, "id");
        assert_true(fabs(number_at(list, id, "rating") - number_at(expected, id, "rating")) <= 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_irish_events_give_what_the_icu_gave),
        SCENARIO(the_us_sections_of_2026_are_right_to_a_hundredth),
        SCENARIO(the_us_section_of_64_is_right_to_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
