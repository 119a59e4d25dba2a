/* Comparing names word by word. */
#include <limits.h>
#include <string.h>

#include "base/name.h"
#include "base/text.h"

enum {
    SHORTEST_WITH_A_SLIP = 4,    /* Ana and Ina are two names */
    SHORTEST_WITH_TWO_SLIPS = 7, /* a given name, between scripts */
    SHORTEST_CUT_SURNAME = 6,    /* Li is not short for Lindgren */
};

/* Weakest first. */
enum pairing {
    PAIRING_NONE,
    PAIRING_SHORTENED,
    PAIRING_SLIP,
    PAIRING_SOUND,
    PAIRING_KINDS
};

static bool is_short_for(const struct name_word *part, const struct name_word *whole)
{
    size_t length = strlen(part->latin);
    if ((part->surname || whole->surname) && length < SHORTEST_CUT_SURNAME)
        return false;
    return text_starts_with(whole->latin, part->latin) ||
           text_starts_with(whole->sound, part->sound);
}

static enum pairing pairing_of(const struct name_word *a, const struct name_word *b, bool scripts)
{
    if (text_equal(a->sound, b->sound))
        return PAIRING_SOUND;
    if (a->has_digit || b->has_digit)
        return PAIRING_NONE;
    size_t length = MAX(strlen(a->latin), strlen(b->latin));
    int slips = scripts && !a->surname && !b->surname && length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1;
    if (length >= SHORTEST_WITH_A_SLIP &&
        (text_distance(a->latin, b->latin, slips) <= slips ||
         (scripts && text_distance(a->sound, b->sound, slips) <= slips)))
        return PAIRING_SLIP;
    return is_short_for(a, b) || is_short_for(b, a) ? PAIRING_SHORTENED : PAIRING_NONE;
}

/* The words of two names in pairs, the closest first. */
struct alignment {
    enum pairing of_a[MOST_NAME_WORDS];
    enum pairing of_b[MOST_NAME_WORDS];
    size_t counts[PAIRING_KINDS];
    size_t pairs;
    size_t whole_words; /* pairs of the same sound that are more than initials */
    bool surnames;      /* some pair is known to be of a surname, ... */
    bool given_names;   /* ... or of a given name */
};

static void add_pair(struct alignment *alignment, const struct name *a, size_t i,
                     const struct name *b, size_t j, enum pairing pairing)
{
    alignment->of_a[i] = alignment->of_b[j] = pairing;
    alignment->counts[pairing]++;
    alignment->pairs++;
    if (pairing == PAIRING_SHORTENED || !a->words[i].latin[1] || !b->words[j].latin[1])
        return;
    bool surname = a->words[i].surname || b->words[j].surname;
    alignment->whole_words += pairing == PAIRING_SOUND;
    alignment->surnames |= surname;
    alignment->given_names |= !surname && (a->has_comma || b->has_comma);
}

static struct alignment align(const struct name *a, const struct name *b)
{
    enum pairing pairings[MOST_NAME_WORDS][MOST_NAME_WORDS];
    for (size_t i = 0; i < a->count; i++)
        for (size_t j = 0; j < b->count; j++)
            pairings[i][j] = pairing_of(&a->words[i], &b->words[j], a->script != b->script);
    struct alignment alignment = {0};
    for (enum pairing wanted = PAIRING_SOUND; wanted > PAIRING_NONE; wanted--)
        for (size_t i = 0; i < a->count; i++)
            for (size_t j = 0; j < b->count; j++)
                if (!alignment.of_a[i] && !alignment.of_b[j] && pairings[i][j] == wanted)
                    add_pair(&alignment, a, i, b, j, wanted);
    return alignment;
}

static bool leaves_digits(const struct name *name, const enum pairing *pairings)
{
    for (size_t i = 0; i < name->count; i++)
        if (name->words[i].has_digit && !pairings[i])
            return true;
    return false;
}

/* Van der Berg and Vanderberg. */
static bool same_letters(const struct name *a, const struct name *b)
{
    int counts[UCHAR_MAX + 1] = {0};
    for (size_t i = 0; i < a->count; i++)
        for (const char *letter = a->words[i].latin; *letter; letter++)
            counts[(unsigned char)*letter]++;
    for (size_t i = 0; i < b->count; i++)
        for (const char *letter = b->words[i].latin; *letter; letter++)
            counts[(unsigned char)*letter]--;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i] != 0)
            return false;
    return true;
}

