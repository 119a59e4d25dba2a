/* What the files of site/ share: the site under construction, its links and its kinds of page. */
#ifndef RATEBOOK_PRESENT_SITE_PAGES_H
#define RATEBOOK_PRESENT_SITE_PAGES_H

#include "base/number.h"
#include "office/lookup/ranking.h"
#include "office/periods/explainer.h"
#include "present/site/html.h"
#include "present/site/packs.h"

/* The pages of one kind. Each is known by a key and perhaps a group, and they come in that order:
 * by group, then by key. */
struct shelf {
    const char *folder;
    uint32_t pack_span; /* how many keys share a pack; 0 if each page is a file */
    uint32_t group;     /* these three are of the pack being filled */
    uint32_t pack;
    struct buffer text;
};

/* A figure that has a calculation page. Between two such, nothing changed for the player. */
struct figure_line {
    const struct figure_line *older;
    const struct edition *edition;
    struct listing listing;
    int32_t peak;
    uint32_t position; /* of its period among the list's closed ones */
    bool superseded;
};

struct event_line {
    const struct event_line *older;
    const struct event_head *head;
    const struct edition *edition; /* the last that rated the event, or NULL */
    uint32_t place;                /* equal points share the best */
    uint32_t games;
    int32_t half_points;
    int32_t change_e2;
    int32_t performance_e2;
    bool has_change;
};

/* What the editions and events have told of a player, for the page that is written last. */
struct dossier {
    const struct figure_line *figures;
    const struct event_line *events;
    uint32_t owner; /* whose page stands for this record, after any merger; 0 if it is erased */
    bool has_page;
};

struct site_list {
    struct viewpoint view;
    uint32_t *ranks; /* by player, on the latest edition; or 0 */
};

struct site {
    struct office *office;
    struct book *book;
    const char *title;
    struct folder *folder;
    struct packs *packs;
    VECTOR(struct site_list) lists;
    struct dossier *dossiers; /* by player */
    int64_t edition_count;    /* of all lists, for the progress bar */
    int64_t editions_done;
    struct shelf players;
    struct shelf events;
    struct shelf calculations;
    struct buffer rows; /* of the list being packed */
    /* The page being written. */
    const char *root; /* the way from it to the site's folder: "" or "../" */
    struct arena *arena;
    struct buffer body;
};

/* frame.c */

/* Starts a page in the site's folder or one below, freeing what the last one had in site->arena. */
void page_begin(struct site *site, bool at_top);
/* Each ends the page with what site->body holds. `title` is plain text. */
void page_save(struct site *site, const char *name, const char *title);
void page_shelve(struct site *site, struct shelf *shelf, uint32_t group, uint32_t key,
                 const char *title);
/* After its last page. */
void shelf_close(struct site *site, struct shelf *shelf);

/* Use within one expression: event_link(site, 3).text. */
struct link {
    char text[80];
};

struct link event_link(const struct site *site, uint32_t event);
struct link calculation_link(const struct site *site, const struct edition *edition,
                             uint32_t player);
/* "" if the player has been erased. Anyone else will now get a page. */
struct link player_link(struct site *site, uint32_t player);
/* These two are names in the site's folder: "editions/1-2002.1.csv", "index.html". */
struct link edition_file(const struct edition *edition, const char *extension);
struct link list_file(const struct site *site, const struct list *list);

/* parts.c */

/* "5 Apr 2003", and "5 Apr – 13 Apr 2003". */
const char *day_words(struct arena *arena, day when);
const char *days_words(struct arena *arena, day first, day last);
/* "4½" */
const char *points_words(struct arena *arena, int32_t half_points);
/* "Rapid rating list"; the name is left out if the book has one list. */
const char *list_words(const struct site *site, const struct list *list);
/* `text`, as a link to the player's page if they have one. */
void add_player(struct site *site, struct buffer *out, uint32_t player, const char *text);
void add_edition(const struct site *site, struct buffer *out, const struct edition *edition);
/* A signed figure, coloured by its sign. */
void add_change(struct buffer *out, int64_t scaled, int decimals);
/* The rating or a dash, and the tags that go with it. */
void add_rating(struct buffer *out, const struct listing *listing);
void add_status(struct buffer *out, const struct listing *listing);
/* Whether a reader would see another figure or status. The change is not compared. */
bool listings_differ(const struct listing *a, const struct listing *b);
/* One of the large figures at the top of a page. */
void add_tile(struct buffer *out, const char *label, int64_t figure);

/* The pages */

/* An edition, with what its page and its calculations both need. */
struct edition_sheet {
    struct edition *edition;
    struct edition *earlier; /* the edition that it corrects, or NULL */
    struct edition *later;   /* the one that superseded it, or NULL */
    struct ranking ranking;
    const struct listing *listings;         /* by player */
    const struct listing *earlier_listings; /* those of `earlier` */
    const struct period_input *input;       /* NULL if it is withdrawn */
};

/* The searchable table of the edition's players, whose rows write_list_files() packs. */
const char *list_table(struct site *site, const struct edition_sheet *sheet);
void write_list_files(struct site *site, const struct edition_sheet *sheet, struct arena *arena);
/* `sheet` is the latest edition's, or NULL if the list has none. */
void write_list_page(struct site *site, const struct list *list, const struct edition_sheet *sheet);

void write_edition_page(struct site *site, const struct edition_sheet *sheet);
void write_editions_index(struct site *site);
/* The edition that superseded this one, or NULL. */
struct edition *later_edition(const struct edition *edition);

void write_calculation_page(struct site *site, const struct edition_sheet *sheet, uint32_t player,
                            const struct explainer *explainer);
/* It needs the figures in the dossiers, and adds the events. */
void write_event_pages(struct site *site);
void add_event_name(const struct site *site, struct buffer *out, const struct event_head *head);
/* The later first. */
int compare_events(const struct event_head *a, const struct event_head *b);
/* A cell with what the event did for the player: their change, or else their performance. */
void add_event_outcome(struct site *site, struct buffer *out, uint32_t player,
                       const struct event_line *line);
void write_player_page(struct site *site, uint32_t player);
/* `newest` begins the player's figures in the viewpoint's list, from the latest period back. */
void add_chart(struct site *site, struct buffer *out, const struct viewpoint *view, uint32_t player,
               const struct figure_line *newest);

#endif
