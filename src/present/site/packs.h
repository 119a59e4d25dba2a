/* Packs: text compressed into a script, which a page can load even from a disk. The script sets
 * `ratebookPack` to the zlib stream in base 64; web/site.js reads it. */
#ifndef RATEBOOK_PRESENT_SITE_PACKS_H
#define RATEBOOK_PRESENT_SITE_PACKS_H

#include "base/text.h"
#include "present/site/folder.h"

struct packs *packs_new(struct folder *folder, struct arena *arena);

/* Takes over what `text` holds and leaves it empty; its memory must be from the same arena. The
 * pack is made on a second thread, and reaches the folder at the next call of either function. */
void packs_add(struct packs *packs, const char *name, struct buffer *text, stamp made_from);
void packs_flush(struct packs *packs);

#endif
