#include "formats/text/writing.h"

#include <csv.h>
#include <string.h>

#include "formats/text/field.h"

void write_cell(struct buffer *line, const char *text, const char *special)
{
    if (*text == '=' || *text == '+' || *text == '-' || *text == '@')
        text = arena_format(line->arena, "'%s", text);
    size_t size = strcspn(text, special);
    if (!text[size]) {
        buffer_add(line, text, size);
        return;
    }
    size += strlen(text + size);
    size_t room = 2 * size + 2;
    line->size += csv_write(buffer_room(line, room), room, text, size);
}

static size_t count_characters(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += ((unsigned char)text[i] & 0xC0) != 0x80;
    return count;
}

static void add_blanks(struct buffer *line, size_t count)
{
    memset(buffer_room(line, count), ' ', count);
    line->size += count;
}

static void write_field(struct buffer *line, const char *text, size_t width, bool right)
{
    text = text_printable(line->arena, text_or(text, ""), false);
    size_t size = span_offset((struct span){text, strlen(text)}, width);
    size_t blanks = width - count_characters(text, size);
    add_blanks(line, right ? blanks : 0);
    buffer_add(line, text, size);
    add_blanks(line, right ? 0 : blanks);
}

void write_left(struct buffer *line, const char *text, size_t width)
{
    write_field(line, text, width, false);
}

void write_right(struct buffer *line, const char *text, size_t width)
{
    write_field(line, text, width, true);
}

bool fits_width(const char *text, size_t width)
{
    return count_characters(text, strlen(text)) <= width;
}

void write_line(FILE *out, struct buffer *line)
{
    while (line->size > 0 && line->bytes[line->size - 1] == ' ')
        line->size--;
    buffer_add_text(line, "\r\n");
    fwrite(line->bytes, 1, line->size, out);
    line->size = 0;
}
