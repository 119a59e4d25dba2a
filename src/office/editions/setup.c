#include "office/editions/setup.h"

#include "base/text.h"
#include "office/changes/event_edit.h"
#include "office/changes/grounds.h"
#include "office/periods/names.h"

enum {
    LONGEST_LIST_NAME = 40
};

bool setup_list(struct office *office, const char *name, const char *federation,
                const struct rules *rules)
{
    const struct lists *lists = book_lists(office->book);
    if (lists->count > 0 && (!name || list_named(office->book, name)))
        return FAIL(office->err, "%s exists and has a list %s, and nothing is overwritten",
                    book_path(office->book), name ? name : lists->items[0]->name) ||
               OFFER(office->err, WAY_ADD_LIST, NULL, "add a list") ||
               OFFER(office->err, WAY_ADOPT_RULES, NULL, "change the rules") ||
               OFFER(office->err, WAY_SET_FEDERATION, "XXX", "change the federation");
    name = name ? name : "standard";
    if (!*name || strlen(name) > LONGEST_LIST_NAME ||
        text_printable(office->arena, name, false) != name || strpbrk(name, "/\\.<>\"'&:|?*"))
        return FAIL_USAGE(office->err, "a list's name is a plain word or two, such as rapid") ||
               OFFER(office->err, WAY_LIST, NULL, "give another");
    if (!federation && lists->count > 0)
        federation = list_federation(lists->items[0], UINT32_MAX);
    office->list = list_add(office->book, name, federation ? federation : rules->federation, rules);
    return office->list != NULL;
}

bool setup_federation(struct office *office, const char *federation)
{
    if (text_equal(federation, list_federation(office->list, UINT32_MAX)))
        return true;
    return list_set_federation(office->book, office->list, federation) &&
           outdate_if_changed(office, NO_DAY, 0, "another federation");
}

static bool first_day_of(struct office *office, const struct rules *rules, const char *from,
                         day *first_day)
{
    struct viewpoint view = viewpoint_now(office, office->list);
    struct period named;
    bool new_calendar = period_parse(from, &named) && named.length == rules->calendar.length &&
                        named.length != viewpoint_period(&view, named.last).length;
    if (!new_calendar && !find_period(office, from, &named))
        return false;
    day first_open = viewpoint_first_open_day(&view);
    *first_day = named.first;
    if (named.first >= first_open)
        return true;
    const struct rules *old = viewpoint_rules(&view, named.first)->rules;
    if (old->method == rules->method && old->calendar.length == rules->calendar.length)
        return true;
    *first_day = first_open;
    return named.last >= first_open ||
           FAIL(office->err,
                "%s is closed, and another method or period length can start only after the last "
                "closed period",
                named.name) ||
           OFFER(office->err, WAY_FROM_PERIOD,
                 period_containing(rules->calendar.length, first_open).name, "start later") ||
           OFFER(office->err, WAY_REOPEN, NULL, "first take the close back");
}

/* Events that have no class get the one that the new rules give to their name. */
static bool assign_classes(const struct viewpoint *view, const struct rules *rules, day first_day)
{
    struct office *office = view->office;
    struct event_heads heads = events_between(office->book, view->list->key, first_day, LAST_DAY,
                                              view->as_of, office->arena);
    VECTOR(struct stored_event *) classed = {0};
    for (size_t i = 0; i < heads.count; i++) {
        const char *class = rules_class_of(rules, heads.items[i].name, office->arena);
        struct event_edit *edit =
            class && !heads.items[i].class ? NEW(office->arena, struct event_edit) : NULL;
        if (!edit || !event_edit_begin(office, &heads.items[i], edit))
            continue;
        edit->event.head.class = class;
        if (event_edit_first_day(view, edit) >= first_day)
            PUSH(office->arena, &classed, &edit->event);
        else {
            note(office->notes,
                 "%s has games under the earlier rules, so it gets no class from its name",
                 heads.items[i].name);
            offer(office->notes, WAY_CORRECT_CLASS,
                  arena_format(office->arena, "%u %s", heads.items[i].number, class),
                  "give it one");
        }
    }
    return events_store(office->book, classed.items, classed.count, NULL);
}

/* Leaving a calendar and coming back to it within one of its periods would cut that in two. */
static bool check_period_names(const struct viewpoint *view)
{
    const struct rule_version *versions = view->schedule.items;
    for (size_t later = 2; later < view->schedule.count; later++) {
        struct period second = viewpoint_period(view, versions[later].first_day);
        for (size_t i = 1; i < later; i++)
            if (text_equal(viewpoint_period(view, versions[i].first_day - 1).name, second.name))
                return FAIL(view->office->err,
                            "the list would have two periods named %s; go back to that length of "
                            "period once %s is over",
                            second.name, second.name);
    }
    return true;
}

bool adopt_rules(struct office *office, const struct rules *rules, const char *from,
                 struct period *first)
{
    day first_day;
    if (!first_day_of(office, rules, from, &first_day))
        return false;
    struct viewpoint view = viewpoint_now(office, office->list);
    bool same = text_equal(viewpoint_rules(&view, first_day)->rules->text, rules->text);
    if (same)
        note(office->notes, "these rules are in force then already; nothing was changed");
    else if (!outdate_list(office, office->list, (struct correction){.first_day = first_day},
                           "adopting these rules") ||
             !list_adopt_rules(office->book, office->list, first_day, rules))
        return false;
    view = viewpoint_now(office, office->list);
    if (!check_period_names(&view))
        return false;
    *first = viewpoint_period(&view, first_day);
    const struct rule_version *last = viewpoint_rules(&view, LAST_DAY);
    if (last->first_day > first_day)
        note(office->notes, "the rules adopted from %s still hold from then on",
             viewpoint_period(&view, viewpoint_rules(&view, first_day)[1].first_day).name);
    return same || assign_classes(&view, rules, first_day);
}
