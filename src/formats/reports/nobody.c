#include "formats/reports/nobody.h"

#include <string.h>

#include "base/map.h"
#include "base/text.h"
#include "base/word_list.h"

enum {
    BESIDE = NAMED_UNKNOWN + 1, /* a word that only goes with one of the others */
    LONGEST_COUNT = 2,          /* the digits of "Bye 12" or "Bye2"; more are a handle's */
};

static const struct map *known_words(void)
{
    static struct arena arena;
    static struct map words = {.arena = &arena};
    if (words.count > 0)
        return &words;
    struct word_lines lines = word_list("config/words/nobody.txt", &arena);
    for (const struct word_line *line = lines.items; line < lines.items + lines.count; line++) {
        for (size_t i = 0; i < line->count; i++) {
            const char *word = text_fold(&arena, line->items[i]);
            *map_at(&words, word, strlen(word)) = text_equal(line->heading, "beside them") ? BESIDE
                                                  : text_equal(line->heading, "unknown")
                                                      ? NAMED_UNKNOWN
                                                      : NAMED_NOBODY;
        }
    }
    return &words;
}

/* "Bye 2", "Default win", "Bye, Bye". */
static enum named word_by_word(const char *folded)
{
    enum named named = NAMED_SOMEBODY;
    while (*folded) {
        size_t letters = strcspn(folded, " 0123456789");
        size_t digits = strspn(folded + letters, "0123456789");
        uint32_t word = letters > 0 ? map_get(known_words(), folded, letters) : BESIDE;
        if (word == NAMED_SOMEBODY || digits > LONGEST_COUNT)
            return NAMED_SOMEBODY;
        named = word == BESIDE || named == NAMED_UNKNOWN ? named : (enum named)word;
        folded += letters + digits;
        folded += *folded == ' ';
    }
    return named;
}

enum named name_stands_for(const char *name, struct arena *scratch)
{
    if (*name && !name[strspn(name, "0123456789")])
        return NAMED_SOMEBODY;
    const char *folded = text_fold(scratch, name);
    uint32_t whole = map_get(known_words(), folded, strlen(folded));
    return !*folded                   ? NAMED_NOBODY
           : whole && whole != BESIDE ? (enum named)whole
                                      : word_by_word(folded);
}

bool stands_for_unknown(const struct person *person, struct arena *scratch)
{
    const char *name = person->name ? person->name : person->id_or_name;
    return name && !person->id && !person->fide_id &&
           name_stands_for(name, scratch) == NAMED_UNKNOWN;
}

bool game_against_nobody(struct report_game *game)
{
    int half_points =
        result_half_points(game->result, game->white != 0 || result_is_bye(game->result));
    *game = (struct report_game){.white = game->white + game->black,
                                 .date = game->date,
                                 .line = game->line,
                                 .round = game->round,
                                 .terms.traits = game->terms.traits & TRAIT_ALLOCATED_BYE,
                                 .result = half_points == 1 ? RESULT_HALF_BYE : RESULT_FULL_BYE};
    return half_points > 0 && game->white != 0;
}
