/* The same event again: growing files, latest results, sections and replacements. */
#include "scenarios/reports.h"

TEST(an_event_is_known_by_its_name_and_start)
{
    start_book("club-elo", "2024-02");
    import_games(GAMES "Cup,2024-03-09,1,2,1-0\n", "");
    import_games(GAMES "CUP,2024-03-16,3,4,1-0\n", "--start 2024-03-09");
    import_games(GAMES "Cup,2024-03-16,5,6,1-0\n", "--start 2024-03-16");
    import_games(GAMES "Shield,2024-03-09,7,8,1-0\n", "");
    assert_string_equal(event_games(), "Cup:2 Cup:1 Shield:1");
}

TEST(the_account_names_the_periods_of_the_new_games)
{
    start_book("club-elo", "2024-02");
    assert_contains(
        import_games(GAMES "Ladder,2024-04-09,1,2,1-0\nLadder,2024-03-09,3,4,1-0\n", ""),
        "2024-03 to 2024-04");
}

TEST(a_game_is_known_in_either_colour_by_its_round)
{
    start_book("club-elo", "2024-02");
    import_games(ROUNDS "Cup,2024-03-09,1,1,2,1-0\n", "");
    const char *said =
        import_games(ROUNDS "Cup,2024-03-10,1,2,1,0-1\nCup,2024-03-09,2,1,2,1-0\n", "");
    assert_contains(said, "under another date");
    assert_string_equal(event_games(), "Cup:2");
}

TEST(identical_rows_are_games_in_turn)
{
    start_book("club-elo", "2024-02");
#define WIN "Cup,2024-03-09,1,2,1-0\n"
    import_games(GAMES WIN WIN WIN, "");
    refuse_games(GAMES WIN WIN, "");
    assert_string_equal(event_games(), "Cup:3");
    import_games(GAMES "Cup,2024-03-09,1,2,0-1\n" WIN WIN WIN WIN "Cup,2024-03-10,1,2,1-0\n", "");
    assert_string_equal(event_games(), "Cup:6");
}

TEST(a_result_that_contradicts_the_book_is_refused_with_both)
{
    start_book("club-elo", "2024-02");
    import_games(GAMES WIN, "");
    const char *said = refuse_games(GAMES "Cup,2024-03-09,3,4,=\nCup,2024-03-09,2,1,1-0\n", "");
    assert_contains(said, "games.csv:3: ");
    assert_contains(said, "Alder, Nora - Birch, Tomas: the report says 0-1, but the book has 1-0");
}

TEST(an_unfinished_game_gets_its_result_even_after_a_close)
{
    start_book("club-elo", "2024-02");
    import_games(GAMES WIN "Cup,2024-03-09,3,4,*\n", "");
    ratebook("close 2024-03");
    import_games(GAMES WIN "Cup,2024-04-06,3,4,0-1\n", "");
    import_games(GAMES "Cup,2024-03-09,3,4,*\n", "");
    assert_lacks(ratebook("close 2024-04"), "unfinished");
    assert_string_equal(event_games(), "Cup:2");
    assert_string_equal(listed_rating("2024-04", "4"), "1816");
    ratebook("verify");
}

TEST(the_latest_rounds_continue_their_event)
{
    start_book("fide-2024", "2024-02");
    import_games(ROUNDS "Cup,2024-03-09,1,1,2,1-0\n", "");
    import_games(ROUNDS "Cup,2024-04-06,2,1,3,1-0\n", "");
    assert_contains(import_games(ROUNDS "Cup,2024-05-04,1,1,2,1-0\n", ""), "--start 2024-03-09");
    assert_string_equal(event_games(), "Cup:2 Cup:1");
    ratebook("close 2024-05");
    assert_string_equal(rated_games("1"), "2024-04:2 2024-05:1");
}

TEST(an_event_that_was_rated_takes_more_games_of_its_period_only_as_told)
{
    start_book("fide-2024", "2024-02");
    import_games(GAMES WIN, "");
    ratebook("close 2024-03");
    assert_contains(refuse_games(GAMES WIN "Cup,2024-03-16,1,3,1-0\n", ""),
                    "2024-03, which is closed");
    ratebook("import games.csv --late");
    ratebook("close 2024-04");
    assert_string_equal(rated_games("1"), "2024-03:1 2024-04:1");
    ratebook("verify");
}

