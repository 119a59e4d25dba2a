#include "office/editions/upgrades.h"

#include "base/text.h"
#include "base/word_list.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/periods/calculation.h"
#include "office/periods/first_open.h"
#include "rules/rule_file.h"

bool edition_predates_mend(const struct edition *edition)
{
    return edition->engine < edition->rule_version.rules->mended.in_engine;
}

/* One that is out of date will be recomputed anyway, and one that was recomputed for an error of
 * the software and confirmed has been. */
static const struct edition *first_miscalculated(const struct viewpoint *view)
{
    struct office *office = view->office;
    const struct edition *stale = viewpoint_first_stale(view);
    for (size_t i = 0; i < view->editions.count && view->editions.items[i] != stale; i++) {
        const struct edition *edition = view->editions.items[i];
        if (!edition_predates_mend(edition) ||
            (edition->checked_by != edition->entry &&
             journal_get(office->book, edition->checked_by, office->arena).cause == CAUSE_SOFTWARE))
            continue;
        bool same = edition_recomputes(view, edition);
        standings_trim(office->book);
        if (!same)
            return edition;
    }
    return NULL;
}

/* An officer's own variant may bear a built-in name too, so only the very text will do. */
static bool is_earlier_built_in(const struct rules *rules, struct arena *arena)
{
    const char *current = rule_file_built_in(rules->name);
    if (!current || text_equal(current, rules->text))
        return false;
    struct hasher *hasher = hasher_new(arena);
    hasher_add_bytes(hasher, rules->text, strlen(rules->text));
    struct digest_text digest = digest_text(hasher_finish(hasher));
    struct word_lines released = word_list("config/words/released-rules.txt", arena);
    for (size_t i = 0; i < released.count; i++)
        if (text_index(digest.text, released.items[i].items, released.items[i].count) >= 0)
            return true;
    return false;
}

void note_upgrades(const struct viewpoint *view)
{
    struct office *office = view->office;
    const struct edition *edition = first_miscalculated(view);
    if (edition) {
        note(office->notes,
             "an earlier release calculated edition %s of the %s list, which now comes out "
             "otherwise, since %s",
             edition->name, view->list->name, edition->rule_version.rules->mended.what);
        offer(office->notes, WAY_REPUBLISH_SOFTWARE, NULL, "bring out corrected editions");
    }
    const struct rule_version *last = viewpoint_rules(view, LAST_DAY);
    if (!is_earlier_built_in(last->rules, office->arena))
        return;
    day from = MAX(viewpoint_first_open_day(view), last->first_day);
    from = from ? from : MIN(first_rating_day(view), office->today);
    note(office->notes,
         "the built-in text of %s has changed, and the %s list keeps the earlier one",
         last->rules->name, view->list->name);
    offer(
        office->notes, WAY_ADOPT_BUILT_IN,
        arena_format(office->arena, "%s %s", last->rules->name, viewpoint_period(view, from).name),
        "adopt the new one");
}
