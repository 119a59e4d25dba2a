/* Which mentions in one file are one person. Only IDs and identical names decide here. */
#include <string.h>

#include "base/number.h"
#include "formats/reports/draft.h"

static const uint32_t SEVERAL = UINT32_MAX;

static bool has_id(const struct person *person)
{
    return person->id || person->fide_id != 0;
}

/* Whether the first word of one folded name is, but for a slip, a word of the other. */
static bool first_word_recurs(struct arena *scratch, const char *name, const char *other)
{
    const char *word = arena_copy(scratch, name, strcspn(name, " "));
    while (*other) {
        size_t length = strcspn(other, " ");
        const char *candidate = arena_copy(scratch, other, length);
        int slips = length >= 5 ? 2 : 0;
        if (text_equal(word, candidate) || text_distance(word, candidate, slips) <= slips)
            return true;
        other += length + (other[length] == ' ');
    }
    return false;
}

static bool could_be_one(struct arena *scratch, const char *a, const char *b)
{
    if (!a || !b)
        return true;
    a = text_fold(scratch, a);
    b = text_fold(scratch, b);
    return first_word_recurs(scratch, a, b) || first_word_recurs(scratch, b, a);
}

/* A book ID under two names is a fault. A FIDE ID is only a hint in these files, and is dropped. */
static void join_by_id(struct draft *draft, uint32_t *same)
{
    struct lines *lines = draft->lines;
    struct map holders = {.arena = lines->scratch};
    struct occurrences dropped = {0};
    for (uint32_t i = 0; i < draft->mentions.count; i++) {
        struct person *mention = &draft->mentions.items[i];
        same[i] = i;
        if (!has_id(mention))
            continue;
        uint32_t *holder = mention->id
                               ? map_at(&holders, mention->id, strlen(mention->id))
                               : map_at(&holders, &mention->fide_id, sizeof mention->fide_id);
        if (*holder == 0) {
            *holder = i + 1;
            continue;
        }
        struct person *first = &draft->mentions.items[*holder - 1];
        if (could_be_one(lines->scratch, first->name, mention->name)) {
            same[i] = *holder - 1;
            first->name = first->name ? first->name : mention->name;
        } else if (mention->id) {
            (void)FAULT(lines, mention->line,
                        "ID %s is %s here, but %s on line %u; correct the ID or the name",
                        mention->id, mention->name, first->name, first->line);
        } else {
            occurs(&dropped, mention->line);
            mention->fide_id = 0;
        }
    }
    if (dropped.count > 0)
        REMARK(lines, dropped.first_line,
               "ignored %zu FIDE ID%s that the file has already given to someone else",
               dropped.count, plural(dropped.count));
}

/* Someone with no ID is the one player of that name who has one, if there is just one. */
static void join_by_name(struct draft *draft, uint32_t *same)
{
    struct map bearers = {.arena = draft->lines->scratch};
    const struct person *mentions = draft->mentions.items;
    for (uint32_t i = 0; i < draft->mentions.count; i++) {
        if (!mentions[i].name || !has_id(&mentions[i]))
            continue;
        uint32_t *bearer = map_at(&bearers, mentions[i].name, strlen(mentions[i].name));
        *bearer = *bearer == 0 || *bearer == same[i] + 1 ? same[i] + 1 : SEVERAL;
    }
    for (uint32_t i = 0; i < draft->mentions.count; i++) {
        if (!mentions[i].name || has_id(&mentions[i]))
            continue;
        uint32_t bearer = map_get(&bearers, mentions[i].name, strlen(mentions[i].name));
        if (bearer != 0 && bearer != SEVERAL &&
            mentions[bearer - 1].birth_year == mentions[i].birth_year)
            same[i] = bearer - 1;
    }
}

void draft_settle_people(struct draft *draft)
{
    size_t count = draft->mentions.count;
    uint32_t *same = NEW_ARRAY(draft->lines->scratch, uint32_t, count);
    uint32_t *person_of = NEW_ARRAY(draft->lines->scratch, uint32_t, count);
    join_by_id(draft, same);
    join_by_name(draft, same);
    struct person *people = draft->mentions.items;
    for (uint32_t i = 0; i < count; i++)
        people[same[i]].line = MIN(people[same[i]].line, people[i].line);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (same[i] == i) {
            person_of[i] = kept;
            people[kept++] = people[i];
        }
    }
    for (uint32_t i = 0; i < count; i++)
        person_of[i] = person_of[same[i]];
    draft->report->people = people;
    draft->report->person_count = kept;
    for (size_t i = 0; i < draft->rows->games.count; i++) {
        struct report_game *g = &draft->rows->games.items[i];
        uint32_t *sides[] = {&g->white, &g->black, &g->white_replaced, &g->black_replaced};
        for (size_t s = 0; s < COUNT_OF(sides); s++)
            *sides[s] = *sides[s] ? person_of[*sides[s] - 1] + 1 : 0;
    }
}
