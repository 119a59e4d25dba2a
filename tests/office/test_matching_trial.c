/* The trial of docs/players.md: a register of 20,000 made-up names, and opens whose entries have no
 * IDs. The test knows who each entry is, and counts what the matcher makes of them. */
#include <stdio.h>
#include <stdlib.h>

#include "base/map.h"
#include "base/name.h"
#include "base/text.h"
#include "book/journal.h"
#include "office/identity/matching.h"
#include "support/check.h"

enum {
    PLAYERS = 20000,
    SURNAMES = 12000,
    OPENS = 25,
    ENTRIES = 200,
};

/* A word in Greek, and in two of the ways in which it is put in Latin letters. */
struct word {
    const char *forms[3];
};

static const struct word syllables[] = {
    {{"κα", "ka", "ka"}},    {{"πα", "pa", "pa"}},    {{"μα", "ma", "ma"}},
    {{"δη", "di", "di"}},    {{"λο", "lo", "lo"}},    {{"ρου", "rou", "ru"}},
    {{"χα", "cha", "ha"}},   {{"θε", "the", "the"}},  {{"βα", "va", "ba"}},
    {{"νι", "ni", "ni"}},    {{"στα", "sta", "sta"}}, {{"φω", "fo", "pho"}},
    {{"γε", "ge", "ge"}},    {{"τσι", "tsi", "tsi"}}, {{"ζα", "za", "za"}},
    {{"μπε", "mpe", "be"}},  {{"ξυ", "xy", "ksi"}},   {{"σε", "se", "se"}},
    {{"κυρ", "kyr", "kir"}}, {{"τρι", "tri", "tri"}}, {{"λευ", "lev", "leu"}},
    {{"ντο", "nto", "do"}},  {{"ψα", "psa", "psa"}},  {{"μελ", "mel", "mel"}},
};
static const struct word endings[] = {
    {{"πουλος", "poulos", "pulos"}}, {{"κης", "kis", "kis"}}, {{"δης", "dis", "dis"}},
    {{"λας", "las", "las"}},         {{"τος", "tos", "tos"}}, {{"νου", "nou", "nu"}},
};
static const struct word given_names[] = {
    {{"Γεώργιος", "Georgios", "Giorgos"}},
    {{"Δημήτριος", "Dimitrios", "Dimitris"}},
    {{"Ιωάννης", "Ioannis", "Ioannis"}},
    {{"Νικόλαος", "Nikolaos", "Nicolaos"}},
    {{"Μαρία", "Maria", "Maria"}},
    {{"Ελένη", "Eleni", "Eleni"}},
    {{"Χρήστος", "Christos", "Hristos"}},
    {{"Βασίλειος", "Vasileios", "Vassilios"}},
    {{"Παναγιώτης", "Panagiotis", "Panayotis"}},
    {{"Αθανάσιος", "Athanasios", "Athanassios"}},
    {{"Ευάγγελος", "Evangelos", "Evaggelos"}},
    {{"Αικατερίνη", "Aikaterini", "Ekaterini"}},
    {{"Σοφία", "Sofia", "Sophia"}},
    {{"Μιχαήλ", "Michail", "Mihail"}},
    {{"Αντώνιος", "Antonios", "Antonis"}},
    {{"Θεόδωρος", "Theodoros", "Theodoros"}},
    {{"Σπυρίδων", "Spyridon", "Spiridon"}},
    {{"Άννα", "Anna", "Anna"}},
    {{"Ειρήνη", "Eirini", "Irini"}},
    {{"Πέτρος", "Petros", "Petros"}},
    {{"Μάριος", "Marios", "Marios"}},
    {{"Αλέξανδρος", "Alexandros", "Aleksandros"}},
    {{"Στέφανος", "Stefanos", "Stephanos"}},
    {{"Ηλίας", "Ilias", "Elias"}},
};

struct human {
    const struct word *surname;
    const struct word *given;
    size_t form;     /* in which the register has them */
    uint32_t player; /* 0 for a newcomer */
    int16_t birth_year;
};

enum entry_kind {
    AS_REGISTERED,
    REORDERED,
    MISTYPED,
    INITIAL,
    TRANSLITERATED,
    NEWCOMER,
    KINDS
};

