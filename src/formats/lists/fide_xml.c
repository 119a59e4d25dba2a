/* FIDE's rating lists as XML. */
#include "formats/limits.h"
#include "formats/lists/fide_fields.h"
#include "formats/text/field.h"
#include "formats/text/xml.h"

static const char *const elements[FIELD_COUNT] = {
    [ID] = "fideid",
    [NAME] = "name",
    [FEDERATION] = "country",
    [SEX] = "sex",
    [TITLE] = "title",
    [WOMENS_TITLE] = "w_title",
    [BIRTH] = "birthday",
    [FLAG] = "flag",
    [RATING] = "rating",
    [RAPID_RATING] = "rapid_rating",
    [BLITZ_RATING] = "blitz_rating",
    [K] = "k",
    [RAPID_K] = "rapid_k",
    [BLITZ_K] = "blitz_k",
};

enum {
    PLAYER_DEPTH = 2
};

struct reader {
    struct fide_list list;
    uint32_t line;
    bool has[FIELD_COUNT];
    /* The player's fields lie one after another in the XML's text. */
    size_t starts[FIELD_COUNT];
    size_t sizes[FIELD_COUNT];
    int field; /* being read, or -1 */
};

/* The older lists have the ID as an attribute. */
static void open_player(struct xml *xml)
{
    struct reader *reader = xml->context;
    struct span id = xml_attribute(xml, "FIDEID");
    memset(reader->starts, 0, sizeof reader->starts);
    memset(reader->sizes, 0, sizeof reader->sizes);
    reader->line = xml_line(xml);
    reader->sizes[ID] = id.size;
    xml->text.size = 0;
    buffer_add(&xml->text, id.bytes, id.size);
}

static void open_element(struct xml *xml, const char *name)
{
    struct reader *reader = xml->context;
    if (xml->depth == PLAYER_DEPTH)
        open_player(xml);
    reader->field = xml->depth == PLAYER_DEPTH + 1 ? text_index(name, elements, FIELD_COUNT) : -1;
    xml->keeping = reader->field >= 0;
    if (xml->keeping) {
        reader->starts[reader->field] = xml->text.size;
        reader->sizes[reader->field] = 0;
        reader->has[reader->field] = true;
    }
}

static void close_element(struct xml *xml, const char *name)
{
    struct reader *reader = xml->context;
    if (xml->keeping)
        reader->sizes[reader->field] = xml->text.size - reader->starts[reader->field];
    xml->keeping = false;
    if (xml->depth != PLAYER_DEPTH || !text_equal(name, "player"))
        return;
    struct span fields[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++)
        fields[i] = span_trim((struct span){xml->text.bytes + reader->starts[i], reader->sizes[i]});
    if (fields[NAME].size > MAX_FIELD_BYTES ||
        !fide_give(&reader->list, fields, reader->has, reader->line))
        (void)FAULT(
            xml->lines, reader->line,
            "the player's ID, name, rating or K can't be read; correct or delete the entry, "
            "or download the list again");
}

void fide_xml_read(struct roster_sink *sink)
{
    struct reader reader = {.list.sink = sink};
    if (!lines_decode_declared(sink->lines, "encoding="))
        return;
    struct input input = lines_rest(sink->lines);
    xml_read(
        &(struct xml){
            .lines = sink->lines, .open = open_element, .close = close_element, .context = &reader},
        &input);
    fide_finish(&reader.list);
}
