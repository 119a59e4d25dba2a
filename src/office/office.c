#include "office/office.h"

#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/players.h"
#include "office/intake.h"
#include "office/periods/viewpoint.h"
#include "rules/rule_file.h"

enum {
    EVENTS_NAMED_IN_A_MESSAGE = 8
};

const char *player_mention(struct office *office, uint32_t player)
{
    const struct label *label = player_label(office->book, player);
    return arena_format(office->arena, "%s (%s)", label->name, label->id);
}

bool choose_language(struct office *office, const char *code)
{
    if (!code && office->book)
        code = book_default(office->book, "language");
    return language_find(code, office->arena, &office->language, office->err);
}

const char *office_file_name(struct office *office, const char *path)
{
    for (size_t i = 0; i < office->aliases.count; i++) {
        const struct file_alias *alias = &office->aliases.items[i];
        size_t size = strlen(alias->path);
        if (text_starts_with(path, alias->path) && (path[size] == '\0' || path[size] == '/'))
            return arena_format(office->arena, "%s%s", alias->name, path + size);
    }
    return path;
}

bool find_period(struct office *office, const char *name, struct period *period)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    struct period named;
    bool readable = period_parse(name, &named);
    for (size_t i = view.schedule.count; readable && i-- > 0;) {
        *period = viewpoint_period(&view, MAX(named.first, view.schedule.items[i].first_day));
        if (text_equal(period->name, named.name))
            return true;
    }
    struct period example = viewpoint_period(&view, readable ? named.last : office->today);
    if (!readable)
        return FAIL_USAGE(office->err, "\"%s\" is not a period; this list's are named like %s",
                          name, example.name);
    return FAIL(office->err, "%s is not a period of this list; its periods are named like %s",
                named.name, example.name);
}

static struct edition *find_revision(struct office *office, const char *name)
{
    const struct editions *all = &office->list->editions;
    for (size_t i = 0; i < all->count; i++)
        if (text_equal_nocase(all->items[i]->name, name))
            return all->items[i];
    (void)(FAIL(office->err, "there is no edition %s", name) ||
           OFFER(office->err, WAY_EDITIONS, NULL, "list them"));
    return NULL;
}

struct edition *find_edition(struct office *office, const char *name)
{
    if (name && strchr(name, '.'))
        return find_revision(office, name);
    if (!name)
        return find_edition_on(office, NO_DAY, NO_DAY);
    struct period period;
    if (!find_period(office, name, &period))
        return NULL;
    struct viewpoint view = viewpoint_now(office, office->list);
    struct edition *edition = viewpoint_edition(&view, period.last);
    if (!edition && period.first >= viewpoint_first_open_day(&view))
        (void)(FAIL(office->err, "%s is not closed yet", period.name) ||
               OFFER(office->err, WAY_FORECAST, NULL, "see it as it stands") ||
               OFFER(office->err, WAY_CLOSE, period.name, "publish it"));
    else if (!edition)
        (void)(FAIL(office->err, "the book has no list for %s", period.name) ||
               OFFER(office->err, WAY_EDITIONS, NULL, "see what it has"));
    return edition;
}

struct edition *find_edition_on(struct office *office, day valid_on, day known_on)
{
    const struct editions *all = &office->list->editions;
    struct edition *best = NULL;
    for (size_t i = 0; i < all->count; i++) {
        struct edition *e = all->items[i];
        bool known =
            known_on ? e->published <= known_on && (!e->withdrawn_by || e->withdrawn_on > known_on)
                     : !e->withdrawn_by;
        if (known && (!valid_on || e->valid_from <= valid_on) &&
            (!best || e->period.last >= best->period.last))
            best = e;
    }
    if (!best && !valid_on && !known_on)
        (void)(FAIL(office->err, "no list has been published yet") ||
               OFFER(office->err, WAY_STATUS, NULL, "see what to do"));
    else if (!best)
        (void)(FAIL(office->err, "no list%s%s had been published by %s",
                    valid_on ? " valid on " : "", day_text(valid_on).text,
                    day_text(known_on ? known_on : office->today).text) ||
               OFFER(office->err, WAY_EDITIONS, NULL, "list the editions"));
    return best;
}

struct event_heads search_events(struct office *office, const char *text)
{
    struct event_heads heads = events_between(office->book, office->list->key, NO_DAY, LAST_DAY,
                                              journal_now(office->book), office->arena);
    const char *part = text_fold(office->arena, text);
    size_t kept = 0;
    for (size_t i = 0; *part && i < heads.count; i++)
        if (strstr(text_fold(office->arena, heads.items[i].name), part))
            heads.items[kept++] = heads.items[i];
    heads.count = kept;
    return heads;
}

/* Keeps those that are in the office's list, or that stand, if any is. */
static void prefer(struct office *office, struct event_heads *heads, bool own_list)
{
    size_t kept = 0;
    for (size_t i = 0; i < heads->count; i++)
        if (own_list ? heads->items[i].list == office->list->key : !heads->items[i].withdrawn)
            heads->items[kept++] = heads->items[i];
    heads->count = kept > 0 ? kept : heads->count;
}

static bool find_by_name(struct office *office, const char *text, struct event_head *head)
{
    struct event_heads heads = events_named(office->book, text, office->arena);
    if (heads.count == 0)
        heads = search_events(office, text);
    if (heads.count == 0)
        return FAIL(office->err, "there is no event \"%s\"", text) ||
               OFFER(office->err, WAY_EVENTS, NULL, "list them");
    prefer(office, &heads, true);
    prefer(office, &heads, false);
    *head = heads.items[0];
    if (heads.count == 1)
        return true;
    struct buffer names = {.arena = office->arena};
    for (size_t i = 0; i < MIN(heads.count, EVENTS_NAMED_IN_A_MESSAGE); i++)
        buffer_format(&names, "\n  %u  %s, %s", heads.items[i].number, heads.items[i].name,
                      day_text(heads.items[i].start).text);
    return FAIL(office->err, "\"%s\" fits %zu events; give the number of one:%s", text, heads.count,
                buffer_text(&names));
}

bool find_event(struct office *office, const char *text, struct event_head *head)
{
    int64_t number;
    bool numbered = number_parse(text, 0, &number) && number > 0 && number <= INT32_MAX;
    if (!(numbered && event_head_read(office->book, (uint32_t)number, journal_now(office->book),
                                      head, office->arena))) {
        if (numbered && events_named(office->book, text, office->arena).count == 0)
            return FAIL(office->err, "there is no event %s", text) ||
                   OFFER(office->err, WAY_EVENTS, NULL, "list them");
        if (!find_by_name(office, text, head))
            return false;
    }
    journal_about(office->book, SUBJECT_EVENT, head->number);
    office->list = list_with_key(office->book, head->list);
    return office->list != NULL;
}

const struct rules *find_rules(struct office *office, const char *name_or_file)
{
    const char *text = rule_file_built_in(name_or_file);
    size_t size = text ? strlen(text) : 0;
    if (!text && !text_equal(name_or_file, "-") &&
        system_path_info(name_or_file).kind == PATH_MISSING) {
        (void)FAIL(office->err, "\"%s\" is neither a file nor a built-in rule set; those are %s",
                   name_or_file, rule_file_built_in_names(office->arena));
        return NULL;
    }
    if (!text)
        text = intake_whole(office, name_or_file, RULE_FILE_MOST_BYTES, &size);
    return text ? rule_file_read(name_or_file, text, size, office->arena, office->err) : NULL;
}
