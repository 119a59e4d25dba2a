#include "base/word_list.h"

#include <string.h>

#include "base/embedded.h"

/* The text up to the next of `ends`, which it steps to. */
static const char *take_word(const char **text, const char *ends, struct arena *arena)
{
    const char *start = *text + strspn(*text, " ");
    size_t size = strcspn(start, ends);
    *text = start + size;
    while (size > 0 && (start[size - 1] == ' ' || start[size - 1] == '\r'))
        size--;
    return arena_copy(arena, start, size);
}

struct word_lines word_list(const char *path, struct arena *arena)
{
    struct word_lines lines = {0};
    for (const char *text = embedded_find(path)->text; *text; text += *text == '\n') {
        struct word_line line = {.heading = take_word(&text, *text == '#' ? "\n" : ":\n", arena)};
        while (*text == ':' || *text == ',') {
            text++;
            const char *word = take_word(&text, ",\n", arena);
            if (*word)
                PUSH(arena, &line, word);
        }
        if (line.count > 0)
            PUSH(arena, &lines, line);
    }
    return lines;
}
