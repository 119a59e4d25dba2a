/* The reply to a club's appeal. */
#ifndef RATEBOOK_PRESENT_LETTER_H
#define RATEBOOK_PRESENT_LETTER_H

#include <stdio.h>

#include "book/appeals.h"
#include "book/lists.h"

struct letter {
    const struct appeal *appeal;
    const struct edition *edition;
    const struct edition *new_edition; /* that has the corrections, if it is out; else NULL */
    int32_t new_rating;                /* the player's in that */
    bool awaits_edition;               /* the corrections are applied, but not yet republished */
    day date;
    const char *club;
    const char *player;
    const char *claim;
    VECTOR(const char *) corrections;
    int32_t published;
    int32_t corrected;
    struct recommendation recommendation;
    const char *reason; /* the committee's own, or NULL */
};

void letter_print(FILE *out, const struct letter *letter, struct arena *arena);

#endif
