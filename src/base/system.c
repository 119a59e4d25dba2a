#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): how POSIX is asked for */

#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <pthread.h>
#include <pwd.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

int64_t system_now(void)
{
    return time(NULL);
}

day system_day_of(int64_t seconds)
{
    time_t moment = (time_t)seconds;
    struct tm local;
    if (!localtime_r(&moment, &local))
        return NO_DAY;
    return day_of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

int64_t system_milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

const char *system_login_name(void)
{
    const struct passwd *account = getpwuid(geteuid());
    return account ? account->pw_name : text_or(getenv("LOGNAME"), "unknown");
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

static atomic_bool interrupted;
static atomic_bool pipe_closed;

static void on_signal(int number)
{
    *(number == SIGPIPE ? &pipe_closed : &interrupted) = true;
}

void system_catch_signals(void)
{
    struct sigaction once = {.sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) /* as it is under nohup */
        sigaction(SIGHUP, &once, NULL);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = on_signal}, NULL);
    signal(SIGXFSZ, SIG_IGN);
}

bool system_interrupted(void)
{
    return interrupted;
}

bool system_pipe_closed(void)
{
    return pipe_closed;
}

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

static bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool system_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && same_file(&first, &second);
}

const char *system_real_path(const char *path, struct arena *arena)
{
    char *target = realpath(path, NULL);
    const char *real = target ? arena_text(arena, target) : path;
    free(target);
    return real;
}

FILE *system_memory_stream(char **bytes, size_t *size)
{
    FILE *stream = open_memstream(bytes, size);
    if (!stream)
        out_of_memory();
    return stream;
}

bool system_list_folder(const char *folder, struct path_list *paths, struct arena *arena,
                        struct error *err)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0)
        return FAIL(err, "%s: cannot be read: %s", folder, strerror(errno));
    const char *slash = text_ends_with(folder, "/") ? "" : "/";
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            PUSH(arena, paths, arena_format(arena, "%s%s%s", folder, slash, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return true;
}

static bool fail_to_write(const char *path, struct error *err)
{
    return FAIL(err, "%s: cannot be written: %s", path, strerror(errno));
}

bool system_make_folder(const char *path, struct error *err)
{
    return mkdir(path, 0777) == 0 || system_path_info(path).kind == PATH_FOLDER ||
           fail_to_write(path, err);
}

/* Begins the temporary file, with the permissions of `model` if there is one. */
static bool open_beside(struct new_file *file, const struct stat *model, struct arena *arena)
{
    const char *temporary = arena_format(arena, "%s.%ld.part", file->path, (long)getpid());
    file->stream = fopen(temporary, "wbx");
    if (!file->stream)
        return false;
    file->temporary = temporary;
    if (model)
        fchmod(fileno(file->stream), (model->st_mode & 0777) | S_IWUSR);
    return true;
}

bool new_file_open(struct new_file *file, const char *path, struct arena *arena, struct error *err)
{
    *file = (struct new_file){.path = system_real_path(path, arena)}; /* a link stays a link */
    struct stat old;
    struct stat output;
    if (stat(path, &old) != 0)
        open_beside(file, NULL, arena);
    else if (!S_ISREG(old.st_mode))
        file->stream = fopen(path, "wb");
    else if (fstat(STDOUT_FILENO, &output) == 0 && same_file(&old, &output))
        file->stream = fopen(path, "ab"); /* /dev/stdout, sent to a file */
    else if (access(path, W_OK) == 0)
        open_beside(file, &old, arena);
    return file->stream || fail_to_write(path, err);
}

bool system_name_is_free(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0;
}

bool new_file_open_copy(struct new_file *file, const char *path, const char *original,
                        struct arena *arena, struct error *err)
{
    *file = (struct new_file){.path = path, .folder = dirname(arena_text(arena, path))};
    struct stat model;
    return (stat(original, &model) == 0 && open_beside(file, &model, arena)) ||
           fail_to_write(path, err);
}

/* Not every file system can do this, so a failure is passed over. */
static void sync_folder(const char *path)
{
    int folder = open(path, O_RDONLY);
    if (folder < 0)
        return;
    fsync(folder);
    close(folder);
}

static bool put_in_place(const struct new_file *file)
{
    if (file->folder && !system_name_is_free(file->path)) {
        errno = EEXIST;
        return false;
    }
    if (rename(file->temporary, file->path) != 0)
        return false;
    if (file->folder)
        sync_folder(file->folder);
    return true;
}

bool new_file_keep(struct new_file *file, struct error *err)
{
    bool kept = fflush(file->stream) == 0 && !ferror(file->stream);
    if (kept && file->temporary)
        kept = fsync(fileno(file->stream)) == 0 && put_in_place(file);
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
        remove(file->temporary);
    *file = (struct new_file){0};
}

struct task {
    pthread_t thread;
    void (*work)(void *context);
    void *context;
};

static void *run_task(void *argument)
{
    struct task *task = argument;
    task->work(task->context);
    return NULL;
}

struct task *task_start(void (*work)(void *context), void *context)
{
    struct task *task = malloc(sizeof *task);
    if (task) {
        *task = (struct task){.work = work, .context = context};
        if (pthread_create(&task->thread, NULL, run_task, task) == 0)
            return task;
    }
    free(task);
    work(context);
    return NULL;
}

void task_wait(struct task *task)
{
    if (task)
        pthread_join(task->thread, NULL);
    free(task);
}
