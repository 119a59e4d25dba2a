/* The arithmetic that must give the same bits on every system. */
#include "support/check.h"

#include <math.h>

#include "base/real.h"

/* The doubles nearest to e, 1/e, e^10, ln 2, ln 10 and ln 0.0036, from 60-digit decimals. */
TEST(known_values_are_the_nearest_doubles)
{
    assert_true(real_exp(1) == 0x1.5bf0a8b145769p+1);
    assert_true(real_exp(-1) == 0x1.78b56362cef38p-2);
    assert_true(real_exp(10) == 0x1.5829dcf950560p+14);
    assert_true(real_log(2) == 0x1.62e42fefa39efp-1);
    assert_true(real_log(10) == 0x1.26bb1bbb55516p+1);
    assert_true(real_log(0.0036) == -0x1.681dd7a559a2ap+2);
    assert_true(real_exp(0) == 1);
    assert_true(real_log(1) == 0);
}

static void assert_neighbours(double ours, double theirs)
{
    assert_true(ours == theirs || nextafter(ours, theirs) == theirs);
}

TEST(exp_and_log_are_within_a_last_place_of_the_maths_library)
{
    for (int i = -70000; i <= 70000; i++) {
        assert_neighbours(real_exp(i / 99.7), exp(i / 99.7));
        assert_neighbours(real_log(exp(i / 99.7)), log(exp(i / 99.7)));
        assert_neighbours(real_log(1 + i / 99991.0), log(1 + i / 99991.0));
    }
}

TEST(what_no_double_holds_is_zero_or_infinite)
{
    assert_true(real_exp(-1e300) == 0 && real_exp(-746) == 0);
    assert_true(real_exp(1e300) == HUGE_VAL && real_exp(710) == HUGE_VAL);
    assert_true(real_log(0) == -HUGE_VAL && real_log(HUGE_VAL) == HUGE_VAL);
    assert_true(isunordered(real_log(-1), 0.0) && isunordered(real_exp(NAN), 0.0));
}

TEST(whole_powers_are_exact)
{
    assert_true(real_pow(10, 0) == 1 && real_pow(10, 18) == 1e18 && real_pow(10, -2) == 0.01);
    assert_true(fabs(real_pow(10, 0.5) - sqrt(10)) < 1e-15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_values_are_the_nearest_doubles),
        cmocka_unit_test(exp_and_log_are_within_a_last_place_of_the_maths_library),
        cmocka_unit_test(what_no_double_holds_is_zero_or_infinite),
        cmocka_unit_test(whole_powers_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
