/* Importing new reports: all or none, late ones, and the checks before publication. */
#include "scenarios/reports.h"

#define MARCH_GAME GAMES "Cup,2024-03-09,1,2,1-0\n"

TEST(a_bad_line_anywhere_leaves_the_book_as_it_was)
{
    start_book("club-elo", "2024-02");
    write_file("good.csv", MARCH_GAME "Cup,2024-03-09,Zita Newcomer,2,1-0\n");
    write_file("bad.csv", GAMES "Shield,2024-03-09,1,2,1-0\nShield,2024-03-09,3,4,2-0\n"
                                "Shield,2024-13-40,5,6,1-0\n");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    const char *const orders[] = {"bad.csv good.csv open.trf", "good.csv bad.csv open.trf",
                                  "good.csv open.trf bad.csv"};
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        const char *said = ratebook_refuses("import %s", orders[i]);
        assert_contains(said, "bad.csv:3: ");
        assert_contains(said, "bad.csv:4: ");
        assert_lacks(said, "added");
    }
    assert_contains(ratebook_refuses("import good.csv absent.csv"), "absent.csv: ");
}

TEST(a_run_names_fifty_faults_and_counts_the_rest)
{
    start_book("club-elo", "2024-02");
    const char *text = GAMES;
    for (int i = 0; i < 60; i++)
        text = FORMAT("%sCup,2024-03-09,1,2,won\n", text);
    const char *said = refuse_games(text, "");
    assert_contains(said, "games.csv:51: ");
    assert_contains(said, "and 10 more");
}

TEST(the_same_file_twice_changes_nothing)
{
    start_book("club-elo", "2024-02");
    import_games(MARCH_GAME, "games.csv");
    const char *log = ratebook("log --format csv");
    assert_contains(ratebook_says("import games.csv"), "already imported");
    assert_contains(ratebook_says("import - <games.csv"), "already imported");
    assert_contains(ratebook_says("import games.csv --event Shield"), "correct event 1");
    assert_string_equal(ratebook("log --format csv"), log);
    ratebook("close 2024-03");
    ratebook("import games.csv");
    assert_string_equal(event_games(), "Cup:1");
}

TEST(the_same_file_again_can_supply_a_class_that_was_missing)
{
    ratebook("init --rules iccf-2001");
    import_games(GAMES "Cup,2024-03-09,Ann Ash,Bo Beech,1-0\n", "");
    assert_contains(ratebook_refuses("close 2024-H1"), "--class");
    ratebook("import games.csv --class master");
    assert_contains(ratebook_says("import games.csv --class open"), "correct event 1");
    ratebook("close 2024-H1");
    assert_string_equal(event_games(), "Cup:1");
}

TEST(a_finish_before_the_start_is_mentioned)
{
    start_book("iccf-2001", "2023-H2");
    assert_contains(
        import_games(GAMES "Cup,,1,2,1-0\n", "--start 2024-03-09 --finished 2024-02-01"),
        "after the day given for its results");
}

TEST(a_withdrawn_events_file_can_be_imported_again)
{
    start_book("club-elo", "2024-02");
    import_games(MARCH_GAME, "");
    ratebook("withdraw 1");
    ratebook("import games.csv --start 2024-04-01 --end 2024-04-02");
    ratebook("close 2024-04");
    assert_string_equal(rated_games("1"), "2024-03:1");
}

TEST(a_folder_stands_for_its_reports)
{
    start_book("club-elo", "2024-02");
    shell_ok("mkdir -p in/march empty; echo >in/photo.jpg");
    write_file("in/cup.CSV", MARCH_GAME);
    write_trf("in/march/open.trf", IN_MARCH, ROUND_ROBIN);
    assert_contains(ratebook_says("import in"), "photo.jpg: passed over");
    assert_string_equal(event_games(), "Cup:1 Open:6");
    assert_contains(ratebook_refuses("import empty"), "holds no");
}

