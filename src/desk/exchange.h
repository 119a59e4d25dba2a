/* A request that has passed the guards, and its answer, with nothing of HTTP left in them. */
#ifndef RATEBOOK_DESK_EXCHANGE_H
#define RATEBOOK_DESK_EXCHANGE_H

#include "base/progress.h"
#include "desk/desk.h"

enum {
    MOST_UPLOAD_BYTES = 256 * 1024 * 1024, /* in one request, and in one proposal */
    MOST_UPLOADS = 1000,
    MOST_TYPED_BYTES = 8 * 1024 * 1024,
    MOST_FORM_VALUES = 20000,
    MOST_PROPOSALS = 64,
    SECRET_DIGITS = 32,
};

struct form_value {
    const char *name;
    const char *text;
};

struct form {
    struct form_value *items;
    size_t count;
    size_t capacity;
};

struct upload {
    uint32_t number;
    const char *name; /* as the browser gave it: only ever shown */
    const char *path; /* made from the number, in the desk's own folder */
    int64_t size;
};

struct uploads {
    struct upload *items;
    size_t count;
    size_t capacity;
};

enum {
    STATUS_OK = 200,
    STATUS_SEE_OTHER = 303,
    STATUS_NOT_FOUND = 404,
    STATUS_NOT_ALLOWED = 405,
};

struct response {
    unsigned status;
    const char *type;
    const char *bytes;
    size_t size;
    const char *location; /* to go on to, or NULL */
    const char *download; /* the name to save it under, or NULL */
};

struct exchange {
    struct arena arena;
    bool post;
    uint32_t list;    /* the key in the address, or 0 */
    const char *page; /* the address's last part */
    struct form form;
    struct uploads uploads; /* those that a proposal does not take are removed */
    struct response answer;
};

/* What lasts from one request to the next. No book is open between them. */
struct desk {
    const struct desk_request *request;
    struct arena arena;
    const char *root;                           /* "/TOKEN/" */
    const char *scratch;                        /* the private folder for uploads and the demo */
    const char *book;                           /* or NULL */
    struct messages news;                       /* from opening it, such as that it was upgraded */
    const char *demo;                           /* the demo's book, once it is made */
    struct proposal *proposals[MOST_PROPOSALS]; /* the last used first */
    uint32_t last_upload;
    struct progress progress;
    bool stopping;
};

/* Use within one expression: new_secret().text. */
struct secret {
    char text[SECRET_DIGITS + 1];
};
struct secret new_secret(void);

/* Fills in the exchange's answer. */
void desk_answer(struct desk *desk, struct exchange *exchange);

/* Makes the book the desk's, if it opens. One of an older format is upgraded now. */
bool desk_turn_to(struct desk *desk, const char *book, struct error *err);

#endif
