/* The content of stored files. A file that is much like an earlier one, such as a sheet that has
 * grown, is stored as its difference from a base: each part is compressed against the base's. */
#include <zstd.h>

#include "book/documents.h"
#include "book/internal.h"
#include "book/journal.h"

enum {
    WINDOW_LOG = 23 /* it spans a part and its base */
};

/* The nth file of a line is stored against the one whose number is n without its lowest bit. So it
 * is read through few others, and each change is stored few times. */
struct lineage {
    uint32_t document;
    uint32_t base; /* 0 if it is stored whole */
    uint32_t generation;
};

struct content {
    const char *bytes;
    size_t size;
};

static struct lineage lineage_of(struct book *book, uint32_t document)
{
    struct query *q = QUERY(book->db, SQL_document_lineage, INT(document));
    if (!db_next(q))
        return (struct lineage){.document = document};
    return (struct lineage){document, db_code(q, 0, document), db_key(q, 1)};
}

/* The frame's content; it has no bytes if the frame is damaged. */
static struct content unpack(struct value frame, struct content base, struct arena *arena)
{
    unsigned long long size = ZSTD_getFrameContentSize(frame.bytes, frame.size);
    if (size > PART_BYTES)
        return (struct content){0};
    char *bytes = NEW_ARRAY(arena, char, size + 1);
    ZSTD_DCtx *context = ZSTD_createDCtx();
    if (!context)
        out_of_memory();
    ZSTD_DCtx_refPrefix(context, base.bytes, base.size);
    bool sound = ZSTD_decompressDCtx(context, bytes, size, frame.bytes, frame.size) == size;
    ZSTD_freeDCtx(context);
    return sound ? (struct content){bytes, size} : (struct content){0};
}

/* No bytes if there is no such part, or it is damaged. */
static struct content read_part(struct book *book, uint32_t document, uint32_t part,
                                struct arena *arena)
{
    struct arena scratch = {0};
    uint32_t base = lineage_of(book, document).base;
    struct content earlier = base ? read_part(book, base, part, &scratch) : (struct content){0};
    struct query *q = QUERY(book->db, SQL_document_part, INT(document), INT(part));
    struct content content =
        db_next(q) ? unpack(db_value(q, 0), earlier, arena) : (struct content){0};
    arena_free(&scratch);
    return content;
}

static struct value pack(struct content content, struct content base, struct arena *arena)
{
    size_t room = ZSTD_compressBound(content.size);
    char *frame = NEW_ARRAY(arena, char, room);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (!context)
        out_of_memory();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_windowLog, WINDOW_LOG);
    ZSTD_CCtx_setParameter(context, ZSTD_c_enableLongDistanceMatching, 1);
    ZSTD_CCtx_refPrefix(context, base.bytes, base.size);
    size_t size = ZSTD_compress2(context, frame, room, content.bytes, content.size);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(size)) /* with room for the worst case, only memory can be lacking */
        out_of_memory();
    return BLOB(frame, size);
}

/* The lineage that a new file would have after the latest one with its sketch. */
static struct lineage next_in_line(struct book *book, int64_t sketch)
{
    struct lineage latest = lineage_of(
        book, (uint32_t)NUMBER(book->db, SQL_document_like, INT(sketch), INT(journal_now(book))));
    uint32_t generation = latest.generation + 1;
    while (latest.base && latest.generation > (generation & (generation - 1)))
        latest = lineage_of(book, latest.base);
    return (struct lineage){.base = latest.document, .generation = generation};
}

bool document_store_parts(struct book *book, uint32_t document, const struct packed_file *file)
{
    struct lineage line = next_in_line(book, file->sketch);
    packer_catch_up(file->packer);
    for (uint32_t part = 1; part <= file->parts.count; part++) {
        struct arena scratch = {0};
        struct value whole =
            BLOB(file->parts.items[part - 1]->bytes, file->parts.items[part - 1]->size);
        struct value frame = line.base ? pack(unpack(whole, (struct content){0}, &scratch),
                                              read_part(book, line.base, part, &scratch), &scratch)
                                       : whole;
        if (part == 1 && frame.size > whole.size / 4 * 3) {
            line = (struct lineage){0};
            frame = whole;
        }
        RUN(book->db, SQL_add_document_part, INT(document), INT(part), frame);
        arena_free(&scratch);
    }
    return RUN(book->db, SQL_add_lineage, INT(document), INT(file->sketch), INT(line.base),
               INT(line.generation));
}

static uint32_t part_count(struct book *book, uint32_t document)
{
    return (uint32_t)NUMBER(book->db, SQL_document_part_count, INT(document));
}

bool document_read_file(struct book *book, uint32_t document, part_visitor *visit, void *context)
{
    uint32_t count = part_count(book, document);
    bool sound = count > 0;
    for (uint32_t part = 1; sound && part <= count; part++) {
        struct arena scratch = {0};
        struct content content = read_part(book, document, part, &scratch);
        sound = content.bytes != NULL;
        if (sound)
            visit(context, content.bytes, content.size);
        arena_free(&scratch);
    }
    return sound;
}

static void write_part(void *out, const char *bytes, size_t size)
{
    fwrite(bytes, 1, size, out);
}

bool document_write_file(struct book *book, uint32_t document, FILE *out)
{
    return document_read_file(book, document, write_part, out);
}

static void store_whole(struct book *book, uint32_t document)
{
    for (uint32_t part = 1, count = part_count(book, document); part <= count; part++) {
        struct arena scratch = {0};
        struct content content = read_part(book, document, part, &scratch);
        if (content.bytes)
            RUN(book->db, SQL_replace_document_part, pack(content, (struct content){0}, &scratch),
                INT(document), INT(part));
        arena_free(&scratch);
    }
    RUN(book->db, SQL_end_lineage, INT(document));
}

bool document_drop_parts(struct book *book, uint32_t document)
{
    for (int64_t heir; (heir = NUMBER(book->db, SQL_document_heir, INT(document)));)
        store_whole(book, (uint32_t)heir);
    return RUN(book->db, SQL_drop_document_parts, INT(document)) &&
           RUN(book->db, SQL_drop_lineage, INT(document));
}
