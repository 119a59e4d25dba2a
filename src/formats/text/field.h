/* The text and numbers of one field: a cell, a tag's value or a range of columns. */
#ifndef RATEBOOK_FORMATS_TEXT_FIELD_H
#define RATEBOOK_FORMATS_TEXT_FIELD_H

#include <string.h>

#include "base/number.h"
#include "base/text.h"
#include "formats/text/lines.h"

/* These do not depend on the locale, and take any char. */
static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool is_letter(char c)
{
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline const char *skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* Appends the field and a NUL: trimmed, composed (NFC), without invisible characters, and with one
 * space for each run of spaces and control characters. */
void field_append(struct buffer *buffer, struct span field);

/* The same as a text of its own. */
const char *field_text(struct arena *arena, struct span field);

static inline struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

/* Without the spaces and tabs at either end. */
static inline struct span span_trim(struct span span)
{
    const char *start = span.bytes;
    const char *end = start + span.size;
    while (start < end && (*start == ' ' || *start == '\t'))
        start++;
    while (start < end && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    return (struct span){start, (size_t)(end - start)};
}

/* In any ASCII case. */
static inline bool span_starts_with(struct span span, const char *start)
{
    for (size_t i = 0; start[i]; i++)
        if (i == span.size || to_lower(span.bytes[i]) != to_lower(start[i]))
            return false;
    return true;
}

static inline bool span_is(struct span span, const char *text)
{
    return span.size == strlen(text) && span_starts_with(span, text);
}

/* The value of a span of one to nine digits, or -1. */
static inline int32_t span_number(struct span span)
{
    if (span.size == 0 || span.size > 9)
        return -1;
    int32_t number = 0;
    for (size_t i = 0; i < span.size; i++) {
        if (!is_digit(span.bytes[i]))
            return -1;
        number = number * 10 + (span.bytes[i] - '0');
    }
    return number;
}

bool span_is_ascii(struct span span);

/* The bytes that the first `count` characters take. */
size_t span_offset(struct span span, size_t count);
/* The bytes from `from` up to `to`, as far as the span has them. */
static inline struct span span_cut(struct span span, size_t from, size_t to)
{
    to = MIN(to, span.size);
    from = MIN(from, to);
    return (struct span){span.bytes + from, to - from};
}

/* Whether the text says nothing: "", "-", "?", "n/a" and the like. */
bool field_is_blank(const char *text);

/* Whether the text holds the word, which is in lower case, in any ASCII case. */
bool field_mentions(const char *text, const char *word);

/* Reads "yes", "N", "true", "0" and the like. */
bool field_yes_or_no(const char *text, bool *yes);

/* Reads a number from 0 to `most` (after scaling by `decimals`), with a decimal point or comma and
 * any mark between thousands. Further decimals are rounded, but a whole number must be whole. */
bool field_number(const char *text, int decimals, int32_t most, int32_t *scaled);

/* The cell; or its digits, put in `room`, if it is an ID that a spreadsheet has formatted as a
 * number: "1,071", "1071.0". */
const char *field_id(const char *cell, struct number_text *room);

/* Reads a rating, which may be marked ("1650P", "1820 (FIDE)") or have decimals; each way of
 * writing "unrated" is 0. */
bool field_rating(const char *text, int32_t *rating);

/* Reads "3", "3.12" (round 3, board 12) or "R3"; a blank is 0. */
bool field_round(const char *text, uint16_t *round);

#endif
