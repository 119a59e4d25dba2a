/* `list` and `history`. */
#include "cli/list.h"

#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "formats/person.h"
#include "office/identity/matching.h"
#include "present/chart.h"
#include "present/list_formats.h"

enum {
    OLDEST = 150
};

const struct option_spec filter_options[] = {
    {"top", "N", "only the best N"},
    {"club", "NAME", "only this club's players, whatever the case and accents"},
    {"federation", "XXX", "only this federation's players"},
    {"sex", "m|f", "only men, or only women"},
    {"under", "AGE", "only those at most this old in the year from which the list is valid"},
    {"over", "AGE", "only those at least this old in that year"},
    {"active", NULL, "leave out the inactive"},
    {0},
};

struct list_filter option_filter(struct call *call)
{
    struct person wanted = {0};
    const char *sex = option_text(call, "sex");
    if (sex && (!person_set_sex(&wanted, sex) || !wanted.sex))
        (void)FAIL_USAGE(call->office->err, "--sex: \"%s\" is not m or f", sex);
    const char *federation = option_text(call, "federation");
    if (federation &&
        (!person_set_federation(&wanted, call->office->arena, federation) || !wanted.federation))
        (void)FAIL_USAGE(call->office->err,
                         "--federation: \"%s\" is not a code of three letters, such as GRE",
                         federation);
    return (struct list_filter){.club = option_text(call, "club"),
                                .federation = wanted.federation,
                                .sex = wanted.sex,
                                .under = option_number(call, "under", 1, OLDEST),
                                .over = option_number(call, "over", 1, OLDEST),
                                .active = option_given(call, "active"),
                                .top = (size_t)option_number(call, "top", 1, INT32_MAX)};
}

bool caption_filter(struct call *call, const struct list_filter *filter)
{
    const struct office *office = call->office;
    const char *parts[] = {
        filter->top ? SAY(office, "the top %zu", filter->top) : NULL,
        filter->sex == 'f' ? SAY(office, "women") : NULL,
        filter->sex == 'm' ? SAY(office, "men") : NULL,
        filter->under ? SAY(office, "under %d", filter->under) : NULL,
        filter->over ? SAY(office, "%d and over", filter->over) : NULL,
        filter->club ? SAY(office, "club %s", filter->club) : NULL,
        filter->federation ? SAY(office, "federation %s", filter->federation) : NULL,
        filter->active ? SAY(office, "active players") : NULL,
    };
    struct buffer words = {.arena = office->arena};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i])
            buffer_format(&words, "%s%s", words.size > 0 ? ", " : "", parts[i]);
    if (words.size > 0)
        call_caption(call, "%s\n", SAY(office, "Only %s", buffer_text(&words)));
    return words.size > 0;
}

static struct edition *edition_asked_for(struct call *call)
{
    struct office *office = call->office;
    const char *name = operand(call, 0);
    day on = option_day(call, "on");
    day known = option_day(call, "known");
    if (name && (on || (known && strchr(name, '.'))))
        (void)FAIL_USAGE(office->err, "%s and --%s each pick a list; give one of them", name,
                         on ? "on" : "known");
    return failed(office->err) ? NULL : choose_edition(office, name, on, known);
}

static void print_heading(struct call *call, const struct edition *edition)
{
    const struct rules *rules = edition->rule_version.rules;
    const struct office *office = call->office;
    call_caption(call, "%s (%s)\n%s\n%s\n%s\n", translate(office->language, rules->title),
                 rules->name,
                 SAY(office,
                     edition->taken_over ? PHRASE("Period %s, edition %s, taken over")
                                         : PHRASE("Period %s, edition %s"),
                     edition->period.name, edition->name),
                 SAY(office, "Valid from %s until %s", day_text(edition->valid_from).text,
                     day_text(edition->valid_until).text),
                 SAY(office, "Digest %s", digest_text(edition_digest(office->book, edition)).text));
}

static void print_events_counted(struct call *call, const struct edition *edition)
{
    struct office *office = call->office;
    struct event_heads events = events_counted(office, edition);
    call_caption(call, "\n%s\n",
                 events.count > 0 ? SAY(office, "Events counted")
                                  : SAY(office, "No events were counted."));
    for (size_t i = 0; i < events.count; i++)
        call_caption(call, "%5u  %s\n", events.items[i].number, events.items[i].name);
}

static bool print_aligned(struct call *call, const struct edition *edition,
                          const struct list_filter *filter, const struct ranking *ranking)
{
    struct office *office = call->office;
    print_heading(call, edition);
    bool filtered = caption_filter(call, filter);
    call_caption(call, "\n");
    list_write(call->out, FORMAT_TABLE, office, edition, ranking, office->arena);
    size_t inactive = 0;
    for (size_t i = 0; i < ranking->count; i++)
        inactive += ranking->items[i].listing.inactive;
    const char *players =
        SAY_PLURAL(office, (int64_t)ranking->count, "%zu player", "%zu players", ranking->count);
    call_caption(call, "\n%s\n",
                 inactive > 0 ? SAY(office, "%s, %zu of them inactive (*)", players, inactive)
                              : players);
    if (!filtered && !edition->taken_over &&
        edition->rule_version.rules->correspondence.list_names_events)
        print_events_counted(call, edition);
    return true;
}

