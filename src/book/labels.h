/* The texts, other than names and documents, in which an erasure looks for a person. */
#ifndef RATEBOOK_BOOK_LABELS_H
#define RATEBOOK_BOOK_LABELS_H

#include "book/book.h"

/* Given a text, it returns a new one, or NULL to keep it. */
typedef const char *text_rewriter(void *context, const char *text);

/* Those that can be reworded: what reports said of arbiters, places and teams, and the spellings
 * that were taken from players. */
bool labels_reword(struct book *book, text_rewriter *rewrite, void *context);

/* Given a text with its place, in two parts: "the club of player" and "1017". */
typedef void text_visitor(void *context, const char *place, const char *owner, const char *text);

/* Those that cannot, being facts or another player's. */
void labels_visit_lasting(struct book *book, text_visitor *visit, void *context);

#endif
