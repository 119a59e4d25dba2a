/* The page of each club, with its players as the register has them now, and the page of all clubs.
 * Spellings that differ only in case, accents and punctuation are one club. */
#include "present/site/pages.h"

struct member {
    uint32_t player;
    int32_t rating; /* on the first list */
    struct details details;
};

struct club {
    const char *folded;
    const char *name; /* its commonest spelling */
    uint32_t spelt_so;
    VECTOR(struct member) members;
};

struct clubs {
    struct club *items;
    size_t count;
    size_t capacity;
};

static struct clubs gather_clubs(const struct site *site, struct arena *arena)
{
    struct clubs clubs = {0};
    struct map places = {.arena = arena};
    struct map spellings = {.arena = arena};
    for (uint32_t player = 1; player <= site->last_player; player++) {
        struct details details = public_details(site, player, moment_now(site->book), site->year);
        const char *name = details.profile.club;
        if (!*name || !site->dossiers[player].has_page || site->owners[player] != player)
            continue;
        const char *folded = text_fold(arena, name);
        uint32_t *place = map_at(&places, folded, strlen(folded));
        if (*place == 0 || clubs.count == 0) {
            PUSH(arena, &clubs, (struct club){.folded = folded});
            *place = (uint32_t)clubs.count;
        }
        struct club *club = &clubs.items[*place - 1];
        uint32_t spelt_so = ++*map_at(&spellings, name, strlen(name));
        club->name = spelt_so > club->spelt_so ? name : club->name;
        club->spelt_so = MAX(club->spelt_so, spelt_so);
        const struct listing *listing = &site->lists.items[0].listings[player];
        PUSH(arena, &club->members,
             (struct member){player, listing->listed ? listing->rating : 0, details});
    }
    return clubs;
}

static int compare_members(const void *a, const void *b)
{
    return COMPARE(((const struct member *)b)->rating, ((const struct member *)a)->rating);
}

static int compare_clubs(const void *a, const void *b)
{
    return strcmp(((const struct club *)a)->folded, ((const struct club *)b)->folded);
}

const char *list_headings(const struct site *site)
{
    struct buffer out = {.arena = site->page->arena};
    for (size_t i = 0; i < site->lists.count; i++)
        html_add(&out, "<th>%s",
                 site->lists.count > 1 ? site->lists.items[i].view.list->name
                                       : SAY(site->page, "Rating"));
    return buffer_text(&out);
}

static void add_member(struct site *site, struct buffer *out, const struct member *member)
{
    html_add(out, "<tr><td>");
    if (*member->details.profile.title)
        html_add(out, "<abbr>%s</abbr> ", member->details.profile.title);
    add_player(site->page, out, member->player);
    html_add(out, "<td>%s<td>%s", site->dossiers[member->player].label.id,
             birth_words(site, &member->details));
    for (size_t i = 0; i < site->lists.count; i++) {
        const struct listing *listing = &site->lists.items[i].listings[member->player];
        html_add(out, "<td>");
        add_rating(out, listing->listed ? listing : &(struct listing){0});
    }
    html_add(out, "\n");
}

static void write_club_page(struct site *site, struct club *club)
{
    const struct page *page = site->page;
    page_begin(site, false);
    SORT(&club->members, compare_members);
    struct buffer rows = {.arena = page->arena};
    for (size_t i = 0; i < club->members.count; i++)
        add_member(site, &rows, &club->members.items[i]);
    PAGE_FILL(page, &site->body, "web/club.html", {"name", html(page->arena, "%s", club->name)},
              {"count", number_text((int64_t)club->members.count, 0).text},
              {"headings", list_headings(site)}, {"rows", buffer_text(&rows)});
    page_save(site, club_file(site, club->name).text, club->name);
}

void write_club_pages(struct site *site)
{
    const struct page *page = site->page;
    struct arena arena = {0};
    struct clubs clubs = gather_clubs(site, &arena);
    SORT(&clubs, compare_clubs);
    for (size_t i = 0; i < clubs.count; i++)
        write_club_page(site, &clubs.items[i]);
    page_begin(site, true);
    struct buffer rows = {.arena = page->arena};
    for (const struct club *club = clubs.items; club && club < clubs.items + clubs.count; club++) {
        const struct member *best = club->members.items;
        html_add(&rows, "<tr><td><a href=\"%s\">%s</a><td>%zu<td>",
                 club_file(site, club->name).text, club->name, club->members.count);
        if (best->rating)
            buffer_format(&rows, "%s <small>%d</small>", player_link(site, best->player),
                          best->rating);
        html_add(&rows, "\n");
    }
    PAGE_FILL(page, &site->body, "web/clubs.html", {"rows", buffer_text(&rows)},
              {"lead", clubs.count ? "" : SAY(page, "No player has a club on record.")});
    page_save(site, "clubs.html", SAY(page, "Clubs"));
    arena_free(&arena);
}