static bool run_list(struct call *call)
{
    struct office *office = call->office;
    const char *format = option_text(call, "format");
    bool workbook = text_equal(format, "xlsx");
    if (workbook && system_is_terminal(call->out))
        return FAIL_USAGE(office->err, "a workbook is not text; add -o list.xlsx");
    struct list_filter filter = option_filter(call);
    option_language(call);
    struct edition *edition = edition_asked_for(call);
    if (!edition)
        return false;
    note_fate(office, edition);
    struct ranking ranking = rank_players(office, edition, &filter, office->arena);
    const struct list_layout *layout = list_layout_named(format);
    if (failed(office->err))
        return false;
    if (layout) {
        list_note_misfits(layout, &ranking, office->notes);
        return list_export(call->out, layout, office, edition, &ranking, office->arena);
    }
    if (!workbook && call->format == FORMAT_TABLE)
        return print_aligned(call, edition, &filter, &ranking);
    return list_write(call->out, workbook ? FORMAT_WORKBOOK : call->format, office, edition,
                      &ranking, office->arena);
}

enum {
    FIRST_EDITIONS_COLUMN = 9
};

static const struct column history_columns[] = {
    {"period", "Period", 0},
    {"edition", "Edition", 0},
    {"rating", "Rating", COLUMN_NUMBER},
    {"change", "Change", COLUMN_NUMBER},
    {"games", "Games", COLUMN_NUMBER},
    {"period_games", "Played", COLUMN_NUMBER},
    {"status", "Status", COLUMN_OPTIONAL},
    {"inactive", "", COLUMN_OPTIONAL},
    {"deviation", "RD", COLUMN_NUMBER | COLUMN_OPTIONAL},
    [FIRST_EDITIONS_COLUMN] = {"published", "Published", 0},
    {"state", "State", COLUMN_OPTIONAL},
    {"became", "Became", COLUMN_NUMBER | COLUMN_OPTIONAL},
};

/* The standing edition of a period comes after those that it replaced. */
static void add_fate(struct table *table, const struct history *history, size_t index)
{
    const struct history_line *line = &history->items[index];
    const struct history_line *last = line;
    while (last + 1 < history->items + history->count &&
           last[1].edition->period.last == line->edition->period.last)
        last++;
    table_day(table, line->edition->published);
    table_text(table, line->edition->withdrawn_by ? "withdrawn"
                      : line->superseded          ? "superseded"
                                                  : "current");
    table_nonzero(table, line->superseded && !last->superseded ? last->listing.rating : 0);
}

static void print_history_chart(struct call *call, const struct history *history)
{
    struct chart_points points = {0};
    for (size_t i = 0; i < history->count; i++)
        if (!history->items[i].superseded)
            PUSH(call->office->arena, &points,
                 (struct chart_point){history->items[i].edition->period.name,
                                      history->items[i].listing.rating});
    const char *chart = chart_of_ratings(&points, call->office->arena);
    if (*chart)
        call_caption(call, "\n%s", chart);
}

static bool run_history(struct call *call)
{
    struct office *office = call->office;
    uint32_t player = find_player(office, operand(call, 0));
    if (!player)
        return false;
    bool all = option_given(call, "all-editions");
    struct viewpoint view = viewpoint_now(office, office->list);
    struct history history = player_history(&view, player, all, office->arena);
    const struct label *label = player_label(office->book, player);
    note_out_of_date(&view, viewpoint_before(&view, LAST_DAY));
    if (history.count == 0)
        note(office->notes,
             "%s has been on no list yet; `ratebook forecast %s` shows the open period",
             label->name, label->id);
    call_caption(call, "%s\n\n", player_mention(office, player));
    struct table *table =
        call_table(call, history_columns, all ? COUNT_OF(history_columns) : FIRST_EDITIONS_COLUMN);
    for (size_t i = 0; i < history.count; i++) {
        const struct history_line *line = &history.items[i];
        table_text(table, line->edition->period.name);
        table_text(table, line->edition->name);
        list_add_figures(table, &line->listing, call->format == FORMAT_TABLE);
        if (all)
            add_fate(table, &history, i);
    }
    table_end(table);
    print_history_chart(call, &history);
    return true;
}

static const struct option_spec list_options[] = {
    {"on", "DATE", "the list that is valid on this day"},
    {"known", "DATE", "as it stood on this day, before any later correction"},
    {0},
};

static const struct option_spec history_options[] = {
    {"all-editions", NULL,
     "every edition, so that what was published stands beside what it became"},
    {0},
};

const struct command list_commands[] = {
    {.name = "list",
     .operands = "[EDITION]",
     .summary = "Print a rating list, or export it for a pairing program",
     .details = "Without EDITION it is the latest list. 2002 means the latest edition of that "
                "period, and 2002.1 its first. The formats fide-txt (Swiss-Manager), vega and iccf "
                "are for other programs, and xlsx is a workbook, which needs -o.",
     .example = "list 2002 --top 20 --sex f",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .formats = "fide-txt|vega|iccf|xlsx",
     .options = {list_options, filter_options, language_options},
     .run = run_list},
    {.name = "history",
     .operands = "PLAYER",
     .summary = "Show a player's rating, period by period, with a chart",
     .example = "history Papadopoulos --all-editions",
     .traits = READS_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {history_options},
     .run = run_history},
    {0},
};
