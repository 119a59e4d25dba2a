/* A command happens whole or not at all, whenever it is killed and whichever write fails.
 * `test_faults full [SEED]` is the full run. All players and games are made up. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"
#include "support/faults.h"

enum {
    MONTHS = 3,
    EVENT_PLAYERS = 20,
    ROUNDS = 7,
    MOST_TRIES_FOR_A_KILL = 20,
};

static struct {
    int players;
    int kills;  /* in each command */
    int stride; /* between the writes that are made to fail */
} plan = {.players = 100, .kills = 5, .stride = 16};

static unsigned short seed[3] = {1};

/* A command, with the book that it starts from in ../before.db. */
struct job {
    const char *words;
    const char *before; /* as book_content() gives them */
    const char *after;
    int64_t milliseconds;
};

static int random_below(int limit)
{
    return (int)(nrand48(seed) % limit);
}

static void write_inputs(void)
{
    static const char *const results[] = {"1-0", "1/2-1/2", "0-1"};
    struct buffer list = {.arena = test_arena};
    buffer_add_text(&list, "id,name,rating\n");
    for (int id = 1; id <= plan.players; id++)
        buffer_format(&list, "%d,Madeup %d,%d\n", id, id, 1400 + random_below(600));
    write_file("../list.csv", buffer_text(&list));

    /* In round r of each event, its i-th player meets the (i + r)-th of its second half. */
    const int half = EVENT_PLAYERS / 2;
    struct buffer games = {.arena = test_arena};
    buffer_add_text(&games, "event,date,round,white,black,result\n");
    for (int month = 1; month <= MONTHS; month++)
        for (int first = 1; first < plan.players; first += EVENT_PLAYERS)
            for (int game = 0; game < ROUNDS * half; game++)
                buffer_format(&games, "Open %d-%d,2024-%02d-10,%d,%d,%d,%s\n", month, first, month,
                              game / half + 1, first + game % half,
                              first + half + (game + game / half) % half,
                              results[game == 0 ? 0 : random_below(3)]);
    write_file("../games.csv", buffer_text(&games));
}

static void start_again(void)
{
    assert_int_equal(shell("cp ../before.db ratebook.db").status, 0);
}

/* Takes a new book through the year's work up to the named command, and runs that once unharmed. */
static struct job prepare(const char *command)
{
    static const char *const steps[] = {
        "init --rules club-elo",
        "takeover ../list.csv --period 2023-12",
        "import ../games.csv",
        "close 2024-03",
        "correct result 'Open 1-1' 1 11 0-1 --cause data-entry --reason mistyped",
        "republish",
    };
    write_inputs();
    size_t step = 0;
    for (; !text_starts_with(steps[step], command); step++)
        ratebook("%s", steps[step]);
    assert_int_equal(shell("cp ratebook.db ../before.db").status, 0);
    struct job job = {.words = steps[step], .before = book_content("ratebook.db")};
    int64_t start = system_milliseconds();
    assert_int_equal(shell("%s %s", with_fault("none", 0), job.words).status, 0);
    job.milliseconds = system_milliseconds() - start + 1;
    job.after = book_content("ratebook.db");
    assert_string_not_equal(job.before, job.after);
    return job;
}

/* The book must verify and be in one of its two states. True if that is the later. */
static bool happened(const struct job *job)
{
    ratebook("verify");
    const char *content = book_content("ratebook.db");
    if (!text_equal(content, job->after))
        assert_string_equal(content, job->before);
    return text_equal(content, job->after);
}

/* False if the command had ended by then. */
static bool kill_at_random(const struct job *job)
{
    const char *line = FORMAT("exec %s %s >/dev/null 2>&1", with_fault("none", 0), job->words);
    long microseconds = random_below((int)job->milliseconds * 1000);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", line, (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    nanosleep(&(struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000}, NULL);
    int status = 0;
    assert_true(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
    assert_true(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : status == 0);
    return WIFSIGNALED(status);
}

static void survive_kills(const struct job *job)
{
    int kills = 0;
    int with_journal = 0;
    int half_written = 0;
    int committed = 0;
    for (int tries = 0; kills < plan.kills; tries++) {
        assert_true(tries < plan.kills * MOST_TRIES_FOR_A_KILL);
        start_again();
        if (!kill_at_random(job)) {
            assert_true(happened(job));
            continue;
        }
        kills++;
        bool journal = access("ratebook.db-journal", F_OK) == 0;
        with_journal += journal;
        half_written += journal && shell("cmp ratebook.db ../before.db").status != 0;
        bool done = happened(job);
        assert_false(journal && done);
        committed += done;
        remove("ratebook.db-journal");
    }
    print_message("%s: %d kills: %d before its first write, %d in mid-transaction (%d of them with "
                  "the book's file changed), %d after the commit\n",
                  job->words, kills, kills - with_journal - committed, with_journal, half_written,
                  committed);
}

static void judge_fault(const struct job *job, const char *fault, struct outcome outcome)
{
    bool killed = text_equal(fault, "kill");
    if (text_equal(fault, "interrupt"))
        assert_string_equal(files_here(), "ratebook.db ");
    /* A kill may strike just after the commit. */
    if (happened(job) != (outcome.status == 0) && !(killed && outcome.status != 0))
        fail_msg("%s, %s: exit %d belies the book\n%s", job->words, fault, outcome.status,
                 outcome.err);
    if (outcome.status != 0 && !killed) {
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.err, "nothing was changed");
        if (*outcome.out)
            assert_contains(outcome.err, "has NOT been done");
    }
    remove("ratebook.db-journal");
}

static void survive_fault_at_each_write(const struct job *job, const char *fault)
{
    int runs = 0;
    int done = 0;
    for (int at = 1 + random_below(plan.stride);; at += plan.stride) {
        start_again();
        struct outcome outcome = shell("%s %s", with_fault(fault, at), job->words);
        if (!fault_struck())
            break;
        judge_fault(job, fault, outcome);
        runs++;
        done += outcome.status == 0;
    }
    assert_true(runs > done);
    print_message("%s: %s at %d writes: %d as before, %d as after\n", job->words, fault, runs,
                  runs - done, done);
}

static void survive(const char *command)
{
    static const char *const faults[] = {"full", "torn", "error", "dead", "kill", "interrupt"};
    struct job job = prepare(command);
    survive_kills(&job);
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        survive_fault_at_each_write(&job, faults[i]);
}

TEST(an_import_happens_whole_or_not_at_all)
{
    survive("import");
}

TEST(a_close_happens_whole_or_not_at_all)
{
    survive("close");
}

TEST(a_republish_happens_whole_or_not_at_all)
{
    survive("republish");
}

int main(int count, char **arguments)
{
    if (count > 1 && text_equal(arguments[1], "full"))
        plan = (__typeof__(plan)){.players = 2000, .kills = 200, .stride = 1};
    if (count > 2)
        seed[0] = (unsigned short)strtoul(arguments[2], NULL, 10);
    const struct CMUnitTest tests[] = {
        SCENARIO(an_import_happens_whole_or_not_at_all),
        SCENARIO(a_close_happens_whole_or_not_at_all),
        SCENARIO(a_republish_happens_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
