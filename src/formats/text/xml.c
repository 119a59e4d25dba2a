#include "formats/text/xml.h"

#include <libxml/SAX2.h>
#include <string.h>

#include "formats/limits.h"
#include "formats/text/field.h"

enum {
    CHUNK_BYTES = 64 * 1024,
    DEEPEST = 200,
    ATTRIBUTE_PARTS = 5, /* name, prefix, namespace, and the value's start and end */
};

static void refuse(struct xml *xml, const char *cause)
{
    struct lines *lines = xml->lines;
    if (!lines->stopped)
        (void)FATAL(lines, lines->workbook ? 0 : xml_line(xml),
                    "the %s can't be read: %s; get a fresh copy, or save it again",
                    lines->workbook ? "workbook" : "XML", cause);
}

static void open_element(void *context, const xmlChar *name, const xmlChar *prefix,
                         const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                         int attribute_count, int defaulted_count, const xmlChar **attributes)
{
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    struct xml *xml = context;
    xml->attributes = attributes;
    xml->attribute_count = attribute_count;
    if (++xml->depth > DEEPEST)
        refuse(xml, "its elements lie too deep");
    if (!xml->lines->stopped)
        xml->open(xml, (const char *)name);
}

static void close_element(void *context, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri)
{
    (void)prefix, (void)uri;
    struct xml *xml = context;
    if (xml->close && !xml->lines->stopped)
        xml->close(xml, (const char *)name);
    xml->depth--;
}

static void take_characters(void *context, const xmlChar *characters, int size)
{
    struct xml *xml = context;
    if (!xml->keeping || xml->lines->stopped)
        return;
    buffer_add(&xml->text, characters, (size_t)size);
    if (xml->text.size > MAX_LINE_BYTES)
        (void)FATAL(
            xml->lines, 0,
            "a cell is longer than the limit of %d bytes; check that this is the right file",
            MAX_LINE_BYTES);
}

static void refuse_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                           const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    struct xml *xml = context;
    refuse(xml, "it has a DOCTYPE, which could draw in other files");
    xmlStopParser(xml->parser);
}

static void pass_over_message(void *context, const char *format, ...)
{
    (void)context, (void)format;
}

static void refuse_as_libxml_does(struct xml *xml)
{
    const xmlError *error = xmlCtxtGetLastError(xml->parser);
    const char *message = error && error->message ? error->message : "it is damaged";
    refuse(xml, field_text(xml->lines->scratch, (struct span){message, strcspn(message, "\n")}));
}

bool xml_read(struct xml *xml, struct input *input)
{
    struct lines *lines = xml->lines;
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = open_element,
                             .endElementNs = close_element,
                             .characters = take_characters,
                             .ignorableWhitespace = take_characters,
                             .cdataBlock = take_characters,
                             .internalSubset = refuse_doctype};
    lines->stopped |= !input;
    if (lines->stopped)
        return false;
    xml->text = (struct buffer){.arena = lines->scratch};
    buffer_text(&xml->text);
    xmlSetGenericErrorFunc(NULL, pass_over_message);
    xml->parser = xmlCreatePushParserCtxt(&handler, xml, NULL, 0, NULL);
    if (!xml->parser)
        out_of_memory();
    xmlCtxtUseOptions(xml->parser, XML_PARSE_NONET | (lines->encoding ? XML_PARSE_IGNORE_ENC : 0));
    char chunk[CHUNK_BYTES];
    for (size_t size = 1; size > 0 && !lines->stopped;) {
        size_t faults = lines->reading->err->messages.count;
        size = input->read(input->context, chunk, sizeof chunk);
        lines->stopped |= lines->reading->err->messages.count > faults;
        xmlParseChunk(xml->parser, chunk, (int)size, size == 0);
        if (!xml->parser->wellFormed || xml->parser->disableSAX)
            refuse_as_libxml_does(xml);
    }
    xmlFreeDoc(xml->parser->myDoc);
    xmlFreeParserCtxt(xml->parser);
    return !lines->stopped;
}

struct span xml_attribute(const struct xml *xml, const char *name)
{
    const char **parts = (const char **)xml->attributes;
    for (int i = 0; i < xml->attribute_count; i++, parts += ATTRIBUTE_PARTS)
        if (*parts[0] == *name && strcmp(parts[0], name) == 0)
            return (struct span){parts[3], (size_t)(parts[4] - parts[3])};
    return (struct span){"", 0};
}

/* Since it substitutes no entities, libxml2 leaves an ampersand escaped. */
const char *xml_attribute_text(const struct xml *xml, const char *name)
{
    static const char ampersand[] = "&#38;";
    struct arena *scratch = xml->lines->scratch;
    char *text = arena_text(scratch, field_text(scratch, xml_attribute(xml, name)));
    char *to = text;
    for (const char *from = text; *from;) {
        size_t step = text_starts_with(from, ampersand) ? strlen(ampersand) : 1;
        *to++ = *from;
        from += step;
    }
    *to = '\0';
    return text;
}

uint32_t xml_line(const struct xml *xml)
{
    return (uint32_t)xmlSAX2GetLineNumber(xml->parser);
}
