/* Appeals: from the letter and its evidence to the verdict and the reply. */
#include <stdlib.h>

#include "desk/pages/pages.h"
#include "office/periods/names.h"
#include "present/letter.h"

enum {
    OTHERS_SHOWN = 15,
    EDITIONS_OFFERED = 60,
};

static bool linked_appeal(struct visit *visit, bool must_be_open, struct appeal *appeal)
{
    return find_appeal(&visit->office, text_or(typed(visit, "appeal"), ""), must_be_open, appeal);
}

/* The open appeal that a job is about, which is then named under its title. */
static bool page_appeal(struct visit *visit, struct appeal *appeal)
{
    if (!linked_appeal(visit, true, appeal))
        return false;
    html_add(&visit->facts, "<li><a href=\"appeal?appeal=%u\">Appeal %u</a><li>%s", appeal->number,
             appeal->number, player_mention(&visit->office, appeal->player));
    return true;
}

static void add_state(struct buffer *out, const struct appeal *appeal)
{
    html_add(out, "<span class=\"tag%s\">%s</span>",
             appeal->state == APPEAL_OPEN     ? " warn"
             : appeal->state == APPEAL_UPHELD ? " good"
                                              : "",
             appeal_state_names[appeal->state]);
}

static bool show_appeals(struct visit *visit)
{
    struct office *office = &visit->office;
    struct appeals appeals = appeals_read(office->book, 0, false, visit->arena);
    size_t first = first_row(visit);
    html_add(&visit->actions, "<a class=\"button primary\" href=open-appeal>Record an appeal</a>");
    if (appeals.count <= first) {
        ADD(visit, "<p class=empty>Nobody has appealed.</p>");
        return true;
    }
    begin_table(visit, "Appeal|State|Player|Edition|Filed|Claim");
    for (size_t row = first; row < MIN(appeals.count, first + ROWS_TO_A_PAGE); row++) {
        const struct appeal *appeal = &appeals.items[appeals.count - 1 - row];
        const struct edition *edition = appeal_edition(office, appeal);
        if (!edition)
            return false;
        ADD(visit, "<tr><td class=whole><a href=\"%s\">Appeal %u</a><td>",
            in_list(visit, edition->list, WORDS(visit, "appeal?appeal=%u", appeal->number)),
            appeal->number);
        add_state(&visit->body, appeal);
        ADD(visit, "<td>%s<td>%s<td class=whole>%s<td class=quiet>%s",
            player_label(office->book, appeal->player)->name, edition->name,
            date_words(visit, appeal->filed), appeal_text(office, appeal->claim));
    }
    end_table(visit);
    add_pager(visit, first, appeals.count > first + ROWS_TO_A_PAGE);
    return true;
}

/* Lists the items that are, or are not, corrections, and gives their number. */
static size_t add_items(struct visit *visit, const struct appeal *appeal, bool corrections)
{
    struct office *office = &visit->office;
    struct appeal_items items = appeal_items_read(office->book, appeal->number, visit->arena);
    size_t count = 0;
    for (size_t i = 0; i < items.count; i++) {
        const struct appeal_item *item = &items.items[i];
        if (item->kind == ITEM_DROPPED || (item->kind == ITEM_CORRECTION) != corrections)
            continue;
        ADD(visit, count++ == 0 ? "<ul class=\"card lines\"><li>" : "<li>");
        if (corrections)
            ADD(visit, "<span>%s <span class=tag>%s</span></span>",
                appeal_text(office, item->title),
                cause_names[journal_get(office->book, item->entry, visit->arena).cause]);
        else
            ADD(visit, "<a href=\"appeal-file?appeal=%u&amp;item=%u\">%s</a>", appeal->number,
                item->number, appeal_text(office, item->title));
        if (appeal->state == APPEAL_OPEN && item->kind != ITEM_REPORT)
            ADD(visit, "<a class=mend href=\"amend-appeal?appeal=%u&amp;drop=%u\">Take off</a>",
                appeal->number, item->number);
    }
    if (count > 0)
        ADD(visit, "</ul>");
    return count;
}

