#include "rating/appeal.h"

#include "base/number.h"
#include "base/text.h"
#include "rating/appeal_rules.h"

const struct setting lapse_settings[] = {
    {"months", offsetof(struct lapse, months), AS_WHOLE(0, 120)},
    {"days", offsetof(struct lapse, days), AS_WHOLE(-31, 366)},
    {0},
};

static const char *const condition_names[] = {"always", "reported_in_time", "gain"};
static const struct setting cause_item = {AS_CHOICE(cause_names)};

static const struct setting ground_settings[] = {
    {"ground", offsetof(struct appeal_ground, name), AS_TEXT},
    {"causes", offsetof(struct appeal_ground, causes),
     AS_LIST(enum cause, cause_item, 1, CAUSE_COUNT)},
    {"upheld", offsetof(struct appeal_ground, condition), AS_CHOICE(condition_names)},
    {0},
};
static const struct setting ground_item = {AS_GROUP(ground_settings)};

#define AT(field) offsetof(struct appeal_rules, field)

const struct setting appeal_settings[] = {
    {"paragraph", AT(paragraph), AS_TEXT},
    {"deadline", AT(deadline), AS_GROUP(lapse_settings)},
    {"fee", AT(fee), AS_TEXT, OR_NONE},
    {"needs_evidence", AT(needs_evidence), AS_FLAG},
    {"gain_over_k_times", AT(gain_in_k_e2), AS_DECIMAL(2, 0, 10000)},
    {"grounds", AT(grounds), AS_LIST(struct appeal_ground, ground_item, 1, 20)},
    {0},
};

static const char *const cause_phrases[CAUSE_COUNT] = {
    [CAUSE_OMITTED] = PHRASE("results that were left out"),
    [CAUSE_SOFTWARE] = PHRASE("an error of the software"),
    [CAUSE_RULE_READING] = PHRASE("a wrong reading of the rules"),
    [CAUSE_DATA_ENTRY] = PHRASE("an error in entering the data"),
    [CAUSE_ORGANISER] = PHRASE("a wrong or incomplete report by the organiser or arbiter"),
    [CAUSE_OTHER] = PHRASE("an error of another kind"),
};

const char *appeal_cause_words(const struct language *language, enum cause cause)
{
    return translate(language, cause_phrases[cause]);
}

day appeal_deadline(const struct rules *rules, const struct period *period)
{
    return rules->appeals ? period_after(period, rules->appeals->deadline) : NO_DAY;
}

const char *appeal_fee(const struct rules *rules)
{
    return rules->appeals ? rules->appeals->fee : NULL;
}

enum defect {
    UNDOCUMENTED,
    LATE,
    UNPAID,
    DEFECTS
};
static const char *const defect_names[DEFECTS] = {"undocumented", "late", "unpaid"};

bool appeal_is_examined(const struct recommendation *recommendation)
{
    return text_index(recommendation->ground, defect_names, DEFECTS) < 0;
}

/* Why the appeal is not examined at all, in a word; or NULL. */
static const char *inadmissible(const struct rules *rules, const struct appeal_case *appeal,
                                struct buffer *reasoning)
{
    const struct appeal_rules *procedure = rules->appeals;
    day deadline = appeal_deadline(rules, &appeal->period);
    if (procedure->needs_evidence && !appeal->documented) {
        buffer_add_text(reasoning, "The appeal came without evidence");
        return defect_names[UNDOCUMENTED];
    }
    if (appeal->filed > deadline) {
        buffer_format(reasoning, "The appeal was filed on %s, after the deadline of %s",
                      day_text(appeal->filed).text, day_text(deadline).text);
        return defect_names[LATE];
    }
    if (procedure->fee && !appeal->fee_paid) {
        buffer_format(reasoning, "The appeal came without its fee of %s", procedure->fee);
        return defect_names[UNPAID];
    }
    return NULL;
}

/* Someone whom the period gave a first rating had no K in it, and takes that rating's. */
static int64_t appellants_k_e4(const struct rules *rules, const struct appeal_case *appeal)
{
    if (appeal->k_e4)
        return appeal->k_e4;
    struct standing published = {.rating = appeal->published, .peak = appeal->published};
    return (int64_t)rules_listing(rules, &appeal->period, &published, 0).k * 10000;
}

