/* Who is who in reports. */
#include "support/register.h"

static const char *trf_line(int number, const char *name, int rating, const char *fide_id,
                            const char *birth, int opponent)
{
    return FORMAT("001 %4d      %-33s %4d     %11s %-10s  0.5       %4d %c =\n", number, name,
                  rating, fide_id, birth, opponent, number < opponent ? 'w' : 'b');
}

static void write_trf(const char *path, const char *event, const char *first, const char *second,
                      const char *more)
{
    write_file(path, FORMAT("012 %s\n042 2002/03/10\n052 2002/03/10\n092 Swiss\n%s%s%s", event,
                            first, second, more));
}

TEST(a_name_matches_across_case_accents_punctuation_and_order)
{
    open_book();
    write_games("Open", "ANNA DIMOU,zoe sondergard,1-0\nευαγγελοσ χατζηδακησ,Karalis;Petros,0-1\n");
    assert_lacks(ratebook_says("import games.csv"), "new player");
    assert_string_equal(entrants(1), "1 2 3 6\n");
}

TEST(a_name_as_written_beats_its_words_in_another_order)
{
    open_book();
    write_file("more.csv", "id,name\n7,\"Lind, Peter Hugo\"\n8,\"Lind, Hugo Peter\"\n"
                           "9,Petros Karalis\n");
    ratebook("players import more.csv");
    write_games("Open", "\"LIND, Hugo Peter\",\"Lind, Peter Hugo\",1-0\n");
    ratebook("import games.csv");
    assert_string_equal(entrants(1), "7 8\n");
    assert_contains(ratebook("games 8 7"), "1 won");
    assert_string_equal(shown("lind, hugo peter", "id"), "8");
    write_games("Cup", "Peter Hugo Lind,\"Karalis, Petros\",1-0\n");
    assert_contains(ratebook_refuses("import games.csv"), "2 players are in doubt");
    ratebook_refuses("players show 'Karalis, Petros'");
}

TEST(a_cell_may_hold_an_id_a_fide_id_or_someone_new)
{
    open_book();
    write_games("Open", "fide:4200011,2,1-0\n77,\"Nea, Olga\",0-1\n");
    const char *said = ratebook_says("import games.csv");
    assert_contains(said, "N1 Nea, Olga");
    assert_contains(said, "only an ID");
    assert_string_equal(entrants(1), "1 2 77 N1\n");
    write_file("more.csv", "id,name\n77,\"Late, Name\"\n");
    ratebook("players import more.csv");
    assert_string_equal(shown("late", "id"), "77");
}

TEST(a_near_match_stops_the_import_and_the_answer_is_remembered)
{
    open_book();
    write_games("Open", "\"Karlais, Petros\",\"Hatzidakis, Evangelos\",1-0\n\"Dimou, A.\",6,0-1\n");
    const char *said = ratebook_refuses("import games.csv");
    assert_contains(said, "games.csv:2: Karlais, Petros may be");
    assert_contains(said, "2  Karalis, Petros (born 1975, Kydon): one letter differs");
    assert_contains(said, "--match questions.csv");
    assert_contains(said, "--unmatched new");
    shell_ok("sed -i '2s/,\\r/,2\\r/; 3s/,\\r/,3\\r/; 4s/,\\r/,new\\r/' questions.csv");
    ratebook("import games.csv --match questions.csv");
    assert_string_equal(entrants(1), "2 3 6 N1\n");
    write_games("Cup", "petros karlais,\"Hatzidakis, Evangelos\",1-0\n");
    ratebook("import games.csv");
    assert_string_equal(entrants(2), "2 3\n");
}

TEST(a_mistaken_answer_can_be_forgotten)
{
    open_book();
    ratebook("players edit 2 --add-spelling 'Karlais, Petros'");
    assert_string_equal(shown("2", "spellings"), "Karlais, Petros");
    ratebook("players edit 2 --drop-spelling 'petros karlais'");
    write_games("Open", "\"Karlais, Petros\",1,1-0\n");
    ratebook_refuses("import games.csv");
}

