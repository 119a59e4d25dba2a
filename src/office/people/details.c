#include "office/people/details.h"

#include <string.h>

#include "book/journal.h"
#include "book/standings.h"
#include "formats/text/field.h"
#include "office/periods/viewpoint.h"

struct edition *latest_edition(struct office *office, struct list *list)
{
    struct viewpoint view = viewpoint_now(office, list);
    return viewpoint_before(&view, LAST_DAY);
}

struct listing listing_in(struct book *book, struct edition *edition, uint32_t player)
{
    const struct standing *standing =
        edition ? standing_of(edition_standings(book, edition), player) : NULL;
    if (!standing)
        return (struct listing){0};
    return rules_listing(edition->rule_version.rules, &edition->period, standing,
                         player_profile(book, player, edition_moment(edition)).birth_year);
}

const char *birth_text(struct arena *arena, const struct person *person)
{
    if (person->birth_date)
        return arena_text(arena, day_text(person->birth_date).text);
    return person->birth_year ? arena_format(arena, "%d", person->birth_year) : NULL;
}

static void add_texts(struct buffer *list, const struct texts *texts, size_t first)
{
    for (size_t i = first; i < texts->count; i++)
        buffer_format(list, "%s%s", list->size > 0 ? "; " : "", texts->items[i]);
}

struct player_file read_player_file(struct office *office, uint32_t player)
{
    struct book *book = office->book;
    struct arena *arena = office->arena;
    struct player_file file = {{.arena = arena}, {.arena = arena}, {.arena = arena}};
    struct player_keys records = player_records(book, player, journal_now(book), arena);
    for (size_t i = 0; i < records.count; i++) {
        const struct label *label = player_label(book, records.items[i]);
        struct texts ids = register_former_ids(book, records.items[i], arena);
        struct texts names = register_names(book, records.items[i], arena);
        if (i > 0)
            PUSH(arena, &ids, arena_format(arena, "%s (merged)", label->id));
        add_texts(&file.ids, &ids, 0);
        add_texts(&file.spellings, &names, i == 0 && label_has_name(label));
    }
    struct outside_rows history =
        outside_history(book, player, office->list->key, journal_now(book), arena);
    struct outside_ratings latest;
    outside_on(&history, LAST_DAY, &latest);
    for (size_t source = 0; source < SOURCE_COUNT; source++)
        if (latest.rating[source])
            buffer_format(&file.outside, "%s%d (%s, %s)", file.outside.size > 0 ? "; " : "",
                          latest.rating[source], source_names[source],
                          day_text(latest.date[source]).text);
    return file;
}

const char *clean_text(struct arena *arena, const char *text)
{
    if (text && text_valid_length(text, strlen(text)) < strlen(text))
        text = text_printable(arena, text, false);
    return text ? field_text(arena, (struct span){text, strlen(text)}) : NULL;
}

static void refuse(struct office *office, const char *what, const char *text, const char *wanted)
{
    (void)FAIL_USAGE(office->err, "\"%s\" can't be read as %s; write %s", text, what, wanted);
}

bool take_details(struct office *office, const struct typed_details *typed, struct person *person)
{
    struct arena *arena = office->arena;
    const char *text = clean_text(arena, typed->name);
    if (text && !*text)
        refuse(office, "a name", text, "it in full");
    person->name = text ? text : person->name;
    text = clean_text(arena, typed->club);
    person->club = text ? text : person->club;
    text = clean_text(arena, typed->title);
    if (text && !person_set_title(person, text))
        person->title = text;
    text = clean_text(arena, typed->federation);
    if (text && !person_set_federation(person, arena, text))
        refuse(office, "a federation", text, "a code of three letters, such as GRE");
    text = clean_text(arena, typed->sex);
    if (text && !person_set_sex(person, text))
        refuse(office, "a sex", text, "m or f");
    text = clean_text(arena, typed->birth);
    if (text && (!person_set_birth(person, text, DATE_ORDER_UNSTATED) ||
                 person->birth_year > date_of(office->today).year))
        refuse(office, "a birth", text, "a past year, or a date as 1990-01-31");
    text = clean_text(arena, typed->fide_id);
    if (text && !person_set_fide_id(person, text))
        refuse(office, "a FIDE ID", text, "its digits alone");
    return !failed(office->err);
}
