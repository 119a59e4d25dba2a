/* Copies of a book. */
#ifndef RATEBOOK_BOOK_BACKUP_H
#define RATEBOOK_BOOK_BACKUP_H

#include "base/system.h"
#include "book/book.h"

/* Fails unless a backup may have this name, which nothing may have yet. */
bool backup_check_path(struct book *book, const char *path, struct arena *arena);

/* Copies a book that is open for reading, as it stands, to file->temporary. The caller then keeps
 * the file, which gives it its name, or discards it. */
bool backup_copy(struct book *book, const char *path, struct new_file *file, struct arena *arena);

#endif
