/* The games and entrants that the book has of an event, and a report of it lacks. */
#include "base/number.h"
#include "base/text.h"
#include "book/players.h"
#include "office/identity/lost_games.h"
#include "office/identity/repeats.h"
#include "office/identity/same_game.h"
#include "office/import/merging.h"

enum {
    LOST_GAMES_SHOWN = 10
};

struct lack {
    struct importer *importer;
    struct known_event *known;
    struct stored_event *event;
    struct arena scratch;
    VECTOR(struct stored_game *) games; /* results that the officer has not vouched for */
};

static void drop(struct lack *lack, struct stored_game *game)
{
    game->game.result = RESULT_VOID;
    game->marks &= (uint8_t)~GAME_CORRECTED;
    game->changed = lack->known->tally->changed = true;
}

static void drop_entrants(struct lack *lack)
{
    struct book *book = lack->importer->office->book;
    const uint32_t *firsts =
        first_entrants(book, lack->event, lack->importer->view.as_of, &lack->scratch);
    for (size_t n = 1; n <= lack->event->entrants.count; n++) {
        struct stored_entrant *entrant = &lack->event->entrants.items[n - 1];
        if (lack->known->tally->entered.items[firsts[n]] || entrant->player == 0)
            continue;
        merge_tell(lack->importer, lack->known, "%s is no longer an entrant",
                   player_label(book, entrant->player)->name);
        entrant->player = 0;
        entrant->changed = true;
    }
}

/* A replacement, or a report of a whole event, says that what it lacks was not played. */
static void sort_out(struct lack *lack)
{
    const struct event_tally *tally = lack->known->tally;
    bool whole = tally->received->report.whole && !lack->importer->request->add_only;
    for (size_t n = 1; n <= tally->known_games; n++) {
        struct stored_game *game = &lack->event->games.items[n - 1];
        enum result result = game->game.result;
        if (tally->told[n] || result == RESULT_VOID)
            continue;
        if (tally->replacing) {
            merge_tell(
                lack->importer, lack->known, "%s, %s, is dropped%s",
                game_label(lack->importer->office, lack->event, &game->game), result_name(result),
                game->marks & GAME_CORRECTED ? "; this overrides an earlier correction" : "");
            drop(lack, game);
        } else if (game->marks & (GAME_CORRECTED | GAME_KEPT)) {
            continue;
        } else if (result != RESULT_UNFINISHED && !result_is_bye(result)) {
            PUSH(&lack->scratch, &lack->games, game);
        } else if (whole) {
            drop(lack, game);
        }
    }
}

static struct game by_player(struct lack *lack, const struct stored_event *event,
                             const struct stored_game *stored)
{
    return game_by_player(lack->importer->office->book, event, stored, lack->importer->view.as_of);
}

/* An edited date or start may have taken a row into another event of the same name. */
static struct sheet_games games_of_sheet(struct lack *lack, const struct known_event_list *all)
{
    struct sheet_games sheet = {0};
    const struct event_tally *own = lack->known->tally;
    for (size_t n = 1; n <= own->known_games; n++) {
        const struct stored_game *game = &lack->event->games.items[n - 1];
        bool had_result =
            !game->changed || n > lack->known->edit.before.games.count ||
            lack->known->edit.before.games.items[n - 1].game.result != RESULT_UNFINISHED;
        if (own->told[n] && had_result && game->game.result != RESULT_UNFINISHED)
            PUSH(&lack->scratch, &sheet.repeated, by_player(lack, lack->event, game));
    }
    for (size_t e = 0; e < all->count && sheet.repeated.count > 0; e++) {
        const struct known_event *other = all->items[e];
        if (!text_equal(other->tally->folded_name, own->folded_name))
            continue;
        for (size_t i = other->tally->known_games; i < other->edit.event.games.count; i++)
            PUSH(&lack->scratch, &sheet.added,
                 by_player(lack, &other->edit.event, &other->edit.event.games.items[i]));
    }
    return sheet;
}

static void keep_only_lost(struct lack *lack, const struct known_event_list *all)
{
    struct game_list lacking = {0};
    for (size_t i = 0; i < lack->games.count; i++)
        PUSH(&lack->scratch, &lacking, by_player(lack, lack->event, lack->games.items[i]));
    struct sheet_games sheet = games_of_sheet(lack, all);
    bool *lost = NEW_ARRAY(&lack->scratch, bool, lacking.count);
    find_lost_games(lacking, &sheet, lost);
    lack->games.count = 0;
    for (size_t i = 0; i < lacking.count; i++)
        if (lost[i])
            lack->games.items[lack->games.count++] = lack->games.items[i];
}

static void refuse_lost(struct lack *lack)
{
    struct office *office = lack->importer->office;
    struct buffer shown = {.arena = &lack->scratch};
    size_t count = lack->games.count;
    for (size_t i = 0; i < MIN(count, LOST_GAMES_SHOWN); i++) {
        const struct game *game = &lack->games.items[i]->game;
        buffer_format(&shown, "\n    %s, %s", game_label(office, lack->event, game),
                      result_name(game->result));
    }
    if (count > LOST_GAMES_SHOWN)
        buffer_format(&shown, "\n    and %zu more", count - LOST_GAMES_SHOWN);
    (void)(FAIL_AT(
               office->err, ((struct place){lack->known->tally->place.file, 0}),
               "the book has %zu game%s of %s that this file lacks, as after a row is edited or "
               "deleted:%s",
               count, plural(count), lack->event->head.name, buffer_text(&shown)) ||
           OFFER(office->err, WAY_REPLACE, NULL, "make the event what the file says") ||
           OFFER(office->err, WAY_ADD_ONLY, NULL, "keep %s and add what is new",
                 count == 1 ? "that game" : "those games"));
}

void settle_lacking(struct importer *importer, struct known_event *known,
                    const struct known_event_list *all)
{
    struct lack lack = {.importer = importer, .known = known, .event = &known->edit.event};
    sort_out(&lack);
    if (known->tally->replacing)
        drop_entrants(&lack);
    if (lack.games.count > 0 && !known->tally->received->report.whole)
        keep_only_lost(&lack, all);
    if (lack.games.count > 0 && !importer->request->add_only)
        refuse_lost(&lack);
    for (size_t i = 0; i < lack.games.count && importer->request->add_only; i++) {
        lack.games.items[i]->marks |= GAME_KEPT;
        lack.games.items[i]->changed = true;
    }
    arena_free(&lack.scratch);
}
