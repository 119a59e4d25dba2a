#include "formats/text/lines.h"

#include <string.h>

#include "base/decoder.h"
#include "base/text.h"
#include "formats/limits.h"

enum {
    CHUNK_BYTES = 32 * 1024,
    CHARACTER_BYTES = 16, /* more than one character takes in any encoding */
    BOM_BYTES = 3,
};

static bool starts_with(const char *bytes, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool has_bom(const char *bytes, size_t size)
{
    return starts_with(bytes, size, "\xef\xbb\xbf");
}

static bool check_size(struct lines *lines, uint64_t size)
{
    return size <= MAX_FILE_BYTES ||
           FATAL(lines, 0, "the file is larger than the limit of %d MB; split it",
                 MAX_FILE_BYTES / 1000000);
}

/* Fills `bytes` unless the input ends first. */
static size_t read_input(struct lines *lines, char *bytes, size_t capacity)
{
    const struct error *err = lines->reading->err;
    size_t faults = err->messages.count;
    size_t size = 0;
    while (size < capacity && !lines->drained) {
        size_t got = lines->input->read(lines->input->context, bytes + size, capacity - size);
        lines->drained = got == 0;
        size += got;
    }
    lines->total += size;
    if (err->messages.count > faults || err->final || !check_size(lines, lines->total))
        lines->stopped = true;
    return size;
}

/* A byte that the encoding lacks becomes one that UTF-8 lacks, for lines_check() to find. */
static void decode(struct lines *lines)
{
    lines->raw_size +=
        read_input(lines, lines->raw + lines->raw_size, CHUNK_BYTES - lines->raw_size);
    struct decoding work = {lines->raw, lines->raw_size, lines->bytes + lines->size,
                            lines->capacity - lines->size, lines->drained};
    lines->ended = decoder_run(lines->decoder, &work);
    memmove(lines->raw, work.from, work.left);
    lines->raw_size = work.left;
    lines->size = lines->capacity - work.room;
}

/* Keeps what is unread, and adds to it. */
static void refill(struct lines *lines)
{
    lines->size -= lines->at;
    memmove(lines->bytes, lines->bytes + lines->at, lines->size);
    lines->at = 0;
    if (lines->size > lines->capacity / 2) {
        size_t held = lines->capacity + 1;
        lines->bytes = arena_grow(lines->scratch, lines->bytes, &held, held + 1, 1);
        lines->capacity = held - 1;
    }
    if (lines->encoding) {
        decode(lines);
    } else {
        lines->size += read_input(lines, lines->bytes + lines->size, lines->capacity - lines->size);
        lines->ended = lines->drained;
    }
    lines->bytes[lines->size] = '\0';
}

static bool check_signature(struct lines *lines)
{
    static const char workbook[] = "save the sheet as CSV (File, Save As, CSV UTF-8) and give that";
    static const struct {
        const char *start, *what, *remedy;
    } signatures[] = {
        {"PK\3\4", "a workbook (Excel's .xlsx, or .ods) or another zip archive",
         "save the sheet as CSV (File, Save As, CSV UTF-8), or unpack the archive"},
        {"\xd0\xcf\x11\xe0", "an Excel workbook (.xls) or another Office document", workbook},
        {"\x1f\x8b", "compressed with gzip", "unpack it first"},
        {"\x28\xb5\x2f\xfd", "compressed with zstd", "unpack it first"},
        {"%PDF-", "a PDF document", "ask for the file that it was printed from"},
        {"{\\rtf", "a word processor's document (RTF)", "save it as plain text"},
        {"SQLite format 3", "a database", "name a book with --db"},
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++)
        if (starts_with(lines->bytes, lines->size, signatures[i].start))
            return FATAL(lines, 0, "this is %s; %s", signatures[i].what, signatures[i].remedy);
    return true;
}

/* Hands the bytes read so far to a decoder. */
static bool start_decoding(struct lines *lines, const char *encoding)
{
    lines->decoder = decoder_open(encoding);
    if (!lines->decoder)
        return FAIL_USAGE(lines->reading->err,
                          "--encoding %s is not known; try windows-1252, windows-1253 or utf-16",
                          encoding);
    lines->encoding = encoding;
    lines->raw = lines->bytes;
    lines->raw_size = lines->size;
    lines->bytes = arena_alloc(lines->scratch, CHUNK_BYTES + 1, 1);
    lines->size = 0;
    refill(lines);
    return true;
}

bool lines_open(struct lines *lines, struct input *input, const struct dialect *dialect,
                struct arena *scratch, struct reading *reading)
{
    *lines = (struct lines){.input = input,
                            .reading = reading,
                            .scratch = scratch,
                            .bytes = arena_alloc(scratch, CHUNK_BYTES + 1, 1),
                            .capacity = CHUNK_BYTES,
                            .earlier_faults = reading->err->messages.count};
    if (!check_size(lines, input->size))
        return false;
    refill(lines);
    if (lines->stopped || !check_signature(lines))
        return false;
    bool wide = starts_with(lines->bytes, lines->size, "\xff\xfe") ||
                starts_with(lines->bytes, lines->size, "\xfe\xff");
    if (dialect->encoding && !has_bom(lines->bytes, lines->size) &&
        !start_decoding(lines, dialect->encoding))
        return false;
    if ((wide && !lines->encoding) || memchr(lines->bytes, 0, MIN(lines->size, CHARACTER_BYTES)))
        return FATAL(lines, 1,
                     "this is not UTF-8 text, but UTF-16 or no text at all; give --encoding "
                     "utf-16, or save it as UTF-8");
    size_t bom = has_bom(lines->bytes, lines->size) ? BOM_BYTES : 0;
    if (lines->ended && bom + strspn(lines->bytes + bom, " \t\r\n") == lines->size)
        return FATAL(lines, 0, "the file is empty; check that it was saved");
    return !lines->stopped;
}

bool lines_sound(const struct lines *lines)
{
    return !lines->stopped && lines->reading->err->messages.count == lines->earlier_faults;
}

bool lines_close(struct lines *lines)
{
    decoder_close(lines->decoder);
    arena_free(lines->scratch);
    return lines_sound(lines);
}

/* The bytes before the first line ending, or all that are held. */
static size_t line_length(const struct lines *lines)
{
    size_t end = lines->at;
    for (;; end++) {
        end += strcspn(lines->bytes + end, "\r\n");
        if (end == lines->size || lines->bytes[end] != '\0')
            return end - lines->at;
    }
}

bool lines_next(struct lines *lines, struct span *line)
{
    size_t length = line_length(lines);
    /* One byte past the ending tells CR from CRLF. */
    while (lines->at + length + 1 >= lines->size && length <= MAX_LINE_BYTES && !lines->ended &&
           !lines->stopped) {
        refill(lines);
        length = line_length(lines);
    }
    if (lines->stopped || lines->at == lines->size)
        return false;
    lines->number++;
    if (length > MAX_LINE_BYTES)
        return FATAL(lines, lines->number,
                     "the line is longer than the limit of %d bytes; check that this is the "
                     "right file",
                     MAX_LINE_BYTES);
    const char *start = lines->bytes + lines->at;
    size_t ending = start[length] == '\r' && start[length + 1] == '\n' ? 2 : 1;
    lines->at = MIN(lines->at + length + ending, lines->size);
    size_t bom = has_bom(start, length) ? BOM_BYTES : 0;
    *line = (struct span){start + bom, length - bom};
    return true;
}

bool lines_check(struct lines *lines, struct span text)
{
    bool nul = memchr(text.bytes, 0, text.size) != NULL;
    if (!nul && text_valid_length(text.bytes, text.size) == text.size)
        return true;
    if (lines->misencoded)
        return false;
    lines->misencoded = true;
    if (nul)
        return FAULT(lines, lines->number,
                     "the line holds a zero byte, so the file is damaged or is UTF-16; get a "
                     "fresh copy, or give --encoding utf-16");
    return FAULT(lines, lines->number,
                 "the line is not %s text; name the file's encoding with --encoding, such as "
                 "windows-1252 (Western), windows-1253 (Greek) or windows-1251 (Cyrillic)",
                 text_or(lines->encoding, "UTF-8"));
}

bool lines_next_text(struct lines *lines, struct span *line)
{
    if (lines_next(lines, line) && lines_check(lines, *line))
        return true;
    lines->stopped |= lines->misencoded;
    return false;
}

struct lines lines_preview(const struct lines *lines)
{
    struct lines preview = *lines;
    preview.ended = true;
    return preview;
}
