/* What a PGN game's tags and moves say about whether it was played, and is one to rate. */
#ifndef RATEBOOK_FORMATS_REPORTS_PGN_TERMS_H
#define RATEBOOK_FORMATS_REPORTS_PGN_TERMS_H

#include "base/chess.h"
#include "formats/reports/pgn_games.h"

/* The result as it is stated, or the forfeit or played 0-0 that it stands for. */
enum result pgn_result(const struct pgn_game *game, enum result stated);

struct game_terms pgn_terms(const struct pgn_game *game);

#endif
