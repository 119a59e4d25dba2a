#include "office/people/takeover.h"

#include "base/text.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/editions/publish.h"
#include "office/identity/person.h"
#include "office/intake.h"

const char *const pace_names[3] = {
    [PACE_STANDARD] = "standard", [PACE_RAPID] = "rapid", [PACE_BLITZ] = "blitz"};

enum pace pace_named(struct arena *arena, const char *name)
{
    name = text_fold(arena, name);
    if (strstr(name, "blitz"))
        return PACE_BLITZ;
    return strstr(name, "rapid") || strstr(name, "quick") ? PACE_RAPID : PACE_STANDARD;
}

enum pace list_pace(struct office *office, struct list *list)
{
    struct viewpoint view = viewpoint_now(office, list);
    enum pace pace = pace_named(office->arena, viewpoint_rules(&view, LAST_DAY)->rules->name);
    return pace != PACE_STANDARD ? pace : pace_named(office->arena, list->name);
}

const char *roster_file_name(const struct roster_request *request)
{
    return text_equal(request->path, "-") ? "standard input" : request->path;
}

bool roster_read_file(struct office *office, const char *path, const struct roster_options *options,
                      roster_visitor *visit, void *context)
{
    struct intake *intake = intake_new(office, false);
    struct input *input = intake_open(intake, path);
    struct reading reading = office_reading(office);
    bool read = input && roster_read(input, options, visit, context, &reading);
    intake_free(intake);
    return read && !failed(office->err);
}

struct roster {
    struct office *office;
    const char *file;
    const struct rules *rules; /* NULL unless it is taken over */
    day valid_from;
    struct arena arena;
    VECTOR(struct person) people;
    struct taken_rows rows;
};

static bool keep_row(void *context, const struct roster_row *row)
{
    struct roster *roster = context;
    PUSH(&roster->arena, &roster->people, person_copy(&roster->arena, &row->person));
    if (!roster->rules)
        return true;
    struct taken_standing standing = {.rating = row->rating,
                                      .games = row->games,
                                      .peak = row->peak,
                                      .k = row->k,
                                      .last_game = row->last_game,
                                      .half_points = row->half_points,
                                      .opponents_average_e2 = row->opponents_average_e2,
                                      .deviation_e4 = row->deviation_e4,
                                      .inactive = row->inactive,
                                      .fraction_e4 = row->fraction_e4,
                                      .joined = row->joined,
                                      .full = row->full,
                                      .floor = row->floor};
    const char *fault = rules_refuse_taken(roster->rules, &standing);
    if (fault)
        (void)FAIL_AT(roster->office->err, ((struct place){roster->file, row->person.line}), "%s",
                      fault);
    PUSH(roster->office->arena, &roster->rows, (struct taken_row){.standing = standing});
    return true;
}

/* Reads the file and stores its people. Gives their keys, or NULL. */
static const uint32_t *register_rows(struct roster *roster, const struct roster_request *request,
                                     struct roster_account *account)
{
    struct office *office = roster->office;
    struct roster_options options = {.dialect = request->dialect,
                                     .purpose = roster->rules ? ROSTER_TAKEOVER : ROSTER_PLAYERS,
                                     .pace = request->pace,
                                     .valid_from = roster->valid_from};
    if (roster->rules)
        options.takes = roster->rules->takes;
    roster->file = roster_file_name(request);
    struct matcher *matcher = matcher_new(office, &request->matching);
    const uint32_t *keys = NULL;
    if (matcher && roster_read_file(office, request->path, &options, keep_row, roster)) {
        keys = matcher_identify_rows(matcher, roster->file, roster->people.items,
                                     roster->people.count);
        *account = (struct roster_account){.rows = roster->people.count,
                                           .changed = matcher_changed(matcher)};
    }
    arena_free(&roster->arena);
    return keys && matcher_finish(matcher, &account->added) ? keys : NULL;
}

bool import_players(struct office *office, const struct roster_request *request,
                    struct roster_account *account)
{
    return register_rows(&(struct roster){.office = office}, request, account) != NULL;
}

struct edition *take_over(struct office *office, const struct roster_request *request,
                          const struct period *period, day published,
                          struct roster_account *account)
{
    if (!takeover_allowed(office, period))
        return NULL;
    struct viewpoint view = viewpoint_now(office, office->list);
    struct roster roster = {.office = office,
                            .rules = viewpoint_rules(&view, period->last)->rules,
                            .valid_from = period->last + 1};
    const uint32_t *keys = register_rows(&roster, request, account);
    if (!keys)
        return NULL;
    if (roster.rows.count == 0) {
        (void)FAIL_AT(office->err, (struct place){.file = roster.file},
                      "the list has no players; is it the right file?");
        return NULL;
    }
    for (size_t i = 0; i < roster.rows.count; i++) {
        roster.rows.items[i].player = keys[i];
        struct standing standing = rules_take_over(
            roster.rules, period, &roster.rows.items[i].standing, NULL, &roster.arena);
        account->rated += standing.rating > 0;
    }
    arena_free(&roster.arena);
    if (!settle_omissions(&view, period, request->omitted, roster.file, &roster.rows))
        return NULL;
    return taken_add(office->book, journal_now(office->book), roster.rows.items, roster.rows.count)
               ? publish_takeover(office, period, published)
               : NULL;
}
