/* What the desk needs, on Windows: the user's folders, a socket and a browser. */
#include <winsock2.h>

#include <shellapi.h>
#include <shlobj.h>

#include "base/system.h"

/* Explorer gives the program a console of its own, where a command line shares the shell's. */
bool system_was_clicked(void)
{
    return GetConsoleProcessList(&(DWORD){0}, 1) <= 1;
}

static const char *known_folder(const KNOWNFOLDERID *id, struct arena *arena)
{
    wchar_t *wide;
    char path[4096];
    bool known = SHGetKnownFolderPath(id, KF_FLAG_CREATE, NULL, &wide) == S_OK &&
                 WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, sizeof path, NULL, NULL);
    CoTaskMemFree(wide);
    return known ? arena_text(arena, path) : ".";
}

const char *system_home_folder(struct arena *arena)
{
    return known_folder(&FOLDERID_Profile, arena);
}

const char *system_documents_folder(struct arena *arena)
{
    return known_folder(&FOLDERID_Documents, arena);
}

const char *system_settings_folder(struct arena *arena)
{
    return known_folder(&FOLDERID_LocalAppData, arena);
}

/* Unless the port is taken exclusively, another program can bind it too and get the requests. */
bool system_listen(uint16_t port, struct listener *listener, struct error *err)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int size = sizeof address;
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    SOCKET opened = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0,
                               WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (opened != INVALID_SOCKET && ioctlsocket(opened, (long)FIONBIO, &(u_long){1}) == 0 &&
        setsockopt(opened, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (char *)&(int){1}, sizeof(int)) == 0 &&
        bind(opened, (struct sockaddr *)&address, size) == 0 && listen(opened, SOMAXCONN) == 0 &&
        getsockname(opened, (struct sockaddr *)&address, &size) == 0) {
        *listener = (struct listener){(intptr_t)opened, ntohs(address.sin_port)};
        return true;
    }
    (void)FAIL(err, "port %d cannot be used: %s", port, system_failure_of(WSAGetLastError()));
    if (opened != INVALID_SOCKET)
        closesocket(opened);
    return false;
}

bool system_open_browser(const char *address)
{
    enum {
        HIGHEST_ERROR = 32
    };
    return (intptr_t)ShellExecuteA(NULL, "open", address, NULL, NULL, SW_SHOWNORMAL) >
           HIGHEST_ERROR;
}