TEST(the_account_tells_what_was_read_and_what_is_not_rated)
{
    start_book("club-elo", "2024-02");
    const char *said = import_games(
        MARCH_GAME
        "Cup,2024-03-09,3,4,+-\nCup,2024-03-09,5,6,*\nCup,2024-03-09,Zita Newcomer,BYE,1-0\n",
        "");
    assert_contains(said, "Read 1 file: 1 new game in 1 event, 1 new player.");
    assert_contains(said, "1 forfeit, 1 bye, 1 unfinished game.");
    assert_contains(said, "N1 Zita Newcomer");
}

/* Under eso-2003, the reports of a year are due on 31 January. */
TEST(a_report_is_rated_in_the_first_period_whose_deadline_it_meets)
{
    start_book("eso-2003", "2020");
    assert_lacks(import_games(GAMES "A,2021-05-01,1,2,1-0\n", ""), "late");
    assert_lacks(import_games(GAMES "B,2021-06-01,1,3,1-0\n", "--received 2022-01-31"), "late");
    assert_contains(import_games(GAMES "C,2021-07-01,1,4,1-0\n", "--received 2022-02-01"),
                    "1 game came late, and will be rated in 2022");
    assert_contains(import_games(GAMES "D,2021-08-01,1,5,1-0\n", "--received 2023-02-01"),
                    "rated in 2023");
    ratebook("close 2023");
    assert_string_equal(rated_games("1"), "2021:2 2022:1 2023:1");
    ratebook("verify");
}

TEST(a_late_report_needs_no_option_if_its_period_is_open)
{
    start_book("club-elo", "2024-02");
    ratebook("close 2024-03");
    refuse_games(MARCH_GAME, "--received 2024-04-07");
    import_games(MARCH_GAME, "--received 2024-04-08");
    ratebook("close 2024-04");
    assert_string_equal(rated_games("1"), "2024-04:1");
}

