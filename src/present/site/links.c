/* The address of each page. None holds a player's name, and each is for good. */
#include <stdio.h>

#include "present/site/pages.h"

enum {
    CLUB_DIGITS = 12
};

/* "players/" "12" ".html", or with a group "calculations/" "3-12" ".html". */
struct link shelf_name(const char *root, const struct shelf *shelf, const char *before,
                       uint32_t group, uint32_t key, const char *after)
{
    struct number_text numbers[] = {group ? number_text(group, 0) : (struct number_text){""},
                                    number_text(key, 0)};
    const char *parts[] = {
        root, shelf->folder, before, numbers[0].text, group ? "-" : "", numbers[1].text, after};
    struct link link;
    char *end = link.text;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        for (const char *part = parts[i]; *part; part++)
            *end++ = *part;
    *end = '\0';
    return link;
}

struct link shelf_link(const struct site *site, const struct shelf *shelf, uint32_t group,
                       uint32_t key)
{
    bool packed = shelf->pack_span > 0;
    return shelf_name(site->root, shelf, packed ? "index.html?" : "", group, key,
                      packed ? "" : ".html");
}

bool has_calculation(const struct site *site, uint32_t edition, uint32_t player)
{
    return site->calculated[edition] && site->calculated[edition][player / 8] >> player % 8 & 1;
}

static const char *name_of_player(void *context, uint32_t player)
{
    const struct site *site = context;
    return site->dossiers[player].label.name;
}

static struct link address_of_player(void *context, uint32_t player)
{
    const struct site *site = context;
    uint32_t owner = site->owners[player];
    return owner ? shelf_link(site, &site->player_shelf, 0, owner) : (struct link){""};
}

static struct link address_of_event(void *context, uint32_t event)
{
    const struct site *site = context;
    return shelf_link(site, &site->event_shelf, 0, event);
}

static struct link address_of_calculation(void *context, const struct edition *edition,
                                          uint32_t player)
{
    const struct site *site = context;
    return has_calculation(site, edition->key, player)
               ? shelf_link(site, &site->calculation_shelf, edition->key, player)
               : (struct link){""};
}

const struct page_links site_links = {name_of_player, address_of_player, address_of_event,
                                      address_of_calculation, paragraph_link};

struct link edition_file(const struct edition *edition, const char *extension)
{
    struct link link;
    snprintf(link.text, sizeof link.text, "editions/%u-%s.%s", edition->list->key, edition->name,
             extension);
    return link;
}

struct link list_file(const struct site *site, const struct list *list)
{
    struct link link = {"index.html"};
    if (list != site->lists.items[0].view.list)
        snprintf(link.text, sizeof link.text, "list-%u.html", list->key);
    return link;
}

struct link top_file(const struct list *list)
{
    struct link link;
    snprintf(link.text, sizeof link.text, "top-%u.html", list->key);
    return link;
}

struct link club_file(const struct site *site, const char *club)
{
    const char *folded = text_fold(site->page->arena, club);
    hasher_add_bytes(site->hasher, folded, strlen(folded));
    struct link link;
    snprintf(link.text, sizeof link.text, "clubs/%.*s.html", CLUB_DIGITS,
             digest_text(hasher_finish(site->hasher)).text);
    return link;
}

const char *edition_link(const struct site *site, const struct edition *edition)
{
    return html(site->page->arena, "<a href=\"%seditions/%u-%s.html\">%s</a>", site->root,
                edition->list->key, edition->name, edition->name);
}

const char *player_link(const struct site *site, uint32_t player)
{
    struct buffer out = {.arena = site->page->arena};
    add_player(site->page, &out, player);
    return buffer_text(&out);
}

const char *event_link(const struct site *site, uint32_t event)
{
    return html(site->page->arena, "<a href=\"%s\">%s</a>",
                shelf_link(site, &site->event_shelf, 0, event).text, site->events[event].head.name);
}

const char *list_words(const struct site *site, const struct list *list)
{
    return site->lists.count > 1 ? SAY(site->page, "%s rating list", list->name)
                                 : SAY(site->page, "Rating list");
}

struct site_list *site_list_of(const struct site *site, uint32_t key)
{
    size_t i = 0;
    while (i + 1 < site->lists.count && site->lists.items[i].view.list->key != key)
        i++;
    return &site->lists.items[i];
}
