#include "rating/description.h"

#include <string.h>

#include "rating/appeal.h"
#include "rating/appeal_rules.h"
#include "rating/method.h"

enum {
    EVEN_SCORE_E2 = 50
};

static void describe_periods(const struct rules *rules, struct teller *teller)
{
    const struct calendar *calendar = &rules->calendar;
    static const char *const lengths[] = {
        [PERIOD_YEAR] = PHRASE("There is a list for each year."),
        [PERIOD_HALF_YEAR] = PHRASE("There is a list for each half-year."),
        [PERIOD_QUARTER] = PHRASE("There is a list for each quarter."),
        [PERIOD_MONTH] = PHRASE("There is a list for each month."),
        [PERIOD_WEEK] = PHRASE("There is a list for each week."),
    };
    static const char *const datings[] = {
        [RATE_BY_EVENT_END] = PHRASE("An event is rated in the period in which it ends."),
        [RATE_BY_GAME_DATE] = PHRASE("A game is rated in the period in which it was played."),
        [RATE_BY_GAME_FINISH] = PHRASE("A game is rated in the period in which it finished."),
    };
    tell_section(teller, 0, "The lists");
    tell(teller, NULL, "%s %s", translate(teller->language, lengths[calendar->length]),
         translate(teller->language, datings[calendar->rate_by]));
    if (calendar->closing_days)
        tell(teller, NULL, "An event that ends in a period's last %d days goes into the next.",
             calendar->closing_days);
    tell(teller, NULL, "A report that comes too late for its period is rated in a later one.");
    if (rules->foreigners_are_guests)
        tell(teller, NULL,
             "A player of another federation counts as an opponent, but is listed only if they are "
             "a member.");
}

static void describe_ground(const struct appeal_rules *appeals, const struct appeal_ground *ground,
                            struct teller *teller)
{
    const enum cause *causes = ground->causes.items;
    struct buffer list = {.arena = teller->arena};
    for (size_t i = 0; i < ground->causes.count; i++)
        buffer_format(&list, "%s%s", i > 0 ? ", " : "",
                      appeal_cause_words(teller->language, causes[i]));
    if (ground->condition == GROUND_ALWAYS)
        tell(teller, ground->name, "An appeal succeeds in these cases: %s.", buffer_text(&list));
    else if (ground->condition == GROUND_REPORTED_IN_TIME)
        tell(teller, ground->name,
             "If the report came in time, an appeal succeeds in these cases: %s.",
             buffer_text(&list));
    else
        tell(teller, ground->name,
             "If the rating would rise by more than %s × K, or the player would get a first one, "
             "an appeal succeeds in these cases: %s.",
             shown_short(appeals->gain_in_k_e2, 2).text, buffer_text(&list));
}

static void describe_appeals(const struct appeal_rules *appeals, struct teller *teller)
{
    tell_section(teller, 0, "Appeals");
    tell(teller, appeals->paragraph,
         "A club may appeal against a player's rating, until each list's deadline.");
    if (appeals->needs_evidence)
        tell(teller, appeals->paragraph, "An appeal needs evidence.");
    if (appeals->fee)
        tell(teller, appeals->paragraph, "The fee is %s, which is refunded if the appeal succeeds.",
             translate(teller->language, appeals->fee));
    const struct appeal_ground *grounds = appeals->grounds.items;
    for (size_t i = 0; i < appeals->grounds.count; i++)
        describe_ground(appeals, &grounds[i], teller);
}

const struct explanation *rules_describe(const struct rules *rules, const struct language *language,
                                         struct arena *arena)
{
    struct explanation *description = NEW(arena, struct explanation);
    *description = (struct explanation){.language = language,
                                        .rules_name = rules->name,
                                        .rules_title = translate(language, rules->title)};
    struct teller teller = {.arena = arena, .language = language, .explanation = description};
    tell_section(&teller, 0, "Key to the symbols");
    rules->method->describe(rules, &teller);
    describe_periods(rules, &teller);
    if (rules->appeals)
        describe_appeals(rules->appeals, &teller);
    return description;
}

