#include "formats/reports/pgn_games.h"

#include <string.h>

#include "formats/kind.h"
#include "formats/limits.h"

#define TAG(name, tag)              \
    {                               \
        name, sizeof(name) - 1, tag \
    }

static const struct {
    const char *name;
    size_t length;
    enum pgn_tag tag;
} tag_names[] = {
    TAG("Event", TAG_EVENT),
    TAG("Site", TAG_SITE),
    TAG("Date", TAG_DATE),
    TAG("Round", TAG_ROUND),
    TAG("White", TAG_WHITE),
    TAG("Black", TAG_BLACK),
    TAG("Result", TAG_RESULT),
    TAG("WhiteElo", TAG_WHITE_ELO),
    TAG("BlackElo", TAG_BLACK_ELO),
    TAG("WhiteFideId", TAG_WHITE_FIDE_ID),
    TAG("BlackFideId", TAG_BLACK_FIDE_ID),
    TAG("WhiteTitle", TAG_WHITE_TITLE),
    TAG("BlackTitle", TAG_BLACK_TITLE),
    TAG("WhiteTeam", TAG_WHITE_TEAM),
    TAG("EventDate", TAG_EVENT_DATE),
    TAG("EventType", TAG_EVENT_TYPE),
    TAG("UTCDate", TAG_UTC_DATE),
    TAG("TimeControl", TAG_TIME_CONTROL),
    TAG("WhiteTimeControl", TAG_WHITE_TIME_CONTROL),
    TAG("BlackTimeControl", TAG_BLACK_TIME_CONTROL),
    TAG("Variant", TAG_VARIANT),
    TAG("FEN", TAG_FEN),
    TAG("Rated", TAG_RATED),
    TAG("Termination", TAG_TERMINATION),
    TAG("BroadcastName", TAG_BROADCAST),
    TAG("EndDate", TAG_END_DATE),
    TAG("FinishDate", TAG_END_DATE),
    TAG("GameEndDate", TAG_END_DATE),
    TAG("DateFinished", TAG_END_DATE),
    TAG("ResultDate", TAG_END_DATE),
};

struct scanner {
    struct lines *lines;
    void (*visit)(void *context, const struct pgn_game *game);
    void *context;

    struct pgn_game game; /* its line is 0 between games */
    struct buffer values;
    size_t starts[TAG_COUNT];  /* in `values`, plus 1; 0 for a tag not yet seen */
    size_t name_of[TAG_COUNT]; /* in tag_names, for each tag seen */
    size_t last_name;
    bool in_moves;
    uint32_t comment_line; /* where the open comment began, or 0 */
    bool comment_has_player;
    struct buffer unescaped;
};

static void end_game(struct scanner *scanner)
{
    struct pgn_game *game = &scanner->game;
    for (size_t tag = 0; tag < TAG_COUNT; tag++)
        game->tags[tag] =
            scanner->starts[tag] ? scanner->values.bytes + scanner->starts[tag] - 1 : "";
    if (game->line != 0)
        scanner->visit(scanner->context, game);
    memset(scanner->starts, 0, sizeof scanner->starts);
    game->line = 0;
    game->ending = "";
    game->has_moves = false;
    scanner->values.size = 0;
    scanner->in_moves = false;
}

static size_t find_name(struct span name)
{
    size_t i = 0;
    while (i < COUNT_OF(tag_names) &&
           (tag_names[i].length != name.size || !span_starts_with(name, tag_names[i].name)))
        i++;
    return i;
}

/* A value may hold bare quotes and brackets, so it ends at the first `"]` that is followed by the
 * line's end or another tag; failing that, at the first. Sets `rest` to what follows. */
static bool find_value(struct span text, struct span *value, struct span *rest)
{
    bool found = false;
    const char *end = text.bytes + text.size;
    for (const char *at = text.bytes; (at = memchr(at, '"', (size_t)(end - at))); at++) {
        const char *next = skip_blanks(at + 1);
        if (next >= end || *next != ']')
            continue;
        next = skip_blanks(next + 1);
        bool last = next >= end || (*next == '[' && is_letter(next[1]));
        if (last || !found) {
            *value = (struct span){text.bytes, (size_t)(at - text.bytes)};
            *rest = span_cut(text, (size_t)(next - text.bytes), text.size);
        }
        found = true;
        if (last || at - text.bytes > MAX_FIELD_BYTES || is_digit(*next) || *next == '{')
            break;
    }
    return found;
}

static struct span unescape(struct buffer *buffer, struct span value)
{
    if (!memchr(value.bytes, '\\', value.size))
        return value;
    buffer->size = 0;
    for (size_t i = 0; i < value.size; i++) {
        i += value.bytes[i] == '\\' && i + 1 < value.size &&
             (value.bytes[i + 1] == '"' || value.bytes[i + 1] == '\\');
        buffer_add(buffer, value.bytes + i, 1);
    }
    return (struct span){buffer->bytes, buffer->size};
}

static void keep_value(struct scanner *scanner, size_t name, struct span value)
{
    struct lines *lines = scanner->lines;
    enum pgn_tag tag = tag_names[name].tag;
    if (value.size > MAX_FIELD_BYTES) {
        (void)FAULT(lines, lines->number,
                    "the %s tag is longer than the limit of %d bytes; shorten it",
                    tag_names[name].name, MAX_FIELD_BYTES);
        return;
    }
    if (tag == TAG_WHITE || tag == TAG_BLACK || tag == TAG_EVENT || tag == TAG_BROADCAST ||
        tag == TAG_RESULT)
        lines_check(lines, value);
    scanner->starts[tag] = scanner->values.size + 1;
    scanner->name_of[tag] = name;
    field_append(&scanner->values, unescape(&scanner->unescaped, value));
}

