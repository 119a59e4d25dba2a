/* Sheets of games. All players are made up. */
#include "formats/limits.h"
#include "formats/sheets/sheet.h"
#include "reading.h"

#define HEADER "event,date,round,white,black,result\n"
#define READ "Open 2024-04-06 2024-04-06\n 1 2024-04-06 Quill, M v Tarn 1/2-1/2\n"

TEST(rows_in_any_order_make_events_with_their_games_in_order)
{
    struct outcome outcome = REPORT(fixture("games.csv"), NO_OPTIONS);
    assert_games(outcome, "Harbour Open 2024-04-06 2024-04-07\n"
                          " 1 2024-04-06 Quill, Marta v Tarn, Ivo 1-0\n"
                          " 2 2024-04-07 Wren, Odile v Quill, Marta -+\n"
                          " 2 2024-04-07 Tarn, Ivo v nobody bye\n"
                          "Club Match 2024-05-13 2024-06-02\n"
                          " 1 2024-05-13 Tarn, Ivo v Wren, Odile 1/2-1/2\n"
                          " 2 2024-06-02 Wren, Odile v Tarn, Ivo *\n");
    assert_string_equal(outcome.notes, "");
    const struct report_event *events = outcome.report.events;
    assert_string_equal(outcome.report.people[0].id, "007");
    assert_string_equal(events[0].class, "open");
    assert_true(events[0].system == SYSTEM_SWISS && events[0].start_stated &&
                !events[1].end_stated);
    assert_int_equal(events[0].entrants[0].rating, 2100);
    assert_string_equal(label_of(&outcome.report, &events[1], events[1].games[0].black_replaced),
                        "44");
}

TEST(a_sheet_reads_alike_however_it_was_saved)
{
    static const char *const sheets[] = {
        HEADER "Open,2024-04-06,1,\"Quill, M\",Tarn,1/2-1/2",
        "sep=;\nTournament;DATE;Rd.;White player;Black player;Res\nOpen;6 April 2024;1;Quill, "
        "M;Tarn;0,5-0,5\n",
        "\"Spring\" results,,\nEvent:,Open\n\nresult\tblack\twhite\tround\tdate\tevent\n\t\t\n"
        "'=\t Tarn \tQuill,  M\t1.0\t2024/04/06\tOpen\t\n",
        "event,date,round,\"white\nplayer\",black,result\n,,,,,\n"
        "\"Open\", \"2024-04-06\" ,R1,\"Quill,\nM\",Tarn,½-½\n",
        HEADER HEADER "Open,2024-04-06,1,\"Quill, M\",Tarn,=\n",
    };
    for (size_t i = 0; i < COUNT_OF(sheets); i++)
        assert_games(REPORT(sheets[i], NO_OPTIONS), READ);
}

TEST(ids_keep_their_zeros_but_lose_a_spreadsheets_formatting)
{
    assert_games(
        REPORT(HEADER "Open,2024-04-06,1,007,\"1,071\",1-0\nOpen,2024-04-06,2,1071.0,=\"008\",0-1",
               NO_OPTIONS),
        "Open 2024-04-06 2024-04-06\n 1 2024-04-06 007 v 1071 1-0\n 2 2024-04-06 1071 v 008 0-1\n");
}

TEST(unknown_columns_are_named_once_and_can_be_mapped)
{
    const char *text =
        "event,date,round,Home,black,result,Room\nOpen,2024-04-06,1,\"Quill, M\",Tarn,=,4\n";
    assert_refused(REPORT(text, NO_OPTIONS), "--column white=HEADER");
    struct outcome outcome =
        REPORT(text, .dialect = {.columns = (const char *[]){"white=home"}, .column_count = 1});
    assert_games(outcome, READ);
    assert_string_equal(outcome.notes, "f: ignored the column \"Room\"\n");
    assert_refused(
        REPORT(text, .dialect = {.columns = (const char *[]){"white=Away"}, .column_count = 1}),
        "no column is headed \"Away\"");
    assert_refused(
        REPORT(text, .dialect = {.columns = (const char *[]){"wight=Home"}, .column_count = 1}),
        "NAME=HEADER");
    assert_refused(REPORT("white,black,result,Result\n", NO_OPTIONS), "could both be the result");
}

