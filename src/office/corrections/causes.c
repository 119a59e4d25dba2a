#include "office/corrections/causes.h"

#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/corrections/culprits.h"
#include "office/corrections/input_changes.h"
#include "office/periods/calculation.h"

enum {
    MOST_EVENTS_NAMED = 3
};

struct side {
    struct edition *edition;
    struct viewpoint view;
};

struct causes {
    struct office *office;
    struct side before;
    struct side after;
    /* These two are NULL between two periods, and `changes` for a taken-over list too. */
    const struct culprits *culprits;
    const struct input_change *changes;
    struct map cited; /* by journal entry: an index into `citations`, plus one */
    VECTOR(const char *) citations;
};

static const struct period_input *input_of(const struct side *side)
{
    struct period_request request = {.view = &side->view,
                                     .period = side->edition->period,
                                     .closed_by = side->edition->closed_by,
                                     .player = EVERYONE};
    return period_load(&request, side->view.office->arena);
}

struct causes *causes_between(struct office *office, struct edition *before, struct edition *after)
{
    struct causes *c = NEW(office->arena, struct causes);
    *c = (struct causes){.office = office,
                         .before = {before, edition_viewpoint(office, before)},
                         .after = {after, edition_viewpoint(office, after)},
                         .cited.arena = office->arena};
    if (before->period.last != after->period.last)
        return c;
    c->culprits = culprits_between(office, before, after);
    if (before->taken_over || after->taken_over)
        return c;
    const struct period_input *old = input_of(&c->before);
    const struct period_input *new = input_of(&c->after);
    if (!old || !new)
        return NULL;
    c->changes = input_changes(old, new, players_last_key(office->book), office->arena);
    return c;
}

/* " (entry 7, correct result, data-entry: the reason)"; "" for entry 0. */
static const char *citation(struct causes *c, uint32_t number)
{
    struct arena *arena = c->office->arena;
    if (number == 0)
        return "";
    uint32_t *index = map_at(&c->cited, &number, sizeof number);
    if (*index == 0) {
        struct journal_entry entry = journal_get(c->office->book, number, arena);
        PUSH(arena, &c->citations,
             arena_format(arena, " (entry %u, %s%s%s%s%s)", number, entry.command,
                          entry.cause ? ", " : "", cause_names[entry.cause],
                          entry.reason ? ": " : "", text_or(entry.reason, "")));
        *index = (uint32_t)c->citations.count;
    }
    return c->citations.items[*index - 1];
}

/* Begins the next of the causes in `text`. */
static struct buffer *next(struct buffer *text)
{
    buffer_add_text(text, text->size > 0 ? "; " : "");
    return text;
}

static void add_own_games(struct causes *c, const struct input_change *change, uint32_t player,
                          struct buffer *text)
{
    size_t count = change->own_games.count;
    for (size_t i = 0; i < MIN(count, MOST_EVENTS_NAMED); i++) {
        const struct event *event = change->own_games.items[i];
        buffer_format(next(text), "own games in %s%s", event->name,
                      citation(c, culprit_in_event(c->culprits, event->number, player)));
    }
    if (count > MOST_EVENTS_NAMED)
        buffer_format(text, " and in %zu more", count - MOST_EVENTS_NAMED);
}

static struct edition *earlier_edition(const struct side *side)
{
    return viewpoint_before(&side->view, side->edition->period.first);
}

/* Gives whether anything that they carry into the period differs, and names only a rating. */
static bool add_own_rating(struct causes *c, const struct input_change *change, uint32_t player,
                           struct buffer *text)
{
    struct book *book = c->office->book;
    struct edition *one = earlier_edition(&c->before);
    struct edition *other = earlier_edition(&c->after);
    const struct standing *old = standing_of(edition_standings(book, one), player);
    const struct standing *new = standing_of(edition_standings(book, other), player);
    int32_t was = old ? old->rating : 0;
    int32_t is = new ? new->rating : 0;
    if (was != is)
        buffer_format(next(text), "own earlier rating, %s to %s after %s", number_or_none(was).text,
                      number_or_none(is).text, (other ? other : one)->period.name);
    else if (change->own_start)
        buffer_format(next(text), "own rating at the start of %s", change->own_start->name);
    return !standing_equal(old, new);
}

static void add_opponent(struct causes *c, const struct input_change *change, struct buffer *text)
{
    buffer_format(next(text), "the %s of opponent %s in %s%s",
                  change->opponents_change == START_RATING ? "rating" : "record",
                  player_mention(c->office, change->opponent), change->with_opponent->name,
                  citation(c, culprit_of_player(c->culprits, change->opponent)));
}

/* What is named only when nothing plainer differs. */
static void add_remote_causes(struct causes *c, const struct input_change *change,
                              bool carries_other_results, struct buffer *text)
{
    uint32_t general = culprit_of_list(c->culprits);
    if (carries_other_results)
        buffer_add_text(next(text), "own results in earlier periods");
    if (change->opponent)
        add_opponent(c, change, text);
    if (change->other_games)
        buffer_format(next(text), "other games in %s%s", change->other_games->name,
                      citation(c, culprit_in_event(c->culprits, change->other_games->number, 0)));
    if (text->size == 0)
        buffer_format(text, "recalculated%s",
                      citation(c, general
                                      ? general
                                      : MAX(c->before.edition->entry, c->after.edition->entry)));
}

static const char *cause_within_period(struct causes *c, uint32_t player)
{
    static const struct input_change none;
    const struct input_change *change = c->changes ? &c->changes[player] : &none;
    struct buffer text = {.arena = c->office->arena};
    uint32_t own_record = culprit_of_player(c->culprits, player);
    uint32_t old_rules = c->before.edition->rule_version.entry;
    uint32_t new_rules = c->after.edition->rule_version.entry;
    add_own_games(c, change, player, &text);
    if (own_record)
        buffer_format(next(&text), "own record%s", citation(c, own_record));
    bool carries_other_results = add_own_rating(c, change, player, &text);
    if (change->opponents_change == START_RATING)
        add_opponent(c, change, &text);
    if (change->head)
        buffer_format(next(&text), "the dates, system or class of %s%s", change->head->name,
                      citation(c, culprit_of_head(c->culprits, change->head->number)));
    if (old_rules != new_rules)
        buffer_format(next(&text), "the rules%s", citation(c, MAX(old_rules, new_rules)));
    if (text.size == 0)
        add_remote_causes(c, change, carries_other_results, &text);
    return buffer_text(&text);
}

static const char *cause_between_periods(struct causes *c, uint32_t player)
{
    struct book *book = c->office->book;
    bool forward = c->before.edition->period.last < c->after.edition->period.last;
    const struct side *early = forward ? &c->before : &c->after;
    const struct side *late = forward ? &c->after : &c->before;
    int32_t games = 0;
    for (struct edition *e = late->edition; e && e->period.last > early->edition->period.last;
         e = viewpoint_before(&late->view, e->period.first)) {
        if (e->taken_over)
            return "a list that was taken over";
        const struct standing *standing = standing_of(edition_standings(book, e), player);
        games += edition_listing(book, e, player, standing).period_games;
    }
    if (games > 0)
        return arena_format(c->office->arena, "%d game%s rated in between", games,
                            plural((uint64_t)games));
    return "no games in between: a correction, other rules, or leaving the list";
}

const char *cause_for(struct causes *causes, uint32_t player)
{
    return causes->culprits ? cause_within_period(causes, player)
                            : cause_between_periods(causes, player);
}
