/* Which event a report tells of: one that the book or the batch has, or a new one. */
#include "base/text.h"
#include "book/players.h"
#include "office/import/doubles.h"
#include "office/import/importer.h"

enum {
    LONGEST_PAUSE_DAYS = 120 /* between two rounds of one event */
};

static struct draft *add_draft(struct importer *importer, const struct event_head *head)
{
    struct arena *arena = importer->office->arena;
    struct draft *draft = NEW(arena, struct draft);
    draft->edit.event.head = *head;
    const char *name = text_fold(arena, head->name);
    uint32_t *latest = map_at(&importer->names, name, strlen(name));
    draft->same_name = *latest ? importer->drafts.items[*latest - 1] : NULL;
    if (draft->same_name)
        draft->has_namesake = draft->same_name->has_namesake = true;
    PUSH(arena, &importer->drafts, draft);
    *latest = (uint32_t)importer->drafts.count;
    return draft;
}

/* The latest of the list's events with this name; the others follow it. */
static struct draft *drafts_named(struct importer *importer, const char *name)
{
    struct office *office = importer->office;
    const char *folded = text_fold(office->arena, name);
    uint32_t latest = map_get(&importer->names, folded, strlen(folded));
    if (latest)
        return importer->drafts.items[latest - 1];
    struct draft *draft = NULL;
    struct event_heads heads = events_named(office->book, name, office->arena);
    for (size_t i = 0; i < heads.count; i++)
        if (heads.items[i].list == office->list->key && !heads.items[i].withdrawn)
            draft = add_draft(importer, &heads.items[i]);
    return draft;
}

static void load(struct importer *importer, struct draft *draft)
{
    struct event_head head = draft->edit.event.head;
    draft->loaded = draft->loaded || event_edit_begin(importer->office, &head, &draft->edit);
}

/* How many of the arrival's players the event has. */
static size_t shared_players(struct importer *importer, struct draft *draft, struct arrival arrival)
{
    struct office *office = importer->office;
    load(importer, draft);
    for (size_t i = 0; i < arrival.event->entrant_count; i++)
        importer->entrant_of[arrival_player(arrival, i)] = 1;
    size_t shared = 0;
    for (size_t i = 0; i < draft->edit.event.entrants.count; i++) {
        const struct stored_entrant *entrant = &draft->edit.event.entrants.items[i];
        uint32_t as_of = importer->view.as_of;
        shared +=
            entrant->player &&
            (importer->entrant_of[player_survivor(office->book, entrant->player, as_of)] ||
             importer->entrant_of[player_survivor(office->book, entrant->first_player, as_of)]);
    }
    for (size_t i = 0; i < arrival.event->entrant_count; i++)
        importer->entrant_of[arrival_player(arrival, i)] = 0;
    return shared;
}

static bool goes_on_from(const struct report_event *later, const struct stored_event *event)
{
    uint16_t last_round = 0;
    for (size_t i = 0; i < event->games.count; i++)
        last_round = MAX(last_round, event->games.items[i].game.round);
    for (size_t i = 0; i < later->game_count; i++)
        if (later->games[i].round < MAX(last_round, 2))
            return false;
    return last_round > 0;
}

static bool overlaps(const struct report_event *event, const struct event_head *head)
{
    return event->start <= head->end && event->end >= head->start;
}

/* Whether the report leaves its start to be worked out from what may be only the latest games. */
static bool may_be_a_piece(struct arrival arrival)
{
    return !arrival.report->report.whole && !arrival.event->start_stated;
}

static bool follows_closely(const struct report_event *event, const struct event_head *head)
{
    return event->end >= head->start && event->start <= head->end + LONGEST_PAUSE_DAYS;
}

/* Whether a piece whose first game is not the event's is of that event: it overlaps its dates or
 * continues its rounds. A correspondence event has no rounds, and any pause between results. */
static bool is_piece_of(struct importer *importer, struct draft *draft, struct arrival arrival)
{
    const struct report_event *event = arrival.event;
    const struct event_head *head = &draft->edit.event.head;
    uint16_t round = event->game_count > 0 ? event->games[0].round : 0;
    if (round == 0 && viewpoint_rules(&importer->view, event->end)->rules->calendar.rate_by ==
                          RATE_BY_GAME_FINISH)
        return true;
    if (!overlaps(event, head) && (round < 2 || !follows_closely(event, head)))
        return false;
    return shared_players(importer, draft, arrival) > 0 &&
           (overlaps(event, head) || goes_on_from(event, &draft->edit.event));
}

/* Whether a replacement with other dates is this event with its dates put right, and not the next
 * tournament of the same name: it has most of the same results. */
