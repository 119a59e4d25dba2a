/* Rating reports with no book: one is made in memory, and starts from the reports' own ratings. */
#ifndef RATEBOOK_OFFICE_QUICK_RATE_H
#define RATEBOOK_OFFICE_QUICK_RATE_H

#include "office/editions/summary.h"
#include "office/import/import.h"

struct quick_result {
    uint32_t player;
    int32_t before; /* 0 is unrated */
    int32_t after;
    int32_t games; /* that counted */
    int32_t half_points;
    int64_t expected_e2;
    int64_t change_e2;
    int64_t performance_sum_e2; /* over `performance_games` */
    int32_t performance_games;
};

struct quick_rating {
    VECTOR(struct quick_result) results; /* for every entrant, highest rated first */
    struct summaries periods;
    struct import_account account;
};

/* Leaves the book in the office, for the caller to ask further and to close. */
bool quick_rate(struct office *office, const struct rules *rules, struct import_request request,
                struct quick_rating *rating);

#endif
