#include "office/period_loader.h"

#include "base/map.h"
#include "base/text.h"
#include "book/standings.h"

/* What the loader alone needs of a participant. */
struct entry_notes {
    struct outside_rows outside;
    day first_start;
};

struct loader {
    const struct period_request *request;
    const struct viewpoint *view;
    struct book *book;
    struct arena *arena;
    const struct rules *rules;
    struct moment moment;
    const char *federation;
    struct edition *previous;
    struct viewpoint lender; /* the list that the rules borrow from; no editions if none */
    uint32_t *numbers;       /* by player: the participant's index plus one */
    VECTOR(struct participant) participants;
    VECTOR(struct entry_notes) notes;
    VECTOR(struct event) events;
    struct stored_event stored; /* the event being read */
    struct map has_games;       /* by event: 1 if the period rates none of its games, 2 if some */
};

/* The player's standing in an edition, as the period's method understands it. */
static const struct standing *standing_in(struct loader *l, struct edition *edition,
                                          uint32_t player)
{
    const struct standing *standing = standing_of(edition_standings(l->book, edition), player);
    if (!standing || edition->rule_version.rules->method == l->rules->method)
        return standing;
    struct standing carried = rules_carry_over(l->rules, standing, l->arena);
    return arena_copy(l->arena, &carried, sizeof carried);
}

static uint32_t participant_for(struct loader *l, uint32_t player)
{
    if (l->numbers[player] != 0)
        return l->numbers[player] - 1;
    struct profile profile = player_profile(l->book, player, l->moment);
    struct participant participant = {
        .player = player,
        .foreign =
            l->federation && *profile.federation && !text_equal(profile.federation, l->federation),
        .birth_year = profile.birth_year,
        .previous = standing_in(l, l->previous, player),
    };
    if (l->request->names) {
        participant.id = player_label(l->book, player)->id;
        participant.name = player_label(l->book, player)->name;
    }
    PUSH(l->arena, &l->participants, participant);
    PUSH(l->arena, &l->notes,
         (struct entry_notes){
             outside_history(l->book, player, l->view->list->key, l->view->as_of, l->arena),
             LAST_DAY});
    l->numbers[player] = (uint32_t)l->participants.count;
    return l->numbers[player] - 1;
}

static const struct outside_ratings *outside_at(struct loader *l, uint32_t participant, day when)
{
    struct outside_ratings ratings;
    const struct outside_rows *history = &l->notes.items[participant].outside;
    if (history->count == 0 || !outside_on(history, when, &ratings))
        return NULL;
    return arena_copy(l->arena, &ratings, sizeof ratings);
}

static const char *list_name(struct loader *l, const struct edition *edition)
{
    /* `rate` keeps no book: its one taken-over list is the ratings in the report. */
    if (edition->taken_over && !book_path(l->book))
        return "the report";
    return arena_format(l->arena, "the %s list", edition->period.name);
}

static struct edition *choose_start_list(struct loader *l, struct event *event)
{
    day first = l->request->period.first;
    struct edition *edition = viewpoint_valid_on(l->view, event->start, first);
    event->start_list = edition ? START_LIST_VALID : START_LIST_NONE;
    for (size_t i = 0; event->start_list != START_LIST_VALID && i < l->view->editions.count; i++) {
        struct edition *early = l->view->editions.items[i];
        if (early->period.last < first &&
            (!edition || (early->taken_over && !edition->taken_over))) {
            edition = early;
            event->start_list = early->taken_over ? START_LIST_TAKEN : START_LIST_EARLIEST;
        }
    }
    if (edition) {
        event->start_list_name = list_name(l, edition);
        event->start_list_last = edition->period.last;
        event->start_list_valid_from = edition->valid_from;
    }
    return edition;
}

/* Adds the entrants, and gives for each stored number the one in `event`. They differ only where a
 * replacement report has dropped someone. */
static const uint32_t *add_entrants(struct loader *l, struct event *event)
{
    struct edition *start_list = l->rules->uses_start_list ? choose_start_list(l, event) : NULL;
    struct standings *borrowed =
        edition_standings(l->book, viewpoint_valid_on(&l->lender, event->start, LAST_DAY));
    uint32_t *numbers = NEW_ARRAY(l->arena, uint32_t, l->stored.entrants.count + 1);
    event->entrants = NEW_ARRAY(l->arena, struct entrant, l->stored.entrants.count);
    for (size_t i = 0; i < l->stored.entrants.count; i++) {
        const struct stored_entrant *stored = &l->stored.entrants.items[i];
        if (stored->player == 0)
            continue;
        uint32_t player = player_survivor(l->book, stored->player, l->view->as_of);
        uint32_t participant = participant_for(l, player);
        const struct standing *lent = standing_of(borrowed, player);
        day *first_start = &l->notes.items[participant].first_start;
        *first_start = MIN(*first_start, event->start);
        event->entrants[event->entrant_count++] =
            (struct entrant){.participant = participant,
                             .report_rating = stored->rating,
                             .borrowed_rating = lent ? lent->rating : 0,
                             .outside = outside_at(l, participant, event->start),
                             .at_start = start_list ? standing_in(l, start_list, player) : NULL};
        numbers[i + 1] = (uint32_t)event->entrant_count;
    }
    return numbers;
}

