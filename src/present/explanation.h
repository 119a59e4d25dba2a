/* An explanation as text and as JSON. */
#ifndef RATEBOOK_PRESENT_EXPLANATION_H
#define RATEBOOK_PRESENT_EXPLANATION_H

#include <jansson.h>
#include <stdio.h>

#include "rating/explanation.h"

enum {
    EXPLANATION_WIDTH = 80,
    EXPLANATION_LEAST_WIDTH = 20,
};

struct explanation_lines {
    const char **items;
    size_t count;
    size_t capacity;
};

/* The text, safe for a terminal, in lines of at most `width` columns and without line ends. */
struct explanation_lines explanation_lines(const struct explanation *explanation, size_t width,
                                           struct arena *arena);

/* Prints those lines at EXPLANATION_WIDTH. */
void explanation_print(FILE *out, const struct explanation *explanation);

/* Two explanations side by side under their headings, with a mark between
 * the lines that differ. */
void explanation_print_pair(FILE *out, const struct explanation *left, const char *left_heading,
                            const struct explanation *right, const char *right_heading);

/* The same steps. The caller owns the result; dump it with JSON_REAL_PRECISION(15). */
json_t *explanation_json(const struct explanation *explanation);

#endif
