/* --for FILE:OPTION=VALUE, which gives an option to one file of a batch. */
#ifndef RATEBOOK_CLI_FILE_OPTIONS_H
#define RATEBOOK_CLI_FILE_OPTIONS_H

#include "cli/call.h"
#include "office/import/import.h"

/* Where --for is given, puts in place of the files those that they stand for, and gives each that
 * it names the options that `read` makes of the call with those added. */
void apply_file_options(struct call *call, struct report_options (*read)(struct call *call),
                        struct report_files *files);

#endif
