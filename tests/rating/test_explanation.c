/* Explanations as text and JSON, and bundles. */
#include "support/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "present/explanation.h"

/* Player 0 beats 1 and draws with 2 in an event where 1 also meets 3. */
static struct trial *sample(const char *rules, const char *period)
{
    struct trial *trial = trial_new(rules_named(rules), period);
    trial_event(trial, SYSTEM_UNSTATED);
    trial_scores(trial, trial_player(trial, 1900), 1811, "1");
    trial_scores(trial, 0, 1950, "=");
    trial_scores(trial, 1, 2222, "0");
    trial->input.participants[0].birth_year = 1971;
    trial->input.participants[1].birth_year = 1972;
    trial->input.participants[1].name = "Φανταστικός, Παίκτης";
    trial_rate(trial, 0);
    return trial;
}

static const char *printed(const struct trial *trial)
{
    struct memory_stream memory;
    FILE *out = memory_stream_open(&memory);
    explanation_print(out, trial_explanation(trial, 0));
    return take_printed(&memory);
}

TEST(greek_names_line_up_and_paragraphs_stand_at_the_right_edge)
{
    const char *text = printed(sample("eso-2003", "2002"));
    assert_true(text_starts_with(text, "Made-up 0 (ID 0), period 2002\nRules: eso-2003"));
    assert_contains(text, "   Round  Opponent                  Score  Rating  Used\n"
                          "       1  Φανταστικός, Παίκτης (1)      1    1811  1811\n"
                          "       2  Made-up 2 (2)               0.5    1950  1950\n");
    assert_contains(text,
                    FORMAT("\n%-72s[Β.4.βα]\n", "  Rc = the opponents' mean = 3761 / 2 = 1880.5"));
    /* P(20) = 0.53, and 1900 + 15 × 0.44 = 1906.6 */
    assert_true(text_ends_with(text, "Rating = 1905: +5 from 1900; status rated.\n"));
}

TEST(any_name_is_safe_and_fits_any_width)
{
    struct trial *trial = sample("iccf-2001", "2001-H1");
    trial->input.participants[1].name = FORMAT("\x1b[2J\n%0200d 名前名前名前", 0);
    for (size_t width = EXPLANATION_LEAST_WIDTH; width <= 120; width++) {
        struct explanation_lines lines =
            explanation_lines(trial_explanation(trial, 0), width, test_arena);
        for (size_t i = 0; i < lines.count; i++) {
            assert_true(text_width(lines.items[i]) <= width);
            assert_ptr_equal(text_printable(test_arena, lines.items[i], false), lines.items[i]);
        }
    }
}

TEST(json_has_the_same_steps_with_their_figures)
{
    json_t *json = explanation_json(trial_explanation(sample("eso-2003", "2002"), 0));
    char *dump = json_dumps(json, JSON_REAL_PRECISION(15));
    const char *text = arena_text(test_arena, dump);
    free(dump);
    json_decref(json);
    assert_contains(text, "\"rating\": 1905");
    assert_contains(text, "\"paragraph\": \"Β.4.βε\", \"figure\": \"ΔW\", \"value\": 0.44}");
    assert_contains(text,
                    "\"Rating\": \"1811\", \"Used\": \"1811\", \"source\": \"the 2001 list\"");
    assert_contains(text, "\"event\": 1");
    assert_contains(text, "\"assumption\": 1");
}

TEST(an_idle_player_is_told_that_nothing_changed)
{
    struct trial *trial = sample("fide-2024", "2025-10");
    trial_advance(trial, "2025-11");
    assert_contains(trial_words(trial, 0),
                    "no games in this period, so the rating stays as it was");
    assert_contains(trial_words(trial, 0), "unchanged");
}

TEST(a_bundle_names_only_those_whom_the_explanation_shows)
{
    const char *eso = trial_bundle(sample("eso-2003", "2002"), 0);
    assert_contains(eso, "Φανταστικός");
    assert_contains(eso, "\"black\": \"#4\"");
    assert_lacks(eso, "Made-up 3");
    assert_lacks(eso, "1971");
    const char *fide = trial_bundle(sample("fide-2024", "2025-10"), 0);
    assert_lacks(fide, "2222");
    assert_contains(fide, "1971");
    assert_lacks(fide, "1972");
}