struct tally {
    int entries;
    int questions;
    int missed;    /* taken for new, or asked about without the right candidate */
    int wrong;     /* taken for someone else, although something told them apart */
    int lookalike; /* taken for the one player with that very name and no other birth year */
};

static uint64_t seed = 20000;
static struct word surnames[SURNAMES];
static struct human humans[PLAYERS];
static const char *questions[ENTRIES]; /* by line */

static size_t random_below(size_t limit)
{
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(seed >> 33) % limit;
}

/* The early ones are the common ones. */
static size_t random_skewed(size_t limit)
{
    return random_below(random_below(limit) + 1);
}

static void make_surnames(void)
{
    for (size_t i = 0; i < SURNAMES; i++) {
        surnames[i] = endings[random_below(COUNT_OF(endings))];
        for (size_t left = 2 + (random_below(4) > 0); left > 0; left--) {
            const struct word *syllable = &syllables[random_below(COUNT_OF(syllables))];
            for (size_t form = 0; form < 3; form++)
                surnames[i].forms[form] =
                    FORMAT("%s%s", syllable->forms[form], surnames[i].forms[form]);
        }
    }
}

static struct human make_human(void)
{
    struct human human = {.surname = &surnames[random_skewed(SURNAMES)]};
    human.given = &given_names[random_skewed(COUNT_OF(given_names))];
    human.birth_year = (int16_t)(1945 + random_below(70));
    human.form = random_below(3) == 0 ? 0 : 1;
    return human;
}

static const char *name_of(const struct human *human, size_t form)
{
    return FORMAT("%s, %s", human->surname->forms[form], human->given->forms[form]);
}

static const char *with_a_slip(const char *name)
{
    size_t at;
    do
        at = random_below(strlen(name) - 1);
    while (strchr(", ", name[at]) || strchr(", ", name[at + 1]));
    int letter = 'a' + (int)random_below(26);
    switch (random_below(4)) {
    case 0:
        return FORMAT("%.*s%s", (int)at, name, name + at + 1);
    case 1:
        return FORMAT("%.*s%c%s", (int)at, name, letter, name + at);
    case 2:
        return FORMAT("%.*s%c%s", (int)at, name, letter, name + at + 1);
    default:
        return FORMAT("%.*s%c%c%s", (int)at, name, name[at + 1], name[at], name + at + 2);
    }
}

static const char *entered_as(const struct human *human, enum entry_kind kind)
{
    switch (kind) {
    case REORDERED:
        return text_fold(test_arena, FORMAT("%s %s", human->given->forms[human->form],
                                            human->surname->forms[human->form]));
    case MISTYPED:
        return with_a_slip(name_of(human, 1));
    case INITIAL:
        return FORMAT("%s,%c", human->surname->forms[1], *human->given->forms[1]);
    case TRANSLITERATED:
        return name_of(human, 1 + random_below(2));
    default:
        return name_of(human, human->form);
    }
}

static enum entry_kind random_kind(void)
{
    static const size_t percentages[KINDS] = {50, 15, 5, 5, 5, 20};
    enum entry_kind kind = 0;
    for (size_t roll = random_below(100); roll >= percentages[kind]; kind++)
        roll -= percentages[kind];
    return kind;
}

static struct human random_entrant(enum entry_kind kind, struct map *entered)
{
    while (kind != NEWCOMER) {
        const struct human *human = &humans[random_below(PLAYERS)];
        bool fits =
            kind == TRANSLITERATED ? human->form == 0 : kind <= REORDERED || human->form == 1;
        if (fits && (*map_at(entered, &human->player, sizeof human->player))++ == 0)
            return *human;
    }
    return make_human();
}

static const char *note_question(const char *question, struct arena *arena)
{
    (void)arena;
    questions[strtol(question + strlen("open:"), NULL, 10)] = arena_text(test_arena, question);
    return "new";
}

static bool looks_the_same(const struct person *entry, const struct human *other)
{
    return name_keys(test_arena, entry->name).items[0] ==
               name_keys(test_arena, name_of(other, other->form)).items[0] &&
           (!entry->birth_year || entry->birth_year == other->birth_year);
}

