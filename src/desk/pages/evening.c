/* An evening's results, typed in. They go into the book as a report like any other. */
#include "desk/pages/pages.h"

enum {
    FIRST_ROWS = 5,
    MOST_ROWS = 500,
};

static const char *const cells[] = {"white", "result", "black"};

static const char *cell_name(struct visit *visit, size_t cell, size_t row)
{
    return WORDS(visit, "%s-%zu", cells[cell], row);
}

static bool row_is_used(struct visit *visit, size_t row)
{
    return typed_raw(visit, cell_name(visit, 0, row)) || typed_raw(visit, cell_name(visit, 2, row));
}

static size_t last_used_row(struct visit *visit)
{
    size_t last = 0;
    for (size_t row = 1; row <= MOST_ROWS && was_sent(visit, cell_name(visit, 0, row)); row++)
        last = row_is_used(visit, row) ? row : last;
    return last;
}

static void add_name_cell(struct visit *visit, size_t cell, size_t row)
{
    const char *name = cell_name(visit, cell, row);
    ADD(visit, "<td><input name=%s value=\"%s\" list=names spellcheck=false aria-label=\"%s\">",
        name, field_shown(visit, name, NULL), cell == 0 ? "White" : "Black");
}

static void add_row(struct visit *visit, size_t row)
{
    /* Typing 1, = or 0 picks the result. */
    static const struct menu_item results[] = {{"", ""},
                                               {"1-0", "1–0"},
                                               {"1/2-1/2", "= ½–½"},
                                               {"0-1", "0–1"},
                                               {"+-", "+ − forfeit"},
                                               {"-+", "− + forfeit"},
                                               {0}};
    const char *name = cell_name(visit, 1, row);
    const char *chosen = field_shown(visit, name, NULL);
    ADD(visit, "<tr>");
    add_name_cell(visit, 0, row);
    ADD(visit, "<td><select name=%s aria-label=Result>", name);
    for (const struct menu_item *item = results; item->value; item++)
        ADD(visit, "<option value=\"%s\"%s>%s", item->value,
            text_equal(item->value, chosen) ? " selected" : "", item->words);
    ADD(visit, "</select>");
    add_name_cell(visit, 2, row);
}

static bool evening_form(struct visit *visit)
{
    add_tabs(visit, report_tabs);
    FIELD(visit, "name", "Event", FIELD_WIDE, "Club night");
    FIELD(visit, "date", "Played on", FIELD_DATE, day_text(visit->office.today).text);
    ADD(visit,
        "<table class=evening data-most-rows=%d><thead><tr><th>White<th>Result<th>Black<tbody>",
        MOST_ROWS);
    size_t rows = MIN(MAX(last_used_row(visit) + 1, FIRST_ROWS), MOST_ROWS);
    for (size_t row = 1; row <= rows; row++)
        add_row(visit, row);
    ADD(visit,
        "</table><p class=hint>Type a few letters of a name and pick it; a name that the book "
        "lacks is a new player. For the result, type 1, = or 0. To add a rematch to an evening "
        "that is in the book, type their earlier game again above it.</p>");
    return true;
}

static void add_quoted(struct buffer *sheet, const char *text)
{
    buffer_add_text(sheet, ",\"");
    for (; *text; text++)
        buffer_format(sheet, *text == '"' ? "%c\"" : "%c", *text);
    buffer_add_text(sheet, "\"");
}

static bool run_evening(struct visit *visit)
{
    struct buffer sheet = {.arena = visit->arena};
    size_t last = last_used_row(visit);
    require(visit, "name", "give the event a name");
    require(visit, "date", "say when it was played");
    day date = typed_day(visit, "date");
    buffer_add_text(&sheet, "date,white,result,black\n");
    for (size_t row = 1; row <= last; row++) {
        if (!row_is_used(visit, row))
            continue;
        buffer_add_text(&sheet, day_text(date).text);
        for (size_t cell = 0; cell < COUNT_OF(cells); cell++) {
            const char *text = typed(visit, cell_name(visit, cell, row));
            if (text)
                add_quoted(&sheet, completed_id(visit, text));
            else
                (void)FAIL(&visit->err, "row %zu has no %s", row,
                           cell == 1   ? "result"
                           : cell == 0 ? "White"
                                       : "Black");
        }
        buffer_add_text(&sheet, "\n");
    }
    if (last == 0)
        return FAIL(&visit->err, "type in at least one game");
    /* Each night is an event of its own, to which more rows only ever add. */
    form_set(visit, "start", day_text(date).text);
    form_set(visit, "add-only", "yes");
    PUSH(visit->arena, &visit->shown, "start");
    PUSH(visit->arena, &visit->shown, "add-only");
    struct report_files files = {0};
    PUSH(visit->arena, &files,
         (struct report_file){.path = text_as_file(visit, "typed results", buffer_text(&sheet))});
    return !failed(&visit->err) && import_and_tell(visit, files);
}

const struct route evening_routes[] = {
    {"evening", SECTION_REPORTS, "Type in results", "For a club night, or a match on paper.", 0,
     "import", run_evening, "Put them in the book", evening_form, after_import},
    {0},
};
