/* Tournament Report Files. All players are made up. */
#include "formats/limits.h"
#include "reading.h"

static const char GAMES[] = "Harbour Spring Swiss 2024 2024-04-06 2024-04-07\n"
                            " 1 2024-04-06 Quill, Marta v Tarn, Ivo 1-0\n"
                            " 1 2024-04-06 Παππάς, Ηλίας v Řezník, Šimon 0-1\n"
                            " 1 2024-04-06 Wren, Odile v nobody bye\n"
                            " 2 2024-04-06 Řezník, Šimon v Quill, Marta 1/2-1/2\n"
                            " 2 2024-04-06 Tarn, Ivo v Wren, Odile 1-0\n"
                            " 2 2024-04-06 Παππάς, Ηλίας v nobody bye\n"
                            " 3 2024-04-07 Quill, Marta v Παππάς, Ηλίας +-\n"
                            " 3 2024-04-07 Řezník, Šimon v Wren, Odile 1/2-1/2 unrated\n"
                            " 3 2024-04-07 Tarn, Ivo v nobody half bye\n";

static const char *swiss_with(const char *old, const char *new)
{
    return replaced(fixture("swiss.trf"), old, new);
}

static const char *two_players(const char *headers, const char *first, const char *second)
{
    return FORMAT("%s%-91s%s\n%-91s%s\n", headers, "001    1      Ann", first, "001    2      Bob",
                  second);
}

static const char *duel(const char *first, const char *second)
{
    return two_players("012 Duel\n042 2024/04/06\n", first, second);
}

static const char *dated(const char *name, const char *start, const char *end, const char *rounds)
{
    return two_players(FORMAT("012 %s\n042 %s\n052 %s\n%-91s%s\n", name, start, end, "132", rounds),
                       "   2 w 1", "   1 b 0");
}

TEST(players_games_byes_and_forfeits_are_read)
{
    struct outcome outcome = REPORT(fixture("swiss.trf"), NO_OPTIONS);
    assert_games(outcome, GAMES);
    assert_string_equal(outcome.notes, "");
    const struct person *marta = &outcome.report.people[0];
    assert_string_equal(FORMAT("%c %s %s", marta->sex, marta->title, marta->federation),
                        "f WFM GRE");
    assert_true(marta->fide_id == 880000001 && !marta->id);
    assert_day(marta->birth_date, "1990-05-17");
    assert_true(outcome.report.people[2].birth_year == 2001 &&
                outcome.report.people[2].fide_id == 0);
    const struct report_event *event = outcome.report.events;
    assert_true(event->entrants[1].rating == 2050 && event->entrants[3].rating == 0);
    assert_true(event->system == SYSTEM_SWISS && event->seconds_each == 90 * 60 + 60 * 30);
}

TEST(columns_may_be_counted_in_bytes_or_before_accents_were_split)
{
    assert_games(REPORT(swiss_with("Šimon   ", "Šimon"), NO_OPTIONS), GAMES);
    assert_games(REPORT(swiss_with("Ηλίας           ", "Ηλίας"), NO_OPTIONS), GAMES);
    assert_games(REPORT(swiss_with("Řezník", "R\xcc\x8c"
                                             "ezni\xcc\x81k"),
                        NO_OPTIONS),
                 GAMES);
    /* Ten extra bytes would move every field on to a blank. */
    const char *entry =
        FORMAT("012 A\n042 2024/04/06\n%-48s%-32s 0.0\n", "001    1      Παπαδάκης Γ", "1800");
    assert_int_equal(REPORT(entry, NO_OPTIONS).report.events[0].entrants[0].rating, 1800);
    assert_refused(REPORT(swiss_with("Tarn, Ivo", "Tarn, Ivo Petar"), NO_OPTIONS), "f:10: ");
}

TEST(rulers_and_extensions_are_passed_over)
{
    assert_games(REPORT(swiss_with("XXR 3\n",
                                   "0123456789012\nDDD SSSS sTTT\nGRE SSSS\n240 H 003    3\n102\n"),
                        .national = "GRE"),
                 GAMES);
}

