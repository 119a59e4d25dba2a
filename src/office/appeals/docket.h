/* Appeals up to their assessment: recording them, their evidence and the corrections they claim. */
#ifndef RATEBOOK_OFFICE_DOCKET_H
#define RATEBOOK_OFFICE_DOCKET_H

#include "base/system.h"
#include "book/appeals.h"
#include "office/corrections/amendment.h"

/* The appeal of that number, which becomes the office's list's. With `must_be_open`, one that is
 * decided or withdrawn is refused. */
bool find_appeal(struct office *office, const char *number, bool must_be_open,
                 struct appeal *appeal);

/* The edition appealed against. NULL only if the book is damaged. */
struct edition *appeal_edition(struct office *office, const struct appeal *appeal);

/* What `appeal open` and `appeal amend` say. What is NULL, NO_DAY or 0 stays as it is. */
struct appeal_details {
    day filed;
    const char *club;
    const char *claim;
    bool fee_paid;
    bool fee_unpaid;
    struct path_list evidence;
    uint32_t dropped_item;
};

/* Stores the appeal with these details; a new one if its number is 0. */
bool appeal_record(struct office *office, struct appeal *appeal,
                   const struct appeal_details *details);

/* Tries the correction out, and keeps it for the appeal with the open entry's cause and reason. */
bool appeal_hold(struct office *office, const struct appeal *appeal,
                 const struct amendment *amendment, struct amendment_account *account);

struct claim {
    uint32_t appeal;
    uint32_t item;
    struct amendment amendment;
    enum cause cause;
    const char *reason;
    day received; /* once it is applied: of the report that it is about; NO_DAY if in time */
};

struct claims {
    struct claim *items;
    size_t count;
    size_t capacity;
};

/* The corrections held for the appeal, in the order in which they came. */
bool appeal_claims(struct office *office, const struct appeal *appeal, struct claims *claims);

/* Begins a rehearsal in the book as it stood when the edition appealed came out, so that no other
 * correction has a part in it. Only an event or game that a claim names, and that came later,
 * stays. */
bool appeal_begin_trial(struct office *office, const struct appeal *appeal,
                        const struct claims *claims);

/* Applies each claim in a journal entry of its own, since each has its own cause. The entry that
 * was open is sealed, and the last claim's is left open. */
bool claims_apply(struct office *office, struct claims *claims, bool with_organisers);

/* Whether its corrections are applied, and its list has not been republished since. */
bool appeal_awaits_edition(struct office *office, const struct appeal *appeal);

#endif
