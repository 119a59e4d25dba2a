/* `backtest`. */
#include "office/lookup/backtest.h"

#include <math.h>

#include "base/number.h"
#include "base/real.h"
#include "base/text.h"
#include "cli/call.h"
#include "office/periods/viewpoint.h"

enum {
    SCORE_DECIMALS = 5
};

static const struct column score_columns[] = {
    {"rules", "Rules", 0},
    {"own", "", 0},
    {"games", NULL, COLUMN_NUMBER},
    {"brier", "Brier", COLUMN_NUMBER},
    {"log_loss", "Log loss", COLUMN_NUMBER},
    {"brier_difference", "Against own", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"margin", "±", COLUMN_NUMBER | COLUMN_OPTIONAL},
    {"first_mean", NULL, COLUMN_NUMBER},
    {"last_mean", "Mean", COLUMN_NUMBER},
    {"drift", "Drift", COLUMN_NUMBER},
    {"same_players_drift", "Same players", COLUMN_NUMBER},
};

static const struct column band_columns[] = {
    {"rules", "Rules", 0},
    {"from", "From", COLUMN_NUMBER},
    {"to", "To", COLUMN_NUMBER},
    {"games", "Games", COLUMN_NUMBER},
    {"expected", "Expected", COLUMN_NUMBER},
    {"scored", "Scored", COLUMN_NUMBER},
    {"difference", "Difference", COLUMN_NUMBER},
};

static int64_t scaled(double value, int decimals)
{
    return llround(value * real_pow(10, decimals));
}

static void print_scores(struct call *call, const struct backtest *backtest)
{
    const struct contender_rules *own = backtest->contenders.items;
    struct table *table = TABLE(call, score_columns);
    for (const struct contender_rules *c = own; c < own + backtest->contenders.count; c++) {
        table_text(table, c->label);
        table_flag(table, c == own, "(own)");
        table_number(table, (int64_t)backtest->compared);
        table_decimal(table, scaled(c->brier, SCORE_DECIMALS), SCORE_DECIMALS);
        table_decimal(table, scaled(c->log_loss, SCORE_DECIMALS), SCORE_DECIMALS);
        if (c == own) {
            table_blank(table);
            table_blank(table);
        } else {
            table_change(table, scaled(c->brier - own->brier, SCORE_DECIMALS), SCORE_DECIMALS);
            table_decimal(table, scaled(c->margin, SCORE_DECIMALS), SCORE_DECIMALS);
        }
        table_decimal(table, scaled(c->first_mean, 1), 1);
        table_decimal(table, scaled(c->last_mean, 1), 1);
        table_change(table, scaled(c->last_mean - c->first_mean, 1), 1);
        table_change(table, scaled(c->same_players_drift, 1), 1);
    }
    table_end(table);
}

static void print_calibration(struct call *call, const struct backtest *backtest)
{
    call_caption(call, "The higher-rated player's mean score, by rating difference\n\n");
    struct table *table = TABLE(call, band_columns);
    for (size_t i = 0; i < backtest->contenders.count * BACKTEST_BANDS; i++) {
        const struct contender_rules *contender = &backtest->contenders.items[i / BACKTEST_BANDS];
        size_t index = i % BACKTEST_BANDS;
        const struct band *band = &contender->bands[index];
        if (band->games == 0)
            continue;
        double games = (double)band->games;
        table_text(table, contender->label);
        table_number(table, backtest_bands[index]);
        table_nonzero(table, index + 1 < BACKTEST_BANDS ? backtest_bands[index + 1] - 1 : 0);
        table_number(table, (int64_t)band->games);
        table_decimal(table, scaled(band->expected / games, 3), 3);
        table_decimal(table, scaled(band->scored / games, 3), 3);
        table_change(table, scaled((band->scored - band->expected) / games, 3), 3);
    }
    table_end(table);
}

static void print_conclusion(struct call *call, const struct backtest *backtest)
{
    const struct contender_rules *own = backtest->contenders.items;
    const struct contender_rules *best = own;
    for (const struct contender_rules *c = own; c < own + backtest->contenders.count; c++)
        best = c->brier < best->brier ? c : best;
    call_caption(call, "\nLower scores are better. ");
    if (best != own)
        call_caption(call, "%s predicted best, %s.", best->label,
                     own->brier - best->brier > best->margin ? "by more than the margin"
                                                             : "but within the margin of chance");
    else if (backtest->contenders.count > 1)
        call_caption(call, "None predicted better than the book's own rules.");
    else
        call_caption(call, "--rules adds other rules to compare.");
    call_caption(call, "\n\n");
}

/* The book's own come first, and naming them again adds nothing. */
static bool choose_contenders(struct call *call, struct backtest *backtest)
{
    struct office *office = call->office;
    struct viewpoint view = viewpoint_now(office, office->list);
    const struct rules *own = viewpoint_rules(&view, LAST_DAY)->rules;
    PUSH(office->arena, &backtest->contenders, (struct contender_rules){.label = own->name});
    struct words names = option_all(call, "rules");
    for (size_t i = 0; i < call->operands.count; i++)
        PUSH(office->arena, &names, operand(call, i));
    if (names.count > BACKTEST_MOST_RULES)
        return FAIL_USAGE(office->err, "a backtest compares at most %d rule sets; name fewer",
                          BACKTEST_MOST_RULES);
    for (size_t i = 0; i < names.count; i++) {
        const struct rules *rules = find_rules(office, names.items[i]);
        if (rules && !(view.schedule.count == 1 && text_equal(names.items[i], own->name) &&
                       text_equal(rules->text, own->text)))
            PUSH(office->arena, &backtest->contenders,
                 (struct contender_rules){.label = names.items[i], .rules = rules});
    }
    return !failed(office->err);
}

static bool run_backtest(struct call *call)
{
    struct backtest backtest = {0};
    if (!choose_contenders(call, &backtest) || !backtest_run(call->office, &backtest))
        return false;
    bool calibration = option_given(call, "calibration");
    call_caption(call, "%zu of %zu played game%s, from %s to %s, could be predicted by all.\n\n",
                 backtest.compared, backtest.played, plural(backtest.played),
                 day_text(backtest.first_day).text, day_text(backtest.last_day).text);
    if (!calibration) {
        print_scores(call, &backtest);
        print_conclusion(call, &backtest);
    }
    if (calibration || call->format == FORMAT_TABLE)
        print_calibration(call, &backtest);
    return true;
}

static const struct option_spec backtest_options[] = {
    {"rules", "NAME|FILE", "rules to compare with the book's own; more may follow"},
    {"calibration", NULL, "only the calibration by rating difference, also as CSV or JSON"},
    {0},
};

const struct command backtest_commands[] = {
    {.name = "backtest",
     .operands = "[RULES...]",
     .summary = "Compare how well other rules would have predicted the games",
     .details = "It rates the book's games again under each rule set, from the taken-over lists, "
                "and predicts each game from the last list before it. All are scored on the same "
                "games. Nothing is written to the book.",
     .example = "backtest --rules fide-2024 glicko-2 higher-k.yaml",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {backtest_options},
     .run = run_backtest},
    {0},
};
