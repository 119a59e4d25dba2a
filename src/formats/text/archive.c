#include "formats/text/archive.h"

#include <string.h>
#include <zip.h>

#include "base/system.h"
#include "base/text.h"
#include "formats/limits.h"

#define ARCHIVE_FAULT(archive, ...) \
    FAIL_AT((archive)->err, (struct place){.file = (archive)->name}, __VA_ARGS__)

static bool refuse(const struct archive *archive, zip_error_t *error)
{
    if (zip_error_code_zip(error) == ZIP_ER_NOPASSWD)
        return ARCHIVE_FAULT(archive, "the zip is locked with a password; unpack it first");
    return ARCHIVE_FAULT(archive,
                         "the workbook or zip is damaged or cut short (%s); get a fresh copy",
                         zip_error_strerror(error));
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static bool is_hidden(const char *file)
{
    file += text_starts_with(file, "./") ? 2 : 0;
    return *file == '.' || strstr(file, "/.") || text_starts_with(file, "__MACOSX/");
}

static bool tell_kind(struct archive *archive)
{
    if (archive_has(archive, "xl/workbook.xml"))
        archive->kind = ARCHIVE_XLSX;
    else if (archive_has(archive, "content.xml") && archive_has(archive, "META-INF/manifest.xml"))
        archive->kind = ARCHIVE_ODS;
    else if (archive_has(archive, "xl/workbook.bin"))
        return ARCHIVE_FAULT(archive, "this is a binary workbook (.xlsb); save it as .xlsx");
    else if (archive_has(archive, "[Content_Types].xml"))
        return ARCHIVE_FAULT(archive,
                             "this is a Word or other Office document, not a workbook; "
                             "copy its table into a spreadsheet, or save it as a web page");
    return true;
}

/* The sizes are those that the archive declares, and read_file() holds it to them. */
static bool list_files(struct archive *archive, uint64_t packed)
{
    zip_int64_t count = zip_get_num_entries(archive->zip, 0);
    if (count > MAX_ZIP_FILES)
        return ARCHIVE_FAULT(archive, "the zip has more than the limit of %d files; unpack it",
                             MAX_ZIP_FILES);
    uint64_t limit = archive->kind == ARCHIVE_FILES ? MAX_FILE_BYTES : MAX_WORKBOOK_BYTES;
    uint64_t unpacked = 0;
    uint64_t declared_packed = 0;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(archive->zip, (zip_uint64_t)i, 0, &entry) != 0)
            return refuse(archive, zip_get_error(archive->zip));
        unpacked += MIN(entry.size, limit + 1);
        declared_packed += MIN(entry.comp_size, limit);
        if (*entry.name && !text_ends_with(entry.name, "/") && !is_hidden(entry.name))
            PUSH(archive->arena, &archive->files, arena_text(archive->arena, entry.name));
    }
    SORT(&archive->files, compare_names);
    if (unpacked > limit)
        return ARCHIVE_FAULT(archive, "unpacked, it is larger than the limit of %d MB; split it%s",
                             (int)(limit / 1000000),
                             archive->kind == ARCHIVE_FILES ? "" : ", or save the sheet as CSV");
    return unpacked <= MAX_PAGE_BYTES || unpacked / MAX_ZIP_RATIO <= MIN(packed, declared_packed) ||
           ARCHIVE_FAULT(archive,
                         "it unpacks to more than the limit of %d times its size, as no real "
                         "report does; check that this is the right file",
                         MAX_ZIP_RATIO);
}

static struct archive *open_source(struct archive blank, zip_source_t *source, zip_error_t *error,
                                   uint64_t size)
{
    struct archive *archive = arena_copy(blank.arena, &blank, sizeof blank);
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, error) : NULL;
    if (!archive->zip) {
        zip_source_free(source);
        refuse(archive, error);
    }
    zip_error_fini(error);
    if (archive->zip && tell_kind(archive) && list_files(archive, size))
        return archive;
    archive_close(archive);
    return NULL;
}

struct archive *archive_open(const char *name, const char *bytes, size_t size, struct arena *arena,
                             struct error *err)
{
    zip_error_t error;
    zip_error_init(&error);
    return open_source((struct archive){.name = name, .arena = arena, .err = err},
                       zip_source_buffer_create(bytes, size, 0, &error), &error, size);
}

struct archive *archive_open_file(const char *path, const char *name, struct arena *arena,
                                  struct error *err)
{
    zip_error_t error;
    zip_error_init(&error);
    return open_source((struct archive){.name = name, .arena = arena, .err = err},
                       zip_source_file_create(path, 0, -1, &error), &error,
                       (uint64_t)system_path_info(path).size);
}

static void close_file(struct archive *archive)
{
    if (archive->open)
        zip_fclose(archive->open);
    archive->open = NULL;
}

void archive_close(struct archive *archive)
{
    if (!archive || !archive->zip)
        return;
    close_file(archive);
    zip_discard(archive->zip);
    archive->zip = NULL;
}

/* Workbooks do not always spell the names of their parts in one case. */
static zip_int64_t locate(const struct archive *archive, const char *file)
{
    zip_int64_t index = zip_name_locate(archive->zip, file, 0);
    return index >= 0 ? index : zip_name_locate(archive->zip, file, ZIP_FL_NOCASE);
}

bool archive_has(const struct archive *archive, const char *file)
{
    return locate(archive, file) >= 0;
}

static size_t read_file(void *context, char *bytes, size_t capacity)
{
    struct archive *archive = context;
    if (!archive->open)
        return 0;
    zip_int64_t got = zip_fread(archive->open, bytes, capacity);
    if (got > 0 && (uint64_t)got <= archive->left) {
        archive->left -= (uint64_t)got;
        return (size_t)got;
    }
    if (got < 0)
        refuse(archive, zip_file_get_error(archive->open));
    else if (got > 0)
        (void)ARCHIVE_FAULT(archive, "the workbook or zip is damaged: it unpacks past the limit "
                                     "that it declares; get a fresh copy");
    close_file(archive);
    return 0;
}

struct input *archive_input(struct archive *archive, const char *file)
{
    close_file(archive);
    zip_int64_t index = locate(archive, file);
    zip_stat_t entry;
    if (index < 0 || zip_stat_index(archive->zip, (zip_uint64_t)index, 0, &entry) != 0) {
        (void)ARCHIVE_FAULT(archive, "it holds no %s; check the name, or get a fresh copy", file);
        return NULL;
    }
    archive->open = zip_fopen_index(archive->zip, (zip_uint64_t)index, 0);
    if (!archive->open) {
        refuse(archive, zip_get_error(archive->zip));
        return NULL;
    }
    archive->left = entry.size;
    archive->input = (struct input){arena_format(archive->arena, "%s/%s", archive->name, file),
                                    read_file, archive, entry.size};
    return &archive->input;
}