static void add_claim(struct visit *visit, const struct appeal *appeal,
                      const struct edition *edition)
{
    ADD(visit, "<h2 class=stage>What it would correct</h2>");
    size_t held = add_items(visit, appeal, true);
    if (appeal->state != APPEAL_OPEN) {
        ADD(visit, held > 0 ? " " : "<p class=empty>No correction was entered.</p>");
        return;
    }
    ADD(visit, "<details%s><summary>%s</summary>", held == 0 ? " open" : "",
        held == 0 ? "Pick the game that they say is wrong" : "Enter another correction");
    add_player_games(visit, appeal->player, edition->period.first, edition->period.last,
                     "This one");
    ADD(visit, "<div class=onward>");
    add_button(visit, WORDS(visit, "reports?appeal=%u", appeal->number), "A report was left out");
    add_button(visit,
               WORDS(visit, "correct-rating?player=%u&appeal=%u", appeal->player, appeal->number),
               "A rating was wrong");
    add_button(visit,
               WORDS(visit, "correct-player?player=%u&appeal=%u", appeal->player, appeal->number),
               "Their federation or age was wrong");
    ADD(visit, "</div></details>");
}

static void add_assessment(struct visit *visit, struct assessment *assessment)
{
    static const char *const verdicts[] = {"The rules leave it to you", "The rules say: uphold",
                                           "The rules say: reject"};
    const struct recommendation *advice = &assessment->recommendation;
    ADD(visit,
        "<div class=\"card verdict\"><dl class=tiles><div><dt>Published<dd>%s</div>"
        "<div><dt>Corrected<dd>%s</div></dl><div><b>%s</b> <small>%s</small><p>%s</p></div></div>",
        number_or_none(assessment->appellant.before).text,
        number_or_none(assessment->appellant.after).text, verdicts[advice->verdict],
        text_or(advice->ground, ""), text_or(advice->reasoning, ""));
    if (assessment->software_error)
        ADD(visit,
            "<p class=notice>The published figures do not recompute (%s). Upholding the "
            "appeal puts that right.</p>",
            assessment->software_error);
    if (assessment->others.count == 0)
        return;
    ADD(visit, "<h3>Others who would move</h3>");
    add_moves(visit, &assessment->others, OTHERS_SHOWN, NULL);
}

/* Leaves the stream open with the reply in it. */
static bool write_reply(struct visit *visit, const struct appeal *appeal,
                        struct memory_stream *file)
{
    struct letter letter;
    if (!choose_language(&visit->office, typed(visit, "language")) ||
        !appeal_reply(&visit->office, appeal, NO_DAY, &letter))
        return false;
    letter_print(memory_stream_open(file), &letter, visit->arena);
    return true;
}

static bool add_reply(struct visit *visit, const struct appeal *appeal)
{
    struct memory_stream file;
    if (!write_reply(visit, appeal, &file))
        return false;
    memory_stream_close(&file);
    ADD(visit, "<h2 class=stage id=reply>The reply</h2>");
    if (appeal_awaits_edition(&visit->office, appeal))
        ADD(visit,
            "<p class=notice><a href=republish>Republish</a> first, and the letter will name "
            "the new edition.</p>");
    ADD(visit, "<pre class=\"card letter\" tabindex=0>");
    add_prose(visit, file.bytes);
    free(file.bytes);
    ADD(visit, "</pre><div class=onward>");
    add_main_button(visit, WORDS(visit, "reply-file?appeal=%u", appeal->number),
                    "Download the letter");
    ADD(visit, "</div>");
    return true;
}

