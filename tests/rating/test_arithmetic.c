/* Ratios, Elo's tables and the calendar. */
#include "support/trial.h"

#include "rating/eso/eso.h"

TEST(halves_round_exactly)
{
    assert_int_equal(ratio_round_half_up(ratio_of(23, 40), 100), 58);
    assert_int_equal(ratio_round_half_up(ratio_of(5, 2), 1), 3);
    assert_int_equal(ratio_round_half_up(ratio_of(-5, 2), 1), -2);
    assert_int_equal(ratio_round_half_up(ratio_of(-251, 100), 1), -3);
    assert_int_equal(ratio_round_half_up(ratio_of(-1, 2), 1), 0);
    assert_int_equal(ratio_round_half_away(ratio_of(-5, 2), 1), -3);
    assert_int_equal(ratio_round_half_away(ratio_of(-249, 100), 1), -2);
}

TEST(a_root_on_a_half_rounds_up)
{
    /* 1.655² is 2.739025 */
    assert_int_equal(ratio_root_half_up(ratio_of(2739025, 1000000), 100), 166);
    assert_int_equal(ratio_root_half_up(ratio_of(2739024, 1000000), 100), 165);
    assert_int_equal(ratio_root_half_up(ratio_whole(0), 100), 0);
}

TEST(ratios_add_multiply_and_compare)
{
    assert_int_equal(ratio_compare(ratio_add(ratio_of(1, 6), ratio_of(1, 4)), ratio_of(5, 12)), 0);
    assert_int_equal(ratio_compare(ratio_mul(ratio_of(-4, 9), ratio_of(3, 8)), ratio_of(-1, 6)), 0);
    assert_int_equal(ratio_compare(ratio_mul(ratio_of(0, 9), ratio_of(3, 8)), ratio_of(1, 99)), -1);
    assert_true(ratio_is_exact(ratio_of(1, 8), 1000));
    assert_false(ratio_is_exact(ratio_of(1, 8), 100));
}

static const struct tables *tables(void)
{
    return &((const struct eso_settings *)rules_named("eso-2003")->settings)->tables;
}

TEST(a_score_is_rounded_before_it_is_mirrored)
{
    assert_int_equal(tables_dp_of_score(tables(), 2, 8, NULL, NULL), -322);
    assert_int_equal(tables_dp_of_score(tables(), 14, 8, NULL, NULL), 336);
    assert_int_equal(tables_dp(tables(), 50), 0);
    assert_int_equal(tables_dp(tables(), 0), -677);
}

TEST(each_expected_score_ends_at_its_largest_difference)
{
    static const int cases[][2] = {{0, 50},   {3, 50},    {4, 51},   {-3, 50},    {-4, 49},
                                   {735, 99}, {736, 100}, {-736, 0}, {90000, 100}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(tables_expected_e2(tables(), cases[i][0]), cases[i][1]);
}

TEST(a_difference_rounds_away_from_zero)
{
    assert_int_equal(tables_expected_against(tables(), "", 2000, ratio_of(3993, 2), NULL, NULL),
                     51);
    assert_int_equal(tables_expected_against(tables(), "", 2000, ratio_of(4007, 2), NULL, NULL),
                     49);
}

#define assert_day(when, expected) assert_string_equal(day_text(when).text, expected)

TEST(periods_of_every_length_have_names_and_limits)
{
    static const char *const cases[][3] = {
        {"2002", "2002-01-01", "2002-12-31"},     {"2001-H2", "2001-07-01", "2001-12-31"},
        {"2024-Q3", "2024-07-01", "2024-09-30"},  {"2024-02", "2024-02-01", "2024-02-29"},
        {"2025-W01", "2024-12-30", "2025-01-05"}, {"2020-W53", "2020-12-28", "2021-01-03"},
        {"9999-12", "9999-12-01", "9999-12-31"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct period period = period_named(cases[i][0]);
        assert_day(period.first, cases[i][1]);
        assert_day(period.last, cases[i][2]);
        struct period found = period_containing(period.length, period.last);
        assert_string_equal(found.name, cases[i][0]);
    }
    assert_int_equal(period_named("2001-h1").length, PERIOD_HALF_YEAR);
}

TEST(impossible_names_are_no_period)
{
    static const char *const names[] = {"",        "0000",     "02",     "2002.1", "2002-13",
                                        "2002-H3", "2025-W53", "2002-1", "20020",  " 2002"};
    struct period period;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_false(period_parse(names[i], &period));
}

TEST(each_rule_set_has_its_deadlines_and_validity)
{
    static const char *const cases[][5] = {
        {"eso-2003", "2002", "2003-01-31", "2003-01-01", "2003-12-31"},
        {"iccf-2001", "2001-H1", "2001-07-31", "2001-10-01", "2002-03-31"},
        {"iccf-2001", "2001-H2", "2002-01-31", "2002-04-01", "2002-09-30"},
        {"fide-2024", "2025-10", "2025-10-31", "2025-11-01", "2025-11-30"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct calendar *calendar = &rules_named(cases[i][0])->calendar;
        struct period period = period_named(cases[i][1]);
        assert_day(period_reports_due(calendar, &period), cases[i][2]);
        assert_day(period_valid_from(calendar, &period), cases[i][3]);
        assert_day(period_valid_until(calendar, &period), cases[i][4]);
    }
}

TEST(periods_are_counted_across_years)
{
    assert_int_equal(periods_between(PERIOD_MONTH, day_of(2024, 11, 30), day_of(2025, 2, 1)), 3);
    assert_int_equal(periods_between(PERIOD_WEEK, day_of(2024, 12, 29), day_of(2024, 12, 30)), 1);
    assert_int_equal(periods_between(PERIOD_WEEK, day_of(2024, 12, 30), day_of(2025, 1, 5)), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halves_round_exactly),
        cmocka_unit_test(a_root_on_a_half_rounds_up),
        cmocka_unit_test(ratios_add_multiply_and_compare),
        cmocka_unit_test(a_score_is_rounded_before_it_is_mirrored),
        cmocka_unit_test(each_expected_score_ends_at_its_largest_difference),
        cmocka_unit_test(a_difference_rounds_away_from_zero),
        cmocka_unit_test(periods_of_every_length_have_names_and_limits),
        cmocka_unit_test(impossible_names_are_no_period),
        cmocka_unit_test(each_rule_set_has_its_deadlines_and_validity),
        cmocka_unit_test(periods_are_counted_across_years),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
