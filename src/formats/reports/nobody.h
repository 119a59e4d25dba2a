/* Words that stand where a player's name would: those of config/words/nobody.txt. */
#ifndef RATEBOOK_FORMATS_REPORTS_NOBODY_H
#define RATEBOOK_FORMATS_REPORTS_NOBODY_H

#include "formats/reports/report.h"

enum named {
    NAMED_SOMEBODY,
    NAMED_NOBODY,  /* "bye", "not paired", "-" */
    NAMED_UNKNOWN, /* "NN" */
};

/* Whom a name stands for. Not for two threads at once. */
enum named name_stands_for(const char *name, struct arena *scratch);

/* Whether the person has such a name as NN, and no ID that says who they are. */
bool stands_for_unknown(const struct person *person, struct arena *scratch);

/* Makes a game in which a side is 0 the other's bye. False if that scores nothing. */
bool game_against_nobody(struct report_game *game);

#endif
