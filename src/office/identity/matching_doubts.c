/* Gathering the candidates for someone whom neither an ID nor a name has identified. */
#include "base/text.h"
#include "office/identity/matching_sitting.h"

enum {
    MOST_NEAR_NAMES_READ = 2000
};

struct inquiry {
    struct sitting *sitting;
    uint32_t index;
    struct name name;
    enum likeness least;
    size_t names_read;
    struct doubt doubt;
};

static void add_candidate(struct doubt *doubt, struct candidate candidate)
{
    for (size_t i = 0; i < doubt->count; i++)
        if (doubt->candidates[i].player == candidate.player)
            return;
    size_t at = doubt->count;
    doubt->more = doubt->count == MOST_CANDIDATES;
    doubt->count += !doubt->more;
    for (; at > 0 && doubt->candidates[at - 1].likeness < candidate.likeness; at--)
        if (at < MOST_CANDIDATES)
            doubt->candidates[at] = doubt->candidates[at - 1];
    if (at < MOST_CANDIDATES)
        doubt->candidates[at] = candidate;
}

static bool is_other_sex(struct matcher *matcher, const struct person *person, uint32_t player)
{
    struct person details = details_of(matcher, player);
    return person->sex && details.sex && person->sex != details.sex;
}

static bool consider_near(void *context, uint32_t record)
{
    struct inquiry *inquiry = context;
    struct sitting *s = inquiry->sitting;
    const struct person *person = inquiry->doubt.person;
    uint32_t player = player_survivor(s->office->book, record, s->matcher->as_of);
    enum likeness likeness = LIKENESS_NONE;
    if (agreement_with(s, person, player) != AGREEMENT_RULED_OUT)
        likeness = player_likeness(s->office->book, record, &inquiry->name, &s->scratch);
    if (likeness >= inquiry->least && !is_other_sex(s->matcher, person, player) &&
        !rival_for(s, inquiry->index, player, true))
        add_candidate(&inquiry->doubt, (struct candidate){player, likeness, NULL});
    return ++inquiry->names_read < MOST_NEAR_NAMES_READ;
}

static void consider_holder(struct inquiry *inquiry, uint32_t player, const char *why)
{
    struct sitting *s = inquiry->sitting;
    if (player && player <= s->matcher->last_known && !rival_for(s, inquiry->index, player, true) &&
        !is_someone_else(s, inquiry->index, player))
        add_candidate(&inquiry->doubt, (struct candidate){player, LIKENESS_SAME, why});
}

/* A spreadsheet takes the zeros off the front of an ID. */
static void consider_other_ids(struct inquiry *inquiry)
{
    struct matcher *matcher = inquiry->sitting->matcher;
    const struct person *person = inquiry->doubt.person;
    const char *bare = person->id + strspn(person->id, "0");
    int zeros = (int)matcher->padded_width - (int)strlen(bare);
    if (bare != person->id)
        consider_holder(inquiry, holder_of_id(matcher, bare), "the same ID but for its zeros");
    if (zeros > 0)
        consider_holder(inquiry,
                        holder_of_id(matcher, arena_format(&inquiry->sitting->scratch, "%0*d%s",
                                                           zeros, 0, bare)),
                        "the same ID but for its zeros");
    if (person->fide_id)
        consider_holder(inquiry, holder_of_fide_id(matcher, person->fide_id), "another ID");
}

struct doubt doubt_about(struct sitting *s, uint32_t index, const struct player_keys *namesakes)
{
    const struct mention *mention = &s->mentions[index];
    const struct person *person = mention->person;
    struct inquiry inquiry = {
        .sitting = s,
        .index = index,
        .doubt = {.file = s->report->file, .person = person, .wrong_id = mention->id_holder != 0}};
    if (mention->id_holder)
        add_candidate(&inquiry.doubt,
                      (struct candidate){mention->id_holder, LIKENESS_SAME, "has that ID"});
    for (size_t i = 0; i < namesakes->count && !inquiry.doubt.more; i++)
        add_candidate(&inquiry.doubt,
                      (struct candidate){
                          namesakes->items[i], LIKENESS_SAME,
                          mention->contested ? "the same name, which the file has twice" : NULL});
    if (person->id && !mention->id_holder)
        consider_other_ids(&inquiry);
    inquiry.least = inquiry.doubt.count > 0 ? LIKENESS_SPELLING : LIKENESS_SCRIPT_NEARLY;
    if (!inquiry.doubt.more && person->name && s->matcher->last_known > 0 &&
        (!person->id || s->matcher->last_new_number > 0)) {
        inquiry.name = name_parse(&s->scratch, person->name);
        register_near(s->office->book, &inquiry.name, consider_near, &inquiry, &s->scratch);
    }
    return inquiry.doubt;
}
