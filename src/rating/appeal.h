/* What the rules say about an appeal. */
#ifndef RATEBOOK_RATING_APPEAL_H
#define RATEBOOK_RATING_APPEAL_H

#include "base/chess.h"
#include "base/language.h"
#include "rating/rules.h"

struct appeal_case {
    struct period period;
    day filed;
    bool fee_paid;
    bool documented;
    /* The causes of the corrections claimed. A software error that the program finds is one. */
    bool claims[CAUSE_COUNT];
    bool omitted_in_time; /* a report claimed as omitted was received by the reports' deadline */
    int32_t published;    /* the appellant's rating, or 0 */
    int32_t corrected;    /* with every claim but the organiser's errors put right, or 0 */
    int32_t k_e4;         /* of the period appealed */
};

enum verdict {
    VERDICT_NONE, /* the rules recommend nothing */
    VERDICT_UPHOLD,
    VERDICT_REJECT,
};

struct recommendation {
    enum verdict verdict;
    const char *ground;    /* "Δ1", or in a few words why not; "" with no verdict */
    const char *reasoning; /* whole sentences for the letter, with the paragraph and the figures */
    bool unexamined;       /* it is undocumented, late or unpaid */
};

struct recommendation appeal_recommend(const struct rules *rules, const struct appeal_case *appeal,
                                       const struct language *language, struct arena *arena);

/* "results that were left out" */
const char *appeal_cause_words(const struct language *language, enum cause cause);

/* The last day for appeals against the period's list, or NO_DAY if there is none. */
day appeal_deadline(const struct rules *rules, const struct period *period);

/* "30 euros", or NULL if there is no fee. */
const char *appeal_fee(const struct rules *rules);

#endif
