/* Files and folders, on Windows. */
#include <windows.h>

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sddl.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/system_parts.h"
#include "base/text.h"

enum {
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    PATH_BYTES = 4096,
    /* A virus scanner or the indexer holds a file for a moment after it is written. */
    RETRIES = 10,
    RETRY_MS = 50,
};

const char system_separators[] = "\\/";

/* Leaves the error where the C library leaves its own, for system_failure(). Always false. */
static bool failed_with(DWORD error)
{
    _doserrno = error;
    errno = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND ? ENOENT
            : error == ERROR_FILE_EXISTS                                   ? EEXIST
                                                                           : EACCES;
    return false;
}

static HANDLE open_existing(const char *path, DWORD access)
{
    return CreateFileA(path, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS,
                       NULL);
}

static bool is_reserved(const char *path)
{
    bool has_drive = path[0] != '\0' && path[1] == ':';
    return system_name_is_reserved(system_file_name(has_drive ? path + 2 : path));
}

/* Through any links. */
static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *info)
{
    HANDLE file = is_reserved(path) ? INVALID_HANDLE_VALUE : open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    bool known = GetFileInformationByHandle(file, info);
    CloseHandle(file);
    return known;
}

struct path_info system_path_info(const char *path)
{
    BY_HANDLE_FILE_INFORMATION info;
    bool is_device = text_equal_nocase(path, "nul") || text_equal_nocase(path, "con");
    if (!describe(path, &info))
        return (struct path_info){is_device ? PATH_DEVICE : PATH_MISSING, 0};
    if (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY)
        return (struct path_info){PATH_FOLDER, 0};
    return (struct path_info){PATH_FILE, (int64_t)info.nFileSizeHigh << 32 | info.nFileSizeLow};
}

/* OneDrive's files are reparse points too, but stand for no other name. */
bool system_is_link(const char *path)
{
    HANDLE file = CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    FILE_ATTRIBUTE_TAG_INFO info;
    bool is_link = GetFileInformationByHandleEx(file, FileAttributeTagInfo, &info, sizeof info) &&
                   info.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
                   IsReparseTagNameSurrogate(info.ReparseTag);
    CloseHandle(file);
    return is_link;
}

/* Some network drives number no file, and then only the paths can tell. */
bool system_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    if (!describe(a, &first) || !describe(b, &second))
        return false;
    if (first.nFileIndexHigh || first.nFileIndexLow)
        return first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
               first.nFileIndexHigh == second.nFileIndexHigh &&
               first.nFileIndexLow == second.nFileIndexLow;
    struct arena scratch = {0};
    bool same = text_equal(system_real_path(a, &scratch), system_real_path(b, &scratch));
    arena_free(&scratch);
    return same;
}

/* Windows has no name like /dev/stdout. */
bool system_is_output(const char *path)
{
    (void)path;
    return false;
}

bool system_name_is_free(const char *path)
{
    return is_reserved(path) || GetFileAttributesA(path) == INVALID_FILE_ATTRIBUTES;
}

/* "aux.csv" would be a device, "a:b" a hidden part of the file "a", and "a." the file "a". */
bool system_check_name(const char *path, struct error *err)
{
    return !is_reserved(path) || FAIL(err, "%s: %s", path, system_failure_of(ERROR_INVALID_NAME));
}

const char *system_real_path(const char *path, struct arena *arena)
{
    HANDLE file = is_reserved(path) ? INVALID_HANDLE_VALUE : open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE)
        return path;
    char real[PATH_BYTES];
    DWORD length = GetFinalPathNameByHandleA(file, real, sizeof real, 0);
    CloseHandle(file);
    if (length == 0 || length >= sizeof real)
        return path;
    if (text_starts_with(real, "\\\\?\\UNC\\"))
        return arena_format(arena, "\\%s", real + strlen("\\\\?\\UNC"));
    return arena_text(arena, real + strlen("\\\\?\\"));
}

/* Whether the name fits a pattern of * and ?, in any case. Windows' own matching would let
 * "*.trf" find "a.trfx" by its short name. */
