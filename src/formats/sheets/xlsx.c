/* Excel's workbooks (Office Open XML). */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "base/map.h"
#include "formats/limits.h"
#include "formats/sheets/sources.h"
#include "formats/text/archive.h"
#include "formats/text/xml.h"

/* How a number is shown. */
struct format {
    bool date;
    bool time;
    uint8_t digits; /* that it is padded to with zeros */
};

struct listed_sheet {
    const char *name;
    const char *relation;
    bool hidden;
};

struct xlsx {
    struct held_book *book;
    struct arena *arena;
    VECTOR(struct listed_sheet) sheets;
    bool from_1904;
    struct map part_numbers; /* by relation, from 1 */
    VECTOR(const char *) parts;
    const char *strings_part;
    const char *styles_part;
    VECTOR(const char *) strings;
    struct map format_numbers; /* the workbook's own formats by their IDs, from 1 */
    VECTOR(struct format) formats;
    VECTOR(struct format) styles;
    bool in_styles;
    bool in_phonetics;

    /* The cell in hand. */
    uint32_t line;
    size_t next_column;
    char type; /* 'n'umber, 's'hared string, 'b'oolean, 'd'ate or 't'ext */
    struct format format;
    bool has_formula;
};

static bool is(const char *name, const char *wanted)
{
    return *name == *wanted && strcmp(name, wanted) == 0;
}

static void open_in_workbook(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    struct span system = xml_attribute(xml, "date1904");
    xlsx->from_1904 |= is(name, "workbookPr") && (span_is(system, "1") || span_is(system, "true"));
    if (is(name, "sheet") && xlsx->sheets.count <= MAX_SHEETS)
        PUSH(xlsx->arena, &xlsx->sheets,
             (struct listed_sheet){xml_attribute_text(xml, "name"), xml_attribute_text(xml, "id"),
                                   strstr(xml_attribute_text(xml, "state"), "idden") != NULL});
}

static void open_in_relations(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    if (!is(name, "Relationship"))
        return;
    const char *type = xml_attribute_text(xml, "Type");
    const char *target = xml_attribute_text(xml, "Target");
    const char *part = *target == '/' ? target + 1 : arena_format(xlsx->arena, "xl/%s", target);
    if (text_ends_with(type, "/sharedStrings")) {
        xlsx->strings_part = part;
    } else if (text_ends_with(type, "/styles")) {
        xlsx->styles_part = part;
    } else if (text_ends_with(type, "/worksheet")) {
        const char *id = xml_attribute_text(xml, "Id");
        PUSH(xlsx->arena, &xlsx->parts, part);
        *map_at(&xlsx->part_numbers, id, strlen(id)) = (uint32_t)xlsx->parts.count;
    }
}

/* What is quoted, escaped or in square brackets says nothing of the number. */
static struct format format_of_code(const char *code)
{
    struct format format = {0};
    bool month_or_minute = false;
    if (strspn(code, "0") == strlen(code))
        format.digits = (uint8_t)MIN(strlen(code), UINT8_MAX);
    for (const char *at = code; *at && *at != ';'; at++) {
        const char *end = *at == '"' ? strchr(at + 1, '"') : *at == '[' ? strchr(at, ']') : NULL;
        if (end || (strchr("\\_*", *at) && at[1])) {
            format.time |= span_starts_with(span_of(at), "[h");
            at = end ? end : at + 1;
            continue;
        }
        format.date |= to_lower(*at) == 'd' || to_lower(*at) == 'y';
        format.time |= to_lower(*at) == 'h' || to_lower(*at) == 's';
        month_or_minute |= to_lower(*at) == 'm';
    }
    format.date |= month_or_minute && !format.time;
    return format;
}

/* The IDs of the built-in formats are fixed by ECMA-376, part 1, 18.8.30. */
static struct format format_with_id(const struct xlsx *xlsx, int32_t id)
{
    uint32_t own = map_get(&xlsx->format_numbers, &id, sizeof id);
    if (own != 0)
        return xlsx->formats.items[own - 1];
    return (struct format){.date = (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 36) ||
                                   (id >= 50 && id <= 58),
                           .time = (id >= 18 && id <= 21) || (id >= 45 && id <= 47)};
}

