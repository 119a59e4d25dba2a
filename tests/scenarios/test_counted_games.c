/* Penalties, and games that are kept and not rated. Under club-elo a win between equals is 16. */
#include "scenarios/reports.h"

#define MENDED "--cause organiser --reason told"

static const char *pgn_game(int round, const char *result, const char *tags, const char *moves)
{
    return FORMAT("[Event \"Night\"]\n[Date \"2024.03.09\"]\n[Round \"%d\"]\n[White \"%s\"]\n"
                  "[Black \"%s\"]\n[Result \"%s\"]\n%s\n\n%s %s\n\n",
                  round, made_up_names[0], made_up_names[1], result, tags, moves, result);
}

static const char *import_pgn(const char *text)
{
    write_file("games.pgn", text);
    return ratebook_says("import games.pgn");
}

TEST(after_a_penalty_each_side_is_rated_on_its_own_score)
{
    start_book("club-elo", "2024-02");
    import_games(ROUNDS "Cup,2024-03-09,1,1,2,½-0\nCup,2024-03-09,1,3,4,0-0 played\n"
                        "Cup,2024-03-09,1,5,6,0-0\nCup,2024-03-09,1,7,8,1-0\n",
                 "");
    ratebook("close 2024-03");
    ratebook("correct result Cup 8 7 1/2-0 " MENDED);
    ratebook("republish");
    static const char *const ratings[] = {"1800", "1784", "1784", "1784",
                                          "1800", "1800", "1784", "1800"};
    for (size_t i = 0; i < COUNT_OF(ratings); i++)
        assert_string_equal(listed_rating("2024-03", FORMAT("%zu", i + 1)), ratings[i]);
    assert_contains(ratebook("explain 2 2024-03"), "penalty");
    ratebook("bundle 3 2024-03 -o b.json");
    ratebook("reproduce b.json");

    ratebook("event Cup --format trf --ids book -o cup.trf");
    shell_ok("rm ratebook.db");
    start_book("club-elo", "2024-02");
    ratebook("import cup.trf --ids book");
    ratebook("close 2024-03");
    for (size_t i = 0; i < COUNT_OF(ratings); i++)
        assert_string_equal(listed_rating("2024-03", FORMAT("%zu", i + 1)), ratings[i]);
}

TEST(a_no_show_is_a_forfeit_and_a_game_with_moves_is_played)
{
    static const char *const cases[][4] = {
        {"1-0", "Abandoned", "", "0"},    {"1-0", "forfeit", "{ e4 }", "0"},
        {"0-1", "Default", "", "0"},      {"1-0", "no-show", "", "0"},
        {"0-0", "normal", "", "0"},       {"1-0", "Abandoned", "1. e4", "1"},
        {"1-0", "Time forfeit", "", "1"}, {"1-0", "?", "", "1"},
        {"0-0", "normal", "1. e4", "1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.pgn", pgn_game(1, cases[i][0], FORMAT("[Termination \"%s\"]", cases[i][1]),
                                     cases[i][2]));
        assert_string_equal(
            csv_cell(ratebook("rate a.pgn --rules club-elo --format csv"), 0, "games"),
            cases[i][3]);
    }
}

TEST(variants_odds_and_fast_games_are_kept_and_not_rated_game_by_game)
{
    static const char *const tags[] = {
        "[TimeControl \"5400+30\"]\n[Variant \"Standard\"]",
        "[FEN \"rnbqkbnr/pppp1ppp/8/4p3/4PP2/8/PPPP2PP/RNBQKBNR b - - 0 2\"]",
        "[Variant \"Atomic\"]",
        "[FEN \"rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]",
        "[FEN \"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1\"]",
        "[TimeControl \"60+0\"]",
        "[TimeControl \"15 min. + 10 s. per move\"]",
    };
    start_book("fide-2024", "2024-02");
    const char *games = "";
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        games = FORMAT("%s%s", games, pgn_game((int)i + 1, "1-0", tags[i], "1. e4"));
    const char *said = import_pgn(games);
    assert_contains(said, "Kept but not rated: 5 games");
    assert_contains(said, "2 games are kept and not rated: a variant");
    assert_contains(said, "1 game is kept and not rated: played at odds");
    assert_contains(said, "2 games are kept and not rated: the time control");
    assert_string_equal(event_games(), "Night:7");
    assert_contains(ratebook("close 2024-03"), "5 played games");
    assert_string_equal(listed_rating("2024-03", "1"), "1820");
    assert_contains(ratebook("explain 2 2024-03"), "played at odds");

    ratebook("correct result Night 1 2 1-0 --round 6 --rated yes " MENDED);
    ratebook("correct result Night 1 2 1-0 --round 3 --rated yes " MENDED);
    ratebook("correct result Night 1 2 1-0 --round 1 --rated no " MENDED);
    import_pgn(FORMAT("%s\n", games));
    ratebook("republish");
    assert_string_equal(listed_rating("2024-03", "1"), "1830");
    assert_contains(ratebook("explain 2 2024-03"), "left out by the officer");
    ratebook("verify");
}

TEST(a_sheet_can_mark_a_game_as_not_rated_and_a_replacement_unmark_it)
{
    const char *header = "event,date,round,white,black,result,rated\n";
    start_book("eso-2003", "2023");
    import_games(FORMAT("%sCup,2024-03-09,1,1,2,1-0,No\nCup,2024-03-09,1,3,4,1-0,yes\n", header),
                 "--system swiss");
    ratebook("close 2024");
    assert_string_equal(rated_games("1"), "");
    assert_string_equal(rated_games("3"), "2024:1");
    import_games(FORMAT("%sCup,2024-03-09,1,1,2,1-0,\nCup,2024-03-09,1,3,4,1-0,yes\n", header),
                 "--replace " MENDED);
    ratebook("republish");
    assert_string_equal(rated_games("1"), "2024:1");
    assert_contains(refuse_games(FORMAT("%sNew,2025-03-09,1,1,2,1-0,perhaps\n", header), ""),
                    "games.csv:2: rated");
}

TEST(an_events_time_control_can_be_put_right)
{
    start_book("fide-2024", "2024-02");
    write_trf("open.trf", IN_MARCH "122 9 min + 30 sec\n", "1>2");
    assert_contains(ratebook_says("import open.trf"), "not rated");
    ratebook("correct event Open --time-control '90 min + 30 sec'");
    ratebook("close 2024-03");
    assert_string_equal(listed_rating("2024-03", "1"), "1810");
    ratebook_misused("correct event Open --time-control slow");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(after_a_penalty_each_side_is_rated_on_its_own_score),
        SCENARIO(a_no_show_is_a_forfeit_and_a_game_with_moves_is_played),
        SCENARIO(variants_odds_and_fast_games_are_kept_and_not_rated_game_by_game),
        SCENARIO(a_sheet_can_mark_a_game_as_not_rated_and_a_replacement_unmark_it),
        SCENARIO(an_events_time_control_can_be_put_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
