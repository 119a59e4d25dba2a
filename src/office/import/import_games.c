/* Merging one report's account of an event into what the book has of it. */
#include "base/number.h"
#include "base/text.h"
#include "book/players.h"
#include "office/corrections/grounds.h"
#include "office/import/game_pairing.h"
#include "office/import/importer.h"

struct merge {
    struct importer *importer;
    struct office *office;
    struct draft *draft;
    struct stored_event *event;
    struct arrival arrival;
    bool replacing;
    day known_end; /* before this report */
    struct delivery delivery;
    struct arena scratch;
    uint32_t *numbers; /* by the report's entrant number: the event's */
    bool *present;     /* by the event's entrant number: whether the report has them */
    bool changed;
    /* The results that could not be given a period. */
    size_t untimed[TIMING_CLOSED + 1];
    struct stored_game first_untimed[TIMING_CLOSED + 1];
    uint32_t first_untimed_line[TIMING_CLOSED + 1];
};

static void tell(struct merge *m, const char *format, ...) PRINTF_LIKE(2, 3);

/* Records a difference that a replacement makes. */
static void tell(struct merge *m, const char *format, ...)
{
    struct arena *arena = m->office->arena;
    va_list arguments;
    va_start(arguments, format);
    PUSH(arena, &m->importer->account->differences,
         arena_format(arena, "%s: %s", m->event->head.name,
                      arena_vformat(arena, format, arguments)));
    va_end(arguments);
    m->changed = true;
}

static void replace_head(struct merge *m)
{
    struct event_head *head = &m->event->head;
    const struct report_event *told = m->arrival.event;
    if (!text_equal(head->name, told->name))
        tell(m, "it is now named %s", told->name);
    if (head->start != told->start || head->end != told->end)
        tell(m, "its dates were %s to %s, and are now %s to %s", day_text(head->start).text,
             day_text(head->end).text, day_text(told->start).text, day_text(told->end).text);
    if (told->system && head->system != told->system)
        tell(m, "its system was %s, and is now %s",
             text_or(system_names[head->system], "not stated"), system_names[told->system]);
    if (told->class && !text_equal(head->class, told->class))
        tell(m, "its class was %s, and is now %s", text_or(head->class, "not set"), told->class);
    head->name = told->name;
    head->start = told->start;
    head->end = told->end;
    head->system = told->system ? told->system : head->system;
    head->class = told->class ? told->class : head->class;
    event_class_by_name(&m->importer->view, head);
}

/* Lets a later report fill in or extend the head, unless that alters a closed period unasked. */
static void try_head(struct merge *m, struct event_head head)
{
    const struct viewpoint *view = &m->importer->view;
    struct event_head old = m->event->head;
    if (head.start == old.start && head.end == old.end && head.system == old.system &&
        head.class == old.class)
        return;
    m->event->head = head;
    if (event_edit_first_day(view, &m->draft->edit) < viewpoint_first_open_day(view) &&
        !has_grounds(m->office))
        m->event->head = old;
    else
        m->changed = true;
}

static void extend_head(struct merge *m)
{
    const struct report_event *told = m->arrival.event;
    struct event_head head = m->event->head;
    head.end = MAX(head.end, told->end);
    try_head(m, head);

    head = m->event->head;
    head.start = MIN(head.start, told->start);
    head.system = head.system ? head.system : told->system;
    head.class = head.class ? head.class : told->class;
    event_class_by_name(&m->importer->view, &head);
    try_head(m, head);

    head = m->event->head;
    if ((told->system && told->system != head.system) ||
        (told->class && !text_equal(told->class, head.class)))
        note_at(m->office->notes, arrival_place(m->arrival, told->line),
                "%s keeps the system and class that the book has, which are not the report's; "
                "`ratebook correct event %u` changes them",
                head.name, head.number);
}

static uint32_t survivor(const struct merge *m, uint32_t player)
{
    return player_survivor(m->office->book, player, m->importer->view.as_of);
}

/* Points each of the event's players to their entrant, or with `clear` takes all that back. Someone
 * whom the officer found to be the wrong person still stands for the right one, unless the report
 * has both. */
static void point_to_entrants(struct merge *m, bool clear)
{
    uint32_t *entrant_of = m->importer->entrant_of;
    for (uint32_t n = 1; n <= m->event->entrants.count; n++) {
        const struct stored_entrant *entrant = &m->event->entrants.items[n - 1];
        entrant_of[survivor(m, entrant->player)] = clear ? 0 : n;
        if (clear)
            entrant_of[survivor(m, entrant->first_player)] = 0;
    }
    if (clear || m->event->entrants.count == 0)
        return;
    for (size_t i = 0; i < m->arrival.event->entrant_count; i++)
        m->present[entrant_of[arrival_player(m->arrival, i)]] = true;
    for (uint32_t n = 1; n <= m->event->entrants.count; n++) {
        const struct stored_entrant *entrant = &m->event->entrants.items[n - 1];
        uint32_t *alias = &entrant_of[survivor(m, entrant->first_player)];
        if (entrant->player && !m->present[n] && *alias == 0)
            *alias = n;
    }
}

