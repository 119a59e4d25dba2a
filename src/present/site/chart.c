/* A player's rating through the periods, as SVG. Places are in thousandths of the plot, so that it
 * fills any width while its text keeps its size. */
#include "present/site/render.h"

enum {
    PLOT = 1000,
    MOST_GRID_STEPS = 5,
    MOST_PERIOD_LABELS = 5,
    MOST_DOTS = 60, /* more would run together, and only the last is drawn */
};

struct chart {
    const struct plotted *points;
    size_t count;
    uint32_t first;
    uint32_t last;
    int32_t low;
    int32_t high;
    int32_t step;
};

static int32_t x_of(const struct chart *chart, uint32_t position)
{
    uint32_t width = chart->last - chart->first;
    return (int32_t)(width == 0 ? PLOT / 2 : (position - chart->first) * PLOT / width);
}

static int32_t y_of(const struct chart *chart, int32_t rating)
{
    return (chart->high - rating) * PLOT / (chart->high - chart->low);
}

#define PERCENT(thousandths) number_short(thousandths, 1).text

/* Widens the range to round figures: steps of 10, 20, 50, 100 and so on. */
static void choose_scale(struct chart *chart)
{
    chart->step = 10;
    for (int i = 0; (chart->high - chart->low) / chart->step >= MOST_GRID_STEPS - 1; i++)
        chart->step = i % 3 == 1 ? chart->step / 2 * 5 : chart->step * 2;
    chart->low = (chart->low - 1) / chart->step * chart->step;
    chart->high = (chart->high / chart->step + 1) * chart->step;
}

static void add_axes(struct buffer *out, const struct chart *chart, const struct viewpoint *view)
{
    for (int32_t rating = chart->low; rating <= chart->high; rating += chart->step) {
        int32_t y = y_of(chart, rating);
        html_add(out, "<line x2=\"100%%\" y1=\"%s%%\" y2=\"%s%%\"/><text y=\"%s%%\">%d</text>",
                 PERCENT(y), PERCENT(y), PERCENT(y), rating);
    }
    uint32_t every = (chart->last - chart->first) / MOST_PERIOD_LABELS + 1;
    for (uint32_t at = chart->first; at <= chart->last; at++)
        if ((chart->last - at) % every == 0)
            html_add(out, "<text class=\"when\" x=\"%s%%\" y=\"100%%\">%s</text>",
                     PERCENT(x_of(chart, at)), view->editions.items[at]->period.name);
}

/* The line is broken where the player had no rating. */
static void add_path(struct buffer *out, const struct chart *chart)
{
    html_add(out, "<svg viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\"><path d=\"", PLOT, PLOT);
    for (size_t i = 0; i < chart->count; i++) {
        const struct plotted *point = &chart->points[i];
        if (!point->rating)
            continue;
        int32_t y = y_of(chart, point->rating);
        html_add(out, "%s%d %d", i > 0 && point[-1].rating ? "L" : "M",
                 x_of(chart, point->position), y);
        uint32_t until = i + 1 < chart->count ? point[1].position - 1 : chart->last;
        if (until > point->position)
            html_add(out, "L%d %d", x_of(chart, until), y);
    }
    html_add(out, "\"/></svg>");
}

void add_chart(const struct page *page, struct buffer *out, const struct viewpoint *view,
               uint32_t player, const struct plotted *points, size_t count)
{
    while (count > 0 && !points->rating) {
        points++;
        count--;
    }
    if (count == 0)
        return;
    struct chart chart = {.points = points,
                          .count = count,
                          .first = points->position,
                          .last = (uint32_t)view->editions.count - 1,
                          .low = RATING_CEILING};
    for (size_t i = 0; i < count; i++) {
        chart.low = points[i].rating ? MIN(chart.low, points[i].rating) : chart.low;
        chart.high = MAX(chart.high, points[i].rating);
    }
    choose_scale(&chart);
    html_add(out, "<figure class=chart><svg role=\"group\" aria-label=\"%s\">",
             translate(page->language, "Rating by period"));
    add_axes(out, &chart, view);
    add_path(out, &chart);
    for (size_t i = count > MOST_DOTS ? count - 1 : 0; i < count; i++) {
        const struct plotted *point = &points[i];
        if (point->rating)
            html_add(out,
                     "<a href=\"%s\" tabindex=\"-1\"><title>%s: %d</title>"
                     "<circle cx=\"%s%%\" cy=\"%s%%\" r=\"5\"/></a>",
                     page->links->calculation(page->context, point->edition, player).text,
                     point->edition->period.name, point->rating,
                     PERCENT(x_of(&chart, point->position)), PERCENT(y_of(&chart, point->rating)));
    }
    html_add(out, "</svg></figure>");
}
