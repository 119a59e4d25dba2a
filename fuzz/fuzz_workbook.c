/* Any bytes as the XML inside a workbook. Form feeds part the files: one is an ods, and several are
 * an xlsx. */
#include <zip.h>

#include "formats/lists/roster.h"
#include "fuzz.h"

static const char *const xlsx_parts[] = {"xl/workbook.xml", "xl/_rels/workbook.xml.rels",
                                         "xl/styles.xml", "xl/strings.xml", "xl/sheet.xml"};

static void add_part(zip_t *zip, const char *name, const void *bytes, size_t size)
{
    zip_int64_t index = zip_file_add(zip, name, zip_source_buffer(zip, bytes, size, 0), 0);
    REQUIRE(zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0);
}

static struct input pack(struct arena *arena, const uint8_t *data, size_t size)
{
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_source_keep(memory);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    const uint8_t *end = data + size;
    if (!memchr(data, '\f', size)) {
        add_part(zip, "META-INF/manifest.xml", "", 0);
        add_part(zip, "content.xml", data, size);
        data = end;
    }
    for (size_t i = 0; i < COUNT_OF(xlsx_parts) && data < end; i++) {
        const uint8_t *stop = memchr(data, '\f', (size_t)(end - data));
        add_part(zip, xlsx_parts[i], data, (size_t)((stop ? stop : end) - data));
        data = stop ? stop + 1 : end;
    }
    zip_stat_t stat;
    REQUIRE(zip_close(zip) == 0 && zip_source_stat(memory, &stat) == 0);
    char *bytes = NEW_ARRAY(arena, char, (size_t)stat.size);
    REQUIRE(zip_source_open(memory) == 0 && zip_source_read(memory, bytes, stat.size) >= 0);
    zip_source_close(memory);
    zip_source_free(memory);
    return input_from_memory(arena, "input", bytes, (size_t)stat.size);
}

static bool require_row(void *context, const struct roster_row *row)
{
    require_person(&row->person);
    return ++*(size_t *)context < 1000;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct arena arena = {0};
    struct messages notes = {0};
    struct error err = {0};
    size_t rows = 0;
    struct input input = pack(&arena, data, size);
    struct roster_options options = {.dialect.sheet = size % 8 == 0 ? "1" : NULL,
                                     .purpose = ROSTER_TAKEOVER};
    bool read =
        roster_read(&input, &options, require_row, &rows, &(struct reading){&arena, &notes, &err});
    REQUIRE(read != failed(&err) || rows == 1000);
    error_clear(&err);
    messages_free(&notes);
    arena_free(&arena);
    return 0;
}
