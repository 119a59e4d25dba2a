/* A made-up federation's officer gives random commands of every kind, in a book of two lists. After
 * each the book must verify, keep its old editions, and say the same in every place.
 * SEEDS=N tries N sequences from FIRST_SEED on, and STEPS=N makes each longer. With THOROUGH=1, as
 * in `make stress`, each row of each edition is listed, explained and reproduced after each step.
 * Otherwise the new editions and one more are listed, and a row of each new one is explained. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rating/calendar.h"
#include "support/scenario.h"

#define GROUNDS "--cause data-entry --reason 'the sheet'"
#define ONE_OF(array) ((array)[roll((int)COUNT_OF(array))])

enum {
    PLAYERS = 10,
    TAKEN_OVER = 6,
    LISTS = 2,
};

struct federation {
    enum period_length length;
    const char *rules[LISTS];
    const char *later_rules[4]; /* with periods of the same length */
};

static const char *const lists[LISTS] = {"standard", "second"};
static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "1-0", "0-1", "+-", "1/2-0"};

static struct federation federation;
static uint64_t random_state;
static int closed[LISTS]; /* the last closed period; 0 is the one that was taken over */
static int serial;

struct seen_edition {
    const char *list;
    const char *name;
    const char *figures; /* as the view first gave them */
};
static VECTOR(struct seen_edition) seen;

static int roll(int limit)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random_state >> 33) % (uint64_t)limit);
}

static int any_player(void)
{
    return 1 + roll(PLAYERS);
}

static struct period period_at(int index)
{
    struct period period = period_containing(federation.length, day_of(1990, 1, 1));
    while (index-- > 0)
        period = period_containing(federation.length, period.last + 1);
    return period;
}

static day day_in(int index)
{
    struct period period = period_at(index);
    return roll(3) ? period.first + roll(period.last - period.first) : period.last - roll(2);
}

/* Runs a command that the book's state may rule out. A refusal must leave the book as it was, and
 * be for a cause of the officer's. */
static bool attempt(int list, const char *command)
{
    size_t size = 0;
    size_t size_after = 0;
    const char *before = read_whole_file("ratebook.db", &size);
    struct outcome outcome = shell("ratebook %s --list %s", command, lists[list]);
    if (getenv("SEEDS"))
        print_message("%d: %s --list %s\n", outcome.status, command, lists[list]);
    if (outcome.status == 0)
        return true;
    if (outcome.status != 1 || strstr(outcome.err, "fault") || strstr(outcome.err, "damaged") ||
        strstr(outcome.err, "Sanitizer"))
        fail_msg("ratebook %s: exit %d\n%s", command, outcome.status, outcome.err);
    const char *after = read_whole_file("ratebook.db", &size_after);
    assert_true(size == size_after && memcmp(before, after, size) == 0);
    return false;
}

/* The query's rows, of which one is picked; "" if there are none. */
static char *any_row(const char *query)
{
    char *rows = arena_text(test_arena, sql(query));
    int count = 0;
    for (const char *at = rows; (at = strchr(at, '\n')); at++)
        count++;
    for (int skip = count ? roll(count) : 0; skip > 0; skip--)
        next_field(&rows, '\n');
    return next_field(&rows, '\n');
}

/* Some events run through several periods, and some come too late for their own. */
static bool import_event(int list)
{
    bool late = closed[list] > 0 && roll(4) == 0;
    day when = day_in(late ? 1 + roll(closed[list]) : closed[list] + 1);
    struct period period = period_at(0);
    int gap = roll(3) ? 0 : (period.last - period.first) / 3;
    int first = roll(PLAYERS);
    int count = 4 + roll(3);
    struct buffer csv = {.arena = test_arena};
    buffer_add_text(&csv, "event,date,round,white,black,result\n");
    serial++;
    for (int round = 1; round < count; round++, when += gap)
        for (int i = 0; i + round < count; i++)
            buffer_format(&csv, "Event %d,%s,%d,%d,%d,%s\n", serial, day_text(when).text,
                          round * count + i, 1 + (first + i) % PLAYERS,
                          1 + (first + i + round) % PLAYERS, ONE_OF(results));
    write_file("event.csv", buffer_text(&csv));
    return attempt(list, FORMAT("import event.csv %s", !late ? "" : roll(2) ? "--late" : GROUNDS));
}

