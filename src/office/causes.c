#include "office/causes.h"

#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/calculation.h"

enum side {
    FORMER,
    LATER,
    SIDES
};

/* What the comparison has found of one player. */
struct trace {
    const struct event *own_event;   /* where their own games differ */
    const struct event *other_event; /* where an opponent's rating, or other people's games, do */
    uint32_t opponent;
    bool own_start_rating; /* differs in some event */
    /* For the event at hand. */
    int64_t games_sum;
    uint32_t seen_in;
    int32_t counted_at[SIDES];
};

struct causes {
    struct office *office;
    struct edition *editions[SIDES];
    struct viewpoint views[SIDES];
    struct trace *traces;      /* by player */
    struct map event_entries;  /* by event: the journal entry that last corrected it */
    struct map player_entries; /* likewise */
    uint32_t general_entry;    /* the last that names neither */
    struct map descriptions;   /* by entry: an index into `described`, plus one */
    VECTOR(const char *) described;
};

/* The rating that an entrant brings to the event, from whichever source comes first. */
static int32_t brought_rating(const struct period_input *input, const struct entrant *entrant)
{
    const struct participant *participant = &input->participants[entrant->participant];
    const struct standing *standing =
        input->rules->uses_start_list ? entrant->at_start : participant->previous;
    if (standing && standing->rating > 0)
        return standing->rating;
    if (entrant->borrowed_rating)
        return entrant->borrowed_rating;
    for (size_t source = 0; source < SOURCE_COUNT; source++) {
        const struct outside_ratings *first =
            participant->foreign ? NULL : participant->outside_at_first_event;
        if (first && first->rating[source])
            return first->rating[source];
        if (entrant->outside && entrant->outside->rating[source])
            return entrant->outside->rating[source];
    }
    return participant->foreign ? entrant->report_rating : 0;
}

static uint32_t player_in(const struct period_input *input, const struct event *event,
                          uint32_t entrant)
{
    return entrant ? input->participants[event->entrants[entrant - 1].participant].player : 0;
}

/* Adds each player's games to their sum, or for the old side takes them away. */
static void weigh_event(struct causes *c, const struct period_input *input,
                        const struct event *event, enum side side)
{
    for (uint32_t n = 1; n <= event->entrant_count; n++) {
        struct trace *trace = &c->traces[player_in(input, event, n)];
        if (trace->seen_in != event->number)
            trace->games_sum = trace->counted_at[FORMER] = trace->counted_at[LATER] = 0;
        trace->seen_in = event->number;
        trace->counted_at[side] = brought_rating(input, &event->entrants[n - 1]);
    }
    for (const struct game *game = event->games; game < event->games + event->game_count; game++) {
        uint32_t white = player_in(input, event, game->white);
        uint32_t black = player_in(input, event, game->black);
        /* Any mix will do in which two different games are unlikely to cancel. */
        uint64_t mix = ((uint64_t)white * 1000003 + black) * 31 + game->result;
        mix = (mix + (uint64_t)event->start * 977 + event->system) * 0x9e3779b97f4a7c15U >> 24;
        uint32_t players[] = {white, black, player_in(input, event, game->white_replaced),
                              player_in(input, event, game->black_replaced)};
        for (size_t i = 0; result_is_played(game->result) && i < COUNT_OF(players); i++)
            c->traces[players[i]].games_sum += side == FORMER ? -(int64_t)mix : (int64_t)mix;
    }
}

static bool rating_differs(const struct trace *trace)
{
    return trace->counted_at[FORMER] != trace->counted_at[LATER];
}

static void blame_opponent(struct causes *c, const struct event *event, uint32_t player,
                           uint32_t opponent)
{
    if (opponent && rating_differs(&c->traces[opponent]) && !c->traces[player].opponent) {
        c->traces[player].opponent = opponent;
        c->traces[player].other_event = event;
    }
}

static void mark_event(struct causes *c, const struct period_input *input,
                       const struct event *event)
{
    bool corrected = map_get(&c->event_entries, &event->number, sizeof event->number) != 0;
    for (uint32_t n = 1; n <= event->entrant_count; n++) {
        struct trace *trace = &c->traces[player_in(input, event, n)];
        trace->own_start_rating |= rating_differs(trace);
        if (trace->games_sum != 0 && !trace->own_event)
            trace->own_event = event;
        if (corrected && !trace->other_event)
            trace->other_event = event;
    }
    for (const struct game *game = event->games; game < event->games + event->game_count; game++) {
        if (!result_is_played(game->result))
            continue;
        blame_opponent(c, event, player_in(input, event, game->white),
                       player_in(input, event, game->black));
        blame_opponent(c, event, player_in(input, event, game->black),
                       player_in(input, event, game->white));
    }
}

