/* The column `standings.state`: what only a rating method reads. It is a run of varints: how many
 * of the method's own figures follow, those figures, and then four numbers for each item of the
 * pool. For the files of book/ only. */
#ifndef RATEBOOK_BOOK_METHOD_STATE_H
#define RATEBOOK_BOOK_METHOD_STATE_H

#include "book/varints.h"
#include "rating/standing.h"

/* NULL if the standing has neither figures of the method's own nor a pool. The bytes are `run`'s.
 */
struct value state_of(const struct standing *standing, struct buffer *run);

/* False if the bytes are no state. */
bool state_read(struct value state, struct standing *standing, struct arena *arena);

#endif
