/* Texts and files that may hold a person's name. The journal covers only their digests, so their
 * content can be erased. */
#ifndef RATEBOOK_BOOK_DOCUMENTS_H
#define RATEBOOK_BOOK_DOCUMENTS_H

#include <stdio.h>

#include "book/book.h"
#include "book/packer.h"

/* Books store these numbers. */
enum document_role {
    ROLE_OFFICER = 1,
    ROLE_COMMAND_LINE = 2,
    ROLE_REASON = 3,
    ROLE_REPORT = 4,
    ROLE_FILE_NAME = 5,
    ROLE_EVIDENCE = 6,
    ROLE_APPEAL_TEXT = 7,
};

/* Stores the text and gives its number. NULL stores nothing and gives 0. */
uint32_t document_add_text(struct book *book, enum document_role role, const char *text);

/* NULL if there is no such text, or it has been erased. */
const char *document_text(struct book *book, uint32_t document, struct arena *arena);

uint32_t document_add_file(struct book *book, enum document_role role,
                           const struct packed_file *file);

/* The same for a file whose content may not be kept. */
uint32_t document_add_erased(struct book *book, enum document_role role, struct digest digest);

struct digest document_digest(struct book *book, uint32_t document);

typedef void part_visitor(void *context, const char *bytes, size_t size);

/* Gives a stored file's own bytes, part by part. False if they are erased or damaged. */
bool document_read_file(struct book *book, uint32_t document, part_visitor *visit, void *context);
/* The same, to a stream, which the caller checks. */
bool document_write_file(struct book *book, uint32_t document, FILE *out);

struct document_head {
    uint32_t document;
    uint32_t entry;
    enum document_role role;
};

struct document_heads {
    struct document_head *items;
    size_t count;
    size_t capacity;
};

/* Those that have not been erased, in order. */
struct document_heads documents_kept(struct book *book, struct arena *arena);

/* Deletes the content of one of those, and records that this was meant. Within a journal entry,
 * documents are taken in order. */
bool document_erase(struct book *book, uint32_t document);

/* Adds a finding for each document that is not as it was stored, and was not erased. */
void documents_verify(struct book *book, struct messages *findings);

/* For documents.c. */
bool document_store_parts(struct book *book, uint32_t document, const struct packed_file *file);
bool document_drop_parts(struct book *book, uint32_t document);

#endif
