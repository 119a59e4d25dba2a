/* How two names resemble each other. */
#ifndef RATEBOOK_OFFICE_IDENTITY_LIKENESS_H
#define RATEBOOK_OFFICE_IDENTITY_LIKENESS_H

#include "base/name.h"

/* Weakest first. */
enum likeness {
    LIKENESS_NONE,
    LIKENESS_SCRIPT_NEARLY,
    LIKENESS_FEWER_WORDS,
    LIKENESS_INITIAL,
    LIKENESS_FAMILIAR,
    LIKENESS_SLIP,
    LIKENESS_SPELLING,
    LIKENESS_SCRIPT,
    LIKENESS_SAME, /* by their keys; name_likeness() never gives it */
};

/* Those that differ in their digits never do. */
enum likeness name_likeness(const struct name *a, const struct name *b);

/* "one letter differs", ... */
const char *likeness_text(enum likeness likeness);

/* For names that are alike: whether they are in two alphabets, and could not be those of twins. */
bool names_differ_by_script(const struct name *a, const struct name *b);

/* For names that are not alike: whether they are plainly two people's. One with another surname may
 * have married, but one with another given name is a relative. */
bool names_are_strangers(const struct name *a, const struct name *b);

bool may_be_surname(const struct name *name, const struct name_word *word);

/* Whether both have a word that one of them gives as the surname, or that may be it. */
bool names_share_surname(const struct name *a, const struct name *b);

/* "O Brien" as "OBrien", and "O'Brien" or "McCarthy" in two words; NULL if it has no such prefix.
 */
const char *with_prefix_otherwise(struct arena *arena, const char *name);

bool name_is_one_word(const char *name);

/* For names with one key: a name of one word, such as an online handle, must be written the same,
 * but for its case. */
bool names_written_alike(const char *one, const char *other);

enum name_fit {
    FIT_NONE,
    FIT_BY_SOUND,
    FIT_AS_WRITTEN,
};

/* Whether each word of `part` is within a different word of the name. */
enum name_fit name_fit(struct arena *scratch, const struct name *part, const struct name *name);

#endif
