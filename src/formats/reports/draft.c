#include "formats/reports/draft.h"

#include <string.h>

#include "formats/limits.h"

void draft_start(struct draft *draft, struct lines *lines, const struct report_options *options,
                 struct report *report)
{
    struct map empty = {.arena = lines->scratch};
    *draft = (struct draft){.lines = lines,
                            .options = options,
                            .report = report,
                            .name_numbers = empty,
                            .label_numbers = empty,
                            .part_numbers = empty,
                            .mention_numbers = empty,
                            .key = {.arena = lines->scratch}};
    PUSH(lines->scratch, &draft->texts, NULL);
}

static bool within(struct draft *draft, size_t count, int limit, const char *things)
{
    return count < (size_t)limit || draft->lines->stopped ||
           FATAL(draft->lines, draft->lines->number,
                 "the file has more than the limit of %d %s; split it", limit, things);
}

static uint32_t number_of(struct draft *draft, struct map *numbers, const char *text)
{
    size_t size = strlen(text);
    if (size == 0)
        return 0;
    uint32_t number = map_get(numbers, text, size);
    if (number != 0)
        return number;
    within(draft, numbers->count / 2, MAX_REPORT_EVENT_NAMES, "names of events");
    char *lower = arena_text(draft->lines->scratch, text);
    for (size_t i = 0; i < size; i++)
        lower[i] = to_lower(lower[i]);
    uint32_t *shared = map_at(numbers, lower, size);
    if (*shared == 0) {
        *shared = (uint32_t)draft->texts.count;
        PUSH(draft->lines->scratch, &draft->texts, arena_text(draft->lines->reading->arena, text));
    }
    number = *shared;
    return *map_at(numbers, text, size) = number;
}

uint32_t draft_name(struct draft *draft, const char *text)
{
    return number_of(draft, &draft->name_numbers, text);
}

uint32_t draft_label(struct draft *draft, const char *text)
{
    return number_of(draft, &draft->label_numbers, text);
}

/* A cell that may hold an ID or a name is its own key. Any other key holds a NUL. */
static struct span mention_key(struct draft *draft, const struct person *person)
{
    if (person->id_or_name)
        return (struct span){person->id_or_name, strlen(person->id_or_name)};
    struct buffer *key = &draft->key;
    key->size = 0;
    buffer_add_text(key, text_or(person->id, ""));
    buffer_add(key, "", 1);
    buffer_add_text(key, text_or(person->name, ""));
    buffer_add(key, &person->fide_id, sizeof person->fide_id);
    return (struct span){key->bytes, key->size};
}

uint32_t draft_mention(struct draft *draft, const struct person *person)
{
    struct span key = mention_key(draft, person);
    uint32_t *number = map_at(&draft->mention_numbers, key.bytes, key.size);
    if (*number != 0)
        return *number;
    within(draft, draft->mentions.count, MAX_REPORT_PEOPLE, "players");
    struct arena *arena = draft->lines->reading->arena;
    struct person copy = *person;
    copy.id = arena_text(arena, person->id);
    if (person->name)
        copy.name = person_take_birth_year(&copy, arena, arena_text(arena, person->name));
    if (person->id_or_name)
        copy.id_or_name =
            person_take_birth_year(&copy, arena, arena_text(arena, person->id_or_name));
    PUSH(arena, &draft->mentions, copy);
    return *number = (uint32_t)draft->mentions.count;
}

bool draft_is_bye(const char *name)
{
    static const char *const byes[] = {"bye", "(bye)", "-bye-", "bye,", "spielfrei"};
    return !is_digit(*name) && text_index(name, byes, COUNT_OF(byes)) >= 0;
}

static uint32_t find_part(struct draft *draft, const struct draft_game *entry)
{
    uint32_t *number = map_at(&draft->part_numbers, &entry->clues, sizeof entry->clues);
    if (*number == 0) {
        within(draft, draft->parts.count, MAX_REPORT_EVENT_DAYS, "days of play in its events");
        PUSH(draft->lines->scratch, &draft->parts,
             (struct event_part){.clues = entry->clues,
                                 .line = entry->game.line,
                                 .first_round = entry->game.round});
        *number = (uint32_t)draft->parts.count;
    }
    return *number - 1;
}

/* Most often it is the last game's. */
static uint32_t part_for(struct draft *draft, const struct draft_game *entry)
{
    size_t count = draft->extras.count;
    uint32_t index = count > 0 ? draft->extras.items[count - 1].part : 0;
    if (count == 0 ||
        memcmp(&draft->parts.items[index].clues, &entry->clues, sizeof entry->clues) != 0)
        index = find_part(draft, entry);
    struct event_part *part = &draft->parts.items[index];
    part->first_round = MIN(part->first_round, entry->game.round);
    part->last_round = MAX(part->last_round, entry->game.round);
    part->seconds_each = MAX(part->seconds_each, entry->seconds_each);
    return index;
}

/* Puts the player of a bye on White's side. False if the bye scores nothing. */
static bool make_bye(struct report_game *game)
{
    int half_points = result_half_points(game->result, game->white != 0);
    if (result_is_bye(game->result))
        half_points = result_half_points(game->result, true);
    *game = (struct report_game){.white = game->white + game->black,
                                 .date = game->date,
                                 .line = game->line,
                                 .round = game->round,
                                 .result = half_points == 1 ? RESULT_HALF_BYE : RESULT_FULL_BYE};
    return half_points > 0 && game->white != 0;
}

