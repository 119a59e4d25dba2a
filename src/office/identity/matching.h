/* Who is who: the players of the register that the people of reports stand for. */
#ifndef RATEBOOK_OFFICE_MATCHING_H
#define RATEBOOK_OFFICE_MATCHING_H

#include "book/players.h"
#include "formats/reports/report.h"
#include "office/office.h"

struct match_options {
    bool doubtful_are_new;     /* --unmatched new */
    const char *answers_file;  /* --match, or NULL */
    uint32_t answers_document; /* that file, if the book holds it for an appeal; or 0 */
    /* Shows a question at the terminal and gives the line typed, or NULL to stop. NULL if there is
     * nobody to ask. */
    const char *(*ask)(const char *question, struct arena *arena);
};

/* Serves all the reports of one import, so that someone new in two of them is added once. NULL on
 * failure. */
struct matcher *matcher_new(struct office *office, const struct match_options *options);

/* A key for each of the report's people, never that of a merged record. Someone new gets the key
 * that matcher_finish() will give them. Two spellings in a CSV or PGN may get one key, but two
 * entries of a TRF never do, nor two people who meet. The keys hold only if that then succeeds. */
const uint32_t *matcher_identify(struct matcher *matcher, const struct report *report);

/* The same for the rows of a register or a rating list. No two are one player, and what they say
 * replaces what the book has, for open periods. */
const uint32_t *matcher_identify_rows(struct matcher *matcher, const char *file,
                                      const struct person *people, size_t count);

/* How many known players the files have changed; after matcher_finish(). */
size_t matcher_changed(const struct matcher *matcher);

/* Adds the new players and says so, or fails with every open question. */
bool matcher_finish(struct matcher *matcher, size_t *new_players);

/* PLAYER on the command line: a book ID, "fide:ID", or a name or part of one. A merged record gives
 * its survivor. 0, with a message, unless exactly one player fits. */
uint32_t find_player(struct office *office, const char *text);

struct search_result {
    struct player_keys players; /* survivors, those with the very ID or name first */
    size_t exact;               /* how many those are */
    bool more;
};

/* At most `most` players whom the text may mean; "" means anyone. */
struct search_result search_players(struct office *office, const char *text, size_t most);

#endif
