#include "office/people/upkeep.h"

#include "base/number.h"
#include "base/text.h"
#include "book/journal.h"
#include "office/changes/grounds.h"
#include "office/identity/matching.h"
#include "office/identity/same_game.h"

enum {
    LONGEST_ID = 64
};

/* "1071 Dimou, Anna", in memory that outlasts a write to the register. */
static const char *who(struct office *office, uint32_t player)
{
    const struct label *label = player_label(office->book, player);
    return arena_format(office->arena, "%s %s", label->id, label->name);
}

static uint32_t survivor_of(struct office *office, uint32_t record)
{
    return player_survivor(office->book, record, journal_now(office->book));
}

static bool check_fide_id(struct office *office, uint32_t player, int64_t fide_id)
{
    struct player_keys holders = {0};
    finder_fide_id(finder_new(office->book, office->arena), fide_id, &holders);
    for (size_t i = 0; i < holders.count; i++)
        if (survivor_of(office, holders.items[i]) != player)
            return FAIL(office->err, "%s has FIDE ID %s", who(office, holders.items[i]),
                        number_text(fide_id, 0).text) ||
                   OFFER(office->err, WAY_MERGE, NULL, "if the two are one person, merge them") ||
                   OFFER(office->err, WAY_EDIT_FIDE_ID,
                         player_label(office->book, holders.items[i])->id,
                         "if not, clear that one first");
    return true;
}

bool edit_player(struct office *office, uint32_t player, const struct person *details)
{
    struct person before = person_of_player(office->book, player);
    struct person now = person_copy(office->arena, details);
    struct relabelling relabelling = {player, person_label(&now)};
    struct profile_change change = person_change(player, &before, &now);
    if (now.fide_id != before.fide_id && !check_fide_id(office, player, now.fide_id))
        return false;
    struct register_changes changes = {0};
    if (!labels_equal(player_label(office->book, player), &relabelling.label))
        PUSH(office->arena, &changes.changed, relabelling);
    return register_store(office->book, &changes) &&
           profiles_add(office->book, &change, change.fields ? 1 : 0);
}

/* The index of the text that is a spelling of `name`, or the count. */
static size_t spelling_among(struct arena *arena, const struct texts *texts, const char *name)
{
    size_t i = 0;
    while (i < texts->count &&
           name_keys(arena, texts->items[i]).items[0] != name_keys(arena, name).items[0])
        i++;
    return i;
}

bool edit_spellings(struct office *office, uint32_t player, const struct texts *added,
                    const struct texts *dropped)
{
    struct arena *arena = office->arena;
    struct texts names = register_names(office->book, player, arena);
    size_t first = label_has_name(player_label(office->book, player));
    struct texts kept = {0};
    for (size_t i = first; i < names.count; i++)
        if (spelling_among(arena, dropped, names.items[i]) == dropped->count)
            PUSH(arena, &kept, names.items[i]);
    struct texts spellings = {.items = first ? names.items + 1 : names.items,
                              .count = names.count - first};
    for (size_t i = 0; i < dropped->count; i++)
        if (spelling_among(arena, &spellings, dropped->items[i]) == spellings.count)
            return FAIL(office->err, "\"%s\" is not one of the other spellings of %s",
                        dropped->items[i], who(office, player)) ||
                   OFFER(office->err, WAY_SHOW_PLAYER, player_label(office->book, player)->id,
                         "list them");
    for (size_t i = 0; i < added->count; i++)
        if (spelling_among(arena, &names, added->items[i]) == names.count)
            PUSH(arena, &kept, added->items[i]);
    return (dropped->count == 0 && kept.count == spellings.count) ||
           register_set_spellings(office->book, player, &kept);
}

bool renumber_player(struct office *office, uint32_t player, const char *id)
{
    if (!*id || strlen(id) > LONGEST_ID || text_starts_with(id, "fide:"))
        return FAIL_USAGE(office->err, "\"%s\" can't be a book ID, which has 1 to %d characters",
                          id, LONGEST_ID) ||
               OFFER(office->err, WAY_EDIT_FIDE_ID, NULL, "if it is a FIDE ID, set it");
    uint32_t holder = finder_id(finder_new(office->book, office->arena), id);
    if (holder && holder != player && text_equal(player_label(office->book, holder)->id, id))
        return FAIL(office->err, "%s has that ID", who(office, holder)) ||
               OFFER(
                   office->err, WAY_MERGE,
                   arena_format(office->arena, "%s %s", player_label(office->book, player)->id, id),
                   "if the two are one person, merge them");
    if (holder && holder != player)
        note(office->notes, "%s was once the ID of %s, and no longer finds them", id,
             who(office, holder));
    struct person details = person_of_player(office->book, player);
    details.name = text_equal(details.name, details.id) ? id : details.name;
    details.id = id;
    return edit_player(office, player, &details);
}

