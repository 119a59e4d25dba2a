#include "office/corrections/republish.h"

#include <stdlib.h>

#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/changes/grounds.h"
#include "office/editions/publish.h"
#include "office/periods/comparison.h"
#include "office/periods/first_open.h"
#include "office/periods/names.h"
#include "office/periods/period_events.h"

int32_t rating_on_list(struct office *office, struct edition *edition, uint32_t player)
{
    player = player_survivor(office->book, player, edition->entry);
    return rating_as_listed(office->book, edition, player,
                            standing_of(edition_standings(office->book, edition), player));
}

struct moves moves_between(struct office *office, struct edition *before, struct edition *after)
{
    return edition_moves(office->book, before, after, office->arena);
}

struct periods {
    struct period *items;
    size_t count;
    size_t capacity;
};

/* Those of the editions from `first` on, after any that an omitted report puts before the first. */
static struct periods periods_from(const struct viewpoint *view, const struct edition *first)
{
    struct arena *arena = view->office->arena;
    struct periods periods = {0};
    if (first && first == view->editions.items[0] && !first->taken_over)
        for (day next = first_rating_day(view); next < first->period.first;
             next = periods.items[periods.count - 1].last + 1)
            PUSH(arena, &periods, viewpoint_period(view, next));
    for (size_t i = 0; first && i < view->editions.count; i++)
        if (view->editions.items[i]->period.last >= first->period.last)
            PUSH(arena, &periods, view->editions.items[i]->period);
    return periods;
}

static bool listings_equal(struct listing a, struct listing b)
{
    return a.listed == b.listed && a.inactive == b.inactive && text_equal(a.status, b.status) &&
           a.rating == b.rating && a.deviation == b.deviation && a.k == b.k;
}

/* Corrected rules, or another year of birth, can list the same standings otherwise. */
static bool lists_alike(struct book *book, const struct calculation *calculation,
                        const struct edition *old)
{
    for (uint32_t player = 1; player <= calculation->rows.last_player; player++) {
        const struct standing *standing = calculation->rows.standings[player];
        if (!listings_equal(edition_listing(book, old, player, standing),
                            edition_listing(book, calculation->edition, player, standing)))
            return false;
    }
    return true;
}

/* An edition whose rows no longer fit its digest is not confirmed, whatever the digest says. */
static bool still_holds(struct office *office, const struct calculation *calculation,
                        struct edition *old, struct arena *arena)
{
    if (!old || !calculation_matches(calculation, old) ||
        !lists_alike(office->book, calculation, old))
        return false;
    struct edition_rows stored = edition_rows_read(office->book, old, arena);
    struct messages differences = {0};
    size_t count = compare_rows(office->book, old->rule_version.rules, &stored, &calculation->rows,
                                "", &differences);
    messages_free(&differences);
    return count == 0;
}

static bool republish_period(struct viewpoint *view, const struct period *period, day request_day,
                             struct republish_account *account)
{
    struct office *office = view->office;
    struct arena scratch = {0};
    struct calculation calculation;
    struct republished step = {.old = viewpoint_edition(view, period->last)};
    bool done = calculate(view, period, &calculation, &scratch);
    if (done)
        step.moves = moves_between(office, step.old, calculation.edition);
    if (done && (step.moves.count > 0 || !still_holds(office, &calculation, step.old, &scratch))) {
        done = check_published(view, request_day, step.old);
        day published =
            request_day ? request_day : MAX(office->today, step.old ? step.old->published : NO_DAY);
        step.new = done ? publish(view, &calculation, published) : NULL;
        done = step.new != NULL;
        if (done)
            mention_unsettled(&calculation, office->notes);
    }
    PUSH(office->arena, account, step);
    arena_free(&scratch);
    standings_trim(office->book);
    return done;
}

