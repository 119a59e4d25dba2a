#include "present/explanation.h"

#include <string.h>

#include "base/text.h"

enum {
    STEP_INDENT = 2,
    TABLE_INDENT = 3,
    HANGING_INDENT = 4, /* more, for a line that goes on */
    COLUMN_GAP = 2,
};

struct layout {
    struct arena *arena;
    const struct language *language;
    size_t width;
    struct explanation_lines lines;
};

static const char *safe(const struct layout *layout, const char *text)
{
    return text_printable(layout->arena, text, false);
}

/* Adds safe text, over as many lines as it takes. */
static void add_wrapped(struct layout *layout, size_t indent, size_t later_indent, const char *text)
{
    do {
        size_t size = text_fitting(text, layout->width - indent);
        PUSH(layout->arena, &layout->lines,
             arena_format(layout->arena, "%*s%.*s", (int)indent, "", (int)size, text));
        text += size + strspn(text + size, " ");
        indent = later_indent;
    } while (*text);
}

/* Puts safe text at `column` of the last line, if it fits there. */
static bool append_at(struct layout *layout, size_t column, const char *text)
{
    const char **last = &layout->lines.items[layout->lines.count - 1];
    size_t used = text_width(*last);
    if (used + COLUMN_GAP > column || column + text_width(text) > layout->width)
        return false;
    *last = arena_format(layout->arena, "%s%*s%s", *last, (int)(column - used), "", text);
    return true;
}

static void add_cells(struct layout *layout, struct buffer *line)
{
    while (line->size > 0 && line->bytes[line->size - 1] == ' ')
        line->size--;
    add_wrapped(layout, TABLE_INDENT, TABLE_INDENT + HANGING_INDENT, buffer_text(line));
}

/* After a name that is too long for its column, the figures go on the next line. So does a note
 * that is too long for its row. */
static void add_row(struct layout *layout, const char *const *cells, const size_t *widths,
                    size_t count, const char *note)
{
    struct buffer line = {.arena = layout->arena};
    size_t column = 0;
    for (size_t i = 0; i < count; i++) {
        const char *cell = safe(layout, cells[i]);
        bool left = i == EXPLANATION_NAME_COLUMN;
        bool fits = text_width(cell) <= widths[i];
        int padding = fits ? (int)(widths[i] - text_width(cell)) : 0;
        buffer_format(&line, "%*s%s%*s", left ? 0 : padding, "", cell,
                      (left ? padding : 0) + COLUMN_GAP, "");
        column += widths[i] + COLUMN_GAP;
        if (!fits) {
            add_cells(layout, &line);
            line.size = 0;
            buffer_format(&line, "%*s", (int)column, "");
        }
    }
    add_cells(layout, &line);
    note = safe(layout, note);
    size_t end = text_width(layout->lines.items[layout->lines.count - 1]);
    if (!*note || append_at(layout, TABLE_INDENT + column, note) ||
        append_at(layout, end + COLUMN_GAP, note))
        return;
    size_t indent = MIN(TABLE_INDENT + widths[0] + COLUMN_GAP, layout->width / 2);
    add_wrapped(layout, indent, indent + COLUMN_GAP, arena_format(layout->arena, "└ %s", note));
}

static void add_table(struct layout *layout, const struct explanation_table *table)
{
    size_t widths[EXPLANATION_MOST_COLUMNS] = {0};
    const char *titles[EXPLANATION_MOST_COLUMNS] = {0};
    size_t figures_width = TABLE_INDENT;
    for (size_t i = 0; i < table->column_count; i++) {
        titles[i] = translate(layout->language, table->columns[i]);
        widths[i] = text_width(titles[i]);
        for (size_t j = 0; j < table->rows.count; j++) {
            size_t width = text_width(safe(layout, table->rows.items[j].cells[i]));
            widths[i] = MAX(widths[i], width);
        }
        figures_width += i == EXPLANATION_NAME_COLUMN ? 0 : widths[i] + COLUMN_GAP;
    }
    size_t room = layout->width - MIN(figures_width, layout->width);
    widths[EXPLANATION_NAME_COLUMN] = MIN(widths[EXPLANATION_NAME_COLUMN], room);
    add_row(layout, titles, widths, table->column_count, "");
    for (size_t j = 0; j < table->rows.count; j++)
        add_row(layout, table->rows.items[j].cells, widths, table->column_count,
                table->rows.items[j].note);
}