static void merge_entrant(struct merge *m, uint32_t number, uint32_t player, int32_t rating)
{
    struct stored_entrant *entrant = &m->event->entrants.items[number - 1];
    if (survivor(m, entrant->player) != player)
        note(m->office->notes, "%s: the report's %s is taken as %s, as was corrected before",
             m->event->head.name, player_mention(m->office, player),
             player_mention(m->office, entrant->player));
    if (!m->replacing || entrant->rating == rating || entrant->changed)
        return;
    tell(m, "the report's rating of %s was %s, and is now %s",
         player_label(m->office->book, player)->name, number_or_none(entrant->rating).text,
         number_or_none(rating).text);
    entrant->rating = rating;
    entrant->changed = true;
}

static void merge_entrants(struct merge *m)
{
    const struct report_event *told = m->arrival.event;
    size_t known = m->event->entrants.count;
    m->numbers = NEW_ARRAY(&m->scratch, uint32_t, told->entrant_count + 1);
    m->present = NEW_ARRAY(&m->scratch, bool, known + told->entrant_count + 1);
    VECTOR_RESERVE(m->office->arena, &m->event->entrants, told->entrant_count);
    point_to_entrants(m, false);
    for (size_t i = 0; i < told->entrant_count; i++) {
        uint32_t player = arrival_player(m->arrival, i);
        uint32_t *number = &m->importer->entrant_of[player];
        if (*number == 0) {
            PUSH(m->office->arena, &m->event->entrants,
                 (struct stored_entrant){.player = player,
                                         .first_player = player,
                                         .rating = told->entrants[i].rating,
                                         .changed = true,
                                         .rating_is_fide = told->entrants[i].rating_is_fide,
                                         .national_rating = told->entrants[i].national_rating});
            *number = (uint32_t)m->event->entrants.count;
            m->changed = true;
        } else if (*number <= known) {
            merge_entrant(m, *number, player, told->entrants[i].rating);
        }
        m->numbers[i + 1] = *number;
        m->present[*number] = true;
    }
    point_to_entrants(m, true);
}

static void count_game(struct game_counts *counts, enum result result)
{
    counts->played += result_is_played(result);
    counts->forfeits += result_is_forfeit(result);
    counts->byes += result_is_bye(result);
    counts->unfinished += result == RESULT_UNFINISHED;
    counts->unrated += result >= RESULT_WHITE_WINS_UNRATED && result <= RESULT_BLACK_WINS_UNRATED;
}

/* A result that the book did not have: a new game's, or an unfinished one's. */
static struct stored_game new_result(struct merge *m, const struct game *game, uint32_t line)
{
    struct stored_game stored = {.game = *game, .changed = true};
    enum timing timing = import_time_game(m->importer, &m->event->head, &m->delivery, &stored);
    if (timing != TIMING_SETTLED && m->untimed[timing]++ == 0) {
        m->first_untimed[timing] = stored;
        m->first_untimed_line[timing] = line;
    }
    count_game(&m->draft->added, game->result);
    day when = viewpoint_rating_day(&m->importer->view, &m->event->head, &stored);
    if (result_is_played(game->result) && when) {
        day first = m->draft->first_rating_day;
        m->draft->first_rating_day = first ? MIN(first, when) : when;
        m->draft->last_rating_day = MAX(m->draft->last_rating_day, when);
    }
    m->changed = true;
    return stored;
}

static const char *overriding(const struct stored_game *known)
{
    return known->marks & GAME_CORRECTED ? "; this overrides an earlier correction" : "";
}

static void tell_result(struct merge *m, const struct stored_game *known, enum result new)
{
    tell(m, "%s was %s, and is now %s%s", game_label(m->office, m->event, &known->game),
         result_name(known->game.result), result_name(new), overriding(known));
}

static void pass_over(struct merge *m, const struct game *game)
{
    m->draft->added.known += !result_is_bye(game->result);
}

static void refuse_result(struct merge *m, const struct game *known, enum result new,
                          uint32_t event, uint32_t line)
{
    (void)FAIL_AT(m->office->err, arrival_place(m->arrival, line),
                  "%s, %s: the report says %s, but the book has %s; if the report is right, use "
                  "`ratebook correct result %u`, or import the whole event with --replace",
                  m->event->head.name, game_label(m->office, m->event, known), result_name(new),
                  result_name(known->result), event);
}

