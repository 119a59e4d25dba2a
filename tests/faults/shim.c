/* Loaded with LD_PRELOAD, it counts the calls that change a file and makes one of them go wrong.
 *
 *   FAULT_AT   which call, from 1
 *   FAULT      full: it and every later call that needs room fail with ENOSPC
 *              torn: the same, but half of the first write gets through
 *              error: it alone fails with EIO
 *              dead: it and every later one fail with EIO
 *              kill, interrupt: SIGKILL or SIGINT comes just before it
 *              impatient: nothing fails, but waiting for a busy book takes no time
 *
 * When that happens it makes the folder ../struck. It also stops the clock and makes every salt the
 * same, so that one command on one book always gives the same book. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

static atomic_long calls;

static bool fault_is(const char *name)
{
    const char *fault = getenv("FAULT");
    return fault && strcmp(fault, name) == 0;
}

static long fault_at(void)
{
    const char *at = getenv("FAULT_AT");
    return at ? strtol(at, NULL, 10) : 0;
}

/* Counts a call, and sets errno if it is to fail. */
static bool fails(bool needs_room)
{
    long past = ++calls - fault_at();
    if (fault_at() == 0 || past < 0)
        return false;
    if (past == 0) {
        mkdir("../struck", 0777);
        if (fault_is("kill") || fault_is("interrupt"))
            raise(fault_is("kill") ? SIGKILL : SIGINT);
    }
    bool full = needs_room && (fault_is("full") || fault_is("torn"));
    errno = full ? ENOSPC : EIO;
    return full || fault_is("dead") || (past == 0 && fault_is("error"));
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    if (!fails(true))
        return REAL(pwrite64)(file, bytes, size, offset);
    bool torn = fault_is("torn") && calls == fault_at();
    return torn ? REAL(pwrite64)(file, bytes, size / 2, offset) : -1;
}

ssize_t write(int file, const void *bytes, size_t size)
{
    struct stat status;
    bool counts = file > STDERR_FILENO && fstat(file, &status) == 0 && S_ISREG(status.st_mode);
    return counts && fails(true) ? -1 : REAL(write)(file, bytes, size);
}

int open64(const char *path, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return flags & O_CREAT && fails(true) ? -1 : REAL(open64)(path, flags, mode);
}

int fsync(int file)
{
    return fails(true) ? -1 : REAL(fsync)(file);
}

int fdatasync(int file)
{
    return fails(true) ? -1 : REAL(fdatasync)(file);
}

int ftruncate64(int file, off64_t size)
{
    return fails(false) ? -1 : REAL(ftruncate64)(file, size);
}

int unlink(const char *path)
{
    return fails(false) ? -1 : REAL(unlink)(path);
}

int rename(const char *from, const char *to)
{
    return fails(true) ? -1 : REAL(rename)(from, to);
}

int usleep(useconds_t microseconds)
{
    return fault_is("impatient") ? 0 : REAL(usleep)(microseconds);
}

time_t time(time_t *copy)
{
    const time_t new_year_2026 = 1767225600;
    return copy ? *copy = new_year_2026 : new_year_2026;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

void randombytes_buf(void *bytes, size_t size);

void randombytes_buf(void *bytes, size_t size)
{
    memset(bytes, 1, size);
}
