/* Public texts in another language. The expected Greek is that of languages/el.po. */
#include "base/language.h"
#include "support/check.h"

static const struct language *greek(void)
{
    const struct language *language;
    struct error err = {0};
    assert_true(language_find("EL", test_arena, &language, &err));
    return language;
}

TEST(a_translation_takes_its_arguments_in_its_own_order)
{
    assert_string_equal(
        say(greek(), test_arena, "Appeal %u: the %s rating of %s", 7U, "2002", "%s"),
        "Ένσταση 7: %s, βαθμός αξιολόγησης περιόδου 2002");
}

TEST(a_count_picks_the_form)
{
    assert_string_equal(
        say_plural(greek(), test_arena, 1, "%s game counted", "%s games counted", "1"),
        "μετρά 1 παρτίδα");
    assert_string_equal(
        say_plural(greek(), test_arena, 0, "%s game counted", "%s games counted", "0"),
        "μετρούν 0 παρτίδες");
    assert_string_equal(
        say_plural(NULL, test_arena, 1, "%2$s once, 5%%", "%zu × %s", (size_t)1, "x"),
        "x once, 5%");
}

TEST(a_text_that_the_catalogue_lacks_stays_english)
{
    assert_string_equal(say(greek(), test_arena, "No such text: %+d", 5), "No such text: +5");
    assert_string_equal(say_plural(greek(), test_arena, 2, "%lld ox", "%lld oxen", 2LL), "2 oxen");
}

TEST(an_unknown_language_is_refused_with_those_there_are)
{
    const struct language *language;
    struct error err = {0};
    assert_false(language_find("xx", test_arena, &language, &err));
    assert_contains(take_messages(&err.messages), "the languages are en, ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_translation_takes_its_arguments_in_its_own_order),
        cmocka_unit_test(a_count_picks_the_form),
        cmocka_unit_test(a_text_that_the_catalogue_lacks_stays_english),
        cmocka_unit_test(an_unknown_language_is_refused_with_those_there_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
