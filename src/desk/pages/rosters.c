/* Files with a row for each player: an earlier list, the members, and ratings from elsewhere. */
#include "desk/pages/pages.h"
#include "office/editions/publish.h"
#include "office/people/outside.h"
#include "office/periods/names.h"

enum {
    LEADERS_SHOWN = 10
};

static bool typed_roster(struct visit *visit, enum pace pace, struct roster_request *request)
{
    if (visit->uploads.count != 1)
        return FAIL(&visit->err, visit->uploads.count == 0
                                     ? "drop in the file first"
                                     : "this takes one file at a time; remove the others");
    const struct upload *upload = &visit->uploads.items[0];
    *request = (struct roster_request){
        .path = upload_path(visit, upload),
        .dialect = typed_dialect(visit, upload),
        .omitted = (enum omitted)typed_choice(visit, "omitted", omitted_names, OMITTED_CHOICES,
                                              OMITTED_UNSAID),
        .pace = pace,
        .matching = typed_answers(visit)};
    return !failed(&visit->err);
}

void add_takeover_fields(struct visit *visit)
{
    FIELD(visit, "valid-from", "That list is valid from", FIELD_DATE,
          .hint = "Games from this day on will be rated here.");
    FIELD(visit, "period", "Or its period",
          .hint = "Whose games it has counted, such as 2024 or 2025-10");
}

bool run_takeover(struct visit *visit)
{
    struct office *office = &visit->office;
    struct roster_request request;
    struct roster_account account;
    struct period period;
    day valid_from = typed_day(visit, "valid-from");
    const char *name = typed(visit, "period");
    if (!typed_roster(visit, list_pace(office, office->list), &request))
        return false;
    if (!name == !valid_from)
        return FAIL(&visit->err, "say either from which day the list is valid, or which period's "
                                 "games it has counted");
    if (valid_from)
        period = period_valid_on(office, valid_from);
    else if (!find_period(office, name, &period))
        return false;
    struct edition *edition = take_over(office, &request, &period, NO_DAY, &account);
    add_questions(visit, &request.matching);
    if (!edition)
        return false;
    ADD(visit, "<p class=gist>%s, %zu of them rated, as edition <b>%s</b>, valid from %s.</p>",
        counted(visit, account.rows, "player"), account.rated, edition->name,
        date_words(visit, edition->valid_from));
    add_top_of_list(visit, edition, LEADERS_SHOWN);
    return true;
}

static bool takeover_form(struct visit *visit)
{
    add_tabs(visit, report_tabs);
    add_drop(visit, "Drop in the list",
             "A spreadsheet with a name and a rating for each player, and best an ID.",
             add_roster_fields);
    add_takeover_fields(visit);
    return true;
}

static bool members_form(struct visit *visit)
{
    add_tabs(visit, report_tabs);
    add_drop(
        visit, "Drop in your register",
        "A spreadsheet with names, and any of ID, club, birth, sex, federation, title and FIDE ID.",
        add_roster_fields);
    return true;
}

static bool run_members(struct visit *visit)
{
    struct roster_request request;
    struct roster_account account;
    if (!typed_roster(visit, PACE_STANDARD, &request))
        return false;
    bool done = import_players(&visit->office, &request, &account);
    add_questions(visit, &request.matching);
    if (done)
        ADD(visit, "<p class=gist>%s: %zu new, %zu changed, and %zu as the book had them.</p>",
            counted(visit, account.rows, "player"), account.added, account.changed,
            account.rows - account.added - account.changed);
    return done;
}

static bool outside_form(struct visit *visit)
{
    add_tabs(visit, report_tabs);
    add_drop(visit, "Drop in the ratings",
             "FIDE's list as it is published, or a spreadsheet with IDs and ratings.",
             add_roster_fields);
    FIELD(visit, "date", "They hold from", FIELD_DATE, .hint = "If the file does not say");
    add_way_field(visit, WAY_ALL_PLAYERS, NULL);
    return true;
}

static bool run_outside(struct visit *visit)
{
    struct office *office = &visit->office;
    struct outside_request request = {.date = typed_day(visit, "date"), .all = typed(visit, "all")};
    struct outside_account account = {0};
    if (!typed_roster(visit, list_pace(office, office->list), &request.roster))
        return false;
    bool done = import_outside(office, &request, &account);
    add_questions(visit, &request.roster.matching);
    if (!done)
        return false;
    ADD(visit, "<dl class=\"card tiles\">");
    add_tile(&visit->body, "New ratings", (int64_t)account.stored);
    add_tile(&visit->body, "Known already", (int64_t)account.known);
    add_tile(&visit->body, "Without a rating", (int64_t)account.unrated);
    add_tile(&visit->body, "Not in the book", (int64_t)account.strangers);
    ADD(visit, "</dl>");
    return add_consequences(visit);
}

static void after_roster(struct visit *visit)
{
    after_correction(visit, "reports", "Add reports");
}

const struct route roster_routes[] = {
    {"takeover", SECTION_REPORTS, "Take over an earlier list",
     "Your players start from it. Several, oldest first, give the book a past.", 0, "takeover",
     run_takeover, "Take it over", takeover_form, after_roster},
    {"members", SECTION_REPORTS, "Bring in members",
     "New players are added, and known ones brought up to date. A blank cell changes nothing.", 0,
     "players import", run_members, "Bring them in", members_form, after_roster},
    {"outside", SECTION_REPORTS, "Ratings from elsewhere",
     "Guests and newcomers count at these until they have a rating of yours.", 0, "outside import",
     run_outside, "Store the ratings", outside_form, after_roster},
    {0},
};
