/* Identifying the people of one file: first by ID, then by name, and only then is anyone left over
 * asked about or taken to be new. Each step thus knows whom the surer ones have claimed. */
#include "base/text.h"
#include "book/journal.h"
#include "office/identity/matching_sitting.h"

enum {
    LONGEST_ID_PREFIX = 3,
    PEOPLE_TO_A_SCRATCH = 256,
};

struct matcher *matcher_new(struct office *office, const struct match_options *options)
{
    struct matcher *matcher = NEW(office->arena, struct matcher);
    struct map empty = {.arena = office->arena};
    *matcher = (struct matcher){.office = office,
                                .options = *options,
                                .finder = finder_new(office->book, office->arena),
                                .as_of = journal_now(office->book),
                                .last_known = players_last_key(office->book),
                                .last_new_number = register_last_new_number(office->book),
                                .padded_width = register_padded_width(office->book),
                                .changed_at = empty,
                                .ids = empty,
                                .fide_ids = empty,
                                .names = empty,
                                .questions = questions_new(office, options)};
    return matcher->questions ? matcher : NULL;
}

static struct place place_of(const struct sitting *s, uint32_t index)
{
    return (struct place){s->report->file, s->mentions[index].person->line};
}

static const struct name_keys *keys_of(struct sitting *s, uint32_t index)
{
    struct mention *mention = &s->mentions[index];
    if (mention->keys.count == 0 && mention->person->name)
        mention->keys = name_keys(&s->scratch, mention->person->name);
    return &mention->keys;
}

static void claim(struct sitting *s, uint32_t index, uint32_t player, enum basis basis)
{
    uint32_t *first = map_at(&s->claims, &player, sizeof player);
    s->mentions[index].next_claimant = *first;
    s->mentions[index].basis = basis;
    s->keys[index] = player;
    *first = index + 1;
}

static void withdraw_claim(struct sitting *s, uint32_t index)
{
    uint32_t *link = map_at(&s->claims, &s->keys[index], sizeof s->keys[index]);
    while (*link != index + 1)
        link = &s->mentions[*link - 1].next_claimant;
    *link = s->mentions[index].next_claimant;
    s->mentions[index].basis = BASIS_NONE;
    s->keys[index] = 0;
}

uint32_t rival_for(struct sitting *s, uint32_t index, uint32_t player, bool near)
{
    const struct person *person = s->mentions[index].person;
    for (uint32_t at = map_get(&s->claims, &player, sizeof player); at;
         at = s->mentions[at - 1].next_claimant) {
        const struct mention *other = &s->mentions[at - 1];
        bool both_by_id =
            other->basis >= BASIS_FIDE_ID && s->mentions[index].basis >= BASIS_FIDE_ID;
        if (s->all_distinct || people_meet(s->meetings, index, at - 1, near) ||
            (!both_by_id && person_agreement(person, other->person) == AGREEMENT_RULED_OUT))
            return at;
    }
    return 0;
}

static void refuse_twice(struct sitting *s, uint32_t index, uint32_t rival, uint32_t player)
{
    struct person details = details_of(s->matcher, player);
    const char *who = text_or(details.name, text_or(details.id, "one player"));
    uint32_t line = s->mentions[rival - 1].person->line;
    if (s->rows)
        (void)FAIL_AT(s->office->err, place_of(s, index),
                      "%s is in the file twice, here and on line %u; delete one row or, if they "
                      "are two people, give each an ID or a birth year of their own",
                      who, line);
    else
        (void)FAIL_AT(s->office->err, place_of(s, index),
                      "this player and the one on line %u are both %s, but are two entries of one "
                      "event; correct the ID or the name of one",
                      line, who);
}

/* By ID */

