/* The register over time. */
#include "support/register.h"

static const char *found(const char *text)
{
    const char *csv = ratebook("players find '%s' --format csv", text);
    const char *ids = "";
    for (size_t i = 0; i < csv_rows(csv); i++)
        ids = FORMAT("%s%s ", ids, csv_cell(csv, i, "id"));
    return ids;
}

TEST(a_player_is_found_by_any_part_of_the_name_in_any_script)
{
    open_book();
    assert_string_equal(found("KARAL"), "2 ");
    assert_string_equal(found("p karalis"), "2 ");
    assert_string_equal(found("hatzid"), "3 ");
    assert_string_equal(found("chatzidakis e"), "3 ");
    assert_string_equal(found("δημου"), "1 ");
    assert_string_equal(found("ndergar"), "6 ");
    assert_string_equal(found("4200011"), "1 ");
    assert_string_equal(found("vlach"), "4 5 ");
    assert_string_equal(found("%"), "");
    assert_contains(ratebook_refuses("players show vlachos"), "5  Vlachos, Nikos (born 1992)");
    assert_contains(ratebook_refuses("players show 42"), "no player");
}

TEST(an_exact_name_beats_a_part_of_one)
{
    open_book();
    write_file("p.csv", "id,name\n7,\"Dimou, Annalena\"\n");
    ratebook("players import p.csv");
    assert_string_equal(shown("anna dimou", "id"), "1");
    assert_string_equal(found("anna dimou"), "1 7 ");
}

TEST(an_edit_leaves_published_lists_and_the_old_name_working)
{
    open_book();
    assert_contains(ratebook_says("players edit 1 --name 'Ralli, Anna' --federation cyp --club ''"),
                    "correct player");
    assert_string_equal(shown("dimou", "name"), "Ralli, Anna");
    assert_string_equal(shown("1", "federation"), "CYP");
    assert_string_equal(shown("1", "club"), "");
    assert_string_equal(csv_lookup(ratebook("list 2001 --format csv"), "id", "1", "federation"),
                        "");
    ratebook("verify");
    ratebook_misused("players edit 1");
    ratebook_misused("players edit 1 --birth 03/04/1980");
    assert_contains(ratebook_refuses("players edit 2 --fide-id 4200011"), "Ralli, Anna");
}

TEST(an_old_id_goes_on_working_and_is_not_given_again)
{
    open_book();
    write_games("Open", "Olga Nea,1,1-0\n");
    ratebook("import games.csv");
    assert_contains(ratebook_refuses("players renumber N1 2"), "players merge N1 2");
    ratebook("players renumber N1 0048");
    write_games("Cup", "N1,Theo Neos,1-0\n");
    ratebook("import games.csv");
    assert_string_equal(entrants(2), "0048 N2\n");
}

TEST(duplicates_are_listed_with_their_evidence)
{
    open_book();
    ratebook("players edit 4 --fide-id 4200044");
    ratebook("players edit 5 --fide-id 4200055");
    assert_contains(ratebook("players duplicates"), "No two");
    write_games(
        "Open",
        "\"Karlais, Petros (*1975)\",\"Hatzidakis, Evangelos\",1-0\n\"Dimou, Ana\",1,1-0\n");
    ratebook("import games.csv --unmatched new");
    const char *csv = ratebook("players duplicates --format csv");
    assert_int_equal(csv_rows(csv), 2);
    assert_string_equal(csv_lookup(csv, "other_id", "2", "evidence"),
                        "one letter differs, same birth year");
    assert_string_equal(csv_lookup(csv, "other_id", "3", "name"), "Hatzidakis, Evangelos");
}

TEST(a_merger_in_a_closed_period_is_a_correction)
{
    open_book();
    write_games("Open", "\"Karlais, Petros\",1,1-0\n");
    ratebook("import games.csv --unmatched new");
    ratebook("close 2002");
    assert_contains(ratebook_refuses("players merge N1 1 --cause other --reason x"),
                    "met in event 1");
    assert_contains(ratebook_refuses("players merge N1 2"), "--cause");
    assert_contains(ratebook_says("players merge N1 2 --cause data-entry --reason twice"),
                    "republish");
    assert_string_equal(shown("N1", "id"), "2");
    assert_string_equal(shown("karlais", "id"), "2");
    ratebook("verify");
    assert_contains(ratebook_refuses("players unmerge N1"), "--cause");
    ratebook("players unmerge N1 --cause other --reason cousins");
    assert_string_equal(shown("karlais", "id"), "N1");
    ratebook_refuses("players unmerge N1 --cause other --reason again");
}

