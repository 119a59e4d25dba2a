/* Made-up Swiss events: who enters, who meets whom, and who wins. */
#include <math.h>
#include <stdlib.h>

#include "world.h"

/* A prime above any number of people, so that multiplying by it shuffles them. */
static const int64_t SHUFFLE = 2147483647;

struct season {
    const struct plan *plan;
    struct person *people;
    struct dice dice;
    int games_left; /* in this month */
};

static int by_rating(const void *a, const void *b)
{
    const struct person *one = ((const struct entrant *)a)->person;
    const struct person *other = ((const struct entrant *)b)->person;
    return one->rating != other->rating ? other->rating - one->rating : one->id - other->id;
}

static int by_score(const void *a, const void *b)
{
    const struct entrant *one = *(struct entrant *const *)a;
    const struct entrant *other = *(struct entrant *const *)b;
    int lead = other->half_points - one->half_points;
    return lead ? lead : COMPARE(one, other);
}

/* An even number of different people, the keen ones more often, best first. */
static void enter(struct season *season, struct event *event, struct arena *arena)
{
    const struct plan *plan = season->plan;
    int spread = plan->event_players / 8;
    int boards = plan->event_players / 2 - spread + roll(&season->dice, 2 * spread + 1);
    event->count = 2 * MIN(boards, season->games_left);
    event->entrants = NEW_ARRAY(arena, struct entrant, (size_t)event->count);
    for (int i = 0; i < event->count;) {
        int keenness = (plan->terse ? roll : roll_low)(&season->dice, plan->players);
        struct person *person = &season->people[keenness * SHUFFLE % plan->players];
        if (person->last_event != event->number) {
            person->last_event = event->number;
            event->entrants[i++].person = person;
        }
    }
    qsort(event->entrants, (size_t)event->count, sizeof *event->entrants, by_rating);
}

/* White's half points: Elo's expected score on average, with most draws between equals. */
static int play(struct dice *dice, const struct person *white, const struct person *black)
{
    int expected = (int)(1000 / (1 + pow(10, (black->strength - white->strength - 30) / 400.0)));
    int half_of_draws = MIN(expected, 1000 - expected) / 4;
    int luck = roll(dice, 1000);
    return luck < expected - half_of_draws ? 2 : luck < expected + half_of_draws ? 1 : 0;
}

static void meet(struct season *season, struct event *event, int round, struct entrant *one,
                 struct entrant *other)
{
    bool one_is_white = 2 * one->whites + roll(&season->dice, 2) <= 2 * other->whites;
    struct entrant *white = one_is_white ? one : other;
    struct entrant *black = one_is_white ? other : one;
    int score = play(&season->dice, white->person, black->person);
    white->rounds[round] = (struct pairing){(int)(black - event->entrants), score, true};
    black->rounds[round] = (struct pairing){(int)(white - event->entrants), 2 - score, false};
    white->half_points += score;
    black->half_points += 2 - score;
    white->whites++;
    season->games_left--;
}

static bool have_met(const struct event *event, int round, const struct entrant *one,
                     const struct entrant *other)
{
    for (int earlier = 0; earlier < round; earlier++)
        if (one->rounds[earlier].opponent == other - event->entrants)
            return true;
    return false;
}

/* From the top of the standings, each meets someone on the same score, or the next whom they have
 * not met. The last boards may be rematches. */
static void play_round(struct season *season, struct event *event, int round,
                       struct entrant **order)
{
    for (int i = 0; i < event->count; i++) {
        order[i] = &event->entrants[i];
        order[i]->rounds[round].opponent = NOBODY;
    }
    qsort(order, (size_t)event->count, sizeof *order, by_score);
    for (int i = 0; i + 1 < event->count && season->games_left > 0; i += 2) {
        int rival = i + 1 + roll(&season->dice, event->count - i - 1);
        while (rival > i + 1 && order[rival]->half_points != order[i]->half_points)
            rival = (i + 1 + rival) / 2;
        while (rival + 1 < event->count && have_met(event, round, order[i], order[rival]))
            rival++;
        struct entrant *other = order[rival];
        order[rival] = order[i + 1];
        meet(season, event, round, order[i], other);
    }
}

static const char *event_name(const struct plan *plan, int number, struct arena *arena)
{
    static const char *const kinds[] = {"Open", "Memorial", "Cup", "Masters", "Championship"};
    int which = plan->event_names ? number % plan->event_names : number;
    int count = (int)COUNT_OF(kinds);
    return arena_format(arena, "%s %s", town_of(which / count).name, kinds[which % count]);
}

/* An event that can end in its month does. */
static void set_days(struct season *season, struct event *event, day month)
{
    int length = season->plan->event_days;
    int days = day_add_months(month, 1) - month;
    day start = month + roll(&season->dice, length <= days ? days - length + 1 : days);
    for (int round = 0; round < ROUNDS; round++)
        event->days[round] = start + round * (length - 1) / (ROUNDS - 1);
}

void play_events(const struct plan *plan, struct person *people, event_writer *write)
{
    struct season season = {plan, people, {~((uint64_t)plan->seed << 32)}, 0};
    struct arena arena = {0};
    struct event event = {0};
    for (int month = 0; month < plan->months; month++) {
        season.games_left = plan->games / plan->months + (month < plan->games % plan->months);
        day first = day_add_months(day_of(plan->year, 1, 1), month);
        for (int turn = 1; season.games_left > 0; turn++) {
            event.number++;
            event.name = plan->terse ? arena_format(&arena, "%.7s/%d", day_text(first).text, turn)
                                     : event_name(plan, event.number, &arena);
            set_days(&season, &event, first);
            enter(&season, &event, &arena);
            struct entrant **order = NEW_ARRAY(&arena, struct entrant *, (size_t)event.count);
            for (int round = 0; round < ROUNDS; round++) {
                if (season.games_left == 0)
                    event.days[round] = event.days[round - 1];
                play_round(&season, &event, round, order);
            }
            write(&event);
            arena_free(&arena);
        }
    }
}
