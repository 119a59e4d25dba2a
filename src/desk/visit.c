#include "desk/visit.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "book/documents.h"
#include "desk/forms.h"
#include "desk/uploads.h"

void visit_begin(struct visit *visit, struct desk *desk, const struct route *route,
                 struct arena *arena)
{
    *visit = (struct visit){.desk = desk,
                            .route = route,
                            .arena = arena,
                            .book = desk->book,
                            .office = {.arena = arena,
                                       .err = &visit->err,
                                       .notes = &visit->notes,
                                       .progress = &desk->progress,
                                       .today = system_day_of(system_now()),
                                       .dry_run = true},
                            .title = route->title,
                            .confirm = route->confirm};
    visit->body.arena = visit->facts.arena = visit->actions.arena = arena;
    visit->tabs.arena = visit->lists.arena = visit->questions.arena = arena;
}

static void choose_list(struct visit *visit)
{
    const struct lists *lists = book_lists(visit->office.book);
    for (size_t i = 0; i < lists->count; i++)
        if (lists->items[i]->key == visit->list)
            visit->office.list = lists->items[i];
    if (visit->office.list)
        visit->list = visit->office.list->key;
    enum section section = visit->route->section;
    if (visit->office.list && lists->count > 1 &&
        (section == SECTION_REPORTS || section == SECTION_CLOSING))
        html_add(&visit->facts, "<li>For the <b>%s</b> list", visit->office.list->name);
    visit->lists.size = 0;
    for (size_t i = 0; lists->count > 1 && i < lists->count; i++)
        html_add(&visit->lists, "<a href=\"%s%u/today\"%s>%s</a>", visit->desk->root,
                 lists->items[i]->key,
                 lists->items[i] == visit->office.list ? " aria-current=true" : "",
                 lists->items[i]->name);
}

/* "correct result, event 6, game 12, at the desk". It names nobody, so an erasure can leave it. */
static const char *journal_words(struct visit *visit, const char *command)
{
    static const char *const names[] = {"period", "edition", "event",   "game",
                                        "result", "appeal",  "verdict", "rules"};
    struct buffer words = {.arena = visit->arena};
    buffer_add_text(&words, command);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (typed(visit, names[i]))
            buffer_format(&words, ", %s %s", names[i], typed(visit, names[i]));
    buffer_add_text(&words, ", at the desk");
    return buffer_text(&words);
}

static bool open_for(struct visit *visit, enum book_access access)
{
    const char *command = text_or(visit->route->command, "");
    int cause = text_index(text_or(typed(visit, "cause"), "?"), cause_names, CAUSE_COUNT);
    bool makes = access == BOOK_CREATE;
    struct gate_request request = {/* A book that is only previewed is made in memory. */
                                   .book_file = makes && visit->office.dry_run ? NULL : visit->book,
                                   .access = access,
                                   .list_need = makes ? NEEDS_NO_LIST : NEEDS_ANY_LIST,
                                   .entry = {.command = command,
                                             .command_line = journal_words(visit, command),
                                             .officer = visit->desk->request->officer,
                                             .cause = cause < 0 ? CAUSE_NONE : (enum cause)cause,
                                             .reason = typed_prose(visit, "reason")}};
    if (!gate_open(&visit->office, &request))
        return false;
    choose_list(visit);
    return true;
}

bool visit_open(struct visit *visit)
{
    const struct route *route = visit->route;
    return route->traits & ROUTE_NO_BOOK ||
           open_for(visit, route->traits & ROUTE_MAKES_BOOK ? BOOK_CREATE
                           : route->command                 ? BOOK_WRITE
                                                            : BOOK_READ);
}

bool visit_reopen(struct visit *visit)
{
    gate_close(&visit->office);
    return open_for(visit, BOOK_READ);
}

void visit_end(struct visit *visit)
{
    gate_close(&visit->office);
    uploads_remove(&visit->made);
    error_clear(&visit->err);
    messages_free(&visit->notes);
}

bool desk_turn_to(struct desk *desk, const char *book, struct error *err)
{
    struct arena arena = {0};
    struct office office = {.arena = &arena, .err = err, .notes = &desk->news};
    messages_free(&desk->news);
    bool opens = gate_open(&office, &(struct gate_request){.book_file = book,
                                                           .access = BOOK_READ,
                                                           .list_need = NEEDS_ANY_LIST});
    gate_close(&office);
    if (opens)
        desk->book = arena_text(&desk->arena, system_real_path(book, &arena));
    if (opens && desk->request->opened && !text_equal(desk->book, desk->demo))
        desk->request->opened(desk->request->context, desk->book);
    arena_free(&arena);
    return opens;
}

bool go_to(struct visit *visit, const char *address)
{
    *visit->answer = (struct response){.status = STATUS_SEE_OTHER, .location = address};
    return true;
}

bool offer_download(struct visit *visit, const char *name, struct memory_stream *file)
{
    memory_stream_close(file);
    *visit->answer = (struct response){.status = STATUS_OK,
                                       .bytes = arena_copy(visit->arena, file->bytes, file->size),
                                       .size = file->size,
                                       .download = system_file_name(name)};
    free(file->bytes);
    return true;
}

bool offer_document(struct visit *visit, const char *name, uint32_t document)
{
    struct memory_stream file;
    bool kept = document_write_file(visit->office.book, document, memory_stream_open(&file));
    offer_download(visit, name, &file);
    return kept || FAIL(&visit->err, "that file was erased with a player's details, or is damaged");
}

const char *address_text(struct arena *arena, const char *text)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~";
    struct buffer encoded = {.arena = arena};
    for (; *text; text++)
        if (strchr(plain, *text))
            buffer_add(&encoded, text, 1);
        else
            buffer_format(&encoded, "%%%02X", (unsigned char)*text);
    return buffer_text(&encoded);
}