TEST(an_unclosed_quote_is_refused_but_a_stray_one_is_text)
{
    assert_refused(REPORT(HEADER "Open,2024-04-06,1,\"Ann,Bob,1-0\nOpen,2024-04-06,2,Ann,Bob,1-0\n",
                          NO_OPTIONS),
                   "f:2: a cell opens with a quote");
    assert_refused(REPORT(HEADER
                          "Open,2024-04-06,1,\"Ann,Bob,1-0\nOpen,2024-04-06,2,\"Ann\",Bob,1-0\n",
                          NO_OPTIONS),
                   "f:2: a cell opens with a quote");
    assert_contains(
        spell_out(REPORT(HEADER "Open,2024-04-06,1,Ann \"Ace\" Orr,Bob,1-0\n", NO_OPTIONS), true),
        "Ann \"Ace\" Orr v Bob");
}

TEST(every_bad_row_is_reported_with_its_line)
{
    static const char *const cases[][2] = {
        {"Open,2024-04-06,1,Quill, M,Tarn,1-0", "the row has 7 cells"},
        {"Open,2024-04-06,1,Ann,Bob,2-0", "\"2-0\" is not a result"},
        {"Open,2024-04-06,1,Ann,Bob,void", "\"void\" is not a result"},
        {"Open,2024-04-06,1,Ann,Bob,", "the game has no result"},
        {"Open,2024-04-06,1,Ann,,", "the row has one player and no result"},
        {"Open,2024-04-06,1,Ann,,1-0", "the row has no black player"},
        {"Open,2024-04-06,1,Ann,Bob,bye", "a bye has two players"},
        {"Open,2024-04-06,1,Ann,Ann,1-0", "Ann is paired with themselves"},
        {"Open,2024-02-30,1,Ann,Bob,1-0", "date \"2024-02-30\" is not a date"},
        {"Open,45388,1,Ann,Bob,1-0", "date \"45388\" is a spreadsheet's serial number"},
        {"Open,2024-04-06,10000,Ann,Bob,1-0", "\"10000\" is not a round"},
    };
    struct buffer text = {.arena = test_arena};
    buffer_add_text(&text, HEADER);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        buffer_format(&text, "%s\n", cases[i][0]);
    struct outcome outcome = REPORT(buffer_text(&text), NO_OPTIONS);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(outcome, FORMAT("f:%zu: %s", i + 2, cases[i][1]));
}

TEST(a_result_that_excel_made_a_date_is_named_as_such)
{
    static const char *const damaged[] = {"Jan-00", "2-Jan", "01/01/2000", "36526", "01:00"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++)
        assert_refused(
            REPORT(FORMAT(HEADER "Open,2024-04-06,1,Ann,Bob,%s", damaged[i]), NO_OPTIONS),
            "spreadsheet turned into a date");
}

TEST(whites_score_alone_is_a_result_unless_the_file_also_has_pairs)
{
    const char *text = HEADER "Open,2024-04-06,1,Ann,Bob,0\nOpen,2024-04-06,2,Ann,Bob,0.5\n";
    assert_games(REPORT(text, NO_OPTIONS), "Open 2024-04-06 2024-04-06\n 1 2024-04-06 Ann v Bob "
                                           "0-1\n 2 2024-04-06 Ann v Bob 1/2-1/2\n");
    assert_refused(REPORT(replaced(text, "0.5", "1-0"), NO_OPTIONS),
                   "f:2: the result is a single number");
}

TEST(a_bye_on_either_side_scores_for_the_player)
{
    assert_games(REPORT(HEADER "Open,2024-04-06,1,Bye,Ann,0-1\nOpen,2024-04-06,2,Ann,BYE,=\n"
                               "Open,2024-04-06,3,Ann,BYE,0-1\nOpen,2024-04-06,4,Ann,BYE,\n",
                        NO_OPTIONS),
                 "Open 2024-04-06 2024-04-06\n 1 2024-04-06 Ann v nobody bye\n"
                 " 2 2024-04-06 Ann v nobody half bye\n 4 2024-04-06 Ann v nobody bye\n");
}

