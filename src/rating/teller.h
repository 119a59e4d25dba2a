/* The listener that writes a method's steps down as an explanation.
 *
 * A method calls the macros as it calculates. With a NULL teller they do nothing, and their other
 * arguments are not evaluated.
 *
 * Each format is translated (base/language.h), so it is a whole sentence or clause, and its
 * arguments are figures, names, or phrases from SAY(teller, ...). The names of figures and columns
 * are also keys: they stay English here, marked as PHRASE() unless they are symbols. */
#ifndef RATEBOOK_RATING_TELLER_H
#define RATEBOOK_RATING_TELLER_H

#include "base/language.h"
#include "base/number.h"
#include "base/ratio.h"
#include "base/text.h"
#include "rating/explanation.h"

struct teller {
    struct arena *arena;
    const struct language *language;
    bool hides_births;
    struct explanation *explanation;
    VECTOR(const char *) assumptions;
    const char *list_name; /* the last list that was named, and its wording */
    const char *list_text;
    struct buffer terms; /* of the sum being told */
};

/* A figure as the explanation writes it. Use the text within one expression. */
struct shown {
    char text[40];
    bool rounded; /* for the reader only: the calculation goes on with the exact value */
};

struct shown shown_whole(int64_t number);
struct shown shown_fixed(int64_t scaled, int decimals);  /* "0.50" */
struct shown shown_short(int64_t scaled, int decimals);  /* "0.5" */
struct shown shown_signed(int64_t scaled, int decimals); /* "+0.50" */
struct shown shown_points(int64_t half_points);          /* "4.5" */
struct shown shown_ratio(struct ratio value);            /* to at most four decimals */
struct shown shown_real(double value, int decimals);
/* In brackets if it is negative, to stand after an operator. */
struct shown shown_operand(struct shown figure);

#define IF_TOLD(teller, call) ((teller) ? (call) : (void)0)

/* Starts a section. */
#define TELL_SECTION(teller, ...) IF_TOLD(teller, tell_section(teller, 0, __VA_ARGS__))
void tell_section(struct teller *teller, uint32_t event, const char *format, ...) PRINTF_LIKE(3, 4);

/* A sentence. */
#define TELL(teller, ...) IF_TOLD(teller, tell(teller, __VA_ARGS__))
void tell(struct teller *teller, const char *paragraph, const char *format, ...) PRINTF_LIKE(3, 4);

/* A sentence with a count: TELL_PLURAL(teller, paragraph, n, "%d game.", "%d games.", n). */
#define TELL_PLURAL(teller, paragraph, ...) \
    TELL(teller, paragraph, "%s", SAY_PLURAL(teller, __VA_ARGS__))

/* "K = 35: the reason". */
#define TELL_FIGURE(teller, ...) IF_TOLD(teller, tell_figure(teller, __VA_ARGS__))
void tell_figure(struct teller *teller, const char *paragraph, const char *name, struct shown value,
                 const char *reason, ...) PRINTF_LIKE(5, 6);

/* "Rc = the working = 1467". */
#define TELL_FORMULA(teller, ...) IF_TOLD(teller, tell_formula(teller, __VA_ARGS__))
void tell_formula(struct teller *teller, const char *paragraph, const char *name,
                  struct shown value, const char *working, ...) PRINTF_LIKE(5, 6);

/* Marks the last step as resting on an assumption, which is listed once. */
#define TELL_ASSUMED(teller, ...) IF_TOLD(teller, tell_assumed(teller, __VA_ARGS__))
void tell_assumed(struct teller *teller, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a term to a sum, whose text tell_terms returns and forgets: "4.10 - 0.30". */
#define TELL_TERM(teller, ...) IF_TOLD(teller, tell_term(teller, __VA_ARGS__))
void tell_term(struct teller *teller, const char *format, ...) PRINTF_LIKE(2, 3);
const char *tell_terms(struct teller *teller);

/* Texts that end with NULL, for the columns and cells of a table. */
#define CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Puts a table under the last step. `first` and `names` head its first two columns. */
void tell_table(struct teller *teller, const char *first, const char *names,
                const char *const *others);
/* Adds a row to that table, copying the texts. `others` may end early, or be NULL. */
struct explanation_row *tell_row(struct teller *teller, const char *first, const char *name,
                                 const char *const *others);

/* The same for its last row. */
void tell_total_row(struct teller *teller, const char *name, const char *const *others);

/* Moves the last step to the end of an event's section, or drops it if there is none. */
void tell_under_event(struct teller *teller, uint32_t event);

/* For a key to symbols: "Ro: its meaning". */
void tell_symbol(struct teller *teller, const char *symbol, const char *meaning);

/* Adds the section that lists the assumptions used so far, if there are any. */
void tell_assumptions(struct teller *teller);

#endif
