/* PGN as a series of games, each with only the tags that a rating needs. */
#ifndef RATEBOOK_FORMATS_REPORTS_PGN_GAMES_H
#define RATEBOOK_FORMATS_REPORTS_PGN_GAMES_H

#include "formats/text/field.h"

/* Each of Black's tags follows White's. */
enum pgn_tag {
    TAG_WHITE,
    TAG_BLACK,
    TAG_WHITE_ELO,
    TAG_BLACK_ELO,
    TAG_WHITE_FIDE_ID,
    TAG_BLACK_FIDE_ID,
    TAG_WHITE_TITLE,
    TAG_BLACK_TITLE,
    TAG_WHITE_TEAM,
    TAG_RESULT,
    TAG_TERMINATION,
    TAG_EVENT,
    TAG_BROADCAST,
    TAG_SITE,
    TAG_ROUND,
    TAG_DATE,
    TAG_UTC_DATE,
    TAG_END_DATE,
    TAG_EVENT_DATE,
    TAG_EVENT_TYPE,
    TAG_TIME_CONTROL,
    TAG_WHITE_TIME_CONTROL,
    TAG_BLACK_TIME_CONTROL,
    TAG_VARIANT,
    TAG_FEN,
    TAG_RATED,
    TAG_COUNT
};

struct pgn_game {
    const char *tags[TAG_COUNT]; /* clean text; "" for one that is absent */
    uint32_t line;
    const char *ending; /* the result that closes the moves, or "" */
    bool has_moves;
};

/* Gives each game to `visit`; its texts last only for the call. */
void pgn_games_read(struct lines *lines, void (*visit)(void *context, const struct pgn_game *game),
                    void *context);

#endif
