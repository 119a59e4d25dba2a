/* The upkeep of the register: details, IDs, mergers and erasure. */
#include "desk/pages/pages.h"
#include "office/people/details.h"
#include "office/people/members.h"
#include "office/people/upkeep.h"

enum {
    PAIRS_SHOWN = 50
};

uint32_t page_player(struct visit *visit)
{
    uint32_t player = linked_player(visit, "player");
    if (player)
        html_add(&visit->facts, "<li><a href=\"player?player=%u\">%s</a>", player,
                 player_mention(&visit->office, player));
    return player;
}

void after_player(struct visit *visit)
{
    after_correction(visit,
                     WORDS(visit, "player?player=%d", typed_number(visit, "player", INT32_MAX)),
                     "See the player");
}

static const struct menu_item memberships[] = {
    {"no", "As their federation decides"}, {"yes", "A member, whatever their federation"}, {0}};
static const struct menu_item privacies[] = {{"no", "By name"}, {"yes", "By ID alone"}, {0}};

static bool is_member(struct visit *visit, uint32_t player)
{
    return player_profile(visit->office.book, player, moment_now(visit->office.book)).member;
}

static bool edit_marks(struct visit *visit, uint32_t player)
{
    struct office *office = &visit->office;
    bool private = text_equal(typed(visit, "private"), "yes");
    bool member = text_equal(typed(visit, "member"), "yes");
    if (private != is_private(office, player) && set_private(office, player, private))
        ADD(visit, "<dt>On the website<dd>%s, from its next build", privacies[private].words);
    if (member == is_member(visit, player))
        return !failed(&visit->err);
    ADD(visit, "<dt>On the lists<dd>%s", memberships[member].words);
    return gate_next_entry(office, "players edit") &&
           set_members(office, (struct player_keys){&player, 1, 1}, member);
}

static bool edit_form(struct visit *visit)
{
    static const struct menu_item sexes[] = {{"", "Not known"}, {"f", "Woman"}, {"m", "Man"}, {0}};
    uint32_t player = page_player(visit);
    if (!player)
        return false;
    struct person p = person_of_player(visit->office.book, player);
    FIELD(visit, "name", "Name", FIELD_WIDE, p.name, "The old one stays as a spelling.");
    FIELD(visit, "id", "ID", FIELD_TEXT, p.id, "The old one goes on working.");
    FIELD(visit, "club", "Club", FIELD_WIDE, text_or(p.club, ""));
    FIELD(visit, "federation", "Federation", FIELD_TEXT, text_or(p.federation, ""));
    FIELD(visit, "sex", "Sex", FIELD_MENU, arena_copy(visit->arena, &p.sex, 1), .menu = sexes);
    FIELD(visit, "birth", "Born", FIELD_TEXT, text_or(birth_text(visit->arena, &p), ""),
          "1990, or 1990-01-31");
    FIELD(visit, "title", "Title", FIELD_TEXT, text_or(p.title, ""));
    FIELD(visit, "fide-id", "FIDE ID", FIELD_NUMBER,
          p.fide_id ? number_text(p.fide_id, 0).text : "");
    FIELD(visit, "add-spelling", "Add a spelling that reports use", FIELD_WIDE);
    FIELD(visit, "drop-spelling", "Forget a spelling", FIELD_WIDE);
    FIELD(visit, "member", "On the lists", FIELD_MENU, is_member(visit, player) ? "yes" : "no",
          .menu = memberships);
    FIELD(visit, "private", "On the website", FIELD_MENU,
          is_private(&visit->office, player) ? "yes" : "no", .menu = privacies);
    return true;
}

static struct texts typed_spelling(struct visit *visit, const char *name)
{
    struct texts texts = {0};
    if (typed(visit, name))
        PUSH(visit->arena, &texts, typed(visit, name));
    return texts;
}

static const char *or_blank(struct visit *visit, const char *name)
{
    return text_or(typed(visit, name), "");
}

