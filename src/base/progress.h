/* The progress of work that has gone on for over a second. */
#ifndef RATEBOOK_BASE_PROGRESS_H
#define RATEBOOK_BASE_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Silent when zeroed. */
struct progress {
    FILE *terminal;
    /* In place of a terminal: told the stage and its percentage, a few times a second. */
    void (*listener)(void *context, const char *stage, int percent);
    void *context;
    const char *stage;
    int64_t began_ms; /* the first stage */
    int64_t stage_began_ms;
    int64_t drawn_ms; /* 0 while nothing is on the screen */
};

/* Says that `done` of the stage's `total` is done. `stage` is a string constant: "Reading". */
void progress_show(struct progress *progress, const char *stage, int64_t done, int64_t total);

/* Takes the bar off the screen. Call it before printing. */
void progress_clear(struct progress *progress);

#endif
