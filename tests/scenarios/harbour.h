/* A made-up club of four under plain Elo with K = 32, and its arithmetic by FIDE's table.
 *
 *                   1        9       10      007
 *   2023-12      1700     1600     1600     1500
 *   1 beats 007  +7.68                      -7.68   D = 200, P = 0.76
 *   9 draws 10            0        0                D = 0
 *   9 beats 1   -20.48  +20.48                      D = 100, P = 0.64
 *   2024-01      1687     1620     1600     1492
 *   1 draws 9    -2.88   +2.88                      D = 67, P = 0.59
 *   007 beats 10                  -20.80   +20.80   D = 108, P = 0.65
 *   2024-02      1684     1623     1579     1513
 */
#ifndef RATEBOOK_TESTS_HARBOUR_H
#define RATEBOOK_TESTS_HARBOUR_H

#include "base/text.h"
#include "support/scenario.h"

#define HARBOUR_PLAYERS                                                    \
    "id,name,federation,sex,birth,club,title,fide_id,rating,games\n"       \
    "10,\"Гамма, Глеб\",BUL,m,1990,Harbour,,,1600,40\n"           \
    "1,\"Alpha, Ann\",GRE,f,2008-05-17,Harbour,WFM,880000001,1700,40\n"    \
    "9,\"Βήτας, Βασίλης\",GRE,m,1960,Λιμάνι,,,1600,40\n" \
    "007,\"=Delta(); \"\"Dan\"\"\",,,,,,,1500,40\n"

#define HARBOUR_GAMES                         \
    "event,date,round,white,black,result\n"   \
    "Winter Open,2024-01-06,1,1,007,1-0\n"    \
    "Winter Open,2024-01-06,1,9,10,1/2-1/2\n" \
    "Winter Open,2024-01-07,2,9,1,1-0\n"      \
    "Winter Open,2024-01-07,2,007,10,-+\n"    \
    "Ladder,2024-02-03,,1,9,1/2-1/2\n"        \
    "Ladder,2024-02-03,,10,007,0-1\n"

/* The book with all its games, and no period closed. */
static inline void open_harbour(void)
{
    write_file("opening.csv", HARBOUR_PLAYERS);
    write_file("games.csv", HARBOUR_GAMES);
    ratebook("init --rules club-elo");
    ratebook("takeover opening.csv --period 2023-12");
    ratebook("import games.csv");
}

static inline void close_harbour(void)
{
    open_harbour();
    ratebook("close 2024-01 --published 2024-02-01");
    ratebook("close 2024-02 --published 2024-03-01");
}

/* Ann drew the second round after all: +7.68 - 4.48 makes her 1703, and 9 is 1604. */
static inline void correct_harbour(void)
{
    ratebook("correct result 1 9 1 1/2-1/2 --cause data-entry --reason 'the scoresheet'");
}

/* One column of CSV, with a space between its cells. */
static inline const char *column_of(const char *csv, const char *column)
{
    struct buffer cells = {.arena = test_arena};
    for (size_t row = 0, rows = csv_rows(csv); row < rows; row++)
        buffer_format(&cells, "%s%s", row > 0 ? " " : "", csv_cell(csv, row, column));
    return buffer_text(&cells);
}

#define assert_column(csv, column, cells) assert_string_equal(column_of(csv, column), cells)

#endif
