/* The appeal commands. */
#include "base/number.h"
#include "base/text.h"
#include "book/documents.h"
#include "book/journal.h"
#include "cli/moves.h"
#include "cli/notices.h"
#include "office/appeals/case.h"
#include "office/periods/names.h"
#include "present/letter.h"

static const char *const verdict_names[] = {"", "uphold", "reject"};

static const char *option_prose(struct call *call, const char *name)
{
    return option_given(call, name)
               ? text_printable(call->office->arena, option_text(call, name), true)
               : NULL;
}

static bool record(struct call *call, struct appeal *appeal)
{
    struct words evidence = option_all(call, "evidence");
    struct appeal_details details = {.filed = option_day(call, "filed"),
                                     .club = option_prose(call, "club"),
                                     .claim = option_prose(call, "claim"),
                                     .fee_paid = option_given(call, "fee-paid"),
                                     .fee_unpaid = option_given(call, "fee-unpaid"),
                                     .evidence = {evidence.items, evidence.count, evidence.count},
                                     .dropped_item =
                                         (uint32_t)option_number(call, "drop", 1, INT32_MAX)};
    if (details.fee_paid && details.fee_unpaid)
        return FAIL_USAGE(call->office->err, "--fee-paid and --fee-unpaid contradict each other");
    if (failed(call->office->err))
        return false;
    return appeal->number ? appeal_record(call->office, appeal, &details)
                          : appeal_open(call->office, appeal, details);
}

static bool run_open(struct call *call)
{
    struct office *office = call->office;
    if (!option_required(call, "filed") || !option_required(call, "claim"))
        return false;
    struct appeal appeal = {.list = office->list->key,
                            .player = find_player(office, operand(call, 0))};
    const struct edition *edition = appeal.player ? find_edition(office, operand(call, 1)) : NULL;
    if (!edition)
        return false;
    appeal.edition = edition->key;
    if (!record(call, &appeal))
        return false;
    fprintf(call->out, "%u\n", appeal.number);
    note(office->notes,
         "appeal %u is open, for %s against edition %s; enter what it claims as corrections or "
         "imports with --appeal %u, and then run `ratebook appeal assess %u`",
         appeal.number, player_mention(office, appeal.player), edition->name, appeal.number,
         appeal.number);
    return true;
}

static bool run_amend(struct call *call)
{
    static const char *const changes[] = {"filed",      "claim",    "club", "fee-paid",
                                          "fee-unpaid", "evidence", "drop"};
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        any |= option_given(call, changes[i]);
    if (!any)
        return FAIL_USAGE(call->office->err,
                          "say what to amend; see `ratebook appeal amend --help`");
    struct appeal appeal;
    if (!find_appeal(call->office, operand(call, 0), true, &appeal) || !record(call, &appeal))
        return false;
    call_caption(call, "Appeal %u is amended.\n", appeal.number);
    return true;
}

static bool run_withdraw(struct call *call)
{
    struct appeal appeal;
    if (!find_appeal(call->office, operand(call, 0), true, &appeal))
        return false;
    call_caption(call, "Appeal %u is withdrawn; its corrections will not be applied.\n",
                 appeal.number);
    return appeal_withdraw(call->office, &appeal);
}

static void add_assessed(struct call *call, struct table *table, struct move move,
                         const struct recommendation *advice)
{
    const struct label *label = player_label(call->office->book, move.player);
    table_text(table, label->id);
    table_text(table, label->name);
    if (move.before || call->format != FORMAT_TABLE)
        table_number(table, move.before);
    else
        table_blank(table);
    table_nonzero(table, move.after);
    table_text(table, advice ? verdict_names[advice->verdict] : "");
    table_text(table, advice ? advice->ground : "");
    table_text(table, label->name);
}

static bool run_assess(struct call *call)
{
    static const struct column columns[] = {
        {"id", "ID", 0},
        {NULL, "Name", 0},
        {"published", "Published", COLUMN_NUMBER},
        {"corrected", "Corrected", COLUMN_NUMBER},
        {"verdict", "Verdict", COLUMN_OPTIONAL},
        {"ground", "Ground", COLUMN_OPTIONAL},
        {"name", NULL, 0},
    };
    struct appeal appeal;
    struct assessment assessment;
    if (!find_appeal(call->office, operand(call, 0), false, &appeal) ||
        !appeal_assessment(call->office, &appeal, &assessment))
        return false;
    call_caption(call, "Appeal %u (%s), against edition %s\n\n", appeal.number,
                 appeal_state_names[appeal.state], appeal_edition(call->office, &appeal)->name);
    struct table *table = TABLE(call, columns);
    add_assessed(call, table, assessment.appellant, &assessment.recommendation);
    sort_moves(&assessment.others);
    for (size_t i = 0; i < assessment.others.count; i++)
        add_assessed(call, table, assessment.others.items[i], NULL);
    table_end(table);
    call_caption(call, "\n");
    if (call->format == FORMAT_TABLE)
        print_wrapped(call->out, assessment.recommendation.reasoning, 0);
    if (appeal.state == APPEAL_OPEN && assessment.with_others != assessment.appellant.after)
        note(call->office->notes,
             "these figures have this appeal's claims alone; with the other corrections made since "
             "the edition, the rating would be %s",
             number_or_none(assessment.with_others).text);
    if (assessment.software_error)
        note(call->office->notes,
             "a software error: the published figures do not recompute (%s); upholding the appeal, "
             "or `ratebook republish --cause software`, puts that right",
             assessment.software_error);
    return true;
}

