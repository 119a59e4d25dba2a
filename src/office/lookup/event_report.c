#include "office/lookup/event_report.h"

#include "base/text.h"
#include "book/event_notes.h"
#include "book/journal.h"

struct person person_of(const struct label *label, struct profile profile)
{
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

static void gather_games(const struct crosstable *table, const struct stored_event *stored,
                         struct report_event *event, struct arena *arena)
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
                         .result = (uint8_t)game->result,
                         .terms = stored->games.items[game->number - 1].game.terms});
        }
    }
    SORT(&games, compare_games);
    event->games = games.items;
    event->game_count = games.count;
    if (table->rounds == 0)
        number_rounds(event, arena);
}

/* FIDE's rating and the list's own. A figure that the report gave without saying whose it is stands
 * for a foreigner's FIDE rating, and for a member's own where the book has none. */
static struct report_entrant with_ratings(struct office *office, const struct event_head *head,
                                          const struct crosstable_line *line,
                                          const struct stored_entrant *stored,
                                          const struct person *person)
{
    uint32_t now = journal_now(office->book);
    const char *own = list_federation(list_with_key(office->book, head->list), now);
    struct report_entrant entrant = {.national_rating = stored->national_rating};
    if (!own) {
        entrant.rating = stored->rating ? stored->rating : line->rating;
        return entrant;
    }
    struct outside_ratings outside;
    struct outside_rows history =
        outside_history(office->book, line->player, head->list, now, office->arena);
    outside_on(&history, head->start, &outside);
    entrant.rating = stored->rating_is_fide ? stored->rating : outside.rating[SOURCE_FIDE];
    int32_t unnamed = stored->rating_is_fide ? 0 : stored->rating;
    bool guest = *person->federation && !text_equal(person->federation, own) && !line->has_change;
    if (guest && !entrant.rating)
        entrant.rating = unnamed;
    if (!guest && !entrant.national_rating)
        entrant.national_rating = line->rating ? line->rating : unnamed;
    return entrant;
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
                              .notes = event_notes_read(office->book, head->number, arena),
                              .entrants = NEW_ARRAY(arena, struct report_entrant, table->count),
                              .entrant_count = table->count};
    struct stored_event stored = {0};
    if (!event_read(office->book, head, journal_now(office->book), &stored, arena)) {
        report.events->entrant_count = 0;
        return report;
    }
    uint32_t *numbers = NEW_ARRAY(arena, uint32_t, stored.entrants.count); /* with no dropped one */
    for (uint32_t n = 1, kept = 0; n <= stored.entrants.count; n++)
        if (stored.entrants.items[n - 1].player)
            numbers[kept++] = n;
    for (uint32_t i = 0; i < table->count; i++) {
        const struct crosstable_line *line = &table->lines[i];
        uint32_t number = numbers[line->entrant - 1];
        struct report_entrant *entrant = &report.events->entrants[line->entrant - 1];
        report.people[i] =
            person_of(player_label(office->book, line->player),
                      player_profile(office->book, line->player, moment_now(office->book)));
        *entrant =
            with_ratings(office, head, line, &stored.entrants.items[number - 1], &report.people[i]);
        entrant->person = i;
        entrant->team = entrant_team(office->book, head->number, number, arena);
    }
    gather_games(table, &stored, report.events, arena);
    return report;
}
