/* A player of the book, in the form in which files describe people. */
#ifndef RATEBOOK_OFFICE_PERSON_H
#define RATEBOOK_OFFICE_PERSON_H

#include "book/events.h"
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

/* Weakest first. */
enum agreement {
    AGREEMENT_RULED_OUT, /* by FIDE ID or birth */
    AGREEMENT_UNKNOWN,
    AGREEMENT_BIRTH_YEAR,
    AGREEMENT_BIRTH_DATE,
};

enum agreement person_agreement(const struct person *a, const struct person *b);

/* Why two people may be one: "one letter differs, same birth year, same club". */
const char *person_evidence(struct arena *arena, const char *names, const struct person *a,
                            const struct person *b);

/* Finds an event, not withdrawn, that both players have entered. */
bool players_share_event(struct book *book, uint32_t one, uint32_t other, struct event_head *event,
                         struct arena *arena);

/* The greatest likeness of a name to any name of a record of the book. */
enum likeness player_likeness(struct book *book, uint32_t player, const struct name *name,
                              struct arena *scratch);

#endif
