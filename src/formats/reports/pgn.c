/* What the tags of PGN games say about players, results and events. */
#include <string.h>

#include "base/number.h"
#include "formats/readers.h"
#include "formats/reports/draft.h"
#include "formats/reports/pgn_terms.h"

struct reader {
    struct lines *lines;
    const struct report_options *options;
    struct draft draft;
    struct date_evidence dates;
    struct occurrences unknown_players;
    struct occurrences two_results;
    struct occurrences one_name;
};

static bool is_unknown(const char *text)
{
    return text[strspn(text, "?-., ")] == '\0';
}

static bool read_result(struct reader *reader, const struct pgn_game *game, enum result *result)
{
    const char *text = game->tags[TAG_RESULT];
    if (*text == '\0' || text_equal(text, "?"))
        text = text_or(game->ending, "*");
    if (!result_parse(text, result) || result_is_bye(*result) || *result == RESULT_VOID)
        return FAULT(reader->lines, game->line,
                     "the game's Result \"%s\" can't be read; write 1-0, 0-1, 1/2-1/2 or *", text);
    if (*game->ending && !result_is_forfeit(*result) &&
        !text_equal(game->ending, result_name(*result)))
        occurs(&reader->two_results, game->line);
    *result = pgn_result(game, *result);
    return true;
}

/* One name on both sides, with two ratings, is a slip of the pen in a real game. Which side is
 * misnamed can't be told, so the game is kept between two stand-ins. */
static bool is_misnamed(const struct person *players, const int32_t *ratings)
{
    return text_equal(players[0].name, players[1].name) &&
           players[0].fide_id == players[1].fide_id && ratings[0] != 0 && ratings[1] != 0 &&
           ratings[0] != ratings[1];
}

/* Ratings, IDs and titles that can't be read are left out. */
static void read_players(struct reader *reader, const struct pgn_game *game,
                         struct draft_game *entry)
{
    static const char *const stand_ins[] = {"Unidentified White", "Unknown Black"};
    struct person players[2];
    for (size_t side = 0; side < 2; side++) {
        players[side] = (struct person){.name = game->tags[TAG_WHITE + side], .line = game->line};
        person_set_fide_id(&players[side], game->tags[TAG_WHITE_FIDE_ID + side]);
        person_set_title(&players[side], game->tags[TAG_WHITE_TITLE + side]);
        if (!field_rating(game->tags[TAG_WHITE_ELO + side], &entry->ratings[side]))
            (void)FAULT(
                reader->lines, game->line,
                "the game's %sElo \"%s\" is not a rating; write a whole number up to %d, or "
                "nothing",
                side == 0 ? "White" : "Black", game->tags[TAG_WHITE_ELO + side], HIGHEST_RATING);
    }
    if (is_misnamed(players, entry->ratings)) {
        occurs(&reader->one_name, game->line);
        for (size_t side = 0; side < 2; side++) {
            players[side] = (struct person){.name = stand_ins[side], .line = game->line};
            entry->ratings[side] = 0;
        }
    }
    entry->game.white = draft_mention(&reader->draft, &players[0]);
    entry->game.black = draft_mention(&reader->draft, &players[1]);
}

/* A broadcast's Event may name only the game: "Round 1: White - Black". */
static const char *event_name(const struct pgn_game *game)
{
    const char *name = game->tags[TAG_EVENT];
    bool names_game = text_starts_with(name, "Round ") && strstr(name, game->tags[TAG_WHITE]) &&
                      text_ends_with(name, game->tags[TAG_BLACK]);
    return names_game || is_unknown(name) ? game->tags[TAG_BROADCAST] : name;
}

/* ChessBase's words, which may have a remark after them: "tourn (rapid)". */
static enum event_system system_of(const struct pgn_game *game)
{
    const char *type = game->tags[TAG_EVENT_TYPE];
    enum event_system system = SYSTEM_UNSTATED;
    if (text_starts_with(type, "k.o."))
        return SYSTEM_KNOCKOUT;
    if (*type && system_parse(type, &system))
        return system;
    return is_unknown(game->tags[TAG_WHITE_TEAM]) ? SYSTEM_UNSTATED : SYSTEM_TEAM;
}

