/* What the reply to an appeal has to say. */
#ifndef RATEBOOK_OFFICE_REPLY_H
#define RATEBOOK_OFFICE_REPLY_H

#include "office/appeals/case.h"

struct letter {
    const struct language *language;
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
    int32_t corrected; /* by this appeal's claims alone */
    /* What this appeal leaves the player with, and what other corrections make of that. */
    int32_t own_outcome;
    int32_t with_others;
    struct recommendation recommendation;
    const char *reason; /* the committee's own, or NULL */
};

/* In the office's language. Before the decision it is provisional, from the assessment. A `date` of
 * NO_DAY is that of the new edition, or else of the decision. */
bool appeal_reply(struct office *office, const struct appeal *appeal, day date,
                  struct letter *letter);

#endif
