/* A person as a file describes them. Texts are trimmed, composed (NFC) UTF-8 without control
 * characters; what the file does not say is NULL or 0. */
#ifndef RATEBOOK_FORMATS_PERSON_H
#define RATEBOOK_FORMATS_PERSON_H

#include <stdint.h>

#include "base/date.h"

struct person {
    const char *id;   /* the book's ID */
    const char *name; /* as spelt, less a "(*1960)", which is the birth year */
    /* In place of both, a cell that may hold either: `white` in a games CSV with no `white_name`.
     */
    const char *id_or_name;
    const char *federation; /* three capital letters */
    const char *club;
    const char *title; /* "GM", "WFM", ... */
    int64_t fide_id;
    day birth_date;
    uint32_t line;      /* where the file first names them */
    int16_t birth_year; /* also set with birth_date */
    char sex;           /* 'm' or 'f' */
};

#endif
