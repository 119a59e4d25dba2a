#include "office/appeals/assessment.h"

#include "base/text.h"
#include "book/documents.h"
#include "book/journal.h"
#include "book/standings.h"
#include "office/appeals/dispute.h"
#include "office/changes/grounds.h"

/* The appellant's figures in one edition, published or as it would be. */
struct figures {
    int32_t rating;
    int32_t k_e4; /* used in its period; 0 if they were not rated in it */
};

static struct figures figures_in(struct office *office, struct edition *edition, uint32_t player)
{
    const struct standing *standing =
        standing_of(edition_standings(office->book, edition),
                    player_survivor(office->book, player, edition->entry));
    bool rated = standing && standing->period_last == edition->period.last;
    return (struct figures){rating_on_list(office, edition, player), rated ? standing->k_e4 : 0};
}

enum scope {
    ALL_CLAIMS,      /* on the edition appealed, and nothing else */
    ADMITTED_CLAIMS, /* the same without the organiser's errors */
    WITH_OTHERS,     /* all the claims, on the book as it is now */
};

/* The figures with the claims applied; `others` may be NULL. */
static bool rehearse(struct office *office, const struct appeal *appeal, struct claims *claims,
                     enum scope scope, struct figures *figures, struct moves *others)
{
    struct messages unsaid = {0};
    struct office trial = *office;
    trial.notes = &unsaid;
    struct edition *published = appeal_edition(office, appeal);
    struct edition *corrected = NULL;
    if (published &&
        (scope == WITH_OTHERS ? book_begin_rehearsal(office->book)
                              : appeal_begin_trial(office, appeal, claims)) &&
        claims_apply(&trial, claims, scope != ADMITTED_CLAIMS))
        corrected = edition_as_it_would_be(&trial, published->list, &published->period);
    messages_free(&unsaid);
    if (!corrected)
        return false;
    *figures = figures_in(office, corrected, appeal->player);
    if (others)
        *others = moves_between(office, published, corrected);
    return book_undo_rehearsal(office->book);
}

bool appeal_rating_with_others(struct office *office, const struct appeal *appeal, int32_t *rating)
{
    const struct edition *edition = appeal_edition(office, appeal);
    const struct lists *lists = book_lists(office->book);
    size_t corrections = 0;
    for (size_t i = 0; edition && i < lists->count; i++)
        corrections +=
            corrections_since(office->book, lists->items[i], edition->entry, office->arena).count;
    if (corrections == 0 || edition->withdrawn_by)
        return edition != NULL;
    struct claims claims = {0};
    struct figures figures;
    if (appeal->state == APPEAL_OPEN && !appeal_claims(office, appeal, &claims))
        return false;
    if (rehearse(office, appeal, &claims, WITH_OTHERS, &figures, NULL)) {
        *rating = figures.rating;
        return true;
    }
    if (office->err->final)
        return false;
    /* A claim that other corrections have overtaken can't be applied, but its verdict stands. */
    for (size_t i = 0; i < MIN(office->err->messages.count, MESSAGES_KEPT); i++)
        messages_add(office->notes, &office->err->messages.items[i]);
    error_clear(office->err);
    return book_undo_rehearsal(office->book);
}

static struct appeal_case gather_case(struct office *office, const struct appeal *appeal,
                                      const struct edition *edition, const struct claims *claims)
{
    struct appeal_case facts = {
        .period = edition->period, .filed = appeal->filed, .fee_paid = appeal->fee_paid};
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    for (size_t i = 0; i < items.count; i++)
        facts.documented |= items.items[i].kind == ITEM_EVIDENCE;
    day due = period_reports_due(&edition->rule_version.rules->calendar, &edition->period);
    for (size_t i = 0; i < claims->count; i++) {
        facts.claims[claims->items[i].cause] = true;
        facts.omitted_in_time |=
            claims->items[i].cause == CAUSE_OMITTED && claims->items[i].received <= due;
    }
    return facts;
}

struct appeal_case appeal_case_decided(struct office *office, const struct appeal *appeal)
{
    struct edition *edition = appeal_edition(office, appeal);
    struct appeal_case facts = gather_case(office, appeal, edition, &(struct claims){0});
    struct appeal_items items = appeal_items_read(office->book, appeal->number, office->arena);
    for (size_t i = 0; i < items.count; i++)
        if (items.items[i].kind == ITEM_CORRECTION)
            facts.claims[journal_get(office->book, items.items[i].entry, office->arena).cause] =
                true;
    facts.omitted_in_time = appeal->recommended == VERDICT_UPHOLD;
    facts.published = appeal->published;
    facts.corrected = appeal->corrected;
    facts.k_e4 = figures_in(office, edition, appeal->player).k_e4;
    return facts;
}

