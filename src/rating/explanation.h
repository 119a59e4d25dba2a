/* One player's calculation, step by step, for the terminal, JSON and the web alike. Names in it are
 * as users gave them: whoever shows them makes them safe. */
#ifndef RATEBOOK_RATING_EXPLANATION_H
#define RATEBOOK_RATING_EXPLANATION_H

#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"

enum {
    EXPLANATION_MOST_COLUMNS = 8,
    EXPLANATION_NAME_COLUMN = 1, /* it names a player; the other columns hold figures */
};

struct explanation_row {
    const char *cells[EXPLANATION_MOST_COLUMNS]; /* "" where there is nothing */
    const char *note;                            /* "not counted: a forfeit"; or "" */
    const char *source; /* where the row's rating came from, also when no note says so; or "" */
    bool has_player;    /* false for a bye and for a row of totals */
    bool is_total;
    uint32_t participant;
};

struct explanation_table {
    const char *columns[EXPLANATION_MOST_COLUMNS]; /* keys, which are translated for a title */
    size_t column_count;
    VECTOR(struct explanation_row) rows;
};

/* A sentence or a formula, and perhaps a table under it. */
struct explanation_step {
    const char *text;      /* "Rc = 7335 / 5 = 1467" */
    const char *paragraph; /* of the regulation; or NULL */
    unsigned assumption;   /* its number in the section "Assumptions"; or 0 */
    const char *figure;    /* the key of what the step finds, "Rc"; or NULL */
    const char *value;     /* that figure as a decimal number, "1467" */
    struct explanation_table *table;
};

struct explanation_section {
    const char *title;
    uint32_t event; /* the number of the event that it is about; or 0 */
    VECTOR(struct explanation_step) steps;
};

/* The last section is the result. */
struct explanation {
    const struct language *language; /* of all its texts but the keys */
    const char *name;
    const char *id;
    const char *period;
    const char *rules_name;
    const char *rules_title;
    int32_t rating; /* the result; 0 is unrated */
    VECTOR(struct explanation_section) sections;
};

#endif
