/* Files that the officer drops in. They lie in the desk's private folder, under numbers. */
#ifndef RATEBOOK_DESK_UPLOADS_H
#define RATEBOOK_DESK_UPLOADS_H

#include "desk/exchange.h"

/* Adds an empty file to `uploads`, and opens it for writing; or NULL. */
FILE *upload_begin(struct desk *desk, const char *name, struct uploads *uploads,
                   struct arena *arena);

/* Adds a whole one. False if it could not be written. */
bool upload_add(struct desk *desk, const char *name, const char *bytes, size_t size,
                struct uploads *uploads, struct arena *arena);

/* Each deletes the file too. */
void upload_remove(struct uploads *uploads, size_t index);
void uploads_remove(struct uploads *uploads);

/* Deletes a folder of the desk's own, with all that it holds. */
void remove_folder(const char *folder);

#endif
