/* What the desk needs, on POSIX: the user's folders, a socket and a browser. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): how POSIX is asked for */

#include <arpa/inet.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"

extern char **environ;

/* A desktop here starts a program with a command line too. */
bool system_was_clicked(void)
{
    return false;
}

const char *system_home_folder(struct arena *arena)
{
    return arena_text(arena, text_or(getenv("HOME"), "."));
}

const char *system_documents_folder(struct arena *arena)
{
    const char *home = system_home_folder(arena);
    const char *documents = system_path_in(home, "Documents", arena);
    return system_path_info(documents).kind == PATH_FOLDER ? documents : home;
}

const char *system_settings_folder(struct arena *arena)
{
    return text_or(getenv("XDG_CONFIG_HOME"),
                   system_path_in(system_home_folder(arena), ".config", arena));
}

bool system_listen(uint16_t port, struct listener *listener, struct error *err)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int opened = socket(AF_INET, SOCK_STREAM, 0);
    if (opened >= 0 && fcntl(opened, F_SETFD, FD_CLOEXEC) == 0 &&
        fcntl(opened, F_SETFL, O_NONBLOCK) == 0 &&
        setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(opened, (struct sockaddr *)&address, size) == 0 && listen(opened, SOMAXCONN) == 0 &&
        getsockname(opened, (struct sockaddr *)&address, &size) == 0) {
        *listener = (struct listener){opened, ntohs(address.sin_port)};
        return true;
    }
    (void)FAIL(err, "port %d cannot be used: %s", port, system_failure());
    if (opened >= 0)
        close(opened);
    return false;
}

/* The shell leaves the browser running on its own, where Ctrl-C does not reach it. */
bool system_open_browser(const char *address)
{
    static char script[] = "exec </dev/null >/dev/null 2>&1; "
                           "opener=$(command -v xdg-open) && { \"$opener\" \"$0\" & }";
    char *words[] = {"sh", "-c", script, (char *)address, NULL};
    pid_t shell;
    int status;
    return posix_spawnp(&shell, "sh", NULL, NULL, words, environ) == 0 &&
           waitpid(shell, &status, 0) == shell && status == 0;
}
