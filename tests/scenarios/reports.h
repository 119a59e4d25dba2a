/* Small reports of made-up players, for the scenarios of importing and closing. */
#ifndef RATEBOOK_TESTS_SCENARIOS_REPORTS_H
#define RATEBOOK_TESTS_SCENARIOS_REPORTS_H

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/scenario.h"

#define GAMES "event,date,white,black,result\n"
#define ROUNDS "event,date,round,white,black,result\n"

/* Their book IDs are 1 to 8. */
static const char *const made_up_names[] = {"Alder, Nora",   "Birch, Tomas",  "Cedar, Ilse",
                                            "Dunlin, Oskar", "Egret, Paula",  "Fulmar, Quentin",
                                            "Gannet, Rosa",  "Heron, Stavros"};

/* A book in which the eight are taken over at 1800, with 50 games each. */
static inline void start_book(const char *rules, const char *period)
{
    const char *list = "id,name,rating,games\n";
    for (size_t i = 0; i < COUNT_OF(made_up_names); i++)
        list = FORMAT("%s%zu,\"%s\",1800,50\n", list, i + 1, made_up_names[i]);
    write_file("list.csv", list);
    ratebook("init --rules %s", rules);
    ratebook("takeover list.csv --period %s", period);
}

/* Imports `text` as games.csv, and gives what the program says. */
static inline const char *import_games(const char *text, const char *options)
{
    write_file("games.csv", text);
    return ratebook_says("import games.csv %s", options);
}

static inline const char *refuse_games(const char *text, const char *options)
{
    write_file("games.csv", text);
    return ratebook_refuses("import games.csv %s", options);
}

/* Writes a TRF of the event Open, with the players whom `rounds` names, each rated 1800. In
 * "1>2 3=4|2<3 1*4" a bar parts the rounds, and the signs are a win, a draw, a loss and no result
 * yet. `records` has its dates and any other headers. */
static inline void write_trf(const char *path, const char *records, const char *rounds)
{
    const char *text = FORMAT("012 Open\n%s", records);
    for (int player = 1; player <= (int)COUNT_OF(made_up_names); player++) {
        const char *cells = "";
        const char *cell = "";
        int half_points = 0;
        for (const char *game = rounds; game; game = game[3] ? game + 4 : NULL) {
            bool white = game[0] - '0' == player;
            if (white || game[2] - '0' == player) {
                int score = game[1] == '=' ? 1 : (game[1] == '>') == white ? 2 : 0;
                half_points += game[1] == '*' ? 0 : score;
                cell = FORMAT("     %c %c %c", game[white ? 2 : 0], white ? 'w' : 'b',
                              game[1] == '*' ? ' ' : "0=1"[score]);
            }
            if (game[3] != ' ') {
                cells = FORMAT("%s%-10s", cells, cell);
                cell = "";
            }
        }
        if (strchr(rounds, '0' + player))
            text =
                FORMAT("%s001 %4d      %-33s 1800 %26s %2d.%d     %s\n", text, player,
                       made_up_names[player - 1], "", half_points / 2, half_points % 2 * 5, cells);
    }
    write_file(path, text);
}

#define IN_MARCH "042 2024/03/09\n052 2024/03/10\n"
#define ROUND_ROBIN "1>2 3=4|2<3 4<1|1=3 2>4"

static inline long column_sum(const char *csv, const char *column)
{
    long sum = 0;
    for (size_t row = 0; row < csv_rows(csv); row++)
        sum += strtol(csv_cell(csv, row, column), NULL, 10);
    return sum;
}

/* The book's events as "name:games", parted by spaces. */
static inline const char *event_games(void)
{
    const char *events = ratebook("events --format csv");
    const char *text = "";
    for (size_t row = 0; row < csv_rows(events); row++)
        text = FORMAT("%s%s%s:%s", text, row > 0 ? " " : "", csv_cell(events, row, "event"),
                      csv_cell(events, row, "games"));
    return text;
}

/* The periods in which games of the player were rated, as "period:games", parted by spaces. */
static inline const char *rated_games(const char *player)
{
    const char *history = ratebook("history %s --format csv", player);
    const char *text = "";
    for (size_t row = 0; row < csv_rows(history); row++)
        if (strtol(csv_cell(history, row, "period_games"), NULL, 10) > 0)
            text = FORMAT("%s%s%s:%s", text, *text ? " " : "", csv_cell(history, row, "period"),
                          csv_cell(history, row, "period_games"));
    return text;
}

#endif
