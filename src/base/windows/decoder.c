/* Encodings by Windows' code pages, under the names that iconv has for them. */
#include "base/decoder.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <windows.h>

#include "base/text.h"

enum {
    UTF_16_LITTLE = 1200,
    UTF_16_BIG = 1201,
    ASCII = 20127,
    ISO_8859 = 28590, /* plus the number of the part */
    LONGEST_CHARACTER = 4,
    NO_CHARACTER = -1,
};

struct decoder {
    UINT page;
    bool awaits_byte_order;
};

static UINT page_named(const char *encoding)
{
    static const struct {
        const char *name;
        UINT page;
    } names[] = {
        {"utf8", CP_UTF8},
        {"utf16", UTF_16_LITTLE},
        {"utf16le", UTF_16_LITTLE},
        {"utf16be", UTF_16_BIG},
        {"ascii", ASCII},
        {"usascii", ASCII},
        {"latin1", ISO_8859 + 1},
        {"latin2", ISO_8859 + 2},
        {"cyrillic", ISO_8859 + 5},
        {"greek", ISO_8859 + 7},
        {"latin5", ISO_8859 + 9},
        {"latin9", ISO_8859 + 15},
        {"koi8r", 20866},
        {"koi8u", 21866},
        {"macintosh", 10000},
        {"shiftjis", 932},
        {"gbk", 936},
        {"gb2312", 936},
        {"euckr", 949},
        {"big5", 950},
    };
    static const struct {
        const char *start;
        UINT first;
    } families[] = {{"windows", 0}, {"cp", 0}, {"ibm", 0}, {"iso8859", ISO_8859}, {"", 0}};

    char name[32] = "";
    for (size_t length = 0; *encoding && length + 1 < sizeof name; encoding++)
        if (*encoding != '-' && *encoding != '_')
            name[length++] = (char)tolower((unsigned char)*encoding);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_equal(name, names[i].name))
            return names[i].page;
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        char *end;
        UINT page = families[i].first + strtoul(name + strlen(families[i].start), &end, 10);
        CPINFO info;
        /* The numbers below 437 stand for whatever this machine is set to, or for EBCDIC. */
        if (text_starts_with(name, families[i].start) && !*end && page >= 437 &&
            GetCPInfo(page, &info) && (info.MaxCharSize <= 2 || page == CP_UTF8))
            return page;
    }
    return 0;
}

struct decoder *decoder_open(const char *encoding)
{
    UINT page = page_named(encoding);
    if (page == 0)
        return NULL;
    struct decoder *decoder = malloc(sizeof *decoder);
    if (!decoder)
        out_of_memory();
    *decoder = (struct decoder){page, page == UTF_16_LITTLE};
    return decoder;
}

void decoder_close(struct decoder *decoder)
{
    free(decoder);
}

struct character {
    int32_t code;
    size_t size;
};

static int32_t unit_at(const uint8_t *bytes, UINT page)
{
    return page == UTF_16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
}

static struct character read_utf_16(const uint8_t *bytes, UINT page)
{
    int32_t first = unit_at(bytes, page);
    int32_t second = unit_at(bytes + 2, page);
    if (IS_SURROGATE_PAIR(first, second))
        return (struct character){0x10000 + (first % 0x400 << 10) + second % 0x400, 4};
    return (struct character){utf8proc_codepoint_valid(first) ? first : NO_CHARACTER, 2};
}

/* Windows fills the gaps of its code pages with control and private characters. */
static bool fills_a_gap(wchar_t code, UINT page)
{
    return page < 10000 && ((code >= 0x80 && code < 0xa0) || (code >= 0xe000 && code < 0xf900));
}

/* Reads from LONGEST_CHARACTER bytes. */
static struct character read_character(const uint8_t *bytes, UINT page)
{
    if (page == UTF_16_LITTLE || page == UTF_16_BIG)
        return read_utf_16(bytes, page);
    if (*bytes < 0x80 || page == CP_UTF8) {
        int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate(bytes, LONGEST_CHARACTER, &code);
        return (struct character){code, (size_t)MAX(size, 1)};
    }
    int size = IsDBCSLeadByteEx(page, *bytes) ? 2 : 1;
    wchar_t code;
    if (page == ASCII ||
        MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, (const char *)bytes, size, &code, 1) != 1 ||
        fills_a_gap(code, page))
        return (struct character){NO_CHARACTER, 1};
    return (struct character){code, (size_t)size};
}

bool decoder_run(struct decoder *decoder, struct decoding *work)
{
    while (work->left >= (work->last ? 1 : LONGEST_CHARACTER) && work->room >= LONGEST_CHARACTER) {
        uint8_t bytes[LONGEST_CHARACTER] = {0};
        memcpy(bytes, work->from, MIN(work->left, sizeof bytes));
        if (decoder->awaits_byte_order && unit_at(bytes, UTF_16_BIG) == 0xfeff)
            decoder->page = UTF_16_BIG;
        decoder->awaits_byte_order = false;
        struct character next = read_character(bytes, decoder->page);
        if (next.size > work->left)
            next = (struct character){NO_CHARACTER, 1};
        size_t size = 1;
        if (next.code == NO_CHARACTER)
            *work->to = '\xff';
        else
            size = (size_t)utf8proc_encode_char(next.code, (uint8_t *)work->to);
        work->from += next.size;
        work->left -= next.size;
        work->to += size;
        work->room -= size;
    }
    return work->last && work->left == 0;
}