TEST(a_weeks_file_and_then_all_the_weeks_rate_each_game_once)
{
    start_book("club-elo", "2024-02");
#define WEEK_2 "Cup,2024-03-16,1,2,1-0\n"
    import_games(GAMES WIN, "");
    import_games(GAMES WEEK_2, "--distinct");
    assert_string_equal(event_games(), "Cup:1 Cup:1");
    assert_contains(refuse_games(GAMES WIN "Cup,2024-03-16,1,2,=\n", ""), "the book has 1-0");
    import_games(GAMES WIN WEEK_2 WEEK_2 "Cup,2024-03-23,1,3,1-0\n", "");
    import_games(GAMES WIN WEEK_2 WEEK_2 "Cup,2024-03-23,1,3,1-0\nCup,2024-03-30,1,3,1-0\n", "");
    ratebook("close 2024-03");
    assert_string_equal(rated_games("1"), "2024-03:5");
}

/* Imports a growing file each week, closing each month, and gives the last list. The same list must
 * come from importing it once. */
static const char *run_ladder(const char *rules)
{
    static const char *const weeks[][2] = {
        {"2024-01-09,Ann Ash,Bo Beech,1-0\n2024-01-09,Bo Beech,Ann Ash,0-1\n"
         "2024-01-09,Ann Ash,Bo Beech,1-0\n",
         NULL},
        {"2024-01-16,Cy Cork,Di Dogwood,=\n", "2024-01"},
        {"2024-02-06,ann ash,Cy Cork,0-1\n", NULL},
        {"2024-02-13,Ed Elm,Di Dogwood,+-\n", "2024-02"},
    };
    ratebook("init --rules %s", rules);
    const char *text = "date,white,black,result\n";
    for (size_t i = 0; i < COUNT_OF(weeks); i++) {
        import_games(text = FORMAT("%s%s", text, weeks[i][0]), "--event Ladder");
        if (weeks[i][1])
            ratebook("close %s", weeks[i][1]);
    }
    assert_string_equal(event_games(), "Ladder:5");
    assert_string_equal(rated_games("Ash"), "2024-01:3 2024-02:1");
    ratebook("verify");
    ratebook("init --db once.db --rules %s", rules);
    ratebook("import --db once.db games.csv --event Ladder");
    ratebook("close --db once.db 2024-02");
    const char *list = ratebook("list --format csv");
    assert_string_equal(ratebook("list --db once.db --format csv"), list);
    return list;
}

TEST(a_ladder_runs_from_names_alone_under_club_elo)
{
    /* January: 3 × 32 × 0.5 makes 1548. February: 48 points up expects 0.57; 1548 - 18.24. */
    const char *list = run_ladder("club-elo");
    assert_string_equal(csv_lookup(list, "name", "Ann Ash", "rating"), "1530");
    assert_string_equal(csv_lookup(list, "name", "Bo Beech", "rating"), "1452");
    assert_string_equal(csv_lookup(list, "name", "Cy Cork", "rating"), "1518");
}

TEST(a_ladder_runs_from_names_alone_under_glicko)
{
    /* A draw between two newcomers moves neither. */
    assert_string_equal(csv_lookup(run_ladder("glicko-2"), "name", "Di Dogwood", "rating"), "1500");
}

#define LEAGUE "042 2024/03/09\n052 2024/05/04\n132" ROUND_DATES "\n"
#define ROUND_DATES                                                                            \
    "                                                                                        " \
    "24/03/09  24/04/06  24/05/04"

TEST(a_league_trf_is_rated_round_by_round_under_game_date)
{
    start_book("club-elo", "2024-02");
    write_trf("league.trf", LEAGUE, "1>2 3=4|2*3 4*1");
    ratebook("import league.trf");
    ratebook("close 2024-03");
    write_trf("league.trf", LEAGUE, ROUND_ROBIN);
    ratebook("import league.trf");
    ratebook("close 2024-05");
    assert_string_equal(event_games(), "Open:6");
    assert_string_equal(rated_games("1"), "2024-03:1 2024-04:1 2024-05:1");
    ratebook("verify");
}

static const char *pgn_game(int white, int black, const char *result, const char *more)
{
    return FORMAT("[Event \"WS/M/1\"]\n[Date \"2023.02.01\"]\n[Round \"-\"]\n[White \"%s\"]\n"
                  "[Black \"%s\"]\n[Result \"%s\"]\n%s\n1. e4 %s\n\n",
                  made_up_names[white - 1], made_up_names[black - 1], result, more, result);
}