static void compare_inputs(struct causes *c, struct period_input *const inputs[SIDES])
{
    size_t next[SIDES] = {0};
    while (next[FORMER] < inputs[FORMER]->event_count || next[LATER] < inputs[LATER]->event_count) {
        uint32_t number = UINT32_MAX;
        for (int side = FORMER; side < SIDES; side++)
            if (next[side] < inputs[side]->event_count)
                number = MIN(number, inputs[side]->events[next[side]].number);
        const struct event *events[SIDES] = {NULL};
        for (int side = FORMER; side < SIDES; side++)
            if (next[side] < inputs[side]->event_count &&
                inputs[side]->events[next[side]].number == number)
                weigh_event(c, inputs[side], events[side] = &inputs[side]->events[next[side]++],
                            (enum side)side);
        /* An event that only one side has says nothing about its entrants' ratings. */
        for (int side = FORMER; side < SIDES; side++)
            for (uint32_t n = 1; events[side] && n <= events[side]->entrant_count; n++) {
                struct trace *trace = &c->traces[player_in(inputs[side], events[side], n)];
                if (!events[!side])
                    trace->counted_at[!side] = trace->counted_at[side];
            }
        for (int side = FORMER; side < SIDES; side++)
            if (events[side])
                mark_event(c, inputs[side], events[side]);
    }
}

static void gather_corrections(struct causes *c)
{
    struct office *office = c->office;
    const struct edition *old = c->editions[FORMER];
    const struct edition *new = c->editions[LATER];
    struct corrections since =
        corrections_since(office->book, old->list, MIN(old->entry, new->entry), office->arena);
    for (size_t i = 0; i < since.count && since.items[i].entry <= MAX(old->entry, new->entry);
         i++) {
        const struct correction *correction = &since.items[i];
        if (correction->first_day > old->period.last)
            continue;
        if (correction->event)
            *map_at(&c->event_entries, &correction->event, sizeof correction->event) =
                correction->entry;
        else if (correction->player)
            *map_at(&c->player_entries, &correction->player, sizeof correction->player) =
                correction->entry;
        else
            c->general_entry = correction->entry;
    }
}

struct causes *causes_between(struct office *office, struct edition *before, struct edition *after)
{
    struct arena *arena = office->arena;
    struct causes *c = NEW(arena, struct causes);
    *c = (struct causes){
        .office = office,
        .editions = {before, after},
        .views = {edition_viewpoint(office, before), edition_viewpoint(office, after)},
        .traces = NEW_ARRAY(arena, struct trace, (size_t)players_last_key(office->book) + 1),
        .event_entries.arena = arena,
        .player_entries.arena = arena,
        .descriptions.arena = arena};
    if (before->period.last != after->period.last)
        return c;
    gather_corrections(c);
    if (before->taken_over || after->taken_over)
        return c;
    struct period_input *inputs[SIDES];
    for (int side = FORMER; side < SIDES; side++) {
        const struct edition *edition = c->editions[side];
        struct period_request request = {&c->views[side], edition->period, edition->closed_by,
                                         EVERYONE, false};
        inputs[side] = period_load(&request, arena);
        if (!inputs[side])
            return NULL;
    }
    compare_inputs(c, inputs);
    return c;
}

/* " (journal entry 7, correct result, data-entry: the reason)"; "" for entry 0. */
static const char *describe_entry(struct causes *c, uint32_t number)
{
    struct arena *arena = c->office->arena;
    if (number == 0)
        return "";
    uint32_t *index = map_at(&c->descriptions, &number, sizeof number);
    if (*index == 0) {
        struct journal_entry entry = journal_get(c->office->book, number, arena);
        PUSH(arena, &c->described,
             arena_format(arena, " (entry %u, %s%s%s%s%s)", number, entry.command,
                          entry.cause ? ", " : "", cause_names[entry.cause],
                          entry.reason ? ": " : "", text_or(entry.reason, "")));
        *index = (uint32_t)c->described.count;
    }
    return c->described.items[*index - 1];
}