/* "1071", "N12", "D50113". */
static bool looks_like_id(const char *cell)
{
    size_t letters = strspn(cell, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *digits = cell + letters + (letters > 0 && cell[letters] == '-');
    return letters <= LONGEST_ID_PREFIX && *digits && !digits[strspn(digits, "0123456789")];
}

/* The person, with a cell that is no known ID put where it belongs. */
static const struct person *with_cell_read(struct sitting *s, const struct person *given)
{
    const char *cell = given->id_or_name;
    struct person *person = NEW(&s->arena, struct person);
    *person = *given;
    person->id_or_name = NULL;
    if (text_starts_with(cell, "fide:") && person_set_fide_id(person, cell + strlen("fide:")) &&
        person->fide_id)
        return person;
    bool is_id = looks_like_id(cell);
    if (is_id) {
        struct name_keys keys = name_keys(&s->scratch, cell);
        is_id = bearers_of(s->matcher, &keys, false)->count == 0;
    }
    *(is_id ? &person->id : &person->name) = cell;
    return person;
}

bool is_someone_else(struct sitting *s, uint32_t index, uint32_t player)
{
    struct matcher *matcher = s->matcher;
    const struct person *person = s->mentions[index].person;
    if (!person->name || text_equal(person->name, person->id))
        return false;
    struct person details = details_of(matcher, player);
    struct label label = person_label(&details);
    if (text_equal(person->name, details.name) || !label_has_name(&label))
        return false;
    const struct player_keys *bearers = bearers_of(matcher, keys_of(s, index), true);
    for (size_t i = 0; i < bearers->count; i++)
        if (bearers->items[i] == player)
            return false;
    struct name name = name_parse(&s->scratch, person->name);
    struct name own = name_parse(&s->scratch, details.name);
    if (name_likeness(&name, &own) || player_likeness(s->office->book, player, &name, &s->scratch))
        return false;
    enum agreement agreement = person_agreement(person, &details);
    enum kinship kinship = name_kinship(&name, &own);
    if (kinship == KINSHIP_STRANGERS || agreement == AGREEMENT_RULED_OUT)
        return true;
    return bearers->count > 0 && agreement != AGREEMENT_BIRTH_DATE;
}

static bool has_own_id(const struct person *details)
{
    return details->id && !id_new_number(details->id);
}

static void identify_by_id(struct sitting *s, uint32_t index)
{
    struct matcher *matcher = s->matcher;
    struct mention *mention = &s->mentions[index];
    const struct person *person = mention->person = &s->report->people[index];
    const char *id = person->id ? person->id : person->id_or_name;
    uint32_t player = id ? holder_of_id(matcher, id) : 0;
    enum basis basis = BASIS_ID;
    if (!player && person->id_or_name)
        person = mention->person = with_cell_read(s, person);
    if (!player && person->fide_id) {
        player = holder_of_fide_id(matcher, person->fide_id);
        basis = BASIS_FIDE_ID;
    }
    if (player && basis == BASIS_FIDE_ID && person->id) {
        struct person details = details_of(matcher, player);
        player = has_own_id(&details) ? 0 : player;
    }
    if (!player)
        return;
    if (is_someone_else(s, index, player)) {
        mention->id_holder = player;
        return;
    }
    mention->basis = basis;
    uint32_t rival = rival_for(s, index, player, false);
    if (rival)
        refuse_twice(s, index, rival, player);
    claim(s, index, player, basis);
}

/* By name */

static bool has_details(const struct person *person)
{
    return person->id || person->fide_id || person->birth_year;
}

enum agreement agreement_with(struct sitting *s, const struct person *person, uint32_t player)
{
    if (!has_details(person))
        return AGREEMENT_UNKNOWN;
    struct person details = details_of(s->matcher, player);
    return person->id && has_own_id(&details) ? AGREEMENT_RULED_OUT
                                              : person_agreement(person, &details);
}

static enum word_order order_against(struct sitting *s, uint32_t index, uint32_t player)
{
    return name_word_order(&s->scratch, s->mentions[index].person->name,
                           details_of(s->matcher, player).name);
}

/* Whether the player has the person's name only in another order, while someone who fits as well
 * has it as it is written. */
static bool yields_by_order(struct sitting *s, uint32_t index, uint32_t player,
                            const struct player_keys *bearers)
{
    const struct person *person = s->mentions[index].person;
    if (bearers->count < 2 || order_against(s, index, player) != ORDER_OTHER)
        return false;
    for (size_t i = 0; i < bearers->count; i++) {
        uint32_t other = bearers->items[i];
        if (order_against(s, index, other) == ORDER_SAME &&
            agreement_with(s, person, other) >= agreement_with(s, person, player) &&
            !rival_for(s, index, other, false))
            return true;
    }
    return false;
}

/* The players of the person's name whom nothing rules out, the best borne out only. */
static struct player_keys namesakes_of(struct sitting *s, uint32_t index, enum agreement *best)
{
    struct mention *mention = &s->mentions[index];
    const struct person *person = mention->person;
    struct player_keys namesakes = {0};
    *best = AGREEMENT_UNKNOWN;
    if (person->id && s->matcher->last_new_number == 0 && s->rows)
        return namesakes;
    const struct player_keys *bearers = bearers_of(s->matcher, keys_of(s, index), !s->rows);
    for (size_t i = 0; i < bearers->count; i++) {
        uint32_t player = bearers->items[i];
        enum agreement agreement = agreement_with(s, person, player);
        if (agreement >= *best && yields_by_order(s, index, player, bearers))
            continue;
        uint32_t rival = agreement < *best ? 0 : rival_for(s, index, player, false);
        struct mention *other = rival ? &s->mentions[rival - 1] : NULL;
        if (other && other->basis == BASIS_NAME_ALONE) {
            withdraw_claim(s, rival - 1);
            other->contested = mention->contested = true;
        } else if (other || agreement < *best) {
            continue;
        }
        namesakes.count = agreement > *best ? 0 : namesakes.count;
        *best = agreement;
        PUSH(&s->scratch, &namesakes, player);
    }
    return namesakes;
}

/* The one of them whom the book already has in the person's event, or 0. */
static uint32_t entrant_among(struct sitting *s, uint32_t index, const struct player_keys *players)
{
    enum {
        SAME_SPELLING = 16 /* above any fit */
    };
    uint32_t chosen = 0;
    int best = 0;
    for (size_t i = 0; i < players->count; i++) {
        uint32_t player = players->items[i];
        int fit = entrant_fit(s->meetings, index, player, s->keys);
        if (fit && text_equal(details_of(s->matcher, player).name, s->mentions[index].person->name))
            fit += SAME_SPELLING;
        chosen = fit > best ? player : fit == best ? 0 : chosen;
        best = MAX(best, fit);
    }
    return chosen;
}

/* Someone with an ID that the book lacks is linked to one of its players only by the officer. */
static void identify_by_name(struct sitting *s, uint32_t index)
{
    const struct mention *mention = &s->mentions[index];
    if (mention->id_holder)
        return;
    enum agreement agreement;
    struct player_keys namesakes = namesakes_of(s, index, &agreement);
    if (namesakes.count != 1 || mention->contested)
        return;
    bool is_new = namesakes.items[0] > s->matcher->last_known;
    if (is_new || !mention->person->id)
        claim(s, index, namesakes.items[0],
              agreement == AGREEMENT_UNKNOWN && !(is_new && !s->all_distinct) ? BASIS_NAME_ALONE
                                                                              : BASIS_NAME);
}

/* The rest */

/* The person without the ID that is someone else's. */
static const struct person *without_wrong_id(struct sitting *s, const struct person *given)
{
    struct person *person = NEW(&s->arena, struct person);
    *person = *given;
    if (person->id && holder_of_id(s->matcher, person->id))
        person->id = NULL;
    else
        person->fide_id = 0;
    return person;
}

/* Two new rows that nothing tells apart are more likely one row twice. */
static void check_new_row(struct sitting *s, uint32_t index)
{
    const struct person *person = s->mentions[index].person;
    if (person->id || person->fide_id || s->matcher->options.doubtful_are_new)
        return;
    const struct player_keys *bearers = bearers_of(s->matcher, keys_of(s, index), true);
    for (size_t i = 0; i < bearers->count; i++) {
        uint32_t player = bearers->items[i];
        const struct record *record = record_if_new(s->matcher, player);
        uint32_t rival = map_get(&s->claims, &player, sizeof player);
        if (record && rival && !record->doubted && !record->person.id && !record->person.fide_id &&
            person_agreement(person, &record->person) != AGREEMENT_RULED_OUT) {
            refuse_twice(s, index, rival, player);
            return;
        }
    }
}

/* It may be a mistyped ID or year that sets them apart. */
static void mention_namesake(struct sitting *s, uint32_t index)
{
    const struct player_keys *bearers = bearers_of(s->matcher, keys_of(s, index), false);
    if (bearers->count == 0)
        return;
    struct person known = details_of(s->matcher, bearers->items[0]);
    note_at(
        s->office->notes, place_of(s, index),
        "%s is taken for a new player, since the ID, the birth or another entry rules out %s %s",
        person_text(&s->scratch, s->mentions[index].person), known.id,
        person_text(&s->scratch, &known));
}

static void take_as_new(struct sitting *s, uint32_t index, const struct doubt *doubt)
{
    struct matcher *matcher = s->matcher;
    for (size_t i = 0; i < doubt->count && !doubt->wrong_id; i++) {
        const struct record *record = record_if_new(matcher, doubt->candidates[i].player);
        if (record && record->doubted) {
            claim(s, index, record->player, BASIS_NAME);
            return;
        }
    }
    if (s->rows && doubt->count == 0)
        check_new_row(s, index);
    else if (doubt->count == 0)
        mention_namesake(s, index);
    /* No other row can mean a new one that has an ID, so its name need not be found again. */
    const struct person *person = s->mentions[index].person;
    uint32_t player = record_add(matcher, s->report->file, person,
                                 s->rows && (person->id || person->fide_id) ? &(struct name_keys){0}
                                                                            : keys_of(s, index));
    record_if_new(matcher, player)->doubted = doubt->count > 0;
    claim(s, index, player, BASIS_NEW);
}

/* A TRF describes its whole event, so one who is missing from it and one who is new to it, with
 * names alike, are a name put right. */
static uint32_t known_entrant(struct sitting *s, uint32_t index, const struct doubt *doubt,
                              const struct player_keys *namesakes)
{
    struct player_keys near = {0};
    for (size_t i = 0; i < doubt->count && s->report->whole; i++)
        PUSH(&s->scratch, &near, doubt->candidates[i].player);
    return doubt->wrong_id ? 0 : entrant_among(s, index, namesakes->count > 0 ? namesakes : &near);
}

static void settle(struct sitting *s, uint32_t index)
{
    struct mention *mention = &s->mentions[index];
    if (!mention->id_holder && (mention->person->id || mention->person->fide_id) &&
        s->matcher->added.count > 0) {
        const struct person *read = mention->person;
        identify_by_id(s, index);
        mention->person = read;
    }
    if (!s->keys[index])
        identify_by_name(s, index);
    if (s->keys[index])
        return;
    enum agreement agreement;
    struct player_keys namesakes = namesakes_of(s, index, &agreement);
    struct doubt doubt = doubt_about(s, index, &namesakes);
    uint32_t player = known_entrant(s, index, &doubt, &namesakes);
    enum verdict verdict = player ? VERDICT_KNOWN : question_put(s->matcher, &doubt, &player);
    if (mention->id_holder && player != mention->id_holder)
        mention->person = without_wrong_id(s, mention->person);
    if (verdict != VERDICT_KNOWN) {
        take_as_new(s, index, &doubt);
        return;
    }
    uint32_t rival = rival_for(s, index, player, false);
    if (rival)
        refuse_twice(s, index, rival, player);
    claim(s, index, player, BASIS_NAME);
    if (mention->person->name)
        record_spelling(s->matcher, player, mention->person->name);
}

static void take_details(struct sitting *s, uint32_t index)
{
    const struct mention *mention = &s->mentions[index];
    const struct person *person = mention->person;
    bool says_more =
        has_details(person) || person->sex || person->federation || person->club || person->title;
    if (mention->basis == BASIS_NEW || !says_more)
        return;
    enum authority authority = s->rows ? SETS_DETAILS : FILLS_BLANKS;
    if (s->rows && mention->basis >= BASIS_FIDE_ID) {
        /* FIDE's spelling does not replace that of the federation's own register. */
        struct person details = details_of(s->matcher, s->keys[index]);
        if (person->id || !has_own_id(&details))
            authority = SETS_NAME_TOO;
        else if (person->name && !text_equal(details.name, ERASED_NAME))
            record_spelling(s->matcher, s->keys[index], person->name);
    }
    record_update(s->matcher, s->keys[index], s->report->file, person, authority);
}

enum turn {
    TURN_ALL,
    TURN_OPEN_WITH_DETAILS,
    TURN_OPEN,
};

static void for_each(struct sitting *s, enum turn turn, void (*step)(struct sitting *, uint32_t))
{
    size_t done = 0;
    for (uint32_t i = 0; i < s->report->person_count && !s->office->err->final; i++) {
        if (turn != TURN_ALL &&
            (s->keys[i] || (turn == TURN_OPEN_WITH_DETAILS && !has_details(s->mentions[i].person))))
            continue;
        step(s, i);
        if (++done % PEOPLE_TO_A_SCRATCH == 0) {
            arena_free(&s->scratch);
            progress_show(s->office->progress, "Matching", i, (int64_t)s->report->person_count);
        }
    }
}

static bool any_open(const struct sitting *s)
{
    for (size_t i = 0; i < s->report->person_count; i++)
        if (!s->keys[i])
            return !s->office->err->final;
    return false;
}

static const uint32_t *identify(struct matcher *matcher, const struct report *report, bool rows)
{
    struct sitting s = {.matcher = matcher,
                        .office = matcher->office,
                        .report = report,
                        .rows = rows,
                        .all_distinct = rows || report->whole,
                        .keys = NEW_ARRAY(matcher->office->arena, uint32_t, report->person_count)};
    s.mentions = NEW_ARRAY(&s.arena, struct mention, report->person_count);
    s.meetings = meetings_new(matcher, report, &s.arena);
    s.claims.arena = &s.arena;
    map_reserve(&s.claims, report->person_count);
    for_each(&s, TURN_ALL, identify_by_id);
    for_each(&s, TURN_OPEN_WITH_DETAILS, identify_by_name);
    for_each(&s, TURN_OPEN, identify_by_name);
    /* Where a file gives some of a name's bearers a detail, they come first; the rest are numbered
     * in the file's order. A claim is contested at most once, so this ends. */
    if (!s.all_distinct)
        for_each(&s, TURN_OPEN_WITH_DETAILS, settle);
    while (any_open(&s))
        for_each(&s, TURN_OPEN, settle);
    for_each(&s, TURN_ALL, take_details);
    arena_free(&s.scratch);
    arena_free(&s.arena);
    return s.keys;
}

const uint32_t *matcher_identify(struct matcher *matcher, const struct report *report)
{
    return identify(matcher, report, false);
}

const uint32_t *matcher_identify_rows(struct matcher *matcher, const char *file,
                                      const struct person *people, size_t count)
{
    struct report report = {.file = file, .people = (struct person *)people, .person_count = count};
    return identify(matcher, &report, true);
}

size_t matcher_changed(const struct matcher *matcher)
{
    return matcher->changed.count;
}

bool matcher_finish(struct matcher *matcher, size_t *new_players)
{
    *new_players = matcher->added.count;
    return questions_settled(matcher) && !failed(matcher->office->err) && records_store(matcher);
}
