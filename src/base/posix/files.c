/* Files and folders, on POSIX. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): how POSIX is asked for */

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system_parts.h"
#include "base/text.h"

const char system_separators[] = "/";

struct path_info system_path_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (struct path_info){PATH_MISSING, 0};
    if (S_ISREG(status.st_mode))
        return (struct path_info){PATH_FILE, status.st_size};
    return (struct path_info){S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_DEVICE, 0};
}

bool system_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

static bool is_at(const char *path, const struct stat *file)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

bool system_same_file(const char *a, const char *b)
{
    struct stat first;
    return stat(a, &first) == 0 && is_at(b, &first);
}

bool system_is_output(const char *path)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && is_at(path, &output);
}

bool system_name_is_free(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0;
}

bool system_check_name(const char *path, struct error *err)
{
    (void)path;
    (void)err;
    return true;
}

const char *system_real_path(const char *path, struct arena *arena)
{
    char *target = realpath(path, NULL);
    const char *real = target ? arena_text(arena, target) : path;
    free(target);
    return real;
}

bool system_list_folder(const char *folder, struct path_list *paths, struct arena *arena,
                        struct error *err)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return fail_to_read(folder, err);
    size_t first = paths->count;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (entry->d_name[0] != '.')
            PUSH(arena, paths, system_path_in(folder, entry->d_name, arena));
    closedir(entries);
    sort_paths(paths, first);
    return true;
}

void system_expand(const char *pattern, struct path_list *paths, struct arena *arena)
{
    PUSH(arena, paths, pattern);
}

bool system_make_folder(const char *path, struct error *err)
{
    return mkdir(path, 0777) == 0 || system_path_info(path).kind == PATH_FOLDER ||
           fail_to_write(path, err);
}

const char *system_temporary_folder(struct arena *arena)
{
    return arena_text(arena, text_or(getenv("TMPDIR"), "/tmp"));
}

const char *system_make_private_folder(struct arena *arena, struct error *err)
{
    const char *parent = system_temporary_folder(arena);
    const char *path = mkdtemp(arena_format(arena, "%s/ratebook-XXXXXX", parent));
    if (!path)
        fail_to_write(parent, err);
    return path;
}

void system_sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

struct folder_lock {
    int folder; /* -1 if it cannot be opened, which the first write will report */
};

struct folder_lock *system_lock_folder(const char *path, struct arena *arena)
{
    struct folder_lock *lock = NEW(arena, struct folder_lock);
    lock->folder = open(path, O_RDONLY | O_CLOEXEC);
    if (lock->folder < 0 || flock(lock->folder, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return lock;
    system_unlock(lock);
    return NULL;
}

void system_unlock(struct folder_lock *lock)
{
    if (lock && lock->folder >= 0)
        close(lock->folder);
}

FILE *system_create(const char *path)
{
    return fopen(path, "wbx");
}

bool system_may_replace(const char *path)
{
    return access(path, W_OK) == 0;
}

void system_copy_permissions(const struct new_file *file, const char *model)
{
    struct stat status;
    if (stat(model, &status) == 0)
        fchmod(fileno(file->stream), (status.st_mode & 0777) | S_IWUSR);
}

bool system_sync(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) && fsync(fileno(stream)) == 0;
}

bool system_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool system_remove(const char *path)
{
    return remove(path) == 0;
}

FILE *memory_stream_open(struct memory_stream *memory)
{
    memory->stream = open_memstream(&memory->bytes, &memory->size);
    if (!memory->stream)
        out_of_memory();
    return memory->stream;
}

void memory_stream_close(struct memory_stream *memory)
{
    if (fclose(memory->stream) != 0)
        out_of_memory();
    memory->stream = NULL;
}