static bool run_edit(struct visit *visit)
{
    struct office *office = &visit->office;
    uint32_t player = linked_player(visit, "player");
    struct person stored = person_of_player(office->book, player);
    struct person before = person_copy(visit->arena, &stored);
    struct person now = before;
    struct typed_details details = {or_blank(visit, "name"),   or_blank(visit, "club"),
                                    or_blank(visit, "title"),  or_blank(visit, "federation"),
                                    or_blank(visit, "sex"),    or_blank(visit, "birth"),
                                    or_blank(visit, "fide-id")};
    struct texts added = typed_spelling(visit, "add-spelling");
    struct texts dropped = typed_spelling(visit, "drop-spelling");
    const char *id = or_blank(visit, "id");
    if (!take_details(office, &details, &now) || !edit_player(office, player, &now) ||
        !edit_spellings(office, player, &added, &dropped) ||
        (!text_equal(id, before.id) &&
         !(gate_next_entry(office, "players renumber") && renumber_player(office, player, id))))
        return false;
    ADD(visit, "<dl class=\"card compare\"><dt>Before<dd>%s: %s<dt>After<dd><b>%s: %s</b>",
        before.id, person_text(visit->arena, &before), id, person_text(visit->arena, &now));
    if (added.count > 0)
        ADD(visit, "<dt>Also spelt<dd>%s", added.items[0]);
    if (dropped.count > 0)
        ADD(visit, "<dt>No longer spelt<dd>%s", dropped.items[0]);
    if (!edit_marks(visit, player))
        return false;
    ADD(visit, "</dl>");
    if (person_change(player, &before, &now).fields & (PROFILE_FEDERATION | PROFILE_BIRTH_YEAR))
        ADD(visit,
            "<p>This holds from the first open period. If published lists had it wrong too, "
            "<a href=\"correct-player?player=%u\">correct the past</a>.</p>",
            player);
    return true;
}

static bool retire_form(struct visit *visit)
{
    uint32_t player = page_player(visit);
    if (player &&
        player_profile(visit->office.book, player, moment_now(visit->office.book)).retired) {
        visit->title = "Put a player back on the lists";
        visit->confirm = "Put them back";
    }
    add_way_field(visit, WAY_REASON, NULL);
    return player != 0;
}

static bool run_retire(struct visit *visit)
{
    struct office *office = &visit->office;
    uint32_t player = linked_player(visit, "player");
    bool retired = !player_profile(office->book, player, moment_now(office->book)).retired;
    ADD(visit, "<p class=gist>%s: %s the lists of open periods.</p>",
        player_mention(office, player), retired ? "left off" : "back on");
    return retire_player(office, player, retired);
}

static bool merge_form(struct visit *visit)
{
    FIELD(visit, "from", "The record to give up", FIELD_PLAYER);
    FIELD(visit, "into", "The record to keep", FIELD_PLAYER,
          .hint = "It keeps its ID, name and details, and gains the other's games.");
    add_grounds(visit, false);
    return true;
}

static bool run_merge(struct visit *visit)
{
    struct office *office = &visit->office;
    uint32_t from = typed_player(visit, "from");
    uint32_t into = from ? typed_player(visit, "into") : 0;
    if (!into)
        return false;
    struct person given_up = person_of_player(office->book, from);
    struct person kept = person_of_player(office->book, into);
    ADD(visit, "<dl class=\"card compare\"><dt>Given up<dd>%s: %s<dt>Kept<dd><b>%s: %s</b></dl>",
        given_up.id, person_text(visit->arena, &given_up), kept.id,
        person_text(visit->arena, &kept));
    return merge_players(office, from, into) && add_consequences(visit);
}

static void after_merge(struct visit *visit)
{
    after_correction(visit, "duplicates", "Other likely pairs");
}

static bool unmerge_form(struct visit *visit)
{
    add_grounds(visit, false);
    return page_player(visit) != 0;
}

static bool run_unmerge(struct visit *visit)
{
    struct office *office = &visit->office;
    uint32_t record = find_merged_record(office, or_blank(visit, "record"));
    if (!record || !unmerge_record(office, record))
        return false;
    ADD(visit,
        "<p class=gist>%s: a player of their own again. Games imported since the merger stay where "
        "they are.</p>",
        player_mention(office, record));
    return add_consequences(visit);
}

static bool erase_form(struct visit *visit)
{
    add_way_field(visit, WAY_REASON, NULL);
    return page_player(visit) != 0;
}

