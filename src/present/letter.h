/* The reply to a club's appeal. */
#ifndef RATEBOOK_PRESENT_LETTER_H
#define RATEBOOK_PRESENT_LETTER_H

#include <stdio.h>

#include "office/appeals/reply.h"

void letter_print(FILE *out, const struct letter *letter, struct arena *arena);

#endif