static bool fits(const wchar_t *name, const wchar_t *pattern)
{
    const wchar_t *star = NULL;
    const wchar_t *resume = name;
    while (*name) {
        if (*pattern == '*') {
            star = ++pattern;
            resume = name;
        } else if (*pattern == '?' ||
                   CompareStringOrdinal(name, 1, pattern, 1, TRUE) == CSTR_EQUAL) {
            name++;
            pattern++;
        } else if (star) {
            pattern = star;
            name = ++resume;
        } else {
            return false;
        }
    }
    return pattern[wcsspn(pattern, L"*")] == '\0';
}

static const wchar_t *widen(const char *text, struct arena *arena)
{
    size_t room = strlen(text) + 1;
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, room);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, (int)room);
    return wide;
}

/* The wide calls are used because the others cut a name at 260 bytes, or 130 Greek letters. */
static bool find_files(const char *pattern, struct path_list *paths, struct arena *arena)
{
    const char *last = system_file_name(pattern);
    const char *folder = arena_copy(arena, pattern, (size_t)(last - pattern));
    const wchar_t *wanted = widen(last, arena);
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(widen(arena_format(arena, "%s*", folder), arena), &found);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || failed_with(GetLastError());
    size_t first = paths->count;
    do {
        char name[PATH_BYTES];
        if (found.cFileName[0] != '.' && !(found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) &&
            fits(found.cFileName, wanted) &&
            WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, sizeof name, NULL, NULL))
            PUSH(arena, paths, arena_format(arena, "%s%s", folder, name));
    } while (FindNextFileW(search, &found));
    FindClose(search);
    sort_paths(paths, first);
    return true;
}

bool system_list_folder(const char *folder, struct path_list *paths, struct arena *arena,
                        struct error *err)
{
    return find_files(system_path_in(folder, "*", arena), paths, arena) ||
           fail_to_read(folder, err);
}

/* NOLINTNEXTLINE(misc-no-recursion): once for each folder of the pattern */
void system_expand(const char *pattern, struct path_list *paths, struct arena *arena)
{
    size_t before = paths->count;
    const char *name = system_file_name(pattern);
    const char *wild = text_starts_with(pattern, "\\\\?\\") ? NULL : strpbrk(pattern, "*?");
    if (wild && wild >= name) {
        find_files(pattern, paths, arena);
    } else if (wild) {
        struct path_list folders = {0};
        system_expand(system_folder_of(pattern, arena), &folders, arena);
        for (size_t i = 0; i < folders.count; i++)
            find_files(arena_format(arena, "%s%s", folders.items[i], name - 1), paths, arena);
    }
    if (paths->count == before)
        PUSH(arena, paths, pattern);
}

bool system_make_folder(const char *path, struct error *err)
{
    if (!system_check_name(path, err))
        return false;
    if (CreateDirectoryA(path, NULL))
        return true;
    DWORD error = GetLastError();
    return system_path_info(path).kind == PATH_FOLDER || failed_with(error) ||
           fail_to_write(path, err);
}

const char *system_temporary_folder(struct arena *arena)
{
    char path[PATH_BYTES] = "";
    GetTempPathA(sizeof path, path);
    return arena_text(arena, text_or(getenv("TMPDIR"), system_folder_of(path, arena)));
}

static const char *temporary_name(struct arena *arena)
{
    return arena_format(arena, "%s\\ratebook-%08x%08x", system_temporary_folder(arena),
                        randombytes_random(), randombytes_random());
}

const char *system_make_private_folder(struct arena *arena, struct error *err)
{
    static const char owner_alone[] = "D:P(A;OICI;FA;;;OW)";
    const char *path = temporary_name(arena);
    SECURITY_ATTRIBUTES security = {.nLength = sizeof security};
    bool made = ConvertStringSecurityDescriptorToSecurityDescriptorA(
                    owner_alone, SDDL_REVISION_1, &security.lpSecurityDescriptor, NULL) &&
                CreateDirectoryA(path, &security);
    if (!made) {
        failed_with(GetLastError());
        fail_to_write(path, err);
    }
    LocalFree(security.lpSecurityDescriptor);
    return made ? path : NULL;
}

void system_sync_folder(const char *path)
{
    HANDLE folder = open_existing(path, GENERIC_WRITE);
    if (folder == INVALID_HANDLE_VALUE)
        return;
    FlushFileBuffers(folder);
    CloseHandle(folder);
}

