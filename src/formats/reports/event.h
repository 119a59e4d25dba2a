/* What every reader of reports does to finish an event. */
#ifndef RATEBOOK_FORMATS_REPORTS_EVENT_H
#define RATEBOOK_FORMATS_REPORTS_EVENT_H

#include "formats/reports/report.h"
#include "formats/text/lines.h"

/* Lays the options' class, system and dates over the report's own, and fills in a date that is not
 * stated from the first and last day of play (NO_DAY if unknown). False if the event is left with
 * no date at all, which is for the caller to report. */
bool event_complete(struct report_event *event, day first, day last,
                    const struct report_options *options, const char *file,
                    struct reading *reading);

/* A class as reports hold it, or NULL for a blank. */
const char *event_class(struct arena *arena, const char *text);

/* The seconds that a player has for 60 moves under "5400+30" or "40/6000+30:900+30"; 0 if it is
 * written otherwise, or might be meant in minutes. */
int32_t seconds_from_code(const char *text);

/* The same from words, such as "90 min + 30 sec"; 0 unless they are plain. */
int32_t seconds_from_words(const char *text);

/* The same as people type it, to whom "90+30" means minutes. */
int32_t seconds_as_typed(const char *text);

/* The same from a PGN's tag, which may be either. */
int32_t seconds_from_tag(const char *text);

/* The terms of a game with these times for White and Black; none unless both are known. */
struct game_terms clock_terms(int32_t white_seconds, int32_t black_seconds);

/* The same from a code for each side: "W300-B240". */
struct game_terms clock_of_sides(const char *text);

#endif