static const char *with_first(const char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    const char *at = strstr(text, from);
    return FORMAT("%.*s%s%s", (int)(at - text), text, to, at + strlen(from));
}

TEST(an_edited_result_or_rating_does_not_reproduce_under_any_method)
{
    static const char *const sets[][2] = {{"eso-2003", "2002"},
                                          {"iccf-2001", "2001-H1"},
                                          {"fide-2024", "2025-10"},
                                          {"club-elo", "2025-10"},
                                          {"glicko-2", "2025-10"}};
    static const char *const edits[][2] = {{"\"1-0", "\"0-1"},
                                           {"\"rating\": 1811", "\"rating\": 1812"}};
    for (size_t i = 0; i < COUNT_OF(sets); i++)
        for (size_t j = 0; j < COUNT_OF(edits); j++) {
            const char *text = trial_bundle(sample(sets[i][0], sets[i][1]), 0);
            struct bundle bundle;
            assert_true(bundle_from_text(with_first(text, edits[j][0], edits[j][1]), &bundle,
                                         &(struct error){0}));
            assert_false(bundle_reproduces(&bundle));
        }
}

static const char *refusal(const char *text)
{
    struct bundle bundle;
    struct error err = {0};
    assert_false(bundle_from_text(text, &bundle, &err));
    return take_messages(&err.messages);
}

TEST(a_damaged_bundle_is_refused_with_the_place)
{
    static const char *const cases[][3] = {
        {"\"list\":", "\"list\"", "b.json:4: not valid JSON"},
        {"bundle\": 1", "bundle\": 2", "newer format"},
        {"ratebook_bundle", "other", "not a bundle"},
        {"\"player\": \"0\"", "\"player\": \"9\"",
         "\"player\" must be the ID of one of the players"},
        {"\"standard\"", "7", "\"list\" must be a text"},
        {"\"period\": \"2002\"", "\"period\": \"2003\"", "within the period"},
        {"\"period\": \"2002\"", "\"period\": \"x\"", "the name of a period"},
        {"\"start\": \"2002-12-31\"", "\"start\": \"2002-13-31\"",
         "event 1 of the file: \"start\" must be a date"},
        {"\"1-0", "\"2-0", "game 1: \"result\" must be one of"},
        {"\"black\": \"1\"", "\"black\": \"0\"", "someone other than white"},
        {"\"black\": \"1\", ", "", "\"black\" must be the ID"},
        {"{\"id\": \"1\"},", "", "one of the event's entrants"},
        {"{\"id\": \"1\"},", "{\"id\": \"0\"},", "different for each entrant"},
        {"\"id\": \"1\", \"name\"", "\"id\": \"0\", \"name\"", "different for each player"},
        {"\"id\": \"1\", \"name\"", "\"foreign\": 1, \"id\": \"1\", \"name\"", "true or false"},
        {"\"rating\": 1811", "\"rating\": -1",
         "player 2: \"rating\" must be a number from 0 to 99999"},
        {"\"rating\": 1811", "\"rating\": 1e300", "\"rating\" must be a number"},
        {"\"rating\": 1811", "\"rating\": 1811.5", "\"rating\" must be a number"},
        {"\"rating\": 1811", "\"pool\": [{}]", "\"games\" must be a number from 1"},
        {"\"rules\": [", "\"rules\": [1,", "lines of text"},
        {"round_to: 5", "round_to: 0", "b.json (its rules):"},
    };
    const char *text = trial_bundle(sample("eso-2003", "2002"), 0);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(refusal(with_first(text, cases[i][0], cases[i][1])), cases[i][2]);
    assert_contains(refusal(FORMAT("%*s", BUNDLE_MOST_BYTES + 1, "")), "larger than 8 MB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greek_names_line_up_and_paragraphs_stand_at_the_right_edge),
        cmocka_unit_test(any_name_is_safe_and_fits_any_width),
        cmocka_unit_test(json_has_the_same_steps_with_their_figures),
        cmocka_unit_test(an_idle_player_is_told_that_nothing_changed),
        cmocka_unit_test(a_bundle_names_only_those_whom_the_explanation_shows),
        cmocka_unit_test(an_edited_result_or_rating_does_not_reproduce_under_any_method),
        cmocka_unit_test(a_damaged_bundle_is_refused_with_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
