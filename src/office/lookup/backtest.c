#include "office/lookup/backtest.h"

#include <math.h>
#include <stdlib.h>

#include "base/real.h"
#include "book/standings.h"
#include "office/lookup/encounters.h"
#include "office/periods/first_open.h"
#include "office/periods/period_events.h"

const int32_t backtest_bands[BACKTEST_BANDS] = {0, 50, 100, 150, 200, 300, 400};

/* Tables give 0 and 1 for large differences, whose logarithm would make one upset infinite. */
static const double LEAST_CHANCE = 0.005;

struct played_game {
    uint32_t white;
    uint32_t black;
    day when;
    uint8_t half_points; /* white's */
    bool unpredicted;    /* by some contender */
};

struct prediction {
    float expected;     /* white's */
    int32_t difference; /* white's rating less black's */
};

struct trial {
    struct office *office;
    struct viewpoint own;
    VECTOR(struct played_game) games;
};

/* A game is predicted on its own day, or else on its event's first, and never after it is rated. */
static void gather_event(struct trial *trial, const struct stored_event *event, day limit)
{
    const struct event_head *head = &event->head;
    for (size_t i = 0; i < event->games.count; i++) {
        const struct game *game = &event->games.items[i].game;
        day rated = viewpoint_rating_day(&trial->own, head, &event->games.items[i]);
        day when = MIN(game->date ? game->date : head->start, head->end);
        if (rated != NO_DAY && when <= limit && game_counts(game))
            PUSH(trial->office->arena, &trial->games,
                 (struct played_game){entrant_player(&trial->own, event, game->white),
                                      entrant_player(&trial->own, event, game->black), when,
                                      (uint8_t)result_half_points(game->result, true), false});
    }
}

static void gather_games(struct trial *trial)
{
    struct office *office = trial->office;
    day limit = viewpoint_period(&trial->own, office->today).last;
    struct event_heads heads = events_between(office->book, office->list->key, NO_DAY, limit,
                                              trial->own.as_of, office->arena);
    struct stored_event event = {0};
    for (size_t i = 0; i < heads.count; i++)
        if (event_read(office->book, &heads.items[i], trial->own.as_of, &event, office->arena))
            gather_event(trial, &event, limit);
}

static bool rate_period(struct viewpoint *view, const struct period *period)
{
    struct arena scratch = {0};
    struct calculation calculation;
    bool rated = calculate(view, period, &calculation, &scratch);
    if (rated)
        viewpoint_put(view, calculation.edition);
    arena_free(&scratch);
    return rated;
}

/* Rates the open periods up to a day, cutting them short where a taken-over list of another
 * calendar begins or ends within one. */
static bool rate_until(struct viewpoint *view, day last, const char *label)
{
    struct period period;
    day first = viewpoint_first_open_day(view);
    if (first == NO_DAY && !first_open_period(view, &period))
        return true;
    first = first == NO_DAY ? period.first : first;
    view->ahead = read_ahead_new(view->office);
    view->run_until = last;
    bool rated = true;
    for (day from = first; rated && from <= last; from = period.last + 1) {
        progress_show(view->office->progress, label, from - first, last - first + 1);
        period = viewpoint_period(view, from);
        period.first = from;
        period.last = MIN(period.last, last);
        rated = rate_period(view, &period);
    }
    read_ahead_free(view->ahead);
    view->ahead = NULL;
    return rated;
}

static bool rate_everything(const struct trial *trial, const struct contender_rules *contender,
                            struct viewpoint *view)
{
    *view = trial->own;
    view->editions = (struct editions){0};
    if (contender->rules) {
        struct rule_version version = view->schedule.items[0];
        version.rules = contender->rules;
        view->schedule.items = arena_copy(trial->office->arena, &version, sizeof version);
        view->schedule.count = view->schedule.capacity = 1;
        view->classes_by_name = true;
    }
    for (size_t i = 0; i < trial->own.editions.count; i++) {
        struct edition *taken = trial->own.editions.items[i];
        if (!taken->taken_over)
            continue;
        if (!rate_until(view, taken->period.first - 1, contender->label))
            return false;
        viewpoint_put(view, taken);
        if (!rate_period(view, &taken->period))
            return false;
    }
    struct period first;
    return !first_open_period(view, &first) ||
           rate_until(view, last_period_played(view, first).last, contender->label);
}

static const struct prediction *predict(struct trial *trial, const struct viewpoint *view)
{
    struct prediction *predictions =
        NEW_ARRAY(trial->office->arena, struct prediction, trial->games.count);
    for (size_t i = 0; i < trial->games.count; i++) {
        struct played_game *game = &trial->games.items[i];
        const struct edition *edition = viewpoint_before(view, game->when);
        struct standings *standings = edition ? edition->standings : NULL;
        const struct standing *white = standing_of(standings, game->white);
        const struct standing *black = standing_of(standings, game->black);
        if (!edition || !white || !black || !white->rating || !black->rating) {
            game->unpredicted = true;
            continue;
        }
        double expected = rules_expectation(edition->rule_version.rules, white, black, game->when);
        predictions[i] = (struct prediction){(float)expected, white->rating - black->rating};
    }
    return predictions;
}

