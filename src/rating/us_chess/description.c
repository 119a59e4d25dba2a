/* US Chess's rules in words. */
#include "rating/us_chess/us_chess.h"

static void describe_symbols(struct teller *teller)
{
    tell(teller, NULL, "Ro is the rating with which a player begins the period.");
    tell(teller, NULL, "R0 is the rating before an event, and R the one after it.");
    tell(teller, NULL,
         "N′ is the number of earlier games that the rating is taken to rest on, and N* the most "
         "that it can be.");
    tell(teller, NULL, "E is the expected score, G the gain that the games give, and b the bonus.");
    tell(teller, NULL, "An opponent's figure is their result of the first pass.");
}

void tell_us_special(const struct us_settings *settings, struct teller *teller)
{
    tell(teller, "step 5",
         "With no more than %d earlier games, or with all of them won or all lost, the special "
         "formula applies. R solves N′ × L(R - A) + Σ L(R - figure) = T, where L(d) = 0.5 + d / "
         "%d, held between 0 and 1.",
         settings->standard.above_games, 2 * settings->special.margin);
}

static void describe_formulas(const struct us_settings *settings, struct teller *teller)
{
    const struct us_bonus_step *latest = settings->bonus.steps.items;
    tell(teller, "step 5",
         "In the second pass everyone is rated again from R0, against the opponents' figures. For "
         "m games, the standard formula has K = %d / (N′ + m), G = K × (score - ΣE) and R = R0 + G "
         "+ b. From %d games, b is what G has over B × √max(m, %d), where B is now %d.",
         settings->standard.k_numerator, settings->bonus.least_games, settings->bonus.root_games,
         latest->b);
    tell_us_special(settings, teller);
}

void us_describe(const struct rules *rules, struct teller *teller)
{
    const struct us_settings *settings = rules->settings;
    describe_symbols(teller);
    tell_section(teller, 0, "The rating of an event");
    tell_chain_order(teller);
    tell(teller, "step 1",
         "An unrated player starts from a rating from elsewhere; else at %d for each year of age, "
         "up to %d; and else at %d.",
         settings->start.per_year, settings->start.highest, settings->start.unknown);
    tell(teller, "step 2",
         "N′ is the number of earlier games, up to N*, which rises with the rating and is %d above "
         "%d.",
         settings->effective.most, settings->effective.most_above);
    tell(teller, "step 3",
         "A player with no earlier games gets a first estimate, which opponents meet in the first "
         "pass.");
    tell(teller, "step 4", "In the first pass everyone is rated against the opponents' ratings.");
    describe_formulas(settings, teller);
    tell(teller, "step 6",
         "No rating falls below %d, nor below a floor that the player has earned or the office has "
         "set. Ratings keep their fractions, and lists round them.",
         settings->lowest);
}
