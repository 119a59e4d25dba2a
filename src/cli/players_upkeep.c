/* The commands that change one player of the register. */
#include "base/number.h"
#include "book/journal.h"
#include "cli/dialect.h"
#include "cli/notices.h"
#include "office/changes/grounds.h"
#include "office/people/details.h"
#include "office/people/members.h"
#include "office/people/upkeep.h"

static const char *id_and_name(struct call *call, uint32_t player)
{
    const struct label *label = player_label(call->office->book, player);
    return arena_format(call->office->arena, "%s %s", label->id, label->name);
}

static void read_details(struct call *call, struct person *person)
{
    struct typed_details typed = {.name = option_text(call, "name"),
                                  .club = option_text(call, "club"),
                                  .title = option_text(call, "title"),
                                  .federation = option_text(call, "federation"),
                                  .sex = option_text(call, "sex"),
                                  .birth = option_text(call, "birth"),
                                  .fide_id = option_text(call, "fide-id")};
    take_details(call->office, &typed, person);
}

static struct texts read_spellings(struct call *call, const char *option)
{
    struct words given = option_all(call, option);
    struct texts spellings = {0};
    for (size_t i = 0; i < given.count; i++) {
        PUSH(call->office->arena, &spellings, clean_text(call->office->arena, given.items[i]));
        if (!*spellings.items[i])
            (void)FAIL_USAGE(call->office->err, "--%s is empty; write the name in full", option);
    }
    return spellings;
}

static const struct option_spec edit_options[] = {
    {"name", "NAME", "the name; the old one stays as a spelling"},
    {"federation", "XXX", "the federation"},
    {"sex", "m|f", "the sex"},
    {"birth", "DATE", "the date or the year of birth"},
    {"club", "TEXT", "the club"},
    {"title", "TEXT", "the title"},
    {"fide-id", "N", "the FIDE ID"},
    {"add-spelling", "NAME", "another name by which reports mean this player"},
    {"drop-spelling", "NAME", "forget a spelling, such as a mistaken answer"},
    {"member", NULL, "rate and list the player, whatever their federation"},
    {"guest", NULL, "take that mark off again"},
    {"private", NULL, "show the player by ID alone on the site"},
    {"public", NULL, "show their name there again"},
    {0},
};

static bool edits_anything(struct call *call)
{
    for (const struct option_spec *option = edit_options; option->name; option++)
        if (option_given(call, option->name))
            return true;
    return FAIL_USAGE(call->office->err, "say what to change; for example: ratebook %s",
                      call->command->example);
}

static void notice_membership(struct call *call)
{
    if (has_grounds(call->office))
        notice_stale_editions(call);
    else
        note(call->office->notes, "this holds from the first open period; to have closed periods "
                                  "rated so too, give it again with --cause and --reason");
}

static bool run_admit(struct call *call)
{
    struct office *office = call->office;
    struct event_head event = {0};
    if (option_given(call, "event") && !find_event(office, option_text(call, "event"), &event))
        return false;
    struct player_keys guests =
        find_guests(office, (struct guest_query){option_text(call, "federation"), event.number});
    if (guests.count == 0)
        return FAIL(office->err, "the list's events have no such foreigner who is not on the list");
    static const struct column columns[] = {
        {"id", "ID", 0}, {"name", "Name", 0}, {"federation", "Fed", 0}};
    call_caption(call, "New members: %zu\n\n", guests.count);
    struct table *table = TABLE(call, columns);
    for (size_t i = 0; i < guests.count; i++) {
        table_text(table, player_label(office->book, guests.items[i])->id);
        table_text(table, player_label(office->book, guests.items[i])->name);
        table_text(
            table,
            player_profile(office->book, guests.items[i], moment_now(office->book)).federation);
    }
    table_end(table);
    if (!set_members(office, guests, true))
        return false;
    notice_membership(call);
    return true;
}

