/* `list`, `history`, `stats` and `forecast`. harbour.h has the arithmetic. */
#include <string.h>

#include "scenarios/harbour.h"

static const char *listed(const char *words)
{
    return column_of(ratebook("list --format csv %s", words), "id");
}

static const char *period_of(const char *words)
{
    return csv_cell(ratebook("list --format csv %s", words), 0, "period");
}

TEST(a_list_has_fixed_columns_and_breaks_ties_by_id)
{
    close_harbour();
    assert_string_equal(
        ratebook("list 2024-01 --top 1 --format csv"),
        "rank,id,name,federation,title,rating,change,games,period_games,status,inactive,club,"
        "period,valid_from\n"
        "1,1,\"Alpha, Ann\",GRE,WFM,1687,-13,42,2,rated,0,Harbour,2024-01,2024-02-01\n");
    const char *opening = ratebook("list 2023-12 --format csv");
    assert_column(opening, "id", "1 9 10 007");
    assert_column(opening, "rank", "1 2 3 4");
    assert_string_equal(csv_cell(opening, 0, "change"), "");
    assert_contains(ratebook("list --format json"), "\"rating\": 1684, \"change\": -3");
}

TEST(filters_choose_by_club_federation_sex_and_age)
{
    close_harbour();
    assert_string_equal(listed("--club harbour"), "1 10");
    assert_string_equal(listed("--club ΛΙΜΑΝΙ"), "9");
    assert_string_equal(listed("--federation bul"), "10");
    assert_string_equal(listed("--sex m --top 1"), "9");
    assert_string_equal(listed("--under 16"), "1"); /* 2024 - 2008 */
    assert_string_equal(listed("--under 15"), "");
    assert_string_equal(listed("--over 64"), "9");
    assert_contains(ratebook_misused("list --sex x"), "not m or f");
    assert_contains(ratebook_misused("list --federation Greece"), "three letters");
    ratebook_misused("list --top 0");
    ratebook_misused("list 2024-01 --on 2024-02-01");
}

TEST(a_top_longer_than_the_index_of_leaders_has_the_latest_ratings)
{
    FILE *file = fopen("many.csv", "w");
    fputs("id,name,rating,games,sex\n", file);
    for (int id = 1; id <= 600; id++)
        fprintf(file, "%d,Made Up%d,%d,50,%c\n", id, id, 2101 - id, id % 150 ? 'm' : 'f');
    fclose(file);
    write_file("upset.csv", "event,date,white,black,result\nCup,2024-01-05,600,1,1-0\n");
    ratebook("init --rules club-elo");
    ratebook("takeover many.csv --period 2023-12");
    ratebook("import upset.csv");
    ratebook("close 2024-01");
    /* The upset lifts 600 over 599, who is one point ahead, and by less than a hundred. */
    const char *top = ratebook("list --top 599 --format csv");
    assert_string_equal(csv_cell(top, 449, "id"), "450");
    assert_string_equal(csv_cell(top, 598, "id"), "598");
    assert_contains(top, ",600,Made Up600,");
    assert_string_equal(listed("--sex f --top 3"), "150 300 450");
}

TEST(the_inactive_are_marked_and_can_be_left_out)
{
    close_harbour();
    write_file("more.csv", "event,date,white,black,result\nMatch,2025-03-01,1,9,1-0\n");
    ratebook("import more.csv");
    ratebook("close 2025-03");
    assert_string_equal(listed("--active"), "1 9");
    assert_contains(ratebook("list"), "4 players, 2 of them inactive (*)");
}

TEST(a_date_picks_the_list_valid_on_it)
{
    close_harbour();
    assert_string_equal(period_of("--on 2024-01-31"), "2023-12");
    assert_string_equal(period_of("--on 2024-02-01"), "2024-01");
    assert_string_equal(period_of("--on 2024-03-05 --known 2024-02-29"), "2024-01");
    const char *late = ratebook_says("list --on 2024-06-01");
    assert_contains(late, "edition 2024-02.1");
    assert_contains(late, "no list is valid on 2024-06-01");
    ratebook_refuses("list --on 2023-12-31");
}

TEST(an_old_edition_prints_the_same_and_its_fate_is_a_note)
{
    close_harbour();
    const char *first = ratebook("list 2024-01");
    assert_contains(first, "Valid from 2024-02-01 until 2024-02-29");
    assert_contains(
        first, csv_lookup(ratebook("editions --format csv"), "edition", "2024-01.1", "digest"));
    correct_harbour();
    assert_contains(shell_ok("ratebook list 2024-01 2>&1 >/dev/null"), "out of date");
    assert_contains(shell_ok("ratebook forecast 2>&1 >/dev/null"), "out of date");
    assert_string_equal(shell_ok("ratebook list 2023-12 2>&1 >/dev/null"), "");
    ratebook("republish --published 2024-05-01");
    struct outcome old = shell("ratebook list 2024-01.1");
    assert_string_equal(old.out, first);
    assert_contains(old.err, "superseded by 2024-01.2");
    assert_string_equal(ratebook("list --on 2024-02-10 --known 2024-04-30"), first);
    assert_string_equal(ratebook("list 2024-01 --known 2024-04-30"), first);
    assert_contains(ratebook("list --on 2024-02-10 --known 2024-05-01"), "1703");

    const char *all = ratebook("history 1 --all-editions --format csv");
    assert_string_equal(csv_lookup(all, "edition", "2024-01.1", "rating"), "1687");
    assert_string_equal(csv_lookup(all, "edition", "2024-01.1", "became"), "1703");
    assert_string_equal(csv_lookup(all, "edition", "2024-01.2", "state"), "current");
    assert_column(ratebook("history 1 --format csv"), "edition", "2023-12.1 2024-01.2 2024-02.2");

    ratebook("reopen 2024-01 --reason 'too soon'");
    old = shell("ratebook list 2024-01.1");
    assert_string_equal(old.out, first);
    assert_contains(old.err, "withdrawn");
}

