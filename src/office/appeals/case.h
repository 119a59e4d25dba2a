/* One appeal as the officer handles it, from its opening to its end. */
#ifndef RATEBOOK_OFFICE_CASE_H
#define RATEBOOK_OFFICE_CASE_H

#include "office/appeals/assessment.h"

extern const char *const appeal_state_names[APPEAL_STATES];

/* "paid", "refunded" or "". */
const char *appeal_fee_state(const struct appeal *appeal);

/* One of an appeal's stored texts: "" for none, or "(erased)". */
const char *appeal_text(struct office *office, uint32_t document);

/* Records a new appeal, whose list, player and edition are set, and gives it its number. Without a
 * club it is the player's. */
bool appeal_open(struct office *office, struct appeal *appeal, struct appeal_details details);

bool appeal_withdraw(struct office *office, struct appeal *appeal);

/* The assessment on record if the appeal is decided, and else a fresh one. */
bool appeal_assessment(struct office *office, const struct appeal *appeal,
                       struct assessment *assessment);

/* Applies a correction or, unless `appeal` is NULL, holds it for the open appeal of that number. */
bool amendment_submit(struct office *office, const struct amendment *amendment, const char *appeal,
                      struct amendment_account *account);

#endif
