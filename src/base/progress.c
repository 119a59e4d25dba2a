#include "base/progress.h"

#include "base/system.h"

enum {
    QUIET_MS = 1000,
    REDRAW_MS = 100,
    BAR_COLUMNS = 30,
};

void progress_show(struct progress *progress, const char *stage, int64_t done, int64_t total)
{
    if (!progress->terminal && !progress->listener)
        return;
    int64_t now = system_milliseconds();
    if (!progress->stage)
        progress->began_ms = now;
    if (progress->stage != stage)
        progress->stage_began_ms = now;
    progress->stage = stage;
    if (now - progress->began_ms < QUIET_MS || now - progress->drawn_ms < REDRAW_MS || done <= 0 ||
        done > total)
        return;
    progress->drawn_ms = now;
    if (progress->listener) {
        progress->listener(progress->context, stage, (int)(done * 100 / total));
        return;
    }
    char bar[BAR_COLUMNS + 1] = "";
    for (int64_t i = 0; i < BAR_COLUMNS; i++)
        bar[i] = i < done * BAR_COLUMNS / total ? '#' : '.';
    double seconds = (double)(now - progress->stage_began_ms) / 1000;
    fprintf(progress->terminal, "\r%s [%s] %3d%%, %d s left\033[K", stage, bar,
            (int)(done * 100 / total), (int)(seconds * (double)(total - done) / (double)done) + 1);
    fflush(progress->terminal);
}

void progress_clear(struct progress *progress)
{
    if (progress->terminal && progress->drawn_ms != 0)
        fputs("\r\033[K", progress->terminal);
    progress->drawn_ms = 0;
}
