#include "formats/reports/trf_write.h"

#include <string.h>

#include "formats/limits.h"
#include "formats/reports/trf.h"
#include "formats/text/writing.h"

enum {
    NAME_WIDTH = 33,
    TEAM_WIDTH = 32,
    ID_WIDTH = 11,
    BEFORE_ROUNDS = 89, /* columns */
    MOST_HALF_POINTS_SHOWN = 199,
};

struct writer {
    FILE *out;
    const struct report *report;
    const struct report_event *event;
    struct trf_style style;
    struct reading *reading;
    struct buffer line;
    size_t rounds;
    const struct report_game **games; /* by entrant, then round */
    size_t *half_points;              /* by entrant */
};

static bool has_nationals(const struct writer *w)
{
    return w->style.federation && !w->style.book_ids;
}

/* The figure of a 001 record. Without national records it is the only one that the file can hold.
 */
static int32_t main_rating(const struct writer *w, const struct report_entrant *entrant)
{
    if (has_nationals(w) || !entrant->national_rating)
        return entrant->rating;
    return w->style.book_ids || !entrant->rating ? entrant->national_rating : entrant->rating;
}

static void seat(struct writer *w, const struct report_game *game, bool white)
{
    size_t entrant = (white ? game->white : game->black) - 1;
    w->games[entrant * w->rounds + game->round - 1] = game;
    w->half_points[entrant] += (size_t)result_half_points(game->result, white);
}

static void write_record(struct writer *w, const char *code, const char *text)
{
    buffer_format(&w->line, "%s %s", code, text_printable(w->line.arena, text, false));
    write_line(w->out, &w->line);
}

/* YYYY/MM/DD, or "" for NO_DAY. */
static struct day_text trf_date(day when)
{
    struct day_text date = day_text(when);
    if (when != NO_DAY)
        date.text[4] = date.text[7] = '/';
    return date;
}

/* A round has one date, so the games keep theirs only if those of each round agree. */
static void write_round_dates(struct writer *w)
{
    day *dates = NEW_ARRAY(w->reading->arena, day, w->rounds + 1);
    bool dated = false;
    bool agree = true;
    for (size_t i = 0; i < w->event->game_count; i++) {
        const struct report_game *game = &w->event->games[i];
        if (game->date == NO_DAY)
            continue;
        agree &= dates[game->round] == NO_DAY || dates[game->round] == game->date;
        dates[game->round] = game->date;
        dated = true;
    }
    if (!agree)
        note(w->reading->notes,
             "a TRF has one date for each round, so the games' own are left out");
    if (!dated || !agree)
        return;
    write_left(&w->line, "132", BEFORE_ROUNDS);
    for (size_t round = 1; round <= w->rounds; round++)
        write_right(&w->line, dates[round] ? trf_date(dates[round]).text + 2 : "", 10);
    write_line(w->out, &w->line);
}

/* A deputy arbiter's note has a line for each. */
static void write_notes(struct writer *w)
{
    const char *const *notes = w->event->notes;
    for (size_t i = 0; i < NOTE_COUNT; i++) {
        const char *text = notes ? notes[i] : NULL;
        if (i == NOTE_FEDERATION)
            text = text_or(text, w->style.federation);
        if (i == NOTE_RANKING && !has_nationals(w))
            continue;
        if (i == NOTE_RANKING) {
            const char *last_word = text ? strrchr(text, ' ') : NULL;
            text = arena_format(w->line.arena, "%s %s", w->style.federation,
                                last_word ? last_word + 1 : text_or(text, "OTHER"));
        }
        for (size_t size; text && *text; text += size + (text[size] != '\0')) {
            size = strcspn(text, "\n");
            write_record(w, trf_note_codes[i], arena_copy(w->line.arena, text, size));
        }
    }
}

static void write_teams(struct writer *w)
{
    const struct report_entrant *entrants = w->event->entrants;
    bool *written = NEW_ARRAY(w->reading->arena, bool, w->event->entrant_count);
    for (size_t i = 0; i < w->event->entrant_count; i++) {
        if (written[i] || !entrants[i].team)
            continue;
        buffer_add_text(&w->line, "013 ");
        write_left(&w->line, entrants[i].team, TEAM_WIDTH);
        for (size_t member = i; member < w->event->entrant_count; member++) {
            if (!text_equal(entrants[member].team, entrants[i].team))
                continue;
            buffer_format(&w->line, "%4zu ", member + 1);
            written[member] = true;
        }
        write_line(w->out, &w->line);
    }
}

static void write_header(struct writer *w)
{
    static const char *const types[SYSTEM_COUNT] = {
        [SYSTEM_SWISS] = "Individual: Swiss-System",
        [SYSTEM_ROUND_ROBIN] = "Individual: Round-Robin",
    };
    const struct report_event *event = w->event;
    int64_t rated = 0;
    for (size_t i = 0; i < event->entrant_count; i++)
        rated += main_rating(w, &event->entrants[i]) > 0;
    write_record(w, "012", event->name);
    write_record(w, "042", trf_date(event->start).text);
    write_record(w, "052", trf_date(event->end).text);
    write_record(w, "062", number_text((int64_t)event->entrant_count, 0).text);
    write_record(w, "072", number_text(rated, 0).text);
    if (event->system != SYSTEM_UNSTATED)
        write_record(w, "092", text_or(types[event->system], system_names[event->system]));
    write_notes(w);
    write_round_dates(w);
}

