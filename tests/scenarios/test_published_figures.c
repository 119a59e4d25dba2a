/* Figures that were worked out elsewhere, reproduced through the command line. */
#include "support/scenario.h"

#include <jansson.h>
#include <math.h>

#include "base/number.h"
#include "base/text.h"
#include "support/trial.h"

static const char *shared_text(const char *relative)
{
    return read_whole_file(shared_path(relative), NULL);
}

static const char *const ESO_PERIODS[] = {"2002", "2003", "2004"};
static const char *const ICCF_PERIODS[] = {"2001-H1", "2001-H2", "2002-H1",
                                           "2002-H2", "2003-H1", "2003-H2"};

/* Opens the book of a made-up federation, and returns its folder. */
static const char *open_case(const char *rules, const char *opening)
{
    const char *folder = shared_path(FORMAT("cases/%s", rules));
    ratebook("init --rules %s", rules);
    ratebook("players import '%s/players.csv'", folder);
    ratebook("takeover '%s/opening.csv' --period %s", folder, opening);
    ratebook("outside import '%s/outside.csv'", folder);
    return folder;
}

static void assert_lists_as_expected(const char *folder, const char *const *periods, size_t count)
{
    static const char *const columns[] = {"rating", "games", "period_games", "status"};
    const char *expected = read_whole_file(FORMAT("%s/expected.csv", folder), NULL);
    size_t row = 0;
    for (size_t i = 0; i < count; i++) {
        const char *list = ratebook("list %s --format csv", periods[i]);
        size_t first = row;
        for (; text_equal(csv_cell(expected, row, "period"), periods[i]); row++) {
            const char *id = csv_cell(expected, row, "id");
            for (size_t j = 0; j < COUNT_OF(columns); j++) {
                const char *place = FORMAT("%s, %s, %s", periods[i], id, columns[j]);
                assert_string_equal(FORMAT("%s: %s", place, csv_lookup(list, "id", id, columns[j])),
                                    FORMAT("%s: %s", place, csv_cell(expected, row, columns[j])));
            }
        }
        assert_int_equal(csv_rows(list), row - first);
    }
    assert_int_equal(row, csv_rows(expected));
    ratebook("verify");
}

TEST(the_greek_case_gives_every_expected_row)
{
    const char *folder = open_case("eso-2003", "2001");
    ratebook("import '%s/games.csv'", folder);
    ratebook("close 2004");
    assert_lists_as_expected(folder, ESO_PERIODS, COUNT_OF(ESO_PERIODS));
}

TEST(the_iccf_case_gives_every_expected_row)
{
    const char *folder = open_case("iccf-2001", "2000-H2");
    ratebook("import '%s/games.csv'", folder);
    ratebook("close 2003-H2");
    assert_lists_as_expected(folder, ICCF_PERIODS, COUNT_OF(ICCF_PERIODS));
}

TEST(the_iccf_case_gives_the_same_half_year_by_half_year)
{
    const char *folder = open_case("iccf-2001", "2000-H2");
    for (size_t i = 0; i < COUNT_OF(ICCF_PERIODS); i++) {
        struct period period = period_named(ICCF_PERIODS[i]);
        /* The seventh column is the game's date. */
        shell_ok("awk -F, 'NR == 1 || ($7 >= \"%s\" && $7 <= \"%s\")' '%s/games.csv' >part.csv",
                 day_text(period.first).text, day_text(period.last).text, folder);
        ratebook("import part.csv");
        ratebook("close %s", period.name);
    }
    assert_lists_as_expected(folder, ICCF_PERIODS, COUNT_OF(ICCF_PERIODS));
}

/* The value of the last step that finds this figure, in hundredths. */
static int64_t explained_e2(const char *player, const char *period, const char *figure)
{
    const char *json = ratebook("explain '%s' %s --format json", player, period);
    json_t *root = json_loads(json, 0, NULL);
    json_t *sections = json_object_get(root, "sections");
    int64_t value_e2 = INT64_MIN;
    for (size_t i = 0; i < json_array_size(sections); i++) {
        json_t *steps = json_object_get(json_array_get(sections, i), "steps");
        for (size_t j = 0; j < json_array_size(steps); j++) {
            json_t *step = json_array_get(steps, j);
            if (text_equal(json_string_value(json_object_get(step, "figure")), figure))
                value_e2 = llround(json_number_value(json_object_get(step, "value")) * 100);
        }
    }
    json_decref(root);
    return value_e2;
}

static int64_t hundredths(const char *text)
{
    int64_t scaled = 0;
    assert_true(number_parse(text, 2, &scaled));
    return scaled;
}

static void open_book(const char *rules, const char *period, const char *list)
{
    ratebook("init --rules %s", rules);
    write_file("list.csv", list);
    ratebook("takeover list.csv --period %s", period);
}

