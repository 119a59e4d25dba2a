/* Reading the officer's files, with progress, and packing them for the book on the way. */
#ifndef RATEBOOK_OFFICE_INTAKE_H
#define RATEBOOK_OFFICE_INTAKE_H

#include "book/documents.h"
#include "formats/text/input.h"
#include "office/office.h"

/* Reads files one after another. With `keep`, it packs each on a second thread. */
struct intake *intake_new(struct office *office, bool keep);
/* Frees it, and all that it packed. Takes NULL. */
void intake_free(struct intake *intake);

/* Says how many bytes are to come in all, so that progress covers several files. */
void intake_expect(struct intake *intake, int64_t bytes);

/* A zip so named stands for a folder. The caller closes it; NULL on failure. */
bool is_zip_name(const char *path);
struct archive *office_open_zip(struct office *office, const char *path);

/* Opens a file; "-" is standard input, and "reports.zip/open.trf" is in a zip. The input lasts
 * until intake_close(). NULL on failure. */
struct input *intake_open(struct intake *intake, const char *path);

/* The same for a file that the book holds. It is not packed again. */
struct input *intake_open_stored(struct intake *intake, const char *name, uint32_t document);

/* Ends the file. With `keep` and a `packed`, it first takes in whatever has not been read. */
void intake_close(struct intake *intake, struct packed_file *packed);

/* Small files are not worth a thread each. This compresses all those that were kept, on a task that
 * must be waited for before anything more is done with the intake or its files. */
struct task *intake_catch_up(struct intake *intake);

/* Where a reader puts its results and messages, for this office. */
struct reading office_reading(struct office *office);

/* A whole small file, followed by a NUL; NULL if it cannot be read or is over `most_bytes`. */
const char *intake_whole(struct office *office, const char *path, size_t most_bytes, size_t *size);

#endif
