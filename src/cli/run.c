#include "cli/run.h"

#include <stdlib.h>

#include "base/system.h"
#include "base/text.h"
#include "formats/text/writing.h"
#include "office/gate.h"

const char *book_file(const struct call *call)
{
    const char *given = option_text(call, "db");
    return given ? given : text_or(getenv("RATEBOOK_DB"), "ratebook.db");
}

static bool choose_format(struct call *call)
{
    static const char *const names[] = {"table", "csv", "json"};
    struct arena *arena = call->office->arena;
    const char *format = text_or(option_text(call, "format"), "table");
    const char *own = call->command->formats;
    int index = text_index(format, names, COUNT_OF(names));
    call->format = index < 0 ? FORMAT_TABLE : (enum table_format)index;
    if (index >= 0 ||
        (own && strstr(arena_format(arena, "|%s|", own), arena_format(arena, "|%s|", format))))
        return true;
    return FAIL_USAGE(call->office->err, "--format: \"%s\" is not one of table|csv|json%s%s",
                      format, own ? "|" : "", text_or(own, ""));
}

static enum list_need list_need(unsigned traits)
{
    if (!(traits & ONE_LIST))
        return NEEDS_NO_LIST;
    if (traits & ANY_LIST)
        return NEEDS_ANY_LIST;
    return traits & WRITES_BOOK ? NEEDS_NAMED_LIST : NEEDS_SOME_LIST;
}

const char *option_words(const struct call *call, const char *name)
{
    const char *text = option_text(call, name);
    return text && text[strspn(text, " \t")] ? text_printable(call->office->arena, text, true)
                                             : NULL;
}

static bool open_book(struct call *call)
{
    struct office *office = call->office;
    unsigned traits = call->command->traits;
    if (traits & OPERAND_OR_BOOK && operand(call, 0))
        return true;
    struct journal_entry entry = {
        .officer = option_words(call, "officer"),
        .command = call->command->name,
        .cause = (enum cause)option_choice(call, "cause", cause_names, CAUSE_COUNT, CAUSE_NONE),
        .command_line = call->command_line,
        .reason = option_words(call, "reason"),
    };
    if (failed(office->err) || !(traits & (READS_BOOK | WRITES_BOOK)))
        return !failed(office->err);

    enum book_access access = traits & MAKES_BOOK                  ? BOOK_CREATE
                              : traits & (WRITES_BOOK | REHEARSES) ? BOOK_WRITE
                                                                   : BOOK_READ;
    return gate_open(office, &(struct gate_request){book_file(call), access, list_need(traits),
                                                    option_text(call, "list"), entry});
}

/* Where a command's results go. */
struct output {
    struct new_file file; /* for -o */
    /* What a writing command prints is held back until its changes are on the disk. */
    struct memory_stream held;
};

static bool check_output_path(struct call *call, const char *path)
{
    struct office *office = call->office;
    if (book_is_at(path, book_file(call), office->arena))
        return FAIL(office->err,
                    "%s is a book or its journal, and -o would overwrite it; name another file",
                    path);
    office->output = path;
    return true;
}

static bool commits(const struct call *call)
{
    return call->command->traits & WRITES_BOOK && !call->office->dry_run;
}

static bool open_output(struct call *call, struct output *output)
{
    struct office *office = call->office;
    const char *path = option_text(call, "output");
    if (text_equal(path, "-") || office->dry_run)
        path = NULL;
    if (path && !(check_output_path(call, path) &&
                  new_file_open(&output->file, path, office->arena, office->err)))
        return false;
    if (path)
        call->out = output->file.stream;
    else if (commits(call))
        call->out = memory_stream_open(&output->held);
    if (output->file.temporary && call->format == FORMAT_CSV)
        fputs(BYTE_ORDER_MARK, call->out);
    return true;
}

/* Prints what was held back, unless the book or the machine has failed since. */
static void release_output(struct call *call, struct output *output)
{
    if (!output->held.stream)
        return;
    memory_stream_close(&output->held);
    progress_clear(call->office->progress);
    if (!call->office->err->final)
        fwrite(output->held.bytes, 1, output->held.size, stdout);
    free(output->held.bytes);
}

bool finish_standard_output(struct error *err)
{
    if ((fflush(stdout) == 0 && !ferror(stdout)) || system_pipe_closed())
        return true;
    return FAIL(err, "standard output: cannot be written: %s", system_failure());
}

/* A command that fails must leave the book as it was, so the commit is the last thing that can
 * fail. A command should not report what it then fails to do, so the commit is prepared first. */
static bool finish(struct call *call, struct output *output)
{
    struct office *office = call->office;
    if (system_interrupted() && !(call->command->traits & RUNS_UNTIL_STOPPED))
        return FAIL_FINAL(office->err, "interrupted; nothing was changed");
    if (failed(office->err) || (commits(call) && !gate_prepare(office)))
        return false;
    release_output(call, output);
    if (!finish_standard_output(office->err) ||
        (output->file.stream && !new_file_keep(&output->file, office->err)))
        return false;
    if (office->dry_run)
        note(office->notes, "this was a dry run; nothing was changed");
    return !commits(call) || gate_commit(office);
}

bool run_call(struct call *call)
{
    struct office *office = call->office;
    struct output output = {0};
    office->dry_run = option_given(call, "dry-run");
    bool done = choose_format(call) && open_book(call) && open_output(call, &output) &&
                call->command->run(call) && finish(call, &output);
    release_output(call, &output);
    new_file_discard(&output.file);
    gate_close(office);
    return done;
}