static size_t columns_before(const char *text, const char *figure)
{
    const char *at = strstr(text, figure);
    assert_non_null(at);
    const char *line = at;
    while (line[-1] != '\n')
        line--;
    size_t characters = 0;
    for (; line < at; line++)
        characters += ((unsigned char)*line & 0xC0) != 0x80;
    return characters;
}

TEST(greek_and_cyrillic_names_line_up)
{
    close_harbour();
    const char *list = strstr(ratebook("list"), "\nRank");
    assert_int_equal(columns_before(list, "1623"), columns_before(list, "1684"));
    assert_int_equal(columns_before(list, "1579"), columns_before(list, "1684"));
}

TEST(a_history_has_a_row_for_each_period_and_a_chart)
{
    close_harbour();
    const char *csv = ratebook("history 007 --format csv");
    assert_true(text_starts_with(csv, "period,edition,rating,change,games,period_games"));
    assert_column(csv, "rating", "1500 1492 1513");
    assert_column(csv, "change", " -8 21");
    assert_column(csv, "games", "40 41 42");
    const char *text = ratebook("history 007");
    assert_contains(text, " 1513 ┤                ▄▄▄▄▄▄▄▄\n");
    assert_contains(text, " 1492 ┤████████▄▄▄▄▄▄▄▄████████\n");
}

TEST(a_correspondence_list_names_the_events_counted)
{
    write_file("opening.csv", HARBOUR_PLAYERS);
    write_file("games.csv", "event,class,start,date,white,black,result\n"
                            "Postal Cup,open,2024-01-02,2024-05-06,1,9,1-0\n"
                            "Gambit Cup,thematic,2024-01-02,2024-05-06,1,10,1-0\n");
    ratebook("init --rules iccf-2001");
    ratebook("takeover opening.csv --period 2023-H2");
    ratebook("import games.csv");
    ratebook("close 2024-H1");
    assert_contains(ratebook("list"), "Postal Cup");
    assert_lacks(ratebook("list"), "Gambit Cup");
    assert_contains(ratebook("event gambit"), "class thematic");
}

TEST(statistics_count_the_list)
{
    close_harbour();
    const char *csv = ratebook("stats 2024-01 --format csv");
    assert_string_equal(csv_lookup(csv, "item", "mean rating", "value"), "1599.8"); /* 6399 / 4 */
    assert_string_equal(csv_lookup(csv, "item", "median rating", "value"), "1610.0");
    assert_contains(csv, "ratings,1600 to 1699,,3\nratings,1500 to 1599,,0\n"
                         "ratings,1400 to 1499,,1\nactivity,none,,0\nactivity,1 to 4,,4\n");
    assert_string_equal(csv_lookup(csv, "section", "gains", "value"), "20");
    assert_string_equal(csv_lookup(csv, "section", "losses", "id"), "1");
    assert_contains(ratebook("stats"), "Largest gains");
    assert_string_equal(
        csv_lookup(ratebook("stats --club nowhere --format csv"), "item", "players", "value"), "0");
}

TEST(a_forecast_is_what_closing_would_publish_and_writes_nothing)
{
    open_harbour();
    shell_ok("cp ratebook.db before.db");
    const char *both = ratebook("forecast --format csv");
    assert_column(both, "rating", "1684 1623 1579 1513");
    assert_column(both, "change", "-16 23 -21 13");
    assert_column(both, "period_games", "3 3 2 2");
    assert_contains(ratebook("forecast 007"), "1513");
    assert_contains(ratebook("forecast 007 --format json"), "1513");
    assert_int_equal(shell("cmp ratebook.db before.db").status, 0);
    ratebook("close 2024-01");
    const char *forecast = ratebook("forecast --all --format csv");
    ratebook("close 2024-02");
    assert_string_equal(forecast, ratebook("list --format csv"));
}

TEST(a_forecast_shows_only_new_figures)
{
    close_harbour();
    assert_int_equal(csv_rows(ratebook("forecast --format csv")), 0);
    write_file("more.csv", "event,date,white,black,result\nMatch,2024-03-01,1,9,1-0\n"
                           "Later Match,2024-04-01,9,10,1-0\n");
    ratebook("import more.csv");
    assert_column(ratebook("forecast --format csv"), "id", "1 9 10");
    assert_int_equal(csv_rows(ratebook("forecast --all --format csv")), 4);
    assert_contains(ratebook("forecast 1"), "Forecast for 2024-03");
    assert_contains(ratebook("forecast 007"), "Forecast for 2024-04");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_list_has_fixed_columns_and_breaks_ties_by_id),
        SCENARIO(filters_choose_by_club_federation_sex_and_age),
        SCENARIO(a_top_longer_than_the_index_of_leaders_has_the_latest_ratings),
        SCENARIO(the_inactive_are_marked_and_can_be_left_out),
        SCENARIO(a_date_picks_the_list_valid_on_it),
        SCENARIO(an_old_edition_prints_the_same_and_its_fate_is_a_note),
        SCENARIO(greek_and_cyrillic_names_line_up),
        SCENARIO(a_history_has_a_row_for_each_period_and_a_chart),
        SCENARIO(a_correspondence_list_names_the_events_counted),
        SCENARIO(statistics_count_the_list),
        SCENARIO(a_forecast_is_what_closing_would_publish_and_writes_nothing),
        SCENARIO(a_forecast_shows_only_new_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
