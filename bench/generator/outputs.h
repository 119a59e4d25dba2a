/* The files that the generator can write. */
#ifndef RATEBOOK_BENCH_OUTPUTS_H
#define RATEBOOK_BENCH_OUTPUTS_H

#include "world.h"

/* It has either a line for each person or something for each event. */
struct output {
    const char *name;
    const char *summary;
    const char *header;
    void (*write_person)(const struct person *person);
    event_writer *write_event;
};

/* The last has no name. */
extern const struct output outputs[];

#endif
