#include "book/backup.h"

#include "book/internal.h"

bool backup_check_path(struct book *book, const char *path, struct arena *arena)
{
    if (system_path_info(path).kind == PATH_FOLDER)
        return FAIL(book->err, "%s is a folder; name a new file in it", path);
    if (!system_name_is_free(path))
        return FAIL(book->err, "%s exists, and a backup overwrites nothing; name a new file", path);
    const char *leftover = book_leftover_at(path, arena);
    if (leftover)
        return FAIL(book->err,
                    "%s belongs to a book that was there, and would spoil the copy; move it to "
                    "where that book is, or name another file",
                    leftover);
    return (*path && !book_is_at(path, book->path, arena)) ||
           FAIL(book->err, "\"%s\" cannot be a backup's name; name another file", path);
}

bool backup_copy(struct book *book, const char *path, struct new_file *file, struct arena *arena)
{
    return new_file_open_copy(file, path, book->path, arena, book->err) &&
           db_copy(book->db, file->temporary, path);
}
