/* An explanation, as HTML. */
#include <string.h>

#include "present/site/render.h"

struct steps {
    const struct page *page;
    struct buffer *out;
    const struct period_input *input;
    bool numbered;
    unsigned count;
};

static void add_citation(const struct steps *s, const char *paragraph)
{
    const struct page *page = s->page;
    struct link link = {""};
    if (page->links->paragraph && !s->numbered)
        link = page->links->paragraph(page->context, paragraph);
    add_link(s->out, link.text, translate(page->language, paragraph));
}

/* A note cites in square brackets. */
static void add_note(const struct steps *s, const char *note)
{
    struct arena *arena = s->page->arena;
    for (const char *open, *close; (open = strchr(note, '[')) && (close = strchr(open, ']'));
         note = close) {
        html_add(s->out, "%s", (const char *)arena_copy(arena, note, (size_t)(open + 1 - note)));
        add_citation(s, arena_copy(arena, open + 1, (size_t)(close - open - 1)));
    }
    html_add(s->out, "%s", note);
}

static void add_row(const struct steps *s, const struct explanation_row *row, size_t columns)
{
    const struct page *page = s->page;
    buffer_add_text(s->out, row->is_total ? "<tr class=total>" : "<tr>");
    for (size_t i = 0; i < columns; i++) {
        if (i != EXPLANATION_NAME_COLUMN || !row->has_player || !s->input) {
            html_add(s->out, "<td>%s", row->cells[i]);
            continue;
        }
        uint32_t player = s->input->participants[row->participant].player;
        buffer_add_text(s->out, "<td>");
        add_link(s->out, page->links->player(page->context, player).text, row->cells[i]);
    }
}

static void add_table(const struct steps *s, const struct explanation_table *table)
{
    const struct language *language = s->page->language;
    bool has_notes = false;
    for (size_t r = 0; r < table->rows.count; r++)
        has_notes |= *table->rows.items[r].note != '\0';
    html_add(s->out, "<div class=scroll tabindex=0><table><thead><tr>");
    for (size_t i = 0; i < table->column_count; i++)
        html_add(s->out, "<th>%s", translate(language, table->columns[i]));
    if (has_notes)
        html_add(s->out, "<th class=note>%s", translate(language, "Note"));
    html_add(s->out, "<tbody>");
    for (size_t r = 0; r < table->rows.count; r++) {
        add_row(s, &table->rows.items[r], table->column_count);
        if (has_notes) {
            html_add(s->out, "<td class=note>");
            add_note(s, table->rows.items[r].note);
        }
    }
    html_add(s->out, "</table></div>");
}

static void add_step(struct steps *s, const struct explanation_step *step)
{
    if (s->numbered)
        html_add(s->out, "<li id=p%u><p>%s</p>", ++s->count, step->text);
    else
        html_add(s->out, "<li%s><p>%s</p>", step->figure ? " class=sum" : "", step->text);
    if (step->assumption)
        html_add(s->out, "<i>%s</i>", SAY(s->page, "assumption %u", step->assumption));
    if (step->paragraph) {
        html_add(s->out, "<cite>");
        add_citation(s, step->paragraph);
        html_add(s->out, "</cite>");
    }
    if (step->table)
        add_table(s, step->table);
}

static void add_sections(struct steps *s, const struct explanation *explanation)
{
    const struct page *page = s->page;
    for (size_t i = 0; i < explanation->sections.count; i++) {
        const struct explanation_section *section = &explanation->sections.items[i];
        if (section->event) {
            html_add(s->out, "<section id=e%u><h2>", section->event);
            add_link(s->out, page->links->event(page->context, section->event).text,
                     section->title);
        } else {
            html_add(s->out, "<section><h2>%s", section->title);
        }
        html_add(s->out, "</h2><ul>");
        for (size_t j = 0; j < section->steps.count; j++)
            add_step(s, &section->steps.items[j]);
        html_add(s->out, "</ul></section>\n");
    }
}

void add_explanation(const struct page *page, struct buffer *out,
                     const struct explanation *explanation, const struct period_input *input)
{
    add_sections(&(struct steps){.page = page, .out = out, .input = input}, explanation);
}

void add_description(const struct page *page, struct buffer *out,
                     const struct explanation *description)
{
    add_sections(&(struct steps){.page = page, .out = out, .numbered = true}, description);
}
