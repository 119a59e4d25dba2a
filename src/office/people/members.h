/* Members: players who are rated and listed whatever their federation. */
#ifndef RATEBOOK_OFFICE_MEMBERS_H
#define RATEBOOK_OFFICE_MEMBERS_H

#include "book/players.h"
#include "office/office.h"

/* Marks the players as members, or takes the mark off. That holds for open periods; if the open
 * journal entry has a cause and a reason, it is a correction of the closed ones too. */
bool set_members(struct office *office, struct player_keys players, bool member);

/* Each of these narrows the choice; NULL and 0 do not. */
struct guest_query {
    const char *federation;
    uint32_t event;
};

/* The foreigners whom the events of the office's list name, and who are not on it. */
struct player_keys find_guests(struct office *office, struct guest_query query);

#endif
