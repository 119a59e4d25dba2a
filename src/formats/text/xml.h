/* XML as a stream of elements, through libxml2. It loads no entities, and nothing from elsewhere.
 */
#ifndef RATEBOOK_FORMATS_TEXT_XML_H
#define RATEBOOK_FORMATS_TEXT_XML_H

#include <libxml/parser.h>

#include "base/text.h"
#include "formats/text/lines.h"

/* The caller sets the first four members. Names come without their prefixes. */
struct xml {
    struct lines *lines; /* where faults go; once it is stopped, so is the reading */
    void (*open)(struct xml *xml, const char *name);
    void (*close)(struct xml *xml, const char *name);
    void *context;

    bool keeping;       /* while this is set, characters are added to `text` */
    struct buffer text; /* the caller empties it */

    xmlParserCtxt *parser;
    const unsigned char **attributes;
    int attribute_count;
    int depth;
};

/* False if the input is not XML, or the reading was stopped. Takes a NULL input as a failure that
 * has been reported. */
bool xml_read(struct xml *xml, struct input *input);

/* An attribute of the element that is being opened; empty if it has none. */
struct span xml_attribute(const struct xml *xml, const char *name);
/* The same as a clean text in the scratch arena. */
const char *xml_attribute_text(const struct xml *xml, const char *name);

uint32_t xml_line(const struct xml *xml);

#endif
