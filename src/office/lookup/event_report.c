#include "office/lookup/event_report.h"

struct person person_of(struct book *book, uint32_t player, struct moment moment)
{
    const struct label *label = player_label(book, player);
    struct profile profile = player_profile(book, player, moment);
    return (struct person){.id = label->id,
                           .name = label->name,
                           .federation = profile.federation,
                           .club = profile.club,
                           .title = profile.title,
                           .fide_id = label->fide_id,
                           .birth_year = profile.birth_year,
                           .sex = profile.sex};
}

static int compare_games(const void *left, const void *right)
{
    const struct report_game *a = left;
    const struct report_game *b = right;
    if (a->round != b->round)
        return COMPARE(a->round, b->round);
    return a->date != b->date ? COMPARE(a->date, b->date) : COMPARE(a->line, b->line);
}

static void number_rounds(struct report_event *event, struct arena *arena)
{
    uint16_t *latest = NEW_ARRAY(arena, uint16_t, event->entrant_count + 1);
    for (size_t i = 0; i < event->game_count; i++) {
        struct report_game *game = &event->games[i];
        int after = MAX(latest[game->white], game->black ? latest[game->black] : 0);
        game->round = (uint16_t)MIN(after + 1, UINT16_MAX);
        latest[game->white] = latest[game->black] = game->round;
    }
}

static void gather_games(const struct crosstable *table, struct report_event *event,
                         struct arena *arena)
{
    VECTOR(struct report_game) games = {0};
    for (size_t i = 0; i < table->count; i++) {
        const struct crosstable_line *line = &table->lines[i];
        for (size_t g = 0; g < line->game_count; g++) {
            const struct crosstable_game *game = &line->games[g];
            if (game->white)
                PUSH(arena, &games,
                     (struct report_game){
                         .white = line->entrant,
                         .black = game->opponent ? table->lines[game->opponent - 1].entrant : 0,
                         .date = game->date,
                         .line = game->number,
                         .round = game->round,
                         .result = (uint8_t)game->result});
        }
    }
    SORT(&games, compare_games);
    event->games = games.items;
    event->game_count = games.count;
    if (table->rounds == 0)
        number_rounds(event, arena);
}

struct report event_as_report(struct office *office, const struct event_head *head,
                              const struct crosstable *table)
{
    struct arena *arena = office->arena;
    struct report report = {.people = NEW_ARRAY(arena, struct person, table->count),
                            .person_count = table->count,
                            .events = NEW(arena, struct report_event),
                            .event_count = 1};
    *report.events =
        (struct report_event){.name = head->name,
                              .start = head->start,
                              .end = head->end,
                              .system = head->system,
                              .entrants = NEW_ARRAY(arena, struct report_entrant, table->count),
                              .entrant_count = table->count};
    for (uint32_t i = 0; i < table->count; i++) {
        const struct crosstable_line *line = &table->lines[i];
        report.people[i] = person_of(office->book, line->player, moment_now(office->book));
        report.events->entrants[line->entrant - 1] = (struct report_entrant){
            .person = i, .rating = line->report_rating ? line->report_rating : line->rating};
    }
    gather_games(table, report.events, arena);
    return report;
}
