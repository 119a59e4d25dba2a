/* Each version of a list's rules in words, the page that lists them, and how to report an error. */
#include <stdio.h>

#include "present/site/pages.h"
#include "rating/appeal.h"
#include "rating/appeal_rules.h"
#include "rating/description.h"

void survey_rules(struct site *site, struct site_list *list)
{
    struct arena *arena = site->office->arena;
    const struct list *stored = list->view.list;
    list->rules = NEW_ARRAY(arena, struct site_rules, stored->rule_versions.count);
    for (size_t i = 0; i < stored->rule_versions.count; i++) {
        const struct rule_version *version = &stored->rule_versions.items[i];
        struct site_rules *rules = &list->rules[i];
        *rules = (struct site_rules){
            .version = version,
            .description = rules_describe(version->rules, site->page->language, arena),
            .steps.arena = arena};
        snprintf(rules->file.text, sizeof rules->file.text, "rules/%u-%u.html", stored->key,
                 version->entry);
    }
}

static struct site_rules *rules_from(const struct site_list *list, uint32_t entry)
{
    size_t i = 0;
    while (i + 1 < list->view.list->rule_versions.count && list->rules[i].version->entry != entry)
        i++;
    return &list->rules[i];
}

struct site_rules *rules_of(const struct site_list *list, const struct edition *edition)
{
    return rules_from(list, edition->rule_version.entry);
}

struct link paragraph_link(void *context, const char *paragraph)
{
    const struct site *site = context;
    struct site_rules *rules = site->rules;
    uint32_t *place = map_at(&rules->steps, paragraph, strlen(paragraph));
    if (*place == 0) {
        unsigned step = description_step(rules->description, paragraph, site->page->arena);
        struct link link;
        snprintf(link.text, sizeof link.text, step ? "../%.60s#p%u" : "../%.60s", rules->file.text,
                 step);
        PUSH(site->office->arena, &rules->links, link);
        *place = (uint32_t)rules->links.count;
    }
    return rules->links.items[*place - 1];
}

static void write_rules_page(struct site *site, const struct list *list,
                             const struct site_rules *rules)
{
    const struct page *page = site->page;
    const struct explanation *description = rules->description;
    page_begin(site, false);
    struct buffer steps = {.arena = page->arena};
    add_description(page, &steps, description);
    struct buffer file = {.arena = page->arena};
    for (const char *line = rules->version->rules->text; *line;
         line += strspn(line, "\r"), line += *line == '\n') {
        size_t length = strcspn(line, "\r\n");
        html_add(&file, "%s\n", (const char *)arena_copy(page->arena, line, length));
        line += length;
    }
    PAGE_FILL(page, &site->body, "web/rules.html",
              {"list", html(page->arena, "%s", list_words(site, list))},
              {"title", html(page->arena, "%s", description->rules_title)},
              {"name", html(page->arena, "%s", description->rules_name)},
              {"steps", buffer_text(&steps)}, {"file", buffer_text(&file)});
    page_save(site, rules->file.text, description->rules_title);
}

static void add_versions(struct site *site, struct buffer *out, const struct site_list *list)
{
    const struct page *page = site->page;
    const struct viewpoint *view = &list->view;
    html_add(out, "<h2>%s</h2><ul>", list_words(site, view->list));
    for (size_t i = view->schedule.count; i-- > 0;) {
        const struct rule_version *version = &view->schedule.items[i];
        const struct site_rules *rules = rules_from(list, version->entry);
        html_add(out, "<li><a href=\"%s\">%s (%s)</a>", rules->file.text,
                 rules->description->rules_title, rules->description->rules_name);
        if (i > 0)
            add_tag(out, SAY(page, "for games from %s", day_words(page, version->first_day)));
    }
    html_add(out, "</ul>");
}

static void add_procedure(struct site *site, struct buffer *out, const struct site_list *list)
{
    const struct page *page = site->page;
    const struct edition *latest = viewpoint_before(&list->view, LAST_DAY);
    const struct rules *rules = latest ? latest->rule_version.rules : NULL;
    if (!rules || !rules->appeals)
        return;
    html_add(out, "<h2>%s</h2><p>", list_words(site, latest->list));
    ADD_SENTENCE(page, out, "Appeals against edition %s may be filed until %s.",
                 edition_link(site, latest),
                 day_words(page, appeal_deadline(rules, &latest->period)));
    const struct site_rules *told = rules_of(list, latest);
    html_add(out, " <a href=\"%s#p%u\">%s</a></p>", told->file.text,
             description_step(told->description, rules->appeals->paragraph, page->arena),
             SAY(page, "The rules for appeals"));
}

static void write_errors_page(struct site *site)
{
    const struct page *page = site->page;
    page_begin(site, true);
    struct buffer procedures = {.arena = page->arena};
    for (size_t i = 0; i < site->lists.count; i++)
        add_procedure(site, &procedures, &site->lists.items[i]);
    const char *contact = site->request.contact;
    PAGE_FILL(page, &site->body, "web/errors.html", {"procedures", buffer_text(&procedures)},
              {"contact",
               text_empty(contact) ? "" : html(page->arena, "<p class=contact>%s</p>", contact)});
    page_save(site, "errors.html", SAY(page, "How to report an error"));
}

void write_rules_pages(struct site *site)
{
    const struct page *page = site->page;
    for (const struct site_list *list = site->lists.items;
         list < site->lists.items + site->lists.count; list++)
        for (size_t i = 0; i < list->view.list->rule_versions.count; i++)
            write_rules_page(site, list->view.list, &list->rules[i]);
    page_begin(site, true);
    html_add(&site->body, "<header class=page><h1>%s</h1></header>", SAY(page, "Rules"));
    for (size_t i = 0; i < site->lists.count; i++)
        add_versions(site, &site->body, &site->lists.items[i]);
    page_save(site, "rules.html", SAY(page, "Rules"));
    write_errors_page(site);
}
