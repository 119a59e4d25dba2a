/* The fields of a form: reading what was typed, and showing it again. */
#ifndef RATEBOOK_DESK_FORMS_H
#define RATEBOOK_DESK_FORMS_H

#include "desk/visit.h"

/* Reading. Each gives NULL, NO_DAY or 0 for a field that is blank or absent. For a value that
 * cannot be read they add to the office's error: read all, then check once. */

const char *typed_raw(const struct visit *visit, const char *name);
/* One clean line. */
const char *typed(const struct visit *visit, const char *name);
const char *typed_prose(const struct visit *visit, const char *name);
day typed_day(struct visit *visit, const char *name);
int32_t typed_number(struct visit *visit, const char *name, int32_t most);
/* The value's index among `words`, or `otherwise`. */
int typed_choice(const struct visit *visit, const char *name, const char *const *words,
                 size_t count, int otherwise);
/* Whether the field was sent at all, even blank. */
bool was_sent(const struct visit *visit, const char *name);
/* Fails with `plea` unless the field is filled in. */
bool require(struct visit *visit, const char *name, const char *plea);

/* Gives the field this value in place of any other. */
void form_set(struct visit *visit, const char *name, const char *text);

/* These find what a link names, which then stays with the form; each fails with a message. */

/* By key; a merged record gives its survivor. */
uint32_t linked_player(struct visit *visit, const char *name);
bool linked_event(struct visit *visit, struct event_head *head);

/* The player typed into a FIELD_PLAYER: an ID, a name, or "Name (ID)" as completion gives it. */
uint32_t typed_player(struct visit *visit, const char *name);
/* The ID of a "Name (ID)" whose ID is a player's; else the text itself. */
const char *completed_id(struct visit *visit, const char *text);

/* Showing. */

enum field_kind {
    FIELD_TEXT,
    FIELD_WIDE,
    FIELD_PROSE,
    FIELD_NUMBER,
    FIELD_DATE,
    FIELD_PLAYER, /* completes names */
    FIELD_SWITCH,
    FIELD_MENU,
    FIELD_BUTTONS, /* one of a few, side by side */
};

struct menu_item {
    const char *value; /* NULL ends a menu */
    const char *words;
};

struct menu {
    struct menu_item *items;
    size_t count;
    size_t capacity;
};

struct form_field {
    const char *name;
    const char *label;
    enum field_kind kind;
    const char *initial; /* until the field has been sent; for a menu, else its first item */
    const char *hint;
    const struct menu_item *menu;
};

void add_form_field(struct visit *visit, struct form_field field);
#define FIELD(visit, ...) add_form_field(visit, (struct form_field){.name = __VA_ARGS__})

/* Adds text with its tabs and line ends, of which escaping would make spaces. */
void add_prose(struct visit *visit, const char *text);
void add_hidden(struct visit *visit, const char *name, const char *text);

/* For a field that is written by hand: notes that it is on the page, and gives its value or "". */
const char *field_shown(struct visit *visit, const char *name, const char *initial);
bool is_shown(const struct visit *visit, const char *name);

/* A place to drop files, and those that the proposal has, each with what `details` adds for it. */
void add_drop(struct visit *visit, const char *words, const char *hint,
              void (*details)(struct visit *visit, const struct upload *upload));

/* Begins a part of the form that is folded away unless one of these fields is filled in. */
void begin_more(struct visit *visit, const char *words, const char *const *names);
void end_more(struct visit *visit);

/* The path of a file for the office to read, which it will call by the upload's name. */
const char *upload_path(struct visit *visit, const struct upload *upload);
/* The same for text that the visit has put together. NULL on failure. */
const char *text_as_file(struct visit *visit, const char *name, const char *text);

#endif
