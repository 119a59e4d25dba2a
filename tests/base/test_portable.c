/* What must come out the same on every system, whatever its C library does. */
#include "support/check.h"

#include "base/system.h"

struct ticket {
    int key;
    int turn;
    int padding;
};

static int by_key(const void *a, const void *b)
{
    return COMPARE(((const struct ticket *)a)->key, ((const struct ticket *)b)->key);
}

TEST(sorting_keeps_equal_items_in_their_order)
{
    for (int count = 0; count < 200; count++) {
        VECTOR(struct ticket) tickets = {0};
        for (int i = 0; i < count; i++)
            PUSH(test_arena, &tickets, (struct ticket){.key = (i * i + count) % 7, .turn = i});
        SORT(&tickets, by_key);
        const struct ticket *next = tickets.items;
        for (int key = 0; key < 7; key++)
            for (int i = 0; i < count; i++)
                if ((i * i + count) % 7 == key)
                    assert_int_equal(next++->turn, i);
    }
}

TEST(a_path_has_a_folder_and_a_name)
{
    assert_string_equal(system_file_name("a/b/c.trf"), "c.trf");
    assert_string_equal(system_folder_of("a/b/c.trf", test_arena), "a/b");
    assert_string_equal(system_folder_of("/c.trf", test_arena), "/");
    assert_string_equal(system_folder_of("c.trf", test_arena), ".");
    assert_string_equal(system_path_in("a/", "b", test_arena), "a/b");
    assert_string_equal(system_file_name(system_path_in("a", "b", test_arena)), "b");
}

/* From Microsoft's "Naming Files, Paths, and Namespaces". */
TEST(names_that_windows_reserves_are_known)
{
    const char *const reserved[] = {"con", "AUX.html", "nul.tar.gz", "Com1.csv", "lpt9",
                                    "a:b", "what?",    "list.",      "list ",    "prn .txt"};
    const char *const allowed[] = {"console.csv", "com10", "a.con", "com", "Ελλάδα.db", ".."};
    for (size_t i = 0; i < COUNT_OF(reserved); i++)
        assert_true(system_name_is_reserved(reserved[i]));
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        assert_false(system_name_is_reserved(allowed[i]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorting_keeps_equal_items_in_their_order),
        cmocka_unit_test(a_path_has_a_folder_and_a_name),
        cmocka_unit_test(names_that_windows_reserves_are_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
