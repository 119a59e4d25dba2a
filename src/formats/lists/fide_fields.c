#include "formats/lists/fide_fields.h"

#include "formats/limits.h"
#include "formats/text/field.h"

static int32_t figure_in(struct span field)
{
    return field.size == 0 ? 0 : span_number(field);
}

/* Details that can't be read are left out: nobody can mend FIDE's list but FIDE. */
static void read_person(bool ours, const struct span *fields, struct arena *arena,
                        struct person *person)
{
    person->name = fields[NAME].size > 0 ? field_text(arena, fields[NAME]) : NULL;
    person->id = ours ? field_text(arena, fields[ID]) : NULL;
    person_set_fide_id(person, field_text(arena, fields[person->id ? FIDE_ID : ID]));
    person_set_federation(person, arena, field_text(arena, fields[FEDERATION]));
    person_set_sex(person, field_text(arena, fields[SEX]));
    if (person->sex == 0 && memchr(fields[FLAG].bytes, 'w', fields[FLAG].size))
        person->sex = 'f';
    person_set_title(person, field_text(arena, fields[TITLE]));
    if (!person->title)
        person_set_title(person, field_text(arena, fields[WOMENS_TITLE]));
    person_set_birth(person, field_text(arena, fields[BIRTH]), DATE_ORDER_DMY);
}

bool fide_give(struct fide_list *list, const struct span fields[FIELD_COUNT],
               const bool has[FIELD_COUNT], uint32_t line)
{
    struct roster_sink *sink = list->sink;
    size_t pace = has[RATING + sink->options->pace] ? sink->options->pace : PACE_STANDARD;
    bool ours = has[FIDE_ID];
    struct roster_row row = {
        .person.line = line,
        .rating = figure_in(fields[RATING + pace]),
        .games = fields[TOTAL_GAMES].size > 0 ? span_number(fields[TOTAL_GAMES]) : NOT_GIVEN,
        .k = figure_in(fields[K + pace]),
        .half_points = NOT_GIVEN,
        .inactive = memchr(fields[FLAG].bytes, 'i', fields[FLAG].size) != NULL,
        .layout = ours ? LAYOUT_NATIONAL_LIST : LAYOUT_FIDE_LIST,
        .source = ours ? SOURCE_NATIONAL : SOURCE_FIDE,
        .date = list->month};
    read_person(ours, fields, roster_row_arena(sink), &row.person);
    if ((row.person.fide_id == 0 && !row.person.id) || row.rating < 0 ||
        row.rating > HIGHEST_RATING || row.k < 0 || row.games > MAX_PLAYER_GAMES)
        return false;
    if (text_empty(row.person.name))
        occurs(&list->nameless, line);
    else
        roster_give(sink, &row);
    return true;
}

void fide_finish(const struct fide_list *list)
{
    if (list->nameless.count > 0)
        REMARK(list->sink->lines, list->nameless.first_line, "passed over %zu line%s with no name",
               list->nameless.count, plural(list->nameless.count));
}
