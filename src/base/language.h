/* What the public reads, in its language: the site, explanations, letters and list headings.
 *
 * A text is written in English where it is used, as a whole sentence, and languages/CODE.po gives
 * its translation. The build compiles those files in, so no locale is needed. A NULL language is
 * English, and a text that a catalogue lacks stays English. */
#ifndef RATEBOOK_BASE_LANGUAGE_H
#define RATEBOOK_BASE_LANGUAGE_H

#include <stdint.h>

#include "base/error.h"

struct language;

/* Finds the language of a code such as "el"; "en", "" and NULL are English. It lives in `arena`. */
bool language_find(const char *code, struct arena *arena, const struct language **language,
                   struct error *err);
const char *language_code(const struct language *language);

/* Marks a text for the catalogue, where it is kept to be translated later. */
#define PHRASE(text) text

const char *translate(const struct language *language, const char *text);

/* arena_format in the language. The conversions are %s, %c, %d, %u, %zu and %lld, with any flags;
 * a translation may take them in any order, as %2$s, and leave some out. */
const char *say(const struct language *language, struct arena *arena, const char *format, ...)
    PRINTF_LIKE(3, 4);
const char *say_list(const struct language *language, struct arena *arena, const char *format,
                     va_list arguments) PRINTF_LIKE(3, 0);

/* The same in the form that the language has for `count`. The arguments are those of `many`. */
const char *say_plural(const struct language *language, struct arena *arena, int64_t count,
                       const char *one, const char *many, ...) PRINTF_LIKE(5, 6);

/* For anything that has a `language` and an `arena`, such as a teller. */
#define SAY(speaker, ...) say((speaker)->language, (speaker)->arena, __VA_ARGS__)
#define SAY_PLURAL(speaker, ...) say_plural((speaker)->language, (speaker)->arena, __VA_ARGS__)

#endif
