/* The whole book as static web pages. docs/site.md describes the files. */
#ifndef RATEBOOK_PRESENT_SITE_SITE_H
#define RATEBOOK_PRESENT_SITE_SITE_H

#include "present/site/folder.h"

struct site_request {
    const char *path;
    const char *title;
    size_t pack_above; /* a kind of page that may have more than this is packed, many to a file */
};

bool site_build(struct office *office, const struct site_request *request,
                struct folder_counts *counts);

#endif