/* Reads the event into l->stored, keeping only the games that the period rates. False if none. */
static bool read_period_games(struct loader *l, const struct event_head *head)
{
    const struct period *period = &l->request->period;
    bool ends_later = l->rules->calendar.rate_by == RATE_BY_EVENT_END && head->end > period->last;
    if (head->list != l->view->list->key || head->withdrawn || ends_later ||
        !event_read(l->book, head, l->view->as_of, &l->stored, l->arena))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < l->stored.games.count; i++) {
        day when = viewpoint_rating_day(l->view, head, &l->stored.games.items[i]);
        if (when >= period->first && when <= period->last)
            l->stored.games.items[kept++] = l->stored.games.items[i];
    }
    l->stored.games.count = kept;
    return kept > 0;
}

static void add_event(struct loader *l, const struct event_head *head)
{
    struct event event = {.number = head->number,
                          .name = head->name,
                          .class = head->class,
                          .start = head->start,
                          .end = head->end,
                          .system = head->system,
                          .games = NEW_ARRAY(l->arena, struct game, l->stored.games.count),
                          .game_count = l->stored.games.count};
    const uint32_t *numbers = add_entrants(l, &event);
    for (size_t i = 0; i < event.game_count; i++) {
        struct game game = l->stored.games.items[i].game;
        game.white = numbers[game.white];
        game.black = numbers[game.black];
        game.white_replaced = numbers[game.white_replaced];
        game.black_replaced = numbers[game.black_replaced];
        event.games[i] = game;
    }
    PUSH(l->arena, &l->events, event);
}

static struct event_heads events_of(struct loader *l, uint32_t player)
{
    const struct period *period = &l->request->period;
    if (player == EVERYONE)
        return events_between(l->book, l->view->list->key, period->first, period->last,
                              l->view->as_of, l->arena);
    return events_of_player(l->book, player, period->first, period->last, l->view->as_of, l->arena);
}

/* An input cut down to one player lacks the opponents' other events, so they are looked up. */
static day first_start_of(struct loader *l, uint32_t participant)
{
    day first = l->notes.items[participant].first_start;
    if (l->request->player == EVERYONE)
        return first;
    struct event_heads heads = events_of(l, l->participants.items[participant].player);
    for (const struct event_head *h = heads.items; h && h < heads.items + heads.count; h++) {
        if (h->start >= first)
            continue;
        uint32_t *known = map_at(&l->has_games, &h->number, sizeof h->number);
        if (*known == 0)
            *known = read_period_games(l, h) ? 2 : 1;
        first = *known == 2 ? h->start : first;
    }
    return first;
}

static void add_first_outside_ratings(struct loader *l)
{
    for (uint32_t i = 0; i < l->participants.count; i++) {
        struct participant *participant = &l->participants.items[i];
        const struct entry_notes *notes = &l->notes.items[i];
        if (notes->outside.count > 0 && notes->first_start != LAST_DAY &&
            !(participant->previous && participant->previous->rating > 0))
            participant->outside_at_first_event = outside_at(l, i, first_start_of(l, i));
    }
}

static struct loader new_loader(const struct period_request *request, struct arena *arena)
{
    const struct viewpoint *view = request->view;
    struct book *book = view->office->book;
    struct loader l = {
        .request = request,
        .view = view,
        .book = book,
        .arena = arena,
        .rules = viewpoint_rules(view, request->period.last)->rules,
        .moment = {view->as_of, request->closed_by ? request->closed_by : view->as_of},
        .federation = list_federation(view->list, view->as_of),
        .previous = viewpoint_before(view, request->period.first),
        .numbers = NEW_ARRAY(arena, uint32_t, (size_t)players_last_key(book) + 1),
        .has_games.arena = arena,
    };
    struct list *lender = l.rules->borrows_from ? list_named(book, l.rules->borrows_from) : NULL;
    if (lender && lender != view->list)
        l.lender = viewpoint_at(view->office, lender, view->as_of);
    return l;
}

struct period_input *period_load(const struct period_request *request, struct arena *arena)
{
    struct loader l = new_loader(request, arena);
    struct office *office = l.view->office;
    if (request->player != EVERYONE) {
        participant_for(&l, request->player);
    } else {
        players_load_profiles(l.book);
        standings_load_all(edition_standings(l.book, l.previous));
    }
    struct event_heads heads = events_of(&l, request->player);
    for (size_t i = 0; i < heads.count; i++)
        if (read_period_games(&l, &heads.items[i]))
            add_event(&l, &heads.items[i]);
    add_first_outside_ratings(&l);
    if (office->err->final)
        return NULL;

    struct period_input *input = NEW(arena, struct period_input);
    *input = (struct period_input){.rules = l.rules,
                                   .period = request->period,
                                   .participants = l.participants.items,
                                   .participant_count = l.participants.count,
                                   .events = l.events.items,
                                   .event_count = l.events.count};
    if (l.previous) {
        input->previous_list_name = list_name(&l, l.previous);
        input->previous_list_last = l.previous->period.last;
        input->previous_list_valid_from = l.previous->valid_from;
    }
    return input;
}
