/* Which of a file's people have been taken for which player. */
#include "base/text.h"
#include "office/identity/matching_file.h"

const struct name_keys *keys_of(struct file_match *f, uint32_t index)
{
    struct mention *mention = &f->mentions[index];
    if (mention->keys.count == 0 && mention->person->name)
        mention->keys = name_keys(&f->scratch, mention->person->name);
    return &mention->keys;
}

void claim(struct file_match *f, uint32_t index, uint32_t player, enum basis basis)
{
    struct mention *mention = &f->mentions[index];
    f->keys[index] = player;
    mention->basis = mention->idle && basis != BASIS_NEW ? BASIS_PASSED : basis;
    if (mention->basis == BASIS_PASSED)
        return;
    uint32_t *first = map_at(&f->claims, &player, sizeof player);
    mention->next_claimant = *first;
    *first = index + 1;
}

void withdraw_claim(struct file_match *f, uint32_t index)
{
    uint32_t *link = map_at(&f->claims, &f->keys[index], sizeof f->keys[index]);
    while (*link != index + 1)
        link = &f->mentions[*link - 1].next_claimant;
    *link = f->mentions[index].next_claimant;
    f->mentions[index].basis = BASIS_NONE;
    f->keys[index] = 0;
}

/* Someone who has entered again has two entries with one ID, which are never in one round. */
uint32_t rival_for(struct file_match *f, uint32_t index, uint32_t player, bool nearly)
{
    const struct mention *mention = &f->mentions[index];
    for (uint32_t at = map_get(&f->claims, &player, sizeof player); at && !mention->idle;
         at = f->mentions[at - 1].next_claimant) {
        const struct mention *other = &f->mentions[at - 1];
        bool both_by_id = other->basis >= BASIS_FIDE_ID && mention->basis >= BASIS_FIDE_ID;
        if (f->rows || (f->all_distinct && !both_by_id) ||
            people_meet(f, index, at - 1, nearly || f->all_distinct) ||
            (!both_by_id &&
             person_agreement(mention->person, other->person) == AGREEMENT_RULED_OUT))
            return at;
    }
    return 0;
}

void refuse_twice(struct file_match *f, uint32_t index, uint32_t rival, uint32_t player)
{
    struct person details = details_of(f->matcher, player);
    const char *who = text_or(details.name, text_or(details.id, "one player"));
    uint32_t line = f->mentions[rival - 1].person->line;
    if (f->rows)
        (void)FAIL_AT(f->office->err, place_of(f, index),
                      "%s is in the file twice, here and on line %u; delete one row or, if they "
                      "are two people, give each an ID or a birth year of their own",
                      who, line);
    else
        (void)FAIL_AT(f->office->err, place_of(f, index),
                      "this player and the one on line %u are both %s, but are two entries of one "
                      "event; correct the ID or the name of one",
                      line, who);
}
