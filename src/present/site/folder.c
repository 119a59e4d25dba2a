#include "present/site/folder.h"

#include <errno.h>

#include "base/map.h"
#include "base/system.h"
#include "base/text.h"

static const char manifest_name[] = ".ratebook-site";
static const char waiting_name[] = ".ratebook-site.new";
static const char manifest_heading[] = "The files that `ratebook site` wrote here\n";

enum {
    NAME_COLUMN = 2 * DIGEST_BYTES + 1, /* a line of the manifest is a digest, a space and a name */
    LONGEST_LINE = 200,
};

struct folder {
    struct office *office;
    const char *path;
    bool is_new;
    struct arena scratch;
    struct hasher *hasher;
    struct map old_lines;
    struct map new_names;
    struct path_list old_names;
    struct path_list waiting; /* the names of the waiting files, which go by their numbers */
    struct buffer old_manifest;
    struct buffer new_manifest;
    struct folder_counts counts;
};

static const char *inside(struct folder *folder, const char *name)
{
    return arena_format(&folder->scratch, "%s%s%s", folder->path,
                        text_ends_with(folder->path, "/") ? "" : "/", name);
}

static const char *waiting_path(struct folder *folder, size_t number)
{
    return inside(folder, arena_format(&folder->scratch, "%s/%zu", waiting_name, number));
}

/* The path of the folder that holds "folder/file"; NULL for "file". */
static const char *subfolder(struct folder *folder, const char *name)
{
    const char *slash = strchr(name, '/');
    return slash ? inside(folder, arena_copy(&folder->scratch, name, (size_t)(slash - name)))
                 : NULL;
}

static bool is_other_than(const char *path, enum path_kind kind)
{
    enum path_kind found = system_path_info(path).kind;
    return system_is_link(path) || (found != kind && found != PATH_MISSING);
}

static bool refuse(struct folder *folder, const char *path)
{
    return FAIL(folder->office->err,
                "%s is in the way, and is not as Ratebook wrote it; move it, or build the site in "
                "another folder",
                path);
}

static bool fail_at(struct folder *folder, const char *path, const char *what)
{
    return FAIL(folder->office->err, "%s: cannot be %s: %s", path, what, system_failure());
}

/* The manifest's line for what the hasher has been given. */
static const char *line_for(struct folder *folder, const char *name)
{
    return arena_format(&folder->scratch, "%s %s\n",
                        digest_text(hasher_finish(folder->hasher)).text, name);
}

/* The line of the old manifest that the file answers to as it is now, or NULL. */
static const char *own_line(struct folder *folder, const char *name)
{
    const char *path = inside(folder, name);
    const char *parent = subfolder(folder, name);
    if (is_other_than(path, PATH_FILE) || (parent && system_is_link(parent)))
        return NULL;
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    char bytes[16 * 1024];
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, file)) > 0;)
        hasher_add_bytes(folder->hasher, bytes, size);
    fclose(file);
    const char *line = line_for(folder, name);
    return map_get(&folder->old_lines, line, strlen(line)) ? line : NULL;
}

/* Whether this is a name that folder_add() takes, and a line end. None such leads outside. */
static bool is_own_name(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.";
    for (int depth = 0; depth < 2; depth++) {
        size_t length = strspn(name, allowed);
        if (length == 0 || *name == '.')
            return false;
        if (name[length] != '/')
            return text_equal(name + length, "\n");
        name += length + 1;
    }
    return false;
}

static bool read_manifest(struct folder *folder)
{
    struct arena *arena = folder->office->arena;
    const char *path = inside(folder, manifest_name);
    if (is_other_than(path, PATH_FILE))
        return refuse(folder, path);
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT || fail_at(folder, path, "read");
    char line[LONGEST_LINE];
    bool is_ours = fgets(line, sizeof line, file) && text_equal(line, manifest_heading);
    while (is_ours && fgets(line, sizeof line, file)) {
        size_t length = strlen(line);
        if (length <= NAME_COLUMN || !is_own_name(line + NAME_COLUMN))
            continue;
        *map_at(&folder->old_lines, line, length) = 1;
        buffer_add(&folder->old_manifest, line, length);
        PUSH(arena, &folder->old_names,
             arena_copy(arena, line + NAME_COLUMN, length - NAME_COLUMN - 1));
    }
    fclose(file);
    return is_ours || refuse(folder, path);
}

/* Waiting files always go from the highest number down, so that a killed build leaves no gap. */
static void drop_waiting(struct folder *folder)
{
    size_t count = 0;
    while (system_path_info(waiting_path(folder, count)).kind == PATH_FILE)
        count++;
    while (count-- > 0)
        system_remove(waiting_path(folder, count));
    system_remove(inside(folder, waiting_name));
}