static bool republish_list(struct office *office, struct list *list, day published,
                           struct republish_account *account)
{
    struct viewpoint view = viewpoint_now(office, list);
    struct periods periods = periods_from(&view, viewpoint_first_stale(&view));
    if (periods.count == 0)
        return true;
    view.ahead = read_ahead_new(office);
    view.run_until = periods.items[periods.count - 1].last;
    bool done = true;
    for (size_t i = 0; done && i < periods.count; i++) {
        progress_show(office->progress, "Republishing", (int64_t)i, (int64_t)periods.count);
        done = republish_period(&view, &periods.items[i], published, account);
    }
    read_ahead_free(view.ahead);
    return done && outdate_borrowers(office, list, periods.items[0].first);
}

static const char *lender_name(const struct list *list)
{
    return list->rule_versions.items[list->rule_versions.count - 1].rules->borrows_from;
}

static int compare_keys(const void *a, const void *b)
{
    return COMPARE((*(struct edition *const *)a)->key, (*(struct edition *const *)b)->key);
}

bool doubt_editions(struct office *office, struct list *list, const char *from)
{
    const struct lists *lists = book_lists(office->book);
    struct journal_entry *entry = journal_current(office->book);
    if (entry->cause == CAUSE_SOFTWARE && !entry->reason)
        entry->reason = "an error of the software";
    if (!from) {
        for (size_t i = 0; entry->cause == CAUSE_SOFTWARE && i < lists->count; i++)
            if (!list || lists->items[i] == list)
                outdate_list(office, lists->items[i], (struct correction){0}, "republishing");
        return !failed(office->err);
    }
    if (lists->count > 1 && !list)
        return FAIL_USAGE(office->err, "the book has several lists") ||
               OFFER(office->err, WAY_LIST, NULL, "say whose period %s is", from);
    const struct edition *edition = find_edition(office, from);
    return edition && outdate_list(office, office->list,
                                   (struct correction){.first_day = edition->period.first},
                                   "republishing from there");
}

bool republish(struct office *office, const struct republish_request *request,
               struct republish_account *account)
{
    const struct lists *lists = book_lists(office->book);
    /* A list that borrows ratings comes after the one that lends them. */
    for (int borrowers = 0; borrowers <= 1; borrowers++) {
        for (size_t i = 0; i < lists->count; i++) {
            struct list *list = lists->items[i];
            if ((lender_name(list) != NULL) == borrowers &&
                (!request->list || request->list == list) &&
                !republish_list(office, list, request->published, account))
                return false;
        }
    }
    struct editions confirmed = {0};
    for (size_t i = 0; i < account->count; i++)
        if (!account->items[i].new)
            PUSH(office->arena, &confirmed, account->items[i].old);
    SORT(&confirmed, compare_keys);
    for (size_t i = 0; i < confirmed.count; i++)
        edition_confirm(office->book, confirmed.items[i]);
    return !failed(office->err);
}

struct edition *edition_as_it_would_be(struct office *office, struct list *list,
                                       const struct period *period)
{
    const char *lender = lender_name(list);
    struct republish_request lending = {lender ? list_named(office->book, lender) : NULL, NO_DAY};
    if (lending.list && lending.list != list &&
        !republish(office, &lending, &(struct republish_account){0}))
        return NULL;
    struct viewpoint view = viewpoint_now(office, list);
    const struct edition *own = viewpoint_edition(&view, period->last);
    const struct edition *stale = viewpoint_first_stale(&view);
    if (!own) {
        (void)FAIL(office->err, "%s has been reopened, so it has no list to correct", period->name);
        return NULL;
    }
    struct periods periods =
        periods_from(&view, stale && stale->period.last < period->last ? stale : own);
    for (size_t i = 0; i < periods.count && periods.items[i].last <= period->last; i++) {
        struct arena scratch = {0};
        struct calculation calculation;
        bool done = calculate(&view, &periods.items[i], &calculation, &scratch);
        arena_free(&scratch);
        if (!done)
            return NULL;
        viewpoint_put(&view, calculation.edition);
    }
    return viewpoint_edition(&view, period->last);
}

static int compare_moves(const void *left, const void *right)
{
    const struct move *a = left;
    const struct move *b = right;
    int order = COMPARE(abs(b->after - b->before), abs(a->after - a->before));
    return order != 0 ? order : COMPARE(a->player, b->player);
}

void sort_moves(struct moves *moves)
{
    SORT(moves, compare_moves);
}
