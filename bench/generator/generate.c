/* Writes a made-up federation's files, for the benchmarks. Run it without arguments for help. */
#include <stdio.h>
#include <stdlib.h>

#include "base/number.h"
#include "base/text.h"
#include "outputs.h"

static const struct workload {
    const char *name;
    int players;
    int games;
    int months;
    int event_players;
} workloads[] = {
    {"club", 100, 2000, 24, 24},
    {"month", 100000, 400000, 1, 40},
    {"archive", 100000, 2000000, 24, 40},
    {"years", 30000, 302400, 36, 40},
};

static struct plan plan = {.seed = 1, .year = 2024, .event_days = ROUNDS};

static const struct setting {
    const char *option;
    const char *summary;
    int *value;
    int least;
    int most;
} settings[] = {
    {"--seed", "another seed gives other people and games (1)", &plan.seed, 0, 1000000000},
    {"--players", "on the list", &plan.players, 4, 5000000},
    {"--games", "in all", &plan.games, 1, 100000000},
    {"--months", "in which events start, from January", &plan.months, 1, 1200},
    {"--year", "of that January (2024)", &plan.year, 1900, 2100},
    {"--event-players", "on average; at most half the list", &plan.event_players, 2, 7000},
    {"--event-days", "from the first round to the last (7)", &plan.event_days, 1, 36500},
    {"--event-names", "only so many different ones", &plan.event_names, 1, 1000000},
    {"--clans", "half the players share so many surnames", &plan.clans, 1, 1000000},
    {"--terse", "IDs from 1, short event names, and fields drawn evenly", &plan.terse, 0, 1},
};

static int usage(void)
{
    fputs("Usage: generate WORKLOAD OUTPUT [OPTION NUMBER]... >FILE\n\nWorkloads:\n", stderr);
    for (const struct workload *w = workloads; w < workloads + COUNT_OF(workloads); w++)
        fprintf(stderr, "  %-16s %d players, %d games, %d month%s\n", w->name, w->players, w->games,
                w->months, plural((uint64_t)w->months));
    fputs("\nOutputs:\n", stderr);
    for (const struct output *output = outputs; output->name; output++)
        fprintf(stderr, "  %-16s %s\n", output->name, output->summary);
    fputs("\nOptions:\n", stderr);
    for (const struct setting *s = settings; s < settings + COUNT_OF(settings); s++)
        fprintf(stderr, "  %-16s %s; %d to %d\n", s->option, s->summary, s->least, s->most);
    return 2;
}

static bool choose_workload(const char *name)
{
    for (const struct workload *w = workloads; w < workloads + COUNT_OF(workloads); w++) {
        if (text_equal(name, w->name)) {
            plan.players = w->players;
            plan.games = w->games;
            plan.months = w->months;
            plan.event_players = w->event_players;
            return true;
        }
    }
    return false;
}

static bool set_option(const char *option, const char *text)
{
    int64_t number = 0;
    if (!text || !number_parse(text, 0, &number))
        return false;
    for (const struct setting *s = settings; s < settings + COUNT_OF(settings); s++) {
        if (text_equal(option, s->option) && number >= s->least && number <= s->most) {
            *s->value = (int)number;
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv)
{
    if (argc < 3 || !choose_workload(argv[1]))
        return usage();
    const struct output *output = outputs;
    while (output->name && !text_equal(output->name, argv[2]))
        output++;
    for (int i = 3; i < argc; i += 2)
        if (!set_option(argv[i], argv[i + 1]))
            return usage();
    if (!output->name || plan.event_players > plan.players / 2)
        return usage();

    struct arena arena = {0};
    struct person *people = make_people(&plan, &arena);
    fputs(output->header, stdout);
    if (output->write_event)
        play_events(&plan, people, output->write_event);
    else
        for (int i = 0; i < plan.players; i++)
            output->write_person(&people[i]);
    arena_free(&arena);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("generate");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