/* Players whom a trial added are gone with it, and the appellant has a place of their own. */
static void keep_others(struct office *office, struct moves *moves, uint32_t appellant)
{
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++)
        if (moves->items[i].player != appellant &&
            moves->items[i].player <= players_last_key(office->book))
            moves->items[kept++] = moves->items[i];
    moves->count = kept;
}

bool appeal_assess(struct office *office, const struct appeal *appeal,
                   struct assessment *assessment)
{
    *assessment = (struct assessment){0};
    struct edition *edition = appeal_edition(office, appeal);
    struct claims claims = {0};
    struct dispute dispute;
    if (!edition || !appeal_claims(office, appeal, &claims) ||
        !dispute_from_book(office, edition,
                           player_survivor(office->book, appeal->player, edition->entry), &dispute))
        return false;
    const struct rules *rules = edition->rule_version.rules;
    struct figures published = figures_in(office, edition, appeal->player);
    struct figures all;
    if (!rehearse(office, appeal, &claims, ALL_CLAIMS, &all, &assessment->others))
        return false;
    struct appeal_case facts = gather_case(office, appeal, edition, &claims);
    if (dispute.differences.count > 0) {
        facts.claims[CAUSE_SOFTWARE] = true;
        assessment->software_error = dispute.differences.items[0];
    }

    struct figures admitted = all;
    if (facts.claims[CAUSE_ORGANISER] &&
        !rehearse(office, appeal, &claims, ADMITTED_CLAIMS, &admitted, NULL))
        return false;
    keep_others(office, &assessment->others, appeal->player);
    facts.published = published.rating;
    facts.corrected = admitted.rating;
    facts.k_e4 = published.k_e4 ? published.k_e4 : admitted.k_e4 ? admitted.k_e4 : all.k_e4;
    assessment->appellant = (struct move){appeal->player, published.rating, all.rating};
    assessment->recommendation = appeal_recommend(rules, &facts, NULL, office->arena);
    assessment->facts = facts;
    assessment->with_others = all.rating;
    return appeal_rating_with_others(office, appeal, &assessment->with_others);
}

/* Puts the edition out of date, so that `republish` recomputes it. */
static bool admit_software_error(struct office *office, const struct appeal *appeal,
                                 const char *difference)
{
    const struct edition *edition = appeal_edition(office, appeal);
    struct journal_entry entry = *journal_current(office->book);
    entry.cause = CAUSE_SOFTWARE;
    entry.reason = arena_format(office->arena, "appeal %u: %s", appeal->number, difference);
    struct correction change = {.first_day = edition->period.first, .player = appeal->player};
    return journal_begin(office->book, entry) &&
           outdate_list(office, edition->list, change, "the appeal");
}

bool appeal_decide(struct office *office, struct appeal *appeal, struct decision decision)
{
    struct assessment assessment;
    struct claims claims = {0};
    if (!appeal_assess(office, appeal, &assessment) || !appeal_claims(office, appeal, &claims))
        return false;
    const struct recommendation *advice = &assessment.recommendation;
    if (advice->verdict == (decision.uphold ? VERDICT_REJECT : VERDICT_UPHOLD) &&
        text_empty(journal_current(office->book)->reason))
        return FAIL(office->err, "the rules would %s appeal %u (%s)",
                    decision.uphold ? "reject" : "uphold", appeal->number, advice->ground) ||
               OFFER(office->err, WAY_REASON, NULL, "to decide otherwise, say why");
    appeal->state = decision.uphold ? APPEAL_UPHELD : APPEAL_REJECTED;
    appeal->published = assessment.appellant.before;
    appeal->corrected = assessment.appellant.after;
    appeal->recommended = advice->verdict;
    appeal->ground = document_add_text(office->book, ROLE_APPEAL_TEXT, advice->ground);
    appeal->reasoning = document_add_text(office->book, ROLE_APPEAL_TEXT, advice->reasoning);
    appeal->applied =
        (decision.uphold || decision.apply) && (claims.count > 0 || assessment.software_error);
    appeal->refunded = decision.uphold && appeal->fee_paid;
    if (!appeal_store(office->book, appeal))
        return false;
    return !appeal->applied || (claims_apply(office, &claims, true) &&
                                (!assessment.software_error ||
                                 admit_software_error(office, appeal, assessment.software_error)));
}
