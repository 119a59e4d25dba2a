/* Identifying someone by an ID, unless the name beside it is another person's. */
#include "base/number.h"
#include "base/text.h"
#include "office/identity/matching_file.h"

enum {
    LONGEST_ID_PREFIX = 3
};

/* "1071", "N12", "D50113". */
static bool looks_like_id(const char *cell)
{
    size_t letters = strspn(cell, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *digits = cell + letters + (letters > 0 && cell[letters] == '-');
    return letters <= LONGEST_ID_PREFIX && *digits && !digits[strspn(digits, "0123456789")];
}

/* A copy of the mention's person that may be changed. */
static struct person *amended(struct file_match *f, uint32_t index)
{
    struct person *person = arena_copy(&f->arena, f->mentions[index].person, sizeof *person);
    f->mentions[index].person = person;
    return person;
}

/* Puts a cell that is no known ID where it belongs. */
static void read_cell(struct file_match *f, uint32_t index)
{
    struct person *person = amended(f, index);
    const char *cell = person->id_or_name;
    person->id_or_name = NULL;
    if (text_starts_with(cell, "fide:") && person_set_fide_id(person, cell + strlen("fide:")) &&
        person->fide_id)
        return;
    bool is_id = looks_like_id(cell);
    if (is_id) {
        struct name_keys keys = name_keys(&f->scratch, cell);
        is_id = bearers_of(f->matcher, &keys, false)->count == 0;
    }
    *(is_id ? &person->id : &person->name) = cell;
}

static bool is_bearer(struct file_match *f, uint32_t index, uint32_t player)
{
    const struct player_keys *bearers = bearers_of(f->matcher, keys_of(f, index), true);
    for (size_t i = 0; i < bearers->count; i++)
        if (bearers->items[i] == player)
            return true;
    return false;
}

static bool has_like_name(struct file_match *f, uint32_t index, uint32_t player)
{
    const char *given = f->mentions[index].person->name;
    if (text_equal(given, details_of(f->matcher, player).name) || is_bearer(f, index, player))
        return true;
    struct name name = name_parse(&f->scratch, given);
    return likeness_to_any(&name, names_of(f->matcher, player, &f->scratch), &f->scratch);
}

/* Whether the file has the ID under another name too. Nobody marries within one file. */
static bool is_named_otherwise(struct file_match *f, uint32_t index, uint32_t player)
{
    struct name name = name_parse(&f->scratch, f->mentions[index].person->name);
    for (uint32_t at = map_get(&f->claims, &player, sizeof player); at;
         at = f->mentions[at - 1].next_claimant) {
        const char *other = f->mentions[at - 1].person->name;
        if (other && !likeness_to_any(&name, (struct texts){&other, 1, 1}, &f->scratch))
            return true;
    }
    return false;
}

bool is_someone_else(struct file_match *f, uint32_t index, uint32_t player)
{
    struct matcher *matcher = f->matcher;
    const struct person *person = f->mentions[index].person;
    if (!person->name || text_equal(person->name, person->id) || has_like_name(f, index, player))
        return false;
    if (!f->rows && is_named_otherwise(f, index, player))
        return true;
    struct texts names = names_of(matcher, player, &f->scratch);
    if (names.count == 0)
        return false;
    struct person details = details_of(matcher, player);
    enum agreement agreement = person_agreement(person, &details);
    if (agreement == AGREEMENT_RULED_OUT || is_strangers_name(person->name, names, &f->scratch))
        return true;
    return bearers_of(matcher, keys_of(f, index), true)->count > 0 &&
           agreement != AGREEMENT_BIRTH_DATE;
}

/* A number too short for FIDE's is some other ID. It finds a player of a like name who has it, and
 * is never stored. */
static uint32_t holder_of_bare_number(struct file_match *f, uint32_t index)
{
    struct person *person = amended(f, index);
    uint32_t holders[] = {holder_of_id(f->matcher, number_text(person->fide_id, 0).text),
                          holder_of_fide_id(f->matcher, person->fide_id)};
    f->mentions[index].bare_number = (int32_t)person->fide_id;
    person->fide_id = 0;
    occurs(&f->bare_numbers, person->line);
    for (size_t i = 0; i < COUNT_OF(holders) && person->name && !person->id; i++)
        if (holders[i] && has_like_name(f, index, holders[i]) &&
            agreement_with(f, person, holders[i]) != AGREEMENT_RULED_OUT)
            return holders[i];
    return 0;
}

/* Whoever the file first gives an ID to has it, though the book does not know it yet. */
static uint32_t holder_in_file(struct file_match *f, uint32_t index)
{
    struct mention *mention = &f->mentions[index];
    const char *id = mention->person->id;
    int64_t number = mention->bare_number ? mention->bare_number : mention->person->fide_id;
    if (f->rows || (!id && !number))
        return 0;
    uint32_t *first =
        id ? map_at(&f->id_users, id, strlen(id)) : map_at(&f->id_users, &number, sizeof number);
    *first = *first ? *first : index + 1;
    mention->follows = *first == index + 1 ? 0 : *first;
    return mention->follows ? f->keys[mention->follows - 1] : 0;
}

void identify_by_id(struct file_match *f, uint32_t index)
{
    struct matcher *matcher = f->matcher;
    struct mention *mention = &f->mentions[index];
    uint32_t player = 0;
    enum basis basis = BASIS_ID;
    if (f->report->ids_assumed && mention->person->fide_id &&
        mention->person->fide_id < LOWEST_FIDE_ID)
        player = holder_of_bare_number(f, index);
    const char *id = mention->person->id ? mention->person->id : mention->person->id_or_name;
    if (id)
        player = holder_of_id(matcher, id);
    if (!player && mention->person->id_or_name)
        read_cell(f, index);
    const struct person *person = mention->person;
    if (!player && person->fide_id) {
        player = holder_of_fide_id(matcher, person->fide_id);
        basis = BASIS_FIDE_ID;
    }
    if (player && basis == BASIS_FIDE_ID && person->id) {
        struct person details = details_of(matcher, player);
        player = has_own_id(&details) ? 0 : player;
    }
    uint32_t in_file = !player || mention->bare_number ? holder_in_file(f, index) : 0;
    player = mention->follows && !player ? in_file : player;
    if (!player)
        return;
    if (is_someone_else(f, index, player)) {
        mention->id_holder = player;
        return;
    }
    mention->basis = basis;
    uint32_t rival = rival_for(f, index, player, false);
    if (rival)
        refuse_twice(f, index, rival, player);
    claim(f, index, player, basis);
}
