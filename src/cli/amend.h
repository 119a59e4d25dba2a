/* What the commands that change facts share: applying the change, or holding it for an appeal. */
#ifndef RATEBOOK_CLI_AMEND_H
#define RATEBOOK_CLI_AMEND_H

#include "cli/call.h"
#include "office/corrections/amendment.h"

/* --appeal. */
extern const struct option_spec appeal_option[];

/* Applies the correction or, with --appeal, holds it and says so. */
bool call_amend(struct call *call, const struct amendment *amendment,
                struct amendment_account *account);

#endif
