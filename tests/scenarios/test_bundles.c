/* Bundles under every rule set, with mergers and borrowed ratings, are in test_property.c. */
#include "scenarios/small_book.h"

static void assert_reproduces(int player, const char *edition)
{
    ratebook("bundle %d %s -o bundle.json", player, edition);
    assert_contains(ratebook("reproduce bundle.json --db none.db"),
                    ratebook("explain %d %s", player, edition));
}

TEST(a_bundle_gives_the_same_explanation_with_no_book)
{
    make_small_book();
    for (int player = 1; player <= 7; player++)
        assert_reproduces(player, "2002");
    assert_contains(ratebook("reproduce bundle.json"),
                    csv_lookup(ratebook("editions --format csv"), "edition", "2002.1", "digest"));
    assert_contains(ratebook_refuses("bundle 1 2001"), "taken over");
}

TEST(a_bundle_with_one_result_edited_fails)
{
    make_small_book();
    ratebook("bundle 1 2002 -o bundle.json");
    assert_int_equal(shell("sed 's/\"0-1\"/\"1-0\"/' bundle.json >edited.json").status, 0);
    assert_contains(ratebook_refuses("reproduce edited.json"), "1700, but comes out as 1725");
}

TEST(so_does_one_in_which_the_edited_game_did_not_count)
{
    start_small_book();
    write_games("cup.csv", "Cup", "2002-10-05", 5, "7", "1-0");
    ratebook("import cup.csv");
    ratebook("close 2002");
    shell_ok("ratebook bundle 5 2002 | sed 's/\"1-0\"/\"0-1\"/' >edited.json");
    assert_contains(ratebook_refuses("reproduce edited.json"), "has been edited");
}

TEST(a_bundle_has_no_personal_details_but_the_names_shown)
{
    start_small_book();
    ratebook("players edit 1 --birth 1980-05-17 --fide-id 4200999");
    ratebook("close 2002");
    const char *bundle = ratebook("bundle 3 2002");
    assert_contains(bundle, "Dimou, Anna");
    static const char *const private[] = {"1980", "4200999", "Meltemi", "Petrou", "Kokkini"};
    for (size_t i = 0; i < COUNT_OF(private); i++)
        assert_lacks(bundle, private[i]);
}

/* 7 enters at 1900, the rating of their first event, which 5 has no part in. P(200) is 0.76, so the
 * two draws give 5 25 × 0.52. */
TEST(a_newcomer_s_first_event_may_lie_outside_the_bundle)
{
    start_small_book();
    write_file("fide.csv", "id,rating,date\n7,1900,2002-01-01\n7,1500,2002-07-01\n");
    write_games("first.csv", "First", "2002-03-01", 7, "6", "1-0");
    write_games("second.csv", "Second", "2002-09-01", 7, "55", "1/2-1/2");
    ratebook("outside import fide.csv");
    ratebook("import first.csv second.csv");
    ratebook("close 2002");
    assert_rated("2002", "5", "1715");
    assert_reproduces(5, "2002");
}

TEST(bundles_reproduce_after_each_change_of_method)
{
    static const struct {
        const char *rules, *period, *date;
    } changes[] = {{"iccf-2001", "2004-H1", "2004-03-01"},
                   {"glicko-2", "2004-07", "2004-07-10"},
                   {"fide-2024", "2004-08", "2004-08-10"},
                   {"club-elo", "2004-09", "2004-09-10"}};
    make_small_book();
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        ratebook("rules adopt %s --from %s", changes[i].rules, changes[i].period);
        write_games("games.csv", changes[i].rules, changes[i].date, 1, "237", "1-0");
        ratebook("import games.csv --class open");
        ratebook("close %s", changes[i].period);
        for (int player = 1; player <= 7; player += 3)
            assert_reproduces(player, changes[i].period);
    }
    ratebook("correct result 1 1 2 1-0 " TYPO);
    ratebook("republish");
    assert_reproduces(1, "2004-07.1");
    assert_reproduces(1, "2004-07.2");
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_bundle_gives_the_same_explanation_with_no_book),
        SCENARIO(a_bundle_with_one_result_edited_fails),
        SCENARIO(so_does_one_in_which_the_edited_game_did_not_count),
        SCENARIO(a_bundle_has_no_personal_details_but_the_names_shown),
        SCENARIO(a_newcomer_s_first_event_may_lie_outside_the_bundle),
        SCENARIO(bundles_reproduce_after_each_change_of_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
