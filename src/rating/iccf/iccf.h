/* ICCF's method for correspondence chess. G1 to G7 are its general rules, and plain numbers its
 * working rules. */
#ifndef RATEBOOK_RATING_ICCF_H
#define RATEBOOK_RATING_ICCF_H

#include "rating/method.h"
#include "rating/tables.h"

/* The method's own figures of a standing: q and f, as the period that wrote it had them. */
enum {
    ICCF_Q_E2,
    ICCF_F_E4,
};

/* base - x / divisor, held between two limits. */
struct iccf_slope {
    int32_t base_e2;
    int32_t divisor;
    int32_t lowest_e2;
    int32_t highest_e2;
};

struct iccf_point {
    int32_t q_e2;
    int32_t f_e4;
};

struct iccf_settings {
    int32_t listed_games;
    int32_t fixed_games;
    int32_t listed_idle_years; /* 0: for ever */
    bool starts_from_fide;
    struct setting_list classes; /* of struct event_class */
    int32_t squared_e2;          /* F = squared × p² + linear × p + constant */
    int32_t linear_e2;
    int32_t constant_e2;
    struct iccf_slope r;
    struct iccf_slope g;
    int32_t most_k_times_games;
    struct setting_list curve; /* of struct iccf_point */
    int32_t return_years;      /* 0: no such rule */
    int32_t return_f_e4;
    struct tables tables;
};

bool iccf_seat(const struct period_input *input, struct field *field, struct arena *arena,
               struct error *err);

/* The games of one event that count for the player. `k_e4` is only for telling each ΔR, and is 0
 * for a player who has no k yet. */
struct tally iccf_rate_event(const struct run *run, const struct seat *seat, int32_t k_e4);

void iccf_rate(struct run *run);
void iccf_describe(const struct rules *rules, struct teller *teller);

/* 9: k for a fixed rating. */
int32_t iccf_k_e4(const struct iccf_settings *settings, const struct standing *standing,
                  struct teller *teller);

#endif
