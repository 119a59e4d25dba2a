/* Text in a named encoding, turned into UTF-8 piece by piece by the system's own tables. */
#ifndef RATEBOOK_BASE_DECODER_H
#define RATEBOOK_BASE_DECODER_H

#include <stdbool.h>
#include <stddef.h>

struct decoding {
    char *from;
    size_t left;
    char *to;
    size_t room;
    bool last; /* nothing follows `from` */
};

/* NULL if the encoding is not known. */
struct decoder *decoder_open(const char *encoding);
/* Takes NULL. */
void decoder_close(struct decoder *decoder);

/* Decodes the whole characters that fit, and moves `work` past them. A byte that the encoding lacks
 * becomes 0xff, which UTF-8 lacks. True once the last of the text has been given. */
bool decoder_run(struct decoder *decoder, struct decoding *work);

#endif
