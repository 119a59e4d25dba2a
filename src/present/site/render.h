/* The parts of pages that the site and the desk both show. They use the classes of web/site.css. */
#ifndef RATEBOOK_PRESENT_SITE_RENDER_H
#define RATEBOOK_PRESENT_SITE_RENDER_H

#include "base/number.h"
#include "office/lookup/crosstable.h"
#include "present/site/html.h"

/* An address, or "" for none. Use it within one expression. */
struct link {
    char text[96];
};

/* What a page calls things, and where it finds them. Each is given the page's context. */
struct page_links {
    const char *(*player_name)(void *context, uint32_t player);
    struct link (*player)(void *context, uint32_t player);
    struct link (*event)(void *context, uint32_t event);
    struct link (*calculation)(void *context, const struct edition *edition, uint32_t player);
    /* Of the rules being explained. It may be NULL. */
    struct link (*paragraph)(void *context, const char *paragraph);
};

struct page {
    const struct language *language;
    struct arena *arena;
    const struct page_links *links;
    void *context;
};

/* FILL in the page's language. */
#define PAGE_FILL(page, out, path, ...) \
    html_fill_in((page)->language, out, path, (const struct slot[]){__VA_ARGS__, {0}})

/* Adds a sentence in the page's language. Its arguments are markup: escape any text first. */
#define ADD_SENTENCE(page, out, ...) buffer_add_text(out, SAY(page, __VA_ARGS__))

/* parts.c */

/* "5 Apr 2003", and "5 Apr – 13 Apr 2003". */
const char *day_words(const struct page *page, day when);
const char *days_words(const struct page *page, day first, day last);
/* "4½" */
const char *points_words(const struct page *page, int32_t half_points);
/* "Swiss"; "" if it is not stated. */
const char *system_words(const struct page *page, enum event_system system);
/* `text`, as a link if there is an address. */
void add_link(struct buffer *out, const char *address, const char *text);
void add_player(const struct page *page, struct buffer *out, uint32_t player);
/* A signed figure, coloured by its sign. */
void add_change(struct buffer *out, int64_t scaled, int decimals);
/* The rating or a dash. */
void add_rating(struct buffer *out, const struct listing *listing);
void add_tag(struct buffer *out, const char *text);

/* What is unusual of a listing: "provisional", "inactive". Either may be "". */
struct status_words {
    const char *status;
    const char *activity;
};
struct status_words status_words(const struct page *page, const struct listing *listing);
/* Those, as tags. */
void add_status(const struct page *page, struct buffer *out, const struct listing *listing);
/* One of the large figures at the top of a page. */
void add_tile(struct buffer *out, const char *label, int64_t figure);

/* steps.c */

/* The sections of an explanation, for an element of class "calculation". `input` is what it was
 * told from; with NULL, opponents are not links. An event's section has the ID "e" and its number.
 */
void add_explanation(const struct page *page, struct buffer *out,
                     const struct explanation *explanation, const struct period_input *input);
/* The same for rules in words: each step has the ID "p" and its number, counted from 1. */
void add_description(const struct page *page, struct buffer *out,
                     const struct explanation *description);

/* results.c */

/* By rounds, or as a grid where all played all. */
void add_crosstable(const struct page *page, struct buffer *out, const struct event_head *head,
                    const struct crosstable *table);
/* What an event did for a player: each period's change or performance, linked to its calculation.
 */
void add_outcome(const struct page *page, struct buffer *out, uint32_t event,
                 const struct crosstable_part *parts, size_t count);
/* "w" or "b"; "" if the colours are not known. */
const char *colour_letter(const struct page *page, const struct crosstable_game *game);

/* chart.c */

struct plotted {
    const struct edition *edition;
    uint32_t position; /* of its period among the viewpoint's editions */
    int32_t rating;    /* or 0; it holds until the next */
};

/* `points` are oldest first. */
void add_chart(const struct page *page, struct buffer *out, const struct viewpoint *view,
               uint32_t player, const struct plotted *points, size_t count);

#endif