static bool show_appeal(struct visit *visit)
{
    struct office *office = &visit->office;
    struct appeal appeal;
    struct assessment assessment;
    const struct edition *edition =
        linked_appeal(visit, false, &appeal) ? appeal_edition(office, &appeal) : NULL;
    if (!edition)
        return false;
    if (appeal.list != visit->list)
        return go_to(visit,
                     in_list(visit, office->list, WORDS(visit, "appeal?appeal=%u", appeal.number)));
    visit->title = WORDS(visit, "Appeal %u: %s", appeal.number,
                         player_label(office->book, appeal.player)->name);
    html_add(&visit->facts, "<li>");
    add_state(&visit->facts, &appeal);
    html_add(
        &visit->facts,
        "<li><a href=\"calculation?edition=%s&amp;player=%u\">Against edition %s</a><li>Filed %s"
        "<li>%s<li>Fee %s",
        edition->name, appeal.player, edition->name, date_words(visit, appeal.filed),
        text_or(appeal_text(office, appeal.club), "No club named"),
        text_or(appeal_fee_state(&appeal), "not paid"));
    ADD(visit, "<h2 class=stage>What they say</h2><blockquote class=card>");
    add_prose(visit, appeal_text(office, appeal.claim));
    ADD(visit, "</blockquote>");
    add_items(visit, &appeal, false);
    add_claim(visit, &appeal, edition);
    if (appeal.state == APPEAL_OPEN) {
        add_action(visit, WORDS(visit, "amend-appeal?appeal=%u", appeal.number),
                   "Amend, or add evidence");
        add_action(visit, WORDS(visit, "withdraw-appeal?appeal=%u", appeal.number),
                   "They withdrew it");
    }
    if (appeal.state != APPEAL_WITHDRAWN) {
        ADD(visit, "<h2 class=stage>The verdict</h2>");
        if (appeal.state == APPEAL_OPEN && put_off(visit, "What the rules say"))
            return true;
        /* A claim that no longer fits the book is told of above, where it can be taken off. */
        if (!appeal_assessment(office, &appeal, &assessment))
            return true;
        add_assessment(visit, &assessment);
    }
    if (appeal.state != APPEAL_OPEN)
        return add_reply(visit, &appeal);
    ADD(visit, "<div class=onward>");
    for (enum verdict verdict = VERDICT_UPHOLD; verdict <= VERDICT_REJECT; verdict++)
        (verdict == assessment.recommendation.verdict ? add_main_button : add_button)(
            visit,
            WORDS(visit, "decide?appeal=%u&verdict=%s", appeal.number,
                  verdict == VERDICT_UPHOLD ? "uphold" : "reject"),
            verdict == VERDICT_UPHOLD ? "Uphold" : "Reject");
    ADD(visit, "</div>");
    return true;
}

static bool send_reply(struct visit *visit)
{
    struct appeal appeal;
    struct memory_stream file;
    return linked_appeal(visit, false, &appeal) && write_reply(visit, &appeal, &file) &&
           offer_download(visit, WORDS(visit, "reply-to-appeal-%u.txt", appeal.number), &file);
}

static bool send_item(struct visit *visit)
{
    struct appeal appeal;
    if (!linked_appeal(visit, false, &appeal))
        return false;
    struct appeal_items items = appeal_items_read(visit->office.book, appeal.number, visit->arena);
    size_t number = (size_t)typed_number(visit, "item", INT32_MAX);
    if (number == 0 || number > items.count)
        return FAIL(&visit->err, "appeal %u has no such file", appeal.number);
    const struct appeal_item *item = &items.items[number - 1];
    return offer_document(visit, appeal_text(&visit->office, item->title), item->content);
}

static void add_detail_fields(struct visit *visit, const struct appeal *appeal)
{
    struct office *office = &visit->office;
    FIELD(visit, "filed", "Filed on", FIELD_DATE, day_text(appeal->filed).text);
    FIELD(visit, "club", "By which club", FIELD_WIDE, appeal_text(office, appeal->club),
          appeal->number ? NULL : "If not the player's own");
    FIELD(visit, "fee", "Fee", FIELD_MENU, appeal->fee_paid ? "paid" : "unpaid",
          .menu = (const struct menu_item[]){{"unpaid", "Not paid"}, {"paid", "Paid"}, {0}});
    FIELD(visit, "claim", "What they say is wrong", FIELD_PROSE,
          appeal_text(office, appeal->claim));
    add_drop(visit, "Drop in their letter and evidence",
             "Any kind of file. It is kept in the book, and only ever downloaded.", NULL);
}

