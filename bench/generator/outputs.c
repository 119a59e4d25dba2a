/* People and events in each format that Ratebook reads. */
#include "outputs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"

static const char *const results[] = {"0-1", "1/2-1/2", "1-0"};

/* The bytes that `text` takes when it is padded to `columns`. */
static int padded(const char *text, int columns)
{
    for (; *text; text++)
        columns += (*text & 0xC0) == 0x80;
    return columns;
}

static void list_line(const struct person *p)
{
    printf("%d,\"%s\",%s,%c,%d,%s CC,%s,%d,%d,%d\n", p->id, p->name, p->federation, p->sex,
           p->birth_year, town_of(p->town).name, p->title, p->fide_id, p->rating, p->games);
}

static void outside_line(const struct person *p)
{
    printf("%d,%d\n", p->id, p->strength);
}

static void fide_line(const struct person *p)
{
    printf("%-15d%-*s%s %c   %-29s%-6d%-4d%-3d%-6d%4s\n", p->fide_id, padded(p->name, 61), p->name,
           p->federation, p->sex, p->title, p->rating, 0, p->rating < 2400 ? 20 : 10, p->birth_year,
           "");
}

static void iccf_line(const struct person *p)
{
    printf("%d;%s;%s;%s;%d;%d;80;\n", p->id, p->federation, p->title, p->name, p->games, p->rating);
}

struct game {
    const struct event *event;
    int round; /* from 1 */
    const char *date;
    const struct person *white;
    const struct person *black;
    const char *result;
};

static void each_game(const struct event *event, void (*write)(const struct game *game))
{
    for (int round = 0; round < ROUNDS; round++) {
        struct day_text date = day_text(event->days[round]);
        for (int i = 0; i < event->count; i++) {
            const struct pairing *pairing = &event->entrants[i].rounds[round];
            if (pairing->white)
                write(&(struct game){event, round + 1, date.text, event->entrants[i].person,
                                     event->entrants[pairing->opponent].person,
                                     results[pairing->half_points]});
        }
    }
}

static void id_row(const struct game *g)
{
    printf("%s,%s,%d,%d,%d,%s\n", g->event->name, g->date, g->round, g->white->id, g->black->id,
           g->result);
}

static void dated_row(const struct game *g)
{
    printf("%s,", day_text(g->event->days[0]).text);
    id_row(g);
}

static void ladder_row(const struct game *g)
{
    printf("%s,%s,,%d,%d,%s\n", g->event->name, g->date, g->white->id, g->black->id, g->result);
}

static void name_row(const struct game *g)
{
    printf("%s,%s,%d,\"%s\",\"%s\",%s\n", g->event->name, g->date, g->round, g->white->name,
           g->black->name, g->result);
}

/* A legal game of 50 moves. Each game has the first 30, 40 or 50. */
static const char *const moves[] = {
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O O-O 7. Re1 a6\n"
    "8. Bb3 Ba7 9. h3 h6 10. Nbd2 Re8 11. Nf1 Be6 12. Bxe6 Rxe6 13. Be3 Bxe3\n"
    "14. Nxe3 d5 15. exd5 Nxd5 16. Nxd5 Qxd5 17. Qb3 Qxb3 18. axb3 Rd8 19. Rad1 f6\n"
    "20. Kf1 Kf7 21. Ke2 Red6 22. b4 Ne7 23. g3 Nf5 24. Nd2 Ke6 25. Nc4 R6d7\n"
    "26. Ra1 Nd6 27. Nxd6 Rxd6 28. Red1 f5 29. f3 g5 30. Ra5 b6",
    "\n31. Raa1 a5 32. bxa5 bxa5 33. Rxa5 Rb8 34. Rd2 Rdb6 35. Ra2 c5\n"
    "36. Ke3 h5 37. Rc2 Kd5 38. Ra5 Kd6 39. Ra2 g4 40. hxg4 hxg4",
    "\n41. fxg4 fxg4 42. Rf2 Ke6 43. Rf1 Rxb2 44. Rxb2 Rxb2 45. Ke4 Rc2\n"
    "46. Rf5 Rxc3 47. Rxe5+ Kd6 48. Rg5 c4 49. dxc4 Rxc4+ 50. Kf5 Rc3"};

static void pgn_date(const char *tag, day when)
{
    struct date date = date_of(when);
    printf("[%s \"%d.%02d.%02d\"]\n", tag, date.year, date.month, date.day);
}