static void open_in_styles(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    int32_t id = span_number(xml_attribute(xml, "numFmtId"));
    if (xml->depth == 2) {
        xlsx->in_styles = is(name, "cellXfs");
    } else if (xml->depth == 3 && is(name, "numFmt")) {
        PUSH(xlsx->arena, &xlsx->formats, format_of_code(xml_attribute_text(xml, "formatCode")));
        *map_at(&xlsx->format_numbers, &id, sizeof id) = (uint32_t)xlsx->formats.count;
    } else if (xlsx->in_styles && is(name, "xf")) {
        PUSH(xlsx->arena, &xlsx->styles, format_with_id(xlsx, id));
    }
}

/* A string is the text of its `t` elements, but for those that tell how to say it. */
static void open_in_string(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    xlsx->in_phonetics |= is(name, "rPh");
    xml->keeping = is(name, "t") && !xlsx->in_phonetics;
}

/* Control characters are written as "_x000D_". */
static const char *take_string(struct xml *xml)
{
    struct xlsx *xlsx = xml->context;
    buffer_text(&xml->text);
    for (char *at = xml->text.bytes; (at = strstr(at, "_x00")); at++)
        if (strspn(at + 4, "01") > 0 && at[5] && at[6] == '_')
            memset(at, ' ', strlen("_x000D_"));
    const char *text = held_text(xlsx->book, (struct span){xml->text.bytes, xml->text.size});
    xml->text.size = 0;
    xlsx->in_phonetics = false;
    return text;
}

static void close_in_strings(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    xml->keeping = false;
    if (!is(name, "si"))
        return;
    const char *text = take_string(xml);
    PUSH(xlsx->arena, &xlsx->strings, text);
    if (xlsx->strings.count > MAX_WORKBOOK_CELLS)
        (void)FATAL(xml->lines, 0,
                    "there are more than the limit of %d texts; save the sheet as CSV",
                    MAX_WORKBOOK_CELLS);
}

/* Empty cells are left out, so each says where it is: "AB12". */
static void open_cell(struct xml *xml)
{
    struct xlsx *xlsx = xml->context;
    struct span reference = xml_attribute(xml, "r");
    size_t column = 0;
    for (size_t i = 0; i < MIN(reference.size, 4) && is_letter(reference.bytes[i]); i++)
        column = column * 26 + (size_t)(to_lower(reference.bytes[i]) - 'a' + 1);
    xlsx->next_column = column > 0 ? column : xlsx->next_column + 1;
    struct span type = xml_attribute(xml, "t");
    xlsx->type = (char)(type.size == 0 ? 'n' : type.size == 1 ? *type.bytes : 't');
    size_t style = (size_t)MAX(span_number(xml_attribute(xml, "s")), 0);
    xlsx->format = style < xlsx->styles.count ? xlsx->styles.items[style] : (struct format){0};
    xlsx->has_formula = false;
    xml->text.size = 0;
}

static void open_in_sheet(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    if (is(name, "c")) {
        open_cell(xml);
    } else if (is(name, "v")) {
        xml->keeping = true;
    } else if (is(name, "row")) {
        struct span number = xml_attribute(xml, "r");
        xlsx->line = number.size > 0 ? (uint32_t)span_number(number) : xlsx->line + 1;
        xlsx->next_column = 0;
    } else if (is(name, "dimension")) {
        /* "A1:F2000000" tells of too many rows before they are read. */
        const char *last = strchr(xml_attribute_text(xml, "ref"), ':');
        if (last)
            check_rows(xml->lines, strtoull(last + strcspn(last, "0123456789"), NULL, 10));
    } else if (is(name, "f")) {
        xlsx->has_formula = true;
    } else {
        open_in_string(xml, name);
    }
}

