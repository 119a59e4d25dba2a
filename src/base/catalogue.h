/* The files of languages/, as tools/catalogues.awk turns them into C. */
#ifndef RATEBOOK_BASE_CATALOGUE_H
#define RATEBOOK_BASE_CATALOGUE_H

#include <stdint.h>

enum {
    MOST_PLURAL_FORMS = 6
};

struct translation {
    const char *english; /* the singular, where there are plural forms */
    const char *forms[MOST_PLURAL_FORMS];
};

struct catalogue {
    const char *code;
    uint64_t (*form_of)(uint64_t n);        /* its Plural-Forms */
    const struct translation *translations; /* the last has no `english` */
};

/* The last has no code. */
extern const struct catalogue catalogues[];

#endif
