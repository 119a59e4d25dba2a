#include "formats/reports/federations.h"

#include <string.h>

#include "base/map.h"
#include "base/number.h"
#include "base/text.h"
#include "base/word_list.h"
#include "formats/text/field.h"

enum {
    FEWEST_CLUB_ENTRIES = 2,
    CLUBS_FROM_ONE_IN = 3,
    CODES_SHOWN = 8,
};

/* FIDE's code for the federation that the text names, or NULL. */
static const char *federation_named(const char *text, const char *own, struct arena *scratch)
{
    static struct arena arena;
    static struct word_lines codes;
    static struct map lines = {.arena = &arena}; /* by word: its line, from 1 */
    if (own && text_equal_nocase(text, own))
        return own;
    if (codes.count == 0) {
        codes = word_list("config/words/federations.txt", &arena);
        for (uint32_t i = 0; i < codes.count; i++) {
            const struct word_line *line = &codes.items[i];
            *map_at(&lines, line->heading, strlen(line->heading)) = i + 1;
            for (size_t w = 0; w <= line->count; w++) {
                const char *word = text_fold(&arena, w ? line->items[w - 1] : line->heading);
                *map_at(&lines, word, strlen(word)) = i + 1;
            }
        }
    }
    uint32_t line = map_get(&lines, text, strlen(text));
    if (line == 0) {
        const char *folded = text_fold(scratch, text);
        line = map_get(&lines, folded, strlen(folded));
    }
    return line ? codes.items[line - 1].heading : NULL;
}

/* The people whose texts are of one kind, and the first few of those texts. */
struct sample {
    struct occurrences people;
    struct map seen;
    struct buffer texts;
};

static void sample_add(struct sample *sample, const struct person *person)
{
    const char *text = person->federation;
    occurs(&sample->people, person->line);
    if (sample->seen.count > CODES_SHOWN || (*map_at(&sample->seen, text, strlen(text)))++ > 0)
        return;
    buffer_format(&sample->texts, "%s%s", sample->texts.size ? ", " : "",
                  sample->seen.count > CODES_SHOWN ? "..." : text);
}

static void remark_clubs(struct lines *lines, struct sample *strange, struct sample *foreign)
{
    REMARK(lines, strange->people.first_line,
           "the federation field is read as clubs, since many of its codes are no country's (%s)",
           buffer_text(&strange->texts));
    if (foreign->people.count == 0)
        return;
    REMARK(lines, foreign->people.first_line,
           "so nobody is a foreigner by it, though %zu player%s a code that is also a country's "
           "(%s)",
           foreign->people.count, foreign->people.count == 1 ? " has" : "s have",
           buffer_text(&foreign->texts));
    offer(lines->reading->notes, WAY_EDIT_FEDERATION, NULL, "give any visitor their federation");
}

void federations_settle(struct report *report, const struct report_options *options,
                        struct lines *lines)
{
    struct sample strange = {.seen.arena = lines->scratch, .texts.arena = lines->scratch};
    struct sample foreign = strange;
    size_t given = 0;
    for (size_t i = 0; i < report->person_count; i++) {
        struct person *person = &report->people[i];
        if (!person->federation || field_is_blank(person->federation)) {
            person->federation = NULL;
            continue;
        }
        given++;
        const char *code = federation_named(person->federation, options->national, lines->scratch);
        if (!code || (options->national && !text_equal(code, options->national)))
            sample_add(code ? &foreign : &strange, person);
    }
    bool clubs = options->clubs || (strange.people.count >= FEWEST_CLUB_ENTRIES &&
                                    strange.people.count * CLUBS_FROM_ONE_IN >= given);
    if (clubs && !options->clubs)
        remark_clubs(lines, &strange, &foreign);
    else if (!clubs && strange.people.count > 0)
        REMARK(lines, strange.people.first_line,
               "left out the federation of %zu player%s, as it is no country's (%s)",
               strange.people.count, plural(strange.people.count), buffer_text(&strange.texts));
    for (struct person *p = report->people; p && p < report->people + report->person_count; p++) {
        if (!p->federation)
            continue;
        p->club = clubs && !p->club ? p->federation : p->club;
        p->federation =
            clubs ? NULL : federation_named(p->federation, options->national, lines->scratch);
    }
}
