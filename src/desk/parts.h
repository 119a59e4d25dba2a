/* Pieces that several of the desk's pages show. */
#ifndef RATEBOOK_DESK_PARTS_H
#define RATEBOOK_DESK_PARTS_H

#include "desk/messages.h"
#include "office/corrections/republish.h"
#include "office/lookup/ranking.h"
#include "present/site/render.h"

enum {
    ROWS_TO_A_PAGE = 100
};

/* For the site's rendering, with the desk's links. */
struct page site_page(struct visit *visit);

/* "5 Apr 2003"; "" for NO_DAY. */
const char *date_words(struct visit *visit, day when);
const char *dates_words(struct visit *visit, day first, day last);
/* "½–½" */
const char *result_words(enum result result);
/* "3 games" */
const char *counted(struct visit *visit, size_t count, const char *noun);

/* The headings are parted by "|", and one that begins with "#" is over figures. */
void begin_table(struct visit *visit, const char *headings);
void end_table(struct visit *visit);
/* A cell with a figure, or an empty one for 0. */
void add_figure(struct visit *visit, int64_t figure);

/* Their name, with their ID. It is a link, except in a job, whose players may not exist yet. */
void add_player_name(struct visit *visit, uint32_t player);
void add_event_link(struct visit *visit, const struct event_head *head);
void add_edition_link(struct visit *visit, const struct edition *edition);
/* Leads to a page of that list, whichever is being worked on. */
const char *in_list(struct visit *visit, const struct list *list, const char *address);

/* A link that looks like a button: beside the title, or in the body. */
void add_action(struct visit *visit, const char *address, const char *words);
void add_button(struct visit *visit, const char *address, const char *words);
void add_main_button(struct visit *visit, const char *address, const char *words);
/* A card that leads to a job, within <div class=doors>. */
void add_door(struct visit *visit, const char *address, const char *title, const char *words);

/* Links between pages that belong together; that of this page is marked. */
void add_tabs(struct visit *visit, const struct menu_item *tabs);
extern const struct menu_item report_tabs[];
extern const struct menu_item lookup_tabs[];
extern const struct menu_item book_tabs[];

/* Asked before work over a whole period or register. In a large book it is true: the page comes at
 * once without that work, says that `what` will follow, and the browser then asks for it whole. */
bool put_off(struct visit *visit, const char *what);

/* The index of the first row of the page asked for. */
size_t first_row(struct visit *visit);
/* Links to the pages before and after, with the same form. */
void add_pager(struct visit *visit, size_t first, bool more);

void add_events_table(struct visit *visit, const struct event_head *heads, size_t count);

/* A link to the job that corrects this game's result, for the appeal being worked on if any. */
void add_correct_link(struct visit *visit, uint32_t event, uint32_t game, const char *words);

/* Up to ROWS_TO_A_PAGE of a list's rows, from that index. */
void add_ranking(struct visit *visit, const struct edition *edition, const struct ranking *ranking,
                 size_t first);

/* The same from the start, under a heading. */
void add_top_of_list(struct visit *visit, struct edition *edition, size_t most);

/* The largest of the moves, which it sorts; with `causes`, why each is so. */
struct causes;
void add_moves(struct visit *visit, struct moves *moves, size_t most, struct causes *causes);

#endif
