/* The files that folders and zips stand for. */
#include "base/system.h"
#include "base/text.h"
#include "formats/text/archive.h"
#include "office/import/import.h"
#include "office/intake.h"

enum {
    DEEPEST_FOLDER = 8
};

/* Excel keeps "~$results.xlsx" beside a workbook that is open. */
static bool is_report_name(const char *path)
{
    static const char *const endings[] = {".trf", ".trfx", ".trf16", ".trf26", ".txt",  ".tab",
                                          ".pgn", ".csv",  ".tsv",   ".xlsx",  ".xlsm", ".xls",
                                          ".ods", ".html", ".htm",   ".zip"};
    const char *ending = strrchr(path, '.');
    return ending && text_index(ending, endings, COUNT_OF(endings)) >= 0 &&
           !text_starts_with(system_file_name(path), "~$");
}

bool has_report_name(struct office *office, const char *path)
{
    if (!is_report_name(path))
        note(office->notes, "%s: passed over, since it is not named as a report is",
             office_file_name(office, path));
    return is_report_name(path);
}

static void add_file(struct office *office, struct report_file file, struct report_files *files)
{
    struct archive *zip = NULL;
    if (is_zip_name(file.path) && system_path_info(file.path).kind == PATH_FILE &&
        !(zip = office_open_zip(office, file.path)))
        return;
    if (!zip || zip->kind != ARCHIVE_FILES)
        PUSH(office->arena, files, file);
    for (size_t i = 0; zip && zip->kind == ARCHIVE_FILES && i < zip->files.count; i++) {
        const char *path = arena_format(office->arena, "%s/%s", file.path, zip->files.items[i]);
        if (has_report_name(office, path))
            PUSH(office->arena, files, (struct report_file){.path = path, .reading = file.reading});
    }
    archive_close(zip);
}

/* A browser saves a page's pictures and frames in a folder named after it. */
static bool belongs_to_page(struct office *office, const char *folder)
{
    static const char ending[] = "_files";
    if (!text_ends_with(folder, ending))
        return false;
    int size = (int)(strlen(folder) - strlen(ending));
    return !system_name_is_free(arena_format(office->arena, "%.*s.html", size, folder)) ||
           !system_name_is_free(arena_format(office->arena, "%.*s.htm", size, folder));
}

static bool add_folder(struct office *office, struct report_file folder, int depth,
                       struct report_files *files)
{
    struct path_list paths = {0};
    if (depth > DEEPEST_FOLDER)
        return FAIL(office->err, "%s: folders go over %d deep here", folder.path, DEEPEST_FOLDER);
    if (!system_list_folder(folder.path, &paths, office->arena, office->err))
        return false;
    for (size_t i = 0; i < paths.count; i++) {
        struct report_file file = {.path = paths.items[i], .reading = folder.reading};
        enum path_kind kind = system_path_info(file.path).kind;
        if (kind == PATH_FOLDER && !belongs_to_page(office, file.path) &&
            !add_folder(office, file, depth + 1, files))
            return false;
        if (kind != PATH_FOLDER && has_report_name(office, file.path) && kind == PATH_FILE)
            add_file(office, file, files);
    }
    return true;
}

bool import_list_files(struct office *office, const struct report_files *given,
                       struct report_files *files)
{
    for (size_t i = 0; i < given->count; i++) {
        struct report_file file = given->items[i];
        size_t before = files->count;
        size_t faults = office->err->messages.count;
        if (file.document)
            PUSH(office->arena, files, file);
        else if (system_path_info(file.path).kind == PATH_FOLDER)
            add_folder(office, file, 1, files);
        else
            add_file(office, file, files);
        if (files->count == before && office->err->messages.count == faults)
            (void)FAIL(office->err,
                       "%s: the %s holds no .trf, .pgn, .csv, .txt, .xlsx, .ods or .html file",
                       office_file_name(office, file.path),
                       is_zip_name(file.path) ? "zip" : "folder");
    }
    return !failed(office->err);
}