/* A date that is not whole gives at most a year. */
static struct scanned_date read_date(struct reader *reader, const struct pgn_game *game,
                                     enum pgn_tag tag)
{
    struct scanned_date date = date_scan(game->tags[tag]);
    if (date.written < 0 &&
        !date_witness(&reader->dates, game->tags[tag], "date", game->line, &date.written))
        date.written = NO_DAY;
    return date;
}

static bool is_overruled(const struct report_options *options, written_date date)
{
    return date > 0 && (date < options->start || (options->end != NO_DAY && date > options->end));
}

static void read_dates(struct reader *reader, const struct pgn_game *game, struct draft_game *entry)
{
    struct event_clues *clues = &entry->clues;
    const char *site = game->tags[TAG_SITE];
    struct scanned_date start = read_date(reader, game, TAG_EVENT_DATE);
    struct scanned_date date = read_date(reader, game, TAG_DATE);
    if (date.form != DATE_WHOLE && *game->tags[TAG_UTC_DATE])
        date = read_date(reader, game, TAG_UTC_DATE);
    bool by_post = reader->options->pgn_date_is_start ||
                   span_starts_with((struct span){site, strlen(site)}, "ICCF");
    entry->game.date = read_date(reader, game, TAG_END_DATE).written;
    if (entry->game.date == NO_DAY && !by_post && !is_overruled(reader->options, date.written))
        entry->game.date = date.written;
    clues->start = start.written;
    if (clues->start != NO_DAY)
        return;
    clues->date = date.written;
    clues->date_is_start = by_post && date.written != NO_DAY;
    if (clues->date != NO_DAY)
        return;
    clues->year = (int16_t)(start.year != 0 ? start.year : date.year);
    if (clues->year != 0 && !is_unknown(site) && !strstr(site, "://"))
        clues->site = draft_text(&reader->draft, site);
}

static void read_game(void *context, const struct pgn_game *game)
{
    struct reader *reader = context;
    const char *white = game->tags[TAG_WHITE];
    const char *black = game->tags[TAG_BLACK];
    if (is_unknown(white) || is_unknown(black) ||
        (text_equal(white, "NN") && text_equal(black, "NN"))) {
        occurs(&reader->unknown_players, game->line);
        return;
    }
    enum result result;
    if (!read_result(reader, game, &result))
        return;
    struct draft_game entry = {
        .clues = {.name = draft_text(&reader->draft, event_name(game)),
                  .system = (uint8_t)system_of(game)},
        .game = {.line = game->line, .result = (uint8_t)result, .terms = pgn_terms(game)}};
    read_players(reader, game, &entry);
    draft_round(game->tags[TAG_ROUND], &entry.game);
    read_dates(reader, game, &entry);
    draft_add(&reader->draft, &entry);
}

void pgn_read(struct lines *lines, const struct report_options *options, struct report *report)
{
    struct reader reader = {.lines = lines,
                            .options = options,
                            .dates = {.lines = lines, .stated = options->dialect.date_order}};
    draft_start(&reader.draft, lines, options, report);
    pgn_games_read(lines, read_game, &reader);
    if (reader.unknown_players.count > 0)
        REMARK(lines, reader.unknown_players.first_line,
               "passed over %zu game%s with an unknown player", reader.unknown_players.count,
               plural(reader.unknown_players.count));
    if (reader.two_results.count > 0)
        REMARK(lines, reader.two_results.first_line,
               "in %zu game%s the moves end with another result than the Result tag's; the tag is "
               "used",
               reader.two_results.count, plural(reader.two_results.count));
    if (reader.one_name.count > 0)
        REMARK(
            lines, reader.one_name.first_line,
            "in %zu game%s a player is paired with themselves, under two ratings; stand-ins take "
            "both sides, so correct the names if the result should count",
            reader.one_name.count, plural(reader.one_name.count));
    enum date_order order;
    if (!lines->stopped && date_order_settle(&reader.dates, &order))
        draft_finish(&reader.draft, order);
}