static const char *event_correction(struct causes *c, const struct event *event)
{
    return describe_entry(c, map_get(&c->event_entries, &event->number, sizeof event->number));
}

static const char *player_correction(struct causes *c, uint32_t player)
{
    return describe_entry(c, map_get(&c->player_entries, &player, sizeof player));
}

static const char *next_cause(const struct buffer *text)
{
    return text->size > 0 ? "; " : "";
}

static void add_earlier_rating(struct causes *c, uint32_t player, struct buffer *text)
{
    struct book *book = c->office->book;
    struct edition *earlier[SIDES];
    const struct standing *standings[SIDES];
    for (int side = FORMER; side < SIDES; side++) {
        earlier[side] = viewpoint_before(&c->views[side], c->editions[side]->period.first);
        standings[side] = standing_of(edition_standings(book, earlier[side]), player);
    }
    int32_t old = standings[FORMER] ? standings[FORMER]->rating : 0;
    int32_t new = standings[LATER] ? standings[LATER]->rating : 0;
    const char *period = (earlier[LATER]    ? earlier[LATER]
                          : earlier[FORMER] ? earlier[FORMER]
                                            : c->editions[FORMER])
                             ->period.name;
    if (old != new)
        buffer_format(text, "%sown earlier rating, %s to %s on the %s list", next_cause(text),
                      number_or_none(old).text, number_or_none(new).text, period);
    else if (c->traces[player].own_start_rating && !c->traces[player].own_event)
        buffer_format(text, "%sown earlier rating, at the start of an event", next_cause(text));
    else if (!standing_equal(standings[FORMER], standings[LATER]) && text->size == 0 &&
             !c->traces[player].other_event)
        buffer_format(text, "own earlier results, up to %s", period);
}

static const char *games_between(struct causes *c, uint32_t player)
{
    struct book *book = c->office->book;
    bool forward = c->editions[FORMER]->period.last < c->editions[LATER]->period.last;
    const struct viewpoint *view = &c->views[forward];
    int64_t games = 0;
    bool taken_over = false;
    for (struct edition *e = c->editions[forward];
         e && e->period.last > c->editions[!forward]->period.last;
         e = viewpoint_before(view, e->period.first)) {
        games += edition_listing(book, e, player, standing_of(edition_standings(book, e), player))
                     .period_games;
        taken_over |= e->taken_over;
    }
    if (taken_over)
        return "a list that was taken over";
    return games > 0 ? arena_format(c->office->arena, "%d game%s rated in between", (int)games,
                                    plural((uint64_t)games))
                     : "a correction of an earlier period, or a change of rules";
}

const char *cause_for(struct causes *c, uint32_t player)
{
    if (c->editions[FORMER]->period.last != c->editions[LATER]->period.last)
        return games_between(c, player);
    struct office *office = c->office;
    const struct trace *trace = &c->traces[player];
    struct buffer text = {.arena = office->arena};
    if (trace->own_event)
        buffer_format(&text, "own games in %s%s", trace->own_event->name,
                      event_correction(c, trace->own_event));
    if (*player_correction(c, player))
        buffer_format(&text, "%sown record%s", next_cause(&text), player_correction(c, player));
    add_earlier_rating(c, player, &text);
    if (trace->opponent && trace->other_event != trace->own_event)
        buffer_format(&text, "%sthe rating of opponent %s in %s%s", next_cause(&text),
                      player_mention(office, trace->opponent), trace->other_event->name,
                      player_correction(c, trace->opponent));
    else if (trace->other_event && text.size == 0)
        buffer_format(&text, "a correction in %s%s", trace->other_event->name,
                      event_correction(c, trace->other_event));
    uint32_t rules_entry =
        MAX(c->editions[FORMER]->rule_version.entry, c->editions[LATER]->rule_version.entry);
    if (c->editions[FORMER]->rule_version.entry != c->editions[LATER]->rule_version.entry)
        buffer_format(&text, "%sthe rules%s", next_cause(&text), describe_entry(c, rules_entry));
    if (text.size == 0)
        buffer_format(&text, "recalculated%s",
                      describe_entry(c, c->general_entry ? c->general_entry
                                                         : MAX(c->editions[FORMER]->entry,
                                                               c->editions[LATER]->entry)));
    return buffer_text(&text);
}