static bool republish(int list)
{
    return attempt(0, "republish") && attempt(list, "republish");
}

static bool close_period(int list)
{
    int last = closed[list] + 1 + (roll(4) == 0);
    bool done = republish(list) && attempt(list, FORMAT("close %s --anyway", period_at(last).name));
    closed[list] = done ? last : closed[list];
    return done;
}

static bool reopen(int list)
{
    bool done = closed[list] > 1 &&
                attempt(list, FORMAT("reopen %s --reason early", period_at(closed[list]).name));
    closed[list] -= done;
    return done;
}

static bool correct_result(int list)
{
    const char *game = any_row(FORMAT("SELECT number || ' ' || white_id || ' ' || black_id || "
                                      "' 0-1 --round ' || round FROM games WHERE list = '%s' "
                                      "AND result <> '0-1' ORDER BY 1",
                                      lists[list]));
    return *game && attempt(list, FORMAT("correct result %s " GROUNDS, game));
}

static bool appeal(int list)
{
    char *row = any_row(FORMAT("SELECT white_id, period, number || ' ' || white_id || ' ' || "
                               "black_id || ' 1-0 --round ' || round FROM rated_games "
                               "WHERE list = '%s' AND result = '0-1' ORDER BY 3",
                               lists[list]));
    const char *player = next_field(&row, '|');
    const char *period = next_field(&row, '|');
    if (!*row || !attempt(list, FORMAT("appeal open %s %s --filed 2026-01-01 --claim 'I won'",
                                       player, period)))
        return false;
    int number = atoi(sql("SELECT max(appeal) FROM appeal_facts"));
    return attempt(list, FORMAT("correct result %s --appeal %d " GROUNDS, row, number)) &&
           attempt(list, FORMAT("appeal decide %d %s --reason 'the card'", number,
                                roll(3) ? "--uphold" : "--reject"));
}

static bool withdraw(int list)
{
    const char *event =
        any_row(FORMAT("SELECT number FROM events WHERE list = '%s' ORDER BY 1", lists[list]));
    return *event && attempt(list, FORMAT("withdraw %s " GROUNDS, event));
}

static bool adopt_rules(int list)
{
    return attempt(list, FORMAT("rules adopt %s --from %s " GROUNDS, ONE_OF(federation.later_rules),
                                period_at(MAX(1, closed[list] + roll(2))).name));
}

static bool import_outside(int list)
{
    struct buffer csv = {.arena = test_arena};
    buffer_add_text(&csv, "id,rating\n");
    for (int player = TAKEN_OVER; player <= PLAYERS; player++)
        buffer_format(&csv, "%d,%d\n", player, 1600 + 100 * roll(2));
    write_file("outside.csv", buffer_text(&csv));
    return attempt(list, FORMAT("outside import outside.csv --date %s " GROUNDS,
                                day_text(day_in(roll(closed[list] + 2))).text));
}

/* Players far apart in number seldom meet. */
static bool merge(int list)
{
    int from = any_player();
    return attempt(list, FORMAT("players merge %d %d " GROUNDS, from,
                                roll(2) ? PLAYERS + 1 : 1 + (from + PLAYERS / 2 - 1) % PLAYERS));
}

static bool unmerge(int list)
{
    const char *id =
        any_row("SELECT id FROM mergers JOIN people ON player = record_key ORDER BY 1");
    return *id && attempt(list, FORMAT("players unmerge %s " GROUNDS, id));
}