static void replace_game(struct merge *m, struct stored_game *known, struct game game)
{
    game.date = game.date ? game.date : known->game.date;
    const struct game *old = &known->game;
    bool same_result = result_as_in(&game, old) == old->result;
    if (same_result && game.white == old->white && game.date == old->date &&
        game.white_replaced == old->white_replaced && game.black_replaced == old->black_replaced) {
        pass_over(m, old);
        return;
    }
    if (same_result)
        tell(m, "%s: its date, colours or substitutes change",
             game_label(m->office, m->event, old));
    else
        tell_result(m, known, result_as_in(&game, old));
    known->game = game;
    known->marks &= (uint8_t)(same_result ? UINT8_MAX : ~GAME_CORRECTED);
    known->changed = true;
}

/* Whether the officer has corrected the game away from this very result. */
static bool is_overruled(const struct stored_game *known, enum result result)
{
    return known->marks & GAME_CORRECTED && known->earlier_results & (1U << result);
}

static void merge_known_game(struct merge *m, struct stored_game *known, const struct game *game,
                             uint32_t line)
{
    enum result old = known->game.result;
    enum result new = result_as_in(game, &known->game);
    bool lacks_result = old == RESULT_UNFINISHED || old == RESULT_VOID || result_is_bye(old);
    bool overruled = is_overruled(known, new);
    if (new != old && lacks_result && (m->replacing || !overruled)) {
        if (m->replacing)
            tell_result(m, known, new);
        *known = new_result(m, game, line);
    } else if (m->replacing) {
        replace_game(m, known, *game);
    } else if (new == old || new == RESULT_UNFINISHED || overruled) {
        pass_over(m, game);
        m->importer->kept_corrections += overruled && new != old;
        m->importer->redated_games += !m->arrival.report->report.whole && result_is_played(new) &&
                                      game->date && known->game.date &&
                                      game->date != known->game.date &&
                                      !(known->marks & GAME_DATED_BY_OFFICER);
    } else {
        refuse_result(m, &known->game, new, m->event->head.number, line);
    }
}

/* A TRF, or a replacement, is the whole event: what it does not have was not played. */
static void drop_missing(struct merge *m, const uint32_t *pairs, size_t known_count)
{
    bool *told = NEW_ARRAY(&m->scratch, bool, known_count + 1);
    for (size_t i = 0; i < m->arrival.event->game_count; i++)
        told[pairs[i]] = true;
    for (size_t n = 1; n <= known_count; n++) {
        struct stored_game *known = &m->event->games.items[n - 1];
        enum result result = known->game.result;
        if (told[n] || result == RESULT_VOID || (!m->replacing && known->marks & GAME_CORRECTED))
            continue;
        const char *label = game_label(m->office, m->event, &known->game);
        if (m->replacing)
            tell(m, "%s, %s, is dropped%s", label, result_name(result), overriding(known));
        else if (result != RESULT_UNFINISHED && !result_is_bye(result))
            (void)FAIL_AT(
                m->office->err, arrival_place(m->arrival, 0),
                "%s, %s: the book has %s, but this report has no such game; if the report "
                "is right, import it with --replace",
                m->event->head.name, label, result_name(result));
        known->game.result = RESULT_VOID;
        known->marks &= (uint8_t)~GAME_CORRECTED;
        known->changed = m->changed = true;
    }
    for (size_t n = 1; m->replacing && n <= m->event->entrants.count; n++) {
        struct stored_entrant *entrant = &m->event->entrants.items[n - 1];
        if (m->present[n] || entrant->player == 0)
            continue;
        tell(m, "%s is no longer an entrant", player_label(m->office->book, entrant->player)->name);
        entrant->player = 0;
        entrant->changed = true;
    }
}

/* The dated results of other events of the same name, between this event's entrants. A file of one
 * week's games may have become an event of its own, before a file of all the weeks came. */
static struct stored_event games_of_pieces(struct merge *m, uint32_t **events)
{
    struct drafts pieces = import_earlier_pieces(m->importer, m->draft, m->arrival, &m->scratch);
    struct stored_event all = {0};
    VECTOR(uint32_t) numbers = {0};
    uint32_t *entrant_of = m->importer->entrant_of;
    if (pieces.count == 0)
        return all;
    point_to_entrants(m, false);
    for (size_t p = 0; p < pieces.count; p++) {
        const struct stored_event *piece = &pieces.items[p]->edit.event;
        for (size_t i = 0; i < piece->games.count; i++) {
            struct stored_game known = piece->games.items[i];
            struct game *game = &known.game;
            if (!result_is_played(game->result) || game->date < m->arrival.event->start ||
                game->date > m->arrival.event->end || known.marks & GAME_DATED_BY_OFFICER)
                continue;
            game->round = 0; /* in another event, only the date tells */
            game->white = entrant_of[survivor(m, piece->entrants.items[game->white - 1].player)];
            game->black = entrant_of[survivor(m, piece->entrants.items[game->black - 1].player)];
            PUSH(&m->scratch, &all.games, known);
            PUSH(&m->scratch, &numbers, piece->head.number);
        }
    }
    point_to_entrants(m, true);
    *events = numbers.items;
    return all;
}

