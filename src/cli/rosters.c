/* The commands that load a file with a row for each player. */
#include "base/number.h"
#include "base/system.h"
#include "base/text.h"
#include "cli/dialect.h"
#include "cli/notices.h"
#include "office/editions/publish.h"
#include "office/people/outside.h"
#include "office/periods/names.h"

static struct roster_request roster_request(struct call *call, enum pace pace)
{
    return (struct roster_request){
        .path = operand(call, 0),
        .dialect = call_dialect(call),
        .pace = (enum pace)option_choice(call, "pace", pace_names, COUNT_OF(pace_names), (int)pace),
        .matching = call_match_options(call),
    };
}

static bool takeover_period(struct call *call, struct period *period)
{
    struct office *office = call->office;
    const char *name = option_text(call, "period");
    day valid_from = option_day(call, "valid-from");
    if (failed(office->err))
        return false;
    if (!name == !valid_from)
        return FAIL_USAGE(office->err,
                          "`takeover` needs either --period, the period whose games the list has "
                          "counted, or --valid-from, the day from which it holds");
    if (valid_from)
        *period = period_valid_on(office, valid_from);
    return valid_from || find_period(office, name, period);
}

static bool run_takeover(struct call *call)
{
    struct office *office = call->office;
    struct roster_request request = roster_request(call, list_pace(office, office->list));
    day published = option_day(call, "published");
    request.omitted = (enum omitted)option_choice(call, "omitted", omitted_names, OMITTED_CHOICES,
                                                  OMITTED_UNSAID);
    struct period period;
    struct roster_account account;
    const struct edition *edition = takeover_period(call, &period)
                                        ? take_over(office, &request, &period, published, &account)
                                        : NULL;
    if (!edition)
        return false;
    call_caption(call, "Took over %zu player%s, %zu of them rated, as edition %s, valid from %s.\n",
                 account.rows, plural(account.rows), account.rated, edition->name,
                 day_text(edition->valid_from).text);
    if (account.changed > 0)
        note(office->notes, "the list changed the details of %zu known player%s", account.changed,
             plural(account.changed));
    return true;
}

static bool run_players_import(struct call *call)
{
    struct roster_request request = roster_request(call, PACE_STANDARD);
    struct roster_account account;
    if (failed(call->office->err) || !import_players(call->office, &request, &account))
        return false;
    call_caption(call, "Read %zu player%s: %zu new, %zu changed, %zu as the book had them.\n",
                 account.rows, plural(account.rows), account.added, account.changed,
                 account.rows - account.added - account.changed);
    return true;
}

static bool run_outside_import(struct call *call)
{
    struct office *office = call->office;
    const char *path = operand(call, 0);
    bool own_list = option_given(call, "list");
    enum pace pace = own_list || book_lists(office->book)->count == 1
                         ? list_pace(office, office->list)
                         : pace_named(office->arena, system_file_name(path));
    struct outside_request request = {.roster = roster_request(call, pace),
                                      .date = option_day(call, "date"),
                                      .all = option_given(call, "all"),
                                      .own_list = own_list};
    struct outside_account account = {0};
    if (failed(office->err) || !import_outside(office, &request, &account))
        return false;
    call_caption(call, "Read %zu row%s and stored %zu outside rating%s.\n", account.rows,
                 plural(account.rows), account.stored, plural(account.stored));
    if (account.known > 0)
        call_caption(call, "The book already had %zu.\n", account.known);
    if (account.unrated > 0)
        call_caption(call, "There was no rating for %zu.\n", account.unrated);
    if (account.strangers > 0)
        call_caption(call, "Passed over %zu who %s not in the book; --all adds them.\n",
                     account.strangers, account.strangers == 1 ? "is" : "are");
    notice_stale_editions(call);
    return true;
}

static const struct option_spec takeover_options[] = {
    {"period", "PERIOD", "the period whose games the list has counted"},
    {"valid-from", "DATE", "or the day from which the list holds"},
    {"published", "DATE", "when it came out; by default, the day from which it holds"},
    {"omitted", "keep|drop", "what becomes of rated players whom the list leaves out"},
    {0},
};

static const struct option_spec pace_options[] = {
    {"pace", "standard|rapid|blitz", "which of FIDE's ratings; by default, the list's own pace"},
    {0},
};

static const struct option_spec outside_options[] = {
    {"date", "DATE", "from when the ratings hold, where the file does not say"},
    {"all", NULL, "also add the players whom the book does not have"},
    {0},
};

const struct command roster_commands[] = {
    {
        .name = "takeover",
        .operands = "FILE",
        .summary = "Load a list published elsewhere as a period's edition",
        .details =
            "FILE is a sheet with the columns name and rating, and best an id too; or one of "
            "FIDE's or ICCF's lists as published. Its players join the register. Several "
            "lists, oldest first, give the book a past.",
        .example = "takeover last-year.csv --period 2001",
        .traits = WRITES_BOOK | ONE_LIST,
        .options = {takeover_options, pace_options, dialect_options, match_option_specs},
        .run = run_takeover,
    },
    {
        .name = "players import",
        .operands = "FILE",
        .summary = "Add players to the register, and bring their details up to date",
        .details =
            "FILE is a sheet with a name column and any of id, federation, sex, birth, club, "
            "title and fide_id; or a rating list. A blank cell changes nothing, and "
            "published lists keep the details of their day.",
        .example = "players import members.csv",
        .traits = WRITES_BOOK,
        .options = {dialect_options, match_option_specs},
        .run = run_players_import,
    },
    {
        .name = "outside import",
        .operands = "FILE",
        .summary = "Load ratings from FIDE, another federation or a committee",
        .details = "FILE is a sheet with the columns id and rating, and optionally source (fide, "
                   "national or estimate) and date; or a whole published list, of which the "
                   "book's own players are kept. The ratings serve every list unless --list names "
                   "one; those of a FIDE list serve the lists of its pace.",
        .example = "outside import standard_jan26frl.txt",
        .traits = WRITES_BOOK | ONE_LIST | ANY_LIST | TAKES_GROUNDS,
        .options = {outside_options, pace_options, dialect_options, match_option_specs},
        .run = run_outside_import,
    },
    {0},
};