TEST(correspondence_games_need_a_finish_date_and_arrive_over_years)
{
    start_book("iccf-2001", "2022-H1");
    const char *first = pgn_game(1, 2, "1-0", "");
    assert_contains(refuse_games(FORMAT("%s%s", first, pgn_game(1, 3, "*", "")), ""), "--finished");
    ratebook("import games.csv --finished 2023-05-01");
    ratebook("close 2023-H1");
    const char *two = FORMAT("%s%s", first, pgn_game(1, 3, "0-1", ""));
    assert_contains(refuse_games(two, ""), "1 new result");
    import_games(two, "--finished 2023-09-01");
    import_games(pgn_game(4, 1, "0-1", "[EndDate \"2024.08.01\"]\n"), "");
    ratebook("close 2024-H2");
    assert_string_equal(event_games(), "WS/M/1:3");
    assert_string_equal(rated_games("1"), "2023-H1:1 2023-H2:1 2024-H2:1");
    ratebook("verify");
}

TEST(a_correspondence_sheet_continues_its_event_after_any_pause)
{
    start_book("iccf-2001", "2022-H1");
    import_games(GAMES "WS/M/1,2023-05-01,1,2,1-0\n", "--start 2023-02-01");
    import_games(GAMES "WS/M/1,2024-08-01,3,4,1-0\n", "");
    assert_string_equal(event_games(), "WS/M/1:2");
}

TEST(a_trf_that_drops_or_changes_a_game_needs_replace)
{
    start_book("fide-2024", "2024-02");
    write_trf("open.trf", IN_MARCH, "1>2 3=4|2<3 4<1");
    ratebook("import open.trf");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    ratebook("import open.trf");
    write_trf("open.trf", IN_MARCH, "1>2 3=4|2<3 4<1|1=3");
    assert_contains(ratebook_refuses("import open.trf"), "--replace");
    write_trf("open.trf", IN_MARCH, "1<2 3=4|2<3 4<1|1=3 2>4");
    assert_contains(ratebook_refuses("import open.trf"), "--replace");

    write_trf("open.trf", IN_MARCH, "1<2 3=4|2<3 4<1|1=3 2>5");
    const char *said = ratebook("import open.trf --replace");
    assert_contains(said, "round 1: Alder, Nora - Birch, Tomas was 1-0, and is now 0-1");
    assert_contains(said, "round 3: Birch, Tomas - Dunlin, Oskar, 1-0, is dropped");
    assert_contains(said, "round 3: Birch, Tomas - Egret, Paula, 1-0, is new");
    assert_contains(said, "3 differences");
    ratebook("close 2024-03");
    assert_string_equal(rated_games("4"), "2024-03:2");
}

TEST(reports_that_give_only_rounds_or_only_dates_tell_of_the_same_games)
{
    start_book("fide-2024", "2024-02");
    import_games(GAMES "Open,2024-03-09,1,2,1-0\n", "");
    write_trf("open.trf", IN_MARCH, "1>2 3=4|2<3");
    ratebook("import open.trf");
    assert_string_equal(event_games(), "Open:3");
    import_games(GAMES "Open,2024-03-10,2,3,0-1\nOpen,2024-03-17,3,4,=\n", "--add-only");
    assert_string_equal(event_games(), "Open:4");
}

TEST(a_trf_with_other_players_is_another_section)
{
    start_book("fide-2024", "2024-02");
    write_trf("a.trf", IN_MARCH, "1>2 3=4");
    write_trf("b.trf", IN_MARCH, "5>6 7=8");
    ratebook("import a.trf b.trf");
    write_trf("b.trf", IN_MARCH, "5>6 7=8|6>7 8>5");
    ratebook("import b.trf");
    write_trf("a.trf", IN_MARCH, "1>2 3>4|2>3");
    ratebook("import a.trf --replace");
    assert_string_equal(event_games(), "Open:3 Open #2:4");
}

TEST(a_replacement_may_change_the_name_or_the_dates_but_needs_an_event)
{
    start_book("fide-2024", "2024-02");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    assert_contains(ratebook_refuses("import open.trf --replace"), "no event like Open");
    ratebook("import open.trf");
    assert_contains(ratebook("import open.trf --replace --event Masters"), "now named Masters");
    write_trf("open.trf", "042 2024/04/09\n052 2024/04/10\n", ROUND_ROBIN);
    assert_contains(ratebook("import open.trf --replace --event Masters"), "are now 2024-04-09");
    ratebook("close 2024-04");
    assert_string_equal(rated_games("1"), "2024-04:3");
}

TEST(a_replacement_does_not_take_the_place_of_last_months_tournament)
{
    start_book("fide-2024", "2024-02");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    ratebook("import open.trf");
    write_trf("open.trf", "042 2024/04/09\n052 2024/04/10\n", "1<2 3=4|2>3 4<1|1=3 2=4");
    assert_contains(ratebook_refuses("import open.trf --replace"), "no event like Open");
}