/* A file that nobody else can open, and that goes when its process does. */
struct folder_lock {
    HANDLE file;
};

struct folder_lock *system_lock_folder(const char *path, struct arena *arena)
{
    struct folder_lock *lock = NEW(arena, struct folder_lock);
    lock->file = CreateFileA(system_path_in(path, ".ratebook-lock", arena), GENERIC_WRITE, 0, NULL,
                             OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    bool taken = lock->file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_SHARING_VIOLATION;
    return taken ? NULL : lock;
}

void system_unlock(struct folder_lock *lock)
{
    if (lock && lock->file != INVALID_HANDLE_VALUE)
        CloseHandle(lock->file);
}

static FILE *create(const char *path, int flags, const char *mode)
{
    if (is_reserved(path)) {
        failed_with(ERROR_INVALID_NAME);
        return NULL;
    }
    int file =
        _open(path, _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT | flags, _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, mode);
}

FILE *system_create(const char *path)
{
    return create(path, _O_WRONLY, "wb");
}

bool system_may_replace(const char *path)
{
    HANDLE file = open_existing(path, GENERIC_WRITE | DELETE);
    return file != INVALID_HANDLE_VALUE ? CloseHandle(file) : failed_with(GetLastError());
}

/* Only permissions that were set on the model itself are copied. Inherited ones come with the
 * folder. */
void system_copy_permissions(const struct new_file *file, const char *model)
{
    char descriptor[PATH_BYTES];
    SECURITY_DESCRIPTOR_CONTROL control;
    DWORD ignored;
    if (GetFileSecurityA(model, DACL_SECURITY_INFORMATION, descriptor, sizeof descriptor,
                         &ignored) &&
        GetSecurityDescriptorControl(descriptor, &control, &ignored) && control & SE_DACL_PROTECTED)
        SetFileSecurityA(file->temporary, DACL_SECURITY_INFORMATION, descriptor);
}

bool system_sync(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream) && _commit(_fileno(stream)) == 0;
}

/* After a failure: whether to try again. A file that is merely open is also "access denied". */
static bool waits_for(const char *path, int *tries)
{
    DWORD error = GetLastError();
    if ((error == ERROR_SHARING_VIOLATION || error == ERROR_ACCESS_DENIED) && ++*tries < RETRIES) {
        Sleep(RETRY_MS);
        return true;
    }
    if (error == ERROR_ACCESS_DENIED && !system_may_replace(path) &&
        _doserrno == ERROR_SHARING_VIOLATION)
        return false;
    return failed_with(error);
}

bool system_replace(const char *from, const char *to)
{
    for (int tries = 0; !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);)
        if (!waits_for(to, &tries))
            return false;
    return true;
}

bool system_remove(const char *path)
{
    bool is_folder = system_path_info(path).kind == PATH_FOLDER;
    for (int tries = 0; !(is_folder ? RemoveDirectoryA(path) : DeleteFileA(path));)
        if (!waits_for(path, &tries))
            return false;
    return true;
}

static _Noreturn void out_of_temporary_room(void)
{
    fprintf(stderr,
            "ratebook: the folder for temporary files cannot be written: %s; nothing was changed\n",
            system_failure());
    fflush(stderr);
    _Exit(1);
}

/* Windows has no stream into memory. A short-lived file stays in the cache, and goes with its
 * process. */
FILE *memory_stream_open(struct memory_stream *memory)
{
    struct arena scratch = {0};
    memory->stream =
        create(temporary_name(&scratch), _O_RDWR | _O_TEMPORARY | _O_SHORT_LIVED, "w+b");
    arena_free(&scratch);
    if (!memory->stream)
        out_of_temporary_room();
    return memory->stream;
}

void memory_stream_close(struct memory_stream *memory)
{
    if (fflush(memory->stream) != 0 || ferror(memory->stream))
        out_of_temporary_room();
    memory->size = (size_t)_ftelli64(memory->stream);
    memory->bytes = calloc(memory->size + 1, 1);
    if (!memory->bytes)
        out_of_memory();
    rewind(memory->stream);
    if (fread(memory->bytes, 1, memory->size, memory->stream) != memory->size)
        out_of_temporary_room();
    fclose(memory->stream);
    memory->stream = NULL;
}
