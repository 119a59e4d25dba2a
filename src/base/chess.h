/* The words of the game that every layer shares: results, kinds of event and sources of ratings.
 * Books store these numbers, so they never change. */
#ifndef RATEBOOK_BASE_CHESS_H
#define RATEBOOK_BASE_CHESS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    HIGHEST_RATING = 4000,
    LOWEST_FIDE_ID = 100000, /* none has under six digits */
};

enum result {
    RESULT_UNFINISHED = 0,
    RESULT_WHITE_WINS = 1,
    RESULT_DRAW = 2,
    RESULT_BLACK_WINS = 3,
    RESULT_WHITE_BY_FORFEIT = 4,
    RESULT_BLACK_BY_FORFEIT = 5,
    RESULT_DOUBLE_FORFEIT = 6,
    RESULT_WHITE_WINS_UNRATED = 7, /* the report marks the game as not to be rated */
    RESULT_DRAW_UNRATED = 8,
    RESULT_BLACK_WINS_UNRATED = 9,
    RESULT_FULL_BYE = 10, /* a bye has a white player and no black */
    RESULT_HALF_BYE = 11,
    RESULT_VOID = 12,          /* a correction says that there was no such game */
    RESULT_HALF_TO_WHITE = 13, /* played games in which a penalty left less than a point */
    RESULT_HALF_TO_BLACK = 14,
    RESULT_BOTH_LOSE = 15,
    RESULT_COUNT
};

static inline bool result_is_played(enum result result)
{
    return (result >= RESULT_WHITE_WINS && result <= RESULT_BLACK_WINS) ||
           result >= RESULT_HALF_TO_WHITE;
}

static inline bool result_is_forfeit(enum result result)
{
    return result >= RESULT_WHITE_BY_FORFEIT && result <= RESULT_DOUBLE_FORFEIT;
}

static inline bool result_is_bye(enum result result)
{
    return result == RESULT_FULL_BYE || result == RESULT_HALF_BYE;
}

/* "1-0", "1/2-1/2", "+-", "*", "bye", ... */
const char *result_name(enum result result);
/* The same outcome with the colours exchanged. */
enum result result_reversed(enum result result);
/* What one side scores in the event's table: 0, 1 or 2. */
int result_half_points(enum result result, bool white);

/* Why a played game is kept and not rated, whatever the rules. */
enum exclusion {
    EXCLUSION_NONE = 0,
    EXCLUSION_MARKED = 1, /* by the report */
    EXCLUSION_VARIANT = 2,
    EXCLUSION_ODDS = 3,
    EXCLUSION_UNKNOWN_PLAYER = 4,
    EXCLUSION_TOO_LATE = 5, /* its report missed the last list that may rate it */
    EXCLUSION_BY_OFFICER = 6,
    EXCLUSION_COUNT
};
/* "", "marked", "variant", ... */
extern const char *const exclusion_names[EXCLUSION_COUNT];
/* "a variant of chess", ...: a PHRASE. */
const char *exclusion_text(enum exclusion exclusion);

enum game_trait {
    TRAIT_COLOURS_UNKNOWN = 1, /* "white" is only the side that was named first */
    TRAIT_UNEQUAL_CLOCKS = 2,
    TRAIT_RATED_ANYWAY = 4,  /* the officer has overruled its exclusion and its clock */
    TRAIT_ALLOCATED_BYE = 8, /* the pairing gave this bye */
};

/* What is known of a game beside its players, day and result. Most games have it zeroed. */
struct game_terms {
    uint16_t clock_seconds; /* the shorter side's time for 60 moves; 0 leaves it to the event's */
    uint8_t exclusion;      /* enum exclusion */
    uint8_t traits;         /* enum game_trait */
};

static inline bool terms_equal(struct game_terms a, struct game_terms b)
{
    return a.clock_seconds == b.clock_seconds && a.exclusion == b.exclusion && a.traits == b.traits;
}

static inline bool terms_exclude(struct game_terms terms)
{
    return terms.exclusion != EXCLUSION_NONE && !(terms.traits & TRAIT_RATED_ANYWAY);
}

enum event_system {
    SYSTEM_UNSTATED = 0,
    SYSTEM_SWISS = 1,
    SYSTEM_ROUND_ROBIN = 2,
    SYSTEM_MATCH = 3,
    SYSTEM_TEAM = 4,
    SYSTEM_SCHEVENINGEN = 5,
    SYSTEM_KNOCKOUT = 6,
    SYSTEM_CARD = 7,
    SYSTEM_COUNT
};
/* "", "swiss", "round-robin", ... */
extern const char *const system_names[SYSTEM_COUNT];

/* What a report says of its event in words, which no calculation reads. */
enum event_note {
    NOTE_PLACE = 0,
    NOTE_FEDERATION = 1,
    NOTE_ARBITER = 2,
    NOTE_DEPUTY_ARBITER = 3,
    NOTE_TIME_CONTROL = 4,
    NOTE_CODED_TIME_CONTROL = 5,
    NOTE_ROUNDS = 6,
    NOTE_RANKING = 7, /* by which ratings the players were numbered */
    NOTE_COUNT
};

/* Where an outside rating comes from, best first. */
enum source {
    SOURCE_FIDE = 0,
    SOURCE_NATIONAL = 1,
    SOURCE_ESTIMATE = 2,
    SOURCE_REPORT = 3, /* adopted from a report that does not say whose it is */
    SOURCE_COUNT
};
extern const char *const source_names[SOURCE_COUNT];

/* Whose error a correction puts right. */
enum cause {
    CAUSE_NONE = 0,
    CAUSE_OMITTED = 1,
    CAUSE_SOFTWARE = 2,
    CAUSE_RULE_READING = 3,
    CAUSE_DATA_ENTRY = 4,
    CAUSE_ORGANISER = 5,
    CAUSE_OTHER = 6,
    CAUSE_COUNT
};
extern const char *const cause_names[CAUSE_COUNT];

#endif
