/* Telling of the games that an import has kept, and that will not be rated. */
#include "base/number.h"
#include "book/players.h"
#include "book/standings.h"
#include "office/import/importer.h"
#include "rating/clocks.h"
#include "rating/field.h"

/* The rating at which an entrant is likely to count; the close has the last word. */
static int32_t likely_rating(struct importer *importer, const struct stored_event *event,
                             const struct game *game, uint32_t number)
{
    struct office *office = importer->office;
    const struct viewpoint *view = &importer->view;
    const struct stored_entrant *entrant = &event->entrants.items[number - 1];
    uint32_t player = player_survivor(office->book, entrant->player, view->as_of);
    day when = MAX(event->head.start, game->date);
    const struct standing *standing =
        standing_of(edition_standings(office->book, viewpoint_before(view, when)), player);
    if (standing && standing->rating)
        return standing->rating;
    struct outside_ratings outside;
    struct outside_rows history =
        outside_history(office->book, player, view->list->key, view->as_of, office->arena);
    if (outside_on(&history, when, &outside))
        return outside_rating(&outside, 1, ORIGIN_OUTSIDE).rating;
    struct profile profile = player_profile(office->book, player, moment_now(office->book));
    return office->bookless || importer->request->adopt_ratings ||
                   profile_is_foreign(&profile, list_federation(view->list, view->as_of))
               ? entrant->rating
               : 0;
}

static enum clock_fault fault_of(struct importer *importer, const struct rules *rules,
                                 const struct stored_event *event, const struct game *game)
{
    int32_t seconds = event->head.clock_seconds;
    if (clock_fault(rules, game->terms, seconds, RATING_CEILING) == CLOCK_FITS)
        return CLOCK_FITS;
    return clock_fault(rules, game->terms, seconds,
                       MAX(likely_rating(importer, event, game, game->white),
                           likely_rating(importer, event, game, game->black)));
}

static void note_kept(struct importer *importer, const struct known_event *known, size_t games,
                      const char *why)
{
    struct messages *notes = importer->office->notes;
    const struct event_head *head = &known->edit.event.head;
    note_at(notes, (struct place){known->tally->place.file, 0},
            "%s: %zu game%s kept and not rated: %s", head->name, games,
            games == 1 ? " is" : "s are", why);
    if (importer->office->bookless)
        return;
    struct number_text number = number_text(head->number, 0);
    offer(notes, WAY_RATE_EVENT, number.text, "have all its games rated");
    offer(notes, WAY_RATE_GAME, number.text, "only one");
}

static void note_clocks(struct importer *importer, const struct known_event *known,
                        const struct rules *rules, enum clock_fault fault, size_t games,
                        int32_t seconds)
{
    struct office *office = importer->office;
    const char *list = importer->view.list->name;
    const char *wrong = fault == CLOCK_TOO_FAST ? "too rapid" : "too slow";
    if (!rules->clocks) {
        note_at(office->notes, (struct place){known->tally->place.file, 0},
                "the time control of %s, %d minutes for 60 moves, is %s for the %s list",
                known->edit.event.head.name, seconds / 60, wrong, list);
        offer(office->notes, WAY_WITHDRAW, NULL, "take the event out again");
    } else if (fault == CLOCK_UNEQUAL) {
        note_kept(importer, known, games, "the time control is unequal");
    } else {
        note_kept(
            importer, known, games,
            arena_format(office->arena,
                         "the time control, %d minute%s for 60 moves, is %s for the %s list%s",
                         seconds / 60, plural((uint64_t)seconds / 60), wrong, list,
                         fault == CLOCK_TOO_FAST && seconds >= rules->shortest_seconds
                             ? " at these ratings"
                             : ""));
    }
}

void import_note_uncounted(struct importer *importer, const struct known_event *known)
{
    const struct stored_event *event = &known->edit.event;
    const struct rules *rules = viewpoint_rules(&importer->view, event->head.end)->rules;
    size_t excluded[EXCLUSION_COUNT] = {0};
    size_t faulty[CLOCK_UNEQUAL + 1] = {0};
    int32_t seconds[CLOCK_UNEQUAL + 1] = {0};
    for (size_t i = 0; i < event->games.count; i++) {
        const struct game *game = &event->games.items[i].game;
        int32_t clock = clock_of(game->terms, event->head.clock_seconds);
        if (!event->games.items[i].changed || !result_is_played(game->result))
            continue;
        if (terms_exclude(game->terms)) {
            excluded[game->terms.exclusion]++;
        } else if (clock) {
            enum clock_fault fault = fault_of(importer, rules, event, game);
            faulty[fault]++;
            importer->account->added.unrated +=
                fault != CLOCK_FITS && rules->clocks && i >= known->edit.before.games.count;
            seconds[fault] = MAX(seconds[fault], clock);
        }
    }
    for (enum exclusion why = EXCLUSION_MARKED; why < EXCLUSION_COUNT; why++)
        if (excluded[why] > 0 && why != EXCLUSION_UNKNOWN_PLAYER)
            note_kept(importer, known, excluded[why], exclusion_text(why));
    for (enum clock_fault fault = CLOCK_TOO_FAST; fault <= CLOCK_UNEQUAL; fault++)
        if (faulty[fault] > 0)
            note_clocks(importer, known, rules, fault, faulty[fault], seconds[fault]);
}
