#include "office/appeals/case.h"

#include "base/number.h"
#include "base/text.h"
#include "book/documents.h"

const char *const appeal_state_names[APPEAL_STATES] = {"open", "upheld", "rejected", "withdrawn"};

const char *appeal_fee_state(const struct appeal *appeal)
{
    return appeal->refunded ? "refunded" : appeal->fee_paid ? "paid" : "";
}

const char *appeal_text(struct office *office, uint32_t document)
{
    return document ? text_or(document_text(office->book, document, office->arena), "(erased)")
                    : "";
}

bool appeal_open(struct office *office, struct appeal *appeal, struct appeal_details details)
{
    struct profile profile = player_profile(office->book, appeal->player, moment_now(office->book));
    if (!details.club)
        details.club = arena_text(office->arena, text_or(profile.club, NULL));
    if (!appeal_record(office, appeal, &details))
        return false;
    const struct period *period = &appeal_edition(office, appeal)->period;
    if (appeal->filed < period->last) {
        note(office->notes, "%s is before the end of %s", day_text(appeal->filed).text,
             period->name);
        offer(office->notes, WAY_APPEAL_FILED, number_text(appeal->number, 0).text,
              "if it is mistyped, put it right");
    }
    return true;
}

bool appeal_withdraw(struct office *office, struct appeal *appeal)
{
    appeal->state = APPEAL_WITHDRAWN;
    return appeal_store(office->book, appeal);
}

bool appeal_assessment(struct office *office, const struct appeal *appeal,
                       struct assessment *assessment)
{
    if (appeal->state != APPEAL_UPHELD && appeal->state != APPEAL_REJECTED)
        return appeal_assess(office, appeal, assessment);
    *assessment = (struct assessment){
        .appellant = {appeal->player, appeal->published, appeal->corrected},
        .recommendation = {.verdict = appeal->recommended,
                           .ground = appeal->recommended ? appeal_text(office, appeal->ground) : "",
                           .reasoning = appeal_text(office, appeal->reasoning)}};
    return true;
}

bool amendment_submit(struct office *office, const struct amendment *amendment, const char *appeal,
                      struct amendment_account *account)
{
    struct appeal found;
    if (!appeal)
        return amendment_apply(office, amendment, account);
    if (!find_appeal(office, appeal, true, &found) ||
        !appeal_hold(office, &found, amendment, account))
        return false;
    if (!account->held)
        note(office->notes, "the book has it so already; nothing was held for appeal %u",
             found.number);
    return true;
}
