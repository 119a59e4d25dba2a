#include "office/lookup/encounters.h"

static bool falls_in(const struct viewpoint *view, struct event_head head,
                     const struct period *period, struct stored_event *event, struct arena *arena)
{
    if (head.first_day >= period->first && head.last_day + MOST_CLOSING_DAYS <= period->last)
        return true;
    head.withdrawn = false;
    event_read(view->office->book, &head, view->as_of, event, arena);
    for (size_t i = 0; i < event->games.count; i++) {
        struct stored_game game = event->games.items[i];
        game.marks &= (uint8_t)~GAME_ALREADY_RATED;
        day when = viewpoint_rating_day(view, &head, &game);
        if (when >= period->first && when <= period->last)
            return true;
    }
    return event->games.count == 0 && head.end >= period->first && head.end <= period->last;
}

struct event_heads events_in_period(const struct viewpoint *view, const struct period *period,
                                    struct arena *arena)
{
    struct event_heads heads = events_between(view->office->book, view->list->key, period->first,
                                              period->last, view->as_of, arena);
    struct stored_event event = {0};
    size_t kept = 0;
    for (size_t i = 0; i < heads.count; i++)
        if (falls_in(view, heads.items[i], period, &event, arena))
            heads.items[kept++] = heads.items[i];
    heads.count = kept;
    return heads;
}

static int compare_encounters(const void *left, const void *right)
{
    const struct encounter *a = left;
    const struct encounter *b = right;
    if (a->date != b->date)
        return COMPARE(a->date, b->date);
    if (a->event != b->event)
        return COMPARE(a->event->number, b->event->number);
    return a->game.round != b->game.round ? COMPARE(a->game.round, b->game.round)
                                          : COMPARE(a->game.number, b->game.number);
}

uint32_t entrant_player(const struct viewpoint *view, const struct stored_event *event,
                        uint32_t entrant)
{
    uint32_t player = entrant ? event->entrants.items[entrant - 1].player : 0;
    return player ? player_survivor(view->office->book, player, view->as_of) : 0;
}

struct encounters player_encounters(const struct viewpoint *view, uint32_t player,
                                    uint32_t opponent, struct arena *arena)
{
    struct book *book = view->office->book;
    struct event_heads heads = events_of_player(book, player, NO_DAY, LAST_DAY, view->as_of, arena);
    struct encounters found = {0};
    struct stored_event event = {0};
    for (size_t e = 0; e < heads.count; e++) {
        const struct event_head *head = &heads.items[e];
        if (head->list != view->list->key || head->withdrawn ||
            !event_read(book, head, view->as_of, &event, arena))
            continue;
        for (uint32_t i = 0; i < event.games.count; i++) {
            const struct game *game = &event.games.items[i].game;
            bool white = entrant_player(view, &event, game->white) == player;
            if (!white && entrant_player(view, &event, game->black) != player)
                continue;
            uint32_t other = entrant_player(view, &event, white ? game->black : game->white);
            if (other && game->result != RESULT_VOID && (opponent == EVERYONE || other == opponent))
                PUSH(arena, &found,
                     (struct encounter){
                         head,
                         other,
                         game->date ? game->date : head->end,
                         viewpoint_rating_day(view, head, &event.games.items[i]),
                         {0, white, game->result, game->terms, game->round, game->date, i + 1}});
        }
    }
    SORT(&found, compare_encounters);
    return found;
}
