/* Small charts made of text. */
#ifndef RATEBOOK_PRESENT_CHART_H
#define RATEBOOK_PRESENT_CHART_H

#include <stdint.h>

#include "base/arena.h"

struct chart_point {
    const char *label;
    int32_t rating; /* 0 leaves a gap */
};

struct chart_points {
    struct chart_point *items;
    size_t count;
    size_t capacity;
};

/* Lines of at most 80 columns that draw the ratings from left to right; "" for fewer than two. */
const char *chart_of_ratings(const struct chart_points *points, struct arena *arena);

/* A bar for `value`, where `most` fills `width` columns. */
const char *chart_bar(int64_t value, int64_t most, int width, struct arena *arena);

#endif
