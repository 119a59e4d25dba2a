#include "office/appeals/reply.h"

#include "base/text.h"
#include "book/journal.h"
#include "office/appeals/claim_words.h"

/* The first edition of the period to come out after the appeal was applied, or NULL. */
static const struct edition *edition_after(struct office *office, const struct appeal *appeal,
                                           int32_t *rating)
{
    day period_last = appeal_edition(office, appeal)->period.last;
    for (size_t i = 0; appeal->applied && i < office->list->editions.count; i++) {
        struct edition *later = office->list->editions.items[i];
        if (later->entry > appeal->entry && later->period.last == period_last) {
            *rating = rating_on_list(office, later, appeal->player);
            return later;
        }
    }
    return NULL;
}

/* The book keeps a decision's reasoning in English. It is worded anew only if the facts that remain
 * give just that reasoning again; else the letter says no more than the verdict. */
static struct recommendation advice_for(struct office *office, const struct appeal *appeal,
                                        const struct assessment *assessment)
{
    const struct rules *rules = appeal_edition(office, appeal)->rule_version.rules;
    struct appeal_case facts =
        appeal->state == APPEAL_OPEN ? assessment->facts : appeal_case_decided(office, appeal);
    struct recommendation advice = assessment->recommendation;
    struct recommendation again = appeal_recommend(rules, &facts, NULL, office->arena);
    advice.unexamined = again.unexamined;
    if (text_equal(again.reasoning, advice.reasoning))
        return appeal_recommend(rules, &facts, office->language, office->arena);
    if (office->language)
        advice.reasoning = advice.verdict == VERDICT_UPHOLD
                               ? SAY(office, "The appeal meets ground %s.", advice.ground)
                               : SAY(office, "The appeal meets none of the grounds of the rules.");
    return advice;
}

bool appeal_reply(struct office *office, const struct appeal *appeal, day date,
                  struct letter *letter)
{
    struct assessment assessment = {0};
    if (appeal->state != APPEAL_WITHDRAWN && !appeal_assessment(office, appeal, &assessment))
        return false;
    struct journal_entry decided = journal_get(office->book, appeal->entry, office->arena);
    bool open = appeal->state == APPEAL_OPEN;
    *letter = (struct letter){.language = office->language,
                              .appeal = appeal,
                              .edition = appeal_edition(office, appeal),
                              .date = open ? office->today : system_day_of(decided.time),
                              .club = appeal_text(office, appeal->club),
                              .player = player_mention(office, appeal->player),
                              .claim = appeal_text(office, appeal->claim),
                              .published = assessment.appellant.before,
                              .corrected = assessment.appellant.after,
                              .recommendation = advice_for(office, appeal, &assessment),
                              .reason = open ? NULL : decided.reason};
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].kind == ITEM_CORRECTION)
            PUSH(office->arena, &letter->corrections, claim_words(office, &items.items[i]));
    letter->new_edition = edition_after(office, appeal, &letter->new_rating);
    if (date || letter->new_edition)
        letter->date = date ? date : letter->new_edition->published;
    letter->own_outcome = open || appeal->applied ? letter->corrected : letter->published;
    letter->with_others = letter->new_edition ? letter->new_rating
                          : open              ? assessment.with_others
                                              : letter->own_outcome;
    if (!open && !letter->new_edition && appeal->state != APPEAL_WITHDRAWN &&
        !appeal_rating_with_others(office, appeal, &letter->with_others))
        return false;
    letter->awaits_edition = appeal_awaits_edition(office, appeal);
    return !failed(office->err);
}
