/* What kind of file this is, told from its first lines. */
#ifndef RATEBOOK_FORMATS_KIND_H
#define RATEBOOK_FORMATS_KIND_H

#include "formats/text/lines.h"

enum file_kind {
    KIND_SHEET, /* in any container; also anything that is not recognised */
    KIND_TRF,
    KIND_PGN,
    KIND_FIDE_LIST,
    KIND_FIDE_XML,
    KIND_OTHER_XML,
};

enum file_kind file_kind_of(const struct lines *lines);

bool is_web_page(const struct lines *lines);

/* Each refuses a file that was given to the wrong command, and is false. */
bool refuse_as_report(struct lines *lines);
bool refuse_as_roster(struct lines *lines);
bool refuse_as_xml(struct lines *lines);

/* The length of the name if the rest of a line begins as a PGN tag does, `[Name "`; else 0. */
size_t pgn_tag_name_length(struct span text);

/* Whether the line heads one of FIDE's text lists. */
bool is_fide_header(struct span line);

#endif
