/* Which parts of a draft are one event. The parts of each name are walked in order of time, and
 * each either joins the event before it or begins another. */
#include <string.h>

#include "base/number.h"
#include "formats/reports/draft.h"
#include "formats/reports/event.h"

enum {
    LONGEST_PAUSE_DAYS = 270 /* after a longer one, the same name is next year's tournament */
};

/* What is known of an event beyond what the report will hold. */
struct event_sources {
    struct event_part part; /* all its parts as one */
    day first;              /* the earliest and latest days that they name */
    day last;
    int year; /* that it began in, or 0 */
    uint32_t index;
};

struct timed_part {
    struct event_part *part;
    day when;
};

/* Parts with only a year come after that year's others, and those with no date at all last. */
static day time_of(const struct event_clues *clues)
{
    if (clues->start != NO_DAY || clues->date != NO_DAY)
        return MAX(clues->start, clues->date);
    return clues->year != 0 ? day_of(clues->year, 12, 31) : LAST_DAY;
}

static int compare_parts(const void *left, const void *right)
{
    const struct timed_part *a = left;
    const struct timed_part *b = right;
    const struct event_clues *x = &a->part->clues;
    const struct event_clues *y = &b->part->clues;
    if (x->name != y->name)
        return COMPARE(x->name, y->name);
    if (a->when != b->when)
        return COMPARE(a->when, b->when);
    if (x->start != y->start || x->date != y->date)
        return x->start != y->start ? COMPARE(y->start, x->start) : COMPARE(y->date, x->date);
    return x->site != y->site ? COMPARE(x->site, y->site) : COMPARE(a->part, b->part);
}

static int year_of(const struct timed_part *timed)
{
    return timed->when == LAST_DAY ? 0 : date_of(timed->when).year;
}

/* --event renames every game, unless the file has several named events and some games without one:
 * then it is for those. */
static void apply_name(struct draft *draft)
{
    if (text_empty(draft->options->event))
        return;
    uint32_t first = 0;
    bool several = false;
    bool unnamed = false;
    for (size_t i = 0; i < draft->parts.count; i++) {
        uint32_t name = draft->parts.items[i].clues.name;
        first = first == 0 ? name : first;
        several |= name != 0 && name != first;
        unnamed |= name == 0;
    }
    uint32_t given = draft_name(draft, draft->options->event);
    draft->texts.items[given] = arena_text(draft->lines->reading->arena, draft->options->event);
    for (size_t i = 0; i < draft->parts.count; i++)
        if (draft->parts.items[i].clues.name == 0 || !(several && unnamed))
            draft->parts.items[i].clues.name = given;
}

struct walk {
    struct draft *draft;
    VECTOR(struct event_sources) events;
    size_t first_of_name; /* the first event of the name in hand */
    bool several_years;   /* whether that name's parts have them */
    struct occurrences splits;
    const char *split_name;
};

static bool after_long_pause(const struct event_sources *event, const struct timed_part *next)
{
    return event->last != NO_DAY && next->when != LAST_DAY &&
           next->when - event->last > LONGEST_PAUSE_DAYS;
}

/* A sheet's own start and end decide. Without them, only rounds that begin again after a long
 * pause show another tournament: a ladder or a correspondence event may run for years. */
static bool sheet_begins_anew(struct walk *walk, const struct event_sources *event,
                              const struct timed_part *next)
{
    const struct event_clues *known = &event->part.clues;
    const struct report_options *options = walk->draft->options;
    if (next->part->clues.start != NO_DAY)
        return known->start != NO_DAY ? known->start != next->when : after_long_pause(event, next);
    if (known->start != NO_DAY || options->start != NO_DAY || options->pgn_date_is_start ||
        !after_long_pause(event, next) || known->end >= next->when)
        return false;
    return next->part->first_round != 0 && next->part->first_round <= event->part.last_round;
}

static bool pgn_begins_anew(const struct walk *walk, const struct event_sources *event,
                            const struct timed_part *next)
{
    const struct event_clues *known = &event->part.clues;
    const struct event_clues *clues = &next->part->clues;
    if (clues->year != 0) {
        int last_year = event->last != NO_DAY ? date_of(event->last).year : event->year;
        return clues->year != last_year ||
               (walk->several_years && event->last == NO_DAY && clues->site != known->site);
    }
    if (event->last == NO_DAY || after_long_pause(event, next))
        return true;
    bool rounds_go_on =
        event->part.last_round != 0 && next->part->first_round > event->part.last_round;
    return clues->start != NO_DAY && known->start != NO_DAY && clues->start != known->start &&
           !rounds_go_on;
}

