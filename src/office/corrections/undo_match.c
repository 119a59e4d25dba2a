/* Taking back what a report added to the wrong player's record. */
#include "base/text.h"
#include "book/register.h"
#include "office/changes/grounds.h"
#include "office/identity/matching.h"
#include "office/people/upkeep.h"

/* Clears what is still as the report left it, and leaves in `filled` only that. */
static void take_back(struct person *person, struct filled_details *filled)
{
    filled->fide_id = person->fide_id == filled->fide_id ? filled->fide_id : 0;
    filled->birth_date = person->birth_date == filled->birth_date ? filled->birth_date : NO_DAY;
    person->fide_id -= filled->fide_id;
    person->birth_date -= filled->birth_date;
    if (person->birth_year == filled->birth_year && !person->birth_date)
        person->birth_year = 0;
    if (person->sex == filled->sex)
        person->sex = 0;
}

static void fill_in(struct person *person, const struct filled_details *filled)
{
    person->fide_id = person->fide_id ? person->fide_id : filled->fide_id;
    person->sex = (char)(person->sex ? person->sex : filled->sex);
    int16_t year =
        (int16_t)(filled->birth_date ? date_of(filled->birth_date).year : filled->birth_year);
    person->birth_year = (int16_t)(person->birth_year ? person->birth_year : year);
    if (!person->birth_date && person->birth_year == year)
        person->birth_date = filled->birth_date;
}

static bool move_spelling(struct office *office, const char *spelling, uint32_t wrong,
                          uint32_t right)
{
    struct texts names = register_names(office->book, wrong, office->arena);
    struct texts moved = {&spelling, 1, 1};
    return text_index(spelling, names.items, names.count) < 1 ||
           (edit_spellings(office, wrong, &(struct texts){0}, &moved) &&
            (!right || edit_spellings(office, right, &moved, &(struct texts){0})));
}

struct record_edit {
    uint32_t player;
    struct person before;
    struct person now;
};

static struct record_edit edit_of(struct office *office, uint32_t player)
{
    struct person person = player ? person_of_player(office->book, player) : (struct person){0};
    person = person_copy(office->arena, &person);
    return (struct record_edit){player, person, person};
}

/* A year of birth can bear on a rating, so in a correction of closed periods it was never so. */
static bool store_edits(struct office *office, const struct record_edit *edits, size_t count)
{
    struct register_changes labels = {0};
    struct profile_change profiles[2];
    size_t changed = 0;
    bool always = has_grounds(office) && edits->before.birth_year != edits->now.birth_year;
    for (size_t k = 0; k < count; k++) {
        const struct record_edit *edit = &edits[k];
        PUSH(office->arena, &labels.changed,
             (struct relabelling){edit->player, person_label(&edit->now)});
        profiles[changed] = person_change(edit->player, &edit->before, &edit->now);
        profiles[changed].retroactive = always && edit == edits;
        changed += profiles[changed].fields != 0;
    }
    return register_store(office->book, &labels) && profiles_add(office->book, profiles, changed) &&
           (!always || outdate_player(office, edits->player, "taking back the year of birth"));
}

bool undo_match(struct office *office, uint32_t event, uint32_t wrong, uint32_t right)
{
    if (right && text_equal(player_label(office->book, right)->name, ERASED_NAME))
        right = 0;
    struct record_edit edits[] = {edit_of(office, wrong), edit_of(office, right)};
    struct filled_details filled;
    bool any = false;
    while (filled_details_take(office->book, wrong, event, &filled, office->arena)) {
        any = true;
        take_back(&edits[0].now, &filled);
        fill_in(&edits[1].now, &filled);
        if (filled.spelling && !move_spelling(office, filled.spelling, wrong, right))
            return false;
    }
    if (any)
        note(office->notes, "what the report had added to the record of %s is taken back",
             player_mention(office, wrong));
    return !any || store_edits(office, edits, right ? 2 : 1);
}