static bool erase(int list)
{
    return attempt(list, FORMAT("players erase %d --yes", any_player()));
}

static bool edit_player(int list)
{
    static const char *const edits[] = {
        "players retire %d",
        "players retire %d --undo",
        "players edit %d --federation CYP",
        "players edit %d --member",
        "correct player %d --birth 1980 " GROUNDS,
        "correct player %d --federation GRE " GROUNDS,
    };
    int player = any_player();
    return attempt(list, roll(4) ? FORMAT(ONE_OF(edits), player)
                                 : FORMAT("players renumber %d R%d", player, ++serial));
}

static bool correct_rating(int list)
{
    return attempt(list, FORMAT("correct rating %d %d --period %s " GROUNDS, 1 + roll(TAKEN_OVER),
                                1500 + roll(600), period_at(0).name));
}

static bool (*const steps[])(int list) = {
    import_event,   import_event, import_event, import_event,   close_period,
    close_period,   close_period, republish,    reopen,         appeal,
    correct_result, withdraw,     adopt_rules,  import_outside, merge,
    unmerge,        erase,        edit_player,  edit_player,    correct_rating,
};

static void check_row(const char *list, const char *edition, const char *id, const char *rating)
{
    const char *result = *rating ? FORMAT("Rating = %s:", rating) : "No rating:";
    assert_contains(ratebook("explain %s %s --list %s", id, edition, list), result);
    if (text_starts_with(edition, period_at(0).name))
        return;
    ratebook("bundle %s %s --list %s -o bundle.json", id, edition, list);
    assert_contains(ratebook("reproduce bundle.json"), result);
}

static void check_edition(const struct seen_edition *edition, bool is_new)
{
    static const char *const columns[] = {"rating", "change", "games", "period_games"};
    const char *list = ratebook("list %s --list %s --format csv", edition->name, edition->list);
    const char *view = shell_ok("sqlite3 -csv -header ratebook.db \"SELECT * FROM all_ratings "
                                "WHERE list = '%s' AND edition = '%s' AND listed\"",
                                edition->list, edition->name);
    assert_int_equal(*view ? csv_rows(view) : 0, csv_rows(list));
    size_t picked = (size_t)roll((int)csv_rows(list) + 1);
    for (size_t row = 0; row < csv_rows(list); row++) {
        const char *id = csv_cell(list, row, "id");
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            assert_string_equal(csv_lookup(view, "id", id, columns[i]),
                                csv_cell(list, row, columns[i]));
        if (getenv("THOROUGH") || (is_new && row == picked))
            check_row(edition->list, edition->name, id, csv_cell(list, row, "rating"));
    }
}

static void check_editions(void)
{
    char *rows = arena_text(
        test_arena,
        sql("SELECT list, edition, group_concat(player_key || ':' || quote(rating) || ',' || "
            "quote(change) || ',' || games || ',' || period_games || ',' || listed, ' ') "
            "FROM (SELECT * FROM all_ratings ORDER BY edition_key, player_key) "
            "GROUP BY edition_key ORDER BY edition_key"));
    size_t known = seen.count;
    size_t picked = known ? (size_t)roll((int)known) : 0;
    size_t i = 0;
    for (char *row; *(row = next_field(&rows, '\n')); i++) {
        struct seen_edition edition = {.list = next_field(&row, '|')};
        edition.name = next_field(&row, '|');
        edition.figures = row;
        if (i >= known)
            PUSH(test_arena, &seen, edition);
        assert_string_equal(edition.figures, seen.items[i].figures);
        if (i >= known || i == picked || getenv("THOROUGH"))
            check_edition(&edition, i >= known);
    }
    assert_int_equal(i, seen.count);
}

