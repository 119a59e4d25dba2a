/* A held correction as the JSON that the book keeps. */
#ifndef RATEBOOK_OFFICE_AMENDMENT_JSON_H
#define RATEBOOK_OFFICE_AMENDMENT_JSON_H

#include "office/corrections/amendment.h"

/* An import's files must be documents of the book. */
const char *amendment_to_json(const struct amendment *amendment, struct arena *arena);

/* False if the text is no such JSON. A field that it lacks is 0. */
bool amendment_from_json(const char *json, struct amendment *amendment, struct arena *arena);

#endif