static bool run_edit(struct call *call)
{
    struct office *office = call->office;
    uint32_t player = edits_anything(call) ? find_player(office, operand(call, 0)) : 0;
    if (!player)
        return false;
    struct person known = person_of_player(office->book, player);
    struct person details = person_copy(office->arena, &known);
    read_details(call, &details);
    unsigned fields = person_change(player, &known, &details).fields;
    struct texts added = read_spellings(call, "add-spelling");
    struct texts dropped = read_spellings(call, "drop-spelling");
    bool private = option_given(call, "private");
    if (private && option_given(call, "public"))
        return FAIL_USAGE(office->err, "give --private or --public, not both");
    bool member = option_given(call, "member");
    if (member && option_given(call, "guest"))
        return FAIL_USAGE(office->err, "give --member or --guest, not both");
    if (failed(office->err) || !edit_player(office, player, &details) ||
        !edit_spellings(office, player, &added, &dropped))
        return false;
    call_caption(call, "%s is now %s.\n", details.id, person_text(office->arena, &details));
    if ((private || option_given(call, "public")) && set_private(office, player, private))
        call_caption(call, "From its next build, the site shows them %s.\n",
                     private ? "by ID alone" : "by name");
    if (member || option_given(call, "guest")) {
        /* An entry of the journal changes a player's profile once. */
        if ((fields && !journal_begin(office->book, *journal_current(office->book))) ||
            !set_members(office, (struct player_keys){&player, 1, 1}, member))
            return false;
        call_caption(call, member ? "They are a member, whatever their federation.\n"
                                  : "They are no longer marked as a member; whoever is on the list "
                                    "stays on it.\n");
        notice_membership(call);
    }
    if (fields & (PROFILE_FEDERATION | PROFILE_BIRTH_YEAR))
        note(office->notes,
             "this holds from the first open period; if the book was wrong in closed "
             "periods too, use `ratebook correct player`");
    return true;
}

static bool run_renumber(struct call *call)
{
    uint32_t player = find_player(call->office, operand(call, 0));
    const char *before = id_and_name(call, player);
    const char *id = clean_text(call->office->arena, operand(call, 1));
    if (!player || !renumber_player(call->office, player, id))
        return false;
    call_caption(call, "%s now has the ID %s; the old one goes on working.\n", before, id);
    return true;
}

static bool run_merge(struct call *call)
{
    struct office *office = call->office;
    uint32_t from = find_player(office, operand(call, 0));
    uint32_t into = find_player(office, operand(call, 1));
    if (!from || !into || !merge_players(office, from, into))
        return false;
    call_caption(call, "Merged %s into %s.\n", id_and_name(call, from), id_and_name(call, into));
    notice_stale_editions(call);
    return true;
}

static bool run_unmerge(struct call *call)
{
    struct office *office = call->office;
    uint32_t record = find_merged_record(office, operand(call, 0));
    if (!record)
        return false;
    uint32_t survivor = player_survivor(office->book, record, journal_now(office->book));
    uint32_t named = operand(call, 1) ? find_player(office, operand(call, 1)) : survivor;
    if (named && named != survivor)
        return FAIL(office->err, "%s was merged into %s, not into %s", id_and_name(call, record),
                    id_and_name(call, survivor), id_and_name(call, named));
    if (!named || !unmerge_record(office, record))
        return false;
    call_caption(call,
                 "%s is a player of their own again. Games imported since the merger stay "
                 "with %s.\n",
                 id_and_name(call, record), id_and_name(call, survivor));
    notice_stale_editions(call);
    return true;
}

static bool run_retire(struct call *call)
{
    bool retired = !option_given(call, "undo");
    uint32_t player = find_player(call->office, operand(call, 0));
    if (!player || !retire_player(call->office, player, retired))
        return false;
    call_caption(call, "%s will be %s the lists of open periods.\n", id_and_name(call, player),
                 retired ? "left off" : "back on");
    return true;
}

static bool confirm_erasure(struct call *call, uint32_t player)
{
    struct office *office = call->office;
    if (office->dry_run || option_given(call, "yes") || !can_ask())
        return true;
    const char *answer = ask_at_terminal(
        arena_format(office->arena,
                     "Erase %s, and every stored report and text that mentions them?\nThis cannot "
                     "be undone. Type yes to go on: ",
                     id_and_name(call, player)),
        office->arena);
    return (answer && text_equal_nocase(answer, "yes")) || FAIL(office->err, "nobody was erased");
}

