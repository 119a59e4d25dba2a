/* The column `standings.state`: what only a rating method reads. It is a run of varints: how many
 * of the method's own figures follow, those figures, and then four numbers for each item of the
 * pool. For the files of book/ only. */
#ifndef RATEBOOK_BOOK_METHOD_STATE_H
#define RATEBOOK_BOOK_METHOD_STATE_H

#include "base/text.h"
#include "book/db.h"
#include "rating/standing.h"

/* Adds a number to a run. The sign is in the lowest bit, and the low seven bits come first. */
void varint_add(struct buffer *run, int64_t number);

/* NULL if the standing has neither figures of the method's own nor a pool. The bytes are `run`'s.
 */
struct value state_of(const struct standing *standing, struct buffer *run);

/* False if the bytes are no state. */
bool state_read(struct value state, struct standing *standing, struct arena *arena);

#endif
