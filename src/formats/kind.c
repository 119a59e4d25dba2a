#include "formats/kind.h"

#include <string.h>

#include "formats/text/field.h"

size_t pgn_tag_name_length(struct span text)
{
    if (text.size == 0 || text.bytes[0] != '[')
        return 0;
    const char *name = skip_blanks(text.bytes + 1);
    const char *end = name;
    while (is_letter(*end) || is_digit(*end) || *end == '_')
        end++;
    return *skip_blanks(end) == '"' ? (size_t)(end - name) : 0;
}

static bool has_delimiter(struct span line)
{
    return strcspn(line.bytes, ",;\t\r\n") < line.size;
}

bool is_fide_header(struct span line)
{
    line = span_trim(line);
    if (has_delimiter(line) || !(span_starts_with(line, "id") || span_starts_with(line, "code")))
        return false;
    for (size_t at = 0; at < line.size; at++)
        if (span_starts_with(span_cut(line, at, line.size), " name  "))
            return true;
    return false;
}

static bool is_trf_player(struct span line)
{
    return span_starts_with(line, "001 ") && line.size > 14 && line.bytes[8] == ' ' &&
           span_number(span_trim(span_cut(line, 4, 8))) >= 0;
}

static enum file_kind kind_of_first_line(struct span line)
{
    if (line.bytes[0] == '<')
        return KIND_MARKUP;
    if (span_starts_with(line, "012 ") || (line.size == 3 && span_starts_with(line, "012")))
        return KIND_TRF;
    return KIND_SHEET;
}

enum file_kind file_kind_of(const struct lines *lines)
{
    struct lines preview = lines_preview(lines);
    enum file_kind kind = KIND_SHEET;
    bool first = true;
    struct span line;
    while (kind == KIND_SHEET && lines_next(&preview, &line)) {
        struct span trimmed = span_trim(line);
        if (trimmed.size == 0 || span_starts_with(line, "###"))
            continue;
        if (is_trf_player(line))
            kind = KIND_TRF;
        else if (pgn_tag_name_length(trimmed) > 0)
            kind = KIND_PGN;
        else if (is_fide_header(line))
            kind = KIND_FIDE_LIST;
        else if (first)
            kind = kind_of_first_line(trimmed);
        first = false;
    }
    return kind;
}

bool refuse_as_report(struct lines *lines)
{
    return FATAL(lines, 0,
                 "this is a report of games, not a list of players; load it with `ratebook "
                 "import`");
}

bool refuse_as_roster(struct lines *lines)
{
    return FATAL(lines, 0,
                 "this is a list of players, not a report of games; load it with `ratebook players "
                 "import`, `ratebook takeover` or `ratebook outside import`");
}

bool refuse_as_markup(struct lines *lines)
{
    return FATAL(lines, 0,
                 "this is XML or a web page, which is not read; for a FIDE list download the text "
                 "(TXT) form, for a workbook save the sheet as CSV, and for an event ask for its "
                 "TRF");
}
