/* ICCF: the rules in words. */
#include "rating/description.h"
#include "rating/iccf/iccf.h"

static void describe_symbols(struct teller *teller)
{
    tell_symbol(teller, "R0, Rn", PHRASE("the rating before the period, and after it"));
    describe_elo_symbols("k", teller);
    tell_symbol(teller, "gn", PHRASE("the number of games rated before the period"));
    tell_symbol(teller, "Rc", PHRASE("the mean rating of the opponents"));
    tell_symbol(teller, "We", PHRASE("the expected score in one game"));
    tell_symbol(teller, "r, g", PHRASE("the parts of k that go by the rating, and by the games"));
    tell_symbol(teller, "ΔR", PHRASE("the change from one game, k × ΔW"));
    tell_symbol(teller, "q, f",
                PHRASE("how far the period's result is from what chance would give, and the factor "
                       "that follows from that"));
    tell_symbol(teller, "F", PHRASE("a correction of dp, which goes by p"));
}

static void describe_events(const struct iccf_settings *settings, struct teller *teller)
{
    tell_section(teller, 0, "Players and games");
    tell(teller, "G4, 8",
         "A player counts throughout an event at the rating that was listed when it began.");
    if (settings->starts_from_fide)
        tell(teller, "G4", "A FIDE rating is always used where the list has none.");
    tell(teller, "11, G2",
         "A player with no other rating starts at that of the event's class. A class with none is "
         "not rated.");
    tell_table(teller, PHRASE("Rating"), PHRASE("Class"), (const char *const[]){NULL});
    const struct event_class *classes = settings->classes.items;
    for (size_t i = 0; i < settings->classes.count; i++)
        tell_row(teller,
                 classes[i].default_rating ? shown_whole(classes[i].default_rating).text : "–",
                 classes[i].name, NULL);
    tell(teller, "18",
         "A substitute's game is their own if it gains them points, and else the replaced "
         "player's. The opponent meets the higher rated of the two.");
}

static void describe_slope(const struct iccf_slope *slope, const char *name, const char *variable,
                           struct teller *teller)
{
    tell(teller, "9", "%s = %s - %s / %d, held between %s and %s.", name,
         shown_short(slope->base_e2, 2).text, variable, slope->divisor,
         shown_short(slope->lowest_e2, 2).text, shown_short(slope->highest_e2, 2).text);
}

static void describe_period(const struct iccf_settings *settings, struct teller *teller)
{
    tell_section(teller, 0, "The new rating");
    tell(
        teller, "14, 15",
        "With fewer than %d games before the period, the rating is the performance over all games.",
        settings->fixed_games);
    tell(teller, "5", "A performance is Rc + dp × F, where F = %s × p² + %s × p + %s.",
         shown_short(settings->squared_e2, 2).text, shown_short(settings->linear_e2, 2).text,
         shown_short(settings->constant_e2, 2).text);
    tell(teller, "6, 7, 12",
         "A fixed rating becomes Rn = R0 + f × ΣΔR, from the games that finished in the period. "
         "Its k is r × g.");
    describe_slope(&settings->r, "r", "R0", teller);
    describe_slope(&settings->g, "g", "gn", teller);
    tell(teller, "16", "If n × k is above %d, the rating is the performance in this period alone.",
         settings->most_k_times_games);
    tell(teller, "10",
         "f lies on straight lines between these points, which are assumed, and is level beyond "
         "them:");
    tell_table(teller, "q", "f", (const char *const[]){NULL});
    const struct iccf_point *points = settings->curve.items;
    for (size_t i = 0; i < settings->curve.count; i++)
        tell_row(teller, shown_fixed(points[i].q_e2, 2).text, shown_short(points[i].f_e4, 4).text,
                 NULL);
    if (settings->return_years)
        tell(teller, "19", "After a break of %d years or more, f is %s.", settings->return_years,
             shown_short(settings->return_f_e4, 4).text);
    tell(teller, "17", "Ratings are rounded to whole numbers.");
    tell(teller, "G3", "A rating on fewer than %d games is kept, but not listed.",
         settings->listed_games);
    if (settings->listed_idle_years)
        tell(teller, "G7", "A player leaves the list %d years after their last game.",
             settings->listed_idle_years);
}

void iccf_describe(const struct rules *rules, struct teller *teller)
{
    const struct iccf_settings *settings = rules->settings;
    describe_symbols(teller);
    describe_events(settings, teller);
    describe_period(settings, teller);
    describe_elo_tables(&settings->tables, "3", "4", teller);
}
