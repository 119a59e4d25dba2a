/* The verdicts of the Greek chapter Δ. */
#include "support/trial.h"

#include "rating/appeal.h"

/* In order, and for a gain of 5 at K = 25. */
static struct appeal_case claiming(enum cause cause)
{
    struct appeal_case appeal = {.period = period_named("2002"),
                                 .filed = day_of(2003, 3, 31),
                                 .fee_paid = true,
                                 .documented = true,
                                 .published = 1600,
                                 .corrected = 1605,
                                 .k_e4 = 250000};
    appeal.claims[cause] = true;
    return appeal;
}

static const char *judged(struct appeal_case appeal)
{
    struct recommendation said =
        appeal_recommend(rules_named("eso-2003"), &appeal, NULL, test_arena);
    return FORMAT("%s %s: %s", said.verdict == VERDICT_UPHOLD ? "uphold" : "reject", said.ground,
                  said.reasoning);
}

TEST(an_omitted_report_is_a_ground_only_if_it_was_in_time)
{
    struct appeal_case appeal = claiming(CAUSE_OMITTED);
    assert_contains(judged(appeal), "reject gain too small");
    assert_contains(judged(appeal), "after the deadline of 2003-01-31");
    appeal.corrected = 1655;
    assert_contains(judged(appeal), "uphold Δ3");
    appeal.omitted_in_time = true;
    assert_contains(judged(appeal), "uphold Δ1");
    assert_contains(judged(appeal), "so ground Δ1 is met.");
}

TEST(the_federations_own_errors_are_grounds_whatever_the_gain)
{
    assert_contains(judged(claiming(CAUSE_SOFTWARE)), "uphold Δ2");
    assert_contains(judged(claiming(CAUSE_RULE_READING)), "uphold Δ2");
    assert_contains(judged(claiming(CAUSE_DATA_ENTRY)), "uphold Δ2");
}

TEST(another_error_needs_a_gain_of_more_than_2k)
{
    struct appeal_case appeal = claiming(CAUSE_OTHER);
    appeal.corrected = 1650;
    assert_contains(judged(appeal), "reject");
    assert_contains(judged(appeal), "+50 is not more than 2 × K = 50");
    appeal.k_e4 = 0;
    assert_contains(judged(appeal), "K being 25");
    appeal.corrected = 1655;
    assert_contains(judged(appeal), "uphold Δ3");
    appeal.corrected = 1500;
    assert_contains(judged(appeal), "reject");
}

TEST(a_first_rating_is_gain_enough)
{
    struct appeal_case appeal = claiming(CAUSE_OTHER);
    appeal.published = 0;
    assert_contains(judged(appeal), "uphold Δ3");
    appeal.corrected = 0;
    assert_contains(judged(appeal), "reject");
}

TEST(the_organisers_error_is_no_ground)
{
    struct appeal_case appeal = claiming(CAUSE_ORGANISER);
    appeal.corrected = 2000;
    assert_contains(judged(appeal), "reject organiser's error");
    assert_contains(judged(claiming(CAUSE_NONE)), "reject no ground");
}

TEST(a_late_unpaid_or_undocumented_appeal_is_not_examined)
{
    struct appeal_case appeal = claiming(CAUSE_SOFTWARE);
    appeal.fee_paid = false;
    assert_contains(judged(appeal), "reject unpaid: The appeal came without its fee of 30 euros");
    appeal.filed++;
    assert_contains(judged(appeal), "reject late");
    appeal.documented = false;
    assert_contains(judged(appeal), "reject undocumented");
}

TEST(fee_and_deadline_come_from_the_rule_file)
{
    struct appeal_case appeal = claiming(CAUSE_SOFTWARE);
    const struct rules *free_of_charge = rules_edited("eso-2003", "fee: 30 euros", "fee: none");
    appeal.fee_paid = false;
    assert_null(appeal_fee(free_of_charge));
    assert_int_equal(appeal_recommend(free_of_charge, &appeal, NULL, test_arena).verdict,
                     VERDICT_UPHOLD);
    assert_int_equal(
        appeal_deadline(rules_edited("eso-2003", "months: 3", "months: 6"), &appeal.period),
        day_of(2003, 6, 30));
}

TEST(rules_without_a_procedure_recommend_nothing)
{
    const struct rules *rules = rules_named("iccf-2001");
    struct appeal_case appeal = claiming(CAUSE_SOFTWARE);
    assert_int_equal(appeal_recommend(rules, &appeal, NULL, test_arena).verdict, VERDICT_NONE);
    assert_int_equal(appeal_deadline(rules, &appeal.period), NO_DAY);
    assert_null(appeal_fee(rules));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_omitted_report_is_a_ground_only_if_it_was_in_time),
        cmocka_unit_test(the_federations_own_errors_are_grounds_whatever_the_gain),
        cmocka_unit_test(another_error_needs_a_gain_of_more_than_2k),
        cmocka_unit_test(a_first_rating_is_gain_enough),
        cmocka_unit_test(the_organisers_error_is_no_ground),
        cmocka_unit_test(a_late_unpaid_or_undocumented_appeal_is_not_examined),
        cmocka_unit_test(fee_and_deadline_come_from_the_rule_file),
        cmocka_unit_test(rules_without_a_procedure_recommend_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
