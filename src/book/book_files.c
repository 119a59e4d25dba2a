/* Telling a book, and the files that SQLite keeps beside one, from other files. */
#include <string.h>

#include "base/system.h"
#include "base/text.h"
#include "book/book.h"

enum {
    APPLICATION_ID_OFFSET = 68
};

static const char *const endings[] = {"", "-journal", "-wal", "-shm"};

/* It reads the bytes, since SQLite would wait for a busy book and refuse a damaged one. */
static bool has_mark_of_book(const char *path)
{
    FILE *file = system_path_info(path).kind == PATH_FILE ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char header[APPLICATION_ID_OFFSET + sizeof "Rate"] = {0};
    size_t size = fread(header, sizeof header - 1, 1, file);
    fclose(file);
    return size > 0 && text_equal(header, "SQLite format 3") &&
           text_equal(header + APPLICATION_ID_OFFSET, "Rate");
}

bool book_is_at(const char *path, const char *own, struct arena *arena)
{
    path = system_real_path(path, arena);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t length = strlen(path) - MIN(strlen(endings[i]), strlen(path));
        if (!text_equal_nocase(path + length, endings[i])) /* as some file systems see it */
            continue;
        const char *stem = arena_copy(arena, path, length);
        /* Our own book is never opened here: closing it again would drop SQLite's locks. */
        if (system_same_file(stem, own) || has_mark_of_book(stem))
            return true;
    }
    return false;
}

const char *book_leftover_at(const char *path, struct arena *arena)
{
    for (size_t i = 1; i < COUNT_OF(endings); i++) {
        const char *name = arena_format(arena, "%s%s", path, endings[i]);
        if (!system_name_is_free(name))
            return name;
    }
    return NULL;
}
