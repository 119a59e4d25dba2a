/* A change on its way: what was typed and dropped in, kept until it is confirmed, and then how it
 * went. Its ID is in its form from the start, so that sending the form twice does it once. */
#ifndef RATEBOOK_DESK_PROPOSALS_H
#define RATEBOOK_DESK_PROPOSALS_H

#include "desk/exchange.h"

struct proposal {
    struct arena arena; /* for all but the form */
    struct secret id;
    const char *page;
    const char *book; /* the desk's when it was begun; or NULL */
    uint32_t list;    /* as the address last named it */
    struct arena form_arena;
    struct form form;
    struct uploads uploads;
    struct messages setbacks; /* why the last confirmation did not go through */
    const char *title;        /* these two are set once it is done */
    const char *outcome;      /* markup */
};

/* NULL if there is none with that ID for that page. */
struct proposal *proposal_find(struct desk *desk, const char *id, const char *page);

/* The same, but begins one if need be, and then forgets the one that has lain longest. */
struct proposal *proposal_for(struct desk *desk, const char *id, const char *page);

void proposal_set_form(struct proposal *proposal, const struct form *form);

/* Moves the uploads into the proposal. Those past the limits are dropped, with a setback. */
void proposal_take_uploads(struct proposal *proposal, struct uploads *uploads);

/* Keeps only how it went. */
void proposal_finish(struct proposal *proposal, const char *title, const char *outcome);

void proposal_forget(struct desk *desk, struct proposal *proposal);
/* All but one, which may be NULL. */
void proposals_forget(struct desk *desk, const struct proposal *spared);

#endif