static struct appeal_details typed_appeal(struct visit *visit)
{
    bool paid = text_equal(typed(visit, "fee"), "paid");
    struct appeal_details details = {.filed = typed_day(visit, "filed"),
                                     .club = typed(visit, "club"),
                                     .claim = typed_prose(visit, "claim"),
                                     .fee_paid = paid,
                                     .fee_unpaid = !paid,
                                     .dropped_item =
                                         (uint32_t)typed_number(visit, "drop", INT32_MAX)};
    require(visit, "filed", "say when it was filed");
    require(visit, "claim", "say what they claim is wrong");
    for (size_t i = 0; i < visit->uploads.count; i++)
        PUSH(visit->arena, &details.evidence, upload_path(visit, &visit->uploads.items[i]));
    return details;
}

static void add_recorded(struct visit *visit, const struct appeal *appeal)
{
    struct office *office = &visit->office;
    struct appeal_items items = appeal_items_read(office->book, appeal->number, visit->arena);
    ADD(visit,
        "<dl class=\"card compare\"><dt>Appeal %u<dd>For %s, against edition %s<dt>Filed<dd>%s, "
        "fee %s"
        "<dt>Claim<dd>%s",
        appeal->number, player_mention(office, appeal->player),
        appeal_edition(office, appeal)->name, date_words(visit, appeal->filed),
        text_or(appeal_fee_state(appeal), "not paid"), appeal_text(office, appeal->claim));
    for (size_t i = 0; i < items.count; i++)
        ADD(visit, "<dt>%s<dd>%s",
            items.items[i].kind == ITEM_DROPPED      ? "Taken off"
            : items.items[i].kind == ITEM_CORRECTION ? "Correction"
                                                     : "File",
            appeal_text(office, items.items[i].title));
    ADD(visit, "</dl>");
}

static bool open_form(struct visit *visit)
{
    struct viewpoint view = viewpoint_now(&visit->office, visit->office.list);
    struct menu menu = {0};
    if (!find_edition(&visit->office, NULL))
        return false;
    for (size_t i = view.editions.count; i-- > 0 && menu.count < EDITIONS_OFFERED;)
        PUSH(visit->arena, &menu,
             (struct menu_item){view.editions.items[i]->name, view.editions.items[i]->period.name});
    PUSH(visit->arena, &menu, (struct menu_item){0});
    FIELD(visit, "appellant", "Whose rating", FIELD_PLAYER);
    FIELD(visit, "edition", "On the list for", FIELD_MENU, .menu = menu.items);
    add_detail_fields(visit, &(struct appeal){.filed = visit->office.today});
    return true;
}

static bool run_open(struct visit *visit)
{
    struct office *office = &visit->office;
    struct appeal appeal = {.list = office->list->key, .player = typed_player(visit, "appellant")};
    struct appeal_details details = typed_appeal(visit);
    const struct edition *edition = find_edition(office, typed(visit, "edition"));
    if (failed(&visit->err))
        return false;
    appeal.edition = edition->key;
    if (!appeal_open(office, &appeal, details))
        return false;
    add_recorded(visit, &appeal);
    if (!office->dry_run)
        form_set(visit, "appeal", number_text(appeal.number, 0).text);
    return true;
}

static void after_appeal(struct visit *visit)
{
    add_main_button(visit,
                    WORDS(visit, "appeal?appeal=%d", typed_number(visit, "appeal", INT32_MAX)),
                    "Go on with the appeal");
}

static bool amend_form(struct visit *visit)
{
    struct appeal appeal;
    if (!page_appeal(visit, &appeal))
        return false;
    add_detail_fields(visit, &appeal);
    return true;
}

