#include "formats/reports/report.h"

#include "formats/kind.h"
#include "formats/readers.h"
#include "formats/reports/federations.h"

static void read_any(struct lines *lines, const struct report_options *options,
                     struct report *report)
{
    switch (file_kind_of(lines)) {
    case KIND_SHEET:
        game_sheet_read(lines, options, report);
        break;
    case KIND_TRF:
        report->whole = report->ids_assumed = true;
        trf_read(lines, options, report);
        break;
    case KIND_PGN:
        report->collection = true;
        pgn_read(lines, options, report);
        break;
    case KIND_FIDE_LIST:
    case KIND_FIDE_XML:
        refuse_as_roster(lines);
        break;
    case KIND_OTHER_XML:
        refuse_as_xml(lines);
        break;
    }
}

bool report_read(struct input *input, const struct report_options *options, struct report *report,
                 struct reading *reading)
{
    *report = (struct report){.file = arena_text(reading->arena, input->name)};
    struct arena scratch = {0};
    struct lines lines;
    if (lines_open(&lines, input, &options->dialect, &scratch, reading))
        read_any(&lines, options, report);
    federations_settle(report, options, &lines);
    return lines_close(&lines);
}
