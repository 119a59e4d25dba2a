#include "book/documents.h"

#include <sodium.h>

#include "book/facts.h"

enum {
    SALT_BYTES = 16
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

uint32_t document_add_file(struct book *book, enum document_role role,
                           const struct packed_file *file)
{
    uint32_t document = add_document(book, role, file->digest);
    document_store_parts(book, document, file);
    return document;
}

uint32_t document_add_erased(struct book *book, enum document_role role, struct digest digest)
{
    uint32_t document = add_document(book, role, digest);
    ADD_FACT(book, FACT_ERASURE, INT(document));
    return document;
}

struct digest document_digest(struct book *book, uint32_t document)
{
    struct query *q = QUERY(book->db, SQL_document_digest, INT(document));
    return db_next(q) ? digest_column(q, 0) : (struct digest){{0}};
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
    document_drop_parts(book, document);
    return ADD_FACT(book, FACT_ERASURE, INT(document));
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
