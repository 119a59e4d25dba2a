/* Zip archives: workbooks, zipped lists, and zips that stand for folders. */
#ifndef RATEBOOK_FORMATS_TEXT_ARCHIVE_H
#define RATEBOOK_FORMATS_TEXT_ARCHIVE_H

#include "formats/text/input.h"

enum archive_kind {
    ARCHIVE_FILES,
    ARCHIVE_XLSX,
    ARCHIVE_ODS,
};

struct archive {
    const char *name;
    enum archive_kind kind;
    VECTOR(const char *) files; /* in order of name, without folders and hidden files */

    struct arena *arena;
    struct error *err;
    struct zip *zip;
    struct zip_file *open;
    struct input input;
    uint64_t left; /* of the size that the open file declares */
};

/* Each opens one: in bytes that outlive it, or in a file. `name` is for messages. NULL if it is
 * damaged, is some other kind of document, or would unpack to more than the limits. */
struct archive *archive_open(const char *name, const char *bytes, size_t size, struct arena *arena,
                             struct error *err);
struct archive *archive_open_file(const char *path, const char *name, struct arena *arena,
                                  struct error *err);
/* Takes NULL. */
void archive_close(struct archive *archive);

bool archive_has(const struct archive *archive, const char *file);

/* One of its files, named ARCHIVE/FILE, until the next call. NULL on failure. */
struct input *archive_input(struct archive *archive, const char *file);

#endif
