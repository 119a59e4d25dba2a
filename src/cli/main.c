/* The only place that prints messages and picks the exit status. */
#include <stdlib.h>

#include "base/system.h"
#include "base/text.h"
#include "cli/arguments.h"
#include "cli/click.h"
#include "cli/help.h"
#include "cli/run.h"
#include "cli/ways.h"

enum exit_status {
    EXIT_DONE = 0,
    EXIT_REFUSED = 1,
    EXIT_USAGE = 2,
};

static void print_messages(const struct messages *messages, const char *label, const char *colour)
{
    struct arena arena = {0};
    bool coloured = system_is_terminal(stderr) && text_empty(getenv("NO_COLOR"));
    for (size_t i = 0; i < MIN(messages->count, MESSAGES_KEPT); i++) {
        fputs(coloured ? colour : "", stderr);
        print_text(stderr, "%s%s", label, message_for_terminal(&arena, &messages->items[i]));
        fputs(coloured ? "\033[0m\n" : "\n", stderr);
    }
    if (messages->count > MESSAGES_KEPT)
        fprintf(stderr, "%s... and %zu more\n", label, messages->count - MESSAGES_KEPT);
    arena_free(&arena);
}

static bool answer(struct call *call)
{
    if (option_given(call, "version"))
        puts("ratebook " RATEBOOK_VERSION);
    else if (!option_given(call, "help"))
        return run_call(call);
    else if (call->command)
        help_command(stdout, call->command, call->office->arena);
    else
        help_overview(stdout, operand(call, 0), call->office->arena);
    return finish_standard_output(call->office->err);
}

int main(int count, char **arguments)
{
    struct arena arena = {0};
    struct error err = {0};
    struct messages notes = {0};
    struct progress progress = {.terminal = system_is_terminal(stderr) ? stderr : NULL};
    struct office office = {.arena = &arena,
                            .err = &err,
                            .notes = &notes,
                            .progress = &progress,
                            .today = system_day_of(system_now())};
    struct call call = {.office = &office, .out = stdout};
    system_start();

    bool clicked = click_to_command(&count, &arguments, &arena, &err);
    bool done =
        count > 1 && !failed(&err) && arguments_parse(count, arguments, &call) && answer(&call);
    enum exit_status status = done ? EXIT_DONE : err.usage || count < 2 ? EXIT_USAGE : EXIT_REFUSED;
    progress_clear(&progress);
    fflush(stdout);
    if (count < 2)
        help_overview(stderr, NULL, &arena);
    /* The notes of a command that failed would tell of what was not done. */
    if (done)
        print_messages(&notes, "note: ", "\033[33m");
    print_messages(&err.messages, "", "\033[31m");
    if (clicked && !done)
        click_wait_for_reader();

    messages_free(&notes);
    error_clear(&err);
    arena_free(&arena);
    return (int)status;
}
