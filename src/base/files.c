/* The part of system.h that is the same on every system: the shape of a path, and new files. */
#include <errno.h>
#include <string.h>

#include "base/system_parts.h"
#include "base/text.h"

const char *system_file_name(const char *path)
{
    for (const char *end; (end = strpbrk(path, system_separators));)
        path = end + 1;
    return path;
}

const char *system_folder_of(const char *path, struct arena *arena)
{
    size_t length = (size_t)(system_file_name(path) - path);
    bool is_root = length == 1 || (length > 1 && memchr(path + length - 2, ':', 2));
    return length == 0 ? "." : arena_copy(arena, path, is_root ? length : length - 1);
}

const char *system_path_in(const char *folder, const char *name, struct arena *arena)
{
    return arena_format(arena, "%s%.*s%s", folder, *system_file_name(folder) != '\0',
                        system_separators, name);
}

bool system_name_is_reserved(const char *name)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "conin$", "conout$"};
    static const char *const ports[] = {"com", "lpt"};
    if (text_equal(name, ".") || text_equal(name, ".."))
        return false;
    if (strpbrk(name, "<>:\"/\\|?*") || text_ends_with(name, ".") || text_ends_with(name, " "))
        return true;
    char stem[sizeof "conout$"] = "";
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ')
        length--;
    if (length >= sizeof stem)
        return false;
    memcpy(stem, name, length);
    if (length != 4 || stem[3] < '1' || stem[3] > '9')
        return text_index(stem, devices, COUNT_OF(devices)) >= 0;
    stem[3] = '\0';
    return text_index(stem, ports, COUNT_OF(ports)) >= 0;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void sort_paths(struct path_list *paths, size_t first)
{
    if (paths->count > first)
        sort_items(paths->items + first, paths->count - first, sizeof *paths->items, compare_paths);
}

bool fail_to_read(const char *path, struct error *err)
{
    return FAIL(err, "%s: cannot be read: %s", path, system_failure());
}

bool fail_to_write(const char *path, struct error *err)
{
    return FAIL(err, "%s: cannot be written: %s", path, system_failure());
}

/* Begins the temporary file, with the permissions of `model` if there is one. */
static bool open_beside(struct new_file *file, const char *model, struct arena *arena)
{
    const char *temporary =
        arena_format(arena, "%s.%lld.part", file->path, (long long)system_process_number());
    file->stream = system_create(temporary);
    if (!file->stream)
        return false;
    file->temporary = temporary;
    if (model)
        system_copy_permissions(file, model);
    return true;
}

bool new_file_open(struct new_file *file, const char *path, struct arena *arena, struct error *err)
{
    *file = (struct new_file){.path = system_real_path(path, arena)}; /* a link stays a link */
    enum path_kind kind = system_path_info(path).kind;
    if (kind == PATH_MISSING && !system_check_name(path, err))
        return false;
    if (kind == PATH_MISSING)
        open_beside(file, NULL, arena);
    else if (kind != PATH_FILE)
        file->stream = fopen(path, "wb");
    else if (system_is_output(path))
        file->stream = fopen(path, "ab"); /* /dev/stdout, sent to a file */
    else if (system_may_replace(path))
        open_beside(file, path, arena);
    return file->stream || fail_to_write(path, err);
}

bool new_file_open_copy(struct new_file *file, const char *path, const char *original,
                        struct arena *arena, struct error *err)
{
    *file = (struct new_file){.path = path, .folder = system_folder_of(path, arena)};
    return system_check_name(path, err) &&
           (open_beside(file, original, arena) || fail_to_write(path, err));
}

static bool put_in_place(struct new_file *file)
{
    fclose(file->stream);
    file->stream = NULL;
    if (file->folder && !system_name_is_free(file->path)) {
        errno = EEXIST;
        return false;
    }
    if (!system_replace(file->temporary, file->path))
        return false;
    if (file->folder)
        system_sync_folder(file->folder);
    return true;
}

bool new_file_keep(struct new_file *file, struct error *err)
{
    bool kept = file->temporary ? system_sync(file->stream) && put_in_place(file)
                                : fflush(file->stream) == 0 && !ferror(file->stream);
    if (kept)
        file->temporary = NULL;
    else
        fail_to_write(file->path, err);
    new_file_discard(file);
    return kept;
}

void new_file_discard(struct new_file *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->temporary)
        system_remove(file->temporary);
    *file = (struct new_file){0};
}