static void pgn_game(const struct game *g)
{
    printf("[Event \"%s\"]\n[Site \"GRE\"]\n", g->event->name);
    pgn_date("Date", g->event->days[g->round - 1]);
    printf("[Round \"%d\"]\n[White \"%s\"]\n[Black \"%s\"]\n[Result \"%s\"]\n[WhiteElo \"%d\"]\n"
           "[BlackElo \"%d\"]\n[WhiteFideId \"%d\"]\n[BlackFideId \"%d\"]\n",
           g->round, g->white->name, g->black->name, g->result, g->white->rating, g->black->rating,
           g->white->fide_id, g->black->fide_id);
    pgn_date("EventDate", g->event->days[0]);
    putchar('\n');
    for (int i = 0; i <= (g->white->id + g->black->id) % (int)COUNT_OF(moves); i++)
        fputs(moves[i], stdout);
    printf(" %s\n\n", g->result);
}

static void id_rows(const struct event *event)
{
    each_game(event, id_row);
}

static void ladder_rows(const struct event *event)
{
    each_game(event, ladder_row);
}

static void dated_rows(const struct event *event)
{
    each_game(event, dated_row);
}

static void name_rows(const struct event *event)
{
    each_game(event, name_row);
}

static void pgn_games(const struct event *event)
{
    each_game(event, pgn_game);
}

static void trf_line(int number, const struct entrant *entrant)
{
    const struct person *p = entrant->person;
    int size = (int)text_fitting(p->name, 33);
    printf("001 %4d %c%3s %.*s%*s %4d %s %11d %d/00/00 %4.1f %4s", number,
           p->sex == 'F' ? 'w' : 'm', p->title, size, p->name,
           padded(p->name, 33) - padded(p->name + size, 0) - size, "", p->rating, p->federation,
           p->fide_id, p->birth_year, entrant->half_points / 2.0, "");
    for (int round = 0; round < ROUNDS; round++) {
        const struct pairing *pairing = &entrant->rounds[round];
        if (pairing->opponent == NOBODY)
            fputs("  0000 - Z", stdout);
        else
            printf("  %4d %c %c", pairing->opponent + 1, pairing->white ? 'w' : 'b',
                   "0=1"[pairing->half_points]);
    }
    putchar('\n');
}

static void trf_file(const struct event *event)
{
    char path[32];
    snprintf(path, sizeof path, "%07d.trf", event->number);
    if (!freopen(path, "w", stdout)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    struct date start = date_of(event->days[0]);
    struct date end = date_of(event->days[ROUNDS - 1]);
    printf("012 %s\n042 %d/%02d/%02d\n052 %d/%02d/%02d\n092 Individual: Swiss-System\n%-89s",
           event->name, start.year, start.month, start.day, end.year, end.month, end.day, "132");
    for (int round = 0; round < ROUNDS; round++) {
        struct date date = date_of(event->days[round]);
        printf("  %02d/%02d/%02d", date.year % 100, date.month, date.day);
    }
    putchar('\n');
    for (int i = 0; i < event->count; i++)
        trf_line(i + 1, &event->entrants[i]);
}

#define GAMES_HEADER "event,date,round,white,black,result\n"

const struct output outputs[] = {
    {"list", "the players with their ratings, as CSV",
     "id,name,federation,sex,birth,club,title,fide_id,rating,games\n", list_line, NULL},
    {"fide", "the same as FIDE's text list",
     "ID Number      Name                                                         Fed Sex Tit  "
     "WTit OTit           FOA SRtng SGm SK B-day Flag\n",
     fide_line, NULL},
    {"iccf", "the same as ICCF's list", "", iccf_line, NULL},
    {"outside", "outside ratings for them, as CSV", "id,rating\n", outside_line, NULL},
    {"csv", "the games as CSV, by book ID", GAMES_HEADER, NULL, id_rows},
    {"starts", "the same, with each event's start", "start," GAMES_HEADER, NULL, dated_rows},
    {"ladder", "the same as csv, with no rounds", GAMES_HEADER, NULL, ladder_rows},
    {"names", "the games as CSV, by name", GAMES_HEADER, NULL, name_rows},
    {"pgn", "the games as PGN, with moves", "", NULL, pgn_games},
    {"trf", "the games as TRF, a file for each event in the current folder", "", NULL, trf_file},
    {0},
};
