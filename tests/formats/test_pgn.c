/* PGN. All players are made up. */
#include "reading.h"

/* A game between Ann and Bob, with more tags written as Name=value|Name=value. */
static const char *game(const char *tags)
{
    const char *all = FORMAT("%s%s%s%s", tags, strstr(tags, "White=") ? "" : "|White=Ann",
                             strstr(tags, "Black=") ? "" : "|Black=Bob",
                             strstr(tags, "Result=") ? "" : "|Result=1-0");
    return FORMAT("[%s\"]\n\n1. e4\n\n", replaced(replaced(all, "=", " \""), "|", "\"]\n["));
}

#define GAMES(a, b) FORMAT("%s%s", game(a), game(b))
#define OPEN "Event=Open|Date=2024.04.06"

TEST(tags_are_read_and_comments_are_not)
{
    struct outcome outcome = REPORT(fixture("games.pgn"), NO_OPTIONS);
    assert_games(outcome, "The \"Harbour\" Open [A] 2024-04-06 2024-04-07\n"
                          " 1 2024-04-06 Quill, Marta v Tarn, Ivo 1-0\n"
                          " 2 2024-04-07 Wren, Odile v Quill, Marta -+\n"
                          "Postal Cup 2022-01-10 2023-03-01\n"
                          " 0 2023-03-01 Tarn, Ivo v Quill, Marta 1/2-1/2\n");
    assert_string_equal(outcome.notes, "");
    assert_int_equal(outcome.report.person_count, 4); /* Quill is named in two ways */
    assert_true(outcome.report.people[2].birth_year == 1971 &&
                outcome.report.people[3].fide_id == 880000001);
    assert_int_equal(outcome.report.events[0].entrants[0].rating, 2100);
    assert_int_equal(outcome.report.events[0].games[0].terms.clock_seconds, 5400 + 1800 + 60 * 30);
}

TEST(comments_may_hold_any_bytes_but_names_may_not)
{
    const char *text = FORMAT("%s{\x81\xff}\n", game(OPEN "|Annotator=\xe9"));
    assert_true(REPORT(text, NO_OPTIONS).read);
    assert_true(REPORT(text, .dialect.encoding = "windows-1252").read);
    assert_refused(REPORT(game(OPEN "|White=Ren\xe9"), NO_OPTIONS), "f:3: the line is not UTF-8");
}

TEST(games_need_no_moves_or_line_breaks_between_them)
{
    const char *expected =
        "Open 2024-04-06 2024-04-06\n 0 2024-04-06 Ann v Bob 1-0\n 0 2024-04-06 Ann v Bob 1-0\n";
    assert_games(REPORT(replaced(GAMES(OPEN, OPEN), "\n1. e4\n\n", ""), NO_OPTIONS), expected);
    assert_games(REPORT(replaced(GAMES(OPEN, OPEN), "\n", " "), NO_OPTIONS), expected);
}

TEST(an_unclosed_comment_or_tag_loses_no_game_silently)
{
    assert_refused(REPORT(FORMAT("%s{ oops\n%s", game(OPEN), game(OPEN)), NO_OPTIONS),
                   "f:9: the comment");
    assert_refused(REPORT(FORMAT("%s{ oops\n%s{fine}", game(OPEN), game(OPEN)), NO_OPTIONS),
                   "f:9: the comment");
    assert_refused(REPORT(FORMAT("%s[White \"An", game(OPEN)), NO_OPTIONS),
                   "f:9: the White tag does not end");
}

