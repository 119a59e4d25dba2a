#include "base/chess.h"

#include "base/language.h"

static const struct {
    const char *name;
    enum result reversed;
    int white_half_points;
    int black_half_points;
} results[RESULT_COUNT] = {
    [RESULT_UNFINISHED] = {"*", RESULT_UNFINISHED, 0, 0},
    [RESULT_WHITE_WINS] = {"1-0", RESULT_BLACK_WINS, 2, 0},
    [RESULT_DRAW] = {"1/2-1/2", RESULT_DRAW, 1, 1},
    [RESULT_BLACK_WINS] = {"0-1", RESULT_WHITE_WINS, 0, 2},
    [RESULT_WHITE_BY_FORFEIT] = {"+-", RESULT_BLACK_BY_FORFEIT, 2, 0},
    [RESULT_BLACK_BY_FORFEIT] = {"-+", RESULT_WHITE_BY_FORFEIT, 0, 2},
    [RESULT_DOUBLE_FORFEIT] = {"--", RESULT_DOUBLE_FORFEIT, 0, 0},
    [RESULT_WHITE_WINS_UNRATED] = {"1-0 unrated", RESULT_BLACK_WINS_UNRATED, 2, 0},
    [RESULT_DRAW_UNRATED] = {"1/2-1/2 unrated", RESULT_DRAW_UNRATED, 1, 1},
    [RESULT_BLACK_WINS_UNRATED] = {"0-1 unrated", RESULT_WHITE_WINS_UNRATED, 0, 2},
    [RESULT_FULL_BYE] = {"bye", RESULT_FULL_BYE, 2, 0},
    [RESULT_HALF_BYE] = {"half bye", RESULT_HALF_BYE, 1, 0},
    [RESULT_VOID] = {"void", RESULT_VOID, 0, 0},
    [RESULT_HALF_TO_WHITE] = {"1/2-0", RESULT_HALF_TO_BLACK, 1, 0},
    [RESULT_HALF_TO_BLACK] = {"0-1/2", RESULT_HALF_TO_WHITE, 0, 1},
    [RESULT_BOTH_LOSE] = {"0-0 played", RESULT_BOTH_LOSE, 0, 0},
};

const char *const exclusion_names[EXCLUSION_COUNT] = {
    "", "marked", "variant", "odds", "unknown-player", "too-late", "officer",
};

const char *const system_names[SYSTEM_COUNT] = {
    "",
    PHRASE("swiss"),
    PHRASE("round-robin"),
    PHRASE("match"),
    PHRASE("team"),
    PHRASE("scheveningen"),
    PHRASE("knockout"),
    PHRASE("card"),
};

const char *const source_names[SOURCE_COUNT] = {"fide", "national", "estimate", "report"};

const char *const cause_names[CAUSE_COUNT] = {
    "", "omitted", "software", "rule-reading", "data-entry", "organiser", "other",
};

const char *result_name(enum result result)
{
    return results[result].name;
}

enum result result_reversed(enum result result)
{
    return results[result].reversed;
}

int result_half_points(enum result result, bool white)
{
    return white ? results[result].white_half_points : results[result].black_half_points;
}

const char *exclusion_text(enum exclusion exclusion)
{
    static const char *const texts[EXCLUSION_COUNT] = {
        [EXCLUSION_NONE] = "",
        [EXCLUSION_MARKED] = PHRASE("reported as not to be rated"),
        [EXCLUSION_VARIANT] = PHRASE("a variant of chess"),
        [EXCLUSION_ODDS] = PHRASE("played at odds"),
        [EXCLUSION_UNKNOWN_PLAYER] = PHRASE("against an unknown player"),
        [EXCLUSION_TOO_LATE] = PHRASE("reported too late"),
        [EXCLUSION_BY_OFFICER] = PHRASE("left out by the officer"),
    };
    return texts[exclusion];
}
