/* The ways out that a message can offer: a choice to add to the request, or another job to do.
 * cli/ways.c words each as an option or a command; the desk makes it a button, field or link. */
#ifndef RATEBOOK_BASE_WAYS_H
#define RATEBOOK_BASE_WAYS_H

enum way {
    WAY_BY_HAND, /* something for the officer to do outside the program */

    /* How a file is read */
    WAY_ENCODING,
    WAY_DATE_ORDER,
    WAY_COLUMN,
    WAY_IDS,
    WAY_CLUBS,
    WAY_SHEET,
    WAY_PLAYER,
    WAY_FOR_FILE, /* the value is "FILE:OPTION=VALUE" */

    /* What a report leaves unsaid */
    WAY_EVENT_NAME,
    WAY_EVENT_START,
    WAY_EVENT_DATES,
    WAY_SAME_EVENT,
    WAY_AS_ONE_EVENT,
    WAY_CLASS,
    WAY_SYSTEM,
    WAY_FINISHED,

    /* How an import goes */
    WAY_LATE,
    WAY_ALREADY_RATED,
    WAY_REPLACE,
    WAY_NO_REPLACE,
    WAY_ADD_ONLY,
    WAY_DISTINCT,
    WAY_ADOPT_RATINGS,
    WAY_ANSWERS,
    WAY_ACCEPT_CANDIDATES,
    WAY_ALL_NEW,
    WAY_ALL_PLAYERS,

    /* Other things to add to the request */
    WAY_BOOK,
    WAY_LIST,
    WAY_GROUNDS,
    WAY_CAUSE,
    WAY_REASON,
    WAY_DATE,
    WAY_EARLY,
    WAY_ANYWAY,
    WAY_FROM_PERIOD,
    WAY_PUBLISHED,
    WAY_DIGEST,
    WAY_WHICH_GAME,
    WAY_OTHER_PLAYER,
    WAY_UNDO,
    WAY_FEWER_ROWS,
    WAY_FORMAT,

    /* Other jobs */
    WAY_INIT,
    WAY_ADD_LIST,
    WAY_SET_FEDERATION,
    WAY_SHOW_RULES,
    WAY_ADOPT_RULES,
    WAY_TAKEOVER,
    WAY_IMPORT,
    WAY_IMPORT_PLAYERS,
    WAY_IMPORT_OUTSIDE,
    WAY_STATUS,
    WAY_FORECAST,
    WAY_CLOSE,
    WAY_REOPEN,
    WAY_REPUBLISH,
    WAY_REPUBLISH_SOFTWARE,
    WAY_VERIFY,
    WAY_EDITIONS,
    WAY_DIFF,
    WAY_EVENTS,
    WAY_SHOW_EVENT,
    WAY_BUNDLE,
    WAY_CORRECT_RESULT,
    WAY_CORRECT_EVENT,
    WAY_CORRECT_CLASS,
    WAY_CORRECT_RATING,
    WAY_RATE_EVENT,
    WAY_RATE_GAME,
    WAY_EDIT_FEDERATION,
    WAY_ADOPT_BUILT_IN,
    WAY_OMITTED,
    WAY_WITHDRAW,
    WAY_RESTORE,
    WAY_FIND_PLAYER,
    WAY_SHOW_PLAYER,
    WAY_EDIT_FIDE_ID,
    WAY_RENUMBER,
    WAY_MERGE,
    WAY_APPEALS,
    WAY_SHOW_APPEAL,
    WAY_APPEAL_FILED,
    WAY_DROP_ITEM,

    WAY_COUNT
};

#endif
