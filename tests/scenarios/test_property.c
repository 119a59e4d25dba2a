/* A made-up federation lives through a random history of imports, closes, corrections and
 * republishing. Its book must end up like a new one that is given only the corrected facts.
 * SEEDS=N tries N histories for each rule set, from FIRST_SEED on, and STEPS=N sets their length.
 */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "rating/calendar.h"
#include "support/scenario.h"

enum {
    PLAYERS = 13,
    TWIN = PLAYERS, /* a second record of ORIGINAL */
    ORIGINAL = 3,
    TAKEN_OVER = 7, /* the first so many are on the taken-over list */
    PERIODS = 5,    /* the first is taken over */
    ENTRANTS = 5,
    GAMES = ENTRANTS * (ENTRANTS - 1), /* a double round robin */
    MOST_EVENTS = 24,
    APPEAL_ODDS = 4, /* one correction in so many comes through an appeal */
};

struct rule_set {
    const char *name;
    enum period_length length;
    const char *misreading; /* a sed command that changes a figure of its file */
    bool borrows;           /* from a standard list, which the book then has too */
    bool has_classes;
};

struct made_event {
    int list;
    day start;
    day end;
    int system;
    int class;
    int late_until; /* the period that rates it, if its report came late */
    bool withdrawn;
    int entrants[ENTRANTS];
    day dates[GAMES];
    const char *results[GAMES]; /* "void" for a game that is not in it */
};

struct facts {
    int taken[PLAYERS + 1];
    int outside[PLAYERS + 1];
    int birth[PLAYERS + 1];
    bool foreign[PLAYERS + 1];
    bool merged;
    bool misread; /* from the second period on */
    int event_count;
    struct made_event events[MOST_EVENTS];
};

static const char *const lists[] = {"main", "standard"};
static const char *const systems[] = {"swiss", "round-robin", "team"};
static const char *const classes[] = {"open", "higher", "master"};

static const struct rule_set *rules;
static struct period periods[PERIODS];
static struct facts facts;
static int closed; /* the last closed period */
static int appeals;
static uint64_t random_state;

struct printed {
    const char *command;
    const char *text;
};
static VECTOR(struct printed) first_printed;

static int list_count(void)
{
    return rules->borrows ? 2 : 1;
}

static int roll(int sides)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (int)((random_state >> 33) % (uint64_t)sides);
}

static const char *any_result(void)
{
    static const char *const played[] = {"1-0", "0-1", "1/2-1/2"};
    static const char *const others[] = {"+-", "-+", "--", "void"};
    return roll(10) > 0 ? played[roll(3)] : others[roll(4)];
}

static int white_of(const struct made_event *event, int game)
{
    return event->entrants[game % ENTRANTS];
}

static int black_of(const struct made_event *event, int game)
{
    return event->entrants[(game % ENTRANTS + 1 + game / ENTRANTS) % ENTRANTS];
}

static int as_merged(int player)
{
    return player == TWIN ? ORIGINAL : player;
}

static int someone_not_in(const struct made_event *event)
{
    for (;;) {
        /* A report that comes while the two are merged stays with the survivor for good. */
        int player = 1 + roll(PLAYERS - facts.merged);
        bool in = false;
        for (int i = 0; i < ENTRANTS; i++)
            in |= as_merged(event->entrants[i]) == as_merged(player);
        if (!in)
            return player;
    }
}

/* Gives the options that import it. With `mend`, it names the survivor of a merger. */
static const char *write_report(int number, const struct made_event *event, bool mend)
{
    struct buffer csv = {.arena = test_arena};
    buffer_add_text(&csv, "round,date,white,black,result\n");
    for (int game = 0; game < GAMES; game++)
        if (!text_equal(event->results[game], "void"))
            buffer_format(&csv, "%d,%s,%d,%d,%s\n", game + 1, day_text(event->dates[game]).text,
                          mend ? as_merged(white_of(event, game)) : white_of(event, game),
                          mend ? as_merged(black_of(event, game)) : black_of(event, game),
                          event->results[game]);
    write_file(FORMAT("%d.csv", number), buffer_text(&csv));
    return FORMAT("%d.csv --list %s --event 'Event %c' --start %s --end %s --system %s %s %s",
                  number, lists[event->list], 'A' + number, day_text(event->start).text,
                  day_text(event->end).text, systems[event->system],
                  rules->has_classes ? "--class" : "",
                  rules->has_classes ? classes[event->class] : "");
}