/* `games` foretells each game's period in C, and the view has it from SQL. */
static void check_periods_of_games(int list)
{
    if (*sql("SELECT 1 FROM editions WHERE state = 'out of date'"))
        return;
    const char *id = any_row("SELECT id FROM players ORDER BY player_key");
    const char *games = ratebook("games %s --list %s --format csv", id, lists[list]);
    const char *rated =
        sql(FORMAT("SELECT '<' || number || ' ' || round || ' ' || period || '>' "
                   "FROM rated_games WHERE list = '%s' AND '%s' IN (white_id, black_id)",
                   lists[list], id));
    for (size_t row = 0; row < csv_rows(games); row++) {
        const char *period = csv_cell(games, row, "period");
        const char *game =
            FORMAT("<%s %s ", csv_cell(games, row, "number"), csv_cell(games, row, "round"));
        if (strcmp(period, period_at(closed[list]).name) > 0)
            assert_lacks(rated, game);
        else if (*period && strcmp(period, period_at(0).name) > 0)
            assert_contains(rated, FORMAT("%s%s>", game, period));
    }
}

static void check_book(int list)
{
    ratebook("verify");
    check_editions();
    check_periods_of_games(list);
    assert_string_equal(
        sql("SELECT number, round FROM rated_games GROUP BY 1, 2 HAVING count(*) > 1 "
            "AND NOT max(out_of_date);"
            "SELECT list FROM current_ratings GROUP BY list HAVING count(DISTINCT edition) > 1"),
        "");
}

static void start_book(void)
{
    struct buffer csv = {.arena = test_arena};
    buffer_add_text(&csv, "id,name,federation,rating,games\n");
    for (int player = 1; player <= PLAYERS + 1; player++)
        buffer_format(&csv, "%d,Madeup%d,GRE,%s\n", player, player,
                      player <= TAKEN_OVER ? FORMAT("%d,%d", 1450 + roll(900), 5 + roll(60)) : ",");
    write_file("players.csv", buffer_text(&csv));
    shell_ok("rm -f ratebook.db");
    seen.count = 0;
    for (int list = 0; list < LISTS; list++) {
        ratebook("init --rules %s --list %s --federation GRE", federation.rules[list], lists[list]);
        ratebook("takeover players.csv --period %s --list %s", period_at(0).name, lists[list]);
        closed[list] = 0;
    }
}

static void live(struct federation given)
{
    federation = given;
    int seed = atoi(text_or(getenv("FIRST_SEED"), "1"));
    int length = atoi(text_or(getenv("STEPS"), "40"));
    for (int left = atoi(text_or(getenv("SEEDS"), "1")); left > 0; left--, seed++) {
        print_message("seed %d\n", seed);
        random_state = (uint64_t)seed * 1000 + strlen(given.rules[1]);
        start_book();
        int done = 0;
        for (int step = 0; step < length; step++) {
            int list = roll(3) == 0;
            done += ONE_OF(steps)(list);
            check_book(list);
        }
        assert_true(done > length / 2);
    }
}

TEST(a_book_of_months_stays_whole_through_changes_of_method_and_calendar)
{
    live((struct federation){PERIOD_MONTH,
                             {"fide-2024", "fide-2024-rapid"},
                             {"club-elo", "fide-2024", "glicko-2", "icu"}});
}

TEST(a_book_rated_event_by_event_stays_whole)
{
    live((struct federation){PERIOD_MONTH,
                             {"us-chess", "club-ladder"},
                             {"icu", "us-chess", "club-ladder", "fide-2024"}});
}

TEST(a_book_of_years_stays_whole)
{
    shell_ok("sed 's/k: 25/k: 30/' '%s' >changed.yaml", project_path("config/eso-2003.yaml"));
    live((struct federation){PERIOD_YEAR,
                             {"eso-2003", "eso-2003"},
                             {"changed.yaml", "eso-2003", "changed.yaml", "eso-2003"}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_book_of_months_stays_whole_through_changes_of_method_and_calendar),
        SCENARIO(a_book_rated_event_by_event_stays_whole),
        SCENARIO(a_book_of_years_stays_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
