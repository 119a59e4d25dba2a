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

/* The sentences of a recommendation so far. */
struct reasoning {
    const struct language *language;
    struct arena *arena;
    struct buffer text;
};

static void add(struct reasoning *r, const char *sentence)
{
    buffer_format(&r->text, "%s%s", r->text.size > 0 ? " " : "", sentence);
}

/* Why the appeal is not examined at all, in a word; or NULL. */
static const char *inadmissible(const struct rules *rules, const struct appeal_case *appeal,
                                struct reasoning *r)
{
    const struct appeal_rules *procedure = rules->appeals;
    day deadline = appeal_deadline(rules, &appeal->period);
    if (procedure->needs_evidence && !appeal->documented) {
        add(r, SAY(r, "The appeal came without evidence."));
        return "undocumented";
    }
    if (appeal->filed > deadline) {
        add(r, SAY(r, "The appeal was filed on %s, after the deadline of %s.",
                   day_text(appeal->filed).text, day_text(deadline).text));
        return "late";
    }
    if (procedure->fee && !appeal->fee_paid) {
        add(r, SAY(r, "The appeal came without its fee of %s.",
                   translate(r->language, procedure->fee)));
        return "unpaid";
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
                          const char *ground, struct reasoning *r)
{
    if (appeal->claims[CAUSE_ORGANISER])
        add(r, SAY(r, "The organiser's errors are left out of this test."));
    if (!appeal->corrected) {
        add(r, SAY(r, "The player would have no rating, so ground %s is not met.", ground));
        return false;
    }
    if (!appeal->published) {
        add(r, SAY(r, "The unrated player would be rated %d, so ground %s is met.",
                   appeal->corrected, ground));
        return true;
    }
    int64_t k_e4 = appellants_k_e4(rules, appeal);
    int64_t needed_e6 = k_e4 * rules->appeals->gain_in_k_e2;
    int64_t gain = (int64_t)appeal->corrected - appeal->published;
    bool suffices = gain * 1000000 > needed_e6;
    add(r, SAY(r, "The rating would go from %d to %d.", appeal->published, appeal->corrected));
    add(r,
        SAY(r,
            suffices
                ? PHRASE(
                      "A change of %s is more than %s × K = %s, K being %s, so ground %s is met.")
                : PHRASE("A change of %s is not more than %s × K = %s, K being %s, so ground %s is "
                         "not met."),
            number_signed(gain, 0).text, number_short(rules->appeals->gain_in_k_e2, 2).text,
            number_short(needed_e6, 6).text, number_short(k_e4, 4).text, ground));
    return suffices;
}

/* Whether the ground's condition is met, with a sentence either way. */
static bool ground_holds(const struct rules *rules, const struct appeal_ground *ground,
                         enum cause cause, const struct appeal_case *appeal, struct reasoning *r)
{
    if (ground->condition == GROUND_GAIN)
        return gain_suffices(rules, appeal, ground->name, r);
    const char *concern = appeal_cause_words(r->language, cause);
    if (ground->condition == GROUND_ALWAYS) {
        add(r, SAY(r, "The appeal concerns %s, so ground %s is met.", concern, ground->name));
        return true;
    }
    add(r,
        SAY(r,
            appeal->omitted_in_time ? PHRASE("The appeal concerns %s, in a report received by the "
                                             "deadline of %s, so ground %s is met.")
                                    : PHRASE("The appeal concerns %s, in a report received after "
                                             "the deadline of %s, so ground %s is not met."),
            concern, day_text(period_reports_due(&rules->calendar, &appeal->period)).text,
            ground->name));
    return appeal->omitted_in_time;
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
                                     struct reasoning *r)
{
    const struct appeal_rules *procedure = rules->appeals;
    const struct appeal_ground *grounds = procedure->grounds.items;
    const char *why_not = appeal->claims[CAUSE_ORGANISER] ? "organiser's error" : "no ground";
    for (size_t i = 0; i < procedure->grounds.count; i++) {
        enum cause cause = cause_claimed(&grounds[i], appeal);
        if (cause == CAUSE_NONE)
            continue;
        if (ground_holds(rules, &grounds[i], cause, appeal, r))
            return (struct recommendation){
                .verdict = VERDICT_UPHOLD, grounds[i].name, buffer_text(&r->text)};
        why_not = grounds[i].condition == GROUND_GAIN ? "gain too small" : "report was late";
    }
    if (appeal->claims[CAUSE_ORGANISER])
        add(r, SAY(r, "The rules allow no appeal for %s, whatever the gain.",
                   appeal_cause_words(r->language, CAUSE_ORGANISER)));
    add(r, SAY(r, "The appeal meets none of the grounds of paragraph %s.", procedure->paragraph));
    return (struct recommendation){.verdict = VERDICT_REJECT, why_not, buffer_text(&r->text)};
}

struct recommendation appeal_recommend(const struct rules *rules, const struct appeal_case *appeal,
                                       const struct language *language, struct arena *arena)
{
    struct reasoning r = {language, arena, {.arena = arena}};
    if (!rules->appeals)
        return (struct recommendation){
            .verdict = VERDICT_NONE,
            "",
            SAY(&r, "The rules have no procedure for appeals, and give no verdict.")};
    const char *defect = inadmissible(rules, appeal, &r);
    if (!defect)
        return examine(rules, appeal, &r);
    add(&r,
        SAY(&r, "Under paragraph %s such an appeal is not examined.", rules->appeals->paragraph));
    return (struct recommendation){VERDICT_REJECT, defect, buffer_text(&r.text), true};
}