static const char *adopt_command(void)
{
    return FORMAT("rules adopt %s --list main --from %s",
                  facts.misread ? "misread.yaml" : rules->name, periods[2].name);
}

static void start_book(void)
{
    struct buffer players = {.arena = test_arena};
    struct buffer outside = {.arena = test_arena};
    struct buffer taken[] = {{.arena = test_arena}, {.arena = test_arena}};
    for (int player = 1; player <= PLAYERS; player++) {
        buffer_format(&players, "%d,Made-up %c,%s,%d\n", player, 'A' + player,
                      facts.foreign[player] ? "BUL" : "GRE", facts.birth[player]);
        if (facts.outside[player])
            buffer_format(&outside, "%d,%d\n", player, facts.outside[player]);
        if (player <= TAKEN_OVER)
            buffer_format(&taken[0], "%d,Made-up %c,%d,%d\n", player, 'A' + player,
                          facts.taken[player], 6 * player + 6);
        if (player > TAKEN_OVER - 3 && player < TWIN - 1)
            buffer_format(&taken[1], "%d,Made-up %c,%d,40\n", player, 'A' + player,
                          1700 + 20 * player);
    }
    write_file("players.csv", FORMAT("id,name,federation,birth\n%s", buffer_text(&players)));
    write_file("outside.csv", FORMAT("id,rating\n%s", buffer_text(&outside)));
    for (int list = list_count() - 1; list >= 0; list--)
        ratebook("init --list %s --rules %s --federation GRE", lists[list],
                 list ? "fide-2024" : rules->name);
    ratebook("players import players.csv");
    ratebook("outside import outside.csv --date %s", day_text(periods[0].first).text);
    for (int list = list_count() - 1; list >= 0; list--) {
        write_file("taken.csv", FORMAT("id,name,rating,games\n%s", buffer_text(&taken[list])));
        ratebook("takeover taken.csv --list %s --period %s", lists[list], periods[0].name);
    }
}

/* Keeps what each edition prints when it is first seen. */
static void read_new_editions(void)
{
    for (int list = 0; list < list_count(); list++) {
        const char *editions = ratebook("editions --list %s --format csv", lists[list]);
        for (size_t row = 0; row < csv_rows(editions); row++) {
            const char *command = FORMAT("list %s --list %s --format csv",
                                         csv_cell(editions, row, "edition"), lists[list]);
            size_t i = 0;
            while (i < first_printed.count && !text_equal(first_printed.items[i].command, command))
                i++;
            if (i == first_printed.count)
                PUSH(test_arena, &first_printed,
                     (struct printed){command, ratebook("%s", command)});
        }
    }
}

static void republish(void)
{
    ratebook("republish");
    read_new_editions();
}

static void close_next_period(void)
{
    republish();
    closed++;
    for (int list = list_count() - 1; list >= 0; list--)
        ratebook("close %s --list %s --anyway", periods[closed].name, lists[list]);
    read_new_editions();
}

static void correct(const char *command)
{
    ratebook("%s --cause data-entry --reason test", command);
}

/* For a correction that is sure to change something. */
static void correct_or_appeal(const char *command)
{
    if (closed == 0 || roll(APPEAL_ODDS) > 0) {
        correct(command);
        return;
    }
    ratebook("appeal open %d %s --list main --filed 2026-01-01 --claim test", 1 + roll(PLAYERS),
             periods[1 + roll(closed)].name);
    correct(FORMAT("%s --appeal %d", command, ++appeals));
    ratebook("appeal decide %d --uphold --reason test", appeals);
}

