#include "formats/lists/roster.h"

#include "formats/kind.h"
#include "formats/limits.h"
#include "formats/readers.h"
#include "formats/reports/nobody.h"

enum {
    ROWS_BETWEEN_FREES = 256
};

struct arena *roster_row_arena(struct roster_sink *sink)
{
    if (++sink->rows_begun % ROWS_BETWEEN_FREES == 0)
        arena_free(&sink->texts);
    return &sink->texts;
}

static bool is_nobody(struct roster_sink *sink, const struct person *person)
{
    return person->name && !person->id && !person->fide_id &&
           name_stands_for(person->name, &sink->texts) != NAMED_SOMEBODY;
}

void roster_give(struct roster_sink *sink, const struct roster_row *row)
{
    if (++sink->count > MAX_ROSTER_ROWS)
        (void)FATAL(sink->lines, row->person.line,
                    "the file has more than the limit of %d players; split it", MAX_ROSTER_ROWS);
    else if (is_nobody(sink, &row->person))
        REMARK(sink->lines, row->person.line, "passed over \"%s\", which is nobody's name",
               row->person.name);
    else if (!sink->visit(sink->context, row))
        sink->lines->stopped = true;
}

static void read_any(struct roster_sink *sink)
{
    switch (file_kind_of(sink->lines)) {
    case KIND_SHEET:
        roster_sheet_read(sink);
        break;
    case KIND_FIDE_LIST:
        fide_list_read(sink);
        break;
    case KIND_FIDE_XML:
        fide_xml_read(sink);
        break;
    case KIND_TRF:
    case KIND_PGN:
        refuse_as_report(sink->lines);
        break;
    case KIND_OTHER_XML:
        refuse_as_xml(sink->lines);
        break;
    }
    if (sink->count == 0 && lines_sound(sink->lines))
        REMARK(sink->lines, 0, "the file has no players");
}

bool roster_read(struct input *input, const struct roster_options *options, roster_visitor *visit,
                 void *context, struct reading *reading)
{
    struct arena scratch = {0};
    struct lines lines;
    struct roster_sink sink = {
        .lines = &lines, .options = options, .visit = visit, .context = context};
    if (lines_open(&lines, input, &options->dialect, &scratch, reading))
        read_any(&sink);
    arena_free(&sink.texts);
    return lines_close(&lines);
}