TEST(results_come_from_the_tag_or_else_the_moves)
{
    static const char *const cases[][2] = {
        {"Result=0-0", "Ann v Bob 0-0 played"},   {"Termination=Time forfeit", "Ann v Bob 1-0"},
        {"Termination=unplayed", "Ann v Bob +-"}, {"Result=", "Ann v Bob *"},
        {"Black=BYE", "Ann v nobody bye"},        {"Black=NN", "Ann v NN 1-0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(spell_out(REPORT(game(FORMAT(OPEN "|%s", cases[i][0])), NO_OPTIONS), true),
                        cases[i][1]);
    assert_contains(spell_out(REPORT(FORMAT("%s0-1", game(OPEN "|Result=")), NO_OPTIONS), true),
                    "Bob 0-1");
    assert_contains(REPORT(FORMAT("%s0-1", game(OPEN)), NO_OPTIONS).notes, "another result");
    assert_refused(REPORT(game(OPEN "|Result=2-0"), NO_OPTIONS), "Result \"2-0\"");
}

TEST(a_game_with_an_unknown_player_is_passed_over)
{
    struct outcome outcome = REPORT(GAMES(OPEN, "Event=?|Black=?"), NO_OPTIONS);
    assert_games(outcome, "Open 2024-04-06 2024-04-06\n 0 2024-04-06 Ann v Bob 1-0\n");
    assert_string_equal(outcome.notes, "f:9: passed over 1 game with an unknown player\n");
}

TEST(one_name_on_both_sides_never_rates_that_player)
{
    assert_refused(REPORT(game(OPEN "|Black=Ann"), NO_OPTIONS), "Ann is paired with themselves");
    struct outcome outcome =
        REPORT(game(OPEN "|Black=Ann|WhiteElo=2000|BlackElo=1800"), NO_OPTIONS);
    assert_contains(spell_out(outcome, true), "Unidentified White v Unknown Black 1-0");
    assert_contains(outcome.notes, "paired with themselves");
    assert_true(REPORT(game(OPEN "|Black=Ann|WhiteFideId=1|BlackFideId=2"), NO_OPTIONS).read);
}

TEST(in_correspondence_chess_date_is_the_start)
{
    const char *text = GAMES(OPEN "|EndDate=2025.06.01", OPEN);
    struct outcome outcome = REPORT(text, .pgn_date_is_start = true);
    assert_games(outcome,
                 "Open 2024-04-06 2025-06-01\n 0 2025-06-01 Ann v Bob 1-0\n 0 - Ann v Bob 1-0\n");
    assert_true(outcome.report.events[0].start_stated && !outcome.report.events[0].end_stated);
    assert_games(REPORT(game("Event=Open|Date=????.??.??|UTCDate=2024.04.06"), NO_OPTIONS),
                 "Open 2024-04-06 2024-04-06\n 0 2024-04-06 Ann v Bob 1-0\n");
}

TEST(one_name_for_several_years_is_split)
{
    struct outcome outcome = REPORT(GAMES(OPEN, "Event=Open|Date=2025.04.01"), NO_OPTIONS);
    assert_events(outcome, "Open 2024-04-06 2024-04-06\nOpen 2025-04-01 2025-04-01\n");
    assert_contains(outcome.notes, "\"Open\" covers tournaments of several years");
    assert_events(
        REPORT(GAMES("Event=Open|Site=A|Date=2024.12.30", "Event=Open|Site=B|Date=2025.01.02"),
               NO_OPTIONS),
        "Open 2024-12-30 2025-01-02\n");
    assert_events(REPORT(GAMES(OPEN, "Event=Open|Date=2024.??.??"), NO_OPTIONS),
                  "Open 2024-04-06 2024-04-06\n");
}

TEST(partial_dates_are_never_guessed)
{
    const char *text = FORMAT(
        "%s%s", GAMES("Event=Open|Site=A|Date=1992.??.??", "Event=Open|Site=B|Date=1992.05.??"),
        game("Event=Open|Date=1993.??.??"));
    assert_string_equal(refusal_of(REPORT(text, NO_OPTIONS)),
                        "f:1: 3 events have no whole date, the first being Open; add their dates, "
                        "or date the whole file with --start and --end\n");
    day when = day_of(2020, 1, 1);
    assert_events(REPORT(text, .start = when, .end = when),
                  "Open (1992) 2020-01-01 2020-01-01\nOpen (1992) #2 2020-01-01 2020-01-01\nOpen "
                  "(1993) 2020-01-01 2020-01-01\n");
    assert_games(REPORT(game(OPEN), .start = when, .end = when),
                 "Open 2020-01-01 2020-01-01\n 0 - Ann v Bob 1-0\n");
}

TEST(the_event_option_names_the_games_that_have_no_event)
{
    const char *text = GAMES("Event=Round 1: Ann - Bob|Date=2024.04.06", "Date=2024.04.06");
    assert_refused(REPORT(text, NO_OPTIONS),
                   "f:1: 2 games have no event name; give one with --event");
    assert_events(REPORT(text, .event = "Cup"), "Cup 2024-04-06 2024-04-06\n");
    text = GAMES(OPEN, "Event=Blitz|Date=2024.04.06");
    assert_events(REPORT(text, .event = "Cup"), "Cup 2024-04-06 2024-04-06\n");
    assert_events(
        REPORT(FORMAT("%s%s", text, game("Event=?|Date=2024.04.06")), .event = "Cup"),
        "Open 2024-04-06 2024-04-06\nBlitz 2024-04-06 2024-04-06\nCup 2024-04-06 2024-04-06\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tags_are_read_and_comments_are_not),
        cmocka_unit_test(comments_may_hold_any_bytes_but_names_may_not),
        cmocka_unit_test(games_need_no_moves_or_line_breaks_between_them),
        cmocka_unit_test(an_unclosed_comment_or_tag_loses_no_game_silently),
        cmocka_unit_test(results_come_from_the_tag_or_else_the_moves),
        cmocka_unit_test(a_game_with_an_unknown_player_is_passed_over),
        cmocka_unit_test(one_name_on_both_sides_never_rates_that_player),
        cmocka_unit_test(in_correspondence_chess_date_is_the_start),
        cmocka_unit_test(one_name_for_several_years_is_split),
        cmocka_unit_test(partial_dates_are_never_guessed),
        cmocka_unit_test(the_event_option_names_the_games_that_have_no_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
