#include "office/people/person.h"

#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"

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

/* Programs put 1 January for a date that they lack, and people swap the day and the month. */
static bool may_be_one_day(day one, day other)
{
    struct date a = date_of(one);
    struct date b = date_of(other);
    return (a.month == 1 && a.day == 1) || (b.month == 1 && b.day == 1) ||
           (a.month == b.day && a.day == b.month);
}

enum agreement person_agreement(const struct person *a, const struct person *b)
{
    if (a->fide_id && b->fide_id && a->fide_id != b->fide_id)
        return AGREEMENT_RULED_OUT;
    if (!a->birth_year || !b->birth_year)
        return AGREEMENT_UNKNOWN;
    if (a->birth_year != b->birth_year)
        return AGREEMENT_RULED_OUT;
    if (a->birth_date && a->birth_date == b->birth_date)
        return AGREEMENT_BIRTH_DATE;
    return !a->birth_date || !b->birth_date || may_be_one_day(a->birth_date, b->birth_date)
               ? AGREEMENT_BIRTH_YEAR
               : AGREEMENT_RULED_OUT;
}

const char *person_evidence(struct arena *arena, const char *names, const struct person *a,
                            const struct person *b)
{
    struct buffer evidence = {.arena = arena};
    enum agreement agreement = person_agreement(a, b);
    add_item(&evidence, "", names);
    if (a->fide_id && a->fide_id == b->fide_id)
        add_item(&evidence, "same ", "FIDE ID");
    if (agreement >= AGREEMENT_BIRTH_YEAR)
        add_item(&evidence, "same birth ", agreement == AGREEMENT_BIRTH_DATE ? "date" : "year");
    if (a->club && b->club)
        add_item(&evidence, text_equal_nocase(a->club, b->club) ? "same " : "another ", "club");
    if (a->federation && b->federation && !text_equal(a->federation, b->federation))
        add_item(&evidence, "another ", "federation");
    return buffer_text(&evidence);
}

bool players_share_event(struct book *book, uint32_t one, uint32_t other, struct event_head *event,
                         struct arena *arena)
{
    uint32_t now = journal_now(book);
    struct event_heads ones = events_of_player(book, one, NO_DAY, LAST_DAY, now, arena);
    struct event_heads others = events_of_player(book, other, NO_DAY, LAST_DAY, now, arena);
    for (size_t i = 0, j = 0; i < ones.count && j < others.count;) {
        *event = ones.items[i];
        if (event->number == others.items[j].number && !event->withdrawn)
            return true;
        if (event->number <= others.items[j].number)
            i++;
        else
            j++;
    }
    return false;
}

enum likeness player_likeness(struct book *book, uint32_t player, const struct name *name,
                              struct arena *scratch)
{
    enum likeness best = LIKENESS_NONE;
    struct texts names = register_names(book, player, scratch);
    for (size_t i = 0; i < names.count; i++) {
        struct name other = name_parse(scratch, names.items[i]);
        enum likeness likeness = name_likeness(name, &other);
        best = MAX(best, likeness);
    }
    return best;
}