TEST(the_questions_never_replace_answers_or_another_file)
{
    open_book();
    write_games("Open", "\"Karlais, Petros\",\"=Dimou, Ana\",1-0\n");
    ratebook_refuses("import games.csv --dry-run");
    assert_int_not_equal(shell("test -e questions.csv").status, 0);
    write_file("questions.csv", "mine\n");
    assert_contains(ratebook_refuses("import games.csv"), "questions-2.csv");
    assert_contains(ratebook_refuses("import games.csv"), "questions-2.csv");
    assert_contains(read_whole_file("questions-2.csv", NULL), "\"'=Dimou, Ana\"");
    shell_ok("sed -i '2s/,\\r/,2\\r/' questions-2.csv");
    assert_contains(ratebook_refuses("import games.csv --match questions-2.csv"),
                    "questions-3.csv");
    shell_ok("sed -i '3s/,\\r/,1\\r/' questions-3.csv");
    ratebook("import games.csv --match questions-3.csv");
    assert_string_equal(entrants(1), "1 2\n");
    assert_string_equal(read_whole_file("questions.csv", NULL), "mine\n");
}

TEST(an_answer_must_be_a_player)
{
    open_book();
    write_games("Open", "\"Karlais, Petros\",1,1-0\n");
    write_file("answers.csv", "name;id\nKarlais, Petros;99\n");
    assert_contains(ratebook_refuses("import games.csv --match answers.csv"),
                    "answers.csv:2: nobody");
    write_file("answers.csv", "name;id\nKarlais, Petros;1\n");
    assert_contains(ratebook_refuses("import games.csv --match answers.csv"), "two entries");
}

TEST(a_terminal_is_asked)
{
    open_book();
    write_games("Open", "\"Karlais, Petros\",\"Vlachos, Nikos\",1-0\n");
    if (shell("command -v script").status != 0)
        skip();
    struct outcome outcome =
        shell("printf 'y\\n99\\n5\\n' | script -qec '\"$RATEBOOK\" import games.csv' /dev/null");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, "Nobody has the ID 99");
    assert_string_equal(entrants(1), "2 5\n");
}

TEST(a_birth_year_tells_namesakes_apart)
{
    open_book();
    write_games("Open", "\"Vlachos, Nikos\",1,1-0\n");
    assert_contains(ratebook_refuses("import games.csv"), "born 1992");
    write_games("Open", "\"Vlachos, Nikos (*1992)\",\"Karalis, Petros (*2001)\",1-0\n");
    assert_contains(ratebook_says("import games.csv"), "rules out 2 Karalis, Petros (born 1975");
    assert_string_equal(entrants(1), "5 N1\n");
}

TEST(the_books_entrants_settle_a_growing_file)
{
    open_book();
    write_games("Open", "\"Vlachos, Nikos\",1,1-0\n");
    write_file("answers.csv", "name,answer\nNikos Vlachos,5\n");
    ratebook("import games.csv --match answers.csv");
    write_games("Open", "\"Vlachos, Nikos\",1,1-0\n2,\"Vlachos, Nikos\",1-0\n");
    ratebook("import games.csv");
    assert_string_equal(entrants(1), "1 2 5\n");
    write_games("Cup", "\"Vlachos, Nikos\",1,1-0\n");
    ratebook_refuses("import games.csv");
}

TEST(newcomers_who_meet_or_differ_in_a_digit_raise_no_question)
{
    open_book();
    write_games("Open", "Player 1,Player 2,1-0\n\"Rallis, Jon\",\"Rallis, John\",1-0\n"
                        "JOHN RALLIS,Player 1,1-0\n\"Lun, Wei\",\"Wei, Lun\",0-1\n");
    ratebook("import games.csv");
    assert_string_equal(entrants(1), "N1 N2 N3 N4 N5 N6\n");
    write_games("Cup", "Player 3,Player 12,1-0\n");
    ratebook("import games.csv");
    assert_string_equal(entrants(2), "N7 N8\n");
}

TEST(someone_new_in_two_files_is_added_once)
{
    open_book();
    write_games("Open", "\"Vlachos, Nikos\",\"Nea, Olga\",1-0\n");
    shell_ok("mv games.csv first.csv");
    write_games("Cup", "Olga Nea,Nikos Vlachos,1-0\n");
    ratebook("import first.csv games.csv --unmatched new");
    assert_string_equal(entrants(1), "N1 N2\n");
    assert_string_equal(entrants(2), "N1 N2\n");
}

