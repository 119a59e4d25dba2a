#include "desk/places.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "base/text.h"

/* A service is known by the name that it gives its folder, by a file that it keeps there, or by a
 * variable that names the folder. */
static const struct service {
    const char *name;
    const char *folders[3];
    const char *marks[2];
    const char *variables[3];
} services[] = {
    {"OneDrive", {"OneDrive"}, {0}, {"OneDrive", "OneDriveConsumer", "OneDriveCommercial"}},
    {"Dropbox", {"Dropbox"}, {".dropbox.cache"}, {0}},
    {"Google Drive",
     {"Google Drive", "My Drive", "Shared drives"},
     {".shortcut-targets-by-id", ".tmp.driveupload"},
     {0}},
    {"iCloud", {"iCloudDrive", "iCloud Drive"}, {0}, {0}},
    {"Nextcloud", {"Nextcloud"}, {".nextcloudsync.log"}, {0}},
    {"ownCloud", {"ownCloud"}, {".owncloudsync.log"}, {0}},
    {"Syncthing", {0}, {".stfolder"}, {0}},
    {"pCloud", {"pCloudDrive", "pCloud Drive"}, {0}, {0}},
    {"Yandex Disk", {"YandexDisk", "Yandex.Disk"}, {0}, {0}},
};

/* "OneDrive - Chess Federation" and "Dropbox (Club)" count, and "Dropboxes" does not. */
static bool is_named(const char *folder, const char *usual, struct arena *arena)
{
    const char *name = system_file_name(folder);
    size_t length = MIN(strlen(usual), strlen(name));
    const char *rest = name + length;
    return text_equal_nocase(arena_copy(arena, name, length), usual) &&
           (!*rest || text_starts_with(rest, " - ") || text_starts_with(rest, " ("));
}

static bool is_root_of(const struct service *service, const char *folder, struct arena *arena)
{
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(service->folders) && service->folders[i]; i++)
        found |= is_named(folder, service->folders[i], arena);
    for (size_t i = 0; i < COUNT_OF(service->marks) && service->marks[i]; i++)
        found |= !system_name_is_free(system_path_in(folder, service->marks[i], arena));
    for (size_t i = 0; i < COUNT_OF(service->variables) && service->variables[i]; i++)
        found |= system_same_file(folder, text_or(getenv(service->variables[i]), ""));
    return found;
}

const char *synchronising_service(const char *path, struct arena *arena)
{
    if (system_path_info(path).kind == PATH_MISSING)
        path = system_folder_of(path, arena);
    path = system_real_path(path, arena);
    for (const char *below = NULL; !text_equal(path, below); path = system_folder_of(path, arena)) {
        for (size_t i = 0; i < COUNT_OF(services); i++)
            if (is_root_of(&services[i], path, arena))
                return services[i].name;
        below = path;
    }
    return NULL;
}

const char *folder_for_books(struct arena *arena)
{
    const char *documents = system_documents_folder(arena);
    return synchronising_service(documents, arena) ? system_home_folder(arena) : documents;
}

/* The file that holds the last book's path, and nothing else. */
static const char *memory_path(struct arena *arena)
{
    return system_path_in(system_settings_folder(arena), "ratebook-last-book.txt", arena);
}

const char *last_book(struct arena *arena)
{
    FILE *file = fopen(memory_path(arena), "rb");
    if (!file)
        return NULL;
    char bytes[4096];
    const char *path = arena_copy(arena, bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
    return system_path_info(path).kind == PATH_FILE ? path : NULL;
}

void remember_book(const char *path)
{
    struct arena arena = {0};
    struct error ignored = {0};
    struct new_file file;
    if (system_make_folder(system_settings_folder(&arena), &ignored) &&
        new_file_open(&file, memory_path(&arena), &arena, &ignored)) {
        fputs(system_real_path(path, &arena), file.stream);
        new_file_keep(&file, &ignored);
    }
    error_clear(&ignored);
    arena_free(&arena);
}
