#include "desk/proposals.h"

#include <string.h>

#include "base/text.h"
#include "desk/uploads.h"

static void put_first(struct desk *desk, size_t index)
{
    struct proposal *proposal = desk->proposals[index];
    for (; index > 0; index--)
        desk->proposals[index] = desk->proposals[index - 1];
    desk->proposals[0] = proposal;
}

struct proposal *proposal_find(struct desk *desk, const char *id, const char *page)
{
    for (size_t i = 0; i < MOST_PROPOSALS; i++) {
        struct proposal *proposal = desk->proposals[i];
        if (proposal && text_equal(proposal->id.text, id) && text_equal(proposal->page, page)) {
            put_first(desk, i);
            return proposal;
        }
    }
    return NULL;
}

struct proposal *proposal_for(struct desk *desk, const char *id, const char *page)
{
    struct proposal *proposal = proposal_find(desk, id, page);
    if (proposal)
        return proposal;
    size_t index = 0;
    while (index + 1 < MOST_PROPOSALS && desk->proposals[index])
        index++;
    if (desk->proposals[index])
        proposal_forget(desk, desk->proposals[index]);
    struct arena arena = {0};
    proposal = NEW(&arena, struct proposal);
    *proposal =
        (struct proposal){.id = new_secret(), .page = arena_text(&arena, page), .book = desk->book};
    proposal->arena = arena;
    if (id && strspn(id, "0123456789abcdef") == SECRET_DIGITS)
        memcpy(proposal->id.text, id, SECRET_DIGITS);
    desk->proposals[index] = proposal;
    put_first(desk, index);
    return proposal;
}

void proposal_set_form(struct proposal *proposal, const struct form *form)
{
    struct arena arena = {0};
    struct form copy = {0};
    for (size_t i = 0; i < form->count; i++)
        PUSH(&arena, &copy,
             (struct form_value){arena_text(&arena, form->items[i].name),
                                 arena_text(&arena, form->items[i].text)});
    arena_free(&proposal->form_arena);
    proposal->form_arena = arena;
    proposal->form = copy;
}

/* Messages and answers go by a file's name, so a second of one name is "name (2).trf". */
static const char *own_name(struct proposal *proposal, const char *name)
{
    const char *ending = text_or(strrchr(name, '.'), "");
    int stem = (int)(strlen(name) - strlen(ending));
    const char *own = arena_text(&proposal->arena, name);
    for (size_t i = 0, copy = 1; i < proposal->uploads.count; i++)
        if (text_equal(proposal->uploads.items[i].name, own))
            own = arena_format(&proposal->arena, "%.*s (%zu)%s", stem, name, ++copy, ending);
    return own;
}

void proposal_take_uploads(struct proposal *proposal, struct uploads *uploads)
{
    int64_t size = 0;
    for (size_t i = 0; i < proposal->uploads.count; i++)
        size += proposal->uploads.items[i].size;
    size_t left = 0;
    for (size_t i = 0; i < uploads->count; i++) {
        struct upload upload = uploads->items[i];
        if (size + upload.size > MOST_UPLOAD_BYTES || proposal->uploads.count == MOST_UPLOADS) {
            note(&proposal->setbacks,
                 "%s was left out: the desk takes %d files and %d MB at a time", upload.name,
                 MOST_UPLOADS, MOST_UPLOAD_BYTES / 1024 / 1024);
            uploads->items[left++] = upload;
            continue;
        }
        size += upload.size;
        upload.name = own_name(proposal, upload.name);
        upload.path = arena_text(&proposal->arena, upload.path);
        PUSH(&proposal->arena, &proposal->uploads, upload);
    }
    uploads->count = left;
    uploads_remove(uploads);
}

static void drop_contents(struct proposal *proposal)
{
    uploads_remove(&proposal->uploads);
    messages_free(&proposal->setbacks);
    arena_free(&proposal->form_arena);
    proposal->form = (struct form){0};
}

void proposal_finish(struct proposal *proposal, const char *title, const char *outcome)
{
    proposal->title = arena_text(&proposal->arena, title);
    proposal->outcome = arena_text(&proposal->arena, outcome);
    drop_contents(proposal);
}

void proposal_forget(struct desk *desk, struct proposal *proposal)
{
    for (size_t i = 0; i < MOST_PROPOSALS; i++)
        if (desk->proposals[i] == proposal)
            desk->proposals[i] = NULL;
    drop_contents(proposal);
    struct arena arena = proposal->arena;
    arena_free(&arena);
}

void proposals_forget(struct desk *desk, const struct proposal *spared)
{
    for (size_t i = 0; i < MOST_PROPOSALS; i++)
        if (desk->proposals[i] && desk->proposals[i] != spared)
            proposal_forget(desk, desk->proposals[i]);
}
