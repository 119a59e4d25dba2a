/* How an upload is to be read: its letters, its dates, and what each of its columns holds. */
#include <string.h>

#include "desk/pages/pages.h"
#include "formats/sheets/rows.h"
#include "office/intake.h"

enum {
    ROWS_SHOWN = 5,
    COLUMNS_SHOWN = 24,
    FILES_WITH_ROWS = 6,
    LARGEST_WITH_ROWS = 4 * 1024 * 1024,
};

static const struct menu_item game_columns[] = {
    {"", "As headed"},
    {"white", "White"},
    {"black", "Black"},
    {"result", "Result"},
    {"date", "Date"},
    {"event", "Event"},
    {"round", "Round"},
    {"player_1", "First player"},
    {"player_2", "Second player"},
    {"score_1", "First's score"},
    {"score_2", "Second's score"},
    {"winner", "Winner"},
    {"loser", "Loser"},
    {"white_rating", "White's rating"},
    {"black_rating", "Black's rating"},
    {0},
};

static const struct menu_item player_columns[] = {
    {"", "As headed"},
    {"name", "Name"},
    {"surname", "Surname"},
    {"first_name", "First name"},
    {"rating", "Rating"},
    {"id", "ID"},
    {"games", "Games"},
    {"club", "Club"},
    {"federation", "Federation"},
    {"birth", "Born"},
    {"sex", "Sex"},
    {"title", "Title"},
    {"fide_id", "FIDE ID"},
    {0},
};

static const char *column_field(struct visit *visit, size_t column, const struct upload *upload)
{
    return upload_field(visit, WORDS(visit, "column-%zu", column), upload);
}

struct dialect typed_dialect(struct visit *visit, const struct upload *upload)
{
    static const char *const orders[] = {
        [DATE_ORDER_YMD] = "ymd", [DATE_ORDER_DMY] = "dmy", [DATE_ORDER_MDY] = "mdy"};
    VECTOR(const char *) columns = {0};
    const char *said = typed(visit, upload_field(visit, "columns", upload));
    if (said)
        PUSH(visit->arena, &columns, said);
    for (size_t column = 1; upload && column <= COLUMNS_SHOWN; column++) {
        const char *meaning = typed(visit, column_field(visit, column, upload));
        if (meaning)
            PUSH(visit->arena, &columns, WORDS(visit, "%s=%zu", meaning, column));
    }
    return (struct dialect){.encoding = typed(visit, upload_field(visit, "encoding", upload)),
                            .sheet = typed(visit, upload_field(visit, "sheet", upload)),
                            .date_order = (enum date_order)typed_choice(
                                visit, upload_field(visit, "date-order", upload), orders,
                                COUNT_OF(orders), DATE_ORDER_UNSTATED),
                            .columns = columns.items,
                            .column_count = columns.count};
}

static int count_full_rows(void *context, const struct row_list *top, struct arena *arena)
{
    (void)context, (void)arena;
    int count = 0;
    for (size_t i = 0; i < top->count; i++)
        count += row_filled(&top->items[i]) > 1;
    return count;
}

/* The first rows of a small sheet. Its faults are for the job itself to tell of. */
static struct row_list first_rows(struct visit *visit, const struct upload *upload)
{
    struct row_list shown = {0};
    struct error err = {0};
    struct messages notes = {0};
    struct office office = visit->office;
    office.err = &err;
    office.notes = &notes;
    struct dialect dialect = typed_dialect(visit, upload);
    struct reading reading = office_reading(&office);
    struct intake *intake = intake_new(&office, false);
    struct input *input = intake_open(intake, upload->path);
    if (input) {
        struct arena scratch = {0};
        struct lines lines;
        struct rows rows;
        if (lines_open(&lines, input, &dialect, &scratch, &reading)) {
            bool open = rows_open(&rows, &lines, &dialect, count_full_rows, NULL);
            for (size_t i = 0; open && i < rows.top.count && shown.count < ROWS_SHOWN; i++)
                if (row_filled(&rows.top.items[i]) > 1)
                    PUSH(visit->arena, &shown, row_copy(visit->arena, &rows.top.items[i]));
            rows_close(&rows);
        }
        lines_close(&lines);
    }
    intake_close(intake, NULL);
    intake_free(intake);
    error_clear(&err);
    messages_free(&notes);
    return shown;
}

static bool may_show_rows(const struct visit *visit, const struct upload *upload)
{
    static const char *const others[] = {".trf", ".trfx", ".trf16", ".trf26",
                                         ".pgn", ".zip",  ".xml"};
    return visit->uploads.count <= FILES_WITH_ROWS && upload->size <= LARGEST_WITH_ROWS &&
           text_index(text_or(strrchr(upload->name, '.'), ""), others, COUNT_OF(others)) < 0;
}

static void add_first_rows(struct visit *visit, const struct upload *upload,
                           const struct menu_item *meanings)
{
    struct row_list rows =
        may_show_rows(visit, upload) ? first_rows(visit, upload) : (struct row_list){0};
    size_t width = 0;
    for (size_t i = 0; i < rows.count; i++)
        width = MAX(width, MIN(rows.items[i].count, COLUMNS_SHOWN));
    if (width == 0)
        return;
    ADD(visit, "<div class=\"card scroll peek\"><table><thead><tr>");
    for (size_t column = 1; column <= width; column++) {
        ADD(visit, "<th>");
        FIELD(visit, column_field(visit, column, upload), WORDS(visit, "Column %zu", column),
              FIELD_MENU, .menu = meanings);
    }
    ADD(visit, "<tbody>");
    for (size_t i = 0; i < rows.count; i++) {
        ADD(visit, "<tr>");
        for (size_t column = 0; column < width; column++)
            ADD(visit, "<td>%s", row_cell(&rows.items[i], column));
    }
    ADD(visit, "</table></div>");
}

static void begin_reading_fields(struct visit *visit, const struct upload *upload,
                                 const struct menu_item *meanings)
{
    bool any_given = false;
    for (size_t i = 0; i < visit->form.count; i++)
        any_given |= *visit->form.items[i].text &&
                     text_ends_with(visit->form.items[i].name, upload_field(visit, "", upload));
    ADD(visit, "<details%s><summary>How to read it</summary><div class=fields>",
        any_given ? " open" : "");
    add_first_rows(visit, upload, meanings);
    add_way_field(visit, WAY_ENCODING, upload);
    add_way_field(visit, WAY_DATE_ORDER, upload);
    add_way_field(visit, WAY_SHEET, upload);
    if (typed(visit, upload_field(visit, "columns", upload)))
        add_way_field(visit, WAY_COLUMN, upload);
}

void add_roster_fields(struct visit *visit, const struct upload *upload)
{
    begin_reading_fields(visit, upload, player_columns);
    end_more(visit);
}

void add_report_fields(struct visit *visit, const struct upload *upload)
{
    static const enum way ways[] = {WAY_EVENT_NAME, WAY_EVENT_DATES, WAY_SYSTEM, WAY_IDS,
                                    WAY_CLUBS};
    begin_reading_fields(visit, upload, game_columns);
    ADD(visit, "<p class=divide>Where the report lacks them, or has them wrong</p>");
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        add_way_field(visit, ways[i], upload);
    if (typed(visit, upload_field(visit, "whose", upload)))
        add_way_field(visit, WAY_PLAYER, upload);
    if (typed(visit, upload_field(visit, "class", upload)))
        add_way_field(visit, WAY_CLASS, upload);
    end_more(visit);
}
