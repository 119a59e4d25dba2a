#ifndef RATEBOOK_CLI_CORRECT_H
#define RATEBOOK_CLI_CORRECT_H

#include "cli/call.h"
#include "office/corrections/amendment.h"

/* --appeal. */
extern const struct option_spec appeal_option[];

/* Applies the correction or, with --appeal, holds it and says so. */
bool call_amend(struct call *call, const struct amendment *amendment,
                struct amendment_account *account);

#endif