/* Columns 1 to 68, which a national record shares with a player's. */
static void write_identity(struct writer *w, const char *code, size_t entrant, bool book_id)
{
    const struct person *person = &w->report->people[w->event->entrants[entrant].person];
    int32_t rating = text_equal(code, "001") ? main_rating(w, &w->event->entrants[entrant])
                                             : w->event->entrants[entrant].national_rating;
    struct buffer *line = &w->line;
    buffer_format(line, "%s %4zu %c", code, entrant + 1,
                  person->sex == 'f' ? 'w'
                  : person->sex      ? 'm'
                                     : ' ');
    write_right(line, person->title, 3);
    buffer_add_text(line, " ");
    write_left(line, person->name, NAME_WIDTH);
    write_right(line, rating > 0 && rating <= HIGHEST_RATING ? number_text(rating, 0).text : "", 5);
    buffer_add_text(line, " ");
    write_left(line, person->federation, 3);
    if (book_id)
        write_right(line, fits_width(person->id, ID_WIDTH) ? person->id : "", ID_WIDTH + 1);
    else
        write_right(line, person->fide_id ? number_text(person->fide_id, 0).text : "",
                    ID_WIDTH + 1);
}

static void write_round(struct writer *w, size_t entrant, const struct report_game *game)
{
    if (!game || game->black == 0) {
        bool allocated = game && game->terms.traits & TRAIT_ALLOCATED_BYE;
        buffer_format(&w->line, "  0000 - %c",
                      !game                             ? 'Z'
                      : game->result == RESULT_HALF_BYE ? 'H'
                      : allocated                       ? 'U'
                                                        : 'F');
        return;
    }
    bool white = game->white == entrant + 1;
    char code = trf_result_codes[game->result][!white];
    if (result_is_played(game->result) && game->result < RESULT_HALF_TO_WHITE &&
        terms_exclude(game->terms))
        code = "ldw"[result_half_points(game->result, white)];
    buffer_format(&w->line, "  %4u %c %c", white ? game->black : game->white,
                  game->terms.traits & TRAIT_COLOURS_UNKNOWN ? '-'
                  : white                                    ? 'w'
                                                             : 'b',
                  is_letter(code) ? code - 'a' + 'A' : code);
}

/* Players with equal points are ranked by start number. */
static size_t *rank_entrants(const struct writer *w)
{
    size_t most = 2 * w->rounds;
    size_t *ahead = NEW_ARRAY(w->reading->arena, size_t, most + 2);
    size_t *ranks = NEW_ARRAY(w->reading->arena, size_t, w->event->entrant_count);
    for (size_t i = 0; i < w->event->entrant_count; i++)
        ahead[most - w->half_points[i] + 1]++;
    for (size_t lost = 1; lost <= most; lost++)
        ahead[lost] += ahead[lost - 1];
    for (size_t i = 0; i < w->event->entrant_count; i++)
        ranks[i] = ++ahead[most - w->half_points[i]];
    return ranks;
}

static void write_player(struct writer *w, size_t entrant, size_t rank)
{
    const struct person *person = &w->report->people[w->event->entrants[entrant].person];
    size_t half_points = w->half_points[entrant];
    if (!fits_width(person->name, NAME_WIDTH))
        note(w->reading->notes, "the name %s is cut to a TRF's %d columns", person->name,
             NAME_WIDTH);
    if ((w->style.book_ids || w->style.federation) && !fits_width(person->id, ID_WIDTH))
        note(w->reading->notes, "the ID %s is over a TRF's %d columns, and is left out", person->id,
             ID_WIDTH);
    write_identity(w, "001", entrant, w->style.book_ids);
    buffer_add_text(&w->line, " ");
    write_left(&w->line, person->birth_year ? number_text(person->birth_year, 0).text : "", 10);
    write_right(
        &w->line,
        half_points <= MOST_HALF_POINTS_SHOWN ? number_text((int64_t)half_points * 5, 1).text : "",
        5);
    buffer_format(&w->line, " %4zu", rank);
    for (size_t round = 0; round < w->rounds; round++)
        write_round(w, entrant, w->games[entrant * w->rounds + round]);
    write_line(w->out, &w->line);
}

bool trf_write(FILE *out, const struct report *report, struct trf_style style,
               struct reading *reading)
{
    const struct report_event *event = report->events;
    struct writer w = {out, report, event, style, reading, .line.arena = reading->arena};
    for (size_t i = 0; i < event->game_count; i++)
        w.rounds = MAX(w.rounds, event->games[i].round);
    if (event->entrant_count > MAX_TRF_PLAYERS || w.rounds > MAX_TRF_ROUNDS)
        return FAIL(reading->err, "%s is past a TRF's limit of %d players and %d rounds",
                    event->name, MAX_TRF_PLAYERS, MAX_TRF_ROUNDS) ||
               OFFER(reading->err, WAY_FORMAT, "csv", "write a sheet");
    w.games = NEW_ARRAY(reading->arena, const struct report_game *, event->entrant_count *w.rounds);
    w.half_points = NEW_ARRAY(reading->arena, size_t, event->entrant_count);
    for (size_t i = 0; i < event->game_count; i++) {
        seat(&w, &event->games[i], true);
        if (event->games[i].black != 0)
            seat(&w, &event->games[i], false);
    }
    write_header(&w);
    const size_t *ranks = rank_entrants(&w);
    for (size_t i = 0; i < event->entrant_count; i++)
        write_player(&w, i, ranks[i]);
    for (size_t i = 0; has_nationals(&w) && i < event->entrant_count; i++) {
        write_identity(&w, style.federation, i, true);
        write_line(out, &w.line);
    }
    write_teams(&w);
    return true;
}