static void import_new_event(void)
{
    int number = facts.event_count++;
    struct made_event *event = &facts.events[number];
    int period = roll(3) > 0 ? MIN(closed + 1, PERIODS - 1) : 1 + roll(PERIODS - 1);
    int days = periods[period].last - periods[period].first;
    *event = (struct made_event){.list = roll(list_count()), .system = roll(3), .class = roll(3)};
    event->end = periods[period].first + 1 + roll(days);
    event->start = event->end - roll(days);
    event->start = MAX(event->start, periods[1].first);
    for (int i = 0; i < ENTRANTS; i++)
        event->entrants[i] = someone_not_in(event);
    for (int game = 0; game < GAMES; game++) {
        event->dates[game] = event->start + roll(event->end - event->start + 1);
        event->results[game] = game < ENTRANTS ? "1/2-1/2" : any_result();
    }
    const char *import = FORMAT("import %s", write_report(number, event, false));
    if (period <= closed && closed + 1 < PERIODS && roll(2)) {
        event->late_until = closed + 1;
        ratebook("%s --late", import);
    } else {
        correct_or_appeal(import);
    }
}

enum aspect {
    RESULT,
    HEAD,
    ENTRANT,
    WITHDRAWAL,
    REPLACEMENT,
    TAKEN,
    OUTSIDE,
    PROFILE,
    MERGER,
    RULES,
    ASPECTS
};

struct target {
    enum aspect aspect;
    int event;
    int game;
    int player;
};

static const char *another_result(const char *old)
{
    const char *result = old;
    while (text_equal(result, old))
        result = any_result();
    return result;
}

static void alter(struct facts *f, struct target t)
{
    struct made_event *event = &f->events[t.event];
    if (t.aspect == RESULT || t.aspect == REPLACEMENT)
        event->results[t.game] = another_result(event->results[t.game]);
    for (int game = ENTRANTS; t.aspect == REPLACEMENT && game < GAMES; game++)
        if (game != t.game && roll(3) == 0)
            event->results[game] = any_result();
    if (t.aspect == HEAD) {
        event->system = (event->system + 1) % 3;
        event->class = roll(3);
        event->start -= roll(20);
        event->end += roll(periods[1].last - periods[1].first);
    }
    if (t.aspect == ENTRANT)
        event->entrants[0] = someone_not_in(event);
    if (t.aspect == TAKEN)
        f->taken[1 + t.player % TAKEN_OVER] += 5 + 5 * roll(30);
    if (t.aspect == OUTSIDE)
        f->outside[t.player] = f->outside[t.player] ? 0 : 1500 + roll(700);
    if (t.aspect == PROFILE) {
        f->foreign[t.player] ^= true;
        f->birth[t.player] = 1995 + roll(20);
    }
    event->withdrawn ^= t.aspect == WITHDRAWAL;
    f->merged ^= t.aspect == MERGER;
    f->misread ^= t.aspect == RULES;
}

/* The command that takes the book from `old` to the facts, which differ only in the target. */
static const char *command_for(const struct facts *old, struct target t)
{
    const struct made_event *event = &facts.events[t.event];
    int taken = 1 + t.player % TAKEN_OVER;
    switch (t.aspect) {
    case RESULT:
        return FORMAT("correct result %d %d %d %s --round %d", t.event + 1, white_of(event, t.game),
                      black_of(event, t.game), event->results[t.game], t.game + 1);
    case HEAD:
        return FORMAT("correct event %d --start %s --end %s --system %s %s %s", t.event + 1,
                      day_text(event->start).text, day_text(event->end).text,
                      systems[event->system], rules->has_classes ? "--class" : "",
                      rules->has_classes ? classes[event->class] : "");
    case ENTRANT:
        return FORMAT("correct player %d --event %d --is %d", old->events[t.event].entrants[0],
                      t.event + 1, event->entrants[0]);
    case WITHDRAWAL:
        return FORMAT("withdraw %d %s", t.event + 1, event->withdrawn ? "" : "--undo");
    case REPLACEMENT:
        return FORMAT("import --replace %s", write_report(t.event, event, false));
    case TAKEN:
        return FORMAT("correct rating %d %d --list main --period %s", taken, facts.taken[taken],
                      periods[0].name);
    case OUTSIDE:
        return FORMAT("correct rating %d %d --list main --date %s", t.player,
                      facts.outside[t.player], day_text(periods[0].first).text);
    case PROFILE:
        return FORMAT("correct player %d --federation %s --birth %d", t.player,
                      facts.foreign[t.player] ? "BUL" : "GRE", facts.birth[t.player]);
    case MERGER:
        return facts.merged ? FORMAT("players merge %d %d", TWIN, ORIGINAL)
                            : FORMAT("players unmerge %d", TWIN);
    default:
        return adopt_command();
    }
}