static bool run_decide(struct call *call)
{
    struct decision decision = {option_given(call, "uphold"), option_given(call, "apply")};
    if (decision.uphold == option_given(call, "reject"))
        return FAIL_USAGE(call->office->err, "give either --uphold or --reject");
    struct appeal appeal;
    if (!find_appeal(call->office, operand(call, 0), true, &appeal) ||
        !appeal_decide(call->office, &appeal, decision))
        return false;
    const char *fee = appeal_fee(appeal_edition(call->office, &appeal)->rule_version.rules);
    call_caption(call, "Appeal %u is %s%s.", appeal.number, appeal_state_names[appeal.state],
                 appeal.applied ? ", and its corrections are applied" : "");
    if (appeal.refunded && fee)
        call_caption(call, " Refund the fee of %s.", fee);
    call_caption(call, "\n`ratebook appeal letter %u` writes the reply.\n", appeal.number);
    notice_stale_editions(call);
    return true;
}

static bool run_letter(struct call *call)
{
    struct office *office = call->office;
    struct appeal appeal;
    struct letter letter;
    day date = option_day(call, "date");
    if (failed(office->err) || !find_appeal(office, operand(call, 0), false, &appeal) ||
        !option_language(call) || !appeal_reply(office, &appeal, date, &letter))
        return false;
    letter_print(call->out, &letter, office->arena);
    return true;
}

static bool run_list(struct call *call)
{
    static const struct column columns[] = {
        {"number", "No.", COLUMN_NUMBER},
        {"filed", "Filed", 0},
        {"id", "ID", 0},
        {"name", "Name", 0},
        {"club", "Club", COLUMN_OPTIONAL},
        {"list", NULL, 0},
        {"edition", "Edition", 0},
        {"state", "State", 0},
        {"ground", "Ground", COLUMN_OPTIONAL},
        {"fee", "Fee", COLUMN_OPTIONAL},
        {"claim", NULL, 0},
    };
    struct office *office = call->office;
    struct appeals appeals = appeals_read(office->book, 0, false, office->arena);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < appeals.count; i++) {
        const struct appeal *appeal = &appeals.items[i];
        const struct edition *edition = appeal_edition(office, appeal);
        if (!edition)
            break;
        table_number(table, appeal->number);
        table_day(table, appeal->filed);
        const char *cells[] = {player_label(office->book, appeal->player)->id,
                               player_label(office->book, appeal->player)->name,
                               appeal_text(call->office, appeal->club),
                               edition->list->name,
                               edition->name,
                               appeal_state_names[appeal->state],
                               appeal->recommended ? appeal_text(call->office, appeal->ground) : "",
                               appeal_fee_state(appeal),
                               appeal_text(call->office, appeal->claim)};
        for (size_t c = 0; c < COUNT_OF(cells); c++)
            table_text(table, cells[c]);
    }
    table_end(table);
    return true;
}

static bool write_item(struct call *call, const struct appeal_items *items, size_t number)
{
    if (system_is_terminal(call->out))
        return FAIL_USAGE(call->office->err,
                          "--item gives a file as it was received; name a place for it with -o");
    return (number <= items->count &&
            document_write_file(call->office->book, items->items[number - 1].content, call->out)) ||
           FAIL(call->office->err, "item %zu is not a stored file, or it has been erased", number);
}

