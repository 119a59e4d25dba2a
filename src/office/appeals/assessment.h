/* What an appeal would change, what the rules make of it, and its decision. */
#ifndef RATEBOOK_OFFICE_ASSESSMENT_H
#define RATEBOOK_OFFICE_ASSESSMENT_H

#include "office/appeals/docket.h"
#include "office/corrections/republish.h"

struct assessment {
    struct move appellant;      /* as published, and with every held correction */
    struct moves others;        /* whose ratings in that period would move too */
    const char *software_error; /* how the published figures differ from a recomputation; or NULL */
    struct recommendation recommendation;
};

/* Tries the held corrections out and undoes them. The open journal entry must be unused so far. */
bool appeal_assess(struct office *office, const struct appeal *appeal,
                   struct assessment *assessment);

struct decision {
    bool uphold;
    bool apply; /* the corrections of a rejected appeal too */
};

/* Records the decision with its assessment, and applies the corrections where it says so. */
bool appeal_decide(struct office *office, struct appeal *appeal, struct decision decision);

#endif
