/* LibreOffice's workbooks (OpenDocument). Cells and rows say how often they repeat, and empty ones
 * do so by the million. */
#include <string.h>

#include "base/map.h"
#include "formats/limits.h"
#include "formats/sheets/sources.h"
#include "formats/text/archive.h"
#include "formats/text/xml.h"

struct ods {
    struct held_book *book;
    const char *style; /* being defined */
    struct map hidden_styles;
    uint32_t line;
    size_t row_times;
    size_t column;
    size_t cell_times;
    int cell_depth;    /* of the cell in hand, or 0 */
    const char *value; /* what its attributes say, or NULL */
    bool is_number;
    bool has_formula;
};

static size_t times_of(const struct xml *xml, const char *attribute)
{
    struct span text = xml_attribute(xml, attribute);
    int32_t times = span_number(text);
    return text.size == 0 ? 1 : times < 0 ? INT32_MAX : (size_t)MAX(times, 1);
}

static void open_cell(struct xml *xml)
{
    struct ods *ods = xml->context;
    struct span number = xml_attribute(xml, "value");
    struct span date = span_cut(xml_attribute(xml, "date-value"), 0, strlen("YYYY-MM-DD"));
    struct span truth = xml_attribute(xml, "boolean-value");
    ods->cell_depth = xml->depth;
    ods->cell_times = times_of(xml, "number-columns-repeated");
    ods->is_number = number.size > 0;
    ods->has_formula =
        xml_attribute(xml, "formula").size > 0 && xml_attribute(xml, "value-type").size == 0;
    ods->value = NULL;
    if (date.size > 0)
        ods->value = held_text(ods->book, date);
    else if (truth.size > 0)
        ods->value = span_is(truth, "true") ? "TRUE" : "FALSE";
    else if (ods->is_number)
        ods->value = held_number(ods->book, number, 0);
    xml->text.size = 0;
}

/* What is shown holds an ID's leading zeros, and the error of a formula. */
static void close_cell(struct xml *xml)
{
    struct ods *ods = xml->context;
    struct span shown = span_trim((struct span){xml->text.bytes, xml->text.size});
    const char *text = ods->value;
    bool padded = ods->is_number && shown.size > 1 && *shown.bytes == '0' &&
                  span_number(shown) >= 0 && span_number(shown) == span_number(span_of(text));
    bool error = shown.size > 1 && *shown.bytes == '#' && shown.bytes[1] != '#';
    if (!text || padded || error)
        text = held_text(ods->book, shown);
    if (*text == '\0' && ods->has_formula && shown.size == 0 && xml->text.size == 0)
        text = NO_VALUE_SAVED;
    for (size_t i = 0; *text && i < ods->cell_times && !xml->lines->stopped; i++)
        held_put(ods->book, ods->line, ods->column + i, text);
    ods->column = MIN(ods->column + ods->cell_times, MAX_COLUMNS);
    ods->cell_depth = 0;
}

/* Only a cell's own paragraphs are its text: those of a comment or a drawing lie deeper. */
static void open_in_cell(struct xml *xml, const char *name)
{
    struct ods *ods = xml->context;
    if (xml->depth == ods->cell_depth + 1)
        xml->keeping = text_equal(name, "p");
    if (xml->keeping && !text_equal(name, "span") && !text_equal(name, "a"))
        buffer_add_text(&xml->text, " ");
}

static void open_element(struct xml *xml, const char *name)
{
    struct ods *ods = xml->context;
    if (ods->cell_depth != 0) {
        open_in_cell(xml, name);
    } else if (text_equal(name, "table-cell") || text_equal(name, "covered-table-cell")) {
        open_cell(xml);
    } else if (text_equal(name, "table-row")) {
        ods->row_times = times_of(xml, "number-rows-repeated");
        ods->column = 0;
    } else if (text_equal(name, "table")) {
        const char *style = xml_attribute_text(xml, "style-name");
        held_add_sheet(ods->book, xml_attribute_text(xml, "name"),
                       map_get(&ods->hidden_styles, style, strlen(style)) != 0);
        ods->line = 1;
    } else if (text_equal(name, "style")) {
        ods->style = xml_attribute_text(xml, "name");
    } else if (text_equal(name, "table-properties") &&
               span_is(xml_attribute(xml, "display"), "false")) {
        *map_at(&ods->hidden_styles, ods->style, strlen(ods->style)) = 1;
    }
}

static void close_element(struct xml *xml, const char *name)
{
    struct ods *ods = xml->context;
    if (xml->depth == ods->cell_depth) {
        close_cell(xml);
    } else if (ods->cell_depth != 0) {
        xml->keeping &= xml->depth > ods->cell_depth + 1;
    } else if (text_equal(name, "table-row")) {
        held_end_row(ods->book, ods->line, ods->row_times);
        ods->line = (uint32_t)MIN(ods->line + ods->row_times, MAX_SHEET_ROWS + 1);
    }
}

void ods_read(struct held_book *book)
{
    struct lines *lines = book->lines;
    struct ods ods = {
        .book = book, .style = "", .hidden_styles = {.arena = lines->scratch}, .row_times = 1};
    xml_read(
        &(struct xml){
            .lines = lines, .open = open_element, .close = close_element, .context = &ods},
        archive_input(lines->workbook, "content.xml"));
}