static void replace_after(const char *first_options, const char *second_options, const char *rated)
{
    write_trf("open.trf", IN_MARCH, "1>2 3=4");
    ratebook("import open.trf %s", first_options);
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    ratebook("import open.trf --replace %s", second_options);
    ratebook("close 2024-09");
    assert_string_equal(rated_games("1"), rated);
}

TEST(a_late_replacement_of_a_timely_report_is_in_time)
{
    start_book("fide-2024", "2024-02");
    replace_after("--received 2024-03-12", "--received 2024-06-01", "2024-03:3");
}

TEST(a_replacement_of_a_late_report_is_as_late)
{
    start_book("fide-2024", "2024-02");
    replace_after("--received 2024-04-12", "", "2024-04:3");
}

TEST(a_replacement_of_a_report_that_missed_the_close_follows_it)
{
    start_book("fide-2024", "2024-02");
    ratebook("close 2024-04");
    replace_after("--late", "", "2024-05:3");
}

TEST(a_replacement_of_history_is_history)
{
    start_book("fide-2024", "2024-03");
    replace_after("--already-rated", "", "");
}

TEST(a_replacement_in_a_closed_period_needs_grounds)
{
    start_book("club-elo", "2024-02");
    import_games(GAMES WIN, "");
    ratebook("close 2024-03");
    assert_contains(refuse_games(GAMES "Cup,2024-03-09,1,2,0-1\n", "--replace"), "--cause");
    ratebook("import games.csv --replace --cause organiser --reason 'sides mixed up'");
    ratebook("republish");
    assert_string_equal(listed_rating("2024-03.1", "1"), "1816");
    assert_string_equal(listed_rating("2024-03.2", "1"), "1784");
    ratebook("verify");
}

TEST(a_corrected_result_survives_a_growing_file_but_not_a_replacement)
{
    start_book("club-elo", "2024-02");
    import_games(GAMES WIN, "");
    ratebook("correct result Cup 1 2 0-1");
    assert_contains(import_games(GAMES WIN WEEK_2, ""), "stays as corrected");
    assert_contains(ratebook("import games.csv --replace"), "overrides an earlier correction");
    ratebook("close 2024-03");
    assert_string_equal(listed_rating("2024-03", "1"), "1832");
}

TEST(a_replacement_keeps_the_players_already_matched)
{
    start_book("fide-2024", "2024-02");
    write_trf("open.trf", IN_MARCH, "1>2 3=4");
    ratebook("import open.trf");
    ratebook("correct player 4 --event Open --is 8");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    assert_contains(ratebook_says("import open.trf --replace"), "is taken as Heron");
    ratebook("close 2024-03");
    assert_string_equal(rated_games("8"), "2024-03:3");
    assert_string_equal(rated_games("4"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(an_event_is_known_by_its_name_and_start),
        SCENARIO(the_account_names_the_periods_of_the_new_games),
        SCENARIO(a_game_is_known_in_either_colour_by_its_round),
        SCENARIO(identical_rows_are_games_in_turn),
        SCENARIO(a_result_that_contradicts_the_book_is_refused_with_both),
        SCENARIO(an_unfinished_game_gets_its_result_even_after_a_close),
        SCENARIO(the_latest_rounds_continue_their_event),
        SCENARIO(an_event_that_was_rated_takes_more_games_of_its_period_only_as_told),
        SCENARIO(a_weeks_file_and_then_all_the_weeks_rate_each_game_once),
        SCENARIO(a_ladder_runs_from_names_alone_under_club_elo),
        SCENARIO(a_ladder_runs_from_names_alone_under_glicko),
        SCENARIO(a_league_trf_is_rated_round_by_round_under_game_date),
        SCENARIO(correspondence_games_need_a_finish_date_and_arrive_over_years),
        SCENARIO(a_correspondence_sheet_continues_its_event_after_any_pause),
        SCENARIO(a_trf_that_drops_or_changes_a_game_needs_replace),
        SCENARIO(reports_that_give_only_rounds_or_only_dates_tell_of_the_same_games),
        SCENARIO(a_trf_with_other_players_is_another_section),
        SCENARIO(a_replacement_may_change_the_name_or_the_dates_but_needs_an_event),
        SCENARIO(a_replacement_does_not_take_the_place_of_last_months_tournament),
        SCENARIO(a_late_replacement_of_a_timely_report_is_in_time),
        SCENARIO(a_replacement_of_a_late_report_is_as_late),
        SCENARIO(a_replacement_of_a_report_that_missed_the_close_follows_it),
        SCENARIO(a_replacement_of_history_is_history),
        SCENARIO(a_replacement_in_a_closed_period_needs_grounds),
        SCENARIO(a_corrected_result_survives_a_growing_file_but_not_a_replacement),
        SCENARIO(a_replacement_keeps_the_players_already_matched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
