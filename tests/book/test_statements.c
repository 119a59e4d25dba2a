/* The SQL of sql/ fits the schema. */
#include "book/internal.h"
#include "support/check.h"

TEST(every_statement_prepares_against_a_new_book)
{
    struct error err = {0};
    struct book *book = book_open(NULL, BOOK_CREATE, &err);
    assert_non_null(book);
    for (int statement = 0; statement < STATEMENT_COUNT; statement++) {
        QUERY(book->db, (enum statement)statement);
        if (failed(&err))
            fail_msg("%s%s", take_messages(&err.messages), statement_texts[statement]);
    }
    book_close(book);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_statement_prepares_against_a_new_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
