#include "book/documents.h"

#include <sodium.h>
#include <zstd.h>

#include "book/facts.h"

enum {
    SALT_BYTES = 16,
    COMPRESSION_LEVEL = 1,
};

static uint32_t add_document(struct book *book, enum document_role role, struct digest digest)
{
    uint32_t document = (uint32_t)NUMBER(book->db, SQL_next_document);
    ADD_FACT(book, FACT_DOCUMENT, INT(document), INT(role), DIGEST(digest));
    return document;
}

static struct digest salted_digest(struct value salt, struct value text)
{
    struct arena scratch = {0};
    struct hasher *hasher = hasher_new(&scratch);
    HASH_ROW(hasher, salt, text);
    struct digest digest = hasher_finish(hasher);
    arena_free(&scratch);
    return digest;
}

uint32_t document_add_text(struct book *book, enum document_role role, const char *text)
{
    if (!text)
        return 0;
    uint8_t salt[SALT_BYTES];
    randombytes_buf(salt, sizeof salt);
    uint32_t document =
        add_document(book, role, salted_digest(BLOB(salt, sizeof salt), TEXT(text)));
    RUN(book->db, SQL_add_document_text, INT(document), BLOB(salt, sizeof salt), TEXT(text));
    return document;
}

const char *document_text(struct book *book, uint32_t document, struct arena *arena)
{
    struct query *q = QUERY(book->db, SQL_document_text, INT(document));
    return db_next(q) ? db_text(q, 0, arena) : NULL;
}

struct packed_part {
    const void *bytes;
    size_t size;
};

struct packer {
    struct arena arena;
    struct hasher *hasher;
    ZSTD_CCtx *compressor;
    char *frame;
    struct packed_file file;
    struct arena copies;
    VECTOR(struct packed_part *)
    waiting; /* to be compressed; this and their bytes are in `copies` */
};

struct packer *packer_new(void)
{
    struct arena arena = {0};
    struct packer *packer = NEW(&arena, struct packer);
    packer->hasher = hasher_new(&arena);
    packer->frame = NEW_ARRAY(&arena, char, ZSTD_compressBound(PART_BYTES));
    packer->compressor = ZSTD_createCCtx();
    packer->arena = arena;
    return packer;
}

static void compress(struct packer *packer, struct packed_part *part)
{
    part->size =
        ZSTD_compressCCtx(packer->compressor, packer->frame, ZSTD_compressBound(PART_BYTES),
                          part->bytes, part->size, COMPRESSION_LEVEL);
    if (ZSTD_isError(part->size)) /* with room for the worst case, only memory can be lacking */
        out_of_memory();
    part->bytes = arena_copy(&packer->arena, packer->frame, part->size);
}

void packer_add(struct packer *packer, const void *bytes, size_t size, bool now)
{
    struct packed_part *part = NEW(&packer->arena, struct packed_part);
    *part = (struct packed_part){now ? bytes : arena_copy(&packer->copies, bytes, size), size};
    hasher_add_bytes(packer->hasher, bytes, size);
    PUSH(&packer->arena, &packer->file.parts, part);
    if (now)
        compress(packer, part);
    else
        PUSH(&packer->copies, &packer->waiting, part);
}

void packer_catch_up(struct packer *packer)
{
    for (size_t i = 0; i < packer->waiting.count; i++)
        compress(packer, packer->waiting.items[i]);
    arena_free(&packer->copies);
    memset(&packer->waiting, 0, sizeof packer->waiting);
}

struct packed_file packer_finish(struct packer *packer)
{
    if (packer->file.parts.count == 0)
        packer_add(packer, "", 0, false);
    struct packed_file file = packer->file;
    file.packer = packer;
    file.digest = hasher_finish(packer->hasher);
    packer->file = (struct packed_file){0};
    return file;
}

void packer_free(struct packer *packer)
{
    ZSTD_freeCCtx(packer->compressor);
    arena_free(&packer->copies);
    struct arena arena = packer->arena;
    arena_free(&arena);
}

uint32_t document_add_file(struct book *book, enum document_role role,
                           const struct packed_file *file)
{
    uint32_t document = add_document(book, role, file->digest);
    packer_catch_up(file->packer);
    for (uint32_t i = 0; i < file->parts.count; i++)
        RUN(book->db, SQL_add_document_part, INT(document), INT(i + 1),
            BLOB(file->parts.items[i]->bytes, file->parts.items[i]->size));
    return document;
}

struct digest document_digest(struct book *book, uint32_t document)
{
    struct query *q = QUERY(book->db, SQL_document_digest, INT(document));
    return db_next(q) ? digest_column(q, 0) : (struct digest){{0}};
}

bool document_read_file(struct book *book, uint32_t document, part_visitor *visit, void *context)
{
    bool sound = false;
    for (struct query *q = QUERY(book->db, SQL_document_parts, INT(document)); db_next(q);) {
        struct value frame = db_value(q, 0);
        unsigned long long size = ZSTD_getFrameContentSize(frame.bytes, frame.size);
        if (size > PART_BYTES)
            return false;
        struct arena scratch = {0};
        char *bytes = NEW_ARRAY(&scratch, char, size + 1);
        sound = ZSTD_decompress(bytes, size, frame.bytes, frame.size) == size;
        if (sound)
            visit(context, bytes, size);
        arena_free(&scratch);
        if (!sound)
            return false;
    }
    return sound;
}

struct document_heads documents_kept(struct book *book, struct arena *arena)
{
    struct document_heads heads = {0};
    for (struct query *q = QUERY(book->db, SQL_unerased_documents); db_next(q);)
        PUSH(arena, &heads,
             (struct document_head){db_key(q, 0), db_key(q, 1), (enum document_role)db_key(q, 2)});
    return heads;
}

bool document_erase(struct book *book, uint32_t document)
{
    RUN(book->db, SQL_drop_document_text, INT(document));
    RUN(book->db, SQL_drop_document_parts, INT(document));
    return ADD_FACT(book, FACT_ERASURE, INT(document));
}

static void write_part(void *out, const char *bytes, size_t size)
{
    fwrite(bytes, 1, size, out);
}

bool document_write_file(struct book *book, uint32_t document, FILE *out)
{
    return document_read_file(book, document, write_part, out);
}

static void hash_part(void *hasher, const char *bytes, size_t size)
{
    hasher_add_bytes(hasher, bytes, size);
}

void documents_verify(struct book *book, struct messages *findings)
{
    struct hasher *hasher = hasher_new(&book->arena);
    for (struct query *q = QUERY(book->db, SQL_unerased_documents); db_next(q);) {
        bool is_file = db_is_null(q, 4);
        bool present = !is_file || document_read_file(book, db_key(q, 0), hash_part, hasher);
        struct digest found =
            is_file ? hasher_finish(hasher) : salted_digest(db_value(q, 4), db_value(q, 5));
        if (!present || !digest_equal(found, digest_column(q, 3)))
            note(findings, "journal entry %u: a stored file or text (document %u) has been %s",
                 db_key(q, 1), db_key(q, 0), present ? "altered" : "removed or damaged");
    }
}
