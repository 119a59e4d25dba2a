/* close and reopen. */
#include "cli/close.h"

#include "base/number.h"
#include "base/text.h"
#include "cli/notices.h"
#include "office/publish.h"

enum {
    UNRATED_EVENTS_SHOWN = 20
};

static void print_editions(struct call *call, const struct summaries *summaries)
{
    static const struct column columns[] = {
        {"edition", "Edition", 0},
        {"valid_from", "Valid from", 0},
        {"events", "Events", COLUMN_NUMBER},
        {"games", "Games", COLUMN_NUMBER},
        {"players", "On the list", COLUMN_NUMBER},
        {"new_ratings", "New ratings", COLUMN_NUMBER},
        {"lost_ratings", "Lost ratings", COLUMN_NUMBER},
    };
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < summaries->count; i++) {
        const struct summary *s = &summaries->items[i];
        table_text(table, s->edition->name);
        table_day(table, s->edition->valid_from);
        size_t counts[] = {s->events, s->games, s->edition->players, s->new_ratings,
                           s->lost_ratings};
        for (size_t c = 0; c < COUNT_OF(counts); c++)
            table_number(table, (int64_t)counts[c]);
    }
    table_end(table);
}

static void print_movers(struct call *call, const struct summary *summary)
{
    static const struct column columns[] = {{NULL, "ID", 0},
                                            {NULL, "Name", 0},
                                            {NULL, "Rating", COLUMN_NUMBER},
                                            {NULL, "Change", COLUMN_NUMBER}};
    if (call->format != FORMAT_TABLE || (!summary->gains[0].player && !summary->losses[0].player))
        return;
    call_caption(call, "\nLargest changes in %s\n", summary->edition->period.name);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < (size_t)2 * MOVERS_SHOWN; i++) {
        const struct mover *mover =
            i < MOVERS_SHOWN ? &summary->gains[i] : &summary->losses[2 * MOVERS_SHOWN - 1 - i];
        if (mover->player == 0)
            continue;
        table_text(table, player_label(call->office->book, mover->player)->id);
        table_text(table, player_label(call->office->book, mover->player)->name);
        table_number(table, mover->rating);
        table_change(table, mover->change, 0);
    }
    table_end(table);
}

void print_unrated(struct call *call, const struct summaries *summaries)
{
    struct buffer text = {.arena = call->office->arena};
    size_t events = 0;
    for (size_t i = 0; i < summaries->count; i++) {
        const struct summary *s = &summaries->items[i];
        const char *start = summaries->count > 1
                                ? arena_format(text.arena, "  %s: ", s->edition->period.name)
                                : "  ";
        for (size_t e = 0; e < s->unrated_events.count; e++)
            if (events++ < UNRATED_EVENTS_SHOWN)
                buffer_format(&text, "%s%s\n", start, s->unrated_events.items[e]);
        for (size_t r = 0; r < s->remarks.count; r++)
            buffer_format(&text, "%s%zu of the players %s\n", start, s->remarks.items[r].players,
                          s->remarks.items[r].text);
        if (s->forfeits + s->unfinished > 0)
            buffer_format(&text, "%s%zu forfeit%s and %zu unfinished game%s are not rated\n", start,
                          s->forfeits, plural(s->forfeits), s->unfinished, plural(s->unfinished));
    }
    if (events > UNRATED_EVENTS_SHOWN)
        buffer_format(&text, "  and %zu more events are not rated\n",
                      events - UNRATED_EVENTS_SHOWN);
    if (text.size > 0)
        call_caption(call, "\nLeft unrated, or assumed\n%s", buffer_text(&text));
}

static bool run_close(struct call *call)
{
    struct close_request request = {.early = option_given(call, "early"),
                                    .anyway = option_given(call, "anyway"),
                                    .published = option_day(call, "published")};
    struct summaries summaries = {0};
    if (!find_period(call->office, operand(call, 0), &request.period) ||
        failed(call->office->err) || !close_periods(call->office, &request, &summaries))
        return false;
    print_editions(call, &summaries);
    size_t last = summaries.count - 1;
    while (last > 0 && summaries.items[last].games == 0)
        last--;
    print_movers(call, &summaries.items[last]);
    print_unrated(call, &summaries);
    notice_stale_editions(call);
    return true;
}

static bool run_reopen(struct call *call)
{
    struct period period;
    struct editions withdrawn = {0};
    if (!option_required(call, "reason") || !find_period(call->office, operand(call, 0), &period) ||
        !reopen_periods(call->office, &period, &withdrawn))
        return false;
    for (size_t i = 0; i < withdrawn.count; i++)
        call_caption(call, "Edition %s is withdrawn, and %s is open again.\n",
                     withdrawn.items[i]->name, withdrawn.items[i]->period.name);
    notice_stale_editions(call);
    return true;
}

const struct command close_commands[] = {
    {.name = "close",
     .operands = "PERIOD",
     .summary = "Rate a period and publish its list",
     .details = "Earlier open periods are closed first, in order.",
     .example = "close 2002",
     .traits = WRITES_BOOK | ONE_LIST | PRINTS_ROWS,
     .options = {(const struct option_spec[]){
         {"early", NULL, "close it although it has not ended"},
         {"anyway", NULL, "publish a first list although nobody can be rated"},
         {"published", "DATE", "when the list came out, if not today"},
         {0}}},
     .run = run_close},
    {.name = "reopen",
     .operands = "PERIOD",
     .summary = "Take back a mistaken close or takeover",
     .details = "Any later periods are reopened too. Their editions stay stored, marked withdrawn.",
     .example = "reopen 2002 --reason \"closed before the last reports came\"",
     .traits = WRITES_BOOK | ONE_LIST | TAKES_GROUNDS,
     .options = {(const struct option_spec[]){{"reason", "TEXT", "why, for the journal"}, {0}}},
     .run = run_reopen},
    {0},
};