static bool run_show(struct call *call)
{
    static const struct column columns[] = {{"item", "Item", COLUMN_NUMBER},
                                            {"kind", "Kind", 0},
                                            {"cause", "Cause", COLUMN_OPTIONAL},
                                            {"what", "What", 0}};
    static const char *const kind_names[] = {"dropped", "evidence", "correction", "report"};
    struct office *office = call->office;
    struct appeal appeal;
    size_t wanted = (size_t)option_number(call, "item", 1, INT32_MAX);
    if (!find_appeal(office, operand(call, 0), false, &appeal) || failed(office->err))
        return false;
    struct appeal_items items = appeal_items_read(office->book, appeal.number, office->arena);
    if (wanted)
        return write_item(call, &items, wanted);
    call_caption(
        call, "Appeal %u (%s), for %s against edition %s\nFiled on %s by %s; fee %s\nClaim: %s\n\n",
        appeal.number, appeal_state_names[appeal.state], player_mention(office, appeal.player),
        appeal_edition(office, &appeal)->name, day_text(appeal.filed).text,
        text_or(appeal_text(call->office, appeal.club), "an unnamed club"),
        text_or(appeal_fee_state(&appeal), "not paid"), appeal_text(call->office, appeal.claim));
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < items.count; i++) {
        const struct appeal_item *item = &items.items[i];
        table_number(table, item->number);
        table_text(table, kind_names[item->kind % COUNT_OF(kind_names)]);
        table_text(table,
                   item->kind == ITEM_CORRECTION
                       ? cause_names[journal_get(office->book, item->entry, office->arena).cause]
                       : "");
        table_text(table, appeal_text(call->office, item->title));
    }
    table_end(table);
    return true;
}

static const struct option_spec detail_options[] = {
    {"filed", "DATE", "when the club filed it"},
    {"claim", "TEXT", "what it says is wrong"},
    {"club", "TEXT", "which club; the player's by default"},
    {"fee-paid", NULL, "the fee has been paid"},
    {"evidence", "FILE", "a file to store with it; give it once for each"},
    {0},
};

const struct command appeal_commands[] = {
    {.name = "appeal open",
     .operands = "PLAYER PERIOD",
     .summary = "Record an appeal, and print its number",
     .details =
         "Then enter what it claims as corrections or imports with --appeal N, which holds them "
         "until the decision.",
     .example = "appeal open Dimou 2002 --filed 2003-03-10 --fee-paid --evidence sheet.pdf --claim "
                "\"round 3 was a draw\"",
     .traits = WRITES_BOOK | ONE_LIST,
     .options = {detail_options},
     .run = run_open},
    {.name = "appeal assess",
     .operands = "N",
     .summary = "Show the figures as they would be, and the verdict",
     .details = "It changes nothing. In CSV, a published rating of 0 is none.",
     .example = "appeal assess 1",
     .traits = READS_BOOK | REHEARSES | PRINTS_ROWS,
     .run = run_assess},
    {.name = "appeal decide",
     .operands = "N",
     .summary = "Record the decision, and apply what is upheld",
     .details = "One `republish` then serves any number of appeals.",
     .example = "appeal decide 1 --uphold",
     .traits = WRITES_BOOK,
     .options = {(const struct option_spec[]){
         {"uphold", NULL, "uphold it, apply its corrections and refund the fee"},
         {"reject", NULL, "reject it"},
         {"apply", NULL, "apply its corrections although it is rejected"},
         {"reason", "TEXT", "why; needed against the recommendation, and quoted in the letter"},
         {0}}},
     .run = run_decide},
    {.name = "appeal letter",
     .operands = "N",
     .summary = "Write the reasoned reply to the club",
     .details = "Before the decision it is provisional, from the assessment.",
     .example = "appeal letter 1 -o reply.txt",
     .traits = READS_BOOK | REHEARSES | PRINTS_TEXT,
     .options = {(const struct option_spec[]){
                     {"date", "DATE",
                      "its date; by default that of the new edition, or else of the decision"},
                     {0}},
                 language_options},
     .run = run_letter},
    {.name = "appeal amend",
     .operands = "N",
     .summary = "Change an open appeal, or add evidence",
     .example = "appeal amend 1 --fee-paid --evidence receipt.pdf",
     .traits = WRITES_BOOK,
     .options = {detail_options,
                 (const struct option_spec[]){
                     {"fee-unpaid", NULL, "the fee has not been paid after all"},
                     {"drop", "N", "take off that item of `appeal show`"},
                     {0}}},
     .run = run_amend},
    {.name = "appeal withdraw",
     .operands = "N",
     .summary = "Close an appeal that the club has taken back",
     .example = "appeal withdraw 1",
     .traits = WRITES_BOOK,
     .options = {(const struct option_spec[]){{"reason", "TEXT", "why, for the journal"}, {0}}},
     .run = run_withdraw},
    {.name = "appeal show",
     .operands = "N",
     .summary = "Show an appeal's claim, evidence and corrections",
     .example = "appeal show 1 --item 1 -o sheet.pdf",
     .traits = READS_BOOK | PRINTS_ROWS,
     .options = {(const struct option_spec[]){{"item", "N", "give that stored file back"}, {0}}},
     .run = run_show},
    {.name = "appeal list",
     .summary = "List the appeals",
     .example = "appeal list",
     .traits = READS_BOOK | PRINTS_ROWS,
     .run = run_list},
    {0},
};