/* While the two records are one, the book can't be told which of them an entrant is. */
static bool names_twin(const struct made_event *event)
{
    bool named = false;
    for (int i = 0; i < ENTRANTS; i++)
        named |= event->entrants[i] == TWIN;
    return named && facts.merged;
}

static void correct_something(void)
{
    struct target t = {.aspect = (enum aspect)roll(ASPECTS)};
    t.event = roll(facts.event_count);
    t.game = ENTRANTS + roll(GAMES - ENTRANTS);
    t.player = 1 + roll(PLAYERS - 1);
    struct facts old = facts;
    struct facts new = facts;
    const struct made_event *event = &old.events[t.event];
    t.aspect = event->withdrawn && t.aspect <= REPLACEMENT ? WITHDRAWAL : t.aspect;
    t.aspect =
        t.aspect == RESULT && text_equal(event->results[t.game], "void") ? REPLACEMENT : t.aspect;
    alter(&new, t);
    if (t.aspect == ENTRANT && (names_twin(event) || names_twin(&new.events[t.event])))
        return;
    facts = new;
    (t.aspect == MERGER ? correct : correct_or_appeal)(command_for(&old, t));
    if (roll(3) > 0)
        return;
    if (roll(2))
        republish();
    facts = old;
    correct(command_for(&new, t));
}

static void live_a_history(void)
{
    facts = (struct facts){0};
    first_printed.count = 0;
    closed = appeals = 0;
    for (int player = 1; player <= PLAYERS; player++) {
        facts.taken[player] = 1450 + 5 * roll(190);
        facts.birth[player] = 1995 + roll(20);
    }
    facts.foreign[PLAYERS - 1] = true;
    facts.outside[PLAYERS - 1] = 2100;
    facts.outside[PLAYERS - 2] = 1850;
    start_book();
    int steps = MAX(atoi(text_or(getenv("STEPS"), "28")), PERIODS);
    for (int step = 1; step <= steps; step++) {
        if (step % (steps / PERIODS) == 0 && closed + 1 < PERIODS)
            close_next_period();
        else if (step < 3 || (roll(5) < 2 && facts.event_count < MOST_EVENTS))
            import_new_event();
        else if (roll(8) == 0)
            republish();
        else
            correct_something();
    }
    republish();
}

static void build_new_book(void)
{
    setenv("RATEBOOK_DB", "new.db", 1);
    start_book();
    if (facts.misread)
        ratebook("%s", adopt_command());
    for (int i = 0; i < facts.event_count; i++) {
        const struct made_event *event = &facts.events[i];
        day received = event->late_until ? periods[event->late_until].last - 10 : NO_DAY;
        if (!event->withdrawn)
            ratebook("import %s %s %s", write_report(i, event, facts.merged),
                     received ? "--received" : "", day_text(received).text);
    }
    for (int list = list_count() - 1; list >= 0; list--)
        ratebook("close %s --list %s --anyway", periods[closed].name, lists[list]);
    unsetenv("RATEBOOK_DB");
}

/* A corrected federation alone is no reason for a new edition, so that column may differ. */
static const char *figures(const char *list)
{
    static const char *const columns[] = {"rank",   "id",       "rating",       "change",   "games",
                                          "status", "inactive", "period_games", "deviation"};
    struct buffer text = {.arena = test_arena};
    for (size_t row = 0; row < csv_rows(list); row++)
        for (size_t i = 0; i < COUNT_OF(columns); i++)
            buffer_format(&text, "%s%s", csv_cell(list, row, columns[i]),
                          i + 1 < COUNT_OF(columns) ? "," : "\n");
    return buffer_text(&text);
}

/* `diff` has a row for just those whom the two lists rate differently, and each has a cause. */
static void check_diff(const char *period)
{
    const char *diff = ratebook("diff %s.1 %s --list main --format csv", period, period);
    const char *old = ratebook("list %s.1 --list main --format csv", period);
    const char *new = ratebook("list %s --list main --format csv", period);
    assert_lacks(diff, "recalculated");
    for (int player = 1; player <= PLAYERS; player++) {
        const char *id = FORMAT("%d", player);
        int before = atoi(csv_lookup(old, "id", id, "rating"));
        int after = atoi(csv_lookup(new, "id", id, "rating"));
        assert_int_equal(atoi(csv_lookup(diff, "id", id, "before")), before != after ? before : 0);
        assert_int_equal(atoi(csv_lookup(diff, "id", id, "after")), before != after ? after : 0);
    }
}