/* The paragraph and the assumption stand against the right edge. */
static void add_step(struct layout *layout, const struct explanation_step *step)
{
    add_wrapped(layout, STEP_INDENT, STEP_INDENT + HANGING_INDENT, safe(layout, step->text));
    struct buffer marks = {.arena = layout->arena};
    if (step->assumption)
        buffer_format(&marks, "(%s)%s", SAY(layout, "assumed: %u", step->assumption),
                      step->paragraph ? " " : "");
    if (step->paragraph)
        buffer_format(&marks, "[%s]", translate(layout->language, step->paragraph));
    size_t width = text_width(buffer_text(&marks));
    size_t column = layout->width - MIN(width, layout->width);
    if (width > 0 && !append_at(layout, column, buffer_text(&marks)))
        add_wrapped(layout, column, 0, buffer_text(&marks));
    if (step->table)
        add_table(layout, step->table);
}

static void add_heading(struct layout *layout, const char *text)
{
    add_wrapped(layout, 0, HANGING_INDENT, safe(layout, text));
}

struct explanation_lines explanation_lines(const struct explanation *explanation, size_t width,
                                           struct arena *arena)
{
    struct layout layout = {.arena = arena,
                            .language = explanation->language,
                            .width = MAX(width, EXPLANATION_LEAST_WIDTH)};
    add_heading(&layout, SAY(&layout, "%s (ID %s), period %s", explanation->name, explanation->id,
                             explanation->period));
    add_heading(&layout,
                SAY(&layout, "Rules: %s (%s)", explanation->rules_name, explanation->rules_title));
    for (size_t i = 0; i < explanation->sections.count; i++) {
        const struct explanation_section *section = &explanation->sections.items[i];
        add_heading(&layout, "");
        add_heading(&layout, section->title);
        for (size_t j = 0; j < section->steps.count; j++)
            add_step(&layout, &section->steps.items[j]);
    }
    return layout.lines;
}

void explanation_print(FILE *out, const struct explanation *explanation)
{
    struct arena arena = {0};
    struct explanation_lines lines = explanation_lines(explanation, EXPLANATION_WIDTH, &arena);
    for (size_t i = 0; i < lines.count; i++)
        fprintf(out, "%s\n", lines.items[i]);
    arena_free(&arena);
}

static void set_text(json_t *object, const char *key, const char *text)
{
    if (!text_empty(text))
        json_object_set_new(object, key, json_string(text));
}

/* Each row is an object, with the columns' keys. */
static json_t *table_json(const struct explanation_table *table)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < table->rows.count; i++) {
        const struct explanation_row *row = &table->rows.items[i];
        json_t *object = json_object();
        for (size_t j = 0; j < table->column_count; j++)
            set_text(object, table->columns[j], row->cells[j]);
        set_text(object, "source", row->source);
        set_text(object, "note", row->note);
        json_array_append_new(rows, object);
    }
    return rows;
}

static json_t *step_json(const struct explanation_step *step)
{
    json_t *object = json_object();
    set_text(object, "text", step->text);
    set_text(object, "paragraph", step->paragraph);
    if (step->assumption)
        json_object_set_new(object, "assumption", json_integer(step->assumption));
    if (step->figure) {
        set_text(object, "figure", step->figure);
        json_object_set_new(object, "value", json_loads(step->value, JSON_DECODE_ANY, NULL));
    }
    if (step->table)
        json_object_set_new(object, "table", table_json(step->table));
    return object;
}

static json_t *section_json(const struct explanation_section *section)
{
    json_t *object = json_object();
    set_text(object, "title", section->title);
    if (section->event)
        json_object_set_new(object, "event", json_integer(section->event));
    json_t *steps = json_array();
    for (size_t i = 0; i < section->steps.count; i++)
        json_array_append_new(steps, step_json(&section->steps.items[i]));
    json_object_set_new(object, "steps", steps);
    return object;
}

json_t *explanation_json(const struct explanation *explanation)
{
    json_t *object = json_object();
    set_text(object, "id", explanation->id);
    set_text(object, "name", explanation->name);
    set_text(object, "period", explanation->period);
    set_text(object, "rules", explanation->rules_name);
    set_text(object, "rules_title", explanation->rules_title);
    json_object_set_new(object, "rating",
                        explanation->rating ? json_integer(explanation->rating) : json_null());
    json_t *sections = json_array();
    for (size_t i = 0; i < explanation->sections.count; i++)
        json_array_append_new(sections, section_json(&explanation->sections.items[i]));
    json_object_set_new(object, "sections", sections);
    return object;
}
