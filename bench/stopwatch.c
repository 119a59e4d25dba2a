/* stopwatch FIGURES COMMAND...: runs the command, and writes its seconds, its CPU seconds and its
 * peak bytes to the file FIGURES. A child's peak starts at its parent's, so the parent must be as
 * small as this. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_SECONDS = 900,
    CANNOT_RUN = 127,
    SIGNALLED = 128,
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static int give_up(const char *name)
{
    perror(name);
    return CANNOT_RUN;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("Usage: stopwatch FIGURES COMMAND...\n", stderr);
        return 2;
    }
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        alarm(MOST_SECONDS);
        execvp(argv[2], argv + 2);
        return give_up(argv[2]);
    }
    int status = 0;
    struct rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) < 0)
        return give_up(argv[2]);
    double seconds = now() - start;

    FILE *figures = fopen(argv[1], "w");
    if (!figures)
        return give_up(argv[1]);
    fprintf(figures, "%f %f %ld\n", seconds, seconds_of(used.ru_utime) + seconds_of(used.ru_stime),
            used.ru_maxrss * 1024);
    if (fclose(figures) != 0)
        return give_up(argv[1]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}
