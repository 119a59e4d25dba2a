#include "present/chart.h"

#include "base/text.h"

enum {
    ROWS = 6,
    EIGHTHS = 8,
    COLUMNS = 64,
    WIDEST_POINT = 8,
    AXIS_WIDTH = 7,
};

struct plot {
    const struct chart_points *points;
    int32_t lowest;
    int32_t highest;
    size_t columns;
};

/* In eighths of a row. The lowest rating fills half the bottom row, the highest half the top. */
static int height_at(const struct plot *plot, size_t column)
{
    size_t count = plot->points->count;
    size_t index = count > plot->columns ? column * (count - 1) / (plot->columns - 1)
                                         : column * count / plot->columns;
    int32_t rating = plot->points->items[index].rating;
    int32_t span = MAX(plot->highest - plot->lowest, 1);
    if (rating == 0)
        return 0;
    return EIGHTHS / 2 + ((rating - plot->lowest) * (ROWS - 1) * EIGHTHS + span / 2) / span;
}

static void add_row(struct buffer *text, const struct plot *plot, int row, int32_t label)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (label)
        buffer_format(text, "%5d ┤", label);
    else
        buffer_format(text, "%5s │", "");
    size_t end = text->size;
    for (size_t column = 0; column < plot->columns; column++) {
        int filled = MIN(MAX(height_at(plot, column) - row * EIGHTHS, 0), EIGHTHS);
        buffer_add_text(text, blocks[filled]);
        end = filled > 0 ? text->size : end;
    }
    text->size = end;
    buffer_add_text(text, "\n");
}

const char *chart_of_ratings(const struct chart_points *points, struct arena *arena)
{
    struct plot plot = {points, INT32_MAX, 0, COLUMNS};
    size_t rated = 0;
    for (size_t i = 0; i < points->count; i++) {
        int32_t rating = points->items[i].rating;
        rated += rating > 0;
        plot.lowest = rating > 0 ? MIN(plot.lowest, rating) : plot.lowest;
        plot.highest = MAX(plot.highest, rating);
    }
    if (rated < 2)
        return "";
    if (points->count <= COLUMNS)
        plot.columns = points->count * MIN(COLUMNS / points->count, WIDEST_POINT);
    struct buffer text = {.arena = arena};
    for (int row = plot.highest > plot.lowest ? ROWS - 1 : 0; row > 0; row--)
        add_row(&text, &plot, row, row == ROWS - 1 ? plot.highest : 0);
    add_row(&text, &plot, 0, plot.lowest);
    const char *first = points->items[0].label;
    buffer_format(&text, "%*s%s %*s\n", AXIS_WIDTH, "", first,
                  MAX((int)plot.columns - (int)text_width(first) - 1, 0),
                  points->items[points->count - 1].label);
    return buffer_text(&text);
}

const char *chart_bar(int64_t value, int64_t most, int width, struct arena *arena)
{
    static const char *const ends[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int64_t eighths = value > 0 ? MAX(value * width * EIGHTHS / most, 1) : 0;
    struct buffer bar = {.arena = arena};
    for (; eighths >= EIGHTHS; eighths -= EIGHTHS)
        buffer_add_text(&bar, "█");
    buffer_add_text(&bar, ends[eighths]);
    return buffer_text(&bar);
}
