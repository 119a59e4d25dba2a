/* What the fuzz targets share. */
#ifndef RATEBOOK_FUZZ_H
#define RATEBOOK_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/person.h"
#include "formats/text/input.h"

/* libFuzzer's entry. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A promise of the reader's header. */
#define REQUIRE(promise) \
    ((promise) ? (void)0 \
               : (fprintf(stderr, "%s:%d: broken: %s\n", __FILE__, __LINE__, #promise), abort()))

/* Options are drawn from the input's size, so that a seed is an ordinary file. */
static inline bool draw(size_t *bits, size_t odds)
{
    bool drawn = *bits % odds == 0;
    *bits = *bits * 2654435761U >> 7;
    return drawn;
}

static inline struct dialect draw_dialect(size_t *bits)
{
    struct dialect dialect = {.encoding = draw(bits, 8) ? "windows-1253" : NULL};
    dialect.date_order = draw(bits, 4) ? DATE_ORDER_DMY : DATE_ORDER_UNSTATED;
    return dialect;
}

static inline void require_clean(const char *text)
{
    if (!text)
        return;
    size_t length = strlen(text);
    REQUIRE(length > 0 && text[0] != ' ' && text[length - 1] != ' ');
    REQUIRE(text_valid_length(text, length) == length);
    for (size_t i = 0; i < length; i++)
        REQUIRE((unsigned char)text[i] >= ' ');
}

static inline void require_person(const struct person *person)
{
    const char *texts[] = {person->id, person->name, person->id_or_name, person->club,
                           person->title};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        require_clean(texts[i]);
    REQUIRE(person->id || person->name || person->id_or_name || person->fide_id > 0);
    REQUIRE(!person->federation || strlen(person->federation) == 3);
    REQUIRE(person->birth_date == NO_DAY || date_of(person->birth_date).year == person->birth_year);
}

#endif
