/* A rule set in words, with its own figures and tables: what each citation of an explanation means.
 */
#ifndef RATEBOOK_RATING_DESCRIPTION_H
#define RATEBOOK_RATING_DESCRIPTION_H

#include "rating/rules.h"
#include "rating/tables.h"

/* Its first section is the key to the symbols. */
const struct explanation *rules_describe(const struct rules *rules, const struct language *language,
                                         struct arena *arena);

/* The step that tells of a cited paragraph, or of the nearest that holds it, counted from 1 through
 * all sections; 0 if there is none. Of several paragraphs, the first decides. */
unsigned description_step(const struct explanation *description, const char *paragraph,
                          struct arena *scratch);

/* For a method's `describe`, which starts within the key to the symbols. */

/* `k` is the development coefficient's. */
void describe_elo_symbols(const char *k, struct teller *teller);
void describe_elo_tables(const struct tables *tables, const char *dp_paragraph,
                         const char *expected_paragraph, struct teller *teller);
/* Each tells nothing for 0. */
void describe_outside_entry(int32_t least, struct teller *teller);
void describe_idleness(int32_t months, const char *paragraph, struct teller *teller);
/* Puts the bands under the last step. */
void describe_k_bands(const struct setting_list *bands, struct teller *teller);

#endif
