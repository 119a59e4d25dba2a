/* The options that `import` and `rate` share. */
#ifndef RATEBOOK_CLI_IMPORT_H
#define RATEBOOK_CLI_IMPORT_H

#include "cli/call.h"
#include "office/import.h"

/* --event, --start, --end, --system and --class. */
extern const struct option_spec event_options[];
/* How to read a report. */
extern const struct option_spec report_reading_options[];

/* What those two groups, the dialect and the operands ask for. */
struct import_request call_import_request(struct call *call);

/* SYSTEM_UNSTATED if --system is not given. */
enum event_system option_system(struct call *call);

#endif