/* Imports one event of the columns white, black and result. */
static void import_event(const char *name, const char *system, const char *date, const char *games)
{
    write_file("games.csv", FORMAT("white,black,result\n%s", games));
    ratebook("import games.csv --event %s --system %s --start %s --end %s", name, system, date,
             date);
}

/* FIDE's handbook of 2003 gives the ratings and points; the results are made up to fit them. */
TEST(the_round_robin_of_fides_old_handbook_is_reproduced)
{
    /* Each row has a player's results against those after them. */
    static const char *const results[] = {"011111111", "00111111", "1011111", "011111", "01111",
                                          "0111",      "011",      "01",      "0"};
    static const char *const figures[][3] = {
        {"A", "ΔW", "0.62"},  {"B", "ΔW", "0.52"},     {"C", "Rnc", "2410.95"},
        {"D", "ΔW", "0.78"},  {"E", "Rnc", "2385.95"}, {"F", "ΔW", "1.84"},
        {"G", "ΔW", "-0.78"}, {"H", "Rnc", "2150.45"}, {"I", "Rnc", "2032.55"},
        {"J", "ΔW", "-2.78"},
    };
    open_book("eso-2003", "2001",
              "id,name,rating\nA,Alpha,2600\nB,Bravo,2500\nC,Charlie,\nD,Delta,2400\nE,Echo,\n"
              "F,Foxtrot,2150\nG,Golf,2300\nH,Hotel,\nI,India,\nJ,Juliett,2300\n");
    struct buffer games = {.arena = test_arena};
    for (int i = 0; i < 9; i++)
        for (int j = 0; results[i][j]; j++)
            buffer_format(&games, "%c,%c,%s\n", 'A' + i, 'B' + i + j,
                          results[i][j] == '1' ? "1-0" : "0-1");
    import_event("Closed", "round-robin", "2002-05-01", buffer_text(&games));
    ratebook("close 2002");
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        assert_int_equal(explained_e2(figures[i][0], "2002", figures[i][1]),
                         hundredths(figures[i][2]));
    assert_int_equal(explained_e2("C", "2002", "Rra"), 237500);
    assert_int_equal(explained_e2("C", "2002", "dpa"), 2950);
    assert_int_equal(explained_e2("C", "2002", "Ra"), 234845);
}

TEST(the_greek_regulations_example_gives_1670)
{
    static const int events[][2] = {{1680, 5}, {1800, 10}, {1400, 5}};
    open_book(
        "eso-2003", "2001",
        "id,name,rating\n1,Made-up Novice,\n1680,Made-up Alpha,1680\n1800,Made-up Bravo,1800\n"
        "1400,Made-up Charlie,1400\n");
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        struct buffer games = {.arena = test_arena};
        for (int j = 0; j < events[i][1]; j++)
            buffer_format(&games, "1,%d,1/2-1/2\n", events[i][0]);
        import_event(FORMAT("Card-%zu", i), "card", FORMAT("2002-0%zu-01", i + 1),
                     buffer_text(&games));
    }
    ratebook("close 2002");
    assert_string_equal(listed_rating("2002", "1"), "1670");
}

TEST(glickmans_example_is_reproduced)
{
    open_book("glicko-2", "2025-09",
              "id,name,rating,deviation\n1,Made-up Alpha,1500,200\n2,Made-up Bravo,1400,30\n"
              "3,Made-up Charlie,1550,100\n4,Made-up Delta,1700,300\n");
    import_event("Example", "swiss", "2025-10-05", "1,2,1-0\n1,3,0-1\n1,4,0-1\n");
    ratebook("close 2025-10");
    const char *list = ratebook("list --format csv");
    assert_string_equal(csv_lookup(list, "id", "1", "rating"), "1464");
    assert_string_equal(csv_lookup(list, "id", "1", "deviation"), "152");
    assert_int_equal(explained_e2("1", "2025-10", "Rn"), 146405);
    assert_int_equal(explained_e2("1", "2025-10", "New deviation"), 15152);
    assert_contains(ratebook("explain 1 2025-10"), "0.059996");
}

/* The ratings and results are FIDE's; the names are made up. */
TEST(a_first_rating_of_1922_is_reproduced)
{
    open_book(
        "fide-2024", "2025-10",
        "id,name,rating\n1,Novice,\n2,Alpha,1902\n3,Bravo,1877\n4,Charlie,1884\n5,Delta,1832\n"
        "6,Echo,2012\n");
    import_event("Open", "swiss", "2025-11-09",
                 "1,2,1/2-1/2\n3,1,1/2-1/2\n1,4,1-0\n5,1,0-1\n1,6,0-1\n");
    ratebook("close 2025-11");
    assert_string_equal(listed_rating("2025-11", "1"), "1922");
    assert_contains(ratebook("explain 1 2025-11"), "K on this list is 40");
}

