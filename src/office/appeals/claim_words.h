/* What a held correction asks for, as the letter says it. */
#ifndef RATEBOOK_OFFICE_CLAIM_WORDS_H
#define RATEBOOK_OFFICE_CLAIM_WORDS_H

#include "office/appeals/docket.h"

/* In English it is the description that the book keeps. Any other language words it anew. */
const char *claim_words(struct office *office, const struct appeal_item *item);

#endif