/* The first of the paragraphs at *rest, without any word before it: "3" of "steps 3, 4". */
static const char *next_paragraph(const char **rest, struct arena *arena)
{
    size_t length = strcspn(*rest, ",");
    const char *first = arena_copy(arena, *rest, length);
    *rest += length + ((*rest)[length] == ',');
    const char *space = strrchr(first, ' ');
    return space ? space + 1 : first;
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* The length of the longest of the paragraphs that holds the one cited; or 0. */
static size_t nearness(const char *paragraphs, const char *cited, struct arena *arena)
{
    size_t nearest = 0;
    while (!text_empty(paragraphs)) {
        const char *paragraph = next_paragraph(&paragraphs, arena);
        if (text_starts_with(cited, paragraph) && !is_digit(cited[strlen(paragraph)]))
            nearest = MAX(nearest, strlen(paragraph));
    }
    return nearest;
}

unsigned description_step(const struct explanation *description, const char *paragraph,
                          struct arena *scratch)
{
    const char *cited = next_paragraph(&paragraph, scratch);
    unsigned number = 0;
    unsigned found = 0;
    size_t nearest = 0;
    for (size_t i = 0; i < description->sections.count; i++) {
        const struct explanation_section *section = &description->sections.items[i];
        for (size_t s = 0; s < section->steps.count; s++) {
            size_t here = nearness(section->steps.items[s].paragraph, cited, scratch);
            number++;
            found = here > nearest ? number : found;
            nearest = MAX(nearest, here);
        }
    }
    return found;
}

void describe_elo_symbols(const char *k, struct teller *teller)
{
    tell_symbol(teller, "W, n", PHRASE("the points scored, and the number of games that count"));
    tell_symbol(
        teller, "D, P",
        PHRASE("a difference of ratings, and the score for each game that it leads one to expect"));
    tell_symbol(teller, "ΔW",
                PHRASE("the points scored, less those expected; ΣΔW is their sum over the period"));
    tell_symbol(
        teller, k,
        PHRASE("the development coefficient: the rating points that one point of ΔW is worth"));
    tell_symbol(teller, "p, dp",
                PHRASE("the fraction of the points that was scored, and the difference of ratings "
                       "that it stands for"));
}

void describe_elo_tables(const struct tables *tables, const char *dp_paragraph,
                         const char *expected_paragraph, struct teller *teller)
{
    tell_section(teller, 0, "Elo's tables");
    tell(teller, expected_paragraph, "The expected score, by the difference between two ratings:");
    tell_table(teller, PHRASE("From"), PHRASE("Up to"),
               CELLS(PHRASE("Higher rated"), PHRASE("Lower rated")));
    const int32_t *largest = tables->largest_differences.items;
    size_t count = tables->largest_differences.count;
    for (size_t i = 0; i <= count; i++)
        tell_row(teller, shown_whole(i > 0 ? largest[i - 1] + 1 : 0).text,
                 i < count ? shown_whole(largest[i]).text : "∞",
                 CELLS(shown_fixed(EVEN_SCORE_E2 + (int64_t)i, 2).text,
                       shown_fixed(EVEN_SCORE_E2 - (int64_t)i, 2).text));
    tell(teller, dp_paragraph, "The difference dp that a fraction p of the points stands for:");
    tell_table(teller, "p", "dp", CELLS("p", "dp"));
    for (int32_t p = EVEN_SCORE_E2; p <= 2 * EVEN_SCORE_E2; p++)
        tell_row(
            teller, shown_fixed(p, 2).text, shown_signed(tables_dp(tables, p), 0).text,
            CELLS(shown_fixed(100 - p, 2).text, shown_signed(tables_dp(tables, 100 - p), 0).text));
}

void describe_outside_entry(int32_t least, struct teller *teller)
{
    if (least == 1)
        tell(teller, NULL,
             "A member who was never rated here may enter with a rating from elsewhere.");
    else if (least)
        tell(teller, NULL,
             "A member who was never rated here may enter with a rating from elsewhere, of %d or "
             "more.",
             least);
}

void describe_idleness(int32_t months, const char *paragraph, struct teller *teller)
{
    if (months)
        tell(teller, paragraph, "A player is inactive after %d months with no rated game.", months);
}

void describe_k_bands(const struct setting_list *bands, struct teller *teller)
{
    const struct k_band *band = bands->items;
    tell_table(teller, "K", PHRASE("For"), (const char *const[]){NULL});
    for (size_t i = 0; i < bands->count; i++)
        tell_row(teller, shown_whole(band[i].k).text, k_band_text(bands, &band[i], teller), NULL);
}
