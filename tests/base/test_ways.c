/* Ways out: kept as values, and worded by the command line. */
#include "support/check.h"

#include "cli/ways.h"

TEST(ways_out_are_worded_as_options_and_commands)
{
    struct error err = {0};
    assert_false(FAIL_AT(&err, ((struct place){"a.csv", 3}), "the date is unclear") ||
                 OFFER(&err, WAY_DATE_ORDER, "dmy", "read the day first") ||
                 OFFER(&err, WAY_SHOW_EVENT, NULL, "look") ||
                 OFFER(&err, WAY_BY_HAND, NULL, "ask %s", "the arbiter"));
    assert_string_equal(err.messages.items[0].cause, "the date is unclear");
    assert_string_equal(take_messages(&err.messages),
                        "a.csv:3: the date is unclear; read the day first with --date-order dmy, "
                        "or look with `ratebook event`, or ask the arbiter\n");
}

TEST(a_dropped_message_takes_its_ways_out_with_it)
{
    struct error err = {0};
    assert_false(FAIL_FINAL(&err, "the disk is full"));
    assert_false(FAIL(&err, "an echo") || OFFER(&err, WAY_EARLY, NULL, "go on"));
    assert_string_equal(take_messages(&err.messages), "the disk is full\n");
}

TEST(every_way_has_a_wording)
{
    for (int way = WAY_BY_HAND + 1; way < WAY_COUNT; way++) {
        struct messages notes = {0};
        note(&notes, "cause");
        offer(&notes, (enum way)way, NULL, "act");
        assert_contains(take_messages(&notes), "cause; act with ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ways_out_are_worded_as_options_and_commands),
        cmocka_unit_test(a_dropped_message_takes_its_ways_out_with_it),
        cmocka_unit_test(every_way_has_a_wording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