/* Day 1 is 1 January 1900, but Excel counts a 29 February in that year. */
static const char *date_or_time(const struct xlsx *xlsx, const char *number)
{
    enum {
        SECONDS_IN_DAY = 24 * 60 * 60,
        FIRST_OF_MARCH_1900 = 61
    };
    double serial = strtod(number, NULL);
    if (!(fabs(serial) < LAST_DAY))
        return number;
    int64_t seconds = llround(serial * SECONDS_IN_DAY);
    if (!xlsx->format.date)
        return arena_format(xlsx->arena, "%02d:%02d", (int)(seconds / 3600),
                            (int)(seconds / 60 % 60));
    day days = (day)floor((double)seconds / SECONDS_IN_DAY);
    day when = xlsx->from_1904
                   ? day_of(1904, 1, 1) + days
                   : day_of(1899, 12, 30) + days + (days >= 0 && days < FIRST_OF_MARCH_1900);
    return when >= day_of(1, 1, 1) && when <= LAST_DAY
               ? arena_text(xlsx->arena, day_text(when).text)
               : number;
}

static const char *cell_value(struct xml *xml)
{
    struct xlsx *xlsx = xml->context;
    struct span value = span_trim((struct span){xml->text.bytes, xml->text.size});
    if (value.size == 0)
        return xlsx->has_formula && xlsx->type == 'n' ? NO_VALUE_SAVED : "";
    if (xlsx->type == 's') {
        size_t index = (size_t)span_number(value);
        if (index < xlsx->strings.count)
            return xlsx->strings.items[index];
        (void)FATAL(xml->lines, xlsx->line,
                    "the workbook is damaged: a cell's text is missing; get a fresh copy");
        return "";
    }
    if (xlsx->type == 'b')
        return span_is(value, "0") ? "FALSE" : "TRUE";
    if (xlsx->type == 'd')
        return held_text(xlsx->book, span_cut(value, 0, strlen("YYYY-MM-DD")));
    if (xlsx->type != 'n')
        return take_string(xml);
    const char *number = held_number(xlsx->book, value, xlsx->format.digits);
    return xlsx->format.date || xlsx->format.time ? date_or_time(xlsx, number) : number;
}

static void close_in_sheet(struct xml *xml, const char *name)
{
    struct xlsx *xlsx = xml->context;
    xml->keeping = false;
    if (is(name, "c"))
        held_put(xlsx->book, xlsx->line, xlsx->next_column - 1, cell_value(xml));
    else if (is(name, "row"))
        held_end_row(xlsx->book, xlsx->line, 1);
}

typedef void element_handler(struct xml *xml, const char *name);

static void read_part(struct xlsx *xlsx, const char *part, element_handler *open,
                      element_handler *close)
{
    struct lines *lines = xlsx->book->lines;
    if (part && !lines->stopped)
        xml_read(&(struct xml){.lines = lines, .open = open, .close = close, .context = xlsx},
                 archive_input(lines->workbook, part));
}

void xlsx_read(struct held_book *book)
{
    struct arena *arena = book->lines->scratch;
    struct xlsx xlsx = {.book = book,
                        .arena = arena,
                        .part_numbers = {.arena = arena},
                        .format_numbers = {.arena = arena}};
    read_part(&xlsx, "xl/workbook.xml", open_in_workbook, NULL);
    read_part(&xlsx, "xl/_rels/workbook.xml.rels", open_in_relations, NULL);
    read_part(&xlsx, xlsx.styles_part, open_in_styles, NULL);
    if (xlsx.strings_part && archive_has(book->lines->workbook, xlsx.strings_part))
        read_part(&xlsx, xlsx.strings_part, open_in_string, close_in_strings);
    struct map read = {.arena = arena};
    for (size_t i = 0; i < xlsx.sheets.count; i++) {
        const struct listed_sheet *sheet = &xlsx.sheets.items[i];
        uint32_t number = map_get(&xlsx.part_numbers, sheet->relation, strlen(sheet->relation));
        const char *part = number != 0 ? xlsx.parts.items[number - 1] : NULL;
        if (!part || (*map_at(&read, part, strlen(part)))++ > 0)
            continue;
        held_add_sheet(book, sheet->name, sheet->hidden);
        xlsx.line = 0;
        read_part(&xlsx, part, open_in_sheet, close_in_sheet);
    }
}