static void check_book(void)
{
    for (int period = 0; period <= closed; period++) {
        for (int list = 0; list < list_count(); list++) {
            const char *command =
                FORMAT("list %s --list %s --format csv", periods[period].name, lists[list]);
            assert_string_equal(figures(ratebook("%s", command)),
                                figures(ratebook("%s --db new.db", command)));
        }
        check_diff(periods[period].name);
    }
    for (size_t i = 0; i < first_printed.count; i++)
        assert_string_equal(ratebook("%s", first_printed.items[i].command),
                            first_printed.items[i].text);
    for (int player = 1; player <= PLAYERS; player++) {
        const char *period = periods[1 + roll(closed)].name;
        ratebook("bundle %d %s%s --list main -o bundle.json", player, period, roll(2) ? ".1" : "");
        ratebook("reproduce bundle.json");
    }
    ratebook("verify");
}

static void try_rule_set(struct rule_set set)
{
    rules = &set;
    day first = day_of(set.length == PERIOD_MONTH ? 2025 : 2015, 1, 1);
    for (int i = 0; i < PERIODS; i++)
        periods[i] = period_containing(set.length, i ? periods[i - 1].last + 1 : first);
    const char *file = project_path(FORMAT("config/%s.yaml", set.name));
    assert_int_equal(
        shell("sed '%s' '%s' >misread.yaml; cmp misread.yaml '%s'", set.misreading, file, file)
            .status,
        1);
    int seed = atoi(text_or(getenv("FIRST_SEED"), "1"));
    for (int left = atoi(text_or(getenv("SEEDS"), "1")); left > 0; left--, seed++) {
        print_message("seed %d\n", seed);
        random_state = (uint64_t)seed * 1000 + strlen(set.name);
        shell_ok("rm -f *.db");
        live_a_history();
        build_new_book();
        check_book();
    }
}

TEST(a_corrected_eso_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"eso-2003", PERIOD_YEAR, "s/k: 25/k: 30/", false, false});
}

TEST(a_corrected_iccf_book_equals_a_new_one)
{
    try_rule_set(
        (struct rule_set){"iccf-2001", PERIOD_HALF_YEAR, "s/base: 70/base: 65/", false, true});
}

TEST(a_corrected_fide_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"fide-2024", PERIOD_MONTH, "s/k: 20/k: 25/", false, false});
}

TEST(a_corrected_rapid_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"fide-2024-rapid", PERIOD_MONTH, "s/k: 20/k: 25/", true, false});
}

TEST(a_corrected_blitz_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"fide-2024-blitz", PERIOD_MONTH, "s/k: 40/k: 30/", true, false});
}

TEST(a_corrected_glicko_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"glicko-2", PERIOD_MONTH, "s/: 350/: 300/", false, false});
}

TEST(a_corrected_club_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"club-elo", PERIOD_MONTH, "s/k: 32/k: 24/", false, false});
}

TEST(a_corrected_irish_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"icu", PERIOD_MONTH, "s/k: 40/k: 36/", false, false});
}

TEST(a_corrected_us_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"us-chess", PERIOD_MONTH, "s/b: 10/b: 4/", false, false});
}

TEST(a_corrected_ladder_book_equals_a_new_one)
{
    try_rule_set((struct rule_set){"club-ladder", PERIOD_MONTH, "s/k: 32/k: 24/", false, false});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(a_corrected_eso_book_equals_a_new_one),
        SCENARIO(a_corrected_iccf_book_equals_a_new_one),
        SCENARIO(a_corrected_fide_book_equals_a_new_one),
        SCENARIO(a_corrected_rapid_book_equals_a_new_one),
        SCENARIO(a_corrected_blitz_book_equals_a_new_one),
        SCENARIO(a_corrected_glicko_book_equals_a_new_one),
        SCENARIO(a_corrected_club_book_equals_a_new_one),
        SCENARIO(a_corrected_irish_book_equals_a_new_one),
        SCENARIO(a_corrected_us_book_equals_a_new_one),
        SCENARIO(a_corrected_ladder_book_equals_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