static bool begins_anew(struct walk *walk, const struct timed_part *next)
{
    size_t earlier = walk->events.count - walk->first_of_name;
    if (earlier == 0)
        return true;
    const struct event_sources *event = &walk->events.items[walk->events.count - 1];
    if (next->when == LAST_DAY)
        return earlier > 1 && event->year != 0;
    bool sheet = walk->draft->report->format == REPORT_CSV;
    bool anew = sheet ? sheet_begins_anew(walk, event, next) : pgn_begins_anew(walk, event, next);
    bool stated = sheet && next->part->clues.start != NO_DAY;
    if (anew && earlier == 1 && !stated && next->part->clues.name != 0 &&
        occurs(&walk->splits, next->part->line))
        walk->split_name = walk->draft->texts.items[next->part->clues.name];
    return anew;
}

static void contradict(struct draft *draft, const struct event_part *event,
                       const struct event_part *part, const char *what, const char *known,
                       const char *given)
{
    (void)FAULT(draft->lines, part->line,
                "the %s of \"%s\" is %s here, but %s on other rows; make them agree, or tell two "
                "events apart by their names or a start column",
                what, text_or(draft->texts.items[event->clues.name], ""), given, known);
}

static void join(struct draft *draft, struct event_sources *event, const struct timed_part *timed)
{
    const struct event_part *part = timed->part;
    const struct event_clues *clues = &part->clues;
    struct event_part *whole = &event->part;
    struct event_clues *known = &whole->clues;
    const struct report_options *options = draft->options;
    if (known->end && clues->end && known->end != clues->end && options->end == NO_DAY)
        contradict(draft, whole, part, "end", day_text(known->end).text, day_text(clues->end).text);
    if (known->class && clues->class && known->class != clues->class && !options->class)
        contradict(draft, whole, part, "class", draft->texts.items[known->class],
                   draft->texts.items[clues->class]);
    if (known->system && clues->system && known->system != clues->system && !options->system &&
        draft->report->format == REPORT_CSV)
        contradict(draft, whole, part, "system", system_names[known->system],
                   system_names[clues->system]);
    known->start = known->start ? known->start : clues->start;
    known->end = known->end ? known->end : clues->end;
    known->class = known->class ? known->class : clues->class;
    known->system = known->system ? known->system : clues->system;
    whole->line = MIN(whole->line, part->line);
    whole->last_round = MAX(whole->last_round, part->last_round);
    whole->seconds_each = MAX(whole->seconds_each, part->seconds_each);
    if (clues->start != NO_DAY || clues->date != NO_DAY) {
        event->first = event->first != NO_DAY ? event->first : timed->when;
        event->last = timed->when;
    }
}

static void walk_name(struct walk *walk, const struct timed_part *parts, size_t count,
                      uint32_t *event_of_part)
{
    struct draft *draft = walk->draft;
    walk->first_of_name = walk->events.count;
    size_t dated = count;
    while (dated > 1 && parts[dated - 1].when == LAST_DAY)
        dated--;
    walk->several_years = year_of(&parts[dated - 1]) != year_of(&parts[0]);
    for (size_t i = 0; i < count; i++) {
        if (begins_anew(walk, &parts[i]))
            PUSH(draft->lines->scratch, &walk->events,
                 (struct event_sources){.part = *parts[i].part,
                                        .year = year_of(&parts[i]),
                                        .index = (uint32_t)walk->events.count});
        join(draft, &walk->events.items[walk->events.count - 1], &parts[i]);
        event_of_part[parts[i].part - draft->parts.items] = (uint32_t)walk->events.count - 1;
    }
}

static struct timed_part *parts_in_order(struct draft *draft, enum date_order order)
{
    struct timed_part *parts =
        NEW_ARRAY(draft->lines->scratch, struct timed_part, draft->parts.count);
    for (size_t i = 0; i < draft->parts.count; i++) {
        struct event_clues *clues = &draft->parts.items[i].clues;
        clues->start = date_under(clues->start, order);
        clues->end = date_under(clues->end, order);
        clues->date = date_under(clues->date, order);
        parts[i] = (struct timed_part){&draft->parts.items[i], time_of(clues)};
    }
    sort_items(parts, draft->parts.count, sizeof *parts, compare_parts);
    return parts;
}

static int compare_lines(const void *left, const void *right)
{
    const struct event_sources *a = left;
    const struct event_sources *b = right;
    return a->part.line != b->part.line ? COMPARE(a->part.line, b->part.line)
                                        : COMPARE(a->index, b->index);
}

/* Lists the events as the file first names them. */
static void list_events(struct walk *walk, uint32_t *event_of_part)
{
    struct draft *draft = walk->draft;
    struct arena *arena = draft->lines->reading->arena;
    SORT(&walk->events, compare_lines);
    draft->sources = walk->events.items;
    draft->report->event_count = walk->events.count;
    draft->report->events = NEW_ARRAY(arena, struct report_event, walk->events.count);
    uint32_t *moved = NEW_ARRAY(draft->lines->scratch, uint32_t, walk->events.count);
    for (uint32_t i = 0; i < walk->events.count; i++) {
        const struct event_sources *event = &walk->events.items[i];
        const struct event_clues *clues = &event->part.clues;
        moved[event->index] = i;
        draft->report->events[i] =
            (struct report_event){.name = draft->texts.items[clues->name],
                                  .class = event_class(arena, draft->texts.items[clues->class]),
                                  .start = clues->date_is_start ? event->first : clues->start,
                                  .end = clues->end,
                                  .system = clues->system,
                                  .seconds_each = event->part.seconds_each,
                                  .line = event->part.line};
    }
    for (size_t i = 0; i < draft->parts.count; i++)
        event_of_part[i] = moved[event_of_part[i]];
}

