/* Made-up people: names put together from syllables, some far more common than others. */
#include <stdio.h>
#include <string.h>

#include "base/map.h"
#include "world.h"

static const char *const openings[] = {
    "Mar", "Kar", "Pet", "Ber", "Sal", "Dim", "Vas", "Nov", "Hal", "Gor", "Lin", "Ros",
    "Ale", "Tor", "Fer", "Kov", "Wen", "Sta", "Bra", "Mil", "Pap", "Dan", "Zel", "Jor",
    "Ost", "Hol", "Cas", "Ull", "Riv", "Nik", "Lam", "Gun", "Eck", "Ivo", "Šaf", "Müh"};
static const char *const middles[] = {"",   "an", "el",  "ov",  "in", "ar",  "os", "end", "ist",
                                      "ad", "ol", "um",  "ik",  "er", "ag",  "ub", "ez",  "on",
                                      "at", "ip", "ald", "orn", "ém", "ulf", "iv", "esk"};
static const char *const endings[] = {
    "akis", "opoulos", "idis", "son", "ski", "ez",  "ini",  "mann", "escu", "ova",   "berg", "ou",
    "ian",  "ard",     "ić",   "sen", "ley", "eau", "enko", "atos", "ton",  "quist", "elli", "ura"};
static const char *const men[] = {
    "Georgios", "Nikos",  "Dimitris", "Ivan",   "Carlos", "Peter",  "Andreas", "Jan",    "Ali",
    "Marco",    "David",  "Sergei",   "Arjun",  "Luis",   "Pavel",  "Kostas",  "Thomas", "Wei",
    "Omar",     "Henrik", "Jürgen",   "Mateo",  "Tigran", "Ravi",   "Emil",    "Stefan", "Hugo",
    "Oskar",    "Rafael", "Bogdan",   "Yusuf",  "Felix",  "Anton",  "Lucas",   "Milos",  "René",
    "Kenji",    "Victor", "Gabor",    "Samuel", "Dario",  "Leonid", "Tariq",   "Bruno",  "Cedric"};
static const char *const women[] = {"Maria",    "Eleni", "Anna",   "Sofia",  "Irina",  "Laura",
                                    "Katerina", "Priya", "Ingrid", "Marta",  "Olga",   "Chloé",
                                    "Nadia",    "Yuki",  "Lucia",  "Hanna",  "Daria",  "Emma",
                                    "Leila",    "Vera",  "Judith", "Bianca", "Zofia",  "Alice",
                                    "Rosa",     "Greta", "Tamar",  "Mei",    "Fatima", "Ursula"};
static const char *const abroad[] = {"CYP", "GER", "BUL", "ITA", "FRA", "SRB", "ESP", "IND"};

struct town town_of(int number)
{
    static const char *const places[] = {"wick", "ford",  "polis", "burg",
                                         "grad", "mouth", "ville", "stad"};
    struct town town;
    size_t rest = (size_t)number;
    const char *opening = openings[rest % COUNT_OF(openings)];
    rest /= COUNT_OF(openings);
    const char *place = places[rest % COUNT_OF(places)];
    rest /= COUNT_OF(places);
    char *end = town.name + sprintf(town.name, "%s", opening);
    for (; rest > 0; rest /= COUNT_OF(middles))
        end += sprintf(end, "%s", middles[rest % COUNT_OF(middles)]);
    sprintf(end, "%s", place);
    return town;
}

#define PICK_COMMON(dice, array) ((array)[roll_low(dice, (int)COUNT_OF(array))])

static int write_surname(char *name, struct dice *dice)
{
    const char *opening = PICK_COMMON(dice, openings);
    const char *middle = PICK(dice, middles);
    const char *another = roll(dice, 4) ? "" : PICK(dice, middles);
    return sprintf(name, "%s%s%s%s,", opening, middle, another, PICK_COMMON(dice, endings));
}

/* A name that is taken, in any order of its words, gets further given names until it is not. */
static const char *new_name(const struct plan *plan, char sex, struct dice *dice, struct map *taken)
{
    char name[512];
    bool in_clan = plan->clans && roll(dice, 2);
    int size =
        write_surname(name, in_clan ? &(struct dice){(uint64_t)roll(dice, plan->clans)} : dice);
    char key[64];
    int stem = sprintf(key, "%.40s%c", name, sex);
    uint64_t chosen = 0; /* a bit for each given name */
    int choices = (int)(sex == 'F' ? COUNT_OF(women) : COUNT_OF(men));
    do {
        int given = roll(dice, choices);
        if (!(chosen >> given & 1))
            size += sprintf(name + size, " %s", sex == 'F' ? women[given] : men[given]);
        chosen |= (uint64_t)1 << given;
        memcpy(key + stem, &chosen, sizeof chosen);
    } while ((*map_at(taken, key, (size_t)stem + sizeof chosen))++);
    return arena_text(taken->arena, name);
}

/* A bell from -2 × `width` to 2 × `width`. */
static int scatter(struct dice *dice, int width)
{
    int sum = 0;
    for (int i = 0; i < 4; i++)
        sum += roll(dice, width + 1);
    return sum - 2 * width;
}

static const char *title_at(int rating)
{
    return rating >= 2500 ? "GM" : rating >= 2400 ? "IM" : rating >= 2300 ? "FM" : "";
}

struct person *make_people(const struct plan *plan, struct arena *arena)
{
    struct dice dice = {(uint64_t)plan->seed << 32};
    struct map taken = {.arena = arena};
    map_reserve(&taken, (size_t)plan->players);
    struct person *people = NEW_ARRAY(arena, struct person, (size_t)plan->players);
    for (int i = 0; i < plan->players; i++) {
        struct person *person = &people[i];
        person->id = (plan->terse ? 1 : FIRST_ID) + i;
        person->fide_id = FIRST_FIDE_ID + i;
        person->sex = roll(&dice, 8) ? 'M' : 'F';
        person->name = new_name(plan, person->sex, &dice, &taken);
        person->federation = roll(&dice, 20) ? "GRE" : PICK(&dice, abroad);
        person->birth_year = plan->year - 8 - roll_low(&dice, 80);
        person->town = roll_low(&dice, 1 + plan->players / 100);
        person->rating = 1500 + roll_low(&dice, 1200);
        person->rating += scatter(&dice, 50);
        person->strength = person->rating + scatter(&dice, 80);
        person->title = title_at(person->rating);
        person->games = 12 + roll_low(&dice, 800);
    }
    return people;
}
