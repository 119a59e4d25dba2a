/* Two explanations side by side. */
#include "base/text.h"
#include "present/explanation.h"

enum {
    SIDE_WIDTH = 72,
    FURTHEST_MATCH_LINES = 60,
};

static void print_pair(FILE *out, const char *left, const char *right, char mark)
{
    if (!*right && mark == ' ')
        fprintf(out, "%s\n", left);
    else
        fprintf(out, "%s%*s %c%s%s\n", left, (int)(SIDE_WIDTH - MIN(text_width(left), SIDE_WIDTH)),
                "", mark, *right ? " " : "", right);
}

/* How many lines of each side to pass before they agree again; all, if that is not soon. */
static void find_agreement(const struct explanation_lines *left,
                           const struct explanation_lines *right, size_t *left_count,
                           size_t *right_count)
{
    for (size_t distance = 1; distance <= (size_t)2 * FURTHEST_MATCH_LINES; distance++) {
        for (size_t i = 0; i <= distance; i++) {
            *left_count = i;
            *right_count = distance - i;
            if (i < left->count && distance - i < right->count && *left->items[i] &&
                text_equal(left->items[i], right->items[distance - i]))
                return;
        }
    }
    *left_count = left->count;
    *right_count = right->count;
}

static void pass_lines(struct explanation_lines *lines, size_t count)
{
    lines->items += count;
    lines->count -= count;
}

void explanation_print_pair(FILE *out, const struct explanation *left, const char *left_heading,
                            const struct explanation *right, const char *right_heading)
{
    struct arena scratch = {0};
    struct explanation_lines a = explanation_lines(left, SIDE_WIDTH, &scratch);
    struct explanation_lines b = explanation_lines(right, SIDE_WIDTH, &scratch);
    print_pair(out, left_heading, right_heading, ' ');
    while (a.count > 0 || b.count > 0) {
        size_t a_count = 1;
        size_t b_count = 1;
        if (a.count == 0 || b.count == 0 || !text_equal(a.items[0], b.items[0]))
            find_agreement(&a, &b, &a_count, &b_count);
        for (size_t i = 0; i < MAX(a_count, b_count); i++) {
            const char *one = i < a_count ? a.items[i] : "";
            const char *other = i < b_count ? b.items[i] : "";
            print_pair(out, one, other, text_equal(one, other) ? ' ' : '|');
        }
        pass_lines(&a, a_count);
        pass_lines(&b, b_count);
    }
    arena_free(&scratch);
}
