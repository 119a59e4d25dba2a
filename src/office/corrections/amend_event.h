/* Corrections within one event, and finding the entrant or game that they are about. */
#ifndef RATEBOOK_OFFICE_AMEND_EVENT_H
#define RATEBOOK_OFFICE_AMEND_EVENT_H

#include "base/text.h"
#include "office/corrections/amendment.h"

/* Applies a correction that names an event, and says in `told` what it did. */
bool amend_event(struct office *office, const struct amendment *amendment, struct buffer *told);

/* The entrant of the event whom `text` names: as find_player(), but part of a name need only tell
 * them from the other entrants. 0 on failure. */
uint32_t find_entrant(struct office *office, const struct stored_event *event, const char *text);

struct game_query {
    uint32_t white; /* entrants */
    uint32_t black;
    int32_t round; /* each of these three is 0 if not given */
    day date;
    int32_t turn;
};

/* The number of the one game that fits, with these colours if there is such a one; 0 on failure. */
uint32_t find_game(struct office *office, const struct stored_event *event,
                   struct game_query query);

#endif