/* Where there are no moves, a tag that comes again begins the next game; but not straight after
 * itself, or while this game still lacks its players or its result. */
static bool is_stray_repeat(const struct scanner *scanner, size_t name)
{
    enum pgn_tag tag = tag_names[name].tag;
    bool opens = tag == TAG_EVENT || tag == TAG_SITE || tag == TAG_DATE || tag == TAG_ROUND ||
                 tag == TAG_WHITE || tag == TAG_BLACK;
    bool players = scanner->starts[TAG_WHITE] && scanner->starts[TAG_BLACK];
    return name == scanner->last_name || (!scanner->starts[TAG_RESULT] && !(players && opens));
}

static void pass_over_repeat(struct scanner *scanner, size_t name, struct span value)
{
    struct lines *lines = scanner->lines;
    enum pgn_tag tag = tag_names[name].tag;
    const char *first = scanner->values.bytes + scanner->starts[tag] - 1;
    if ((tag == TAG_WHITE || tag == TAG_BLACK || tag == TAG_RESULT) && !span_is(value, first))
        (void)FAULT(lines, lines->number, "the game has two %s tags that differ; delete one",
                    tag_names[name].name);
    else
        REMARK(lines, lines->number, "the game has a second %s tag; the first is used",
               tag_names[name].name);
}

/* Reads the tag that the text begins with, and returns what follows it. */
static struct span read_tag(struct scanner *scanner, struct span text, size_t name_length)
{
    struct lines *lines = scanner->lines;
    size_t name = find_name((struct span){skip_blanks(text.bytes + 1), name_length});
    bool wanted = name < COUNT_OF(tag_names);
    enum pgn_tag tag = wanted ? tag_names[name].tag : TAG_COUNT;
    bool again =
        !scanner->in_moves && wanted && scanner->starts[tag] && scanner->name_of[tag] == name;
    bool stray = again && is_stray_repeat(scanner, name);
    scanner->last_name = name;
    if (scanner->in_moves || (again && !stray))
        end_game(scanner);
    if (scanner->game.line == 0)
        scanner->game.line = lines->number;
    struct span value = {"", 0};
    struct span rest = span_cut(text, text.size, text.size);
    bool closed =
        find_value(span_cut(text, strcspn(text.bytes, "\"") + 1, text.size), &value, &rest);
    if (stray && closed)
        pass_over_repeat(scanner, name, value);
    else if (wanted && closed)
        keep_value(scanner, name, value);
    else if (wanted)
        (void)FAULT(lines, lines->number,
                    "the %s tag does not end with \"]; correct it, or check that the file is whole",
                    tag_names[name].name);
    return rest;
}

/* Moves are not read; but their last word may be the result. */
static void pass_moves(struct scanner *scanner, struct span moves)
{
    static const char *const endings[] = {"1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2"};
    moves = span_trim(moves);
    if (moves.size == 0)
        return;
    scanner->in_moves = true;
    scanner->game.ending = "";
    for (size_t i = 1; i < moves.size && !scanner->game.has_moves; i++)
        scanner->game.has_moves = is_letter(moves.bytes[i - 1]) && is_digit(moves.bytes[i]);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t length = strlen(endings[i]);
        if (moves.size >= length &&
            memcmp(moves.bytes + moves.size - length, endings[i], length) == 0)
            scanner->game.ending = endings[i];
    }
}

static void refuse_comment(struct scanner *scanner)
{
    (void)FAULT(scanner->lines, scanner->comment_line,
                "the comment that opens here with { is not closed, and would hide what follows; "
                "add the }");
}

/* A comment may quote tags. But if it holds a player's tag and then another comment's opening, it
 * has swallowed a game. Returns what follows it. */
static struct span pass_comment(struct scanner *scanner, struct span text)
{
    const char *end = memchr(text.bytes, '}', text.size);
    size_t size = end ? (size_t)(end - text.bytes) : text.size;
    scanner->comment_has_player |= span_starts_with(text, "[White \"");
    if (scanner->comment_has_player && memchr(text.bytes, '{', size)) {
        refuse_comment(scanner);
        scanner->comment_has_player = false;
    }
    if (end)
        scanner->comment_line = 0;
    return span_cut(text, size + 1, text.size);
}

static void read_line(struct scanner *scanner, struct span text)
{
    if (scanner->comment_line == 0 && text.size > 0 && text.bytes[0] == '%')
        return;
    while (text.size > 0) {
        if (scanner->comment_line != 0) {
            text = pass_comment(scanner, text);
            continue;
        }
        size_t plain = text.bytes[0] == '[' ? 0 : strcspn(text.bytes, "[{;\r\n");
        pass_moves(scanner, span_cut(text, 0, plain));
        text = span_cut(text, plain, text.size);
        if (text.size == 0 || text.bytes[0] == ';')
            return;
        if (text.bytes[0] == '{') {
            scanner->comment_line = scanner->lines->number;
            scanner->comment_has_player = false;
        }
        size_t name_length = pgn_tag_name_length(text);
        text =
            name_length > 0 ? read_tag(scanner, text, name_length) : span_cut(text, 1, text.size);
    }
}

void pgn_games_read(struct lines *lines, void (*visit)(void *context, const struct pgn_game *game),
                    void *context)
{
    struct scanner scanner = {.lines = lines,
                              .visit = visit,
                              .context = context,
                              .game.ending = "",
                              .values = {.arena = lines->scratch},
                              .unescaped = {.arena = lines->scratch}};
    struct span line;
    while (lines_next(lines, &line))
        read_line(&scanner, line);
    if (lines->stopped)
        return;
    if (scanner.comment_line != 0)
        refuse_comment(&scanner);
    end_game(&scanner);
}
