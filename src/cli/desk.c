/* `desk`. */
#include "desk/desk.h"

#include "base/system.h"
#include "cli/run.h"
#include "desk/places.h"

static void announce(void *context, const char *address)
{
    struct call *call = context;
    fprintf(call->out, "%s\n", address);
    fflush(call->out);
    bool opened = !option_given(call, "no-browser") && system_open_browser(address);
    fprintf(stderr, "%s Keep this window open while you work; Ctrl-C here stops the desk.\n",
            opened ? "The desk is opening in your browser."
                   : "Open that address to reach the desk.");
    fflush(stderr);
}

static void remember(void *context, const char *book)
{
    (void)context;
    remember_book(book);
}

/* For a start from the desktop, where the current folder means nothing. */
static void offer_last(struct call *call, struct desk_request *request)
{
    struct arena *arena = call->office->arena;
    request->book = option_text(call, "db");
    request->last = last_book(arena);
    request->folder = folder_for_books(arena);
    request->opened = remember;
}

static bool run_desk(struct call *call)
{
    const char *book = book_file(call);
    struct desk_request request = {.book = book,
                                   .folder = system_folder_of(book, call->office->arena),
                                   .officer = option_words(call, "officer"),
                                   .port = (uint16_t)option_number(call, "port", 0, UINT16_MAX),
                                   .ready = announce,
                                   .context = call};
    if (option_given(call, "resume"))
        offer_last(call, &request);
    return !failed(call->office->err) && desk_run(&request, call->office->err);
}

const struct command desk_commands[] = {
    {.name = "desk",
     .summary = "Do the whole job in a browser",
     .details =
         "It prints its address, opens it, and serves this machine alone until Ctrl-C or its "
         "own button stops it. Without a book, it offers to open or make one. Commands work "
         "beside it.",
     .example = "desk",
     .traits = RUNS_UNTIL_STOPPED,
     .options = {(const struct option_spec[]){
         {"db", "FILE", "the book; $RATEBOOK_DB or ratebook.db by default"},
         {"resume", NULL, "offer the book last used in this way, or a new one in Documents"},
         {"officer", "NAME", "who you are, for the journal; the login name by default"},
         {"port", "N", "the port; any that is free by default"},
         {"no-browser", NULL, "only print the address"},
         {0}}},
     .run = run_desk},
    {0},
};
