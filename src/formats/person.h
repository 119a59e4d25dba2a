/* A person as a file describes them. Texts are trimmed, composed (NFC) UTF-8 without control
 * characters; what the file does not say is NULL or 0. */
#ifndef RATEBOOK_FORMATS_PERSON_H
#define RATEBOOK_FORMATS_PERSON_H

#include <stdint.h>

#include "base/arena.h"
#include "base/date.h"
#include "formats/text/input.h"

struct person {
    const char *id;   /* the book's ID */
    const char *name; /* as spelt, less a "(*1960)", which is the birth year */
    /* In place of both, a cell that may hold either: `white` in a CSV with no `white_name`. */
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

/* Each of these reads one detail, as a file or the command line spells it, into the person. A
 * blank clears the detail. They are false, and change nothing, for what they can't read. */

/* Three letters, in either case. */
bool person_set_federation(struct person *person, struct arena *arena, const char *text);
/* "m", "F", "w", "female", ... */
bool person_set_sex(struct person *person, const char *text);
/* A title of FIDE's or ICCF's in any usual spelling: "g" and "gm" are "GM". */
bool person_set_title(struct person *person, const char *text);
/* Digits; 0 is a blank. */
bool person_set_fide_id(struct person *person, const char *text);
/* A year, or a date that has one reading under `order`. A year of two digits is not in the future;
 * or, in the second, not after `latest`. */
bool person_set_birth(struct person *person, const char *text, enum date_order order);
bool person_set_birth_by(struct person *person, const char *text, enum date_order order,
                         day latest);

/* Whether a birth is blank, or 1900-01-01 or another date that only stands in for one. */
bool birth_is_unknown(const char *text);

/* The name that a sheet's cells give together; any of them may be empty. */
const char *person_whole_name(struct arena *arena, const char *name, const char *surname,
                              const char *first_name);

/* `name`, or a copy without its "(*1960)", which then becomes the person's birth year. */
const char *person_take_birth_year(struct person *person, struct arena *arena, const char *name);

#endif
