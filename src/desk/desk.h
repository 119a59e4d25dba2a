/* The officer's desk: the whole job in a browser on this machine. docs/desk.md describes it. */
#ifndef RATEBOOK_DESK_DESK_H
#define RATEBOOK_DESK_DESK_H

#include "base/error.h"

struct desk_request {
    const char *book;    /* to begin with; if it is NULL or missing, the desk offers a choice */
    const char *last;    /* a book to offer first; may be NULL */
    const char *folder;  /* whose books it offers, and where it makes new ones */
    const char *officer; /* for the journal; NULL is the login name */
    uint16_t port;       /* 0 takes any that is free */
    /* Told the address to open, once the desk answers there. */
    void (*ready)(void *context, const char *address);
    /* Told of each book that the officer turns to, but not of the demo. May be NULL. */
    void (*opened)(void *context, const char *book);
    void *context;
};

/* Serves until it is stopped by its button or by Ctrl-C. False if it could not start. */
bool desk_run(const struct desk_request *request, struct error *err);

#endif