static int32_t rating_in(const struct edition *edition, uint32_t player)
{
    const struct standing *standing = standing_of(edition->standings, player);
    return standing ? standing->rating : 0;
}

/* The mean rating in `edition` of those who are rated both there and in `also`; 0 if none is. */
static double mean_rating(struct book *book, const struct edition *edition,
                          const struct edition *also)
{
    int64_t sum = 0;
    int64_t count = 0;
    for (uint32_t player = players_last_key(book); player > 0; player--) {
        int32_t rating = rating_in(also, player) ? rating_in(edition, player) : 0;
        sum += rating;
        count += rating > 0;
    }
    return count > 0 ? (double)sum / (double)count : 0;
}

/* It starts from the last of the opening taken-over lists, or else the first list with a rating. */
static void measure_drift(const struct viewpoint *view, struct contender_rules *contender)
{
    struct book *book = view->office->book;
    struct edition *const *editions = view->editions.items;
    size_t count = view->editions.count;
    size_t first = 0;
    while (first + 1 < count && (editions[first + 1]->taken_over ||
                                 mean_rating(book, editions[first], editions[first]) == 0))
        first++;
    if (count == 0)
        return;
    const struct edition *last = editions[count - 1];
    contender->first_mean = mean_rating(book, editions[first], editions[first]);
    contender->last_mean = mean_rating(book, last, last);
    contender->same_players_drift =
        mean_rating(book, last, editions[first]) - mean_rating(book, editions[first], last);
}

static double squared_error(const struct played_game *game, const struct prediction *prediction)
{
    double error = prediction->expected - game->half_points / 2.0;
    return error * error;
}

static void add_to_band(struct band *bands, double score, const struct prediction *prediction)
{
    size_t i = BACKTEST_BANDS - 1;
    while (backtest_bands[i] > abs(prediction->difference))
        i--;
    bool white = prediction->difference >= 0;
    bands[i].games++;
    bands[i].expected += white ? prediction->expected : 1 - prediction->expected;
    bands[i].scored += white ? score : 1 - score;
}

static void score(const struct trial *trial, const struct prediction *predictions,
                  const struct prediction *yardstick, double compared,
                  struct contender_rules *contender)
{
    double gap = 0;
    double gap_squared = 0;
    for (size_t i = 0; i < trial->games.count; i++) {
        const struct played_game *game = &trial->games.items[i];
        if (game->unpredicted)
            continue;
        double result = game->half_points / 2.0;
        double chance = fmin(fmax(predictions[i].expected, LEAST_CHANCE), 1 - LEAST_CHANCE);
        double error = squared_error(game, &predictions[i]);
        double worse_by = error - squared_error(game, &yardstick[i]);
        contender->brier += error / compared;
        contender->log_loss -=
            (result * real_log(chance) + (1 - result) * real_log(1 - chance)) / compared;
        gap += worse_by / compared;
        gap_squared += worse_by * worse_by / compared;
        add_to_band(contender->bands, result, &predictions[i]);
    }
    contender->margin = 2 * sqrt(fmax(gap_squared - gap * gap, 0) / fmax(compared - 1, 1));
}

static bool count_compared(const struct trial *trial, struct backtest *backtest)
{
    backtest->played = trial->games.count;
    backtest->first_day = LAST_DAY;
    for (size_t i = 0; i < trial->games.count; i++) {
        const struct played_game *game = &trial->games.items[i];
        if (game->unpredicted)
            continue;
        backtest->compared++;
        backtest->first_day = MIN(backtest->first_day, game->when);
        backtest->last_day = MAX(backtest->last_day, game->when);
    }
    return backtest->compared > 0 ||
           FAIL(trial->office->err,
                "none of the list's %zu played games is between two players whom all these rules "
                "had rated before it; take over an earlier list, or import more periods",
                backtest->played);
}

static bool refuse_contender(struct office *office, const struct contender_rules *contender)
{
    bool has_classes = contender->rules && rules_class_names(contender->rules, office->arena);
    return FAIL(office->err, "so the games cannot be rated under %s; %s", contender->label,
                has_classes
                    ? "in a copy of those rules, patterns: [\"*\"] on one class gives it to "
                      "every event that has none"
                    : "put that right, and run the backtest again");
}

bool backtest_run(struct office *office, struct backtest *backtest)
{
    struct trial trial = {.office = office, .own = viewpoint_now(office, office->list)};
    gather_games(&trial);
    const struct prediction **predictions =
        NEW_ARRAY(office->arena, const struct prediction *, backtest->contenders.count);
    for (size_t i = 0; i < backtest->contenders.count; i++) {
        struct contender_rules *contender = &backtest->contenders.items[i];
        struct viewpoint view;
        if (!rate_everything(&trial, contender, &view))
            return refuse_contender(office, contender);
        predictions[i] = predict(&trial, &view);
        measure_drift(&view, contender);
        standings_trim(office->book);
    }
    if (!count_compared(&trial, backtest))
        return false;
    for (size_t i = 0; i < backtest->contenders.count; i++)
        score(&trial, predictions[i], predictions[0], (double)backtest->compared,
              &backtest->contenders.items[i]);
    return true;
}