TEST(the_whole_file_settles_day_and_month)
{
    const char *text = HEADER "A,03/04/2024,1,Ann,Bob,1-0\nB,05/04/2024,1,Ann,Bob,1-0\n";
    assert_refused(REPORT(text, NO_OPTIONS), "f:2: 03/04/2024 could be 2024-04-03 or 2024-03-04");
    assert_refused(REPORT(text, NO_OPTIONS), "--date-order");
    assert_events(REPORT(text, .dialect.date_order = DATE_ORDER_MDY),
                  "A 2024-03-04 2024-03-04\nB 2024-05-04 2024-05-04\n");
    text = replaced(text, "05/04", "25/04");
    assert_events(REPORT(text, NO_OPTIONS), "A 2024-04-03 2024-04-03\nB 2024-04-25 2024-04-25\n");
    assert_refused(REPORT(text, .dialect.date_order = DATE_ORDER_MDY),
                   "f:3: 25/04/2024 is no date under");
    assert_refused(REPORT(replaced(text, "03/04", "03/14"), NO_OPTIONS),
                   "another order than the date on line 2");
}

TEST(a_missing_name_or_date_names_the_option_that_supplies_it)
{
    const char *text = "white,black,result\nAnn,Bob,1-0\n";
    assert_refused(REPORT(text, NO_OPTIONS), "--event");
    assert_refused(REPORT(text, NO_OPTIONS), "--start and --end");
    day when = day_of(2024, 4, 6);
    assert_events(REPORT(text, .event = "Open", .start = when, .end = when + 1),
                  "Open 2024-04-06 2024-04-07\n");
    assert_games(REPORT(text, .event = "Open", .fallback_date = when),
                 "Open 2024-04-06 2024-04-06\n 0 - Ann v Bob 1-0\n");
}

TEST(different_starts_are_different_events)
{
    const char *text = "event,start,date,white,black,result\nOpen,2024-04-06,,Ann,Bob,1-0\n"
                       "Open,2024-05-06,2024-05-07,Ann,Bob,1-0\nOPEN,,2024-04-08,Ann,Bob,0-1\n";
    assert_events(REPORT(text, NO_OPTIONS),
                  "Open 2024-04-06 2024-04-08\nOpen 2024-05-06 2024-05-07\n");
    assert_events(REPORT(text, .start = day_of(2024, 4, 1)),
                  "Open (2024) 2024-04-01 2024-04-08\nOpen (2024) #2 2024-04-01 2024-05-07\n");
}

TEST(rows_of_one_event_must_not_contradict_each_other)
{
    const char *text = fixture("games.csv");
    assert_refused(REPORT(replaced(text, "Club Match,,,,,2", "Club Match,,,swiss,,2"), NO_OPTIONS),
                   "f:7: the system of \"Club Match\" is swiss here, but match");
    assert_refused(REPORT(replaced(text, "Open,,,,,2", "Open,,2024-04-09,,,2"), NO_OPTIONS),
                   "f:5: the end of");
    assert_refused(REPORT(replaced(text, "Open,,,,,2", "Open,,,,master,2"), NO_OPTIONS),
                   "f:5: the class of");
    assert_refused(REPORT(replaced(text, "06,2024-04-07,swiss", "06,2024-04-01,swiss"), NO_OPTIONS),
                   "before it starts");
}

