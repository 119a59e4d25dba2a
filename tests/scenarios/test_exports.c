/* Files for other programs, and the way back from them. */
#include <string.h>

#include "scenarios/harbour.h"

static void assert_same_column(const char *one, const char *other, const char *column)
{
    assert_string_equal(column_of(one, column), column_of(other, column));
}

TEST(each_list_comes_back_with_the_same_players_and_ratings)
{
    static const char *const formats[] = {"csv", "fide-txt", "vega", "iccf"};
    close_harbour();
    write_file("new.csv",
               "event,date,white,black,result\nDebut,2024-03-01,1,\"Newcomer, Nia\",0-1\n");
    ratebook("import new.csv");
    ratebook("close 2024-03");
    const char *list = ratebook("list --format csv");
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *format = formats[i];
        ratebook("list --format %s -o export", format);
        ratebook("--db %s.db init --rules club-elo", format);
        assert_lacks(ratebook_says("--db %s.db takeover export --period 2024-03", format),
                     "column");
        const char *back = ratebook("--db %s.db list --format csv", format);
        assert_same_column(back, list, "id");
        assert_same_column(back, list, "name");
        assert_same_column(back, list, "federation");
        assert_same_column(back, list, "title");
        assert_same_column(back, list, "rating");
        if (!text_equal(format, "vega"))
            assert_same_column(back, list, "games");
    }
}

TEST(fides_layout_has_its_columns)
{
    close_harbour();
    const char *header = ratebook("list --format fide-txt --top 1");
    const char *row = strchr(header, '\n') + 1;
    assert_memory_equal(header + 113, "MAR24 Gms K  B-day Flag", 23);
    assert_memory_equal(row, "1              Alpha, Ann ", 26);
    assert_memory_equal(row + 76, "GRE F   WFM  WFM ", 17);
    assert_string_equal(row + 113, "1684  1   32 2008  w    880000001   43\r\n");
    write_file("long.csv", "id,name,rating\n123456789012345,\"Long, Leo\",1500\n");
    ratebook("takeover long.csv --period 2024-03");
    assert_contains(ratebook_refuses("list --format fide-txt -o list.txt"), "14 characters");
    assert_int_not_equal(shell("test -e list.txt").status, 0);
}

TEST(vegas_and_iccfs_layouts_have_their_cells)
{
    write_file("opening.csv", HARBOUR_PLAYERS);
    write_file("fide.csv", "id,rating,date\n1,1850,2023-12-01\n1,1900,2024-06-01\n");
    ratebook("init --rules club-elo");
    ratebook("takeover opening.csv --period 2023-12");
    ratebook("outside import fide.csv");
    ratebook("close 2024-01 --anyway");
    assert_string_equal(ratebook("list --format vega --top 1"),
                        "NAME;COUNTRY;BIRTHDAY;GENDER;TITLE;IDFIDE;ELOFIDE;IDNAT;ELONAT;KCOEFF\r\n"
                        "Alpha, Ann;GRE;00002008;f;WFM;880000001;1850;1;1700;32\r\n");
    assert_string_equal(ratebook("list --format iccf --top 1"),
                        "1;GRE;WFM;Alpha, Ann;40;1700;;\r\n");
}

TEST(a_name_like_a_formula_stays_text)
{
    close_harbour();
    assert_contains(ratebook("list --format csv"), "\"'=Delta(); \"\"Dan\"\"\"");
    assert_contains(ratebook("list --format vega"), "\n\"'=Delta()");
    assert_int_equal(shell("mkdir tmp && TMPDIR=tmp ratebook list --format xlsx -o list.xlsx && "
                           "rmdir tmp")
                         .status,
                     0);
    const char *sheet = shell("sqlite3 :memory: \"SELECT data FROM zipfile('list.xlsx') "
                              "WHERE name = 'xl/worksheets/sheet1.xml'\"")
                            .out;
    assert_contains(sheet, "<is><t>=Delta(); \"Dan\"</t></is>");
    assert_contains(sheet, "<is><t>007</t></is>");
    assert_contains(sheet, "<c r=\"F2\"><v>1684</v></c>");
    assert_lacks(sheet, "<f>");
    assert_int_equal(shell("TMPDIR=nowhere ratebook list --format xlsx -o other.xlsx").status, 1);
    assert_int_not_equal(shell("test -e other.xlsx").status, 0);
}

TEST(a_trf_has_the_standards_columns)
{
    close_harbour();
    const char *trf = ratebook("event 1 --format trf");
    assert_contains(trf, "012 Winter Open\r\n042 2024/01/06\r\n052 2024/01/07\r\n062 4\r\n");
    assert_contains(trf, FORMAT("%-91s24/01/06  24/01/07\r\n", "132"));
    assert_contains(trf, "001    1 wWFM Alpha, Ann                        1700 GRE   880000001 "
                         "2008        1.0    3     2 w 1     3 b 0\r\n");
}

TEST(a_trf_comes_back_with_its_byes_forfeits_and_ratings)
{
    ratebook("init --rules club-elo --federation GRE");
    ratebook("import '%s'", project_path("fixtures/formats/swiss.trf"));
    const char *trf = ratebook("event 1 --format trf");
    write_file("out.trf", trf);
    assert_contains(trf, "0000 - H");
    assert_contains(trf, "5 w D");
    ratebook("--db other.db init --rules club-elo --federation GRE");
    ratebook("--db other.db import out.trf");
    assert_string_equal(ratebook("--db other.db event 1 --format csv"),
                        ratebook("event 1 --format csv"));
    assert_string_equal(ratebook("--db other.db event 1 --format trf"), trf);
    ratebook("import out.trf");
    assert_column(ratebook("events --format csv"), "games", "4");
}

TEST(games_without_rounds_are_given_some)
{
    close_harbour();
    write_file("blitz.csv", "event,date,white,black,result\nBlitz,2024-03-01,1,9,1-0\n"
                            "Blitz,2024-03-01,1,9,1-0\nBlitz,2024-03-01,10,9,1/2-1/2\n");
    ratebook("import blitz.csv");
    ratebook("event blitz --format trf --ids book -o out.trf");
    ratebook("--db other.db init --rules club-elo");
    ratebook("--db other.db takeover opening.csv --period 2023-12");
    ratebook("--db other.db import out.trf --ids book");
    const char *csv = ratebook("--db other.db games 9 --format csv");
    assert_column(csv, "round", "1 2 3");
    assert_column(csv, "opponent_id", "1 1 10");
    assert_column(csv, "score", "0.0 0.0 0.5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(each_list_comes_back_with_the_same_players_and_ratings),
        SCENARIO(fides_layout_has_its_columns),
        SCENARIO(vegas_and_iccfs_layouts_have_their_cells),
        SCENARIO(a_name_like_a_formula_stays_text),
        SCENARIO(a_trf_has_the_standards_columns),
        SCENARIO(a_trf_comes_back_with_its_byes_forfeits_and_ratings),
        SCENARIO(games_without_rounds_are_given_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
