/* One period's edition, calculated from the facts and not yet stored. */
#ifndef RATEBOOK_OFFICE_CALCULATION_H
#define RATEBOOK_OFFICE_CALCULATION_H

#include "book/survey.h"
#include "office/periods/period_loader.h"
#include "rating/rate.h"

struct calculation {
    /* Lasts as long as the command, and so do its standings: viewpoint_put() it to go on to the
     * next period without storing anything. It has no key, revision, count or digest. */
    struct edition *edition;
    struct book *book;
    struct edition_rows rows;         /* without the leaders */
    const struct period_input *input; /* NULL for a taken-over list */
    struct period_outcome outcome;
};

/* Rates the period from the viewpoint's facts and earlier editions. If the viewpoint has it closed,
 * this is that period over again, and a taken-over list is taken over again. All but the edition
 * lives in `arena`. */
bool calculate(const struct viewpoint *view, const struct period *period,
               struct calculation *calculation, struct arena *arena);

/* The first edition of a list whose rows the open journal entry has stored. */
bool calculate_takeover(const struct viewpoint *view, const struct period *period,
                        struct calculation *calculation, struct arena *arena);

/* Whether the calculation gives just what the stored edition holds. */
bool calculation_matches(const struct calculation *calculation, const struct edition *stored);

/* Whether the edition's period, calculated again from the viewpoint, gives just that. */
bool edition_recomputes(const struct viewpoint *view, const struct edition *edition);

/* One player's part of a period. */
struct player_calculation {
    const struct period_input *input; /* cut down, with the player as participant 0 */
    const struct explanation *explanation;
    const struct standing *standing; /* after the period, as recomputed; or NULL */
    struct period_outcome outcome;   /* empty for a taken-over list */
};

bool calculate_player(const struct viewpoint *view, const struct period *period, uint32_t player,
                      struct player_calculation *calculation, struct arena *arena);

/* The viewpoint from which an edition was calculated. */
struct viewpoint edition_viewpoint(struct office *office, const struct edition *edition);

#endif