bool is_private(struct office *office, uint32_t player)
{
    struct player_keys records = players_private(office->book, office->arena);
    for (size_t i = 0; i < records.count; i++)
        if (player_survivor(office->book, records.items[i], journal_now(office->book)) == player)
            return true;
    return false;
}

bool set_private(struct office *office, uint32_t player, bool private)
{
    struct player_keys records =
        player_records(office->book, player, journal_now(office->book), office->arena);
    for (size_t i = 0; i < records.count; i++)
        player_set_private(office->book, records.items[i], private);
    return !failed(office->err);
}

bool retire_player(struct office *office, uint32_t player, bool retired)
{
    if (player_profile(office->book, player, moment_now(office->book)).retired == retired)
        return retired ? FAIL(office->err, "%s is retired already", who(office, player)) ||
                             OFFER(office->err, WAY_UNDO, NULL, "take that back")
                       : FAIL(office->err, "%s is not retired", who(office, player));
    struct profile_change change = {
        .player = player, .fields = PROFILE_RETIRED, .profile.retired = retired};
    return profiles_add(office->book, &change, 1);
}

static bool set_merger(struct office *office, uint32_t record, uint32_t into)
{
    struct profile_change change = {.player = record,
                                    .fields = PROFILE_MERGED_INTO,
                                    .retroactive = true,
                                    .profile.merged_into = into};
    return profiles_add(office->book, &change, 1);
}

/* The first date of the player's outside ratings in any list, or NO_DAY. A merger lends them to the
 * other record, which may have played before this one did. */
static day first_outside_date(struct office *office, uint32_t player)
{
    const struct lists *lists = book_lists(office->book);
    day first = NO_DAY;
    for (size_t i = 0; i < lists->count; i++) {
        struct outside_rows rows = outside_history(office->book, player, lists->items[i]->key,
                                                   journal_now(office->book), office->arena);
        for (size_t r = 0; r < rows.count; r++)
            first = first ? MIN(first, rows.items[r].date) : rows.items[r].date;
    }
    return first;
}

bool merge_players(struct office *office, uint32_t from, uint32_t into)
{
    struct proof_of_two proof;
    if (from == into)
        return FAIL(office->err, "both are %s; name two records", who(office, from));
    if (two_in_book(office->book, from, into, &proof, office->arena))
        return FAIL(office->err, "%s and %s %s, so they are two people", who(office, from),
                    who(office, into), proof_text(office->arena, &proof)) ||
               OFFER(office->err, WAY_SHOW_EVENT, number_text(proof.event.number, 0).text,
                     "if one of those entries is wrong, find and correct it first");
    struct person a = person_of_player(office->book, from);
    struct person b = person_of_player(office->book, into);
    if (person_agreement(&a, &b) == AGREEMENT_RULED_OUT)
        note(office->notes, "the details of %s differ from those of %s, which are kept",
             person_text(office->arena, &a), person_text(office->arena, &b));
    day outside = first_outside_date(office, from);
    bool erased = text_equal(player_label(office->book, into)->name, ERASED_NAME);
    if (erased)
        note(office->notes,
             "%s has been erased, so the record that is merged into it is erased too",
             player_label(office->book, into)->id);
    return outdate_player(office, from, "the merger") && set_merger(office, from, into) &&
           (!outside || outdate_if_changed(office, outside, from, "the merger")) &&
           (!erased || erase_player(office, into, &(struct erasure_account){0}));
}

bool unmerge_record(struct office *office, uint32_t record)
{
    if (!set_merger(office, record, 0) || !outdate_player(office, record, "undoing the merger"))
        return false;
    day outside = first_outside_date(office, record);
    return !outside || outdate_if_changed(office, outside, record, "undoing the merger");
}

uint32_t find_merged_record(struct office *office, const char *text)
{
    uint32_t record = finder_id(finder_new(office->book, office->arena), text);
    if (record && survivor_of(office, record) != record)
        return record;
    uint32_t player = find_player(office, text);
    if (!player)
        return 0;
    struct player_keys records =
        player_records(office->book, player, journal_now(office->book), office->arena);
    if (records.count == 2)
        return records.items[1];
    struct buffer names = {.arena = office->arena};
    for (size_t i = 1; i < records.count; i++)
        buffer_format(&names, "\n  %s", who(office, records.items[i]));
    if (records.count == 1)
        (void)FAIL(office->err, "%s has no part in any merger", who(office, player));
    else
        (void)FAIL(office->err, "several records were merged into %s; give the ID of one:%s",
                   who(office, player), buffer_text(&names));
    return 0;
}
