/* A player of the book, in the form in which files describe people. */
#ifndef RATEBOOK_OFFICE_PERSON_H
#define RATEBOOK_OFFICE_PERSON_H

#include "book/register.h"
#include "formats/person.h"

/* As the book stands. Its texts last until the register is next written to. */
struct person person_of_player(struct book *book, uint32_t player);

/* The person, with texts of their own. */
struct person person_copy(struct arena *arena, const struct person *person);

struct label person_label(const struct person *person);
bool labels_equal(const struct label *a, const struct label *b);

/* The fields in which `now` differs from `before`, as a change for open periods. */
struct profile_change person_change(uint32_t player, const struct person *before,
                                    const struct person *now);

/* "Dimou, Anna (GRE, born 1990, FIDE 4200001, Kydon)" */
const char *person_text(struct arena *arena, const struct person *person);

#endif
