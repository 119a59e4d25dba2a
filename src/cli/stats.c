/* `stats`. */
#include "base/number.h"
#include "cli/list.h"
#include "office/lookup/statistics.h"
#include "office/periods/names.h"
#include "present/chart.h"

enum {
    BAR_WIDTH = 40
};

static const struct column figure_columns[] = {
    {"section", NULL, 0},        {"item", "", 0},
    {"id", "", COLUMN_OPTIONAL}, {"value", "", COLUMN_NUMBER},
    {NULL, "", COLUMN_OPTIONAL},
};

/* CSV and JSON are one table; an aligned one starts afresh with each section. */
struct printout {
    struct call *call;
    struct table *table;
    const char *section;
};

static void begin_section(struct printout *printout, const char *section, const char *heading)
{
    struct call *call = printout->call;
    printout->section = section;
    if (printout->table && call->format != FORMAT_TABLE)
        return;
    if (printout->table)
        table_end(printout->table);
    struct column *columns = arena_copy(call->office->arena, figure_columns, sizeof figure_columns);
    columns[1].heading = heading;
    call_caption(call, "\n");
    printout->table = call_table(call, columns, COUNT_OF(figure_columns));
}

static struct table *begin_row(struct printout *printout, const char *item, const char *id)
{
    table_text(printout->table, printout->section);
    table_text(printout->table, item);
    table_text(printout->table, id);
    return printout->table;
}

static void add_figure(struct printout *printout, const char *item, int64_t scaled, int decimals)
{
    table_decimal(begin_row(printout, item, NULL), scaled, decimals);
    table_blank(printout->table);
}

static void add_bar(struct printout *printout, const char *item, const size_t *counts, size_t count,
                    size_t index)
{
    size_t most = 1;
    for (size_t i = 0; i < count; i++)
        most = MAX(most, counts[i]);
    table_number(begin_row(printout, item, NULL), (int64_t)counts[index]);
    table_text(printout->table, chart_bar((int64_t)counts[index], (int64_t)most, BAR_WIDTH,
                                          printout->call->office->arena));
}

static void add_totals(struct printout *printout, const struct statistics *s)
{
    begin_section(printout, "totals", "Totals");
    add_figure(printout, "players", (int64_t)s->players, 0);
    add_figure(printout, "rated", (int64_t)s->rated, 0);
    add_figure(printout, "played in the period", (int64_t)(s->players - s->by_activity[0]), 0);
    add_figure(printout, "inactive", (int64_t)s->inactive, 0);
    add_figure(printout, "newcomers", (int64_t)s->newcomers.count, 0);
    add_figure(printout, "gained", (int64_t)s->gains.count, 0);
    add_figure(printout, "lost", (int64_t)s->losses.count, 0);
    if (s->rated == 0)
        return;
    add_figure(printout, "mean rating", s->mean_e1, 1);
    add_figure(printout, "median rating", s->median_e1, 1);
}

static void add_distribution(struct printout *printout, const struct statistics *s)
{
    if (s->rated > 0)
        begin_section(printout, "ratings", "Ratings");
    for (size_t band = RATING_BANDS, above = 0; above < s->rated; above += s->by_rating[band]) {
        band--;
        size_t least = band * RATING_BAND;
        if (above > 0 || s->by_rating[band] > 0)
            add_bar(printout,
                    arena_format(printout->call->office->arena,
                                 band + 1 < RATING_BANDS ? "%zu to %zu" : "%zu or more", least,
                                 least + RATING_BAND - 1),
                    s->by_rating, RATING_BANDS, band);
    }
}

static void add_activity(struct printout *printout, const struct statistics *s)
{
    struct arena *arena = printout->call->office->arena;
    begin_section(printout, "activity", "Games in the period");
    for (size_t i = 0; i < ACTIVITY_BANDS; i++) {
        const char *item =
            i == 0 ? "none"
            : i + 1 == ACTIVITY_BANDS
                ? arena_format(arena, "%d or more", activity_bands[i])
                : arena_format(arena, "%d to %d", activity_bands[i], activity_bands[i + 1] - 1);
        add_bar(printout, item, s->by_activity, ACTIVITY_BANDS, i);
    }
}

static void add_standouts(struct printout *printout, const struct standouts *standouts,
                          const char *section, const char *heading)
{
    if (standouts->count > 0)
        begin_section(printout, section, heading);
    for (size_t i = 0; i < MIN(standouts->count, STANDOUTS); i++) {
        const struct ranked_player *player = standouts->players[i];
        const struct listing *listing = &player->listing;
        struct table *table = begin_row(printout, player->label->name, player->label->id);
        if (listing->has_change) {
            table_change(table, listing->change, 0);
            table_text(table,
                       arena_format(printout->call->office->arena, "to %d", listing->rating));
        } else {
            table_number(table, listing->rating);
            table_blank(table);
        }
    }
}

static bool run_stats(struct call *call)
{
    struct office *office = call->office;
    struct list_filter filter = option_filter(call);
    struct edition *edition = failed(office->err) ? NULL : find_edition(office, operand(call, 0));
    if (!edition)
        return false;
    struct viewpoint view = viewpoint_now(office, office->list);
    note_out_of_date(&view, edition);
    struct ranking ranking = rank_players(office, edition, &filter, office->arena);
    struct statistics statistics = ranking_statistics(&ranking);
    call_caption(call, "Period %s, edition %s, valid from %s\n", edition->period.name,
                 edition->name, day_text(edition->valid_from).text);
    caption_filter(call, &filter);
    struct printout printout = {.call = call};
    add_totals(&printout, &statistics);
    add_distribution(&printout, &statistics);
    add_activity(&printout, &statistics);
    add_standouts(&printout, &statistics.newcomers, "newcomers", "Best newcomers");
    add_standouts(&printout, &statistics.gains, "gains", "Largest gains");
    add_standouts(&printout, &statistics.losses, "losses", "Largest losses");
    table_end(printout.table);
    return true;
}

const struct command stats_commands[] = {
    {.name = "stats",
     .operands = "[EDITION]",
     .summary = "Sum up a list: ratings, activity, newcomers and the largest movers",
     .example = "stats 2002 --under 18",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {filter_options},
     .run = run_stats},
    {0},
};
