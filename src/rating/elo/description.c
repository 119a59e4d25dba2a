/* Elo: the rules in words. */
#include "rating/description.h"
#include "rating/elo/elo.h"

#define CITE(paragraph) elo_cite(settings, paragraph, teller)

static void describe_symbols(const struct elo_settings *settings, struct teller *teller)
{
    tell_symbol(teller, "Ro, Rn", PHRASE("the rating before the period, and after it"));
    describe_elo_symbols("K", teller);
    if (!settings->first.games)
        return;
    tell_symbol(teller, "Ra", PHRASE("the mean rating of the opponents"));
    tell_symbol(teller, "Ru", PHRASE("a first rating"));
}

static void describe_clocks(const struct rules *rules, struct teller *teller)
{
    const struct elo_settings *settings = rules->settings;
    int32_t least = clock_shortest(rules, 0);
    int32_t most = clock_shortest(rules, HIGHEST_RATING);
    tell(teller, CITE("1.1"),
         "A game counts only if each player had at least %s minutes for 60 moves.",
         shown_ratio(ratio_of(least, 60)).text);
    if (most > least)
        tell(teller, CITE("1.1"), "Stronger players need longer, up to %s minutes.",
             shown_ratio(ratio_of(most, 60)).text);
    if (rules->longest_seconds)
        tell(teller, CITE("1.1"), "A game with more than %s minutes is too slow for this list.",
             shown_ratio(ratio_of(rules->longest_seconds, 60)).text);
    if (rules->clocks->unequal == UNEQUAL_NOT_RATED)
        tell(teller, CITE("1.2"), "A game with unequal clocks does not count.");
}

static void describe_games(const struct rules *rules, struct teller *teller)
{
    const struct elo_settings *settings = rules->settings;
    tell_section(teller, 0, "Players and games");
    tell(teller, CITE("5.1"), "Only games that were played are rated.");
    if (rules->clocks)
        describe_clocks(rules, teller);
    if (rules->calendar.long_event_days)
        tell(teller, CITE("4"), "An event of over %d days is rated period by period.",
             rules->calendar.long_event_days);
    if (rules->calendar.most_lists)
        tell(teller, CITE("9.1"), "A report that misses %d lists is not rated.",
             rules->calendar.most_lists);
    if (settings->matches_need_ratings)
        tell(teller, CITE("6.1"), "A match with an unrated player is not rated.");
    if (settings->matches_end_when_won)
        tell(teller, CITE("6.2"), "Games played after a match is won do not count.");
    if (settings->starting_rating)
        tell(teller, NULL, "A newcomer starts at %d.", settings->starting_rating);
    describe_outside_entry(settings->outside_least, teller);
    if (settings->borrowed.list)
        tell(teller, settings->handbook == HANDBOOK_RAPID_AND_BLITZ ? "7.2.1" : NULL,
             "A player with no rating here uses that of the %s list, with K = %d.",
             settings->borrowed.list, settings->borrowed.k);
}

static void describe_k(const struct elo_settings *settings, struct teller *teller)
{
    const char *paragraph = CITE("8.3.3");
    if (settings->k.top)
        tell(teller, paragraph, "K is %d for good, once a player has reached %d.", settings->k.top,
             settings->k.top_peak);
    if (settings->k.junior)
        tell(teller, paragraph,
             "K is %d for a junior who has never had %d, until the end of the year in which they "
             "turn %d.",
             settings->k.junior, settings->k.junior_peak, settings->k.junior_age);
    if (settings->k.novice)
        tell(teller, paragraph, "K is %d for any other player with fewer than %d rated games.",
             settings->k.novice, settings->k.novice_games);
    tell(teller, paragraph, "K goes by the rating:");
    describe_k_bands(&settings->k.bands, teller);
    if (settings->k.most_times_games)
        tell(teller, paragraph, "K is lowered so that K times the period's games stays within %d.",
             settings->k.most_times_games);
}

static void describe_changes(const struct elo_settings *settings, struct teller *teller)
{
    tell_section(teller, 0, "The new rating");
    tell(teller, CITE("8.3.1"),
         "For each game against a rated opponent, the table gives P from the difference of the two "
         "ratings.");
    if (settings->difference_cap)
        tell(teller, CITE("8.3.1"),
             "For a rated player, a difference of more than %d counts as that much.",
             settings->difference_cap);
    if (settings->uncapped.from_rating)
        tell(teller, CITE("8.3.1"),
             "That limit does not hold for a player rated %d or more, in events from %s.",
             settings->uncapped.from_rating, day_text(settings->uncapped.events_from).text);
    if (settings->mismatch.difference)
        tell(teller, CITE("8.3.1"),
             "A game does not count if the players are %d or more apart and one is above %d, in "
             "events from %s.",
             settings->mismatch.difference, settings->mismatch.rating_above,
             day_text(settings->mismatch.events_from).text);
    tell(teller, CITE("8.3.2"), "A rated player gets Rn = Ro + K × ΣΔW.");
    describe_k(settings, teller);
    tell(teller, CITE("8.3.4"), "The period's change is rounded once, halves away from zero.");
    if (settings->lowest_rating)
        tell(teller, CITE("7.2.1"), "Whoever falls below %d is unrated, and starts again.",
             settings->lowest_rating);
    describe_idleness(settings->inactive_months, CITE("7.2.2"), teller);
}

static void describe_first_rating(const struct elo_settings *settings, struct teller *teller)
{
    tell_section(teller, 0, "A first rating");
    tell(teller, CITE("7.1.4"),
         "A first rating needs %d games against rated opponents within %d months.",
         settings->first.games, settings->first.pool_months);
    tell(teller, CITE("8.2"),
         "Until then, an unrated player's games against rated opponents are pooled.");
    if (settings->first.drops_first_zero)
        tell(teller, CITE("8.2.1"), "A score of zero in a player's first event is left out.");
    tell(teller, CITE("8.2.2"), "%d draws against opponents rated %d are added to the games.",
         settings->first.added_draws, settings->first.added_opponent);
    tell(teller, CITE("8.2.3"), "The first rating is Ru = Ra + dp.");
    if (settings->first.highest)
        tell(teller, CITE("8.2.3"), "A first rating is at most %d.", settings->first.highest);
    tell(teller, CITE("8.2.4"),
         "A rating that a player gets during an event holds for their own games in it, but not for "
         "the opponents'.");
}

void elo_describe(const struct rules *rules, struct teller *teller)
{
    const struct elo_settings *settings = rules->settings;
    describe_symbols(settings, teller);
    describe_games(rules, teller);
    describe_changes(settings, teller);
    if (settings->first.games)
        describe_first_rating(settings, teller);
    describe_elo_tables(&settings->tables, CITE("8.1"), CITE("8.1"), teller);
}