const uint32_t *draft_settle_events(struct draft *draft, enum date_order order)
{
    apply_name(draft);
    size_t count = draft->parts.count;
    const struct timed_part *parts = parts_in_order(draft, order);
    uint32_t *event_of_part = NEW_ARRAY(draft->lines->scratch, uint32_t, count);
    struct walk walk = {.draft = draft};
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && parts[to].part->clues.name == parts[from].part->clues.name)
            to++;
        walk_name(&walk, parts + from, to - from, event_of_part);
    }
    list_events(&walk, event_of_part);
    if (walk.splits.count > 0)
        REMARK(draft->lines, walk.splits.first_line,
               "\"%s\"%s covers tournaments of several years or dates; each is an event of its own",
               walk.split_name,
               walk.splits.count == 1
                   ? ""
                   : arena_format(draft->lines->scratch, ", like %zu other name%s,",
                                  walk.splits.count - 1, plural(walk.splits.count - 1)));
    return event_of_part;
}

static uint32_t *bearers_of(struct draft *draft, struct map *bearers,
                            const struct report_event *event)
{
    draft->key.size = 0;
    buffer_add(&draft->key, &event->start, sizeof event->start);
    buffer_add_text(&draft->key, event->name);
    return map_at(bearers, draft->key.bytes, draft->key.size);
}

/* Events that an option has given one name and start get their year, or else a number, added. */
static void tell_apart(struct draft *draft)
{
    struct report *report = draft->report;
    struct arena *arena = draft->lines->reading->arena;
    struct map bearers = {.arena = draft->lines->scratch};
    for (size_t i = 0; i < report->event_count; i++)
        ++*bearers_of(draft, &bearers, &report->events[i]);
    for (size_t i = 0; i < report->event_count; i++) {
        struct report_event *event = &report->events[i];
        if (*bearers_of(draft, &bearers, event) == 1)
            continue;
        int year = draft->sources[i].year;
        event->name = year != 0 ? arena_format(arena, "%s (%d)", event->name, year)
                                : arena_format(arena, "%s (undated)", event->name);
        for (uint32_t turn; (turn = ++*bearers_of(draft, &bearers, event)) > 1;)
            event->name = arena_format(arena, "%s #%u", event->name, turn);
    }
}

/* What is amiss in the events, to be said once for the file. */
struct findings {
    struct occurrences unnamed; /* games */
    struct occurrences undated; /* events */
    struct occurrences strays;  /* games */
    const char *undated_name;
};

static void complete(struct draft *draft, size_t index, struct findings *findings)
{
    struct report_event *event = &draft->report->events[index];
    if (!event->name && draft->options->names_from_file)
        event->name = draft->report->file;
    day first = NO_DAY;
    day last = NO_DAY;
    for (size_t i = 0; i < event->game_count; i++) {
        day date = event->games[i].date;
        first = first == NO_DAY || (date != NO_DAY && date < first) ? date : first;
        last = MAX(last, date);
        if (!event->name)
            occurs(&findings->unnamed, event->games[i].line);
    }
    if (!event_complete(event, first, last, draft->options, draft->lines) &&
        occurs(&findings->undated, event->line))
        findings->undated_name = event->name;
    for (size_t i = 0; i < event->game_count; i++) {
        day date = event->games[i].date;
        if (date != NO_DAY && (date < event->start || date > event->end))
            occurs(&findings->strays, event->games[i].line);
    }
}

void draft_complete_events(struct draft *draft)
{
    struct lines *lines = draft->lines;
    struct findings found = {0};
    for (size_t i = 0; i < draft->report->event_count; i++)
        complete(draft, i, &found);
    if (found.unnamed.count > 0)
        (void)FAULT(lines, found.unnamed.first_line,
                    "%zu game%s no event name; give one with --event", found.unnamed.count,
                    found.unnamed.count == 1 ? " has" : "s have");
    if (found.undated.count == 1)
        (void)FAULT(lines, found.undated.first_line,
                    "%s has no whole date; give its dates with --start and --end",
                    text_or(found.undated_name, "the event"));
    if (found.undated.count > 1)
        (void)FAULT(lines, found.undated.first_line,
                    "%zu events have no whole date, the first being %s; add their dates, or give "
                    "--start and --end for the whole file",
                    found.undated.count, text_or(found.undated_name, "unnamed"));
    if (!lines_sound(lines))
        return;
    if (found.strays.count > 0)
        REMARK(lines, found.strays.first_line, "%zu game%s dated outside the event's start and end",
               found.strays.count, found.strays.count == 1 ? " is" : "s are");
    tell_apart(draft);
}
