/* The steps of `explain`, as a page. */
#include "present/site/pages.h"

static void add_table(struct site *site, struct buffer *out, const struct explanation_table *table,
                      const struct period_input *input)
{
    bool has_notes = false;
    for (size_t r = 0; r < table->rows.count; r++)
        has_notes |= *table->rows.items[r].note != '\0';
    html_add(out, "<div class=scroll tabindex=0><table><thead><tr>");
    for (size_t i = 0; i < table->column_count; i++)
        html_add(out, "<th>%s", table->columns[i]);
    html_add(out, has_notes ? "<th class=note>Note<tbody>" : "<tbody>");
    for (size_t r = 0; r < table->rows.count; r++) {
        const struct explanation_row *row = &table->rows.items[r];
        html_add(out, "<tr%s>", text_equal(row->cells[0], "Total") ? " class=total" : "");
        for (size_t i = 0; i < table->column_count; i++) {
            html_add(out, "<td>");
            if (i == EXPLANATION_NAME_COLUMN && row->has_player)
                add_player(site, out, input->participants[row->participant].player, row->cells[i]);
            else
                html_add(out, "%s", row->cells[i]);
        }
        if (has_notes)
            html_add(out, "<td class=note>%s", row->note);
    }
    html_add(out, "</table></div>");
}

static void add_section(struct site *site, struct buffer *out,
                        const struct explanation_section *section, const struct period_input *input)
{
    if (section->event)
        html_add(out, "<section id=e%u><h2><a href=\"%s\">%s</a></h2><ul>", section->event,
                 event_link(site, section->event).text, section->title);
    else
        html_add(out, "<section><h2>%s</h2><ul>", section->title);
    for (size_t i = 0; i < section->steps.count; i++) {
        const struct explanation_step *step = &section->steps.items[i];
        html_add(out, "<li%s><p>%s</p>", step->figure ? " class=sum" : "", step->text);
        if (step->assumption)
            html_add(out, "<i>assumption %u</i>", step->assumption);
        if (step->paragraph)
            html_add(out, "<cite>%s</cite>", step->paragraph);
        if (step->table)
            add_table(site, out, step->table, input);
    }
    html_add(out, "</ul></section>\n");
}

void write_calculation_page(struct site *site, const struct edition_sheet *sheet, uint32_t player,
                            const struct explainer *explainer)
{
    struct arena *arena = site->arena;
    const struct listing *listing = &sheet->listings[player];
    page_begin(site, false);
    const struct explanation *explanation = explainer_tell(explainer, player, arena);
    struct buffer who = {.arena = arena};
    struct buffer edition = {.arena = arena};
    struct buffer rating = {.arena = arena};
    struct buffer steps = {.arena = arena};
    add_player(site, &who, player, explanation->name);
    add_edition(site, &edition, sheet->edition);
    add_rating(&rating, listing);
    if (sheet->later) {
        html_add(&steps, "<p class=notice><b>Superseded</b> by edition ");
        add_edition(site, &steps, sheet->later);
        html_add(&steps, ". This is the calculation as it was then.</p>");
    }
    if (explanation->rating != listing->rating)
        html_add(&steps,
                 "<p class=notice>The edition published %d, but the same games now give %d.</p>",
                 listing->rating, explanation->rating);
    for (size_t i = 0; i < explanation->sections.count; i++)
        add_section(site, &steps, &explanation->sections.items[i], sheet->input);
    FILL(&site->body, "web/calculation.html", {"player", buffer_text(&who)},
         {"period", sheet->edition->period.name}, {"edition", buffer_text(&edition)},
         {"rules", html(arena, "%s (%s)", explanation->rules_title, explanation->rules_name)},
         {"rating", buffer_text(&rating)}, {"steps", buffer_text(&steps)});
    page_shelve(site, &site->calculations, sheet->edition->key, player,
                arena_format(arena, "%s, %s", explanation->name, sheet->edition->name));
}
