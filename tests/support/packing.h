/* Zips and workbooks, made in memory. */
#ifndef RATEBOOK_TESTS_PACKING_H
#define RATEBOOK_TESTS_PACKING_H

#include <stdlib.h>
#include <zip.h>

#include "formats/text/field.h"
#include "support/check.h"

/* Names and contents by turns, ending with NULL. */
static inline struct span zip_of(const char *const *files)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    for (; *files; files += 2) {
        zip_source_t *file = zip_source_buffer(zip, files[1], strlen(files[1]), 0);
        zip_int64_t index = zip_file_add(zip, files[0], file, ZIP_FL_ENC_UTF_8);
        assert_int_equal(zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_DEFLATE, 1), 0);
    }
    assert_int_equal(zip_close(zip), 0);
    zip_stat_t stat;
    assert_int_equal(zip_source_stat(memory, &stat), 0);
    char *bytes = NEW_ARRAY(test_arena, char, (size_t)stat.size);
    assert_int_equal(zip_source_open(memory), 0);
    assert_int_equal(zip_source_read(memory, bytes, stat.size), stat.size);
    zip_source_close(memory);
    zip_source_free(memory);
    return (struct span){bytes, (size_t)stat.size};
}

#define ZIP(...) zip_of((const char *[]){__VA_ARGS__, NULL})

/* `book` goes before the list of sheets. A sheet's attributes and rows come by turns, ending with
 * NULL. Styles 1 to 4 are a built-in date, a date of its own, a time and "00000". */
static inline struct span xlsx_of(const char *book, const char *strings, const char *const *sheets)
{
    struct buffer list = {.arena = test_arena};
    struct buffer relations = {.arena = test_arena};
    const char *files[32] = {
        "xl/strings.xml", FORMAT("<sst>%s</sst>", strings), "xl/styles.xml",
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-408]d\\ mmm\\ yy;@'/><numFmt "
        "numFmtId='165' formatCode='00000'/></numFmts><cellStyleXfs><xf numFmtId='14'/>"
        "</cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/><xf "
        "numFmtId='20'/><xf numFmtId='165'/></cellXfs></styleSheet>"};
    size_t count = 4;
    for (size_t i = 0; sheets[2 * i]; i++) {
        buffer_format(&list, "<sheet %s r:id='s%zu'/>", sheets[2 * i], i);
        buffer_format(&relations, "<Relationship Id='s%zu' Type='x/worksheet' Target='s%zu.xml'/>",
                      i, i);
        files[count++] = FORMAT("xl/s%zu.xml", i);
        files[count++] =
            FORMAT("<worksheet><sheetData>%s</sheetData></worksheet>", sheets[2 * i + 1]);
    }
    files[count++] = "xl/workbook.xml";
    files[count++] =
        FORMAT("<workbook xmlns:r='r'>%s<sheets>%s</sheets></workbook>", book, buffer_text(&list));
    files[count++] = "xl/_rels/workbook.xml.rels";
    files[count] = FORMAT("<Relationships>%s<Relationship Id='a' Type='x/styles' "
                          "Target='/xl/styles.xml'/><Relationship Id='b' Type='x/sharedStrings' "
                          "Target='strings.xml'/></Relationships>",
                          buffer_text(&relations));
    return zip_of(files);
}

#define XLSX(book, strings, ...) xlsx_of(book, strings, (const char *[]){__VA_ARGS__, NULL})

static inline struct span ods_of(const char *tables)
{
    return ZIP("META-INF/manifest.xml", "<manifest/>", "content.xml",
               FORMAT("<document-content><body><spreadsheet>%s</spreadsheet></body>"
                      "</document-content>",
                      tables));
}

struct markup {
    const char *row_start, *row_end, *text, *number;
};

/* Lines of cells parted by semicolons, as XML. What a spreadsheet would take for a number is one.
 */
static inline const char *rows_as(struct markup markup, const char *text)
{
    struct buffer xml = {.arena = test_arena};
    for (bool fresh = true; *text;) {
        size_t size = strcspn(text, ";\n");
        char *cell = arena_copy(test_arena, text, size);
        char *end = cell;
        double value = strspn(cell, "-.0123456789") == size ? strtod(cell, &end) : 0;
        bool number = size > 0 && *end == '\0';
        const char *form = number ? markup.number : markup.text;
        int before = (int)strcspn(form, "@");
        buffer_format(&xml, "%s%.*s%s%s", fresh ? markup.row_start : "", before, form,
                      number ? FORMAT("%.17g", value) : cell, form + before + 1);
        fresh = text[size] != ';';
        buffer_add_text(&xml, fresh ? markup.row_end : "");
        text += size + (text[size] != '\0');
    }
    return buffer_text(&xml);
}

static inline const char *xlsx_rows(const char *text)
{
    return rows_as((struct markup){"<row>", "</row>", "<c t='inlineStr'><is><t>@</t></is></c>",
                                   "<c><v>@</v></c>"},
                   text);
}

static inline const char *ods_rows(const char *text)
{
    return rows_as((struct markup){"<table-row>", "</table-row>",
                                   "<table-cell><p>@</p></table-cell>",
                                   "<table-cell value-type='float' value='@'/>"},
                   text);
}

static inline const char *html_rows(const char *text)
{
    return rows_as((struct markup){"<tr>", "\n", "<td>@", "<td>@"}, text);
}

#endif