TEST(the_us_championships_twelve_changes_are_reproduced)
{
    const char *players = shared_text("published/us-championship-2025-players.csv");
    ratebook("init --rules fide-2024");
    ratebook("takeover '%s' --period 2025-09 --column rating=rating_before",
             shared_path("published/us-championship-2025-players.csv"));
    ratebook("import '%s' --event Championship --start 2025-10-12 --end 2025-10-24",
             shared_path("published/us-championship-2025-games.csv"));
    ratebook("close 2025-10");
    const char *list = ratebook("list --format csv");
    assert_int_equal(csv_rows(players), 12);
    for (size_t i = 0; i < csv_rows(players); i++) {
        const char *name = csv_cell(players, i, "name");
        assert_int_equal(explained_e2(name, "2025-10", "Change"),
                         hundredths(csv_cell(players, i, "official_change")));
        if (hundredths(csv_cell(players, i, "other_events_change")) == 0)
            assert_string_equal(csv_lookup(list, "name", name, "rating"),
                                csv_cell(players, i, "rating_after"));
    }
}

/* Takes over the two lists before `period`, and imports the case's games for player 0. Each
 * opponent is a made-up player with the rating that FIDE printed. */
static void enter_fide_case(const char *all, const char *name, const struct period *period,
                            const char *rating, const char *k)
{
    const char *own[2] = {rating, rating};
    struct buffer opponents = {.arena = test_arena};
    struct buffer games = {.arena = test_arena};
    for (size_t i = 0; i < csv_rows(all); i++) {
        if (!text_equal(csv_cell(all, i, "case"), name))
            continue;
        const char *score = csv_cell(all, i, "score");
        const char *start = csv_cell(all, i, "event_start");
        own[day_parse(start) >= period->first] = csv_cell(all, i, "own_rating_used");
        buffer_format(&opponents, "o%zu,Made-up %zu,%s,20\n", i, i,
                      csv_cell(all, i, "opponent_rating"));
        buffer_format(&games, "%s,%s,%s,swiss,0,o%zu,%s\n", csv_cell(all, i, "event"), start,
                      csv_cell(all, i, "event_end"), i,
                      text_equal(score, "1")   ? "1-0"
                      : text_equal(score, "0") ? "0-1"
                                               : "1/2-1/2");
    }
    for (int i = 0; i < 2; i++) {
        write_file("list.csv", FORMAT("id,name,rating,k\n0,Made-up Player,%s,%s\n%s", own[i], k,
                                      buffer_text(&opponents)));
        ratebook("takeover list.csv --valid-from %s",
                 day_text(day_add_months(period->first, i - 1)).text);
    }
    write_file("games.csv",
               FORMAT("event,start,end,system,white,black,result\n%s", buffer_text(&games)));
    ratebook("import games.csv --late");
}

static void reproduce_fide_periods(const char *folder, size_t count)
{
    const char *cases = shared_text(FORMAT("%s/fide-periods.csv", folder));
    const char *games = shared_text(FORMAT("%s/fide-period-games.csv", folder));
    assert_int_equal(csv_rows(cases), count);
    for (size_t i = 0; i < csv_rows(cases); i++) {
        struct period period = period_containing(
            PERIOD_MONTH, period_named(csv_cell(cases, i, "list_month")).first - 1);
        remove("ratebook.db");
        ratebook("init --rules fide-2024");
        enter_fide_case(games, csv_cell(cases, i, "case"), &period,
                        csv_cell(cases, i, "own_rating_on_previous_list"), csv_cell(cases, i, "k"));
        ratebook("close %s --early", period.name);
        assert_int_equal(explained_e2("0", period.name, "Change"),
                         hundredths(csv_cell(cases, i, "official_unrounded_change")));
        if (!text_equal(csv_cell(cases, i, "status"), "ok"))
            continue;
        assert_int_equal(hundredths(csv_lookup(ratebook("list --format csv"), "id", "0", "change")),
                         hundredths(csv_cell(cases, i, "official_change")));
        /* There FIDE rated the games at one figure, and added the change to another. */
        if (text_equal(csv_cell(cases, i, "case"), "P07"))
            continue;
        assert_int_equal(hundredths(listed_rating(period.name, "0")),
                         hundredths(csv_cell(cases, i, "own_rating_on_previous_list")) +
                             hundredths(csv_cell(cases, i, "official_change")));
    }
}

TEST(fides_monthly_changes_are_reproduced)
{
    reproduce_fide_periods("published", 24);
    reproduce_fide_periods("published/more", 39);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(the_greek_case_gives_every_expected_row),
        SCENARIO(the_iccf_case_gives_every_expected_row),
        SCENARIO(the_iccf_case_gives_the_same_half_year_by_half_year),
        SCENARIO(the_round_robin_of_fides_old_handbook_is_reproduced),
        SCENARIO(the_greek_regulations_example_gives_1670),
        SCENARIO(glickmans_example_is_reproduced),
        SCENARIO(a_first_rating_of_1922_is_reproduced),
        SCENARIO(the_us_championships_twelve_changes_are_reproduced),
        SCENARIO(fides_monthly_changes_are_reproduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