void draft_add(struct draft *draft, const struct draft_game *entry)
{
    struct report_game game = entry->game;
    if ((game.white == 0 || game.black == 0) && !make_bye(&game))
        return;
    if (!within(draft, draft->games.count, MAX_REPORT_GAMES, "games"))
        return;
    struct game_extra extra = {
        part_for(draft, entry),
        {(int16_t)entry->ratings[entry->game.white == 0], (int16_t)entry->ratings[1]}};
    PUSH(draft->lines->reading->arena, &draft->games, game);
    PUSH(draft->lines->scratch, &draft->extras, extra);
}

/* Gives each event its run of the games, moving them in place and keeping their order. On the way
 * each game's `part` becomes its event, and then its place. */
static void gather_games(struct draft *draft, const uint32_t *event_of_part)
{
    struct report *report = draft->report;
    struct report_game *games = draft->games.items;
    struct game_extra *extras = draft->extras.items;
    uint32_t *next = NEW_ARRAY(draft->lines->scratch, uint32_t, report->event_count);
    for (size_t i = 0; i < draft->games.count; i++) {
        extras[i].part = event_of_part[extras[i].part];
        next[extras[i].part]++;
    }
    uint32_t start = 0;
    for (size_t i = 0; i < report->event_count; i++) {
        report->events[i].games = games + start;
        report->events[i].game_count = next[i];
        next[i] = start;
        start += (uint32_t)report->events[i].game_count;
    }
    for (size_t i = 0; i < draft->games.count; i++)
        extras[i].part = next[extras[i].part]++;
    for (size_t i = 0; i < draft->games.count; i++) {
        for (uint32_t place; (place = extras[i].part) != i;) {
            struct report_game game = games[place];
            struct game_extra extra = extras[place];
            games[place] = games[i];
            extras[place] = extras[i];
            games[i] = game;
            extras[i] = extra;
        }
    }
}

/* The entrants of the event in hand. */
struct entry_list {
    const uint32_t *person_of_mention;
    uint32_t *numbers;               /* by person; 0 for one who is not in it */
    struct report_entrant *entrants; /* with room for everyone */
    uint32_t count;
};

/* Turns a mention into an entrant's number. */
static void enter(struct entry_list *list, uint32_t *player, int32_t rating)
{
    if (*player == 0)
        return;
    uint32_t person = list->person_of_mention[*player - 1];
    if (list->numbers[person] == 0) {
        list->entrants[list->count] = (struct report_entrant){.person = person};
        list->numbers[person] = ++list->count;
    }
    *player = list->numbers[person];
    struct report_entrant *entrant = &list->entrants[*player - 1];
    entrant->rating = entrant->rating != 0 ? entrant->rating : rating;
}

static void check_sides(struct draft *draft, const struct entry_list *list,
                        const struct report_game *game)
{
    uint32_t twice = 0;
    if (game->white == game->black || game->white == game->black_replaced ||
        game->white == game->white_replaced)
        twice = game->white;
    else if (game->black == game->white_replaced || game->black == game->black_replaced)
        twice = game->black;
    if (twice == 0)
        return;
    const struct person *person = &draft->report->people[list->entrants[twice - 1].person];
    (void)FAULT(draft->lines, game->line,
                "%s is paired with themselves, or named twice in one game; correct one of the "
                "players",
                text_or(person->name, text_or(person->id, person->id_or_name)));
}

static void enter_players(struct draft *draft, struct entry_list *list, struct report_event *event)
{
    list->count = 0;
    for (size_t i = 0; i < event->game_count; i++) {
        struct report_game *game = &event->games[i];
        const int16_t *ratings = draft->extras.items[game - draft->games.items].ratings;
        enter(list, &game->white, ratings[0]);
        enter(list, &game->black, ratings[1]);
        enter(list, &game->white_replaced, 0);
        enter(list, &game->black_replaced, 0);
        check_sides(draft, list, game);
    }
    if (list->count > MAX_EVENT_PLAYERS)
        (void)FAULT(draft->lines, event->line,
                    "the event has more than the limit of %d players; split it", MAX_EVENT_PLAYERS);
    event->entrant_count = list->count;
    event->entrants = arena_copy(draft->lines->reading->arena, list->entrants,
                                 event->entrant_count * sizeof *event->entrants);
    for (size_t i = 0; i < event->entrant_count; i++)
        list->numbers[event->entrants[i].person] = 0;
}

void draft_finish(struct draft *draft, enum date_order order)
{
    if (draft->lines->stopped)
        return;
    if (draft->games.count == 0 && lines_sound(draft->lines))
        REMARK(draft->lines, 0, "the file has no games");
    for (size_t i = 0; i < draft->games.count; i++)
        draft->games.items[i].date = date_under(draft->games.items[i].date, order);
    gather_games(draft, draft_settle_events(draft, order));
    struct entry_list list = {.person_of_mention = draft_settle_people(draft)};
    list.entrants =
        NEW_ARRAY(draft->lines->scratch, struct report_entrant, draft->report->person_count);
    list.numbers = NEW_ARRAY(draft->lines->scratch, uint32_t, draft->report->person_count);
    for (size_t i = 0; i < draft->report->event_count; i++)
        enter_players(draft, &list, &draft->report->events[i]);
    draft_complete_events(draft);
}
