/* ESO: the rules in words. */
#include "rating/description.h"
#include "rating/eso/eso.h"

static void describe_symbols(struct teller *teller)
{
    tell_symbol(teller, "Ro, Rn", PHRASE("the rating before the period, and after it"));
    describe_elo_symbols("K", teller);
    tell_symbol(teller, "Rc", PHRASE("the mean rating of the opponents"));
    tell_symbol(teller, "Rnc", PHRASE("an unrated player's performance in one event"));
    tell_symbol(teller, "m, Ra",
                PHRASE("in a round robin, the number of opponents and the strength of the field"));
    tell_symbol(teller, "Rra, dpa", PHRASE("the mean rating and the mean dp of its rated players"));
}

static void describe_players(const struct eso_settings *settings, struct teller *teller)
{
    tell_section(teller, 0, "Players and games");
    tell(teller, "Β.2.α, Β.2.β",
         "A player with more than %d on the last list is rated, and counts at that rating for the "
         "whole period. Any other is unrated.",
         settings->rated_above);
    tell(teller, "Γ.1",
         "A foreigner counts at their FIDE rating, or else at a national one or an estimate. With "
         "none, their games count for nobody.");
    if (settings->admits_newcomers)
        tell(teller, "Γ.2",
             "A member who was never rated here may enter with a rating from elsewhere.");
    tell(teller, "Β.2.ε", "Only games that were played are rated.");
    tell(teller, "Β.1",
         "An event in which all met equally often is a round robin, unless its report names "
         "another system. Any other is of Swiss type.");
    if (settings->difference_cap)
        tell(teller, "Β.2.γβ",
             "For a rated player, a difference of more than %d counts as that much.",
             settings->difference_cap);
}

static void describe_events(const struct eso_settings *settings, struct teller *teller)
{
    struct shown bonus = shown_short(settings->half_point_bonus_e2, 2);
    tell_section(teller, 0, "Events of Swiss type");
    tell(teller, "Β.2.γα, Β.2.δβ", "Only games against rated opponents count.");
    tell(teller, "Β.4.β", "For a rated player, ΔW = W - n × P, where P is that of Ro - Rc.");
    tell(teller, "Β.4.α",
         "For an unrated player, Rnc is Rc and %s for each half point above 50%%. Below 50%%, it "
         "is Rc + dp. With no points, the games do not count.",
         bonus.text);
    tell_section(teller, 0, "Round robins and matches");
    tell(teller, "Β.2.δα",
         "The event is rated only if at least %d%% of its players are rated. Then all its games "
         "count.",
         settings->rated_percent);
    tell(teller, "Β.5.β", "The strength of the field is Ra = Rra - dpa × m/(m+1).");
    tell(teller, "Β.5.δ",
         "For a rated player, Rc = (Ra × (m+1) - Ro) / m, and ΔW is as in a Swiss.");
    tell(teller, "Β.5.γ",
         "For an unrated player, Rnc is Ra and %s for each half point above 50%%. Below 50%%, it "
         "is Ra + dp × m/(m+1).",
         bonus.text);
}

static void describe_period(const struct eso_settings *settings, struct teller *teller)
{
    tell_section(teller, 0, "The new rating");
    tell(teller, "Β.3.βα", "A rated player gets Rn = Ro + K × ΣΔW.");
    tell(teller, "Β.3.ββ", "K goes by the rating:");
    describe_k_bands(&settings->k_bands, teller);
    if (settings->last_k_for_good)
        tell(teller, "Β.3.ββ", "Whoever reaches the last band keeps its K for good.");
    if (settings->most_gain)
        tell(teller, "Β.3.βγ", "Nobody gains more than %d in a period.", settings->most_gain);
    tell(teller, "Β.3.α",
         "An unrated player gets the mean of their Rnc, weighted by games, if it rests on %d games "
         "of the period and reaches %s.",
         settings->first_rating_games, shown_short(settings->first_rating_least_e2, 2).text);
    tell(teller, NULL, "Ratings are rounded to the nearest %d, halves up.",
         settings->rounding_step);
}

void eso_describe(const struct rules *rules, struct teller *teller)
{
    const struct eso_settings *settings = rules->settings;
    describe_symbols(teller);
    describe_players(settings, teller);
    describe_events(settings, teller);
    describe_period(settings, teller);
    describe_elo_tables(&settings->tables, "Α.3", "Α.4", teller);
}