enum likeness name_likeness(const struct name *a, const struct name *b)
{
    struct alignment found = align(a, b);
    size_t fewer = MIN(a->count, b->count);
    bool uneven = a->count != b->count;
    bool scripts = a->script != b->script;
    if (fewer == 0 || leaves_digits(a, found.of_a) || leaves_digits(b, found.of_b))
        return LIKENESS_NONE;
    if (uneven && same_letters(a, b))
        return LIKENESS_SPELLING;
    size_t slips = found.counts[PAIRING_SLIP];
    size_t shortened = found.counts[PAIRING_SHORTENED];
    bool anchored = found.whole_words > 0 || (fewer == 1 && !uneven && shortened == 0);
    if (found.pairs < fewer || !anchored || (found.given_names && !found.surnames && fewer == 1))
        return LIKENESS_NONE;
    if (scripts)
        return slips + shortened > 0 || uneven ? LIKENESS_SCRIPT_NEARLY : LIKENESS_SCRIPT;
    if (slips > 1 || (slips == 1 && shortened > 0))
        return LIKENESS_NONE;
    return slips       ? LIKENESS_SLIP
           : shortened ? LIKENESS_INITIAL
           : uneven    ? LIKENESS_FEWER_WORDS
                       : LIKENESS_SPELLING;
}

const char *likeness_text(enum likeness likeness)
{
    static const char *const texts[] = {
        [LIKENESS_NONE] = "another name",
        [LIKENESS_SCRIPT_NEARLY] = "a like name in another alphabet",
        [LIKENESS_FEWER_WORDS] = "one name has more words",
        [LIKENESS_INITIAL] = "an initial or a short form",
        [LIKENESS_SLIP] = "one letter differs",
        [LIKENESS_SPELLING] = "another spelling",
        [LIKENESS_SCRIPT] = "the name in another alphabet",
        [LIKENESS_SAME] = "the same name",
    };
    return texts[likeness];
}

bool sounds_may_agree(const char *a, const char *b)
{
    enum {
        SOUNDS_TO_A_SLIP = 3 /* a swap of two letters can break up two pairs */
    };
    return text_starts_with(a, b) || text_starts_with(b, a) ||
           text_distance(a, b, SOUNDS_TO_A_SLIP) <= SOUNDS_TO_A_SLIP;
}

/* Kostas and Konstantinos, or Giannis and Ioannis. */
static bool rest_agrees(const struct name *a, const struct name *b, const struct alignment *found)
{
    for (size_t i = 0; i < a->count; i++) {
        for (size_t j = 0; j < b->count && !found->of_a[i]; j++) {
            const char *one = a->words[i].sound;
            const char *other = b->words[j].sound;
            int slips = MIN(strlen(one), strlen(other)) > SHORTEST_WITH_A_SLIP ? 2 : 0;
            if (!found->of_b[j] && (*one == *other || text_distance(one, other, slips) <= slips))
                return true;
        }
    }
    return false;
}

enum kinship name_kinship(const struct name *a, const struct name *b)
{
    if (a->count == 0 || b->count == 0 ||
        (a->script == SCRIPT_OTHER) != (b->script == SCRIPT_OTHER))
        return KINSHIP_UNKNOWN;
    struct alignment found = align(a, b);
    if (found.whole_words + found.counts[PAIRING_SLIP] == 0)
        return KINSHIP_STRANGERS;
    bool relatives = found.surnames && !found.given_names && found.counts[PAIRING_SHORTENED] == 0 &&
                     found.pairs < MIN(a->count, b->count) && !rest_agrees(a, b, &found);
    return relatives ? KINSHIP_STRANGERS : KINSHIP_PARTLY;
}

static enum name_fit word_fit(struct arena *scratch, const struct name_word *part,
                              const struct name_word *word, bool scripts)
{
    bool initial = !part->latin[1];
    const char *found = strstr(word->latin, part->latin);
    if (found && (found == word->latin || !initial))
        return FIT_AS_WRITTEN;
    struct sound_starts starts = name_sound_starts(scratch, part);
    bool sounds = scripts && !initial && strstr(word->sound, part->sound);
    for (size_t i = 0; i < starts.count; i++)
        sounds |= text_starts_with(word->sound, starts.items[i]);
    return !sounds ? FIT_NONE : scripts ? FIT_AS_WRITTEN : FIT_BY_SOUND;
}

/* The longest words choose first, so that an initial does not take the surname. */
enum name_fit name_fit(struct arena *scratch, const struct name *part, const struct name *name)
{
    bool placed[MOST_NAME_WORDS] = {0};
    bool taken[MOST_NAME_WORDS] = {0};
    enum name_fit fit = FIT_AS_WRITTEN;
    for (size_t turn = 0; turn < part->count && fit != FIT_NONE; turn++) {
        size_t next = 0;
        for (size_t i = 1; i < part->count; i++)
            if (placed[next] ||
                (!placed[i] && strlen(part->words[i].latin) > strlen(part->words[next].latin)))
                next = i;
        enum name_fit best = FIT_NONE;
        size_t place = 0;
        for (size_t j = 0; j < name->count; j++) {
            enum name_fit here = taken[j] ? FIT_NONE
                                          : word_fit(scratch, &part->words[next], &name->words[j],
                                                     part->script != name->script);
            place = here > best ? j : place;
            best = MAX(best, here);
        }
        placed[next] = taken[place] = true;
        fit = MIN(fit, best);
    }
    return fit;
}