static bool is_redated(struct importer *importer, struct draft *draft, struct arrival arrival)
{
    if (overlaps(arrival.event, &draft->edit.event.head))
        return true;
    load(importer, draft);
    struct arena scratch = {0};
    struct stored_event told = {0};
    size_t played = 0;
    for (size_t i = 0; i < arrival.event->entrant_count; i++)
        PUSH(&scratch, &told.entrants,
             (struct stored_entrant){.player = arrival_player(arrival, i)});
    for (size_t i = 0; i < arrival.event->game_count; i++) {
        const struct report_game *game = &arrival.event->games[i];
        played += result_is_played(game->result);
        PUSH(&scratch, &told.games,
             (struct stored_game){
                 .game = {.white = game->white, .black = game->black, .result = game->result}});
    }
    size_t shared = shared_games(&told, &draft->edit.event, &scratch);
    arena_free(&scratch);
    return 3 * shared >= 2 * MIN(played, draft->edit.event.head.played);
}

/* How well the event fits the arrival; 0 if it is another. A report of a whole event must have most
 * of its players, or it is another section. */
static size_t fit(struct importer *importer, struct draft *draft, struct arrival arrival)
{
    const struct report_event *event = arrival.event;
    const struct event_head *head = &draft->edit.event.head;
    bool replace = importer->request->replace;
    bool same_start = head->start == event->start;
    if (!same_start &&
        (draft->last_report == arrival.report ||
         !(replace ? is_redated(importer, draft, arrival)
                   : may_be_a_piece(arrival) && is_piece_of(importer, draft, arrival))))
        return 0;
    size_t shared = shared_players(importer, draft, arrival);
    size_t smaller = MIN(event->entrant_count, draft->edit.event.entrants.count);
    bool same_players = 2 * shared + replace > smaller || (smaller == 0 && same_start);
    if (!same_players && (replace || arrival.report->report.whole))
        return 0;
    size_t closeness = same_start ? 2 : overlaps(event, head);
    return 1 + shared + closeness * (event->entrant_count + 1);
}

static struct draft *best_fit(struct importer *importer, struct draft *first,
                              struct arrival arrival, struct draft *best, size_t *best_score)
{
    for (struct draft *draft = first; draft; draft = draft->same_name) {
        size_t score = fit(importer, draft, arrival);
        if (score > *best_score) {
            best = draft;
            *best_score = score;
        }
    }
    return best;
}

/* A replacement may have put the event's name right, so those with its start are tried. */
static struct draft *find_renamed(struct importer *importer, struct arrival arrival)
{
    struct office *office = importer->office;
    day start = arrival.event->start;
    struct event_heads heads = events_between(office->book, office->list->key, start, start,
                                              importer->view.as_of, office->arena);
    struct draft *best = NULL;
    size_t score = 0;
    for (size_t i = 0; i < heads.count; i++)
        if (heads.items[i].start == start)
            best = best_fit(importer, drafts_named(importer, heads.items[i].name), arrival, best,
                            &score);
    return best && best->edit.event.head.start == start && !best->last_report ? best : NULL;
}

/* The latest results of a ladder and the next of a series of tournaments look alike. */
static void mention_namesake(struct importer *importer, const struct draft *draft,
                             struct arrival arrival)
{
    const struct report_event *event = arrival.event;
    for (; draft && may_be_a_piece(arrival); draft = draft->same_name) {
        const struct event_head *head = &draft->edit.event.head;
        if (draft->last_report || !follows_closely(event, head))
            continue;
        note_at(importer->office->notes, arrival_place(arrival, event->line),
                "%s of %s is taken as an event of its own; results of event %u, of the same name, "
                "need --start %s",
                event->name, day_text(event->start).text, head->number, day_text(head->start).text);
        return;
    }
}

struct draft *import_find_event(struct importer *importer, struct arrival arrival)
{
    struct office *office = importer->office;
    const struct report_event *event = arrival.event;
    size_t score = 0;
    struct draft *namesakes = drafts_named(importer, event->name);
    struct draft *draft = best_fit(importer, namesakes, arrival, NULL, &score);
    if (!draft && importer->request->replace && arrival.report->report.event_count == 1) {
        draft = find_renamed(importer, arrival);
        if (!draft)
            (void)FAIL_AT(office->err, arrival_place(arrival, event->line),
                          "the list has no event like %s of %s to replace; leave out --replace, or "
                          "give that event's name and start with --event and --start",
                          event->name, day_text(event->start).text);
        return draft;
    }
    if (draft)
        return draft;
    mention_namesake(importer, namesakes, arrival);
    draft = add_draft(importer, &(struct event_head){.number = importer->next_event++,
                                                     .list = office->list->key,
                                                     .name = event->name,
                                                     .start = event->start,
                                                     .end = event->end,
                                                     .received = importer->request->received});
    draft->loaded = true;
    return draft;
}

struct drafts import_earlier_pieces(struct importer *importer, const struct draft *own,
                                    struct arrival arrival, struct arena *arena)
{
    struct drafts pieces = {0};
    if (!own->has_namesake || own->edit.event.games.count == 0 || arrival.report->report.whole)
        return pieces;
    for (struct draft *draft = drafts_named(importer, own->edit.event.head.name); draft;
         draft = draft->same_name) {
        if (draft == own || draft->last_report == arrival.report ||
            !overlaps(arrival.event, &draft->edit.event.head))
            continue;
        load(importer, draft);
        PUSH(arena, &pieces, draft);
    }
    return pieces;
}
