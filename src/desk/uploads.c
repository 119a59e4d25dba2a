#include "desk/uploads.h"

#include <string.h>

#include "base/system.h"
#include "base/text.h"

enum {
    LONGEST_NAME_COLUMNS = 120
};

/* The last part of a name, made safe to show. */
static const char *shown_name(const char *name, struct arena *arena)
{
    for (const char *mark; (mark = strpbrk(name, "/\\"));)
        name = mark + 1;
    name = text_printable(arena, text_or(name, "unnamed"), false);
    return arena_copy(arena, name,
                      text_width(name) > LONGEST_NAME_COLUMNS
                          ? text_fitting(name, LONGEST_NAME_COLUMNS)
                          : strlen(name));
}

FILE *upload_begin(struct desk *desk, const char *name, struct uploads *uploads,
                   struct arena *arena)
{
    struct upload upload = {.number = ++desk->last_upload, .name = shown_name(name, arena)};
    bool archive = text_equal_nocase(text_or(strrchr(upload.name, '.'), ""), ".zip");
    upload.path = system_path_in(
        desk->scratch, arena_format(arena, "%u%s", upload.number, archive ? ".zip" : ""), arena);
    FILE *file = system_create(upload.path);
    if (file)
        PUSH(arena, uploads, upload);
    return file;
}

bool upload_add(struct desk *desk, const char *name, const char *bytes, size_t size,
                struct uploads *uploads, struct arena *arena)
{
    FILE *file = upload_begin(desk, name, uploads, arena);
    if (!file)
        return false;
    uploads->items[uploads->count - 1].size = (int64_t)size;
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

void upload_remove(struct uploads *uploads, size_t index)
{
    system_remove(uploads->items[index].path);
    uploads->count--;
    memmove(&uploads->items[index], &uploads->items[index + 1],
            (uploads->count - index) * sizeof *uploads->items);
}

void uploads_remove(struct uploads *uploads)
{
    while (uploads->count > 0)
        upload_remove(uploads, uploads->count - 1);
}

void remove_folder(const char *folder)
{
    struct arena arena = {0};
    struct error err = {0};
    struct path_list paths = {0};
    system_list_folder(folder, &paths, &arena, &err);
    /* A site that was built for the demo has a hidden manifest. */
    PUSH(&arena, &paths, system_path_in(folder, ".ratebook-site", &arena));
    for (size_t i = 0; i < paths.count; i++)
        if (system_path_info(paths.items[i]).kind == PATH_FOLDER && !system_is_link(paths.items[i]))
            remove_folder(paths.items[i]);
        else
            system_remove(paths.items[i]);
    system_remove(folder);
    error_clear(&err);
    arena_free(&arena);
}