TEST(two_lines_that_disagree_are_both_shown)
{
    assert_string_equal(refusal_of(REPORT(duel("   2 w 1", "   1 b ="), NO_OPTIONS)),
                        "f:3: round 1: 1 Ann beat 2 Bob, but Bob's line (4) says a draw; ask the "
                        "arbiter which is right\n");
    static const char *const cases[][3] = {
        {"   2 w 1", "   1 b 1", "says a win"},
        {"   2 w +", "   1 b 0", "says a loss"},
        {"   2 w 1", "   1 b", "says no result"},
        {"   2 w 1", "   1 w 0", "too had the white"},
        {"   2 w 1", "0000 - Z", "had no opponent"},
        {"   1 w 1", "", "paired with themselves"},
        {"   3 w 1", "", "player 3, who has no line"},
        {"   2 w x", "   1 b 0", "columns 92 to 99"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(REPORT(duel(cases[i][0], cases[i][1]), NO_OPTIONS), cases[i][2]);
    assert_refused(REPORT(swiss_with("0000 - U", "   1 b 0"), NO_OPTIONS),
                   "in this round they met player 3");
}

TEST(old_and_lower_case_codes_are_read)
{
    static const char *const cases[][3] = {
        {"   2 b l", "   1 w w", "Bob v Ann 1-0 unrated"},
        {"   2 - -", "   1 - +", "Ann v Bob -+"},
        {"   2 - -", "   1 w -", "Bob v Ann --"},
        {"   2 w", "   1 b", "Ann v Bob *"},
        {"   2 w =", "   1 b 0", "Ann v Bob 1/2-0"},
        {"   2 b =", "   1 w 0", "Bob v Ann 0-1/2"},
        {"   2 w 0", "   1 b 0", "Ann v Bob 0-0 played"},
        {"0000 - =", "     -", "Ann v nobody half bye"},
        {"0000 - -", "       +", "Bob v nobody bye"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_games(REPORT(duel(cases[i][0], cases[i][1]), NO_OPTIONS),
                     FORMAT("Duel 2024-04-06 2024-04-06\n 1 - %s\n", cases[i][2]));
}

TEST(one_start_number_on_two_lines_is_refused)
{
    assert_refused(REPORT(swiss_with("001    5", "001    4"), NO_OPTIONS),
                   "f:12: start number 4 is also on line 11");
}

TEST(junk_ids_and_wrong_points_get_one_note_each)
{
    struct outcome outcome =
        REPORT(replaced(swiss_with("  88000000", "  Z8000000"), " 1.5 ", " 2.0 "), NO_OPTIONS);
    assert_games(outcome, GAMES);
    assert_int_equal(outcome.report.people[0].fide_id, 0);
    assert_contains(outcome.notes, "f:8: ignored 3 IDs");
    assert_contains(
        outcome.notes,
        "f:10: the points of 2 players don't add up (Tarn, Ivo has 2, but the results give 1.5)");
}

TEST(options_say_what_the_id_and_federation_fields_hold)
{
    const struct person *people =
        REPORT(fixture("swiss.trf"), .book_ids = true, .clubs = true).report.people;
    assert_string_equal(FORMAT("%s %s", people[1].id, people[1].club), "880000002 CZE");
    assert_true(people[1].fide_id == 0 && !people[1].federation && !people[2].id);
    people = REPORT(fixture("swiss.trf"), .national = "GRE").report.people;
    assert_string_equal(FORMAT("%s %s", people[0].id, people[2].id), "00417 52");
    assert_true(people[0].fide_id == 880000001 && !people[1].id);
    assert_null(REPORT(fixture("swiss.trf"), .national = "FRA").report.people[0].id);
}

TEST(the_rest_of_the_file_settles_day_and_month)
{
    assert_events(REPORT(dated("A", "04/05/2025", "14/05/2025", ""), NO_OPTIONS),
                  "A 2025-05-04 2025-05-14\n");
    assert_events(REPORT(dated("A", "04/05/2025", "04/06/2025", "25/04/05"), NO_OPTIONS),
                  "A 2025-04-05 2025-04-06\n");
    assert_events(REPORT(dated("A", "30.04.11", "02.05.11", ""), NO_OPTIONS),
                  "A 2011-04-30 2011-05-02\n");
    assert_events(REPORT(dated("A 2010", "10.09.13", "10.09.13", ""), NO_OPTIONS),
                  "A 2010 2010-09-13 2010-09-13\n");
    const char *doubtful = dated("A", "04/05/2025", "06/05/2025", "");
    assert_refused(REPORT(doubtful, NO_OPTIONS),
                   "f:2: 04/05/2025 could be 2025-05-04 or 2025-04-05");
    assert_refused(REPORT(doubtful, NO_OPTIONS), "--date-order");
    assert_events(REPORT(doubtful, .dialect.date_order = DATE_ORDER_DMY),
                  "A 2025-05-04 2025-05-06\n");
    assert_events(REPORT(doubtful, .start = day_of(2025, 1, 1), .end = day_of(2025, 1, 2)),
                  "A 2025-01-01 2025-01-02\n");
}

TEST(round_dates_are_used_only_where_they_are_plausible)
{
    assert_games(REPORT(dated("A", "2025/05/04", "2025/05/06", "24/05/04"), NO_OPTIONS),
                 "A 2025-05-04 2025-05-06\n 1 - Ann v Bob 1-0\n");
    assert_games(REPORT(dated("A", "", "", "24/05/04"), NO_OPTIONS),
                 "A 2024-05-04 2024-05-04\n 1 2024-05-04 Ann v Bob 1-0\n");
}

TEST(a_missing_name_or_date_names_the_option_that_supplies_it)
{
    const char *bare = dated("", "", "", "");
    assert_refused(REPORT(bare, NO_OPTIONS), "--event");
    assert_refused(REPORT(bare, NO_OPTIONS), "--start and --end");
    struct outcome outcome = REPORT(bare, .event = "B", .fallback_date = day_of(2025, 1, 1));
    assert_games(outcome, "B 2025-01-01 2025-01-01\n 1 - Ann v Bob 1-0\n");
    assert_int_equal(outcome.report.events[0].system, SYSTEM_UNSTATED);
    assert_refused(REPORT(dated("A", "spring", "", ""), NO_OPTIONS),
                   "f:2: \"spring\" is not a date");
    assert_refused(REPORT("012 Open\n042 2024/04/06\n", NO_OPTIONS), "no players");
}

TEST(team_records_make_a_team_event)
{
    assert_int_equal(
        REPORT(swiss_with("XXR 3", "013 Portwick"), NO_OPTIONS).report.events[0].system,
        SYSTEM_TEAM);
}

TEST(too_many_rounds_or_players_are_refused)
{
    assert_true(REPORT(duel(repeated("0000 - H  ", MAX_TRF_ROUNDS), ""), NO_OPTIONS).read);
    assert_refused(REPORT(duel(repeated("0000 - H  ", MAX_TRF_ROUNDS + 1), ""), NO_OPTIONS),
                   "limit of 500 rounds");
    assert_refused(REPORT(repeated("001    1      Ann\n", MAX_TRF_PLAYERS + 1), NO_OPTIONS),
                   "limit of 9999 players");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_games_byes_and_forfeits_are_read),
        cmocka_unit_test(columns_may_be_counted_in_bytes_or_before_accents_were_split),
        cmocka_unit_test(rulers_and_extensions_are_passed_over),
        cmocka_unit_test(two_lines_that_disagree_are_both_shown),
        cmocka_unit_test(old_and_lower_case_codes_are_read),
        cmocka_unit_test(one_start_number_on_two_lines_is_refused),
        cmocka_unit_test(junk_ids_and_wrong_points_get_one_note_each),
        cmocka_unit_test(options_say_what_the_id_and_federation_fields_hold),
        cmocka_unit_test(the_rest_of_the_file_settles_day_and_month),
        cmocka_unit_test(round_dates_are_used_only_where_they_are_plausible),
        cmocka_unit_test(a_missing_name_or_date_names_the_option_that_supplies_it),
        cmocka_unit_test(team_records_make_a_team_event),
        cmocka_unit_test(too_many_rounds_or_players_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