static bool gain_suffices(const struct rules *rules, const struct appeal_case *appeal,
                          struct buffer *reasoning)
{
    if (!appeal->corrected) {
        buffer_add_text(reasoning, "The player would have no rating");
        return false;
    }
    if (!appeal->published) {
        buffer_format(reasoning, "The unrated player would be rated %d", appeal->corrected);
        return true;
    }
    int64_t k_e4 = appellants_k_e4(rules, appeal);
    int64_t needed_e6 = k_e4 * rules->appeals->gain_in_k_e2;
    int64_t gain = (int64_t)appeal->corrected - appeal->published;
    bool suffices = gain * 1000000 > needed_e6;
    buffer_format(reasoning,
                  "The rating would go from %d to %d. A change of %s is %s %s × K = %s, K being %s",
                  appeal->published, appeal->corrected, number_signed(gain, 0).text,
                  suffices ? "more than" : "not more than",
                  number_short(rules->appeals->gain_in_k_e2, 2).text,
                  number_short(needed_e6, 6).text, number_short(k_e4, 4).text);
    return suffices;
}

/* Whether the ground's condition is met, with a sentence either way. */
static bool ground_holds(const struct rules *rules, const struct appeal_ground *ground,
                         enum cause cause, const struct appeal_case *appeal,
                         struct buffer *reasoning)
{
    bool holds = true;
    if (ground->condition == GROUND_GAIN) {
        if (appeal->claims[CAUSE_ORGANISER])
            buffer_add_text(reasoning, "The organiser's errors are left out of this test. ");
        holds = gain_suffices(rules, appeal, reasoning);
    } else {
        buffer_format(reasoning, "The appeal concerns %s", cause_phrases[cause]);
        if (ground->condition == GROUND_REPORTED_IN_TIME) {
            holds = appeal->omitted_in_time;
            buffer_format(reasoning, ", in a report received %s the deadline of %s",
                          holds ? "by" : "after",
                          day_text(period_reports_due(&rules->calendar, &appeal->period)).text);
        }
    }
    buffer_format(reasoning, ", so ground %s is %s. ", ground->name, holds ? "met" : "not met");
    return holds;
}

static enum cause cause_claimed(const struct appeal_ground *ground,
                                const struct appeal_case *appeal)
{
    const enum cause *causes = ground->causes.items;
    for (size_t i = 0; i < ground->causes.count; i++)
        if (appeal->claims[causes[i]])
            return causes[i];
    return CAUSE_NONE;
}

static struct recommendation examine(const struct rules *rules, const struct appeal_case *appeal,
                                     struct buffer *reasoning)
{
    const struct appeal_rules *procedure = rules->appeals;
    const struct appeal_ground *grounds = procedure->grounds.items;
    const char *why_not = appeal->claims[CAUSE_ORGANISER] ? "organiser's error" : "no ground";
    for (size_t i = 0; i < procedure->grounds.count; i++) {
        enum cause cause = cause_claimed(&grounds[i], appeal);
        if (cause == CAUSE_NONE)
            continue;
        if (ground_holds(rules, &grounds[i], cause, appeal, reasoning)) {
            reasoning->size--; /* the space after its last sentence */
            return (struct recommendation){VERDICT_UPHOLD, grounds[i].name, buffer_text(reasoning)};
        }
        why_not = grounds[i].condition == GROUND_GAIN ? "gain too small" : "report was late";
    }
    if (appeal->claims[CAUSE_ORGANISER])
        buffer_format(reasoning, "The rules allow no appeal for %s, whatever the gain. ",
                      cause_phrases[CAUSE_ORGANISER]);
    buffer_format(reasoning, "The appeal meets none of the grounds of paragraph %s.",
                  procedure->paragraph);
    return (struct recommendation){VERDICT_REJECT, why_not, buffer_text(reasoning)};
}

struct recommendation appeal_recommend(const struct rules *rules, const struct appeal_case *appeal,
                                       struct arena *arena)
{
    if (!rules->appeals)
        return (struct recommendation){
            VERDICT_NONE, "", "The rules have no procedure for appeals, and give no verdict."};
    struct buffer reasoning = {.arena = arena};
    const char *defect = inadmissible(rules, appeal, &reasoning);
    if (!defect)
        return examine(rules, appeal, &reasoning);
    buffer_format(&reasoning, ". Under paragraph %s such an appeal is not examined.",
                  rules->appeals->paragraph);
    return (struct recommendation){VERDICT_REJECT, defect, buffer_text(&reasoning)};
}
