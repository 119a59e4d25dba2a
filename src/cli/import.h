/* What `import` shares with `rate` and `close`. */
#ifndef RATEBOOK_CLI_IMPORT_H
#define RATEBOOK_CLI_IMPORT_H

#include "base/text.h"
#include "cli/call.h"
#include "office/import/import.h"

/* --event, --start, --end, --system and --class. */
extern const struct option_spec event_options[];
/* How to read a report. */
extern const struct option_spec report_reading_options[];

/* What those two groups, the dialect and the operands ask for. */
struct import_request call_import_request(struct call *call);

/* SYSTEM_UNSTATED if --system is not given. */
enum event_system option_system(struct call *call);

/* Adds "3 forfeits" and `rest` to a list parted by commas, or nothing for a count of 0. */
void add_count(struct buffer *list, size_t count, const char *noun, const char *rest);

#endif
