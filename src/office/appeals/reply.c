#include "office/appeals/reply.h"

#include "book/journal.h"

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

bool appeal_reply(struct office *office, const struct appeal *appeal, day date,
                  struct letter *letter)
{
    struct assessment assessment = {0};
    if (appeal->state != APPEAL_WITHDRAWN && !appeal_assessment(office, appeal, &assessment))
        return false;
    struct journal_entry decided = journal_get(office->book, appeal->entry, office->arena);
    bool open = appeal->state == APPEAL_OPEN;
    *letter = (struct letter){.appeal = appeal,
                              .edition = appeal_edition(office, appeal),
                              .date = open ? office->today : system_day_of(decided.time),
                              .club = appeal_text(office, appeal->club),
                              .player = player_mention(office, appeal->player),
                              .claim = appeal_text(office, appeal->claim),
                              .published = assessment.appellant.before,
                              .corrected = assessment.appellant.after,
                              .recommendation = assessment.recommendation,
                              .reason = open ? NULL : decided.reason};
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].kind == ITEM_CORRECTION)
            PUSH(office->arena, &letter->corrections, appeal_text(office, items.items[i].title));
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