static bool run_erase(struct call *call)
{
    struct office *office = call->office;
    struct erasure_account account;
    uint32_t player = find_player(office, operand(call, 0));
    if (!player || !confirm_erasure(call, player) || !erase_player(office, player, &account))
        return false;
    call_caption(
        call,
        "Erased player %s, %zu stored file%s and %zu text%s, and reworded %zu event name%s."
        "\nThe ID, the games and the ratings stay. Backups and exports are not touched.\n",
        player_label(office->book, player)->id, account.files, plural(account.files), account.texts,
        plural(account.texts), account.event_names, plural(account.event_names));
    return true;
}

static const struct option_spec retire_options[] = {
    {"undo", NULL, "put the player back on the lists"},
    {0},
};

static const struct option_spec erase_options[] = {
    {"yes", NULL, "do not ask first, at a terminal"},
    {0},
};

const struct command upkeep_commands[] = {
    {
        .name = "players edit",
        .operands = "PLAYER",
        .summary = "Change a player's name or details",
        .details = "An empty value clears a detail. Published lists keep the federation, club and "
                   "title of their day; `correct player` changes the past.",
        .example = "players edit 1071 --club Kydon --title FM",
        .traits = WRITES_BOOK | TAKES_GROUNDS,
        .options = {edit_options},
        .run = run_edit,
    },
    {
        .name = "players admit",
        .summary = "Make members of the foreigners who have played",
        .details = "It takes all those who are in the list's events and not on the list, unless "
                   "the options narrow that; --dry-run shows who they are. For one player there "
                   "is `players edit --member`. With --cause and --reason it corrects the closed "
                   "periods too.",
        .example = "players admit --event 12",
        .traits = WRITES_BOOK | ONE_LIST | TAKES_GROUNDS | PRINTS_ROWS,
        .options = {(const struct option_spec[]){
            {"event", "EVENT", "only those of this event"},
            {"federation", "XXX", "only those of this federation"},
            {0}}},
        .run = run_admit,
    },
    {
        .name = "players renumber",
        .operands = "PLAYER ID",
        .summary = "Give a player another ID; the old one goes on working",
        .example = "players renumber N12 48211",
        .traits = WRITES_BOOK | TAKES_GROUNDS,
        .run = run_renumber,
    },
    {
        .name = "players merge",
        .operands = "FROM INTO",
        .summary = "Make two records of one person into one",
        .details =
            "INTO keeps its ID, name and details, and gains FROM's games and ratings. If both "
            "are on a taken-over list, INTO's row counts. Where FROM appears in a closed "
            "period this is a correction, and `republish` follows.",
        .example = "players merge N12 1071 --cause data-entry --reason \"entered twice\"",
        .traits = WRITES_BOOK | TAKES_GROUNDS,
        .run = run_merge,
    },
    {
        .name = "players unmerge",
        .operands = "FROM [INTO]",
        .summary = "Undo a merger",
        .example = "players unmerge N12 --cause data-entry --reason \"they are cousins\"",
        .traits = WRITES_BOOK | TAKES_GROUNDS,
        .run = run_unmerge,
    },
    {
        .name = "players retire",
        .operands = "PLAYER",
        .summary = "Leave a player who has died off later lists",
        .details = "Their history stays, and their games still count for their opponents.",
        .example = "players retire 1071",
        .traits = WRITES_BOOK | TAKES_GROUNDS,
        .options = {retire_options},
        .run = run_retire,
    },
    {
        .name = "players erase",
        .operands = "PLAYER",
        .summary = "Remove a person's name and personal details for good",
        .details = "Every stored report, piece of evidence, reason and command line that mentions "
                   "them is deleted whole. Their ID, games and ratings stay, so `verify` still "
                   "passes. Try it first with --dry-run.",
        .example = "players erase 1071",
        .traits = WRITES_BOOK | TAKES_GROUNDS,
        .options = {erase_options},
        .run = run_erase,
    },
    {0},
};
