/* The procedure for appeals, as a rule file gives it. */
#ifndef RATEBOOK_RATING_APPEAL_RULES_H
#define RATEBOOK_RATING_APPEAL_RULES_H

#include "rating/calendar.h"
#include "rating/setting.h"

enum ground_condition {
    GROUND_ALWAYS,
    GROUND_REPORTED_IN_TIME,
    GROUND_GAIN,
};

struct appeal_ground {
    const char *name;
    struct setting_list causes; /* of enum cause */
    enum ground_condition condition;
};

struct appeal_rules {
    const char *paragraph;
    struct lapse deadline;
    const char *fee; /* or NULL */
    bool needs_evidence;
    int32_t gain_in_k_e2;
    struct setting_list grounds; /* of struct appeal_ground, in the order they are tried */
};

extern const struct setting appeal_settings[];
extern const struct setting lapse_settings[];

#endif
