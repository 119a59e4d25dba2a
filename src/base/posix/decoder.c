#include "base/decoder.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>

/* A decoder is the iconv_t itself. */
struct decoder *decoder_open(const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    return (intptr_t)converter == -1 ? NULL : converter;
}

void decoder_close(struct decoder *decoder)
{
    if (decoder)
        iconv_close(decoder);
}

bool decoder_run(struct decoder *decoder, struct decoding *work)
{
    while (iconv(decoder, &work->from, &work->left, &work->to, &work->room) == (size_t)-1) {
        if (errno == E2BIG || work->room == 0 || work->left == 0 ||
            (errno == EINVAL && !work->last))
            break;
        *work->to++ = '\xff';
        work->room--;
        work->from++;
        work->left--;
    }
    return work->last && work->left == 0 &&
           iconv(decoder, NULL, NULL, &work->to, &work->room) != (size_t)-1;
}
