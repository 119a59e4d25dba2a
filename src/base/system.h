/* All that Ratebook asks of the operating system beyond standard C. system.c is the POSIX form. */
#ifndef RATEBOOK_BASE_SYSTEM_H
#define RATEBOOK_BASE_SYSTEM_H

#include <stdio.h>

#include "base/date.h"
#include "base/error.h"

/* Seconds since 1970, and the local day of such a time. */
int64_t system_now(void);
day system_day_of(int64_t seconds);
/* Milliseconds since some fixed moment. */
int64_t system_milliseconds(void);

const char *system_login_name(void);
bool system_is_terminal(FILE *stream);

/* From here on Ctrl-C only makes system_interrupted() true, and a closed pipe or a file-size limit
 * is an ordinary failed write. A second Ctrl-C stops the program at once. */
void system_catch_signals(void);
bool system_interrupted(void);
/* Whether a write has found that the reader of a pipe is gone. */
bool system_pipe_closed(void);

enum path_kind {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_DEVICE, /* also a pipe or a socket */
};

struct path_info {
    enum path_kind kind;
    int64_t size;
};

struct path_info system_path_info(const char *path);
/* Whether the path itself is a symbolic link, which system_path_info() would follow. */
bool system_is_link(const char *path);
bool system_same_file(const char *a, const char *b);
/* Whether nothing has this name, not even a broken link. */
bool system_name_is_free(const char *path);
/* Where the path leads through any links; the path itself if that is nowhere. */
const char *system_real_path(const char *path, struct arena *arena);

/* A stream into memory. Closing it sets the two, and the caller frees the bytes. */
FILE *system_memory_stream(char **bytes, size_t *size);

struct path_list {
    const char **items;
    size_t count;
    size_t capacity;
};

/* Appends the paths of what the folder holds, in order of name. Hidden names are left out. */
bool system_list_folder(const char *folder, struct path_list *paths, struct arena *arena,
                        struct error *err);
/* Makes the folder unless it exists. */
bool system_make_folder(const char *path, struct error *err);

/* A file that appears whole or not at all. A device is written directly. */
struct new_file {
    FILE *stream;
    const char *path;
    const char *temporary; /* what `stream` writes, beside the path; NULL for a device */
    const char *folder;    /* of a copy; else NULL */
};

bool new_file_open(struct new_file *file, const char *path, struct arena *arena, struct error *err);
/* For a copy: it gets `original`'s permissions, replaces nothing, and has its name synced. */
bool new_file_open_copy(struct new_file *file, const char *path, const char *original,
                        struct arena *arena, struct error *err);
/* Closes the file and puts it in its place, or discards it and fails. */
bool new_file_keep(struct new_file *file, struct error *err);
/* Harmless after new_file_keep(), or on a zeroed struct. */
void new_file_discard(struct new_file *file);

/* Runs `work` on a second thread, or at once if none can be had. task_wait() ends and frees it,
 * and takes NULL. */
struct task *task_start(void (*work)(void *context), void *context);
void task_wait(struct task *task);

#endif
