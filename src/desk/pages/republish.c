/* Who a correction moves, and bringing out the new editions. */
#include "desk/pages/pages.h"
#include "office/corrections/causes.h"
#include "office/periods/names.h"

enum {
    MOVES_IN_A_PREVIEW = 15,
    EDITIONS_IN_FULL = 6,
};

static void add_step(struct visit *visit, struct republished *step, bool in_full)
{
    const struct edition *edition = step->new ? step->new : step->old;
    const char *list = book_lists(visit->office.book)->count > 1
                           ? WORDS(visit, " of the %s list", edition->list->name)
                           : "";
    if (!step->new) {
        ADD(visit, "<p class=quiet>Edition %s%s stands: no figure changes.</p>", edition->name,
            list);
        return;
    }
    ADD(visit, "<h3>Edition %s%s <small>%s</small></h3>", edition->name, list,
        step->moves.count == 0
            ? "the same ratings, with other figures behind them"
            : WORDS(visit, "%s changed", counted(visit, step->moves.count, "rating")));
    if (in_full && step->moves.count > 0)
        add_moves(visit, &step->moves, MOVES_IN_A_PREVIEW, NULL);
}

static void add_steps(struct visit *visit, struct republish_account *account)
{
    for (size_t i = 0; i < account->count; i++)
        add_step(visit, &account->items[i], i < EDITIONS_IN_FULL || i + 1 == account->count);
}

static bool any_out_of_date(struct office *office)
{
    const struct lists *lists = book_lists(office->book);
    bool any = false;
    for (size_t i = 0; i < lists->count; i++)
        any |= edition_first_out_of_date(office->book, lists->items[i]) != NULL;
    return any;
}

bool add_consequences(struct visit *visit)
{
    struct office *office = &visit->office;
    struct republish_account account = {0};
    if (!office->dry_run)
        return true;
    if (!gate_next_entry(office, "republish"))
        return false;
    if (!any_out_of_date(office))
        return true;
    /* What stands in the way of republishing does not stand in the way of the correction. */
    if (!republish(office, &(struct republish_request){0}, &account) && !visit->err.final) {
        note(&visit->notes, "who would move cannot be shown yet: %s",
             visit->err.messages.items[0].cause);
        error_clear(&visit->err);
        return true;
    }
    ADD(visit, "<h2>Who would move</h2><p class=hint>With every correction so far. No list changes "
               "until you republish.</p>");
    add_steps(visit, &account);
    return !failed(&visit->err);
}

void after_correction(struct visit *visit, const char *address, const char *words)
{
    const char *appeal = typed(visit, "appeal");
    if (appeal)
        add_main_button(visit, WORDS(visit, "appeal?appeal=%s", address_text(visit->arena, appeal)),
                        "Back to the appeal");
    else if (visit_reopen(visit) && any_out_of_date(&visit->office))
        add_main_button(visit, "republish", "Republish the lists");
    else
        add_main_button(visit, "today", "What is next?");
    if (address)
        add_button(visit, address, words);
}

void after_job(struct visit *visit)
{
    after_correction(visit, NULL, NULL);
}

static bool republish_form(struct visit *visit)
{
    FIELD(visit, "published", "Published on, if not today", FIELD_DATE);
    return true;
}

static bool run_republish(struct visit *visit)
{
    struct office *office = &visit->office;
    struct republish_request request = {.published = typed_day(visit, "published")};
    struct republish_account account = {0};
    if (failed(&visit->err) || !doubt_editions(office, NULL, NULL) ||
        !republish(office, &request, &account))
        return false;
    if (account.count == 0)
        return FAIL(&visit->err, "every edition is up to date, so there is nothing to republish") ||
               OFFER(&visit->err, WAY_STATUS, NULL, "see what is next");
    add_steps(visit, &account);
    return true;
}

static void after_republish(struct visit *visit)
{
    add_main_button(visit, "site", "Build the website again");
    add_button(visit, "editions", "See the editions");
    back_up_after(visit);
}

static bool show_changes(struct visit *visit)
{
    struct office *office = &visit->office;
    struct edition *after = find_edition(office, typed(visit, "edition"));
    struct edition *before = after ? edition_revised(after) : NULL;
    if (after && !before && after->superseded_by) {
        before = after;
        after = after->superseded_by;
    }
    if (after && !before)
        return FAIL(&visit->err, "edition %s is the only one of its period", after->name);
    if (after && put_off(visit, "The ratings that changed"))
        return true;
    struct causes *causes =
        after ? causes_between(office, before, after, NULL, visit->arena) : NULL;
    if (!causes)
        return false;
    struct moves moves = moves_between(office, before, after);
    visit->title = WORDS(visit, "From %s to %s", before->name, after->name);
    html_add(&visit->facts, "<li>%s changed", counted(visit, moves.count, "rating"));
    add_moves(visit, &moves, (size_t)5 * ROWS_TO_A_PAGE, causes);
    return true;
}

const struct route republish_routes[] = {
    {"republish", SECTION_RIGHT, "Republish",
     "Corrections are carried through every later period. The old editions stay as they came out.",
     ROUTE_AT_ONCE | ROUTE_LONG, "republish", run_republish, "Publish the new editions",
     republish_form, after_republish},
    {"changes", SECTION_LOOKUP, "What changed", .run = show_changes},
    {0},
};