static bool run_erase(struct visit *visit)
{
    struct erasure_account account;
    uint32_t player = linked_player(visit, "player");
    if (!erase_player(&visit->office, player, &account))
        return false;
    ADD(visit,
        "<p class=gist>Erased for good: the name and details of player %s, with %s and %s that "
        "mention them. Reworded: %s.</p><p>Their ID, games and ratings stay. "
        "<a href=backups>Backups</a>, downloaded lists and the website are not touched: delete or "
        "build those again yourself.</p>",
        player_label(visit->office.book, player)->id, counted(visit, account.files, "stored file"),
        counted(visit, account.texts, "text"), counted(visit, account.event_names, "event name"));
    return true;
}

static bool admit_form(struct visit *visit)
{
    FIELD(visit, "federation", "Only of this federation");
    FIELD(visit, "event", "Only of this event", FIELD_WIDE, .hint = "Its number or name");
    add_grounds(visit, false);
    return true;
}

static bool run_admit(struct visit *visit)
{
    struct office *office = &visit->office;
    struct event_head event = {0};
    if (typed(visit, "event") && !linked_event(visit, &event))
        return false;
    struct player_keys guests =
        find_guests(office, (struct guest_query){typed_federation(visit), event.number});
    if (guests.count == 0)
        return FAIL(&visit->err, "the list's events have no such foreigner who is not on the list");
    ADD(visit, "<p class=gist>%s.</p>", counted(visit, guests.count, "new member"));
    begin_table(visit, "Player|Federation");
    for (size_t i = 0; i < MIN(guests.count, ROWS_TO_A_PAGE); i++) {
        ADD(visit, "<tr><td>");
        add_player_name(visit, guests.items[i]);
        ADD(visit, "<td>%s",
            player_profile(office->book, guests.items[i], moment_now(office->book)).federation);
    }
    end_table(visit);
    return set_members(office, guests, true) && add_consequences(visit);
}

static bool show_duplicates(struct visit *visit)
{
    struct office *office = &visit->office;
    add_action(visit, "merge", "Merge two others");
    if (put_off(visit, "The likely pairs"))
        return true;
    struct likely_pairs pairs = find_duplicates(office, PAIRS_SHOWN);
    if (pairs.count == 0) {
        ADD(visit, "<p class=empty>No two players look like one person.</p>");
        return true;
    }
    begin_table(visit, "This record|May be|Because|");
    for (size_t i = 0; i < pairs.count; i++) {
        struct person from = person_of_player(office->book, pairs.items[i].from);
        struct person into = person_of_player(office->book, pairs.items[i].into);
        ADD(visit, "<tr><td>");
        add_player_name(visit, pairs.items[i].from);
        ADD(visit, "<td>");
        add_player_name(visit, pairs.items[i].into);
        ADD(visit, "<td class=quiet>%s<td class=n><a href=\"merge?from=%s&amp;into=%s\">Merge</a>",
            person_evidence(visit->arena, likeness_text(pairs.items[i].likeness), &from, &into),
            address_text(visit->arena, player_mention(office, pairs.items[i].from)),
            address_text(visit->arena, player_mention(office, pairs.items[i].into)));
    }
    end_table(visit);
    return true;
}

const struct route register_routes[] = {
    {"edit-player", SECTION_RIGHT, "Edit a player",
     "Published lists keep the club, title and federation of their day.", 0, "players edit",
     run_edit, "Save", edit_form, after_player},
    {"retire", SECTION_RIGHT, "Leave a player off the lists",
     "For someone who has died or left. Their history stays, and their games still count for "
     "their opponents.",
     ROUTE_AT_ONCE, "players retire", run_retire, "Leave them off", retire_form, after_player},
    {"merge", SECTION_RIGHT, "Merge two records", "A merger can be undone from the player's page.",
     0, "players merge", run_merge, "Merge them", merge_form, after_merge},
    {"unmerge", SECTION_RIGHT, "Undo a merger", NULL, 0, "players unmerge", run_unmerge,
     "Part them", unmerge_form, after_player},
    {"erase", SECTION_RIGHT, "Erase a person",
     "For a request to be forgotten. This cannot be undone.", ROUTE_GRAVE, "players erase",
     run_erase, "Erase for good", erase_form, after_player},
    {"admit", SECTION_RIGHT, "Make members of foreigners",
     "They are then rated and listed like your own players. For one alone, edit their page.",
     ROUTE_AT_ONCE | ROUTE_LONG, "players admit", run_admit, "Make them members", admit_form,
     after_job},
    {"duplicates", SECTION_RIGHT, "One person, two records?", "The likeliest pairs come first.",
     .run = show_duplicates},
    {0},
};
