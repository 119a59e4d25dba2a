#include "formats/lists/roster_write.h"

#include "base/number.h"
#include "formats/text/field.h"
#include "formats/text/writing.h"

enum {
    FIDE_ID_WIDTH = 15,
    VEGA_NAME_WIDTH = 30, /* as its manual has them */
    VEGA_ID_WIDTH = 8,
};

static struct number_text or_blank(int64_t number)
{
    return number != 0 ? number_text(number, 0) : (struct number_text){""};
}

/* Leaves a blank before the next field. */
static void fide_field(struct buffer *line, const char *text, size_t width)
{
    write_left(line, text, width - 1);
    buffer_add_text(line, " ");
}

/* FIDE's list of one rating. The last two columns are ours, to say the first has book IDs. */
static void fide_header(struct buffer *line, day valid_from)
{
    static const char months[][4] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                     "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    struct date date = date_of(valid_from);
    buffer_format(line, "%-15s%-61sFed Sex Tit  WTit %-15sFOA %s%02d Gms K  B-day Flag %-12sTotal",
                  "ID Number", "Name", "OTit", months[date.month - 1], date.year % 100, "FIDE_ID");
}

static void fide_row(struct buffer *line, const struct listed_person *row)
{
    const struct person *person = &row->person;
    bool woman = person->sex == 'f';
    const char *title = text_or(person->title, "");
    fide_field(line, person->id, FIDE_ID_WIDTH);
    fide_field(line, person->name, 61);
    fide_field(line, person->federation, 4);
    fide_field(line, woman ? "F" : person->sex ? "M" : "", 4);
    fide_field(line, title, 5);
    fide_field(line, *title == 'W' ? title : "", 5);
    fide_field(line, "", 19); /* other titles, and those of the online arena */
    fide_field(line, or_blank(row->rating).text, 6);
    fide_field(line, number_text(MIN(row->period_games, 999), 0).text, 4);
    fide_field(line, or_blank(row->k < 100 ? row->k : 0).text, 3);
    fide_field(line, or_blank(person->birth_year).text, 6);
    fide_field(line, row->inactive ? (woman ? "wi" : "i") : (woman ? "w" : ""), 5);
    fide_field(line, or_blank(person->fide_id).text, 12);
    buffer_add_text(line, number_text(row->games, 0).text);
}

static void write_cells(struct buffer *line, const char *const *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(line, i > 0 ? ";" : "");
        write_cell(line, text_printable(line->arena, text_or(cells[i], ""), false), ";\"");
    }
}

#define WRITE_CELLS(line, ...)                       \
    write_cells(line, (const char *[]){__VA_ARGS__}, \
                sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *))

static void vega_header(struct buffer *line, day valid_from)
{
    (void)valid_from;
    buffer_add_text(line, "NAME;COUNTRY;BIRTHDAY;GENDER;TITLE;IDFIDE;ELOFIDE;IDNAT;ELONAT;KCOEFF");
}

static void vega_row(struct buffer *line, const struct listed_person *row)
{
    const struct person *person = &row->person;
    const char sex[] = {person->sex, '\0'};
    const char *name =
        arena_copy(line->arena, person->name, span_offset(span_of(person->name), VEGA_NAME_WIDTH));
    /* Vega's ddmmyyyy, and its own way to write no date. */
    const char *birth =
        person->birth_year ? arena_format(line->arena, "0000%04d", person->birth_year) : "00.00.00";
    WRITE_CELLS(line, name, person->federation, birth, sex, person->title,
                number_text(person->fide_id, 0).text, number_text(row->fide_rating, 0).text,
                person->id, number_text(row->rating, 0).text, number_text(row->k, 0).text);
}

static const char *vega_misfit(const struct person *person)
{
    if (!fits_width(person->id, VEGA_ID_WIDTH))
        return "an ID of over 8 characters, which is written whole and which Vega may cut";
    return fits_width(person->name, VEGA_NAME_WIDTH) ? NULL
                                                     : "a name that is cut at Vega's 30 characters";
}

static void iccf_row(struct buffer *line, const struct listed_person *row)
{
    const struct person *person = &row->person;
    WRITE_CELLS(line, person->id, person->federation, person->title, person->name,
                number_text(row->games, 0).text, number_text(row->rating, 0).text,
                or_blank(row->deviation).text, "");
}

const struct list_layout *list_layout_named(const char *name)
{
    static const struct list_layout layouts[] = {
        {"fide-txt", FIDE_ID_WIDTH - 1, fide_header, fide_row, NULL},
        {"vega", 0, vega_header, vega_row, vega_misfit},
        {"iccf", 0, NULL, iccf_row, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (text_equal(layouts[i].name, name))
            return &layouts[i];
    return NULL;
}