static void hold_open(struct office *office, struct tally *tallies)
{
    struct person entries[ENTRIES];
    struct human truth[ENTRIES];
    enum entry_kind kinds[ENTRIES];
    struct map entered = {.arena = test_arena};
    for (uint32_t i = 0; i < ENTRIES; i++) {
        kinds[i] = random_kind();
        truth[i] = random_entrant(kinds[i], &entered);
        entries[i] = (struct person){.name = entered_as(&truth[i], kinds[i]), .line = i};
        entries[i].birth_year = (int16_t)(random_below(2) ? truth[i].birth_year : 0);
        questions[i] = NULL;
    }
    struct report report = {
        .file = "open", .whole = true, .people = entries, .person_count = ENTRIES};
    const uint32_t *keys =
        matcher_identify(matcher_new(office, &(struct match_options){.ask = note_question}),
                         &report, NULL)
            .players;
    for (size_t i = 0; i < ENTRIES; i++) {
        struct tally *tally = &tallies[kinds[i]];
        bool offered = questions[i] && strstr(questions[i], FORMAT("    %u  ", truth[i].player));
        tally->entries++;
        tally->questions += questions[i] != NULL;
        if (keys[i] > PLAYERS)
            tally->missed += truth[i].player && !offered;
        else if (keys[i] != truth[i].player)
            ++*(looks_the_same(&entries[i], &humans[keys[i] - 1]) ? &tally->lookalike
                                                                  : &tally->wrong);
    }
}

static int fill_register(struct office *office)
{
    struct person *rows = NEW_ARRAY(test_arena, struct person, PLAYERS);
    struct map bearers = {.arena = test_arena};
    int namesakes = 0;
    for (uint32_t i = 0; i < PLAYERS; i++) {
        humans[i] = make_human();
        humans[i].player = i + 1;
        rows[i] = (struct person){.id = FORMAT("%u", i + 1),
                                  .name = name_of(&humans[i], humans[i].form),
                                  .birth_year = humans[i].birth_year};
        uint32_t count = ++*map_at(&bearers, rows[i].name, strlen(rows[i].name));
        namesakes += count == 2 ? 2 : count > 2;
    }
    struct matcher *matcher = matcher_new(office, &(struct match_options){0});
    size_t added = 0;
    matcher_identify_rows(matcher, "register", rows, PLAYERS);
    assert_true(matcher_finish(matcher, &added));
    assert_int_equal(added, PLAYERS);
    return namesakes;
}

/* TRIAL_SEED in the environment gives other names. */
TEST(nobody_is_taken_for_someone_whom_the_entry_tells_apart)
{
    static const char *const names[KINDS] = {"as registered", "reordered",      "mistyped",
                                             "initial",       "transliterated", "newcomer"};
    struct error err = {0};
    struct messages notes = {0};
    struct office office = {.book = book_open(NULL, BOOK_CREATE, &err),
                            .arena = test_arena,
                            .err = &err,
                            .notes = &notes,
                            .progress = &(struct progress){0}};
    assert_true(journal_begin(office.book, (struct journal_entry){.command = "trial"}));
    const char *chosen = getenv("TRIAL_SEED");
    seed = chosen ? strtoull(chosen, NULL, 10) : seed;
    make_surnames();
    printf("%d of %d players have a namesake\n", fill_register(&office), PLAYERS);
    struct tally tallies[KINDS] = {0};
    for (int open = 0; open < OPENS; open++)
        hold_open(&office, tallies);
    assert_false(failed(&err));
    book_close(office.book);
    messages_free(&notes);
    for (size_t kind = 0; kind < KINDS; kind++) {
        const struct tally *t = &tallies[kind];
        printf("%-14s  %4d entries  %3d questions  %d missed  %d wrong  %d lookalikes\n",
               names[kind], t->entries, t->questions, t->missed, t->wrong, t->lookalike);
    }
    for (size_t kind = 0; kind < KINDS; kind++) {
        const struct tally *t = &tallies[kind];
        assert_int_equal(t->wrong, 0);
        assert_int_equal(t->missed, 0);
        assert_true((kind > REORDERED && kind < NEWCOMER) || t->questions * 8 <= t->entries);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_taken_for_someone_whom_the_entry_tells_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
