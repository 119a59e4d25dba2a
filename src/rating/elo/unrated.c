/* Elo: pooling an unrated player's games into a first rating (7.1.4, 8.2). */
#include "rating/elo/elo.h"
#include "rating/tell_games.h"

/* The period's games that enter the pool. `has_played` turns true with the first event. */
static struct tally count_period(const struct run *run, bool *has_played)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct tally period = {0};
    for (const struct seat *seat = run->seats; seat; seat = seat->next) {
        TELL_EVENT(run, seat);
        struct tally tally = elo_count_games(run, seat, 0);
        if (tally.games == 0)
            continue;
        if (!*has_played && tally.half_points == 0 && settings->first.drops_first_zero) {
            TELL(run->teller, elo_cite(settings, "8.2.1", run->teller),
                 "A score of zero in a player's first event is left out.");
            tally = (struct tally){0};
        }
        *has_played = true;
        seat_record(seat, &tally);
        tally_add(&period, &tally);
    }
    return period;
}

/* Gives the standing the earlier games that have not expired, and this period's. */
static void renew_pool(struct run *run, const struct tally *period)
{
    const struct elo_settings *settings = run->input->rules->settings;
    const struct standing *previous = run->previous;
    struct standing *standing = &run->outcome->standing;
    day oldest = day_add_months(run->input->period.last + 1, -settings->first.pool_months);
    struct pooled_games *pool =
        NEW_ARRAY(run->arena, struct pooled_games, previous->pool_count + 1);
    for (uint32_t i = 0; i < previous->pool_count; i++) {
        const struct pooled_games *games = &previous->pool[i];
        bool kept = games->period_last >= oldest;
        if (kept)
            pool[standing->pool_count++] = *games;
        TELL(run->teller, elo_cite(settings, "7.1.4", run->teller),
             kept ? PHRASE("Pooled, from the period that ended on %s: %s points in %s, with "
                           "opponents' ratings that sum to %s.")
                  : PHRASE("Too old to pool, from the period that ended on %s: %s points in %s, "
                           "with opponents' ratings that sum to %s."),
             day_text(games->period_last).text, shown_points(games->half_points).text,
             SAY_PLURAL(run->teller, games->games, "%s game", "%s games",
                        shown_whole(games->games).text),
             shown_short(games->opponents_sum_e2, 2).text);
    }
    if (period->games > 0)
        pool[standing->pool_count++] =
            (struct pooled_games){standing->period_last, stored_figure(period->games),
                                  stored_figure(period->half_points), period->opponents_sum * 100};
    standing->pool = standing->pool_count ? pool : NULL;
}

static struct tally pool_total(const struct standing *standing)
{
    struct tally total = {0};
    for (uint32_t i = 0; i < standing->pool_count; i++) {
        total.games += standing->pool[i].games;
        total.half_points += standing->pool[i].half_points;
        total.opponents_sum += standing->pool[i].opponents_sum_e2 / 100;
    }
    return total;
}

/* 8.2.2 and 8.2.3: Ru, rounded and held to the highest first rating. */
static int64_t first_rating(struct run *run, const struct tally *pool)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    const char *paragraph = elo_cite(settings, "8.2.3", teller);
    int64_t draws = settings->first.added_draws;
    int64_t games = pool->games + draws;
    struct ratio ra = ratio_of(pool->opponents_sum + draws * settings->first.added_opponent, games);
    TELL(teller, elo_cite(settings, "8.2.2", teller),
         "Draws added, against %d: %d. That makes %s points in %s games.",
         settings->first.added_opponent, settings->first.added_draws,
         shown_points(pool->half_points + draws).text, shown_whole(games).text);
    TELL_FORMULA(teller, elo_cite(settings, "8.2.2", teller), "Ra", shown_ratio(ra),
                 "(%s + %d × %d) / %s", shown_whole(pool->opponents_sum).text,
                 settings->first.added_draws, settings->first.added_opponent,
                 shown_whole(games).text);
    int32_t dp =
        tables_dp_of_score(&settings->tables, pool->half_points + draws, games, teller, paragraph);
    struct ratio ru = ratio_add(ra, ratio_whole(dp));
    int64_t rating = ratio_round_half_up(ru, 1);
    run->outcome->standing.rn_e4 = stored_figure(ratio_round_half_up(ru, 10000));
    TELL_FORMULA(teller, paragraph, "Ru", shown_ratio(ru), "Ra + dp = %s + %s",
                 shown_ratio(ra).text, shown_operand(shown_whole(dp)).text);
    TELL(teller, paragraph, "Rounded to a whole number, that is %s.", shown_whole(rating).text);
    TELL_ASSUMED(teller, "A first rating is rounded with halves up.");
    if (!settings->first.highest || rating <= settings->first.highest)
        return rating;
    TELL(teller, paragraph, "A first rating is at most %d.", settings->first.highest);
    return settings->first.highest;
}

static void qualify(struct run *run)
{
    const struct elo_settings *settings = run->input->rules->settings;
    struct teller *teller = run->teller;
    struct standing *standing = &run->outcome->standing;
    struct tally pool = pool_total(standing);
    TELL_FIGURE(teller, elo_cite(settings, "7.1.4", teller), "n", shown_whole(pool.games),
                "the pooled games, with W = %s points; a first rating needs %d within %d months",
                shown_points(pool.half_points).text, settings->first.games,
                settings->first.pool_months);
    if (pool.games < settings->first.games) {
        run->outcome->remark = settings->too_few_games;
        return;
    }
    int64_t rating = first_rating(run, &pool);
    if (settings->lowest_rating && rating < settings->lowest_rating) {
        TELL(teller, elo_cite(settings, "7.1.4", teller),
             "That is under %d, so it is not published. The games stay in the pool.",
             settings->lowest_rating);
        run->outcome->remark = settings->too_low;
        return;
    }
    run_publish(run, rating);
    standing->games = stored_figure(pool.games);
    standing->marks &= ~MARK_ESTABLISHED;
    standing->pool = NULL;
    standing->pool_count = 0;
    TELL(teller, NULL, "The player's count of games starts with these %d.", standing->games);
    TELL_ASSUMED(teller, "The pooled games count towards the games that K goes by.");
}

void elo_rate_unrated(struct run *run)
{
    const struct elo_settings *settings = run->input->rules->settings;
    if (!settings->first.games) {
        TELL(run->teller, NULL, "The player is unrated, and these rules give no first ratings.");
        return;
    }
    TELL(run->teller, elo_cite(settings, "7.1.4", run->teller),
         "The player is unrated. Games against rated opponents are pooled towards a first rating.");
    bool had_played = run->previous->marks & MARK_HAS_PLAYED;
    bool has_played = had_played;
    struct tally period = count_period(run, &has_played);
    TELL_SECTION(run->teller, "The period");
    if (period.games > 0 || has_played != had_played) {
        run_new_standing(run, &period)->marks |= MARK_HAS_PLAYED;
        renew_pool(run, &period);
    }
    if (period.games > 0) {
        qualify(run);
        return;
    }
    TELL_NO_GAMES(run);
    if (run_has_played(run))
        run->outcome->remark = "stay unrated: none of their games counts";
}
