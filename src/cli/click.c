#include "cli/click.h"

#include <string.h>

#include "base/system.h"
#include "book/book.h"

/* A scheduled task has no command line around it either, but it names a command. */
static bool is_dropped(const char *argument)
{
    return strpbrk(argument, "./\\") && system_path_info(argument).kind != PATH_MISSING;
}

bool click_to_command(int *count, char ***arguments, struct arena *arena, struct error *err)
{
    char *dropped = *count > 1 ? (*arguments)[1] : NULL;
    if (!system_was_clicked() || (dropped && !is_dropped(dropped)))
        return false;
    if (dropped && (*count > 2 || !book_is_at(dropped, "", arena)))
        (void)FAIL(err,
                   "Only a book can be dropped here, and one at a time. For reports, double-click "
                   "the program, and drop them on the desk's page.");
    char *words[] = {**arguments, "desk", "--resume", dropped ? "--db" : NULL, dropped, NULL};
    *arguments = arena_copy(arena, words, sizeof words);
    *count = dropped ? 5 : 3;
    return true;
}

void click_wait_for_reader(void)
{
    if (!system_is_terminal(stderr))
        return;
    fputs("Press Enter to close this window.", stderr);
    fflush(stderr);
    getchar();
}
