/* What a newer release means for a list that an older one began. */
#ifndef RATEBOOK_OFFICE_UPGRADES_H
#define RATEBOOK_OFFICE_UPGRADES_H

#include "office/periods/viewpoint.h"

/* Whether an earlier release calculated the edition, in a way that has been mended since. */
bool edition_predates_mend(const struct edition *edition);

/* Notes, with the way out, a current edition that this release calculates otherwise, and rules in
 * force that are an earlier text of a built-in rule set. */
void note_upgrades(const struct viewpoint *view);

#endif
