/* A small Greek book of made-up players, for the tests of corrections and appeals.
 *
 * Players 1 to 6 are taken over at 1700, so K is 25 and a win is worth 12.5; 7 is unrated.
 * 2002, Spring Open: 1 loses to 2 and beats 3, which gives 1700, 1715 and 1690.
 * 2003, League: 2 draws ten games with 4. P(15) is 0.52, which gives 1710 and 1705. */
#ifndef RATEBOOK_TESTS_SMALL_BOOK_H
#define RATEBOOK_TESTS_SMALL_BOOK_H

#include "base/text.h"
#include "support/scenario.h"

#define TYPO "--cause data-entry --reason typo"

/* A Swiss event in which `player` has that result against each of the opponents, a digit each. */
static inline void write_games(const char *path, const char *event, const char *date, int player,
                               const char *opponents, const char *result)
{
    struct buffer csv = {.arena = test_arena};
    buffer_add_text(&csv, "event,date,system,round,white,black,result\n");
    for (size_t i = 0; opponents[i]; i++)
        buffer_format(&csv, "%s,%s,swiss,%zu,%d,%c,%s\n", event, date, i + 1, player, opponents[i],
                      result);
    write_file(path, buffer_text(&csv));
}

/* Up to the reports of 2002. */
static inline void start_small_book(void)
{
    write_file("2001.csv", "id,name,rating,club\n1,\"Dimou, Anna\",1700,Meltemi\n"
                           "2,\"Petrou, Nikos\",1700,\n3,\"Vlachos, Ilias\",1700,\n"
                           "4,\"Kokkini, Zoe\",1700,\n5,\"Rallis, Markos\",1700,\n"
                           "6,\"Sarri, Thalia\",1700,\n7,\"Galanos, Fotis\",,\n");
    write_file("spring.csv", "event,date,system,round,white,black,result\n"
                             "Spring Open,2002-04-06,swiss,1,1,2,0-1\n"
                             "Spring Open,2002-04-07,swiss,2,1,3,1-0\n");
    ratebook("init --rules eso-2003");
    ratebook("takeover 2001.csv --period 2001");
    ratebook("import spring.csv");
}

/* Both years closed. */
static inline void make_small_book(void)
{
    start_small_book();
    ratebook("close 2002 --published 2003-02-01");
    write_games("league.csv", "League", "2003-11-02", 2, "4444444444", "1/2-1/2");
    ratebook("import league.csv");
    ratebook("close 2003 --published 2004-02-01");
}

static inline void assert_rated(const char *edition, const char *id, const char *rating)
{
    assert_string_equal(listed_rating(edition, id), rating);
}

#endif
