#include "office/corrections/causes.h"

#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/corrections/correcting_entries.h"
#include "office/corrections/input_changes.h"
#include "office/periods/calculation.h"

enum {
    MOST_EVENTS_NAMED = 3
};

struct version {
    struct edition *edition;
    struct viewpoint view;
};

struct causes {
    struct office *office;
    const struct public_names *names;
    const struct language *language;
    struct arena *arena;
    struct version before;
    struct version after;
    /* These two are NULL between two periods, and `changes` for a taken-over list too. */
    const struct correcting_entries *entries;
    const struct input_change *changes;
    struct map cited; /* by journal entry: an index into `citations`, plus one */
    VECTOR(const char *) citations;
};

static const struct period_input *input_of(const struct version *version, struct arena *arena)
{
    struct period_request request = {.view = &version->view,
                                     .period = version->edition->period,
                                     .closed_by = version->edition->closed_by,
                                     .player = EVERYONE};
    return period_load(&request, arena);
}

struct causes *causes_between(struct office *office, struct edition *before, struct edition *after,
                              const struct public_names *names, struct arena *arena)
{
    struct causes *c = NEW(arena, struct causes);
    *c = (struct causes){.office = office,
                         .names = names,
                         .language = names ? office->language : NULL,
                         .arena = arena,
                         .before = {before, edition_viewpoint(office, before)},
                         .after = {after, edition_viewpoint(office, after)},
                         .cited.arena = arena};
    if (before->period.last != after->period.last)
        return c;
    c->entries = correcting_entries_between(office, before, after);
    if (before->taken_over || after->taken_over)
        return c;
    const struct period_input *old = input_of(&c->before, arena);
    const struct period_input *new = input_of(&c->after, arena);
    if (!old || !new)
        return NULL;
    c->changes = input_changes(old, new, players_last_key(office->book), arena);
    return c;
}

const char *cause_words(const struct language *language, enum cause cause)
{
    static const char *const words[CAUSE_COUNT] = {
        [CAUSE_NONE] = PHRASE("a correction"),
        [CAUSE_OMITTED] = PHRASE("a report had been left out"),
        [CAUSE_SOFTWARE] = PHRASE("an error in the software"),
        [CAUSE_RULE_READING] = PHRASE("a rule had been misread"),
        [CAUSE_DATA_ENTRY] = PHRASE("an error in data entry"),
        [CAUSE_ORGANISER] = PHRASE("an error in the organiser's report"),
        [CAUSE_OTHER] = PHRASE("another cause"),
    };
    return translate(language, words[cause]);
}

static const char *entry_words(const struct causes *c, uint32_t number)
{
    struct journal_entry entry = journal_get(c->office->book, number, c->arena);
    if (!c->names)
        return arena_format(c->arena, " (entry %u, %s%s%s%s%s)", number, entry.command,
                            entry.cause ? ", " : "", cause_names[entry.cause],
                            entry.reason ? ": " : "", text_or(entry.reason, ""));
    const char *words = cause_words(c->language, entry.cause);
    if (change_is_merger(c->entries, number))
        words = SAY(c, "records were merged or parted: %s", words);
    return entry.cause ? arena_format(c->arena, " (%s)", words) : "";
}

/* " (entry 7, correct result, data-entry: the reason)"; "" for entry 0. */
static const char *citation(struct causes *c, uint32_t number)
{
    if (number == 0)
        return "";
    uint32_t *index = map_at(&c->cited, &number, sizeof number);
    if (*index == 0) {
        PUSH(c->arena, &c->citations, entry_words(c, number));
        *index = (uint32_t)c->citations.count;
    }
    return c->citations.items[*index - 1];
}

/* Adds one more cause to `text`, with the journal entry behind it, or 0. */
static void add(struct causes *c, struct buffer *text, const char *cause, uint32_t entry)
{
    const char *before = text->size > 0 ? SAY(c, "; ") : "";
    buffer_format(text, "%s%s%s", before, cause, citation(c, entry));
}

static const char *event_name(const struct causes *c, const struct event *event)
{
    return c->names ? c->names->event(c->names->context, event->number) : event->name;
}

static const char *rating_or_none(const struct causes *c, int32_t rating)
{
    return rating ? arena_format(c->arena, "%d", rating) : SAY(c, "none");
}

