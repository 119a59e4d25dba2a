/* Where each page goes, and the frame round it. */
#include <stdio.h>

#include "present/site/pages.h"

void page_begin(struct site *site, bool at_top)
{
    arena_free(site->arena);
    site->root = at_top ? "" : "../";
    site->body.size = 0;
}

static void add_menu_item(const struct site *site, struct buffer *menu, const char *current,
                          const char *name, const char *words)
{
    html_add(menu, "<a href=\"%s%s\"%s>%s</a>", site->root, name,
             text_equal(name, current) ? " aria-current=page" : "", words);
}

void page_save(struct site *site, const char *name, const char *title)
{
    struct buffer menu = {.arena = site->arena};
    for (size_t i = 0; i < site->lists.count; i++) {
        const struct list *list = site->lists.items[i].view.list;
        add_menu_item(site, &menu, name, list_file(site, list).text,
                      site->lists.count > 1 ? list->name : "Ratings");
    }
    add_menu_item(site, &menu, name, "events.html", "Events");
    add_menu_item(site, &menu, name, "editions.html", "Editions");
    struct buffer page = {.arena = site->arena};
    FILL(&page, "web/frame.html", {"root", site->root}, {"title", html(site->arena, "%s", title)},
         {"site", html(site->arena, "%s", site->title)}, {"menu", buffer_text(&menu)},
         {"body", buffer_text(&site->body)});
    folder_add(site->folder, name, page.bytes, page.size);
}

/* "players/" "12" ".html", or with a group "calculations/" "3-12" ".html". */
static struct link shelf_name(const char *root, const struct shelf *shelf, const char *before,
                              uint32_t group, uint32_t key, const char *after)
{
    struct number_text numbers[] = {number_text(group, 0), number_text(key, 0)};
    const char *parts[] = {root,
                           shelf->folder,
                           before,
                           group ? numbers[0].text : "",
                           group ? "-" : "",
                           numbers[1].text,
                           after};
    struct link link;
    char *end = link.text;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        for (const char *part = parts[i]; *part; part++)
            *end++ = *part;
    *end = '\0';
    return link;
}

static void end_pack(struct site *site, struct shelf *shelf)
{
    if (shelf->text.size > 0)
        packs_add(site->packs, shelf_name("", shelf, "", shelf->group, shelf->pack, ".js").text,
                  &shelf->text);
}

/* In a pack, each page is its key, title and body, set apart by ASCII's separators. */
void page_shelve(struct site *site, struct shelf *shelf, uint32_t group, uint32_t key,
                 const char *title)
{
    if (shelf->pack_span == 0) {
        page_save(site, shelf_name("", shelf, "", group, key, ".html").text, title);
        return;
    }
    if (group != shelf->group || key / shelf->pack_span != shelf->pack)
        end_pack(site, shelf);
    shelf->group = group;
    shelf->pack = key / shelf->pack_span;
    html_add(&shelf->text, "\036%u\037%s\037", key, title);
    buffer_add(&shelf->text, site->body.bytes, site->body.size);
}

void shelf_close(struct site *site, struct shelf *shelf)
{
    if (shelf->pack_span == 0)
        return;
    end_pack(site, shelf);
    page_begin(site, false);
    FILL(&site->body, "web/packed.html", {"span", html(site->arena, "%u", shelf->pack_span)});
    page_save(site, arena_format(site->arena, "%sindex.html", shelf->folder), "Loading");
}

static struct link shelf_link(const struct site *site, const struct shelf *shelf, uint32_t group,
                              uint32_t key)
{
    bool packed = shelf->pack_span > 0;
    return shelf_name(site->root, shelf, packed ? "index.html?" : "", group, key,
                      packed ? "" : ".html");
}

struct link event_link(const struct site *site, uint32_t event)
{
    return shelf_link(site, &site->events, 0, event);
}

struct link calculation_link(const struct site *site, const struct edition *edition,
                             uint32_t player)
{
    return shelf_link(site, &site->calculations, edition->key, player);
}

struct link player_link(struct site *site, uint32_t player)
{
    uint32_t owner = site->dossiers[player].owner;
    if (owner == 0)
        return (struct link){""};
    site->dossiers[owner].has_page = true;
    return shelf_link(site, &site->players, 0, owner);
}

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