TEST(the_same_name_after_a_pause_of_over_270_days_is_another_event)
{
    /* 2023-04-06 and 270 days make 2024-01-01. */
    const char *text = HEADER "Open,2023-04-06,1,Ann,Bob,1-0\nOpen,2024-01-02,2,Ann,Bob,1-0\n";
    struct outcome outcome = REPORT(text, NO_OPTIONS);
    assert_events(outcome, "Open 2023-04-06 2023-04-06\nOpen 2024-01-02 2024-01-02\n");
    assert_contains(outcome.notes, "several years");
    assert_events(REPORT(replaced(text, "01-02", "01-01"), NO_OPTIONS),
                  "Open 2023-04-06 2024-01-01\n");
    assert_events(REPORT(text, .long_events = true), "Open 2023-04-06 2024-01-02\n");
    assert_events(REPORT(text, .start = day_of(2023, 4, 6)), "Open 2023-04-06 2024-01-02\n");
}

TEST(a_ladder_may_have_a_hundred_thousand_entrants)
{
    struct buffer text = {.arena = test_arena};
    buffer_add_text(&text, HEADER);
    for (int i = 1; i <= 100000; i += 2)
        buffer_format(&text, "Ladder,2024-04-06,,%d,%d,1-0\n", i, i + 1);
    struct outcome outcome = REPORT(buffer_text(&text), NO_OPTIONS);
    assert_true(outcome.read);
    assert_int_equal(outcome.report.events[0].entrant_count, 100000);
}

TEST(an_overlong_cell_is_refused_only_if_it_is_read)
{
    const char *cell = repeated("x", MAX_FIELD_BYTES + 1);
    assert_refused(REPORT(FORMAT(HEADER "Open,2024-04-06,1,%s,Bob,1-0", cell), NO_OPTIONS),
                   "f:2: the white is longer");
    assert_games(REPORT(FORMAT("remark," HEADER "%s,Open,2024-04-06,1,\"Quill, M\",Tarn,=", cell),
                        NO_OPTIONS),
                 READ);
}

static bool spell_cells(void *context, const char *const *cells, struct place place)
{
    buffer_format(context, "%u:%s/%s/%s ", place.line, cells[0], cells[1], cells[2]);
    return true;
}

TEST(any_sheet_can_be_read_by_its_column_names)
{
    static const struct sheet_column columns[] = {
        {"name", NULL, true}, {"answer", "result", true}, {"line", NULL, false}};
    struct buffer seen = {.arena = test_arena};
    struct input input = text_input("Outcome;Name\nnew;'=Ann\n\n7;Bob\n");
    assert_true(sheet_read(&input, &(struct dialect){0}, columns, COUNT_OF(columns), spell_cells,
                           &seen,
                           &(struct reading){test_arena, &(struct messages){.count = 0},
                                             &(struct error){.usage = false}}));
    assert_string_equal(buffer_text(&seen), "2:=Ann/new/ 4:Bob/7/ ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_in_any_order_make_events_with_their_games_in_order),
        cmocka_unit_test(a_sheet_reads_alike_however_it_was_saved),
        cmocka_unit_test(ids_keep_their_zeros_but_lose_a_spreadsheets_formatting),
        cmocka_unit_test(unknown_columns_are_named_once_and_can_be_mapped),
        cmocka_unit_test(an_unclosed_quote_is_refused_but_a_stray_one_is_text),
        cmocka_unit_test(every_bad_row_is_reported_with_its_line),
        cmocka_unit_test(a_result_that_excel_made_a_date_is_named_as_such),
        cmocka_unit_test(whites_score_alone_is_a_result_unless_the_file_also_has_pairs),
        cmocka_unit_test(a_bye_on_either_side_scores_for_the_player),
        cmocka_unit_test(the_whole_file_settles_day_and_month),
        cmocka_unit_test(a_missing_name_or_date_names_the_option_that_supplies_it),
        cmocka_unit_test(different_starts_are_different_events),
        cmocka_unit_test(rows_of_one_event_must_not_contradict_each_other),
        cmocka_unit_test(the_same_name_after_a_pause_of_over_270_days_is_another_event),
        cmocka_unit_test(a_ladder_may_have_a_hundred_thousand_entrants),
        cmocka_unit_test(an_overlong_cell_is_refused_only_if_it_is_read),
        cmocka_unit_test(any_sheet_can_be_read_by_its_column_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
