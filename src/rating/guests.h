/* Guests: foreigners who are opponents only, and get no rating. */
#ifndef RATEBOOK_RATING_GUESTS_H
#define RATEBOOK_RATING_GUESTS_H

#include "rating/method.h"

/* Whether the rules make one of this player. Nobody who is on the previous list is a guest. */
bool is_guest(const struct rules *rules, const struct participant *participant);

/* What a guest counts at in an event: the first of their FIDE rating, the report's (if
 * `from_report`) and their other outside ratings that is at least `least`; else taken out. */
struct counted_rating guest_rating(const struct entrant *entrant, int32_t least, bool from_report);

/* In place of a method's `rate`, for a guest. The paragraphs may be NULL. */
void pass_guest(struct run *run, const char *paragraph, const char *taken_out_paragraph);

#endif
