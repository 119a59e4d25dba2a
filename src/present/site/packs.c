#include "present/site/packs.h"

#include <sodium.h>
#include <zlib.h>

#include "base/system.h"

struct packs {
    struct folder *folder;
    struct task *task;
    const char *name; /* of the pack in hand, or NULL */
    stamp made_from;
    struct buffer text;
    struct arena arena; /* the second thread's */
    struct buffer script;
    struct digest digest;
};

struct packs *packs_new(struct folder *folder, struct arena *arena)
{
    struct packs *packs = NEW(arena, struct packs);
    *packs = (struct packs){.folder = folder, .text.arena = arena};
    return packs;
}

static void make_script(void *context)
{
    struct packs *packs = context;
    uLongf size = compressBound((uLong)packs->text.size);
    Bytef *stream = arena_alloc(&packs->arena, size, 1);
    if (compress2(stream, &size, (const Bytef *)packs->text.bytes, (uLong)packs->text.size,
                  Z_BEST_SPEED) != Z_OK)
        out_of_memory();
    size_t room = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    packs->script = (struct buffer){.arena = &packs->arena};
    buffer_add_text(&packs->script, "ratebookPack = \"");
    sodium_bin2base64(buffer_room(&packs->script, room), room, stream, size,
                      sodium_base64_VARIANT_ORIGINAL);
    packs->script.size += room - 1;
    buffer_add_text(&packs->script, "\";\n");
    struct hasher *hasher = hasher_new(&packs->arena);
    hasher_add_bytes(hasher, packs->script.bytes, packs->script.size);
    packs->digest = hasher_finish(hasher);
}

void packs_flush(struct packs *packs)
{
    task_wait(packs->task);
    if (packs->name)
        folder_add_digested(packs->folder, packs->name, packs->script.bytes, packs->script.size,
                            packs->digest, packs->made_from);
    arena_free(&packs->arena);
    packs->task = NULL;
    packs->name = NULL;
}

void packs_add(struct packs *packs, const char *name, struct buffer *text, stamp made_from)
{
    packs_flush(packs);
    struct buffer spare = packs->text;
    packs->text = *text;
    *text = spare;
    text->size = 0;
    packs->name = arena_text(&packs->arena, name);
    packs->made_from = made_from;
    packs->task = task_start(make_script, packs);
}