TEST(games_of_a_closed_period_are_refused_with_three_ways_out)
{
    start_book("club-elo", "2024-02");
    ratebook("close 2024-04");
    const char *said = refuse_games(MARCH_GAME, "");
    const char *const parts[] = {"games.csv:2: ", "2024-03",  "--late",
                                 "--cause",       "--reason", "--already-rated"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(said, parts[i]);
    refuse_games(MARCH_GAME, "--cause omitted");
    ratebook_misused("import games.csv --late --already-rated");

    assert_contains(import_games(MARCH_GAME, "--late"), "rated in 2024-05");
    import_games(GAMES "Shield,2024-03-16,3,4,1-0\n", "--already-rated");
    import_games(GAMES "Plate,2024-03-23,5,6,1-0\n", "--cause omitted --reason 'lost in the post'");
    assert_contains(ratebook_refuses("close 2024-05"), "republish");
    ratebook("republish");
    ratebook("close 2024-05");
    assert_string_equal(rated_games("1"), "2024-05:1");
    assert_string_equal(rated_games("3"), "");
    assert_string_equal(rated_games("5"), "2024-03:1");
    assert_string_equal(event_games(), "Cup:1 Shield:1 Plate:1");
    ratebook("verify");
}

TEST(games_that_a_taken_over_list_covers_are_history_or_late)
{
    start_book("club-elo", "2024-03");
    assert_contains(refuse_games(MARCH_GAME, ""), "taken-over");
    assert_contains(refuse_games(MARCH_GAME, "--cause omitted --reason lost"), "correct rating");
    import_games(MARCH_GAME "Cup,2024-04-02,1,3,1-0\n", "--already-rated");
    ratebook("close 2024-04");
    assert_string_equal(rated_games("1"), "2024-04:1");
}

#define ROUND_ROBIN_CSV                                                                     \
    GAMES "Spring,2024-03-09,1,2,1-0\nSpring,2024-03-09,3,4,=\nSpring,2024-03-09,2,3,0-1\n" \
          "Spring,2024-03-10,4,1,0-1\nSpring,2024-03-10,1,3,=\nSpring,2024-03-10,2,4,1-0\n"

TEST(an_event_sent_again_under_another_name_is_refused)
{
    start_book("club-elo", "2024-02");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    write_file("spring.csv", ROUND_ROBIN_CSV);
    assert_contains(ratebook_refuses("import open.trf spring.csv"), "sent again");
    ratebook("import open.trf");
    assert_contains(ratebook_refuses("import spring.csv"), "looks like event 1, Open");
    ratebook("import spring.csv --event Open");
    assert_string_equal(event_games(), "Open:6");
    ratebook("import spring.csv --distinct");
    assert_string_equal(event_games(), "Open:6 Spring:6");
}

TEST(honest_small_events_raise_no_alarm)
{
    start_book("club-elo", "2024-02");
    write_trf("march.trf", IN_MARCH, ROUND_ROBIN);
    write_trf("april.trf", "042 2024/04/09\n052 2024/04/10\n", "1>2 3=4|2<3 4<1|1>3 2<4");
    write_trf("blitz.trf", IN_MARCH, "1<2 3=4|2>3 4<1|1=3 2=4");
    write_file("cup.csv", MARCH_GAME);
    const char *const imports[] = {"march.trf", "april.trf", "blitz.trf --event Blitz", "cup.csv"};
    for (size_t i = 0; i < COUNT_OF(imports); i++)
        assert_lacks(ratebook_says("import %s", imports[i]), "note:");
    assert_contains(import_games(GAMES "Shield,2024-03-09,1,2,1-0\n", ""), "withdraw 5");
}

TEST(a_player_paired_with_themselves_or_twice_in_a_round_is_refused)
{
    start_book("club-elo", "2024-02");
    assert_contains(refuse_games(GAMES "Cup,2024-03-09,1,1,1-0\n", ""), "games.csv:2: ");
    write_trf("open.trf", IN_MARCH, "1>2 1>3");
    assert_contains(ratebook_refuses("import open.trf"), "round 1");
}

TEST(points_that_do_not_add_up_are_mentioned)
{
    start_book("club-elo", "2024-02");
    write_trf("open.trf", IN_MARCH, ROUND_ROBIN);
    assert_contains(ratebook_says("import - <<END\n$(sed 's/ 2[.]5 / 3.0 /' open.trf)\nEND"),
                    "don't add up");
}

TEST(dates_in_the_future_are_mentioned)
{
    start_book("fide-2024", "2024-02");
    assert_contains(import_games(GAMES "A,2204-03-09,1,2,1-0\n", ""), "future");
    assert_contains(
        import_games(GAMES "B,2024-03-09,1,3,1-0\n", "--start 2024-03-09 --end 2204-03-09"),
        "future");
    assert_contains(import_games(GAMES "C,,1,4,1-0\n", "--start 2024-03-09 --finished 2204-03-09"),
                    "future");
    assert_lacks(import_games(GAMES "D,2204-03-09,1,5,*\n", "--start 2024-03-09 --end 2024-03-10"),
                 "future");
}

#define TWO_YEARS GAMES "Open,2024-03-09,1,2,1-0\nOpen,2025-03-08,1,3,1-0\n"

TEST(one_name_for_several_years_is_refused_where_events_are_rated_whole)
{
    start_book("eso-2003", "2023");
    /* No pause is long, but from 2024-03-09 the 367th day is 2025-03-11. */
#define EVERY_AUTUMN_AND_SPRING GAMES "Open,2024-03-09,5,6,1-0\nOpen,2024-09-09,5,7,1-0\n"
    assert_contains(refuse_games(EVERY_AUTUMN_AND_SPRING "Open,2025-03-11,1,4,1-0\n", ""),
                    "--start and --end");
    ratebook("import games.csv --start 2024-03-09 --end 2025-03-11 --dry-run");
    import_games(EVERY_AUTUMN_AND_SPRING "Open,2025-03-10,1,4,1-0\n", "");
    assert_lacks(import_games(GAMES "League,2024-09-09,1,2,1-0\nLeague,2025-01-08,1,3,1-0\n"
                                    "League,2025-06-08,1,4,1-0\n",
                              ""),
                 "note:");
}

TEST(one_name_for_several_years_is_mentioned_elsewhere_unless_it_is_a_ladder)
{
    start_book("club-elo", "2024-02");
    assert_contains(import_games(TWO_YEARS, ""), "several years");
    assert_lacks(import_games(GAMES "Ladder,2024-03-09,3,4,1-0\nLadder,2024-09-09,3,5,1-0\n"
                                    "Ladder,2025-04-09,3,6,1-0\n",
                              ""),
                 "note:");
}

TEST(a_rapid_time_control_on_a_standard_list_is_mentioned)
{
    start_book("fide-2024", "2024-02");
    write_trf("rapid.trf", IN_MARCH "122 15 min + 10 sec\n", "1>2");
    assert_contains(ratebook_says("import rapid.trf"), "too rapid for the standard list");
    write_trf("slow.trf", IN_MARCH "122 90 min + 30 sec\n", "3>4");
    assert_lacks(ratebook_says("import slow.trf --event Classic"), "note:");
}

TEST(a_rating_far_from_the_books_is_mentioned)
{
    start_book("club-elo", "2024-02");
    const char *said = import_games("event,date,white,black,result,white_rating,black_rating\n"
                                    "Cup,2024-03-09,1,2,1-0,2350,1900\n",
                                    "");
    assert_contains(said, "Alder, Nora (1) is rated 2350 in the report but 1800 in the book");
    assert_lacks(said, "Birch");
}

TEST(the_original_comes_back_byte_for_byte)
{
    start_book("club-elo", "2024-02");
    const char *text =
        "\xEF\xBB\xBFMarch\r\nEvent;Date;White;Black;Result\r\nCup;19.03.2024;1;2;1:0\r\n";
    import_games(text, "");
    assert_string_equal(ratebook("event Cup --original"), text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_bad_line_anywhere_leaves_the_book_as_it_was),
        SCENARIO(a_run_names_fifty_faults_and_counts_the_rest),
        SCENARIO(the_same_file_twice_changes_nothing),
        SCENARIO(the_same_file_again_can_supply_a_class_that_was_missing),
        SCENARIO(a_finish_before_the_start_is_mentioned),
        SCENARIO(a_withdrawn_events_file_can_be_imported_again),
        SCENARIO(a_folder_stands_for_its_reports),
        SCENARIO(the_account_tells_what_was_read_and_what_is_not_rated),
        SCENARIO(a_report_is_rated_in_the_first_period_whose_deadline_it_meets),
        SCENARIO(a_late_report_needs_no_option_if_its_period_is_open),
        SCENARIO(games_of_a_closed_period_are_refused_with_three_ways_out),
        SCENARIO(games_that_a_taken_over_list_covers_are_history_or_late),
        SCENARIO(an_event_sent_again_under_another_name_is_refused),
        SCENARIO(honest_small_events_raise_no_alarm),
        SCENARIO(a_player_paired_with_themselves_or_twice_in_a_round_is_refused),
        SCENARIO(points_that_do_not_add_up_are_mentioned),
        SCENARIO(dates_in_the_future_are_mentioned),
        SCENARIO(one_name_for_several_years_is_refused_where_events_are_rated_whole),
        SCENARIO(one_name_for_several_years_is_mentioned_elsewhere_unless_it_is_a_ladder),
        SCENARIO(a_rapid_time_control_on_a_standard_list_is_mentioned),
        SCENARIO(a_rating_far_from_the_books_is_mentioned),
        SCENARIO(the_original_comes_back_byte_for_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