/* The report's games, between the event's own entrants. */
static struct game *reported_games(struct merge *m)
{
    const struct report_event *told = m->arrival.event;
    struct game *games = NEW_ARRAY(&m->scratch, struct game, told->game_count);
    for (size_t i = 0; i < told->game_count; i++) {
        const struct report_game *g = &told->games[i];
        games[i] = (struct game){m->numbers[g->white],
                                 m->numbers[g->black],
                                 m->numbers[g->white_replaced],
                                 m->numbers[g->black_replaced],
                                 g->date,
                                 g->round,
                                 g->result,
                                 g->terms};
        if (games[i].white == games[i].black)
            (void)FAIL_AT(m->office->err, arrival_place(m->arrival, g->line),
                          "%s: both sides are one player, who cannot be paired with themselves",
                          game_label(m->office, m->event, &games[i]));
    }
    return games;
}

/* For each game that only the report has, whether an earlier piece has it; NULL if none can. */
static const bool *find_in_pieces(struct merge *m, const struct game *games, const uint32_t *pairs)
{
    const struct report_event *told = m->arrival.event;
    uint32_t *events = NULL;
    struct stored_event pieces = games_of_pieces(m, &events);
    if (!events)
        return NULL;
    struct game *rest = NEW_ARRAY(&m->scratch, struct game, told->game_count);
    for (size_t i = 0; i < told->game_count; i++)
        if (!pairs[i] && games[i].date && result_is_played(games[i].result))
            rest[i] = games[i];
    const uint32_t *found = pair_games(&pieces, NO_DAY, rest, told->game_count, &m->scratch);
    bool *elsewhere = NEW_ARRAY(&m->scratch, bool, told->game_count);
    for (size_t i = 0; i < told->game_count; i++) {
        if (!found[i] || !rest[i].white)
            continue;
        const struct stored_game *known = &pieces.games.items[found[i] - 1];
        enum result new = result_as_in(&games[i], &known->game);
        if (new != known->game.result && !is_overruled(known, new))
            refuse_result(m, &known->game, new, events[found[i] - 1], told->games[i].line);
        elsewhere[i] = true;
    }
    return elsewhere;
}

static void merge_games(struct merge *m)
{
    const struct report_event *told = m->arrival.event;
    const struct game *games = reported_games(m);
    size_t known_count = m->event->games.count;
    const uint32_t *pairs =
        pair_games(m->event, m->known_end, games, told->game_count, &m->scratch);
    const bool *elsewhere = find_in_pieces(m, games, pairs);
    VECTOR_RESERVE(m->office->arena, &m->event->games, told->game_count);
    for (size_t i = 0; i < told->game_count; i++) {
        uint32_t line = told->games[i].line;
        if (pairs[i]) {
            merge_known_game(m, &m->event->games.items[pairs[i] - 1], &games[i], line);
        } else if (elsewhere && elsewhere[i]) {
            pass_over(m, &games[i]);
        } else {
            PUSH(m->office->arena, &m->event->games, new_result(m, &games[i], line));
            if (m->replacing)
                tell(m, "%s, %s, is new", game_label(m->office, m->event, &games[i]),
                     result_name(games[i].result));
        }
    }
    if (m->replacing || m->arrival.report->report.whole)
        drop_missing(m, pairs, known_count);
}

bool import_merge(struct importer *importer, struct draft *draft, struct arrival arrival)
{
    bool is_new = draft->edit.before.head.number == 0 && !draft->last_report;
    struct merge m = {.importer = importer,
                      .office = importer->office,
                      .draft = draft,
                      .event = &draft->edit.event,
                      .arrival = arrival,
                      .replacing = importer->request->replace && !is_new,
                      .known_end = draft->edit.event.head.end,
                      .changed = is_new};
    m.delivery = import_delivery(importer, m.replacing ? m.event : NULL);
    draft->last_report = arrival.report;
    draft->place = arrival_place(arrival, arrival.event->line);
    if (m.replacing)
        replace_head(&m);
    else
        extend_head(&m);
    if (arrival.event->class)
        event_check_class(&importer->view, &m.event->head, draft->place);
    merge_entrants(&m);
    merge_games(&m);
    for (int timing = TIMING_UNDATED; timing <= TIMING_CLOSED; timing++)
        if (m.untimed[timing] > 0)
            import_refuse_timing(importer, draft, (enum timing)timing,
                                 arrival_place(arrival, m.first_untimed_line[timing]),
                                 m.untimed[timing], &m.first_untimed[timing]);
    arena_free(&m.scratch);
    return m.changed;
}