static bool run_amend(struct visit *visit)
{
    struct appeal appeal;
    struct appeal_details details = typed_appeal(visit);
    if (failed(&visit->err) || !linked_appeal(visit, true, &appeal) ||
        !appeal_record(&visit->office, &appeal, &details))
        return false;
    add_recorded(visit, &appeal);
    return true;
}

static bool withdraw_form(struct visit *visit)
{
    struct appeal appeal;
    add_way_field(visit, WAY_REASON, NULL);
    return page_appeal(visit, &appeal);
}

static bool run_withdraw(struct visit *visit)
{
    struct appeal appeal;
    ADD(visit, "<p class=gist>The appeal is closed as withdrawn, and its corrections are not "
               "applied.</p>");
    return linked_appeal(visit, true, &appeal) && appeal_withdraw(&visit->office, &appeal);
}

static bool decide_form(struct visit *visit)
{
    static const struct menu_item verdicts[] = {{"uphold", "Uphold"},
                                                {"reject", "Reject"},
                                                {"apply", "Reject, but make its corrections"},
                                                {0}};
    struct appeal appeal;
    FIELD(visit, "verdict", "The decision", FIELD_BUTTONS, .menu = verdicts);
    FIELD(visit, "reason", "The committee's reason", FIELD_WIDE,
          .hint = "Quoted in the letter. Needed where you go against the rules' verdict.");
    return page_appeal(visit, &appeal);
}

static bool run_decide(struct visit *visit)
{
    struct office *office = &visit->office;
    const char *verdict = typed(visit, "verdict");
    struct decision decision = {text_equal(verdict, "uphold"), text_equal(verdict, "apply")};
    struct appeal appeal;
    if (!require(visit, "verdict", "choose the decision") || !linked_appeal(visit, true, &appeal) ||
        !appeal_decide(office, &appeal, decision))
        return false;
    const char *fee = appeal_fee(appeal_edition(office, &appeal)->rule_version.rules);
    visit->confirm = decision.uphold ? "Uphold the appeal" : "Reject the appeal";
    ADD(visit, "<p class=gist>Appeal %u is <b>%s</b>%s.", appeal.number,
        appeal_state_names[appeal.state],
        appeal.applied ? ", and its corrections are applied" : "");
    if (appeal.refunded && fee)
        ADD(visit, " Refund the fee of %s.", fee);
    ADD(visit, "</p>");
    return add_consequences(visit);
}

static void after_decide(struct visit *visit)
{
    const char *reply =
        WORDS(visit, "appeal?appeal=%d#reply", typed_number(visit, "appeal", INT32_MAX));
    form_set(visit, "appeal", "");
    after_correction(visit, reply, "Read the reply");
}

const struct route appeal_routes[] = {
    {"appeals", SECTION_APPEALS, "Appeals", .run = show_appeals},
    {"appeal", SECTION_APPEALS, "An appeal", .command = "appeal assess", .run = show_appeal},
    {"reply-file", SECTION_APPEALS, "A reply", .command = "appeal letter", .run = send_reply},
    {"appeal-file", SECTION_APPEALS, "Evidence", .run = send_item},
    {"open-appeal", SECTION_APPEALS, "Record an appeal",
     "Next you will enter what it would correct, and see the verdict that the rules give.", 0,
     "appeal open", run_open, "Record it", open_form, after_appeal},
    {"amend-appeal", SECTION_APPEALS, "Amend an appeal", NULL, 0, "appeal amend", run_amend, "Save",
     amend_form, after_appeal},
    {"withdraw-appeal", SECTION_APPEALS, "An appeal is withdrawn", NULL, ROUTE_AT_ONCE,
     "appeal withdraw", run_withdraw, "Close it", withdraw_form, after_appeal},
    {"decide", SECTION_APPEALS, "Decide an appeal", NULL, ROUTE_AT_ONCE | ROUTE_LONG,
     "appeal decide", run_decide, "Decide", decide_form, after_decide},
    {0},
};
