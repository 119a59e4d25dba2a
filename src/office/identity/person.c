#include "office/identity/person.h"

#include "base/number.h"
#include "base/text.h"

struct person person_of_player(struct book *book, uint32_t player)
{
    const struct label *label = player_label(book, player);
    struct profile profile = player_profile(book, player, moment_now(book));
    return (struct person){.id = label->id,
                           .name = label->name,
                           .federation = text_or(profile.federation, NULL),
                           .club = text_or(profile.club, NULL),
                           .title = text_or(profile.title, NULL),
                           .fide_id = label->fide_id,
                           .birth_date = label->birth_date,
                           .birth_year = profile.birth_year,
                           .sex = profile.sex};
}

struct person person_copy(struct arena *arena, const struct person *person)
{
    struct person copy = *person;
    const char **texts[] = {&copy.id,         &copy.name, &copy.id_or_name,
                            &copy.federation, &copy.club, &copy.title};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = arena_text(arena, *texts[i]);
    return copy;
}

struct label person_label(const struct person *person)
{
    return (struct label){person->id, text_or(person->name, person->id), person->birth_date,
                          person->fide_id};
}

bool labels_equal(const struct label *a, const struct label *b)
{
    return text_equal(a->id, b->id) && text_equal(a->name, b->name) &&
           a->birth_date == b->birth_date && a->fide_id == b->fide_id;
}

struct profile_change person_change(uint32_t player, const struct person *before,
                                    const struct person *now)
{
    unsigned fields = (text_equal(before->federation, now->federation) ? 0U : PROFILE_FEDERATION) |
                      (before->birth_year == now->birth_year ? 0U : PROFILE_BIRTH_YEAR) |
                      (before->sex == now->sex ? 0U : PROFILE_SEX) |
                      (text_equal(before->club, now->club) ? 0U : PROFILE_CLUB) |
                      (text_equal(before->title, now->title) ? 0U : PROFILE_TITLE);
    return (struct profile_change){.player = player,
                                   .fields = fields,
                                   .profile = {.federation = now->federation,
                                               .club = now->club,
                                               .title = now->title,
                                               .birth_year = now->birth_year,
                                               .sex = now->sex}};
}

static void add_item(struct buffer *list, const char *heading, const char *text)
{
    if (!text_empty(text))
        buffer_format(list, "%s%s%s", list->size > 0 ? ", " : "", heading, text);
}

const char *person_text(struct arena *arena, const struct person *person)
{
    struct buffer details = {.arena = arena};
    add_item(&details, "", person->federation);
    if (person->birth_date)
        add_item(&details, "born ", day_text(person->birth_date).text);
    else if (person->birth_year)
        add_item(&details, "born ", number_text(person->birth_year, 0).text);
    if (person->fide_id)
        add_item(&details, "FIDE ", number_text(person->fide_id, 0).text);
    add_item(&details, "", person->club);
    const char *name = text_or(person->name, text_or(person->id, "someone"));
    return details.size > 0 ? arena_format(arena, "%s (%s)", name, buffer_text(&details)) : name;
}
