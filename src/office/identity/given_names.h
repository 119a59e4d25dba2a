/* The given names and familiar forms of config/words/given-names.txt, by their sounds. Not for two
 * threads at once. */
#ifndef RATEBOOK_OFFICE_IDENTITY_GIVEN_NAMES_H
#define RATEBOOK_OFFICE_IDENTITY_GIVEN_NAMES_H

#include "book/register.h"

/* The other forms of the name with this sound: "kostas" for "konstadinos". None if it is not
 * listed.
 */
struct texts familiar_forms(const char *sound);

bool are_familiar_forms(const char *sound, const char *other);

#endif
