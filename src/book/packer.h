/* Making files ready for storing: digested, sketched and compressed. */
#ifndef RATEBOOK_BOOK_PACKER_H
#define RATEBOOK_BOOK_PACKER_H

#include "book/digest.h"

enum {
    PART_BYTES = 4 * 1024 * 1024,
    COMPRESSION_LEVEL = 1,
};

/* A zstd frame. */
struct packed_part {
    const void *bytes;
    size_t size;
};

struct packed_file {
    struct digest digest; /* of its own bytes */
    int64_t sketch;       /* files that are nearly the same mostly have the same */
    struct packer *packer;
    VECTOR(struct packed_part *) parts;
};

/* Compresses and digests files, one after another. It needs no book and touches only its own
 * memory, so it can work on a second thread. What it packs lasts until packer_free(). */
struct packer *packer_new(void);
/* Adds the file's next bytes, at most PART_BYTES. Unless `now`, they are only digested and copied,
 * and compressed when a file is stored or packer_catch_up() is called. */
void packer_add(struct packer *packer, const void *bytes, size_t size, bool now);
void packer_catch_up(struct packer *packer);
struct packed_file packer_finish(struct packer *packer);
void packer_free(struct packer *packer);

#endif
