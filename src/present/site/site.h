/* The whole book as static web pages, in the office's language. docs/site.md describes the files.
 */
#ifndef RATEBOOK_PRESENT_SITE_SITE_H
#define RATEBOOK_PRESENT_SITE_SITE_H

#include "present/site/folder.h"

enum {
    USUAL_PACK_ABOVE = 10000
};

struct site_request {
    const char *path;
    const char *title;   /* or NULL */
    const char *contact; /* where to report an error; or NULL */
    bool birth_years;    /* of minors too */
    size_t pack_above;   /* a kind of page that may have more than this is packed, many to a file */
};

bool site_build(struct office *office, const struct site_request *request,
                struct folder_counts *counts);

#endif
