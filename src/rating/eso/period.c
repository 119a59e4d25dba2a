/* ESO: from a player's events to the new rating (Β.3). */
#include "rating/eso/eso.h"
#include "rating/guests.h"
#include "rating/tell_games.h"

int32_t eso_k(const struct eso_settings *settings, int32_t rating, const struct standing *past,
              struct teller *teller)
{
    const struct setting_list *bands = &settings->k_bands;
    const struct k_band *band = k_band_of(bands, rating);
    const struct k_band *last = k_band_of(bands, RATING_CEILING);
    if (band != last && settings->last_k_for_good) {
        if (k_band_of(bands, past->peak) == last) {
            TELL_FIGURE(teller, "Β.3.ββ", "K", shown_whole(last->k),
                        "the player was once rated %d, and the K for %s stays for good", past->peak,
                        k_band_text(bands, last, teller));
            return last->k;
        }
        if (past->marks & MARK_TOP_K) {
            TELL_FIGURE(teller, "Β.3.ββ", "K", shown_whole(last->k),
                        "a taken-over list gave this K, which stays for good");
            return last->k;
        }
    }
    TELL_FIGURE(teller, "Β.3.ββ", "K", shown_whole(band->k), "the K for %s",
                k_band_text(bands, band, teller));
    return band->k;
}

static int64_t round_to_step(const struct run *run, struct ratio rn)
{
    const struct eso_settings *settings = run->input->rules->settings;
    int32_t step = settings->rounding_step;
    int64_t rounded = ratio_round_half_up(ratio_of(rn.numerator, rn.denominator * step), 1) * step;
    TELL(run->teller, NULL, "Rounded to the nearest %d, that is %s.", step,
         shown_whole(rounded).text);
    TELL_ASSUMED(run->teller, "Ratings are rounded to the nearest %d, halves up.", step);
    return rounded;
}

/* Publishes Rn if it is still a rating once rounded. */
static bool publish(struct run *run, struct ratio rn)
{
    const struct eso_settings *settings = run->input->rules->settings;
    int64_t rating = round_to_step(run, rn);
    if (rating > settings->rated_above) {
        run_publish(run, rating);
        return true;
    }
    TELL(run->teller, "Β.2.α", "That is not above %d, so the player is unrated and starts again.",
         settings->rated_above);
    run->outcome->standing.rating = 0;
    return false;
}

static void tell_ro(const struct run *run, struct counted_rating ro)
{
    if (ro.origin == ORIGIN_PREVIOUS_LIST) {
        tell_figure(run->teller, "Β.2.β", "Ro", shown_whole(ro.rating), "from %s",
                    origin_text(run, NULL, ro));
        return;
    }
    tell_figure(run->teller, "Γ.2", "Ro", shown_whole(ro.rating), "a newcomer, who enters with %s",
                origin_text(run, NULL, ro));
    tell_assumed(run->teller, "Any member who was never rated here may enter with an outside "
                              "rating, as at the start of their first event of the period.");
}

/* Β.3.β */
static void rate_rated(struct run *run, struct counted_rating ro)
{
    const struct eso_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    IF_TOLD(teller, tell_ro(run, ro));
    int32_t k = eso_k(settings, ro.rating, run->previous, teller);
    struct tally period = {0};
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        struct tally tally = eso_rate_event(run, seat).tally;
        tally_add(&period, &tally);
        seat_audit(seat)->change_e2 = stored_figure(k * tally_delta_e2(&tally));
        if (tally.games)
            TELL_TERM(teller, "%s", shown_fixed(tally_delta_e2(&tally), 2).text);
    }
    TELL_SECTION(teller, "The period");
    if (period.games == 0) {
        TELL_NO_GAMES(run);
        return;
    }
    int64_t delta_e2 = tally_delta_e2(&period);
    int64_t change_e2 = k * delta_e2;
    TELL_FORMULA(teller, "Β.3.βα", "ΣΔW", shown_signed(delta_e2, 2), "%s", tell_terms(teller));
    TELL_FORMULA(teller, "Β.3.βα", PHRASE("Change"), shown_signed(change_e2, 2),
                 "K × ΣΔW = %d × %s", k, shown_operand(shown_fixed(delta_e2, 2)).text);
    struct standing *standing = run_new_standing(run, &period);
    standing->games = stored_figure(standing->games + period.games);
    standing->peak = MAX(standing->peak, ro.rating);
    standing->ro = ro.rating;
    standing->k_e4 = k * 10000;
    standing->sum_delta_e2 = stored_figure(delta_e2);
    standing->rn_e4 = stored_figure((ro.rating * 100LL + change_e2) * 100);
    if (settings->most_gain && change_e2 > settings->most_gain * 100LL) {
        change_e2 = settings->most_gain * 100LL;
        TELL(teller, "Β.3.βγ", "Nobody gains more than %d in a period.", settings->most_gain);
    }
    struct ratio rn = ratio_of(ro.rating * 100LL + change_e2, 100);
    TELL_FORMULA(teller, "Β.3.βα", "Rn", shown_ratio(rn), "Ro + change = %d + %s", ro.rating,
                 shown_operand(shown_short(change_e2, 2)).text);
    if (!publish(run, rn))
        run->outcome->remark = settings->rating_lost;
}