static bool make_room(struct folder *folder)
{
    struct error *err = folder->office->err;
    const char *waiting = inside(folder, waiting_name);
    if (!folder->is_new && system_path_info(folder->path).kind != PATH_FOLDER)
        return FAIL(err, "%s is not a folder; name a folder for the site", folder->path);
    if (is_other_than(waiting, PATH_FOLDER))
        return refuse(folder, waiting);
    if (!read_manifest(folder) || folder->office->dry_run)
        return !failed(err);
    drop_waiting(folder);
    return system_make_folder(folder->path, err) && system_make_folder(waiting, err);
}

struct folder *folder_open(struct office *office, const char *path)
{
    struct folder *folder = NEW(office->arena, struct folder);
    *folder = (struct folder){.office = office,
                              .path = path,
                              .is_new = system_path_info(path).kind == PATH_MISSING,
                              .hasher = hasher_new(office->arena),
                              .old_lines.arena = office->arena,
                              .new_names.arena = office->arena,
                              .old_manifest.arena = office->arena,
                              .new_manifest.arena = office->arena};
    bool ready = make_room(folder);
    arena_free(&folder->scratch);
    return ready ? folder : NULL;
}

static bool write_waiting(struct folder *folder, const char *name, const void *bytes, size_t size)
{
    struct office *office = folder->office;
    folder->counts.written++;
    if (office->dry_run)
        return true;
    FILE *file = system_create(waiting_path(folder, folder->waiting.count));
    PUSH(office->arena, &folder->waiting, arena_text(office->arena, name));
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return (file && fclose(file) == 0 && written) ||
           fail_at(folder, inside(folder, name), "written");
}

static bool add(struct folder *folder, const char *name, const void *bytes, size_t size)
{
    const char *parent = subfolder(folder, name);
    if (parent && is_other_than(parent, PATH_FOLDER))
        return refuse(folder, parent);
    const char *path = inside(folder, name);
    const char *old_line = own_line(folder, name);
    if (!old_line && is_other_than(path, PATH_MISSING))
        return refuse(folder, path);
    hasher_add_bytes(folder->hasher, bytes, size);
    const char *line = line_for(folder, name);
    buffer_add_text(&folder->new_manifest, line);
    *map_at(&folder->new_names, name, strlen(name)) = 1;
    folder->counts.files++;
    folder->counts.bytes += size;
    return text_equal(line, old_line) || write_waiting(folder, name, bytes, size);
}

void folder_add(struct folder *folder, const char *name, const void *bytes, size_t size)
{
    if (system_interrupted())
        (void)FAIL_FINAL(folder->office->err, "interrupted; nothing was changed");
    if (!failed(folder->office->err))
        add(folder, name, bytes, size);
    arena_free(&folder->scratch);
}

static bool write_manifest(struct folder *folder, const char *old_lines)
{
    struct new_file file;
    if (!new_file_open(&file, inside(folder, manifest_name), &folder->scratch, folder->office->err))
        return false;
    fprintf(file.stream, "%s%s%s", manifest_heading, old_lines, buffer_text(&folder->new_manifest));
    return new_file_keep(&file, folder->office->err);
}

static bool move_waiting(struct folder *folder)
{
    for (size_t i = folder->waiting.count; i-- > 0; arena_free(&folder->scratch)) {
        const char *parent = subfolder(folder, folder->waiting.items[i]);
        const char *path = inside(folder, folder->waiting.items[i]);
        if (parent && !system_make_folder(parent, folder->office->err))
            return false;
        if (!system_replace(waiting_path(folder, i), path))
            return fail_at(folder, path, "written");
    }
    return true;
}

static bool remove_stale(struct folder *folder)
{
    for (size_t i = 0; i < folder->old_names.count; i++, arena_free(&folder->scratch)) {
        const char *name = folder->old_names.items[i];
        const char *path = inside(folder, name);
        if (map_get(&folder->new_names, name, strlen(name)) || !is_other_than(path, PATH_MISSING))
            continue;
        if (!own_line(folder, name))
            note(folder->office->notes,
                 "%s is no longer part of the site, but someone has changed it, so it stays; "
                 "delete it if it is not wanted",
                 path);
        else if (folder->office->dry_run || system_remove(path))
            folder->counts.removed++;
        else
            return fail_at(folder, path, "removed");
    }
    return true;
}

/* While files move, the manifest owns both builds, so that the next can follow a killed one. */
static bool put_in_place(struct folder *folder)
{
    if (folder->office->dry_run)
        return remove_stale(folder);
    return write_manifest(folder, buffer_text(&folder->old_manifest)) && move_waiting(folder) &&
           remove_stale(folder) && write_manifest(folder, "");
}

bool folder_finish(struct folder *folder, struct folder_counts *counts)
{
    bool done = !failed(folder->office->err) && put_in_place(folder);
    if (!folder->office->dry_run)
        drop_waiting(folder);
    if (!folder->office->dry_run && !done && folder->is_new)
        system_remove(folder->path);
    arena_free(&folder->scratch);
    *counts = folder->counts;
    return done;
}
