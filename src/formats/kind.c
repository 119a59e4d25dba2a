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
    bool named = false;
    bool flagged = false;
    for (; line.size > 0; line = span_cut(line, 1, line.size)) {
        named |= span_starts_with(line, " name  ");
        flagged |= span_starts_with(line, "flag") || span_starts_with(line, "b-day");
    }
    return named && flagged;
}

static bool is_trf_player(struct span line)
{
    return span_starts_with(line, "001 ") && line.size > 14 && line.bytes[8] == ' ' &&
           span_number(span_trim(span_cut(line, 4, 8))) >= 0;
}

static enum file_kind kind_of_first_line(struct span line)
{
    if (span_starts_with(line, "012 ") || (line.size == 3 && span_starts_with(line, "012")))
        return KIND_TRF;
    return KIND_SHEET;
}

static bool is_markup(const struct lines *lines)
{
    const char *start = lines->bytes + (text_starts_with(lines->bytes, "\xef\xbb\xbf") ? 3 : 0);
    start += strspn(start, " \t\r\n");
    return start[0] == '<' && (is_letter(start[1]) || start[1] == '!' || start[1] == '?');
}

bool is_web_page(const struct lines *lines)
{
    static const char *const tags[] = {"<html", "<body", "<tr", "<pre", "<!doctype html"};
    for (size_t i = 0; is_markup(lines) && i < COUNT_OF(tags); i++)
        if (field_mentions(lines->bytes, tags[i]))
            return true;
    return false;
}

enum file_kind file_kind_of(const struct lines *lines)
{
    if (is_markup(lines))
        return field_mentions(lines->bytes, "<playerslist") ? KIND_FIDE_XML
               : is_web_page(lines)                         ? KIND_SHEET
                                                            : KIND_OTHER_XML;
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
    return FATAL(lines, 0, "this is a report of games, not a list of players") ||
           OFFER(lines->reading->err, WAY_IMPORT, NULL, "load it");
}

bool refuse_as_roster(struct lines *lines)
{
    struct error *err = lines->reading->err;
    return FATAL(lines, 0, "this is a list of players, not a report of games") ||
           OFFER(err, WAY_IMPORT_PLAYERS, NULL, "add its players") ||
           OFFER(err, WAY_TAKEOVER, NULL, "take it over") ||
           OFFER(err, WAY_IMPORT_OUTSIDE, NULL, "keep its ratings as outside ones");
}

bool refuse_as_xml(struct lines *lines)
{
    return FATAL(lines, 0,
                 "this is XML, but neither FIDE's list nor a web page; for a workbook save it as "
                 ".xlsx or .ods, and for an event ask for its TRF");
}
