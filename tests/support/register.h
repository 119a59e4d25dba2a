/* What the scenarios about the register share. All their players are made up. */
#ifndef RATEBOOK_TESTS_REGISTER_H
#define RATEBOOK_TESTS_REGISTER_H

#include <string.h>

#include "support/scenario.h"

/* A book under the Greek rules, with a list for 2001 of these players. */
static inline void open_book(void)
{
    write_file("list.csv", "id,name,rating,games,birth,fide_id,club\n"
                           "1,\"Dimou, Anna\",1800,50,1980-03-14,4200011,Kydon\n"
                           "2,\"Karalis, Petros\",1700,50,1975,,Kydon\n"
                           "3,\"Χατζηδάκης, Ευάγγελος\",1600,50,1990,,\n"
                           "4,\"Vlachos, Nikos\",1500,50,1960,,\n"
                           "5,\"Vlachos, Nikos\",1400,50,1992,,\n"
                           "6,\"Søndergård, Zoë\",1900,50,,,\n");
    ratebook("init --rules eso-2003");
    ratebook("takeover list.csv --period 2001");
}

/* Writes games.csv, an event of 2002 with these rows of white, black and result. */
static inline void write_games(const char *event, const char *rows)
{
    const char *text = "event,date,white,black,result\n";
    for (; *rows; rows = strchr(rows, '\n') + 1)
        text = FORMAT("%s%s,2002-03-10,%.*s\n", text, event, (int)strcspn(rows, "\n"), rows);
    write_file("games.csv", text);
}

/* The IDs of an event's entrants as they were stored, in order of text: "1 2 N1". */
static inline const char *entrants(int event)
{
    return sql(FORMAT("SELECT group_concat(id, ' ') FROM (SELECT id FROM entrant_facts JOIN people "
                      "USING (player) WHERE event = %d ORDER BY id)",
                      event));
}

static inline const char *shown(const char *player, const char *column)
{
    return csv_cell(ratebook("players show '%s' --format csv", player), 0, column);
}

static inline size_t register_size(void)
{
    return csv_rows(ratebook("players find '' --format csv"));
}

#endif