static void add_own_games(struct causes *c, const struct input_change *change, uint32_t player,
                          struct buffer *text)
{
    size_t count = change->own_games.count;
    for (size_t i = 0; i < MIN(count, MOST_EVENTS_NAMED); i++) {
        const struct event *event = change->own_games.items[i];
        add(c, text, SAY(c, "own games in %s", event_name(c, event)),
            last_change_in_event(c->entries, event->number, player));
    }
    if (count > MOST_EVENTS_NAMED)
        buffer_format(text, " %s", SAY(c, "and in %zu more", count - MOST_EVENTS_NAMED));
}

static struct edition *earlier_edition(const struct version *version)
{
    return viewpoint_before(&version->view, version->edition->period.first);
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
        add(c, text,
            SAY(c, "own earlier rating, %s to %s after %s", rating_or_none(c, was),
                rating_or_none(c, is), (other ? other : one)->period.name),
            0);
    else if (change->own_start)
        add(c, text, SAY(c, "own rating at the start of %s", event_name(c, change->own_start)), 0);
    return !standing_equal(old, new);
}

static void add_opponent(struct causes *c, const struct input_change *change, struct buffer *text)
{
    const char *who = c->names ? c->names->player(c->names->context, change->opponent)
                               : player_mention(c->office, change->opponent);
    const char *where = event_name(c, change->with_opponent);
    add(c, text,
        change->opponents_change == START_RATING
            ? SAY(c, "the rating of opponent %s in %s", who, where)
            : SAY(c, "the record of opponent %s in %s", who, where),
        last_change_of_player(c->entries, change->opponent));
}

static void add_other_games(struct causes *c, const struct input_change *change,
                            struct buffer *text)
{
    if (change->other_games)
        add(c, text, SAY(c, "other games in %s", event_name(c, change->other_games)),
            last_change_in_event(c->entries, change->other_games->number, 0));
}

/* What is named only when nothing plainer differs. */
static void add_remote_causes(struct causes *c, const struct input_change *change,
                              bool carries_other_results, struct buffer *text)
{
    uint32_t general = last_change_of_list(c->entries);
    if (carries_other_results)
        add(c, text, SAY(c, "own results in earlier periods"), 0);
    if (change->opponent)
        add_opponent(c, change, text);
    add_other_games(c, change, text);
    if (text->size == 0)
        add(c, text, SAY(c, "recalculated"),
            general ? general : MAX(c->before.edition->entry, c->after.edition->entry));
}

static const char *cause_within_period(struct causes *c, uint32_t player)
{
    static const struct input_change none;
    const struct input_change *change = c->changes ? &c->changes[player] : &none;
    struct buffer text = {.arena = c->arena};
    uint32_t own_record = last_change_of_player(c->entries, player);
    uint32_t old_rules = c->before.edition->rule_version.entry;
    uint32_t new_rules = c->after.edition->rule_version.entry;
    add_own_games(c, change, player, &text);
    if (own_record)
        add(c, &text, SAY(c, "own record"), own_record);
    bool carries_other_results = add_own_rating(c, change, player, &text);
    if (change->opponents_change == START_RATING)
        add_opponent(c, change, &text);
    if (change->head)
        add(c, &text, SAY(c, "the dates, system or class of %s", event_name(c, change->head)),
            last_change_of_head(c->entries, change->head->number));
    if (old_rules != new_rules)
        add(c, &text, SAY(c, "the rules"), MAX(old_rules, new_rules));
    if (text.size == 0)
        add_remote_causes(c, change, carries_other_results, &text);
    else if (c->after.edition->rule_version.rules->chained && change->own_games.count == 0)
        add_other_games(c, change, &text); /* where the knock-on may have begun */
    return buffer_text(&text);
}

static const char *cause_between_periods(struct causes *c, uint32_t player)
{
    struct book *book = c->office->book;
    bool forward = c->before.edition->period.last < c->after.edition->period.last;
    const struct version *early = forward ? &c->before : &c->after;
    const struct version *late = forward ? &c->after : &c->before;
    int32_t games = 0;
    for (struct edition *e = late->edition; e && e->period.last > early->edition->period.last;
         e = viewpoint_before(&late->view, e->period.first)) {
        if (e->taken_over)
            return "a list that was taken over";
        const struct standing *standing = standing_of(edition_standings(book, e), player);
        games += edition_listing(book, e, player, standing).period_games;
    }
    if (games > 0)
        return arena_format(c->arena, "%d game%s rated in between", games, plural((uint64_t)games));
    return "no games in between: a correction, other rules, or leaving the list";
}

const char *cause_for(struct causes *causes, uint32_t player)
{
    return causes->entries ? cause_within_period(causes, player)
                           : cause_between_periods(causes, player);
}
