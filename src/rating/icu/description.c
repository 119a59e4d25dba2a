/* The ICU's rules in words. */
#include "rating/icu/icu.h"

static void describe_symbols(struct teller *teller)
{
    tell(teller, NULL, "Ro is the rating with which a player begins the period.");
    tell(teller, NULL,
         "R is the rating before an event, and Rn the one after it, before rounding.");
    tell(teller, NULL, "E is the expected score, and C the change that the games give.");
    tell(teller, NULL, "b is the bonus, and Rp the performance.");
    tell(teller, NULL,
         "A player's figure is what opponents are measured against: a full or foreign rating, or "
         "else the performance in the event.");
}

void tell_icu_change(const struct icu_settings *settings, struct teller *teller)
{
    tell(teller, "step 2",
         "Each game has the expected score E = 1 / (1 + 10^((figure - R) / %d)), and the change "
         "is C = K × (score - ΣE).",
         settings->scale);
}

static void describe_steps(const struct icu_settings *settings, struct teller *teller)
{
    tell(teller, "step 1",
         "A performance is the mean of the opponents' figures, plus %d for each win and less %d "
         "for each loss. A provisional player's takes in the old rating once for each old game. "
         "All are worked out in sweeps, until none moves by %s; an event that needs more than %d "
         "sweeps is not rated.",
         settings->performance.margin, settings->performance.margin,
         shown_short(settings->performance.tolerance_e4, 4).text,
         settings->performance.most_sweeps);
    tell_icu_change(settings, teller);
    tell(teller, "step 3",
         "With a K of %d or more, n games where n is at least %d, and a C above %d, a player earns "
         "the bonus C - %d - %d × (n - %d), which for a junior is multiplied by %s. It takes "
         "nobody beyond %d, nor beyond their performance, and it raises their figure.",
         settings->bonus.least_k, settings->bonus.least_games, settings->bonus.least_change,
         settings->bonus.threshold, settings->bonus.threshold_per_game,
         settings->bonus.threshold_games, shown_short(settings->bonus.junior_factor_e2, 2).text,
         settings->bonus.ceiling);
    tell(teller, "step 4",
         "If anyone has a bonus, C is worked out again for one player after another.");
    tell(teller, "step 5", "Then the performances are worked out again.");
    tell(teller, "step 6",
         "A full rating becomes R + C + b, and any other the performance, both rounded. A rating "
         "is full from %d games. A list prints no less than %d.",
         settings->full_from_games, settings->lowest_listed);
}

void icu_describe(const struct rules *rules, struct teller *teller)
{
    const struct icu_settings *settings = rules->settings;
    describe_symbols(teller);
    tell_section(teller, 0, "The rating of an event");
    tell_chain_order(teller);
    tell(teller, "K",
         "K is %d from a rating of %d; else %d for a player younger than %d; else %d for a member "
         "of less than %d years; and else %d.",
         settings->k.top, settings->k.top_from, settings->k.junior, settings->k.junior_age,
         settings->k.new_member, settings->k.new_member_years, settings->k.otherwise);
    describe_steps(settings, teller);
}
