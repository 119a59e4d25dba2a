/* Where an officer's books are, and where they should not be. */
#ifndef RATEBOOK_DESK_PLACES_H
#define RATEBOOK_DESK_PLACES_H

#include "base/arena.h"

/* The service, such as "OneDrive", that seems to copy this file or folder to other machines; else
 * NULL. It may copy a book without its journal, or put an older one back. */
const char *synchronising_service(const char *path, struct arena *arena);

/* For new books: Documents, or the user's own folder if Documents is synchronised. */
const char *folder_for_books(struct arena *arena);

/* The book last remembered, if it is still there; else NULL. */
const char *last_book(struct arena *arena);
/* It is only a convenience, so a failure is passed over. */
void remember_book(const char *path);

#endif