static const char *qualification_text(const struct teller *teller, int64_t count, bool enough,
                                      bool high)
{
    const char *games = SAY_PLURAL(teller, count, "%s game", "%s games", shown_whole(count).text);
    if (!enough)
        return SAY(teller, "The player has %s, and so stays unrated; they are not carried over.",
                   games);
    if (!high)
        return SAY(
            teller,
            "The player has %s but too low an Rn, and so stays unrated; they are not carried over.",
            games);
    return SAY(teller, "The player has %s, and qualifies.", games);
}

/* Β.3.αβ */
static void qualify(struct run *run, const struct tally *period, struct ratio rn)
{
    const struct eso_settings *settings = run->input->rules->settings;
    struct standing *standing = run_new_standing(run, period);
    standing->rating = 0;
    standing->rn_e4 = stored_figure(ratio_round_half_up(rn, 10000));
    bool enough = period->games >= settings->first_rating_games;
    bool high = ratio_compare(rn, ratio_of(settings->first_rating_least_e2, 100)) >= 0;
    TELL(run->teller, "Β.3.αβ",
         "A first rating needs at least %d games and an Rn of at least %s. %s",
         settings->first_rating_games, shown_short(settings->first_rating_least_e2, 2).text,
         qualification_text(run->teller, period->games, enough, high));
    if (enough && high && publish(run, rn))
        standing->games = stored_figure(standing->games + period->games);
    else
        run->outcome->remark = enough ? settings->too_low : settings->too_few_games;
}

/* Β.3.α */
static void rate_unrated(struct run *run)
{
    struct teller *teller = run->teller;
    TELL(teller, "Β.2.α", "The player is unrated, and works towards a first rating.");
    struct tally period = {0};
    int64_t weighted_e2 = 0;
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        struct eso_result result = eso_rate_event(run, seat);
        tally_add(&period, &result.tally);
        weighted_e2 += result.rnc_e2 * result.tally.games;
        if (result.tally.games)
            TELL_TERM(teller, "%s × %s", shown_short(result.rnc_e2, 2).text,
                      shown_whole(result.tally.games).text);
    }
    TELL_SECTION(teller, "The period");
    if (period.games == 0) {
        TELL_NO_GAMES(run);
        if (run_has_played(run))
            run->outcome->remark = "stay unrated: none of their games counts";
        return;
    }
    struct ratio rn = ratio_of(weighted_e2, period.games * 100);
    TELL_FORMULA(teller, "Β.3.αα", "Rn", shown_ratio(rn),
                 "the mean of the Rnc, weighted by games = (%s) / %s", tell_terms(teller),
                 shown_whole(period.games).text);
    qualify(run, &period, rn);
}

void eso_rate(struct run *run)
{
    const struct eso_settings *settings = run->input->rules->settings;
    struct counted_rating ro = eso_period_rating(settings, run->player);
    if (eso_is_foreigner(settings, run->player))
        pass_guest(run, "Γ.1", "Γ.1.δ");
    else if (ro.rating)
        rate_rated(run, ro);
    else
        rate_unrated(run);
}
