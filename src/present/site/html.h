/* Writing HTML in which users' text stays text. */
#ifndef RATEBOOK_PRESENT_SITE_HTML_H
#define RATEBOOK_PRESENT_SITE_HTML_H

#include "base/language.h"
#include "base/text.h"

/* Adds `format`, which is markup. It knows %d, %u, %zu, %% and %s; each %s is escaped, also for a
 * quoted attribute, and has a space for any control character. */
void html_add(struct buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same as a new string. */
const char *html(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

struct slot {
    const char *name;
    const char *markup;
};

/* Adds an embedded template, filling in each {{name}}: FILL(out, "web/x.html", {"name", ...}). */
void html_fill(struct buffer *out, const char *path, const struct slot *slots);
#define FILL(out, path, ...) html_fill(out, path, (const struct slot[]){__VA_ARGS__, {0}})

/* The same, also translating each [[text]]. With no slots, as for a script, it only does that. */
void html_fill_in(const struct language *language, struct buffer *out, const char *path,
                  const struct slot *slots);

#endif
