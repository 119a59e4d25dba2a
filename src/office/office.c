#include "office/office.h"

#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "book/journal.h"
#include "book/players.h"
#include "office/intake.h"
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