TEST(a_sole_taken_over_standing_survives_a_merger_and_of_two_intos_does)
{
    open_book();
    write_file("p.csv", "id,name\n7,Petros Karalis\n");
    ratebook("players import p.csv");
    ratebook("players merge 2 7 --cause other --reason one");
    ratebook("players merge 4 5 --cause other --reason one");
    ratebook("republish");
    assert_string_equal(listed_rating("2001", "7"), "1700");
    assert_string_equal(listed_rating("2001", "5"), "1400");
    assert_string_equal(listed_rating("2001", "4"), "(none)");
    assert_string_equal(listed_rating("2001.1", "4"), "1500");
    ratebook("players unmerge 4 --cause other --reason two");
    ratebook("republish");
    assert_string_equal(listed_rating("2001", "4"), "1500");
    ratebook("verify");
}

TEST(a_retired_player_is_off_later_lists_only)
{
    open_book();
    ratebook("players retire 4");
    ratebook("close 2002");
    ratebook("players retire 4 --undo");
    ratebook("close 2003");
    assert_string_equal(listed_rating("2001", "4"), "1500");
    assert_string_equal(listed_rating("2002", "4"), "(none)");
    assert_string_equal(listed_rating("2003", "4"), "1500");
    ratebook("verify");
}

static const char *kept_reports(void)
{
    return sql("SELECT group_concat(event) FROM report_facts WHERE file NOT IN "
               "(SELECT document FROM erasures)");
}

TEST(erasing_leaves_no_trace_and_the_book_verifies)
{
    open_book();
    write_games("Dimou Memorial", "1,2,1-0\n");
    ratebook("import games.csv");
    write_games("Cup", "\"Dymou, Anoula\",3,1-0\n");
    ratebook("import games.csv --unmatched new");
    write_games("League", "4,5,1-0\n");
    ratebook("import games.csv");
    write_file("a.csv", "event,date,white,black,result,arbiter\n"
                        "Blitz,2002-05-05,2,3,1-0,\xc1\xcd\xcd\xc1 \xc4\xc7\xcc\xcf\xd5\n");
    ratebook("import a.csv --encoding cp1253");
    ratebook("close 2002");
    ratebook("players merge N1 1 --cause other --reason 'Ms DIMOU told us'");
    ratebook("players edit 1 --fide-id 4200777");
    ratebook("players edit 1 --fide-id 4200011");
    ratebook("players retire 4 --reason 'sad news'");
    ratebook("players erase 'anna dimou' --reason 'Dimou asked'");
    assert_string_equal(
        shell_ok(
            "grep -aicE 'dimou|dimu|dymou|anoula|anna|4200011|4200777' ratebook.db || test $? = 1"),
        "0\n");
    assert_string_equal(sql("SELECT count(*) FROM people WHERE birth_date OR fide_id"), "0\n");
    assert_string_equal(sql("SELECT count(*) FROM name_keys WHERE player IN (1, 7)"), "0\n");
    assert_string_equal(kept_reports(), "3\n");
    assert_contains(ratebook("events"), "(erased) Memorial");
    assert_contains(ratebook("log"), "sad news");
    assert_string_equal(listed_rating("2001", "1"), "1800");
    ratebook("verify");
    ratebook("players import list.csv");
    assert_string_equal(shown("1", "name"), "(erased)");
}

TEST(erasing_takes_their_appeals_and_evidence_that_names_them)
{
    open_book();
    write_games("Open", "1,2,1-0\n");
    ratebook("import games.csv");
    ratebook("close 2002");
    write_file("scan.jpg", "nothing legible");
    write_file("other.txt", "nothing about her");
    shell_ok("printf 'I saw Ms Δήμου lose' | iconv -f UTF-8 -t UTF-16 > witness.txt");
    ratebook("appeal open 1 2002 --filed 2003-01-05 --claim 'I was ill' --evidence scan.jpg");
    ratebook("appeal open 2 2002 --filed 2003-01-05 --claim 'I won' --evidence witness.txt");
    ratebook("appeal open 3 2002 --filed 2003-01-05 --claim 'Too low' --evidence other.txt");
    ratebook("players erase 1");
    assert_string_equal(shell_ok("grep -ac 'I was ill' ratebook.db || test $? = 1"), "0\n");
    assert_string_equal(sql("SELECT count(*) FROM document_parts"), "1\n");
    assert_string_equal(
        sql("SELECT count(*) FROM document_texts WHERE body IN ('I won', 'Too low')"), "2\n");
    ratebook("appeal list");
    ratebook("verify");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_player_is_found_by_any_part_of_the_name_in_any_script),
        SCENARIO(an_exact_name_beats_a_part_of_one),
        SCENARIO(an_edit_leaves_published_lists_and_the_old_name_working),
        SCENARIO(an_old_id_goes_on_working_and_is_not_given_again),
        SCENARIO(duplicates_are_listed_with_their_evidence),
        SCENARIO(a_merger_in_a_closed_period_is_a_correction),
        SCENARIO(a_sole_taken_over_standing_survives_a_merger_and_of_two_intos_does),
        SCENARIO(a_retired_player_is_off_later_lists_only),
        SCENARIO(erasing_leaves_no_trace_and_the_book_verifies),
        SCENARIO(erasing_takes_their_appeals_and_evidence_that_names_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
