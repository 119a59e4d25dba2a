#include "office/identity/given_names.h"

#include <string.h>

#include "base/map.h"
#include "base/text.h"
#include "base/word_list.h"

static struct arena arena;
static struct map places = {.arena = &arena}; /* by sound: an index in `forms`, plus one */
static VECTOR(struct texts) forms;

static void add_form(const char *sound, const char *other)
{
    uint32_t *place = map_at(&places, sound, strlen(sound));
    if (*place == 0) {
        PUSH(&arena, &forms, (struct texts){0});
        *place = (uint32_t)forms.count;
    }
    struct texts *own = &forms.items[*place - 1];
    if (!text_equal(sound, other) && text_index(other, own->items, own->count) < 0)
        PUSH(&arena, own, other);
}

static void read_list(void)
{
    struct word_lines lines = word_list("config/words/given-names.txt", &arena);
    for (struct word_line *line = lines.items; line < lines.items + lines.count; line++) {
        PUSH(&arena, line, line->heading);
        for (size_t i = 0; i < line->count; i++)
            line->items[i] = text_or(name_parse(&arena, line->items[i]).words[0].sound, "?");
        for (size_t i = 0; i < line->count; i++)
            for (size_t j = 0; j < line->count; j++)
                add_form(line->items[i], line->items[j]);
    }
}

struct texts familiar_forms(const char *sound)
{
    if (forms.count == 0)
        read_list();
    uint32_t place = map_get(&places, sound, strlen(sound));
    return place ? forms.items[place - 1] : (struct texts){0};
}

bool are_familiar_forms(const char *sound, const char *other)
{
    struct texts own = familiar_forms(sound);
    return text_index(other, own.items, own.count) >= 0;
}
