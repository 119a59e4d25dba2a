#include "present/workbook.h"

#include <libxml/parser.h>
#include <stdlib.h>
#include <xlsxwriter.h>
#include <zip.h>

#include "base/system.h"
#include "base/text.h"

enum {
    MOST_COLUMNS = 64,
    WIDEST_COLUMN = 50,
    FILTER_BUTTON_WIDTH = 3,
};

struct workbook {
    struct new_file scratch; /* the library writes only to a file that it can name */
    struct arena *arena;
    const char *folder;
    lxw_workbook *book;
    lxw_worksheet *sheet;
    lxw_format *bold;
    lxw_row_t row;
    lxw_col_t column;
    lxw_col_t columns;
    size_t widths[MOST_COLUMNS];
    lxw_error error;
};

static bool fail_in_folder(const struct workbook *workbook, struct error *err)
{
    return FAIL(err,
                "the workbook cannot be put together in %s; make room there, or name another "
                "folder in TMPDIR",
                workbook->folder);
}

struct workbook *workbook_begin(const char *sheet_name, size_t rows, struct arena *arena,
                                struct error *err)
{
    if (rows >= LXW_ROW_MAX) {
        (void)(FAIL(err, "a sheet holds at most %d rows", LXW_ROW_MAX - 1) ||
               OFFER(err, WAY_FEWER_ROWS, NULL, "take fewer") ||
               OFFER(err, WAY_FORMAT, "csv", "write them all"));
        return NULL;
    }
    struct workbook *workbook = NEW(arena, struct workbook);
    char *folder = arena_text(arena, system_temporary_folder(arena));
    workbook->arena = arena;
    workbook->folder = folder;
    const char *path =
        arena_format(arena, "%s/ratebook-%lld.xlsx", folder, (long long)system_milliseconds());
    lxw_workbook_options options = {.constant_memory = true, .tmpdir = folder};
    if (new_file_open(&workbook->scratch, path, arena, err) && workbook->scratch.temporary)
        workbook->book = workbook_new_opt(workbook->scratch.temporary, &options);
    workbook->sheet = workbook->book ? workbook_add_worksheet(workbook->book, sheet_name) : NULL;
    if (!workbook->sheet) {
        lxw_workbook_free(workbook->book);
        new_file_discard(&workbook->scratch);
        fail_in_folder(workbook, err);
        return NULL;
    }
    workbook->bold = workbook_add_format(workbook->book);
    format_set_bold(workbook->bold);
    return workbook;
}

/* U+FFFE and U+FFFF are no characters to XML, and become U+FFFD. */
static const char *fit_for_xml(struct workbook *workbook, const char *text)
{
    if (!strstr(text, "\xEF\xBF"))
        return text;
    char *fit = arena_text(workbook->arena, text);
    for (char *at = fit; (at = strstr(at, "\xEF\xBF")); at += 2)
        if (at[2] == '\xBE' || at[2] == '\xBF')
            at[2] = '\xBD';
    return fit;
}

void workbook_cell(struct workbook *workbook, const char *text, bool number)
{
    lxw_col_t column = workbook->column++;
    bool header = workbook->row == 0;
    if (!*text || workbook->error)
        return;
    if (column < MOST_COLUMNS)
        workbook->widths[column] =
            MAX(workbook->widths[column], text_width(text) + (header ? FILTER_BUTTON_WIDTH : 1));
    workbook->error = number ? worksheet_write_number(workbook->sheet, workbook->row, column,
                                                      strtod(text, NULL), NULL)
                             : worksheet_write_string(workbook->sheet, workbook->row, column,
                                                      fit_for_xml(workbook, text),
                                                      header ? workbook->bold : NULL);
}

void workbook_end_row(struct workbook *workbook)
{
    workbook->columns = workbook->column;
    workbook->column = 0;
    workbook->row++;
}

static bool copy_file(const char *path, FILE *out)
{
    FILE *in = fopen(path, "rb");
    if (!in)
        return false;
    char bytes[BUFSIZ];
    while (!feof(in) && !ferror(in))
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, in), out);
    bool whole = !ferror(in);
    fclose(in);
    return whole;
}

static void count_row(void *rows, const xmlChar *name, const xmlChar *prefix, const xmlChar *space)
{
    (void)prefix, (void)space;
    *(size_t *)rows += text_equal((const char *)name, "row");
}

static void keep_quiet(void *context, const char *format, ...)
{
    (void)context, (void)format;
}

static bool part_is_whole(zip_t *archive, zip_uint64_t index, size_t *rows)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC, .endElementNs = count_row, .error = keep_quiet};
    zip_file_t *part = zip_fopen_index(archive, index, 0);
    xmlParserCtxt *parser = part ? xmlCreatePushParserCtxt(&handler, rows, NULL, 0, NULL) : NULL;
    bool whole = parser != NULL;
    char bytes[BUFSIZ];
    for (zip_int64_t size = 1; whole && size > 0;) {
        size = zip_fread(part, bytes, sizeof bytes);
        whole = size >= 0 && xmlParseChunk(parser, bytes, (int)size, size == 0) == 0;
    }
    xmlFreeParserCtxt(parser);
    if (part)
        zip_fclose(part);
    return whole;
}

/* The library does not notice that a write has failed, so its work is read back. */
static bool is_whole(const struct workbook *workbook)
{
    zip_t *archive = zip_open(workbook->scratch.temporary, ZIP_RDONLY, NULL);
    size_t rows = 0;
    bool whole = archive != NULL;
    for (zip_int64_t i = 0; whole && i < zip_get_num_entries(archive, 0); i++)
        whole = part_is_whole(archive, (zip_uint64_t)i, &rows);
    if (archive)
        zip_discard(archive);
    return whole && rows == workbook->row;
}

bool workbook_finish(struct workbook *workbook, FILE *out, struct error *err)
{
    for (lxw_col_t i = 0; i < workbook->columns && i < MOST_COLUMNS; i++)
        worksheet_set_column(workbook->sheet, i, i, (double)MIN(workbook->widths[i], WIDEST_COLUMN),
                             NULL);
    worksheet_freeze_panes(workbook->sheet, 1, 0);
    worksheet_autofilter(workbook->sheet, 0, 0, workbook->row - 1, workbook->columns - 1);
    bool made = workbook_close(workbook->book) == LXW_NO_ERROR && !workbook->error &&
                is_whole(workbook) && copy_file(workbook->scratch.temporary, out);
    new_file_discard(&workbook->scratch);
    return made || fail_in_folder(workbook, err);
}
