/* One page being made: its route, its office, what was typed, and its markup so far. */
#ifndef RATEBOOK_DESK_VISIT_H
#define RATEBOOK_DESK_VISIT_H

#include "base/number.h"
#include "base/system.h"
#include "desk/proposals.h"
#include "office/gate.h"
#include "present/site/html.h"

enum section {
    SECTION_START,
    SECTION_TODAY,
    SECTION_REPORTS,
    SECTION_CLOSING,
    SECTION_LOOKUP,
    SECTION_RIGHT,
    SECTION_APPEALS,
    SECTION_BOOK,
    SECTION_COUNT
};

enum route_trait {
    ROUTE_NO_BOOK = 1,    /* it opens none */
    ROUTE_MAKES_BOOK = 2, /* the one at visit->book, which its form sets */
    ROUTE_POSTED = 4,     /* it acts at once, and changes no book: never on a GET */
    ROUTE_AT_ONCE = 8,    /* a job whose form needs no filling in opens with its preview */
    ROUTE_GRAVE = 16,     /* a job that cannot be undone */
    ROUTE_LONG = 32,      /* with ROUTE_AT_ONCE: that preview goes through a period or register */
};

struct visit;

/* A page, or with `confirm` a job: a form, a preview that is the job as a dry run, and then the job
 * itself. Each function adds to the body, or is false with the reason in the office's error. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables read best in this order */
struct route {
    const char *page; /* its address; NULL ends a table */
    enum section section;
    const char *title;
    const char *lead;
    unsigned traits; /* enum route_trait */
    /* What the journal calls it. With this, the book is opened for writing, but only a confirmed
     * job commits. */
    const char *command;
    bool (*run)(struct visit *visit);

    const char *confirm; /* the button's words */
    bool (*form)(struct visit *visit);
    void (*after)(struct visit *visit); /* once it is committed and the book closed; or NULL */
};

struct visit {
    struct desk *desk;
    const struct route *route;
    struct arena *arena;
    struct response *answer; /* unless something else sets its status, the page is the answer */
    const char *book;
    uint32_t list; /* the key of the list being worked on; before the book is open, perhaps 0 */
    struct office office;
    struct error err;
    struct messages notes;

    struct form form;
    struct uploads uploads;     /* the proposal's */
    struct uploads made;        /* from what was typed; they last for this visit */
    VECTOR(const char *) shown; /* the names of the fields that are on the page */

    const char *title;
    const char *confirm;     /* a job may reword it, or with NULL offer only a look */
    struct buffer facts;     /* <li>s under the title */
    struct buffer actions;   /* beside it */
    struct buffer tabs;      /* below it */
    struct buffer lists;     /* the choice of list in the frame */
    struct buffer questions; /* who is who; shown whether or not the job is refused */
    struct buffer body;
};

void visit_begin(struct visit *visit, struct desk *desk, const struct route *route,
                 struct arena *arena);
/* Opens the book as the route needs it. */
bool visit_open(struct visit *visit);
/* Opens it for reading, after the job's own transaction. */
bool visit_reopen(struct visit *visit);
void visit_end(struct visit *visit);

/* NULL if there is none. */
const struct route *route_named(const char *page);

/* Adds markup to the body, with each %s escaped. */
#define ADD(visit, ...) html_add(&(visit)->body, __VA_ARGS__)
#define WORDS(visit, ...) arena_format((visit)->arena, __VA_ARGS__)

/* Sends the browser on to another address. It is true. */
bool go_to(struct visit *visit, const char *address);
/* Closes the stream, and answers with what it holds as a file to save. It is true. */
bool offer_download(struct visit *visit, const char *name, struct memory_stream *file);
/* The same for a file that the book holds. */
bool offer_document(struct visit *visit, const char *name, uint32_t document);

/* Text as it stands in an address. */
const char *address_text(struct arena *arena, const char *text);

#endif