TEST(another_entry_of_the_event_is_no_candidate)
{
    open_book();
    write_trf("a.trf", "Open", trf_line(1, "Karalis, Petro", 0, "", "", 2),
              trf_line(2, "Karalis, Petros", 0, "", "", 1), "");
    ratebook("import a.trf");
    assert_string_equal(entrants(1), "2 N1\n");
}

TEST(two_entries_with_one_known_name_are_both_asked_about)
{
    open_book();
    write_trf("a.trf", "Open", trf_line(1, "Karalis, Petros", 1200, "", "", 2),
              trf_line(2, "Karalis, Petros", 1700, "", "", 1), "");
    assert_contains(ratebook_refuses("import a.trf"), "2 players are in doubt");
    shell_ok("sed -i '2s/,\\r/,new\\r/; 3s/,\\r/,2\\r/' questions.csv");
    ratebook("import a.trf --match questions.csv");
    shell_ok("echo '102 Arbiter' >> a.trf");
    ratebook("import a.trf");
    assert_string_equal(sql("SELECT id, rating FROM entrant_facts JOIN people USING (player)"
                            "ORDER BY rating"),
                        "N1|1200\n2|1700\n");
}

TEST(an_id_decides_unless_the_name_is_plainly_someone_elses)
{
    static const char *const others[] = {"Karalis, Petros", "Stranger, Total", "Dimou, Petros"};
    static const char *const hers[] = {"Dimou, A", "Dimuo, Anna", "Married, Anna", "Δήμου Άννα"};
    open_book();
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        write_file("g.csv", FORMAT("white,white_name,black,result\n1,\"%s\",3,1-0\n", others[i]));
        assert_contains(
            ratebook_refuses("import g.csv --event E --start 2002-03-10 --end 2002-03-10 "
                             "--unmatched new"),
            "has the ID of someone else");
    }
    for (int i = 0; i < (int)COUNT_OF(hers); i++) {
        write_file("g.csv", FORMAT("white,white_name,black,result\n1,\"%s\",3,1-0\n", hers[i]));
        ratebook("import g.csv --event E%d --start 2002-0%d-10 --end 2002-0%d-10", i, i + 1, i + 1);
        assert_string_equal(entrants(i + 1), "1 3\n");
    }
}

TEST(a_report_fills_blanks_and_overwrites_nothing)
{
    open_book();
    write_trf("a.trf", "Open", trf_line(1, "Dimou, Anna", 0, "4200011", "1981", 2),
              trf_line(2, "Sondergard, Zoe", 0, "4200066", "1999/04/20", 1), "");
    shell_ok("sed -i 's/     \\( *4200066\\)/ GER \\1/' a.trf");
    ratebook("import a.trf");
    assert_string_equal(shown("1", "birth"), "1980-03-14");
    assert_string_equal(shown("fide:4200066", "birth"), "1999-04-20");
    assert_string_equal(shown("6", "federation"), "");
}

TEST(an_id_that_has_lost_its_zeros_is_asked_about)
{
    open_book();
    write_file("more.csv", "id,name\n00123,\"Zero, Zita\"\n");
    ratebook("players import more.csv");
    write_games("Open", "123,1,1-0\n");
    assert_contains(ratebook_refuses("import games.csv"), "00123  Zero, Zita");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_name_matches_across_case_accents_punctuation_and_order),
        SCENARIO(a_name_as_written_beats_its_words_in_another_order),
        SCENARIO(a_cell_may_hold_an_id_a_fide_id_or_someone_new),
        SCENARIO(a_near_match_stops_the_import_and_the_answer_is_remembered),
        SCENARIO(a_mistaken_answer_can_be_forgotten),
        SCENARIO(the_questions_never_replace_answers_or_another_file),
        SCENARIO(an_answer_must_be_a_player),
        SCENARIO(a_terminal_is_asked),
        SCENARIO(a_birth_year_tells_namesakes_apart),
        SCENARIO(the_books_entrants_settle_a_growing_file),
        SCENARIO(newcomers_who_meet_or_differ_in_a_digit_raise_no_question),
        SCENARIO(someone_new_in_two_files_is_added_once),
        SCENARIO(another_entry_of_the_event_is_no_candidate),
        SCENARIO(two_entries_with_one_known_name_are_both_asked_about),
        SCENARIO(an_id_decides_unless_the_name_is_plainly_someone_elses),
        SCENARIO(a_report_fills_blanks_and_overwrites_nothing),
        SCENARIO(an_id_that_has_lost_its_zeros_is_asked_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
