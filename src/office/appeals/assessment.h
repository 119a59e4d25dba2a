/* What an appeal would change, what the rules make of it, and its decision. */
#ifndef RATEBOOK_OFFICE_ASSESSMENT_H
#define RATEBOOK_OFFICE_ASSESSMENT_H

#include "office/appeals/docket.h"
#include "office/corrections/republish.h"

struct assessment {
    struct move appellant;      /* as published, and with its held corrections alone */
    int32_t with_others;        /* the rating with those made since the edition, too */
    struct moves others;        /* whose ratings in that period would move too */
    const char *software_error; /* how the published figures differ from a recomputation; or NULL */
    struct appeal_case facts;
    struct recommendation recommendation; /* from those, in English */
};

/* Tries the held corrections out on the edition appealed, and undoes them. The open journal entry
 * must be unused so far. */
bool appeal_assess(struct office *office, const struct appeal *appeal,
                   struct assessment *assessment);

/* The appellant's rating with every correction made since the edition, and with the claims of an
 * open appeal. `rating` stays as it is if there has been none, or the period was reopened. */
bool appeal_rating_with_others(struct office *office, const struct appeal *appeal, int32_t *rating);

/* What a decided appeal's recommendation was made from, as far as the book still tells. */
struct appeal_case appeal_case_decided(struct office *office, const struct appeal *appeal);

struct decision {
    bool uphold;
    bool apply; /* the corrections of a rejected appeal too */
};

/* Records the decision with its assessment, and applies the corrections where it says so. */
bool appeal_decide(struct office *office, struct appeal *appeal, struct decision decision);

#endif
